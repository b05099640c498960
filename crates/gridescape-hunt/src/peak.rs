//! The most time and memory that a program took for a right answer.

use std::time::Duration;

use gridescape::{Message, message};
use gridescape_design::cases::Size;

use crate::limits::RunLimits;
use crate::program::Run;
use crate::test::Test;

#[derive(Clone, Copy, Default)]
pub struct Peak {
    pub time: Duration,
    pub memory: Option<u64>,
    /// The largest map of the input that took longest.
    slowest: Option<Size>,
}

impl Peak {
    pub fn add(&mut self, test: &Test, run: &Run) {
        self.memory = self.memory.max(run.memory);
        if run.time >= self.time {
            self.time = run.time;
            self.slowest = test.maps.iter().map(|it| Size::of(&it.case)).max_by_key(|it| it.area());
        }
    }

    /// A clause with the figures, if a run finished only in the leeway after its time.
    pub fn close_call(&self, limits: RunLimits) -> Option<Message> {
        let Size { width, height, .. } =
            self.slowest.filter(|_| limits.is_close_call(self.time))?;
        Some(message!(
            "usage-close",
            "it took {seconds} s on a {width}×{height} map, and the limit is {limit} s",
            seconds = self.seconds(),
            width,
            height,
            limit = limits.time.as_secs_f64().to_string()
        ))
    }

    /// A sentence that sets it beside the limits, where the host could measure it.
    pub fn describe(&self, limits: RunLimits) -> Option<Message> {
        Some(message!(
            "usage-most",
            "A run took at most {seconds} s and {mebibytes} MiB, under limits of {time} s and \
             {memory} MiB.",
            seconds = self.seconds(),
            mebibytes = self.memory?.div_ceil(1 << 20),
            time = limits.time.as_secs_f64().to_string(),
            memory = limits.memory >> 20
        ))
    }

    /// Rounded up, so that a run just over its limit is not shown at it.
    fn seconds(&self) -> String {
        format!("{:.2}", (self.time.as_secs_f64() * 100.0).ceil() / 100.0)
    }
}
