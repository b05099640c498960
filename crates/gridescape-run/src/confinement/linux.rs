//! Confinement by Landlock, which needs no root, and a filter for what Landlock does not cover.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};

use super::system_calls::Filter;

/// An older kernel enforces as much of it as it knows.
const VERSION: ABI = ABI::V6;
/// Root may need this to reach a toolchain in another user's home. Landlock still binds it.
const KEPT_CAPABILITIES: CapabilitySet = CapabilitySet::DAC_OVERRIDE;

/// For a build and for a run, if this system can confine.
static FILTERS: LazyLock<Option<[Filter; 2]>> = LazyLock::new(|| {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).ok()?;
    let filter = |is_run| Filter::new(is_run, strict().scope(Scope::Signal).is_ok()).ok();
    Some([filter(false)?, filter(true)?])
});

pub fn is_available() -> bool {
    FILTERS.is_some()
}

pub fn restrict(
    command: &mut Command,
    readable: &[PathBuf],
    writable: &[&Path],
    is_run: bool,
) -> Result<()> {
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(VERSION)))?;
    let (ruleset, filters) = Option::<OwnedFd>::from(ruleset)
        .zip(FILTERS.as_ref())
        .context("Landlock is not available")?;
    let mut filter = filters[usize::from(is_run)].clone();
    #[allow(unsafe_code)]
    // SAFETY: between the fork and the exec, this only makes system calls, on its own memory.
    unsafe {
        command.pre_exec(move || {
            // What the shell left open would get past Landlock. Any kernel with that has this.
            let (first, last) = (3, libc::c_uint::MAX);
            check(libc::syscall(libc::SYS_close_range, first, last, libc::CLOSE_RANGE_CLOEXEC))?;
            drop_capabilities()?;
            set_no_new_privs(true)?;
            check(libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))?;
            filter.apply()
        });
    }
    Ok(())
}

/// With them, root could read the environment and the memory of any process.
fn drop_capabilities() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    for set in [&mut sets.effective, &mut sets.permitted, &mut sets.inheritable] {
        *set &= KEPT_CAPABILITIES;
    }
    Ok(set_capabilities(None, sets)?)
}

fn check(result: libc::c_long) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
