//! Problem files that are not in the catalogue: what they can say, and their mistakes.

use std::sync::Arc;

use gridescape::Level;
use gridescape_problems::{Problem, Type};

use crate::catalogue::assert_round_trips;
use crate::{answers, fault, show};

const MAZE: &str = "legend = { '.' = 'floor', '#' = 'wall', S = 'start', E = 'exit' }\n";
const PLAIN: &str = "legend = { 0 = 'floor', 1 = 'wall' }\n";
const SIDES: &str = "limits.side = [1, 9]\n";

fn read(file: &str) -> Arc<Problem> {
    Problem::read(file.as_bytes(), "test").unwrap_or_else(|error| panic!("{error}\n{file}"))
}

#[test]
fn a_fixed_board_may_give_its_start_after_the_rows() {
    let problem = read(
        "legend = { 0 = 'floor', -1 = 'wall', 1 = 'exit' }
        input = { lines = ['rows', 'start'], side = 3, spaced = true }",
    );
    let rows = "0 -1 1\n0 -1 0\n0 0 0\n";
    let answer = |start| answers(&problem, &format!("{rows}{start}"));
    assert_eq!(["0 0", "0 2", "0 1"].map(answer), ["6", "0", "-1"]);
}

#[test]
fn a_function_may_hold_a_route_below_an_argument() {
    let problem = read(
        "legend.0-9.cost = 'digit'
        limits = { side = [1, 9], health = [1, 'cells'] }
        answer = { add = 'start', below = 'health', success = true, failure = false }
        [input]
        call = 'Solution.survives(grid: int[][], health: int)'
        start = 'top-left'
        goal = 'bottom-right'",
    );
    assert_eq!(problem.function.clone().unwrap().returns, Type::Bool);
    assert_eq!(["[[1,2]]\n3", "[[1,2]]\n4"].map(|it| answers(&problem, it)), ["false", "true"]);
}

#[test]
fn numbers_of_the_input_may_be_costs_counts_and_coordinates_in_any_order() {
    let problem = read(
        "turn.quarter = 'T'
        legend = { '.' = { cost = 'A' }, '~' = {}, '*' = { feature = 'lever', count = 'K' } }
        limits = { N = [1, 9], M = [1, 9], K = [0, 3], A = [0, 9], T = [0, 100] }
        answer = { success = '#{case} {n}', failure = '#{case} no way' }
        [input]
        cases = 'until EOF'
        lines = ['M N K', 'rows', 'x y A T']
        width = 'M'
        height = 'N'
        base = 1
        start = { column = 'x', row = 'y' }
        goal = { row = 1, column = 1 }",
    );
    let input = "3 2 1\n~.*\n...\n3 2 5 0\n3 2 0\n~.~\n...\n3 2 0 20\n";
    assert_eq!(answers(&problem, input), "#1 7\n#2 21");
    assert!(problem.validate(input.as_bytes()).is_ok());
    let miscounted = fault(problem.validate(input.replacen("2 1", "2 2", 1).as_bytes()));
    assert_eq!(
        (miscounted.column, miscounted.cause.to_string().as_str()),
        (5, "the number of `*` must be 1")
    );
}

#[test]
fn a_cost_may_be_any_number() {
    let priced = read(
        "legend = { '.' = {}, '~' = { cost = 'A' }, '^' = { cost = 500 }, S = 'start', E = 'exit' }
        limits = { side = [1, 9], A = [0, 1000000] }
        input = { lines = ['height width A', 'rows'], cases = 'counted' }",
    );
    let cases = [1, 9, 10, 501, 1_000_000].map(|cost| format!("2 3 {cost}\nS~E\n.^.\n"));
    let input = format!("5\n{}", cases.concat());
    assert_eq!(answers(&priced, &input), "2\n10\n11\n502\n503");
    let levels = priced.parse(&input).unwrap();
    assert_eq!(priced.parse(priced.write(&levels).unwrap()).unwrap(), levels);

    let spelled = read(
        "legend = { 1 = {}, 250 = { cost = 'digit' } }
        limits.side = [1, 9]
        input = { spaced = true, start = 'top-left', goal = 'bottom-right' }",
    );
    assert_eq!(answers(&spelled, "1 250 1"), "251");
}

