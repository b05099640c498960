//! The one place where bytes become text.

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};

use super::diagnostic::Diagnostic;
use crate::message;

/// Turns an input into UTF-8, a piece at a time.
pub struct Decoder {
    decoder: encoding_rs::Decoder,
    has_failed: bool,
}

impl Decoder {
    /// A decoder of the text that begins with `sample`. Only at the start of an input can that be
    /// UTF-16, or have a byte-order mark, which then decides.
    pub fn new(sample: &[u8], is_at_start: bool) -> Self {
        let encoding = match (sample, str::from_utf8(sample)) {
            ([b'\t'..=b'~', 0, ..], _) if is_at_start => UTF_16LE,
            ([0, b'\t'..=b'~', ..], _) if is_at_start => UTF_16BE,
            (_, Err(error)) if error.error_len().is_some() => EUC_KR,
            _ => UTF_8,
        };
        let decoder = match is_at_start {
            true => encoding.new_decoder(),
            false => encoding.new_decoder_without_bom_handling(),
        };
        Self { decoder, has_failed: false }
    }

    /// The text of the next `bytes`.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.expect("the bytes fit in memory"));
        self.has_failed |= self.decoder.decode_to_string(bytes, &mut text, is_last).2;
        text
    }

    /// Refuses the decoded line numbered `number` if some of its bytes were no text.
    pub fn check(&self, number: usize, line: &str) -> Result<(), Diagnostic> {
        let Some(at) = line.find(char::REPLACEMENT_CHARACTER).filter(|_| self.has_failed) else {
            return Ok(());
        };
        let cause = message!("read-encoding", "this is not text in UTF-8, UTF-16 or CP949");
        let fault = Diagnostic::new(number, line, at..at + '\u{fffd}'.len_utf8(), cause);
        Err(fault.hinting(message!("read-save-utf-8", "save it as plain text in UTF-8")))
    }
}
