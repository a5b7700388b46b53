/// Why the judge could not finish. This is never a verdict on a subject.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The [`Watch`](crate::Watch) asked to stop.
    #[error("stopped before the end")]
    Stopped,
}
