//! The maps, the known mistakes and the edits, for the catalogue and for problems outside it.

use std::collections::HashSet;

use gridescape::{Direction, Solver};
use gridescape_hunt::suite::{self, Answer, Kit, Mistake, Size, Solved, edit};
use gridescape_problems::{Case, Measure, Problem};

/// Mixtures of rules, places and limits that no problem of the catalogue has.
const OWN: &[(&str, &str)] = &[
    ("factory", include_str!("problems/factory.toml")),
    ("heist", include_str!("problems/heist.toml")),
    ("safe-walk", include_str!("problems/safe-walk.toml")),
    ("small-board", include_str!("problems/small-board.toml")),
];

fn kits() -> impl Iterator<Item = Kit> {
    let own = OWN.iter().map(|(id, text)| Problem::read(text.as_bytes(), id).expect(id));
    Problem::catalogue().chain(own).map(|problem| Kit::new(&problem))
}

fn kit(name: &str) -> Kit {
    Kit::new(&Problem::find(name).unwrap())
}

fn solve(kit: &Kit, case: Case) -> Solved {
    Solved::new(kit, &mut Solver::new(), case).unwrap()
}

fn named(kit: &Kit, words: &str) -> Option<Mistake> {
    Mistake::all(kit).into_iter().find(|it| it.describe(kit).to_string().contains(words))
}

/// A few quickly made maps of different kinds.
fn samples(kit: &Kit) -> Vec<Case> {
    let is_quick = |family| ["rubble", "random", "smallest", "each-direction"].contains(&family);
    let recipes = suite::first_round(kit, 5).into_iter().filter(|it| is_quick(it.family));
    recipes.filter(|it| it.size.area() < 200).filter_map(|recipe| recipe.make(kit)).collect()
}

