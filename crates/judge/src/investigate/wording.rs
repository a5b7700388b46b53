//! The English that this library offers through `Display`. Reports use their own catalogue.

use std::fmt;

use super::{Clue, Habit, Stage};

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Repeat => "running the failing board again",
            Self::Survey => "looking for more failures",
            Self::Shrink => "shrinking the board",
            Self::Habits => "checking the input and output",
            Self::Inspect => "looking inside the program",
            Self::Name => "comparing with known mistakes",
            Self::Clues => "looking for a pattern",
            Self::Confirm => "confirming the answer with a second solver",
            Self::Overtime => "running it with more time",
        })
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LocalFile(Some((line, text))) => {
                write!(f, "line {line} opens a local file: {text}")
            }
            Self::LocalFile(None) => f.write_str("the program opens a local file"),
            Self::NoOutput => f.write_str("the program prints nothing"),
            Self::ExtraOutput => {
                f.write_str("the right answer is there, but with other output around it")
            }
            Self::NumberFormat => f.write_str("the value is right, but not its form"),
            Self::NotOneNumber => f.write_str("the program prints something other than one number"),
            Self::MissingImport => f.write_str("the program imports something that is not there"),
        }
    }
}

impl Habit {
    /// What to do about it.
    pub fn fix(&self) -> &'static str {
        match self {
            Self::LocalFile(Some(_)) => {
                "A judge has no such file. Read standard input and write standard output. \
                 In C and C++, you can put the line inside `#ifndef ONLINE_JUDGE`."
            }
            Self::LocalFile(None) => {
                "Each run starts in an empty folder. Read standard input, \
                 and use absolute paths inside a command."
            }
            Self::NoOutput => "Print the answer to standard output, and flush a buffered writer.",
            Self::ExtraOutput | Self::NotOneNumber => {
                "Print the one number only. Remove debug prints and prompts, \
                 or send them to standard error."
            }
            Self::NumberFormat => "Print a plain whole number, such as 16 and not 16.0.",
            Self::MissingImport => "Put all your code into one file, and use the standard library.",
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooHigh => f.write_str(
                "Every wrong answer is too high. Look for a merge that the rules forbid, \
                 a tile that is copied, or an extra move.",
            ),
            Self::TooLow => f.write_str(
                "Every wrong answer is too low. The cause may be in a move, in the search, \
                 or in finding the largest tile.",
            ),
            Self::HighAndLow => f.write_str(
                "Some answers are too high and some too low. \
                 Look for a move that puts tiles in the wrong cells, or a board that is not put back.",
            ),
            Self::FromSide(side) => write!(
                f,
                "Only boards with a side of {side} or more failed. \
                 Check the sizes of arrays and the bounds of loops."
            ),
            Self::FromValue(value) => write!(
                f,
                "Only boards with an answer of {value} or more failed, and this one passes \
                 with its tiles halved. Check number types and fixed limits."
            ),
            Self::Orientations(count) => write!(
                f,
                "A failing board fails in only {count} of its 8 orientations (turned and \
                 mirrored)."
            ),
            Self::Needs(direction) => write!(
                f,
                "Every board with a low answer needs the move {direction}. \
                 Check the code for {direction}."
            ),
        }
    }
}
