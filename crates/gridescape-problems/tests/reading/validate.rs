//! The strict validator.

use gridescape_problems::Problem;

use crate::{fault, show};

#[test]
fn each_example_is_valid() {
    for problem in Problem::catalogue() {
        problem.validate(problem.example.as_bytes()).unwrap();
    }
}

#[test]
fn the_judge_s_limits_are_exact() {
    let is_valid =
        |name, text: String| Problem::find(name).unwrap().validate(text.as_bytes()).is_ok();
    let cases = |count: usize, map: &str| format!("{count}\n{}", map.repeat(count));
    assert!(is_valid("fire", cases(100, "1 1\n@\n")) && !is_valid("fire", cases(101, "1 1\n@\n")));
    assert!(is_valid("fire-uva", cases(101, "1 1\nJ\n")));
    let rows = |height: usize| format!("R.G\n{}", "...\n".repeat(height - 1));
    let verdicts = [2, 3, 100, 101].map(|height| is_valid("ricochet", rows(height)));
    assert_eq!(verdicts, [false, true, true, false]);
}

#[test]
fn violations() {
    let cases = [
        ("fire", ""),
        ("fire", "\u{feff}1\n1 1\n@\n"),
        ("fire", "1\r\n1 1\r\n@\r\n"),
        ("fire", "1\n1 1\n@"),
        ("fire", "1\n\n1 1\n@\n"),
        ("fire", "1\n1 1\n@\n\n"),
        ("fire", "1\n1 1\n@\n1\n"),
        ("fire", "1 1\n@\n"),
        ("fire", "예제\n"),
        ("fire", "2\n1 1\n@\n"),
        ("fire", "1\n01 1\n@\n"),
        ("fire", "1\n1  1\n@\n"),
        ("fire", "1\n1\t1\n@\n"),
        ("fire", "1\n1\n@\n"),
        ("fire", "1\n1 1001\n"),
        ("fire-uva", "0\n"),
        ("fire", "1\n1 1\n@ \n"),
        ("fire", "1\n2 2\n@.\n.\n"),
        ("fire", "1\n2 2\n@.\n"),
        ("fire", "1\n2 1\n@@\n"),
        ("flood", "1 2\nS.\n"),
        ("flood", "1 2\nSd\n"),
        ("lever", "SLE\n"),
        ("lever", "SLEOO\n"),
    ];
    let shown = cases.map(|(name, input)| {
        let violation = fault(Problem::find(name).unwrap().validate(input.as_bytes()));
        show(name, input.as_bytes(), &violation)
    });
    insta::assert_snapshot!(shown.concat());
}
