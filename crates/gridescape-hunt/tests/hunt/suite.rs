//! The maps, the known mistakes and the edits, for the catalogue and for problems outside it.

use std::collections::HashSet;

use gridescape::{Direction, Solver};
use gridescape_design::cases::{Size, Spec};
use gridescape_hunt::suite::transform::{flipped, mirrored, transposed};
use gridescape_hunt::suite::{self, Measured, Mistake, Solved, edit};
use gridescape_problems::{Case, Measure, Problem};

/// Mixtures of rules, places and limits that no problem of the catalogue has.
const OWN: &[(&str, &str)] = &[
    ("deadline", include_str!("../problems/deadline.toml")),
    ("factory", include_str!("../problems/factory.toml")),
    ("heist", include_str!("../problems/heist.toml")),
    ("listed-walls", include_str!("../problems/listed-walls.toml")),
    ("ridge", include_str!("../problems/ridge.toml")),
    ("safe-walk", include_str!("../problems/safe-walk.toml")),
    ("small-board", include_str!("../problems/small-board.toml")),
    ("toll-road", include_str!("../problems/toll-road.toml")),
];

fn specs() -> impl Iterator<Item = Spec> {
    let own = OWN.iter().map(|(id, text)| Problem::read(text.as_bytes(), id).expect(id));
    Problem::catalogue().chain(own).map(|problem| Spec::new(&problem))
}

fn spec(name: &str) -> Spec {
    Spec::new(&crate::problem(name))
}

fn solve(spec: &Spec, case: Case) -> Solved {
    Solved::new(spec, &mut Solver::new(), case).unwrap()
}

fn named(spec: &Spec, words: &str) -> Option<Mistake> {
    Mistake::all(spec).into_iter().find(|it| it.bug.words.to_string().contains(words))
}

/// A few quickly made maps of different kinds.
fn samples(spec: &Spec) -> Vec<Case> {
    let is_quick = |family| ["rubble", "random", "smallest", "each-direction"].contains(&family);
    let recipes = suite::first_round(spec, 5).into_iter().filter(|it| is_quick(it.family));
    recipes.filter(|it| it.size.area() < 200).filter_map(|recipe| recipe.make(spec)).collect()
}

#[test]
fn the_first_round_is_valid_and_exposes_each_mistake_that_it_aims_at() {
    let mut unmade = Vec::new();
    for spec in specs() {
        let (name, recipes) = (spec.name.clone(), suite::first_round(&spec, 0));
        assert!(recipes.len() <= 100, "{name}: {} maps", recipes.len());
        // Not every guess at infinity is an answer that a map can have.
        for recipe in recipes.into_iter().filter(|it| it.family != "infinity") {
            let Some(case) = recipe.make(&spec) else {
                let aim = recipe.target().map(|it| it.bug.words.to_string());
                unmade.push(format!("{name} {} {}", recipe.family, aim.unwrap_or_default()));
                continue;
            };
            assert!(spec.allows(&case), "{name} {}: {case:?}", recipe.family);
            let solved = solve(&spec, case);
            assert!(
                recipe.target().is_none_or(|it| it.shows_on(&spec, &solved)),
                "{:?}",
                solved.case
            );
        }
    }
    // A few mistakes that a problem's rules leave room for change no answer, or too few to find.
    let excused = [
        "boj-7562 random",
        "boj-16948 each-side",
        "boj-6593 floors",
        "aoc-2024-16 better-heading-later",
        "programmers-67259 better-heading-later",
        "leetcode-2258 fire-tie",
        "factory cheaper-route-later",
        // These take more rectangles than the file allows, or have no way.
        "listed-walls long-route",
        "listed-walls rubble",
        "listed-walls maze",
        "ridge far-apart",
    ];
    let is_excused = |it: &String| excused.iter().any(|excuse| it.starts_with(excuse));
    assert!(unmade.len() <= 19 && unmade.iter().all(is_excused), "{unmade:#?}");
}

