//! One process, as the system lists it.

use std::time::Duration;

pub struct Process {
    pub id: u32,
    pub parent: u32,
    /// Its process group, where that is known.
    pub group: Option<u32>,
    /// When it started, in any unit.
    #[cfg(unix)]
    pub birth: u64,
    /// Resident bytes.
    pub memory: u64,
    pub cpu: Duration,
    pub(super) is_running: bool,
}
