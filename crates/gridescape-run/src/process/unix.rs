//! Keeping hold of programs on Unix, by process groups and by adopting orphans.

use std::io;
use std::process::Child;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::list;

/// Call once, before any program starts.
pub fn prepare(stack_bytes: u64) {
    // Programs inherit these. None is essential, so failure is no error.
    let core = Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) };
    _ = process::setrlimit(Resource::Core, core);
    let stack = process::getrlimit(Resource::Stack);
    let wanted = stack.maximum.map_or(stack_bytes, |most| most.min(stack_bytes));
    let current = stack.current.map(|current| current.max(wanted));
    _ = process::setrlimit(Resource::Stack, Rlimit { current, ..stack });
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// The leader is left unreaped, so its number cannot pass to a stranger before the kill.
pub fn has_exited(leader: &mut Child) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(process::waitid(WaitId::Pid(Pid::from_child(leader)), options)?.is_some())
}

pub fn kill(leader: &mut Child) {
    _ = process::kill_process_group(Pid::from_child(leader), Signal::KILL);
    _ = leader.kill();
}

/// Ends the adopted orphans that are older than every running program, and so belong to none.
pub fn end_orphans(leaders: &[u32]) {
    while cfg!(target_os = "linux") {
        let descendants = list::descendants();
        let running = descendants.iter().filter(|process| leaders.contains(&process.id));
        let oldest = running.map(|leader| leader.birth).min();
        let is_abandoned = |process: &&list::Process| {
            process.parent == std::process::id()
                && !leaders.contains(&process.id)
                && oldest.is_none_or(|oldest| process.birth < oldest)
        };
        let abandoned = descendants.iter().filter(is_abandoned);
        let mut ended = 0;
        for orphan in abandoned.filter_map(|process| Pid::from_raw(process.id as i32)) {
            if process::kill_process(orphan, Signal::KILL).is_ok() {
                ended += process::waitpid(Some(orphan), WaitOptions::empty()).iter().count();
            }
        }
        // Their children are orphans now.
        if ended == 0 {
            break;
        }
    }
}
