//! A file of large maps, read by every thread at once.
//!
//! Most large maps take longer to read than to solve. In a clean file, a size line tells where the
//! next one is, so each thread can claim a map's bytes and read them by itself. This is only a
//! guess: at the first doubt it gives up, and the stream takes over and words any error.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Range;
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use gridescape::Level;
use gridescape_hunt::locking::lock;
use gridescape_problems::{Format, Problem, Reader};

use super::in_order::Feed;
use crate::input::named_file;

/// Maps that average fewer bytes do not repay a reader of their own.
const LEAST_BYTES_A_MAP: u64 = 1 << 16;
const LONGEST_SIZE_LINE: usize = 32;

pub struct Slices {
    problem: Arc<Problem>,
    file: File,
    maps: usize,
    /// The maps claimed so far, and where the next begins.
    claimed: Mutex<(usize, u64)>,
}

/// A map is small, or its text is not just a size line and rows.
#[derive(Debug, thiserror::Error)]
#[error("the map cannot be read apart from the rest")]
pub struct Unsliceable;

impl Slices {
    /// `None` unless the input is a regular file that begins with a count of several cases.
    pub fn open(problem: &Arc<Problem>, path: Option<&Path>) -> Option<Self> {
        let mut file = match named_file(path) {
            // Opening a named pipe again could wait for ever.
            Some(path) => path.is_file().then(|| File::open(path))?.ok()?,
            None => io::stdin().as_fd().try_clone_to_owned().ok()?.into(),
        };
        if !file.metadata().ok()?.is_file() || file.stream_position().ok()? > 0 {
            return None;
        }
        let (maps, line) = problem.measure_count(&peek(&file, 0)?)?;
        let (maps, claimed) = (maps as usize, Mutex::new((0, line as u64)));
        (maps > 1).then(|| Self { problem: problem.clone(), file, maps, claimed })
    }

    /// Where the map with this number ends, if it begins at `start`, and the right thing follows.
    fn end_of(&self, number: usize, start: u64) -> Option<u64> {
        let end = start.checked_add(self.problem.measure_case(&peek(&self.file, start)?)?)?;
        let is_followed_rightly = if number == self.maps {
            let rest = peek(&self.file, end)?;
            rest.len() < LONGEST_SIZE_LINE && rest.iter().all(|byte| b"\r\n".contains(byte))
        } else {
            self.problem.measure_case(peek(&self.file, end - 1)?.strip_prefix(b"\n")?).is_some()
        };
        (is_followed_rightly && end / number as u64 >= LEAST_BYTES_A_MAP).then_some(end)
    }

    /// The one map in these bytes, in the memory of `spare`.
    fn read(&self, bytes: Range<u64>, spare: Option<Level>) -> Option<Level> {
        let slice = Slice { file: &self.file, bytes };
        let mut reader = Reader::new(slice, Format::Problem(self.problem.clone()));
        spare.into_iter().for_each(|level| reader.recycle(level));
        let level = reader.next()?.ok()?;
        (reader.next().is_none() && reader.take_notes().is_empty()).then_some(level)
    }
}

impl Feed for Slices {
    fn refill(&self, batch: &mut Vec<Level>) -> Option<(usize, Result<()>)> {
        let mut claimed = lock(&self.claimed);
        let (before, start) = *claimed;
        if before == self.maps {
            return None;
        }
        let end = self.end_of(before + 1, start);
        *claimed = end.map_or((self.maps, start), |end| (before + 1, end));
        drop(claimed);

        let spare = batch.pop();
        batch.extend(end.and_then(|end| self.read(start..end, spare)));
        Some((before, if batch.is_empty() { Err(Unsliceable.into()) } else { Ok(()) }))
    }
}

/// Enough of the file from `start` to hold a size line, or all that is left.
fn peek(file: &File, start: u64) -> Option<Vec<u8>> {
    let bytes = start..start.checked_add(LONGEST_SIZE_LINE as u64)?;
    let mut text = Vec::new();
    Slice { file, bytes }.read_to_end(&mut text).ok()?;
    Some(text)
}

/// Some bytes of a file, read without moving its position.
struct Slice<'a> {
    file: &'a File,
    bytes: Range<u64>,
}

impl Read for Slice<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = (self.bytes.end - self.bytes.start).min(buffer.len() as u64);
        let count = self.file.read_at(&mut buffer[..most as usize], self.bytes.start)?;
        self.bytes.start += count as u64;
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The widths of the maps that are read before the first that is refused.
    fn widths(text: &str) -> Vec<usize> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let slices = Slices::open(&Problem::find("fire").unwrap(), Some(file.path())).unwrap();
        let (mut batch, mut widths) = (Vec::new(), Vec::new());
        while let Some((_, Ok(()))) = slices.refill(&mut batch) {
            widths.extend(batch.iter().map(Level::width));
        }
        widths
    }

    #[test]
    fn large_clean_maps_are_taken_and_no_others() {
        let map = |width: usize| format!("{width} 1\n@{}\n", ".".repeat(width - 1));
        let clean = format!("3\n{}{}{}", map(90_000), map(50_000), map(80_000));
        for text in [&clean, &clean.replace('\n', "\r\n"), clean.trim_end()] {
            assert_eq!(widths(text), [90_000, 50_000, 80_000]);
        }
        assert_eq!(widths(&format!("{clean}7\n")), [90_000, 50_000]);
        assert_eq!(widths(&clean.replace("80000 1", "\n80000 1")), [90_000]);
        assert_eq!(widths(&format!("2\n{}{}", map(90_000), map(9))), [90_000]);
    }
}
