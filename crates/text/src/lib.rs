//! Other people's text: how its bytes are read, and how it is made safe to show.
//!
//! ```
//! use judge2048_text::{Encoding, decode, visible};
//!
//! assert_eq!(decode(b"\xb4\xe4: 8"), ("답: 8".into(), Encoding::Cp949));
//! assert_eq!(visible("\x1b[2J"), r"\u{1b}[2J");
//! ```

mod encoding;
mod visible;

pub use encoding::{Encoding, decode, decode_path};
pub use visible::{clipped, visible};