#[test]
fn floors_go_with_a_table_a_border_and_the_void() {
    let stacked = |top: &str, input: &str, legend: &str| {
        read(&format!(
            "{top}
            limits = {{ side = [1, 9], floors = [1, 9] }}
            legend = {{ '.' = {{}}, '#' = 'wall', S = 'start'{legend} }}
            input = {{ lines = ['floors height width', 'rows']{input} }}"
        ))
    };
    let table = stacked("answer = { measure = 'table', wall = '#' }", "", "");
    assert_eq!(answers(&table, "2 2 2\nS#\n#.\n..\n#."), "0 #\n# 4\n1 2\n# 3");
    let border = stacked("", ", goal = 'border'", "");
    assert_eq!(answers(&border, "2 3 3\n###\n#S#\n###\n#.#\n#.#\n###"), "2");

    // The slide goes on past the exit and off the first floor, unless the edge stops it.
    let (ice, map) = (", E = { tile = 'ice', feature = 'exit' }", "2 2 1\nS\nE\n#\n#");
    let edges = ["edge = 'wall'", "edge = 'void'"];
    assert_eq!(edges.map(|edge| answers(&stacked(edge, "", ice), map)), ["1", "-1"]);
}

#[test]
fn both_caps_hold_at_once() {
    let capped = read(
        "legend = { '.' = {}, S = 'start', E = 'exit' }
        limits = { side = [1, 9], T = [0, 9] }
        input.lines = ['T', 'rows']
        answer = { at-most = 'T', below = 4 }",
    );
    let inputs = ["3\nS..E", "2\nS..E", "9\nS...E"];
    assert_eq!(inputs.map(|input| answers(&capped, input)), ["3", "-1", "-1"]);
}

#[test]
fn a_promise_about_nothing_is_dropped() {
    let problem = read(&format!("promises = ['open-start', 'solvable']\n{MAZE}"));
    assert_eq!(problem.promises, [gridescape_problems::Promise::Solvable]);
}

#[test]
fn a_board_tells_apart_the_cells_that_a_level_cannot() {
    let problem = read("[legend]\nR = 'floor'\nG = 'floor'\nS = 'start'\nE = 'exit'");
    assert_eq!(problem.parse("SRGE").unwrap(), problem.parse("SGRE").unwrap());
    assert_eq!(problem.parse_cases("SGRE").unwrap()[0].board.cells, [2, 1, 0, 3]);
}

#[test]
fn a_bare_legend_reads_a_game_s_maps_with_spaces_and_ragged_rows() {
    let game = read("[legend]\n' ' = 'floor'\n'🧱' = 'wall'\nP = 'start'\nX = 'exit'\nY = 'exit'");
    // The empty line is a row of floor, and so is what the short rows lack.
    assert_eq!(answers(&game, "\nP🧱X\n\n 🧱🧱Y\n\n"), "4");
    assert_eq!(answers(&game, "   \nP🧱Y"), "4");
    let level = game.parse("P🧱X\n Y").unwrap().remove(0);
    assert_eq!(level.to_string().parse::<Level>().unwrap(), level);
    assert_eq!(game.write(&[level]).unwrap(), "P🧱X\n Y \n");
}

#[test]
fn a_file_is_the_same_problem_however_it_was_saved() {
    let file = format!("title = '미로'\n{MAZE}");
    let (cp949, ..) = encoding_rs::EUC_KR.encode(&file);
    for saved in [format!("\u{feff}{}", file.replace('\n', "\r\n")).as_bytes(), &cp949] {
        assert_eq!(Problem::read(saved, "test").unwrap(), read(&file));
    }
    assert_eq!(read(&format!("```toml\n{file}\n```\n")).legend, read(&file).legend);
    let endless = fault(Problem::read(std::io::repeat(b'#'), "test"));
    assert_eq!(endless.cause.to_string(), "a problem file has at most 64 KiB");
}

