//! Lists the case files for `lib.rs`, again whenever this folder changes.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let mut entries = Vec::new();
    for entry in fs::read_dir(env::var("CARGO_MANIFEST_DIR")?)? {
        let entry = entry?;
        let (name, path) = (entry.file_name(), entry.path());
        let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        if is_toml && name != "Cargo.toml" && !name.as_encoded_bytes().starts_with(b".") {
            entries.push(format!("({name:?}, include_bytes!({path:?})),"));
        }
    }
    entries.sort();
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("files.rs"),
        format!("&[{}]", entries.concat()),
    )?;
    Ok(())
}
