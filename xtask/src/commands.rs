//! One module for each command: its arguments, the call of the judge, and where the report goes.

pub(crate) mod add;
pub(crate) mod compare;
pub(crate) mod export;
pub(crate) mod fix;
pub(crate) mod judge;
pub(crate) mod list;
pub(crate) mod play;
pub(crate) mod solve;
pub(crate) mod stress;
pub(crate) mod tryout;
