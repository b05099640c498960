//! The processes on Linux, from `/proc`.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Mutex;
use std::time::Duration;

use gridescape_hunt::locking::lock;
use procfs::WithCurrentSystemInfo;
use procfs::process::Stat;

use super::entry::Process;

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

/// Whether any of its threads is computing, or waiting for a core or the disk.
pub fn is_busy(process: &Process) -> bool {
    let threads = || open(process.id).and_then(|it| it.tasks().ok()).into_iter().flatten();
    process.is_running || threads().flatten().flat_map(|it| it.stat()).any(|it| is_running(&it))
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
