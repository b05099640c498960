//! Undoing what web pages and word processors do to TOML: odd spaces and curly quotes.

use super::lines::is_filler;

/// `toml` with plain spaces and quotes outside its strings and comments. Every byte keeps its
/// offset, so a place in the result is the same place in the original.
pub fn plain(toml: &str) -> String {
    let mut plain = String::with_capacity(toml.len());
    let mut rest = toml;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let curly = match first {
            '“' | '”' => Some(('"', ['“', '”', '\n'])),
            '‘' | '’' => Some(('\'', ['‘', '’', '\n'])),
            _ => None,
        };
        let string = curly.and_then(|(quote, ends)| {
            let (inside, end) = after.split_at(after.find(ends)?);
            (!end.starts_with('\n')).then(|| format!("  {quote}{inside}{quote}  "))
        });
        match first {
            '#' => plain.push_str(rest.split('\n').next().unwrap_or_default()),
            '"' | '\'' => plain.push_str(&rest[..string_length(rest.as_bytes())]),
            _ if first != '\n' && is_filler(first) => plain.push_str(&" ".repeat(first.len_utf8())),
            _ => plain.push_str(string.as_deref().unwrap_or(&rest[..first.len_utf8()])),
        }
        rest = &toml[plain.len()..];
    }
    plain
}

/// The length of the TOML string that `text` begins with, or of `text` if it never closes.
fn string_length(text: &[u8]) -> usize {
    let quote = text[0];
    let delimiter = if text.starts_with(&[quote; 3]) { &text[..3] } else { &text[..1] };
    let mut at = delimiter.len();
    while at < text.len() {
        if text[at..].starts_with(delimiter) {
            // A multi-line string may end in quotes of its own.
            let quotes = text[at..].iter().take_while(|&&byte| byte == quote).count();
            return at + if delimiter.len() == 3 { quotes } else { 1 };
        }
        at += if quote == b'"' && text[at] == b'\\' { 2 } else { 1 };
    }
    text.len()
}
