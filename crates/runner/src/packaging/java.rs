//! Finds the file name that `javac` demands and the class that `java` must start.

/// The names in a Java source that decide how it is built and run.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    pub(super) package: Option<String>,
    pub(super) public_class: String,
    /// A nested class is written as the JVM does, `Outer$Inner`.
    pub(super) main_class: String,
    pub(super) is_compact: bool,
}

/// A method that is called `main`.
struct Main {
    class: String,
    takes_strings: bool,
}

/// No real source has as many, and the name of each one's class takes time to make.
const MOST_MAINS: usize = 16;

/// `file_stem` is the user's name for the file, without its ending.
pub(super) fn names(tokens: &[&str], file_stem: &str) -> Names {
    let mut public_class = "Main";
    let mut mains: Vec<Main> = Vec::new();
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
            ["void", "main", "(", ref parameters @ ..] if mains.len() < MOST_MAINS => {
                let class = scopes.iter().flatten().copied().collect::<Vec<_>>().join("$");
                let takes_strings = parameters.iter().take(2).any(|&token| token == "String");
                mains.push(Main { class, takes_strings });
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => {
                scopes.pop();
                is_public = false;
            }
            _ => {}
        }
    }

    // A `main` outside all classes makes a compact source file, whose class is named after the file.
    if mains.iter().any(|main| main.class.is_empty()) {
        let count = |brace| tokens.iter().filter(|&&token| token == brace).count();
        return Names {
            package: None,
            public_class: "Main".into(),
            main_class: "Main".into(),
            // A brace too many puts it there too.
            is_compact: count("{") == count("}"),
        };
    }
    let likeliest = ["Main", public_class, file_stem];
    let rank = |main: &&Main| {
        let place = likeliest.iter().position(|&class| class == main.class);
        (place.unwrap_or(likeliest.len()), !main.takes_strings)
    };
    let after_package = tokens.strip_prefix(&["package"]);
    Names {
        package: after_package
            .map(|rest| rest.iter().copied().take_while(|&token| token != ";").collect()),
        public_class: public_class.into(),
        main_class: mains.iter().min_by_key(rank).map_or("Main", |main| &main.class).into(),
        is_compact: false,
    }
}

#[cfg(test)]
mod tests {
    use judge2048_syntax::lexer::tokens;

    use super::*;

    #[test]
    fn of_several_mains_the_one_that_java_would_start_is_chosen() {
        let main = "{ public static void main(String[] a) {} }";
        for (code, public_class, main_class) in [
            (format!("class Test {main} public class Boj {main}"), "Boj", "Boj"),
            (format!("public class Boj {main} class Main {main}"), "Boj", "Main"),
            (format!("class Test {main} class Mine {main}"), "Main", "Mine"),
            (format!("class A {{ void main(int n) {{}} }} class B {main}"), "Main", "B"),
            (format!("public record Cell(int row) {main} void main() {{}}"), "Main", "Main"),
        ] {
            let found = names(&tokens(&code), "Mine");
            assert_eq!((&*found.public_class, &*found.main_class), (public_class, main_class));
        }
    }
}
