use std::collections::HashMap;

/// Hands out names, adding `-2`, `-3` and so on to one that is taken.
#[derive(Default)]
pub(crate) struct Names(HashMap<String, usize>);

impl Names {
    pub(crate) fn claim(&mut self, wish: &str) -> String {
        let mut name = wish.to_owned();
        // Some file systems see no difference between upper and lower case.
        while self.0.contains_key(&name.to_lowercase()) {
            let last_number = self.0.entry(wish.to_lowercase()).or_insert(1);
            *last_number += 1;
            name = format!("{wish}-{last_number}");
        }
        self.0.insert(name.to_lowercase(), 1);
        name
    }
}
