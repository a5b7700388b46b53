//! The judge in a browser. It is built for WebAssembly, and talks to its page through standard
//! input and output.
//!
//! `session` answers the user's requests with the workspace's judge. `program` is the host's trait:
//! it turns builds and runs into jobs, which the page gives to its sandboxed workers.

mod bridge;
mod compile;
mod includes;
mod job;
mod lacks;
mod language;
mod original;
mod playground;
mod program;
mod progress;
mod session;
mod speed;
mod stack;
mod wide_long;
mod wide_pointer;

use std::env;

use judge2048_report::{Language, Words};

/// What the page's worker calls. The one argument of the process is the language of the sentences.
#[expect(unsafe_code, reason = "a module exports a function only under a name that is not mangled")]
#[unsafe(no_mangle)]
pub extern "C" fn serve_page() {
    let is_korean = env::args().nth(1).is_some_and(|code| code == "ko");
    let language = if is_korean { Language::Korean } else { Language::English };
    session::serve(&Words::for_browser(language));
}
