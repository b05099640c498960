//! Lists, cells of any number, shared numbers, formulas, marked cells, and the results of functions.

use std::sync::Arc;

use gridescape::format::ReadError;
use gridescape_problems::{Problem, Type, WriteError};

use crate::{answers, fault, show};

/// `/` ends a line where a space is on both sides of it.
fn file(text: &str) -> Result<Arc<Problem>, ReadError> {
    Problem::read(text.replace(" / ", "\n").as_bytes(), "own")
}

const WALLS: &str = "[input] / base = 1 / start = 'top-left' / goal = 'bottom-right' / \
    lines = ['height width K', { repeat = 'K', line = 'top left bottom right', cell = '#' }, \
    { repeat = 1, line = 'row column', cell = '~' }] / \
    [legend] / '.' = 'floor' / '#' = 'wall' / '~' = { cost = 5 } / \
    [limits] / side = [2, 9] / K = [0, 'height + width']";
const SHARED: &str = "[input] / cases = 'counted' / shared = 'K cases' / lines = ['side L R', 'rows'] / \
    [legend] / '.' = 'floor' / '*' = 'source' / \
    [limits] / side = [1, 9] / K = [0, 9] / L = [0, 'min(side, K) * 2'] / R = ['L', '(cells + 9)/2'] / \
    [answer] / measure = 'spread' / at-most = 'K' / success = '#{case} {n}'";
const MARKED: &str = "[input] / lines = ['height width', 'y x', 'rows'] / base = 1 / \
    [legend] / '.' = 'floor' / E = 'exit' / S = { feature = 'start', at = { row = 'y', column = 'x' } } / \
    [limits] / side = [1, 9]";
const SUMS: &str = "[input] / lines = ['height width', 'rows'] / spaced = true / \
    [legend] / 1-1000000000000000000 = 'floor' / -99--1 = 'floor' / 0 = 'wall' / [limits] / side = [1, 20] / \
    [answer] / measure = 'regions' / each = 'sum' / success = '{descending} {smallest}' / separator = ';'";
const TOLLS: &str = "[input] / lines = ['height width', 'rows'] / spaced = true / start = 'top-left' / \
    goal = 'bottom-right' / [legend] / 0-60 = { cost = 'digit' } / [limits] / side = [1, 9]";

#[test]
fn an_input_is_answered_valid_and_written_back_as_it_was() {
    let greatest = format!("1 12\n{}0 -99\n", "1000000000000000000 ".repeat(10));
    for (text, input, expected) in [
        (WALLS, "3 3 2\n2 1 2 3\n2 2 2 2\n2 3\n", "8"),
        (WALLS, "2 2 0\n2 2\n", "6"),
        (SHARED, "3 2\n2 1 1\n*.\n..\n3 6 7\n*..\n...\n...\n", "#1 2\n-1"),
        (MARKED, "2 3\n2 1\n..E\nS..\n", "3"),
        (SUMS, &greatest, "10000000000000000000;-99 -99"),
        (TOLLS, "2 2\n7 60\n42 11\n", "53"),
    ] {
        let problem = file(text).unwrap();
        assert_eq!(answers(&problem, input), expected, "{input}");
        assert_eq!(answers(&problem, &input.replace('\n', " \r\n")), expected, "{input}");
        problem.validate(input.as_bytes()).unwrap();
        assert_eq!(problem.write_cases(&problem.parse_cases(input).unwrap()).unwrap(), input);
    }
}

#[test]
fn the_example_of_every_problem_is_written_back_as_it_was() {
    for problem in Problem::catalogue() {
        let cases = problem.parse_cases(&problem.example).unwrap();
        assert_eq!(problem.write_cases(&cases).unwrap(), problem.example);
    }
}

#[test]
fn an_edited_board_keeps_the_lines_that_fit_and_gets_others() {
    let problem = Problem::find("boj-2583").unwrap();
    let mut case = problem.parse_cases("2 4 2\n3 0 4 2\n0 0 2 2\n").unwrap().remove(0);
    case.board[0] = 0;
    let text = problem.write_cases(std::slice::from_ref(&case)).unwrap();
    assert_eq!(text, "2 4 3\n3 0 4 2\n1 0 2 2\n0 0 2 1\n");
    assert_eq!(problem.parse_cases(text).unwrap()[0].board, case.board);
}

#[test]
fn many_large_rectangles_are_validated_and_written_in_linear_time() {
    let text = "[input] / lines = ['side K', { repeat = 'K', line = 'top left bottom right', cell = '#' }] / \
        [legend] / '.' = 'floor' / '#' = 'wall' / [limits] / side = [1, 1000] / K = [1, 50000] / \
        [answer] / measure = 'regions' / success = '{ascending}'";
    let (problem, input) =
        (file(text).unwrap(), format!("1000 50000\n{}", "0 1 999 997\n".repeat(50_000)));
    problem.validate(input.as_bytes()).unwrap();
    assert_eq!(answers(&problem, &input), "1000 2000");
    assert!(problem.write_cases(&problem.parse_cases(&input).unwrap()).unwrap() == input);
}

#[test]
fn cases_that_differ_in_a_shared_number_are_no_input() {
    let problem = file(SHARED).unwrap();
    let mut cases = problem.parse_cases("3 2\n1 0 0\n*\n1 0 0\n*\n").unwrap();
    cases[1].numbers[0] = 4;
    assert!(matches!(problem.write_cases(&cases), Err(WriteError::Unfit(_))));
}