#[test]
fn every_combination_works_or_is_refused_with_its_place() {
    let layouts = [
        "lines = ['K', 'width height', @, 'rows']",
        "lines = ['side', 'rows', @, 'K']\ncases = 'counted'\nspaced = true",
        "lines = ['floors height width K', @, 'rows']\ncases = 'until END'\nbase = 1\nlimits.floors = [1, 3]",
        "lines = ['rows', 'K', @]\nwidth = 3\nheight = 2\ncases = 'until EOF'\nblank-line = true",
        "lines = ['K', @, 'rows']",
        "lines = ['height K', @, 'rows']",
        "lines = ['side K', @]",
        "call = 'f(K: int, map: int[][], @)'",
        "call = 'A.f(map: char[][], height: int, @, K: int)'",
        "call = 'f(@, K: int, map: string[])'\nsquare = true",
    ];
    let places: [(&[&str], &str, &str); 8] = [
        (&[], "", "7 = 'start'\n8 = 'exit'\n9 = { tile = 'ice', feature = 'exit' }"),
        (&[], "start = 'bottom-left'\ngoal = { at = 'top-right', cost = 0 }", ""),
        (&["start", "goal"], "", ""),
        (&["start"], "goal = 'border'", ""),
        (&["start"], "", "8 = 'exit'"),
        (&["goal"], "", "6 = 'start'\n7 = { tile = 'ice', feature = 'start' }"),
        (&[], "start = 'first-exit'", "8 = 'exit'"),
        (&["start"], "", ""),
    ];
    let rules = [
        ("", "", ""),
        ("charges = 'K'", "1 = 'barrier'\n2 = 'wall'", "add = 1"),
        ("jumps = [{ to = 'knight', cost = 'K' }]\nedge = 'void'", "1 = 'hole'", "below = 'K'"),
        ("jumps = [{ to = 'knight' }]", "1 = { cost = 'K' }", "add = 'start'"),
        ("", "1 = 'fire'", "measure = 'slack'"),
        ("edge = 'border'", "1 = 'fire'\n2 = 'wall'", "success = '{case}: {route} {n}'"),
        (
            "",
            "1 = 'key'\n2 = { feature = 'door', color = '1' }\n3 = { feature = 'lever', count = [0, 2] }",
            "",
        ),
        ("win = 'items'", "1 = { feature = 'lever', count = [0, 3] }\n2 = 'wall'", ""),
        ("turn.quarter = 'K'", "1 = 'wall'", "measure = 'table'\nwall = -2"),
    ];
    let mut accepted = 0;
    for layout in layouts {
        for ((given, ends, marks), (header, cells, answer)) in
            places.iter().flat_map(|it| rules.map(|rules| (it, rules)))
        {
            let spell = |name| {
                if layout.starts_with("call") {
                    format!("{name}: int[], ")
                } else {
                    format!("'{name}', ")
                }
            };
            let given = String::from_iter(given.iter().map(spell));
            let layout = layout
                .replace("@, ", &given)
                .replace(", @", format!(", {given}").trim_end_matches(", "));
            let (layout, floors) = layout.split_once("limits.").unwrap_or((&layout, ""));
            let file = format!(
                "{header}\n[input]\n{layout}\n{ends}\n[legend]\n0 = 'floor'\n{cells}\n{marks}\n\
                 [limits]\nside = [1, 6]\nK = [0, 9]\n{floors}\n[answer]\n{answer}\n"
            );
            match Problem::read(file.as_bytes(), "test") {
                Ok(problem) => (accepted += 1, assert_round_trips(&problem, 12)).0,
                refused => assert!(!fault(refused).span.is_empty(), "{file}"),
            }
        }
    }
    assert!(accepted > 400, "{accepted}");
}

#[test]
fn mistakes() {
    let input = |input: &str| format!("{MAZE}{SIDES}[input]\n{input}");
    let plain = |input: &str| format!("{PLAIN}{SIDES}[input]\n{input}");
    let example = |input: &str, answer| {
        format!("{MAZE}[example]\ninput = '''\n{input}'''\nanswer = {answer}")
    };
    let files = [
        String::new(),
        "title = Maze".into(),
        "[legend]\n'.' = 'floor'\nedge = 'void'".into(),
        "[legend]\n'.' = 'flor'".into(),
        "[legend]\n-1 = 'wall'".into(),
        "[legend]\n0-9 = 'floor'\n5 = 'wall'".into(),
        "[legend]\n'.' = 'floor'\nS = 'start'".into(),
        PLAIN.into(),
        format!("charges = 'K'\n{MAZE}"),
        format!("charges = 'K'\nlimits.K = [1, 20000]\n{}", input("lines = ['K', 'rows']")),
        format!("promises = ['paired-keys']\n{MAZE}"),
        format!("win = 'items'\n{MAZE}"),
        format!("{MAZE}[input]\nlines = ['height width', 'rows']"),
        format!("{MAZE}[answer]\nsuccess = 'Case {{i}}: {{n}}'"),
        format!("{MAZE}[answer]\nmeasure = 'slack'"),
        format!("{MAZE}[answer]\nmeasure = 'table'"),
        format!("{MAZE}[limits]\nside = [9, 1]"),
        format!("{MAZE}[limits]\nside = [1, 100000]"),
        format!("{MAZE}[limits]\ncases = [1, 10]"),
        input("lines = ['N M', 'rows']"),
        input("lines = ['N M', 'rows']\nheight = 'H'"),
        input("lines = ['rows', 'height width']"),
        input("lines = ['rows']\ncases = 'counted'"),
        input("lines = ['height width', 'rows']\ncases = 'until 1 1'"),
        input("start = 'top-left'"),
        input("start = 'S'"),
        input("call = 'solution(maps)'"),
        input("call = 'solution(maps: float[][])'"),
        input("call = 'solution(maps: int[][])'"),
        plain("call = 'f(grid: int[][], from: int[])'"),
        plain("start = { row = 4, column = 0 }\ngoal = 'top-left'"),
        plain("lines = ['r', 'rows']\nstart = { row = 'r', column = 0 }"),
        example("S.\n.?\n", 2),
        example("  S.\n  .E\n", 3),
    ];
    let shown = files
        .map(|file| show("file", file.as_bytes(), &fault(Problem::read(file.as_bytes(), "test"))));
    insta::assert_snapshot!(shown.concat());
}
