//! Ending and pausing every program at once. Each has a process group of its own, which the
//! terminal's signals do not reach.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridescape_hunt::locking::lock;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// When [`clock`] stood at zero. A suspension moves it on.
static EPOCH: LazyLock<Mutex<Instant>> = LazyLock::new(|| Mutex::new(Instant::now()));

/// A clock that stands still while the programs are suspended.
pub fn clock() -> Duration {
    lock(&EPOCH).elapsed()
}

/// Once it is set, as by a signal's handler, every build and run ends its programs and fails.
pub fn interrupt_flag() -> Arc<AtomicBool> {
    Arc::clone(&IS_INTERRUPTED)
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

/// Fails once the user has asked to stop. The error is never shown.
pub fn check_interrupt() -> Result<()> {
    ensure!(!is_interrupted(), "interrupted");
    Ok(())
}

/// Stops every program, and the clock, for as long as `pause` takes.
#[cfg(unix)]
pub fn suspend_programs(pause: impl FnOnce()) {
    super::tree::suspend_all(|| {
        let (mut epoch, stopped) = (lock(&EPOCH), Instant::now());
        pause();
        *epoch += stopped.elapsed();
    });
}
