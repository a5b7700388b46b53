//! Finds the file name that `javac` demands and the class that `java` must start.

use super::{Source, code};

pub(super) fn adapt(source: &mut Source, code: &str) {
    let tokens = code::tokens(code);
    let (public, mains) = classes(&tokens);
    source.file_name = format!("{}.java", public.unwrap_or("Main"));
    if let Some(main) = mains.iter().find(|&class| class == "Main").or(mains.first()) {
        source.class.clone_from(main);
    }
    if let Some(name) =
        [Some(source.class.as_str()), public].into_iter().flatten().find(|&name| name != "Main")
    {
        source.warnings.push(format!(
            "the site needs the class to be named `Main`; rename `{name}` before you submit"
        ));
    }

    if let ["package", rest @ ..] = tokens.as_slice() {
        let package: String = rest.iter().copied().take_while(|&token| token != ";").collect();
        source.class = format!("{package}.{}", source.class);
        source.warnings.push(format!(
            "the site refuses a `package` line; remove `package {package};` before you submit"
        ));
    }
}

/// The public top-level class, and each class that has a `main` method.
fn classes<'a>(tokens: &[&'a str]) -> (Option<&'a str>, Vec<String>) {
    let (mut public, mut mains) = (None, Vec::new());
    // For each open brace, the class whose body it starts.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..]
                if name.starts_with(|c: char| c.is_alphabetic() || c == '_') =>
            {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    public = declared;
                }
            }
            ["void", "main", "(", ..] => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"))
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => {
                scopes.pop();
                is_public = false;
            }
            _ => {}
        }
    }
    mains.retain(|class| !class.is_empty());
    (public, mains)
}