/// So a faulty search differs from the truth by its fault alone.
#[test]
fn a_search_that_lacks_a_move_is_right_where_the_route_does_without_it() {
    let mut compared = 0;
    for spec in specs().filter(|spec| spec.output.measure == Measure::Time) {
        let Some(mistake) = named(&spec, "never moves left") else { continue };
        for solved in samples(&spec).into_iter().map(|case| solve(&spec, case)) {
            let mut moves = solved.escape.iter().flat_map(|escape| escape.route.iter());
            if !moves.any(|action| action == Direction::Left.into()) {
                assert_eq!(
                    mistake.answer(&spec, &solved),
                    Some(solved.answer.clone()),
                    "{}",
                    solved.level()
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn a_mistake_gives_the_answer_that_its_words_say() {
    let time = |time| Measured::Time(Some(time));
    let none = Measured::Time(None);
    for (name, input, words, wrong) in [
        ("boj-2206", "2 3\n000\n100\n", "all their", time(3)),
        ("boj-2206", "3 5\n01000\n00011\n11110\n", "whatever the number", none.clone()),
        ("boj-2206", "1 1\n0\n", "the start itself", none.clone()),
        ("boj-1600", "1\n2 3\n0 0\n0 0\n0 0\n", "lacks (2,1)", time(3)),
        ("boj-4991", "9 1\n*.o*....*\n0 0\n", "nearest", time(12)),
        ("leetcode-1091", "[[1,0],[0,0]]\n", "start is blocked", time(1)),
        ("leetcode-2258", "[[0,0,0],[2,2,0],[1,0,0]]\n", "never moves down", none.clone()),
        ("fire", "1\n3 3\n###\n#@.\n##*\n", "at the same time as the fire", time(2)),
        ("flood", "2 4\nS..D\nX*XX\n", "only at the goal", time(3)),
        ("ice", "4 3\nR991\n11ER\nT10R\n", "edge that stops", time(1)),
        ("keys", "1 5\n0aAA1\n", "used up", none.clone()),
        (
            "boj-14940",
            "2 3\n2 0 1\n1 0 1\n",
            "gives 0",
            Measured::Table([0, 0, 0, 1, 0, 0].map(Some).into()),
        ),
    ] {
        let spec = spec(name);
        let levels = spec.problem.parse(input).unwrap();
        let solved = solve(&spec, spec.case(&levels[0]).unwrap());
        assert_eq!(
            named(&spec, words).expect(words).answer(&spec, &solved),
            Some(wrong),
            "{name} {words}"
        );
    }
}

#[test]
fn the_largest_maps_reach_very_large_answers() {
    let floors = [
        ("fire", 660_000),
        ("ice", 2_200_000),
        ("lever", 13_000),
        ("flood", 1_500),
        ("ricochet", 6_000),
        ("keys", 11_000),
        ("boj-2178", 6_000),
        ("boj-1175", 1_500),
        ("boj-6593", 7_000),
        ("boj-6087", 6_000),
        ("boj-2151", 1_400),
        ("boj-4485", 2_200),
        ("programmers-67259", 200_000),
        ("leetcode-1091", 4_800),
        ("leetcode-864", 3_000),
        ("leetcode-2258", 9_000),
        ("aoc-2024-16", 24_000_000),
        ("atcoder-abc176d", 160_000),
        ("atcoder-abc387d", 600_000),
    ];
    for (name, floor) in floors {
        let spec = spec(name);
        let recipes = suite::largest(&spec, 0).into_iter();
        let long =
            recipes.filter(|it| ["largest-long-route", "largest-solid"].contains(&it.family));
        let answers = long.filter_map(|it| match solve(&spec, it.make(&spec)?).answer {
            Measured::Time(time) => time.filter(|&time| time < u64::MAX),
            _ => None,
        });
        let largest = answers.max();
        assert!(largest >= Some(floor), "{name}: {largest:?}");
    }
}

#[test]
fn the_widest_front_holds_a_twentieth_of_the_map() {
    let spec = spec("labyrinth");
    let mut recipes = suite::largest(&spec, 0).into_iter();
    let case = recipes.find(|it| it.family == "largest-front").unwrap().make(&spec).unwrap();
    let mut times =
        Solver::new().distances(solve(&spec, case).level()).unwrap().as_slice().to_vec();
    times.retain(|&time| time != u64::MAX);
    times.sort_unstable();
    let widest = times.chunk_by(|one, next| one == next).map(<[u64]>::len).max();
    assert!(widest > Some(50_000), "{widest:?}");
}

#[test]
fn every_construction_copes_with_every_tight_size() {
    for spec in specs() {
        let sides = (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height)));
        let sizes: HashSet<Size> =
            sides.map(|(width, height)| spec.fit(width, height, width % 3)).collect();
        let mut made = 0;
        for recipe in suite::largest(&spec, 0) {
            for case in sizes.iter().filter_map(|&size| recipe.make_at(&spec, size)) {
                assert!(spec.allows(&case), "{} {}: {case:?}", spec.name, recipe.family);
                made += 1;
            }
        }
        assert!(made >= sizes.len(), "{}: {made}", spec.name);
    }
}

#[test]
fn edits_that_are_all_taken_end_at_a_least_case() {
    for spec in specs() {
        let mut case = samples(&spec).into_iter().max_by_key(|case| case.board.area()).unwrap();
        let mut seen = HashSet::from([case.clone()]);
        loop {
            let edits = [edit::cuts(&spec, &case), edit::simplifications(&spec, &case)].concat();
            let mut edited = edits.iter().map(|edit| edit.apply(&spec, &case));
            let Some(next) = edited.find(|next| *next != case && spec.allows(next)) else { break };
            assert!(seen.insert(next.clone()), "{} goes round: {next:?}", spec.name);
            case = next;
        }
        assert!(case.board.area() <= spec.smallest().area().max(16), "{}: {case:?}", spec.name);
        for (value, number) in case.numbers.iter().zip(&spec.numbers) {
            assert_eq!(value, number.widest().start(), "{}", spec.name);
        }
    }
}

#[test]
fn a_cut_takes_the_places_along_and_a_reflection_undoes_itself() {
    let spec = spec("boj-14923");
    let case = |input: &str| {
        let levels = spec.problem.parse(input).unwrap();
        spec.case(&levels[0]).unwrap()
    };
    let whole = case("2 3\n1 1\n2 3\n0 1 1\n0 1 0\n");
    let cuts: Vec<Case> =
        edit::cuts(&spec, &whole).iter().map(|cut| cut.apply(&spec, &whole)).collect();
    assert!(cuts.contains(&case("2 2\n1 1\n2 2\n0 1\n0 0\n")), "{cuts:?}");
    assert_eq!(mirrored(&whole), case("2 3\n1 3\n2 1\n1 1 0\n0 1 0\n"));
    for reflect in [mirrored, flipped, transposed] {
        assert_eq!(reflect(&reflect(&whole)), whole);
    }
    assert!(edit::neighbors(&spec, &whole).contains(&case("2 3\n2 1\n2 3\n0 1 1\n0 1 0\n")));
}

#[test]
fn every_file_of_a_suite_is_valid_whatever_its_grammar() {
    let is_quick = |spec: &Spec| spec.largest().area() <= 10_000;
    for spec in specs().filter(|it| is_quick(it) && !(it.has_levels() && it.lists().is_empty())) {
        let mut families = HashSet::new();
        for (family, maps) in suite::full(&spec.problem, 0).unwrap().0 {
            let text =
                spec.write_cases(&Vec::from_iter(maps.into_iter().map(|it| it.case))).unwrap();
            let verdict = spec.problem.validate(text.as_bytes());
            assert!(verdict.is_ok(), "{} {family}: {verdict:?}", spec.name);
            families.insert(family);
        }
        assert!(families.len() >= 14, "{}: {families:?}", spec.name);
    }
}

#[test]
fn promises_about_regions_leave_the_largest_maps_their_shapes() {
    let file = include_bytes!("../problems/one-island.toml");
    let files =
        Vec::from_iter(suite::full(&Problem::read(&file[..], "one").unwrap(), 0).unwrap().0);
    for family in ["largest-long-region", "largest-open", "largest-coast"] {
        let (_, maps) = files.iter().find(|(name, _)| *name == family).expect(family);
        assert!(maps[0].case.counts()[0] > 900, "{family}");
    }
}

#[test]
fn a_seed_fixes_the_maps() {
    let spec = spec("boj-17836");
    let maps = |seed| -> Vec<_> {
        suite::first_round(&spec, seed).iter().take(12).map(|recipe| recipe.make(&spec)).collect()
    };
    assert_eq!(maps(7), maps(7));
    assert_ne!(maps(7), maps(8));
}
