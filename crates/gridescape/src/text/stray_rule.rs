//! A rule that is written where a title goes. Skipping it would change the answer.

use super::diagnostic::Diagnostic;
use super::keywords::{CLOCKS, DIRECTION_WORDS, DIRECTIONS, EDGES, JUMP_SETS, KEYS, TURNS, WINS};
use super::lines::{Line, is_invisible};
use crate::{FeatureKind, Terrain, message};

/// The keys of a header that change no answer, and one that many a title has.
const LABELS: [&str; 3] = ["title", "par", "keys"];
/// What the Korean messages call rules.
const KOREAN_KEYS: [&str; 5] = ["기회", "점프", "회전", "걷기", "가장자리"];
const SWITCHES: [&str; 7] = ["false", "true", "no", "yes", "off", "on", "none"];
const SIGNS: [char; 4] = [':', '=', '：', '＝'];

/// Fails if `line`, which is above the map, looks like a rule or an entry of a legend.
pub fn refuse(line: &Line, is_level: bool) -> Result<(), Diagnostic> {
    let text = line.content().replace(is_invisible, "").to_lowercase();
    if !(sets_key(&text) || defines_cell(&text)) {
        return Ok(());
    }
    let hint = match is_level {
        true => message!(
            "read-stray-rule-level",
            "write rules in a header above the rows: a line of `+++`, lines such as `charges = 1`, \
             and `+++` again. A title goes there too, as `title = \"…\"`"
        ),
        false => message!(
            "read-stray-rule-problem",
            "a problem's rules are in its problem file, so remove this line. Only a level has a \
             header, between two lines of `+++`"
        ),
    };
    let cause = message!("read-stray-rule", "this line looks like a rule, but is in no header");
    Err(line.whole(cause).hinting(hint))
}

/// `charges: 1` or `turn.reverse = false` anywhere, or the likes of `edge void` and `2 charges`
/// before a stop. `Turn left at the lake` is a title.
fn sets_key(text: &str) -> bool {
    let last_is_key = |before: &str| words(before).last().is_some_and(|word| is_key(word));
    let has_sign = text.match_indices(SIGNS).any(|(at, _)| last_is_key(&text[..at]));
    let spends_keys = words(text).windows(2).any(|pair| pair == ["keys", "spent"]);
    has_sign
        || spends_keys
        || text.split([',', ';', '(', ')']).any(|clause| match words(clause)[..] {
            [.., one, two] => is_key(one) && is_value(two) || is_value(one) && is_key(two),
            _ => false,
        })
}

/// `X: wall`, or `# X = wall`. `Stage 1: ice` is a title.
fn defines_cell(text: &str) -> bool {
    let kinds = FeatureKind::ALL.iter().map(|kind| kind.name);
    let names = Vec::from_iter(Terrain::ALL.iter().map(|terrain| terrain.name()).chain(kinds));
    text.split_once(SIGNS).is_some_and(|(cell, meaning)| {
        let meaning = meaning.split([',', ';']).next().unwrap_or_default();
        cell.chars().filter(|it| it.is_alphanumeric()).count() <= 1
            && names.contains(&meaning.trim())
    })
}

fn words(text: &str) -> Vec<&str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// In the singular or the plural, and with its letters in any order, as a slip leaves them.
fn is_key(word: &str) -> bool {
    let letters = |word: &str| {
        let mut letters = Vec::from_iter(word.strip_suffix('s').unwrap_or(word).chars());
        letters.get_mut(1..).into_iter().for_each(<[char]>::sort_unstable);
        letters
    };
    let keys = KEYS.into_iter().chain(TURNS).chain(KOREAN_KEYS);
    keys.filter(|key| !LABELS.contains(key)).any(|key| letters(key) == letters(word))
}

fn is_value(word: &str) -> bool {
    fn names<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
        table.iter().map(|&(name, _)| name).collect()
    }
    let named =
        [names(&EDGES), names(&CLOCKS), names(&WINS), names(&DIRECTIONS), names(&JUMP_SETS)];
    let mut values = named.into_iter().flatten().chain(SWITCHES).chain(DIRECTION_WORDS);
    word.starts_with(|it: char| it.is_ascii_digit())
        || values.any(|it| it.eq_ignore_ascii_case(word))
}