#[test]
fn the_first_round_is_valid_and_exposes_each_mistake_that_it_aims_at() {
    let mut unmade = Vec::new();
    for kit in kits() {
        let (name, recipes) = (kit.problem.name.clone(), suite::first_round(&kit, 0));
        assert!(recipes.len() <= 100, "{name}: {} maps", recipes.len());
        // Not every guess at infinity is an answer that a map can have.
        for recipe in recipes.into_iter().filter(|it| it.family != "infinity") {
            let Some(case) = recipe.make(&kit) else {
                let aim = recipe.target().map(|it| it.describe(&kit).to_string());
                unmade.push(format!("{name} {} {}", recipe.family, aim.unwrap_or_default()));
                continue;
            };
            assert!(kit.allows(&case), "{name} {}: {case:?}", recipe.family);
            let solved = solve(&kit, case);
            assert!(
                recipe.target().is_none_or(|it| it.shows_on(&kit, &solved)),
                "{}",
                solved.level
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
    ];
    let is_excused = |it: &String| excused.iter().any(|excuse| it.starts_with(excuse));
    assert!(unmade.len() <= 14 && unmade.iter().all(is_excused), "{unmade:#?}");
}

/// So a faulty search differs from the truth by its fault alone.
#[test]
fn a_search_that_lacks_a_move_is_right_where_the_route_does_without_it() {
    let mut compared = 0;
    for kit in kits().filter(|kit| kit.problem.output.measure == Measure::Time) {
        let Some(mistake) = named(&kit, "never moves left") else { continue };
        for solved in samples(&kit).into_iter().map(|case| solve(&kit, case)) {
            let mut moves = solved.escape.iter().flat_map(|escape| escape.route.iter());
            if !moves.any(|action| action == Direction::Left.into()) {
                assert_eq!(mistake.answer(&kit, &solved), Some(solved.answer), "{}", solved.level);
                compared += 1;
            }
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn a_mistake_gives_the_answer_that_its_words_say() {
    let time = |time| Answer::Time(Some(time));
    let none = Answer::Time(None);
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
            Answer::Table([0, 0, 0, 1, 0, 0].map(Some).into()),
        ),
    ] {
        let kit = kit(name);
        let levels = kit.problem.parse(input).unwrap();
        let solved = solve(&kit, kit.problem.case(&levels[0]).unwrap());
        assert_eq!(
            named(&kit, words).expect(words).answer(&kit, &solved),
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
        let kit = kit(name);
        let recipes = suite::large(&kit, 0).next().unwrap().into_iter().flatten();
        let long =
            recipes.filter(|it| ["largest-long-route", "largest-solid"].contains(&it.family));
        let answers = long.filter_map(|it| match solve(&kit, it.make(&kit)?).answer {
            Answer::Time(time) => time.filter(|&time| time < u64::MAX),
            Answer::Table(_) => None,
        });
        let largest = answers.max();
        assert!(largest >= Some(floor), "{name}: {largest:?}");
    }
}

#[test]
fn the_widest_front_holds_a_twentieth_of_the_map() {
    let kit = kit("labyrinth");
    let mut recipes = suite::large(&kit, 0).next().unwrap().into_iter().flatten();
    let case = recipes.find(|it| it.family == "largest-front").unwrap().make(&kit).unwrap();
    let mut times = Solver::new().distances(&solve(&kit, case).level).unwrap().as_slice().to_vec();
    times.retain(|&time| time != u64::MAX);
    times.sort_unstable();
    let widest = times.chunk_by(|one, next| one == next).map(<[u64]>::len).max();
    assert!(widest > Some(50_000), "{widest:?}");
}

#[test]
fn every_construction_copes_with_every_tight_size() {
    for kit in kits() {
        let large = suite::large(&kit, 0).next().unwrap().into_iter().flatten();
        let sides = (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height)));
        let sizes: HashSet<Size> = sides
            .map(|(width, height)| kit.fit(Size { width, height, floors: width % 3 }))
            .collect();
        let mut made = 0;
        for recipe in large.filter(|it| it.family != "largest-several") {
            for case in sizes.iter().filter_map(|&size| recipe.resized(size).make_exactly(&kit)) {
                assert!(kit.allows(&case), "{} {}: {case:?}", kit.problem.name, recipe.family);
                made += 1;
            }
        }
        assert!(made >= sizes.len(), "{}: {made}", kit.problem.name);
    }
}

#[test]
fn edits_that_are_all_taken_end_at_a_least_case() {
    for kit in kits() {
        let mut case = samples(&kit).into_iter().max_by_key(|case| case.board.cells.len()).unwrap();
        let mut seen = HashSet::from([case.clone()]);
        loop {
            let edits = [edit::cuts(&kit, &case), edit::simplifications(&kit, &case)].concat();
            let mut edited = edits.iter().map(|edit| edit.apply(&kit, &case));
            let Some(next) = edited.find(|next| *next != case && kit.allows(next)) else { break };
            assert!(seen.insert(next.clone()), "{} goes round: {next:?}", kit.problem.name);
            case = next;
        }
        assert!(
            case.board.cells.len() <= kit.smallest().area().max(16),
            "{}: {case:?}",
            kit.problem.name
        );
        for (value, number) in case.numbers.iter().zip(kit.problem.numbers.clone()) {
            assert_eq!(value, number.range(case.board.cells.len()).start(), "{}", kit.problem.name);
        }
    }
}

#[test]
fn a_cut_takes_the_places_along_and_a_reflection_undoes_itself() {
    let kit = kit("boj-14923");
    let case = |input: &str| {
        let levels = kit.problem.parse(input).unwrap();
        kit.problem.case(&levels[0]).unwrap()
    };
    let whole = case("2 3\n1 1\n2 3\n0 1 1\n0 1 0\n");
    let cuts: Vec<Case> =
        edit::cuts(&kit, &whole).iter().map(|cut| cut.apply(&kit, &whole)).collect();
    assert!(cuts.contains(&case("2 2\n1 1\n2 2\n0 1\n0 0\n")), "{cuts:?}");
    assert_eq!(edit::mirrored(&whole), case("2 3\n1 3\n2 1\n1 1 0\n0 1 0\n"));
    for reflect in [edit::mirrored, edit::flipped, edit::transposed] {
        assert_eq!(reflect(&reflect(&whole)), whole);
    }
    assert!(edit::neighbors(&kit, &whole).contains(&case("2 3\n2 1\n2 3\n0 1 1\n0 1 0\n")));
}

#[test]
fn a_seed_fixes_the_maps() {
    let kit = kit("boj-17836");
    let maps = |seed| -> Vec<_> {
        suite::first_round(&kit, seed).iter().take(12).map(|recipe| recipe.make(&kit)).collect()
    };
    assert_eq!(maps(7), maps(7));
    assert_ne!(maps(7), maps(8));
}
