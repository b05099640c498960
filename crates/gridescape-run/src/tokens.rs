//! The words, signs and literals of a source: enough to find names, and no more.

use std::ops::Range;

/// Only the first three may span lines. A lone quote is a sign, as in Rust's `'a`.
const QUOTES: [&str; 5] = ["\"\"\"", "'''", "`", "\"", "'"];

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Everything outside comments. A literal is one token, with its quotes.
pub fn tokens<'a>(text: &'a str, line_comment: &str) -> Vec<&'a str> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let comments = [(line_comment, "\n"), ("/*", "*/")];
        if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = rest[open.len()..].split_once(close).map_or("", |(_, after)| after);
        } else {
            // C++ may write a number as `1'000`.
            let goes_on = |next| is_in_word(next) || next == '\'' && first.is_ascii_digit();
            let word = rest.find(|next| !goes_on(next)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(literal(rest).unwrap_or(word.max(first.len_utf8())));
            tokens.push(token);
            rest = after;
        }
        rest = rest.trim_start();
    }
    tokens
}

/// Where in `text` a slice of it lies.
pub fn span(text: &str, token: &str) -> Range<usize> {
    let start = token.as_ptr().addr() - text.as_ptr().addr();
    start..start + token.len()
}

/// The length of the literal that `text` begins with.
fn literal(text: &str) -> Option<usize> {
    let kind = QUOTES.iter().position(|quote| text.starts_with(quote))?;
    let quote = QUOTES[kind];
    let mut inside = text[quote.len()..].chars();
    while !inside.as_str().starts_with(quote) {
        match inside.next()? {
            '\\' => _ = inside.next(),
            '\n' if kind >= 3 => return None,
            _ => {}
        }
    }
    Some(text.len() - inside.as_str().len() + quote.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_literals_stay_whole() {
        let found = tokens("f(\"a\\\"b\", '}') /* \" */ 1'000 // it's\n길", "//");
        assert_eq!(found, ["f", "(", "\"a\\\"b\"", ",", "'}'", ")", "1'000", "길"]);
        assert_eq!(tokens("a // b # c\n'''x\n'y'''", "#"), ["a", "/", "/", "b", "'''x\n'y'''"]);
    }
}