#[test]
fn a_function_returns_what_its_answers_are_or_what_its_file_says() {
    let result =
        |problem: Arc<Problem>| problem.function.as_ref().map(|it| (it.returns, it.changes));
    for (name, returns, changes) in [
        ("programmers-154540", Type::IntList, None),
        ("leetcode-695", Type::Int, None),
        ("leetcode-542", Type::IntGrid, None),
        ("leetcode-286", Type::IntGrid, Some(0)),
    ] {
        assert_eq!(result(Problem::find(name).unwrap()), Some((returns, changes)));
    }
    let text = "[input] / call = 'f(k: int, a: char[][]) -> void' / [legend] / X = 'floor' / \
        [limits] / side = [1, 5] / k = 1 / [answer] / measure = 'reference'";
    assert_eq!(result(file(text).unwrap()), Some((Type::CharGrid, Some(1))));
}

#[test]
fn faults_of_an_input() {
    let known = |name| Problem::find(name).unwrap();
    let mut shown = String::new();
    for (problem, input) in [
        (known("boj-1012"), "1\n3 2 2\n0 0\n"),
        (known("boj-1012"), "1\n3 2 1\n1 2\n"),
        (known("boj-1012"), "1\n3 2 1\n1 1 1\n"),
        (known("boj-1012"), "1\n3 2 1\n1 1\n2 1\n"),
        (known("boj-1012"), "1\n3 2 99999999999\n"),
        (known("boj-1012"), "1\n99999 99999 1\n0 0\n"),
        (known("boj-2583"), "3 3 1\n2 0 2 1\n"),
        (known("boj-2468"), "2\n1 2.5\n3 4\n"),
        (known("boj-2468"), "2\n12\n34\n"),
        (known("boj-2468"), "1\n99999999999999999999\n"),
        (file(SHARED).unwrap(), "3\n1 0 0\n*\n"),
        (file(SHARED).unwrap(), "3 0\n"),
        (file(MARKED).unwrap(), "1 3\n1 3\n.SE\n"),
    ] {
        shown += &show(&problem.name, input.as_bytes(), &fault(problem.parse_cases(input)));
    }
    shown += "These are read, but the judge would not give them.\n\n";
    for (problem, input) in [
        (known("boj-1012"), "1\n3 2 2\n1 1\n1 1\n"),
        (known("boj-1012"), "1\n3 2 0\n"),
        (known("boj-2583"), "1 1 1\n0 0 1 1\n"),
        (known("boj-2468"), "2\n1 101\n3 4\n"),
        (known("boj-2468"), "2\n1 02\n3 4\n"),
        (known("boj-7576"), "2 2\n-1 -1\n-1 -1\n"),
        (known("boj-17086"), "2 2\n0 0\n0 0\n"),
        (known("leetcode-934"), "[[1,0,1],[0,0,0],[1,0,0]]\n"),
        (known("leetcode-778"), "[[0,1],[1,2]]\n"),
        (file(WALLS).unwrap(), "2 2 5\n1 2 1 2\n1 2 1 2\n1 2 1 2\n1 2 1 2\n1 2 1 2\n1 1\n"),
        (file(SHARED).unwrap(), "1 1\n2 3 3\n*.\n..\n"),
        (file(SHARED).unwrap(), "3 1\n2 3 2\n*.\n..\n"),
        (file(&SHARED.replace("(cells + 9)/2", "cells")).unwrap(), "3 1\n1 2 2\n*\n"),
    ] {
        problem.parse_cases(input).unwrap();
        shown += &show(&problem.name, input.as_bytes(), &fault(problem.validate(input.as_bytes())));
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn faults_of_a_file() {
    let islands = &*Problem::find("leetcode-695").unwrap().source.replace('"', "'");
    let listed = format!("{WALLS} / [example] / input = \"2 2 0\\n2 2\" / answer = 6");
    let mut shown = String::new();
    for (text, right, wrong) in [
        (WALLS, "repeat = 'K'", "repeat = 'N'"),
        (WALLS, "repeat = 1, ", ""),
        (WALLS, "'row column'", "'x y'"),
        (WALLS, "cell = '~'", "cell = '#'"),
        (WALLS, "'#' = 'wall'", "'#' = 'wall' / X = 'wall'"),
        (WALLS, "'height width K',", "'height width K', 'rows',"),
        (&listed, "base = 1", "base = 0"),
        (WALLS, "height + width", "H + W"),
        (WALLS, "height + width", "height +"),
        (WALLS, "side = [2, 9]", "side = [2, 'K']"),
        (SHARED, "'counted'", "'one'"),
        (SHARED, "'K cases' / lines = ['side L R'", "'K side' / lines = ['L R'"),
        (SHARED, "min(side, K)", "R"),
        (SHARED, "'source'", "'wall'"),
        (SHARED, "'.' = 'floor'", "'.' = 'ice'"),
        (SHARED, "[input]", "jumps = [{ to = 'diagonal' }] / [input]"),
        (SHARED, "at-most = 'K'", "neighbors = 6"),
        (SHARED, "at-most = 'K'", "each = 'sum'"),
        (MARKED, ", column = 'x'", ""),
        (SUMS, "spaced = true", "spaced = false"),
        (SUMS, "0 = 'wall'", "X = 'floor'"),
        (SUMS, "'sum'", "'area'"),
        (SUMS, "each = 'sum'", "regions = 'R, G'"),
        (SUMS, "each = 'sum'", "keep = 'start'"),
        (SUMS, "{smallest}", "{sizes}"),
        (TOLLS, "0-60", "0-1000"),
        (islands, "int[][])", "int[][]) -> void"),
        (islands, "int[][])", "int[][]) -> float"),
    ] {
        assert!(text.contains(right), "{right}");
        shown += &show(right, wrong.as_bytes(), &fault(file(&text.replace(right, wrong))));
    }
    insta::assert_snapshot!(shown);
}
