//! Reads what a sanitizer or a checked container reports.

use serde::Serialize;

const CONTAINERS: [&str; 8] =
    ["priority_queue", "queue", "stack", "deque", "vector", "array", "string", "list"];

/// What a checked build of a C or C++ program found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Access {
    /// An index outside an array of a fixed size.
    Index {
        index: String,
        size: String,
    },
    /// An element is taken from an empty container of this kind, such as `queue`.
    Empty(String),
    /// An index past the end of a container of this kind.
    PastEnd(String),
    /// Memory before or after an array.
    Outside,
    /// Memory that was freed, or belongs to a call that is over.
    Gone,
    NullPointer,
    NoReturn,
    StackOverflow,
    DivisionByZero,
    /// An exception or a failed assertion of the program's own.
    Abort,
    Other,
}

impl Access {
    /// Whether it ends a plain run too, and is no use of memory.
    pub(crate) fn is_plain_crash(&self) -> bool {
        matches!(self, Self::NoReturn | Self::StackOverflow | Self::DivisionByZero | Self::Abort)
    }
}

/// The finding, with its own words in one line. Those lack the addresses, which differ in each run.
pub(crate) fn finding(stderr: &str) -> Option<(Access, String)> {
    let after = |marker: &str| stderr.lines().find_map(|line| Some(line.split_once(marker)?.1));
    if let Some(message) = after("runtime error: ") {
        return Some((index(message).unwrap_or(by_words(message)), message.into()));
    }
    if let Some((function, condition)) =
        stderr.lines().find_map(|line| line.split_once(": Assertion '"))
    {
        let container = container(function);
        let access = match condition {
            _ if condition.contains("empty") => Access::Empty(container),
            _ if condition.contains("size()") => Access::PastEnd(container),
            _ => Access::Other,
        };
        return Some((access, format!("Assertion '{condition}")));
    }
    if let Some((_, message)) =
        after("libc++ Hardening").and_then(|rest| rest.split_once("failed: "))
    {
        // The stack follows. Its outermost container is the one that the program used.
        let kind = stderr.lines().rev().find_map(container_of_header);
        let container = kind.unwrap_or("container").into();
        let access = match message {
            _ if message.contains("empty") => Access::Empty(container),
            _ if message.contains("out of bounds") => Access::PastEnd(container),
            _ => Access::Other,
        };
        return Some((access, message.into()));
    }
    let kind = after("SUMMARY: AddressSanitizer: ")?.split(' ').next()?;
    let message = after("what():  ").map_or(format!("AddressSanitizer: {kind}"), String::from);
    Some((by_words(kind), message))
}

/// From "index 4 out of bounds for type 'int [4]'".
fn index(message: &str) -> Option<Access> {
    let (index, rest) = message.strip_prefix("index ")?.split_once(' ')?;
    let (size, _) = rest.split_once('[')?.1.split_once(']')?;
    Some(Access::Index { index: index.into(), size: size.into() })
}

fn by_words(message: &str) -> Access {
    let signs = [
        ("stack-overflow", Access::StackOverflow),
        ("flow", Access::Outside),
        ("after", Access::Gone),
        ("double-free", Access::Gone),
        ("null pointer", Access::NullPointer),
        ("without returning", Access::NoReturn),
        ("division by zero", Access::DivisionByZero),
        ("FPE", Access::DivisionByZero),
        ("ABRT", Access::Abort),
        ("ILL", Access::Abort),
    ];
    signs
        .into_iter()
        .find(|(sign, _)| message.contains(sign))
        .map_or(Access::Other, |(_, access)| access)
}

/// The kind of container in the name of one of its functions.
fn container(function: &str) -> String {
    let named = CONTAINERS.into_iter().find(|kind| function.contains(&format!("{kind}<")));
    named.unwrap_or("container").into()
}

/// The same for a line of a stack, such as `#3 in vector.h:400:5`.
fn container_of_header(frame: &str) -> Option<&'static str> {
    let file = frame.split_once(" in ")?.1.split(['.', ':']).next()?;
    CONTAINERS.into_iter().find(|&kind| kind == file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finding_has_its_kind() {
        let index = Access::Index { index: "-1".into(), size: "4".into() };
        for (stderr, expected) in [
            ("a.c:3: runtime error: index -1 out of bounds for type 'int [4][5]'", Some(index)),
            ("a.c:3: runtime error: division by zero", Some(Access::DivisionByZero)),
            (
                "std::queue<_Tp>::front() [with _Sequence = std::deque<int>]: Assertion '!this->empty()' failed.",
                Some(Access::Empty("queue".into())),
            ),
            (
                "std::vector<_Tp>::operator[](size_type): Assertion '__n < this->size()' failed.",
                Some(Access::PastEnd("vector".into())),
            ),
            (
                "deque:1: libc++ Hardening assertion !empty() failed: deque::front called on an empty deque
                 #0 in deque:1558:3
                 #1 in queue:381:72
                 #2 in main.cpp:3:3",
                Some(Access::Empty("queue".into())),
            ),
            ("SUMMARY: AddressSanitizer: heap-buffer-overflow a.c:5", Some(Access::Outside)),
            ("SUMMARY: AddressSanitizer: stack-overflow a.c:5", Some(Access::StackOverflow)),
            ("  what():  stoi\nSUMMARY: AddressSanitizer: ABRT (libc.so.6)", Some(Access::Abort)),
            ("debug output", None),
        ] {
            assert_eq!(finding(stderr).map(|(access, _)| access), expected, "{stderr}");
        }
    }
}
