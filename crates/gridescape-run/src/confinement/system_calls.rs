//! The system calls that a confined program is refused, since Landlock lets them through.

use std::collections::BTreeMap;
use std::io;

use anyhow::Result;
use libc::c_long;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// An argument's position, and how it is compared with what.
type ArgumentTest = (u8, SeccompCmpOp, i32);
/// A call is refused when all the conditions of any of its denials hold.
type Denial = (c_long, &'static [ArgumentTest]);

/// Stands for the program's own number, which is not known until it has been forked.
const OWN_ID: i32 = 0x7fff_fff1;
const OF_ANOTHER: &[ArgumentTest] = &[(0, Ne, 0), (0, Ne, OWN_ID)];
const TRUNCATES: SeccompCmpOp = MaskedEq((libc::O_TRUNC | libc::O_ACCMODE) as u64);
const SOCKET_TYPE: SeccompCmpOp = MaskedEq(0xf);

const ALWAYS: &[Denial] = &[
    // The network. A pair of datagram sockets could send to any local one.
    (libc::SYS_socket, &[]),
    (libc::SYS_socketpair, &[(1, SOCKET_TYPE, libc::SOCK_DGRAM)]),
    (libc::SYS_socketpair, &[(1, SOCKET_TYPE, libc::SOCK_RAW)]),
    (libc::SYS_io_uring_setup, &[]),
    // The user's keys and shared memory.
    (libc::SYS_keyctl, &[]),
    (libc::SYS_add_key, &[]),
    (libc::SYS_request_key, &[]),
    (libc::SYS_shmget, &[]),
    (libc::SYS_shmat, &[]),
    (libc::SYS_shmctl, &[]),
    (libc::SYS_msgget, &[]),
    (libc::SYS_msgsnd, &[]),
    (libc::SYS_msgrcv, &[]),
    (libc::SYS_msgctl, &[]),
    (libc::SYS_semget, &[]),
    (libc::SYS_semop, &[]),
    (libc::SYS_semtimedop, &[]),
    (libc::SYS_semctl, &[]),
    (libc::SYS_mq_open, &[]),
    (libc::SYS_mq_unlink, &[]),
    // Starving another process.
    (libc::SYS_prlimit64, OF_ANOTHER),
    (libc::SYS_sched_setscheduler, OF_ANOTHER),
    (libc::SYS_sched_setattr, OF_ANOTHER),
    (libc::SYS_setpriority, &[(0, Ne, libc::PRIO_PROCESS as i32)]),
    (libc::SYS_setpriority, &[(1, Ne, 0), (1, Ne, OWN_ID)]),
    // Emptying a file, which Landlock guards only from Linux 6.2.
    (libc::SYS_truncate, &[]),
    (libc::SYS_openat2, &[]),
    (libc::SYS_openat, &[(2, TRUNCATES, libc::O_TRUNC)]),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, &[(1, TRUNCATES, libc::O_TRUNC)]),
];

/// Changing a file's mode, owner, times or attributes, which a linker must do and a program not.
const IN_A_RUN: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr, which have one number everywhere.
    452,
    463,
    466,
    469,
];
#[cfg(target_arch = "x86_64")]
const OLDER_IN_A_RUN: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_IN_A_RUN: &[c_long] = &[];

const F_SETOWN_EX: i32 = 15;
const FIOSETOWN: i32 = 0x8901;
const SIOCSPGRP: i32 = 0x8902;
/// Signalling another process, which Landlock guards only from Linux 6.12.
const SIGNALS: &[Denial] = &[
    (libc::SYS_kill, OF_ANOTHER),
    (libc::SYS_tkill, OF_ANOTHER),
    (libc::SYS_tgkill, OF_ANOTHER),
    (libc::SYS_rt_sigqueueinfo, OF_ANOTHER),
    (libc::SYS_rt_tgsigqueueinfo, OF_ANOTHER),
    (libc::SYS_pidfd_send_signal, &[]),
    (libc::SYS_setpgid, &[]),
    (libc::SYS_fcntl, &[(1, Eq, libc::F_SETOWN)]),
    (libc::SYS_fcntl, &[(1, Eq, F_SETOWN_EX)]),
    (libc::SYS_ioctl, &[(1, Eq, FIOSETOWN)]),
    (libc::SYS_ioctl, &[(1, Eq, SIOCSPGRP)]),
];

/// On x86-64 each call may have a second number, with this bit set.
const X32: c_long = 0x4000_0000;

#[derive(Clone)]
pub struct Filter(BpfProgram);

impl Filter {
    /// A run is refused more than a build.
    pub fn new(is_run: bool, are_signals_guarded: bool) -> Result<Self> {
        let mut denials = ALWAYS.to_vec();
        if is_run {
            denials.extend(IN_A_RUN.iter().chain(OLDER_IN_A_RUN).map(|&call| (call, &[][..])));
            denials.extend_from_slice(if are_signals_guarded { &[] } else { SIGNALS });
        }
        let mut rules = BTreeMap::<i64, Vec<SeccompRule>>::new();
        for (call, conditions) in denials {
            let conditions = conditions.iter().cloned().map(|(position, comparison, value)| {
                SeccompCondition::new(position, SeccompCmpArgLen::Dword, comparison, value as u64)
            });
            let conditions = conditions.collect::<Result<Vec<_>, _>>()?;
            // A call with no rule is always refused.
            let rule = (!conditions.is_empty()).then(|| SeccompRule::new(conditions));
            rules.entry(call).or_default().extend(rule.transpose()?);
            rules.entry(call | X32).or_default();
        }
        let (refusal, processor) = (libc::EPERM as u32, std::env::consts::ARCH.try_into()?);
        let filter = SeccompFilter::new(
            rules,
            SeccompAction::Allow,
            SeccompAction::Errno(refusal),
            processor,
        )?;
        Ok(Self(filter.try_into()?))
    }

    /// Binds this thread, and whatever it starts. It allocates nothing.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|it| it.k == OWN_ID as u32) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

#[cfg(test)]
mod tests {
    use rustix::io::Errno;
    use rustix::process::{Pid, getpid, test_kill_process};

    use super::*;

    #[test]
    fn without_landlocks_help_a_program_can_signal_only_itself() {
        let mut other = std::process::Command::new("sleep").arg("600").spawn().unwrap();
        let targets = [getpid(), Pid::from_child(&other)];
        let reach = |are_signals_guarded| {
            let confined = std::thread::spawn(move || {
                Filter::new(true, are_signals_guarded).unwrap().apply().unwrap();
                targets.map(test_kill_process)
            });
            confined.join().unwrap()
        };
        let (left_to_landlock, filtered) = (reach(true), reach(false));
        other.kill().unwrap();
        other.wait().unwrap();
        assert_eq!(left_to_landlock, [Ok(()), Ok(())]);
        assert_eq!(filtered, [Ok(()), Err(Errno::PERM)]);
    }
}
