//! The processes on systems that tell less than Linux. `linux.rs` says what each function is for.

use std::time::Duration;

use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::entry::Process;

pub fn begin() {}

pub fn candidates() -> Vec<Process> {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let describe = |process: &sysinfo::Process| Process {
        id: process.pid().as_u32(),
        parent: process.parent().map_or(0, |parent| parent.as_u32()),
        group: None,
        #[cfg(unix)]
        birth: process.start_time(),
        memory: process.memory(),
        cpu: Duration::from_millis(process.accumulated_cpu_time()),
        // Windows calls every process running, so a sleeper would never run out of time.
        is_running: cfg!(unix) && process.status() == ProcessStatus::Run,
    };
    system.processes().values().map(describe).collect()
}

pub fn is_busy(process: &Process) -> bool {
    process.is_running
}

pub fn cpu_time(_: u32) -> Option<Duration> {
    None
}

pub fn peak_memory(_: u32) -> Option<u64> {
    None
}

pub fn proportional_memory(process: &Process) -> u64 {
    process.memory
}

pub fn has_in_environment(_: u32, _: &str, _: &str) -> bool {
    false
}
