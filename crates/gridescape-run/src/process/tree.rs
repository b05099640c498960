//! A program together with every process that it starts.
//!
//! On Unix it leads a process group. On Linux this process also adopts the orphans of its programs,
//! so that even a child that leaves the group and outlives its parent can be found and ended. A mark
//! in its environment tells whose it is. On Windows it has a job object, which ends it whole even
//! if this process is killed.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use gridescape_hunt::locking::lock;
pub use system::prepare;

use super::list::{self, Process};
#[cfg(unix)]
use super::unix as system;
#[cfg(windows)]
use super::windows as system;

/// The programs that are running. Any other child of this process is an orphan of one.
static LEADERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

static STARTED: AtomicU64 = AtomicU64::new(0);
const MARK_VARIABLE: &str = "GRIDESCAPE_RUN";

/// Dropping it ends it.
pub struct Tree {
    leader: Child,
    mark: String,
    /// The most resident bytes that it has been seen to hold.
    pub peak_memory: u64,
    status: Option<ExitStatus>,
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mark = STARTED.fetch_add(1, Relaxed).to_string();
        let mut leaders = leaders();
        let leader = command.env(MARK_VARIABLE, &mark).spawn()?;
        leaders.push(leader.id());
        Ok(Self {
            #[cfg(windows)]
            job: system::job_for(&leader),
            leader,
            mark,
            peak_memory: 0,
            status: None,
        })
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        system::has_exited(&mut self.leader)
    }

    /// A cheap look at the leader alone, which also sees a peak that is already over.
    pub fn note_peak(&mut self) {
        self.peak_memory = self.peak_memory.max(list::peak_memory(self.leader.id()).unwrap_or(0));
    }

    /// What the leader has computed, where the system still tells after its exit.
    pub fn final_cpu(&self) -> Option<Duration> {
        list::cpu_time(self.leader.id())
    }

    /// What it has computed in all, and whether any of its processes is busy.
    pub fn measure(&mut self) -> (Duration, bool) {
        let (id, leaders) = (self.leader.id(), leaders().clone());
        let is_own_orphan = |process: &Process| {
            process.parent == std::process::id()
                && !leaders.contains(&process.id)
                && list::has_in_environment(process.id, MARK_VARIABLE, &self.mark)
        };
        let members = list::with_descendants(list::descendants(), |process| {
            process.id == id || process.group == Some(id) || is_own_orphan(process)
        });
        let mut memory = members.iter().map(|member| member.memory).sum();
        if members.len() > 1 && memory > self.peak_memory {
            // Forks share pages. One that ends in the middle of a count has its share counted twice.
            let count = || members.iter().map(list::proportional_memory).sum::<u64>();
            memory = count().min(count());
        }
        self.peak_memory = self.peak_memory.max(memory);
        (members.iter().map(|member| member.cpu).sum(), members.iter().any(list::is_busy))
    }

    /// Kills whatever is left, and returns how the leader ended.
    pub fn end(&mut self) -> io::Result<ExitStatus> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        #[cfg(windows)]
        drop(self.job.take());
        system::kill(&mut self.leader);
        let status = *self.status.insert(self.leader.wait()?);
        let mut leaders = leaders();
        leaders.retain(|&leader| leader != self.leader.id());
        system::end_orphans(&leaders);
        Ok(status)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        _ = self.end();
    }
}

fn leaders() -> MutexGuard<'static, Vec<u32>> {
    lock(&LEADERS)
}

/// Stops every program for as long as `pause` takes.
#[cfg(unix)]
pub fn suspend_all(pause: impl FnOnce()) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    let leaders = leaders();
    let signal_all = |signal| {
        let pid = |id: u32| Pid::from_raw(id as i32);
        for leader in leaders.iter().copied().filter_map(pid) {
            _ = kill_process_group(leader, signal);
        }
        for process in list::descendants().iter().filter_map(|process| pid(process.id)) {
            _ = kill_process(process, signal);
        }
    };
    signal_all(Signal::STOP);
    pause();
    signal_all(Signal::CONT);
}
