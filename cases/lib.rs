//! The case files of this folder, for a copy of judge2048 that is installed outside the checkout.

/// The name and the bytes of each case file, in order of name.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
