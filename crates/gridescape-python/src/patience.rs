//! Working without the GIL, and without deafening Python to Ctrl-C.

use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use gridescape_hunt::locking::lock;
use pyo3::prelude::*;

/// So many states or bytes are done with before anyone could notice.
const MOST_QUICK: u64 = 1 << 18;
/// How often Python gets to look at its signals.
const GLANCE: Duration = Duration::from_millis(50);

/// Does `work` of this `size`. A search cannot be stopped from outside, so a long one gets a thread,
/// which after Ctrl-C is left to reach its end or its budget alone.
pub fn patiently<T: Send + 'static>(
    py: Python<'_>,
    size: u64,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    if size <= MOST_QUICK {
        return py.detach(work);
    }
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().spawn(move || _ = sender.send(work()))?;
    let receiver = Mutex::new(receiver);
    loop {
        match py.detach(|| lock(&receiver).recv_timeout(GLANCE)) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(worker.join().expect_err("it ended without a result"))
            }
        }
    }
}
