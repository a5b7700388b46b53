//! Names for cases and files that must differ.

use std::collections::HashMap;

/// Hands out names, adding `-2`, `-3` and so on to one that is taken.
#[derive(Debug, Default)]
pub struct UniqueNames {
    /// Each name that is taken, with the last number that was added to it. The names are in lower
    /// case, because some file systems see no difference.
    taken: HashMap<String, usize>,
}

impl UniqueNames {
    /// The wished name if it is free, or else the next free one with a number.
    pub fn claim(&mut self, wish: &str) -> String {
        let mut name = wish.to_owned();
        while self.taken.contains_key(&name.to_lowercase()) {
            let last_number = self.taken.entry(wish.to_lowercase()).or_insert(1);
            *last_number += 1;
            name = format!("{wish}-{last_number}");
        }
        self.taken.insert(name.to_lowercase(), 1);
        name
    }
}
