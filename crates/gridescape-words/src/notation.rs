//! Moves as people write them: letters, words, arrows and jumps, bare or in a list.

use gridescape::{Direction, Message, Route, message};

/// For each direction. A name that begins with another comes before it.
const NAMES: [&[&str]; 4] = [
    &["up", "u", "↑", "⬆", "위쪽", "위", "상", "^"],
    &["down", "d", "↓", "⬇", "아래쪽", "아래", "하", "v"],
    &["left", "l", "←", "⬅", "왼쪽", "좌", "<"],
    &["right", "r", "→", "➡", "오른쪽", "우", ">"],
];
/// With the marks of a list, the byte order mark, and the selector that follows an emoji arrow.
const SEPARATORS: &str = ",;[]\"'`“”‘’\u{feff}\u{fe0f}";
/// What may end a sentence that is all moves.
const FULL_STOPS: &str = ".!?:…。";

/// Fails at the first character that is no move.
pub fn parse(text: &str) -> Result<Route, Message> {
    // Only its escapes make a JSON list more than moves and separators.
    if text.contains('\\')
        && let Ok(words) = serde_json::from_str::<Vec<String>>(text)
        && !words.iter().any(|word| word.contains('\\'))
    {
        return parse(&words.join(","));
    }
    let is_separator = |it: char| it.is_whitespace() || SEPARATORS.contains(it);
    let text = text.trim_end_matches(|it| is_separator(it) || FULL_STOPS.contains(it));
    let (mut route, mut rest) = (Route::new(), text);
    let mut first_name = None;
    loop {
        rest = rest.trim_start_matches(is_separator);
        let Some(found) = rest.chars().next() else { return Ok(route) };
        let place = || text[..text.len() - rest.len()].chars().count() + 1;
        if found == '(' {
            let written = rest.split_inclusive(')').next().unwrap_or(rest);
            let Some(jump) = written.parse().ok().and_then(|mut jump: Route| jump.pop()) else {
                return Err(message!(
                    "moves-bad-jump",
                    "character {place} of the moves opens a jump, which must look like (2,-1)",
                    place = place()
                ));
            };
            route.push(jump);
            rest = &rest[written.len()..];
            continue;
        }
        let named = Direction::ALL.into_iter().zip(NAMES).find_map(|(direction, names)| {
            let is_next = |name: &&&str| {
                rest.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name))
            };
            Some((direction, *names.iter().find(is_next)?))
        });
        let Some((direction, name)) = named else {
            return Err(message!(
                "moves-unknown",
                "character {place} of the moves is {found}: write U, D, L and R, or up, down, left \
                 and right, or arrows",
                place = place(),
                found = format!("{found:?}")
            ));
        };
        // In `up > left` the sign is more likely a separator than a move.
        if is_sign(name) != is_sign(first_name.get_or_insert(name)) {
            return Err(message!(
                "moves-mixed",
                "character {place} of the moves mixes ^, v, < and > with other names",
                place = place()
            ));
        }
        route.push(direction);
        rest = &rest[name.len()..];
    }
}

fn is_sign(name: &str) -> bool {
    matches!(name, "^" | "v" | "<" | ">")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_notation_reads_alike() {
        for text in [
            "UDLRR",
            "udLrr\r\n",
            "\u{feff}up, Down; LEFT right right",
            "updownleftrightr",
            "↑↓←→→",
            "⬆️ ⬇️ ⬅️ ➡️ ➡️",
            "^v<>>",
            r#"["up", "down", "left", "RR"]"#,
            r#"["\uc704", "\u2193", "L", "R", "R"]"#,
            "['U', 'D', 'L', 'R', 'R'].",
            "Up, down, left, right, right!\n",
            "위 아래쪽 왼쪽 오른쪽 우",
        ] {
            assert_eq!(parse(text).unwrap().to_string(), "UDLRR", "{text}");
        }
    }

    #[test]
    fn a_comma_inside_a_jump_separates_nothing() {
        for text in ["R(2,-1)D", "right, ( 2 , -1 ), down.", r#"["R", "(+2,-1)", "D"]"#, ">(2,-1)v"]
        {
            assert_eq!(parse(text).unwrap().to_string(), "R(2,-1)D", "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused_at_its_place() {
        for (text, place) in [
            ("UDx", 3),
            ("↑ 3R", 3),
            ("dow", 2),
            ("up > left", 4),
            ("upp", 3),
            ("R.D", 2),
            ("R(2,", 2),
            ("R(2)D", 2),
        ] {
            let error = parse(text).unwrap_err().to_string();
            assert!(error.starts_with(&format!("character {place} ")), "{text}: {error}");
        }
    }
}
