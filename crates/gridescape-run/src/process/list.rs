//! The processes that descend from this one, and what each is using.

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
    is_running: bool,
}

impl Process {
    /// Whether any of its threads is computing, or waiting for a core or the disk.
    pub fn is_busy(&self) -> bool {
        self.is_running || system::has_busy_thread(self.id)
    }
}

pub use system::{begin, cpu_time, has_in_environment, peak_memory, proportional_memory};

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

#[cfg(target_os = "linux")]
mod system {
    use std::collections::BTreeSet;
    use std::fs;
    use std::sync::Mutex;

    use gridescape_hunt::locking::lock;
    use procfs::WithCurrentSystemInfo;
    use procfs::process::Stat;

    use super::{Duration, Process};

    /// The processes that were there before the first program.
    static PREEXISTING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

    /// Call before the first program starts. A shell may have left this process children of its
    /// own, such as the `tee` of `> >(tee log)`, and they must not be taken for a program's.
    pub fn begin() {
        lock(&PREEXISTING).extend(ids());
    }

    /// Every process that a program may have started.
    pub fn candidates() -> Vec<Process> {
        let mut preexisting = lock(&PREEXISTING);
        let (old, new) = ids().partition(|id| preexisting.contains(id));
        *preexisting = old;
        drop(preexisting);
        new.into_iter().filter_map(read).collect()
    }

    pub fn has_busy_thread(id: u32) -> bool {
        let threads = open(id).and_then(|process| process.tasks().ok());
        threads.into_iter().flatten().flat_map(|thread| thread?.stat()).any(|it| is_running(&it))
    }

    /// What a process and its finished children have computed. It may have exited.
    pub fn cpu_time(id: u32) -> Option<Duration> {
        // This is far finer than ticks, but counts the first thread alone.
        let nanoseconds = open(id)?.schedstat().map_or(0, |it| it.sum_exec_runtime);
        Some(read(id)?.cpu.max(Duration::from_nanos(nanoseconds)))
    }

    /// The most resident bytes that a process has held.
    pub fn peak_memory(id: u32) -> Option<u64> {
        // procfs refuses the whole file of a process whose name is not UTF-8.
        let status = fs::read(format!("/proc/{id}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let row = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(row.split_whitespace().next()?.parse::<u64>().ok()? << 10)
    }

    /// Its resident bytes, with each shared page divided among the processes that share it.
    pub fn proportional_memory(process: &Process) -> u64 {
        let rollup = open(process.id).and_then(|it| it.smaps_rollup().ok());
        let shared =
            rollup.and_then(|it| it.memory_map_rollup.0.first()?.extension.map.get("Pss").copied());
        shared.unwrap_or_else(|| read(process.id).map_or(0, |now| now.memory))
    }

    pub fn has_in_environment(id: u32, name: &str, value: &str) -> bool {
        let environment = open(id).and_then(|it| it.environ().ok()).unwrap_or_default();
        environment.iter().any(|found| found.0 == name && found.1 == value)
    }

    /// Unlike `procfs::process::all_processes`, this opens none of them.
    fn ids() -> impl Iterator<Item = u32> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }

    fn open(id: u32) -> Option<procfs::process::Process> {
        procfs::process::Process::new(id as i32).ok()
    }

    fn is_running(stat: &Stat) -> bool {
        matches!(stat.state, 'R' | 'D')
    }

    fn read(id: u32) -> Option<Process> {
        let stat = open(id)?.stat().ok()?;
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        Some(Process {
            id,
            parent: stat.ppid as u32,
            group: Some(stat.pgrp as u32),
            birth: stat.starttime,
            memory: stat.rss_bytes().get(),
            cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
            is_running: is_running(&stat),
        })
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

    use super::{Duration, Process};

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

    pub fn has_busy_thread(_: u32) -> bool {
        false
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
}
