//! Keeping hold of programs on Windows, by job objects.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::Child;

use win32job::{ExtendedLimitInfo, Job};

/// A child that a program starts before it has a job of its own is still in this one.
pub fn prepare(_stack_bytes: u64) {
    if let Some(job) = new_job().filter(|job| job.assign_current_process().is_ok()) {
        // The system closes it when this process ends.
        job.into_handle();
    }
}

pub fn job_for(leader: &Child) -> Option<Job> {
    new_job().filter(|job| job.assign_process(leader.as_raw_handle() as isize).is_ok())
}

/// Closing it ends every process in it.
fn new_job() -> Option<Job> {
    Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()
}

pub fn has_exited(leader: &mut Child) -> io::Result<bool> {
    Ok(leader.try_wait()?.is_some())
}

pub fn kill(leader: &mut Child) {
    _ = leader.kill();
}

pub fn end_orphans(_: &[u32]) {}
