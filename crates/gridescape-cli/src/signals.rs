//! Putting off the signals that end the process, until files are whole and programs are ended.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, Once};

use anyhow::{Result, ensure};
use gridescape_hunt::locking::lock;
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

const INTERRUPTED_STATUS: c_int = 130;
#[cfg(unix)]
const INTERRUPTS: &[c_int] = &[libc::SIGINT, libc::SIGTERM, libc::SIGQUIT, libc::SIGHUP];
#[cfg(not(unix))]
const INTERRUPTS: &[c_int] = TERM_SIGNALS;

/// The signal that has come, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Whether a signal may end the process at once.
static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// Whether every signal is being put off already.
static IS_SUPERVISING: AtomicBool = AtomicBool::new(false);

/// A signal that comes during `work` takes effect when `work` has returned, so it must be brief.
pub fn held_back<T>(work: impl FnOnce() -> T) -> T {
    if IS_SUPERVISING.load(SeqCst) {
        return work();
    }
    deferring(work, |signal| _ = emulate_default_handler(signal))
}

/// Runs `work`, which starts programs. Ctrl-C makes them fail, so they are ended and their files
/// removed on the way out, and only then does the process exit. Call it once.
pub fn supervise<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    gridescape_run::adopt_programs();
    #[cfg(unix)]
    pass_on_suspensions()?;
    let interruptible = || {
        // A job in the background ignores Ctrl-C, but may be sent its signal.
        for &signal in INTERRUPTS.iter().filter(|it| TERM_SIGNALS.contains(it) || !is_ignored(**it))
        {
            flag::register_usize(signal, Arc::clone(&PENDING), signal as usize)?;
            flag::register(signal, gridescape_run::interrupt_flag())?;
        }
        ensure!(PENDING.load(SeqCst) == 0, "interrupted");
        IS_SUPERVISING.store(true, SeqCst);
        let result = work();
        IS_SUPERVISING.store(false, SeqCst);
        result
    };
    deferring(interruptible, |signal| match INTERRUPTS.contains(&signal) {
        true => std::process::exit(INTERRUPTED_STATUS),
        false => _ = emulate_default_handler(signal),
    })
}

/// Hands `end` the signal that came during `work`, if any. It cannot be nested.
fn deferring<T>(work: impl FnOnce() -> T, end: fn(c_int)) -> T {
    static TURN: Mutex<()> = Mutex::new(());
    static HANDLERS: Once = Once::new();
    let _turn = lock(&TURN);
    HANDLERS.call_once(|| {
        let endings = INTERRUPTS.iter();
        #[cfg(unix)]
        let endings = endings.chain(&[libc::SIGXFSZ]);
        for &signal in endings.filter(|&&signal| !is_ignored(signal)) {
            // In this order, so that one which comes as `work` ends is not lost.
            _ = flag::register_usize(signal, Arc::clone(&PENDING), signal as usize);
            _ = flag::register_conditional_default(signal, Arc::clone(&IS_IDLE));
        }
    });
    IS_IDLE.store(false, SeqCst);
    let result = work();
    IS_IDLE.store(true, SeqCst);
    if let signal @ 1.. = PENDING.load(SeqCst) {
        end(signal as c_int);
    }
    result
}

/// As a hang-up is under `nohup`.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}

#[cfg(unix)]
fn pass_on_suspensions() -> Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([libc::SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            gridescape_run::suspend_programs(|| _ = emulate_default_handler(signal));
        }
    });
    Ok(())
}
