//! The suites of files that are awkward in one way each.

use std::collections::HashSet;
use std::sync::Arc;

use gridescape::Solver;
use gridescape_design::cases::Spec;
use gridescape_hunt::suite::{self, Coverage};
use gridescape_hunt::{MOST_OUTPUT, Test};
use gridescape_problems::{Case, Place, Problem};

use super::{count, maze};

fn range(spec: &Spec) -> Coverage {
    Coverage::of(spec, &|| false, &|| false).unwrap()
}

fn ends(problem: &Arc<Problem>) -> Vec<Case> {
    let spec = Spec::new(problem);
    let Coverage { small, large, .. } = range(&spec);
    small.iter().chain(&large).map(|recipe| recipe.make(&spec).unwrap()).collect()
}

fn caveats(problem: &Arc<Problem>) -> String {
    let (_, caveats) = Test::suite(problem, 0).unwrap();
    caveats.iter().map(|it| format!("{it}\n")).collect()
}

#[test]
fn a_file_to_which_no_map_fits_is_refused_with_the_cause() {
    let (walled, solvable) = (r#"promises = ["walled-border"]"#, r#"promises = ["solvable"]"#);
    for (top, legend, limits, cause) in [
        ("", r#"P = { feature = "portal", count = 3 }"#, "side = [2, 20]", "portal"),
        ("", r#"P = { feature = "portal", count = 1 }"#, "side = [2, 20]", "portal"),
        (walled, "", "side = [2, 3]", "takes 2 cells, and the largest has room for 1"),
        ("", "", "side = [1, 1]", "takes 2 cells, and the largest has room for 1"),
        ("", r#"F = { feature = "fire", count = 99 }"#, "side = [1, 10]", "takes 101 cells"),
        ("", r#"L = { feature = "lever", count = 30 }"#, "side = [5, 20]", "more states"),
        ("", "", "side = [3, 4]\ncells = [10, 11]", "no size keeps"),
        ("", "", "side = [2, 20]\ncases = [100000, 100000]", "must have 100000 cases"),
        (
            &format!("{solvable}\nwalk = false\njumps = [{{ to = \"knight\" }}]"),
            "",
            "side = 2",
            "an escape",
        ),
    ] {
        let problem = maze(top, legend, limits);
        let refusal = suite::full(&problem, 0).err().expect(cause).to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(Test::suite(&problem, 0).is_err());
    }
}

#[test]
fn every_end_of_the_catalogues_ranges_is_reached_with_few_more_maps() {
    for problem in Problem::catalogue() {
        let Coverage { small, large, caveats, .. } = range(&Spec::new(&problem));
        assert_eq!(caveats.len(), problem.assumptions.len(), "{}: {caveats:?}", problem.name);
        assert!(small.len() <= 6 && large.len() <= 3, "{}", problem.name);
        let cells = ends(&problem).iter().map(|case| case.board.area()).max();
        assert_eq!(cells, Some(*problem.limits.cells.end()), "{}", problem.name);
    }
}

#[test]
fn patterns_keep_every_count_of_the_legend() {
    let legend = r#"
        F = { feature = "exit", count = 1 }
        G = { feature = "exit", count = 1 }
        O = { tile = "hole", count = [20, 25] }
        P = "portal""#;
    let files = Vec::from_iter(suite::full(&maze("", legend, "side = [2, 60]"), 0).unwrap().0);
    for family in ["largest-long-route", "largest-open", "largest-rubble", "largest-unsolvable"] {
        let (_, maps) = files.iter().find(|(name, _)| *name == family).expect(family);
        assert_eq!(maps[0].area(), 3600);
    }
}

#[test]
fn maps_are_as_large_as_the_file_allows() {
    let spec = Spec::new(&maze("", "", "side = [2, 3000]"));
    assert_eq!(spec.largest().area(), 3000 * 3000);
    let long = ends(&maze("", "", "cells = [2, 300000]"));
    assert!(
        long.iter().any(|it| it.board.width == 300_000)
            && long.iter().any(|it| it.board.height == 300_000)
    );
    let vast = ends(&maze("", "", "side = [2, 3500]"));
    assert!(vast.iter().any(|it| (it.board.width, it.board.height) == (3500, 3500)));
}

#[test]
fn an_end_that_is_out_of_reach_is_told() {
    let levers = maze("", r#"L = { feature = "lever", count = [0, 50] }"#, "side = [2, 10]");
    assert_eq!(ends(&levers).iter().map(|case| count(&levers, case, "L")).max(), Some(20));
    assert!(caveats(&levers).contains("the number of `L` went as far as 20, not 50"));

    let cases = caveats(&maze("", "", "side = [2, 9]\ncases = [1, 1000000]"));
    assert!(cases.contains("cases went as far as 100000, not 1000000"), "{cases}");
}

#[test]
fn no_right_answer_is_longer_than_a_program_may_print() {
    let text = Problem::find("boj-14940").unwrap().source.replace("[2, 1000]", "[2, 3000]");
    let problem = Problem::read(text.as_bytes(), "table").unwrap();
    assert!(caveats(&problem).contains("not 9000000, since the answer would be longer"));
    let spec = Spec::new(&problem);
    let longest = suite::largest(&spec, 0)[0].solve(&spec, &|| false).unwrap();
    let bytes = problem.answer(&mut Solver::new(), longest.level()).unwrap().len() as u64;
    assert!((MOST_OUTPUT / 2..MOST_OUTPUT).contains(&bytes), "{bytes}");
}

#[test]
fn a_suite_holds_the_fewest_cases_and_the_most() {
    let problem = maze("", "", "side = [2, 9]\ncases = [3, 250]");
    let counts: HashSet<usize> =
        suite::full(&problem, 0).unwrap().0.map(|(_, maps)| maps.len()).collect();
    assert_eq!((counts.iter().min(), counts.iter().max()), (Some(&3), Some(&250)));
}

#[test]
fn answers_fall_on_the_usual_guesses_at_infinity() {
    let mut missed = Vec::new();
    for name in [
        "boj-1600",
        "boj-2178",
        "boj-2206",
        "boj-14442",
        "boj-14923",
        "boj-4485",
        "boj-20046",
        "boj-6087",
        "boj-6593",
        "boj-17836",
        "boj-4991",
        "fire",
        "flood",
        "ice",
        "keys",
        "lever",
        "ricochet",
        "labyrinth",
        "leetcode-1091",
        "leetcode-1926",
        "atcoder-abc176d",
        "atcoder-abc387d",
    ] {
        let spec = Spec::new(&Problem::find(name).unwrap());
        let recipes = suite::first_round(&spec, 0).into_iter().filter(|it| it.family == "infinity");
        let (mut totals, mut past_both_sides) = (HashSet::new(), HashSet::new());
        for map in recipes.filter_map(|recipe| recipe.solve(&spec, &|| false)) {
            let total = spec.total(map.level(), map.time().unwrap());
            totals.insert(total);
            past_both_sides.insert(total - (map.case.board.width + map.case.board.height) as i128);
        }
        let side = *spec.limits.width.end() as i128;
        let guesses = [side, side + 1, 2 * side, 2 * side + 1].into_iter();
        missed.extend(guesses.filter(|it| !totals.contains(it)).map(|it| format!("{name} {it}")));
        // Between two corners, only one of the two has the parity that a walk can have.
        let own = [0, 1].into_iter().filter(|it| past_both_sides.contains(it)).count();
        let wanted = if spec.goal == Place::Fixed { 1 } else { 2 };
        missed.extend((own < wanted).then(|| format!("{name} H + W")));
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_table_of_large_distances_gets_maps_that_it_can_print() {
    let source = &Problem::find("boj-14940").unwrap().source;
    let dear = source
        .replace("[2, 1000]", "[2, 3000]")
        .replace("[legend]", "[legend]\n9 = { cost = 1000000 }");
    let spec = Spec::new(&Problem::read(dear.as_bytes(), "table").unwrap());
    let longest = &suite::largest(&spec, 0)[0];
    let level = longest.solve(&spec, &|| false).unwrap().level;
    let bytes = spec.answer(&mut Solver::new(), level.as_ref().unwrap()).unwrap().len() as u64;
    assert!((MOST_OUTPUT / 2..MOST_OUTPUT).contains(&bytes), "{bytes}");
}
