//! What a report shows beside the failing input.

use crate::{Desk, UNTIL_FOUND, can_run, problem_of, solution, text};

/// The report on a right solution with one text replaced, if its language is installed.
fn shown(source: &str, (right, slip): (&str, &str)) -> Option<String> {
    assert!(solution(source).contains(right));
    let desk = Desk::with(source, solution(source).replace(right, slip));
    let arguments = [&[problem_of(source), source][..], &UNTIL_FOUND].concat();
    can_run(source).then(|| text(&desk.hunt(&arguments).stdout))
}

#[test]
fn floors_are_named_and_stairs_are_told_in_words() {
    let Some(shown) = shown("boj-6593.c", ("way < 6", "way < 4")) else { return };
    assert!(shown.contains("up to floor 1") || shown.contains("down to floor 2"), "{shown}");
    assert!(shown.contains("\nfloor 2\n") && !shown.contains(['#', '⇓', '⇑']), "{shown}");
}

#[test]
fn corners_get_the_usual_signs() {
    let Some(shown) = shown("boj-2178.c", ("[0][0] = 1", "[0][0] = 2")) else { return };
    let map = shown.split("\n\n").skip_while(|it| !it.starts_with("A best route")).nth(1).unwrap();
    assert!(map.starts_with('@') && map.ends_with('>'), "{shown}");
}

#[test]
fn a_timeout_has_no_route_or_times() {
    let desk = Desk::with("hangs.rs", "fn main() { loop {} }");
    let shown = text(&desk.hunt(&["two.toml", "hangs.rs", "--time-limit", "0.2"]).stdout);
    assert!(shown.starts_with("Timeout"), "{shown}");
    assert!(!shown.contains("A best route") && !shown.contains("Earliest"), "{shown}");
}

#[test]
fn of_a_long_table_only_the_first_wrong_line_is_shown() {
    let slip = ("printf(\"%d%c\", moves", "printf(\"%d%c\", (r == 49) + moves");
    let Some(shown) = shown("boj-14940.c", slip) else { return };
    assert!(shown.contains("The outputs first differ on line 50."), "{shown}");
    assert!(!shown.contains('…'), "{shown}");
}
