//! Everything that depends on the operating system.

#[cfg(unix)]
mod pipe;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod usage;

#[cfg(unix)]
pub(crate) use unix::execute;

#[cfg(not(unix))]
pub(crate) fn execute(
    _: &crate::run::Job<'_>,
    _: crate::ShouldStop<'_>,
) -> Result<crate::Run, crate::Error> {
    let cause = std::io::Error::other("this needs Linux or macOS; on Windows, use WSL");
    Err(crate::error::cannot("run a program")(cause))
}
