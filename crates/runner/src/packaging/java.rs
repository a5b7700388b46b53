//! Finds the file name that `javac` demands and the class that `java` must start.

/// The names in a Java source that decide how it is built and run.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    pub(super) package: Option<String>,
    pub(super) public_class: String,
    /// A nested class is written as the JVM does, `Outer$Inner`.
    pub(super) main_class: String,
}

pub(super) fn names(tokens: &[&str]) -> Names {
    let mut public_class = "Main";
    let mut main_classes: Vec<String> = Vec::new();
    // For each open brace, the class whose body it starts.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let mut declared = None;
    let mut is_public = false;
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..]
                if name.starts_with(|c: char| c.is_alphabetic() || c == '_') =>
            {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    public_class = name;
                }
            }
            ["void", "main", "(", ..] => {
                main_classes.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => {
                scopes.pop();
                is_public = false;
            }
            _ => {}
        }
    }
    main_classes.retain(|class| !class.is_empty());
    let main_class = main_classes.iter().find(|&class| class == "Main").or(main_classes.first());
    let after_package = tokens.strip_prefix(&["package"]);
    Names {
        package: after_package
            .map(|rest| rest.iter().copied().take_while(|&token| token != ";").collect()),
        public_class: public_class.into(),
        main_class: main_class.map_or("Main", String::as_str).into(),
    }
}
