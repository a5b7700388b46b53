//! Everything that depends on the operating system: a [`Process`] can be started, read, measured,
//! killed and reaped. Nothing here decides how a run ended.

#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "system/no_confinement.rs"
)]
mod confinement;
mod sample;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use self::confinement::Confinement;
pub(crate) use self::sample::Sample;
#[cfg(unix)]
pub(crate) use self::unix::{Leftover, Process};
#[cfg(windows)]
pub(crate) use self::windows::{Leftover, Process};

/// The most stack that this machine allows. Outside Linux, an executable brings its own.
pub(crate) fn stack_limit() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return Some(unix::stack_limit());
    #[cfg(not(target_os = "linux"))]
    None
}
