//! Lines of nothing but numbers, such as a size line.

use std::ops::Range;

use gridescape::text::lines::is_invisible;

/// The words of `text`, each with its bytes.
pub(super) fn words(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let words = text.split_whitespace().filter(|word| !word.chars().all(is_invisible));
    words.map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (start..start + word.len(), word)
    })
}

/// A number too large for `u64` becomes its greatest value.
pub(super) fn parse(word: &str) -> Option<u64> {
    let mut digits = word.chars().filter(|&character| !is_invisible(character)).peekable();
    digits.peek()?;
    digits.try_fold(0, |number: u64, digit| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
    })
}

/// How many numbers `text` has, if it has some and nothing else.
pub(super) fn count(text: &str) -> Option<usize> {
    words(text).try_fold(0, |count, (_, word)| parse(word).map(|_| count + 1)).filter(|&it| it > 0)
}

/// How many digits `text` begins with, up to `most`, and their number.
#[inline]
pub(super) fn leading(text: &[u8], most: usize) -> (usize, u64) {
    let digits = text.iter().take(most).take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, 0), |(count, number), digit| (count + 1, number * 10 + u64::from(digit - b'0')))
}

/// Shows `take` the numbers at the front of `text`, and returns the bytes of their line, if it is
/// clean: one short number for each of `slots`, with a space between, and then LF or CRLF.
#[inline]
pub(super) fn read_clean<T>(
    text: &[u8],
    slots: &[T],
    mut take: impl FnMut(&T, u64),
) -> Option<usize> {
    let mut length = 0;
    for (index, slot) in slots.iter().enumerate() {
        let (count, number) = leading(&text[length..], 9);
        length += match (&text[length + count..], index + 1 == slots.len()) {
            _ if count == 0 => return None,
            ([b' ', ..], false) | ([b'\n', ..], true) => count + 1,
            ([b'\r', b'\n', ..], true) => count + 2,
            _ => return None,
        };
        take(slot, number);
    }
    (length > 0).then_some(length)
}
