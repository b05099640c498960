//! The processes that descend from this one, and what each is using.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
mod entry;
#[cfg(target_os = "linux")]
mod linux;

#[cfg(not(target_os = "linux"))]
use elsewhere as system;
pub use entry::Process;
#[cfg(target_os = "linux")]
use linux as system;
pub use system::{begin, cpu_time, has_in_environment, is_busy, peak_memory, proportional_memory};

/// The children of this process, their children and so on.
pub fn descendants() -> Vec<Process> {
    with_descendants(system::candidates(), |process| process.parent == std::process::id())
}

/// Those of `processes` that are roots or descend from one.
pub fn with_descendants(
    processes: Vec<Process>,
    is_root: impl Fn(&Process) -> bool,
) -> Vec<Process> {
    let (mut members, mut rest): (Vec<_>, Vec<_>) = processes.into_iter().partition(is_root);
    let mut next = 0;
    while let Some(parent) = members.get(next).map(|member| member.id) {
        members.extend(rest.extract_if(.., |process| process.parent == parent));
        next += 1;
    }
    members
}
