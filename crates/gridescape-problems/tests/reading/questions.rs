//! Each question of a board against its plain twin, which knows only the steps between two cells.

use std::sync::Arc;

use gridescape_problems::{Case, Finding, Problem, Reply};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::answers;

const NEVER: i64 = i64::MAX / 4;

/// A random board, whose cells are `#`, `*` or a number.
struct Sample {
    problem: Arc<Problem>,
    case: Case,
    words: Vec<String>,
    is_eight_way: bool,
}

fn samples(legend: &str, answer: &str, kinds: &[&str], check: impl Fn(&Sample, Finding)) {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    for neighbors in [4, 8] {
        let file = format!(
            "[input]\nlines = ['width height floors', 'rows']\nspaced = true\n\
             start = 'top-left'\ngoal = 'bottom-right'\n\
             [legend]\n-50-50 = 'floor'\n'#' = 'wall'\n{legend}\n\
             [limits]\nside = [1, 9]\nfloors = [1, 3]\n[answer]\nneighbors = {neighbors}\n{answer}"
        );
        let problem = Problem::read(file.as_bytes(), "sample").unwrap();
        for _ in 0..150 {
            let floors = [1, 1, 1, 2, 3][below(5)];
            let [width, height] = [0; 2].map(|_| 1 + below(8 / floors + 1));
            let (walls, spread) = (below(8), 1 + below(12));
            let words = Vec::from_iter((0..width * height * floors).map(|_| match below(10) {
                roll if roll < walls => "#".into(),
                9 if !kinds.is_empty() => kinds[below(kinds.len())].into(),
                _ => (below(spread) as i64 - 3).to_string(),
            }));
            let rows = String::from_iter(words.chunks(width).map(|row| row.join(" ") + "\n"));
            let case = problem
                .parse_cases(format!("{width} {height} {floors}\n{rows}"))
                .unwrap()
                .remove(0);
            let finding = problem.output.ask(&problem, &case).unwrap();
            assert_eq!(problem.output.reply(&problem, &case).as_ref(), Some(&finding.reply));
            check(
                &Sample { problem: problem.clone(), case, words, is_eight_way: neighbors == 8 },
                finding,
            );
        }
    }
}

impl Sample {
    fn cells(&self) -> std::ops::Range<usize> {
        0..self.words.len()
    }

    fn is_open(&self, cell: usize) -> bool {
        !["#", "O"].contains(&&*self.words[cell])
    }

    fn number(&self, cell: usize) -> i64 {
        self.words[cell].parse().unwrap()
    }

    fn gaps(&self, one: usize, other: usize) -> [usize; 3] {
        let [width, height, _] = self.case.sides();
        let place = |cell: usize| [cell / width / height, cell / width % height, cell % width];
        [0, 1, 2].map(|axis| place(one)[axis].abs_diff(place(other)[axis]))
    }

    fn are_neighbors(&self, one: usize, other: usize) -> bool {
        let gaps = self.gaps(one, other);
        gaps.iter().sum::<usize>() == 1 || self.is_eight_way && gaps == [0, 1, 1]
    }

    /// Floyd and Warshall: for every two cells, the least that `join` makes of the steps of a way.
    fn closure(
        &self,
        step: impl Fn(usize, usize) -> Option<i64>,
        join: fn(i64, i64) -> i64,
    ) -> Vec<Vec<i64>> {
        let direct = |from, to| match from == to || self.are_neighbors(from, to) {
            true => step(from, to).unwrap_or(NEVER),
            false => NEVER,
        };
        let mut best = Vec::from_iter(
            self.cells().map(|from| Vec::from_iter(self.cells().map(|to| direct(from, to)))),
        );
        for through in self.cells() {
            for from in self.cells() {
                for to in self.cells() {
                    best[from][to] =
                        best[from][to].min(join(best[from][through], best[through][to]));
                }
            }
        }
        best
    }

    fn distances(&self, is_step: impl Fn(usize, usize) -> bool) -> Vec<Vec<i64>> {
        let is_step = |from, to| self.is_open(from) && self.is_open(to) && is_step(from, to);
        self.closure(|from, to| is_step(from, to).then_some((from != to).into()), |a, b| a + b)
    }

    /// The cells of each region, in the order of their first.
    fn regions(&self, is_step: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
        let reached = |row: &Vec<i64>| Vec::from_iter(self.cells().filter(|&to| row[to] < NEVER));
        let all = self.distances(is_step);
        let firsts =
            all.iter().map(reached).enumerate().filter(|(cell, it)| it.first() == Some(cell));
        firsts.map(|(_, region)| region).collect()
    }

    fn is_way(&self, path: &[usize]) -> bool {
        path.windows(2).all(|pair| self.are_neighbors(pair[0], pair[1]))
    }

    fn input(&self) -> String {
        self.problem.write_cases(std::slice::from_ref(&self.case)).unwrap()
    }
}

fn totals(regions: &[Vec<usize>], each: impl Fn(usize, &[usize]) -> i64) -> Vec<i128> {
    let total =
        |region: &Vec<usize>| region.iter().map(|&cell| i128::from(each(cell, region))).sum();
    regions.iter().map(total).collect()
}

#[test]
fn regions_are_those_of_the_plain_twin() {
    let answer = "measure = 'regions'\nregions = ['open', 'equal', '-50-50, A B']";
    samples("A = 'floor'\nB = 'floor'\nC = 'floor'", answer, &["A", "B", "C"], |it, finding| {
        let kind =
            |cell: usize| (it.words[cell] != "C").then(|| it.words[cell].parse::<i64>().is_ok());
        let all = [
            it.regions(|_, _| true),
            it.regions(|one, other| it.words[one] == it.words[other]),
            it.regions(|one, other| kind(one).is_some() && kind(one) == kind(other)),
        ];
        let sizes = all.iter().map(|regions| totals(regions, |_, _| 1));
        assert_eq!(finding.reply, Reply::Totals(sizes.collect()), "{}", it.input());
        let label = |cell| {
            all[0].iter().position(|it| it.contains(&cell)).map_or(Finding::NONE, |it| it as u32)
        };
        assert_eq!(finding.marks, Vec::from_iter(it.cells().map(label)));
    });
}

#[test]
fn regions_are_kept_and_measured_as_the_file_says() {
    samples("", "measure = 'regions'\nkeep = 'inner'\neach = 'sum'", &[], |it, finding| {
        let mut regions = it.regions(|_, _| true);
        regions.retain(|region| !region.iter().any(|&cell| it.case.board.is_border(cell)));
        assert_eq!(finding.reply, Reply::Totals(vec![totals(&regions, |cell, _| it.number(cell))]));
    });
    samples(
        "P = 'floor'",
        "measure = 'regions'\nkeep = 'start'\neach = 'count P'",
        &["P"],
        |it, finding| {
            let mut regions = it.regions(|_, _| true);
            regions.retain(|region| region[0] == 0);
            let people = totals(&regions, |cell, _| (it.words[cell] == "P").into());
            assert_eq!(finding.reply, Reply::Totals(vec![people]));
        },
    );
    samples("", "measure = 'regions'\neach = 'perimeter'", &[], |it, finding| {
        let sides = |cell, region: &[usize]| {
            let beside = |&&other: &&usize| it.gaps(cell, other).iter().sum::<usize>() == 1;
            6 - region.iter().filter(beside).count() as i64
        };
        assert_eq!(finding.reply, Reply::Totals(vec![totals(&it.regions(|_, _| true), sides)]));
    });
}

#[test]
fn the_water_stands_where_it_leaves_the_most_regions() {
    samples("", "measure = 'regions'\nregions = 'above'", &[], |it, finding| {
        let dry = |water| it.regions(|one, other| it.number(one).min(it.number(other)) > water);
        let best = dry(finding.water.unwrap());
        assert_eq!(Some(best.len()), (-4..9).map(|water| dry(water).len()).max(), "{}", it.input());
        assert_eq!(finding.reply, Reply::Totals(vec![totals(&best, |_, _| 1)]));
    });
}

#[test]
fn a_spread_reaches_each_cell_from_its_nearest_source() {
    samples("'*' = 'source'", "measure = 'spread'", &["*"], |it, finding| {
        let distances = it.distances(|_, _| true);
        let sources = || it.cells().filter(|&cell| it.words[cell] == "*");
        let time = |cell: usize| sources().map(|from| distances[from][cell]).fold(NEVER, i64::min);
        let marks = it.cells().map(|cell| time(cell).try_into().unwrap_or(Finding::NONE));
        assert_eq!(finding.marks, Vec::from_iter(marks), "{}", it.input());
        let last = it.cells().filter(|&cell| it.is_open(cell)).map(time).fold(0, i64::max);
        assert_eq!(finding.reply, if last == NEVER { Reply::Failure } else { Reply::Number(last) });
    });
}

#[test]
fn a_bridge_has_the_fewest_walls_of_any_way_between_two_regions() {
    samples("O = 'hole'", "measure = 'bridge'", &["O"], |it, finding| {
        let is_wall = |cell: usize| it.words[cell] == "#";
        let walls = it.closure(
            |from, to| (it.words[to] != "O").then_some((from != to && is_wall(to)).into()),
            |a, b| a + b,
        );
        let land = || it.cells().filter(|&cell| it.is_open(cell));
        let pairs = land().flat_map(|from| land().map(move |to| (from, to)));
        let least =
            pairs.map(|(from, to)| walls[from][to]).filter(|it| (1..NEVER).contains(it)).min();
        assert_eq!(finding.reply, least.map_or(Reply::Failure, Reply::Number), "{}", it.input());
        if let [one, ref bridge @ .., other] = finding.path[..] {
            assert!(it.is_way(&finding.path) && bridge.iter().all(|&cell| is_wall(cell)));
            assert!(it.is_open(one) && it.is_open(other) && walls[one][other] > 0);
        }
        assert_eq!(finding.path.len() as i64, least.map_or(0, |walls| walls + 2));
    });
}

#[test]
fn the_farthest_pair_is_that_of_all_distances() {
    samples("", "measure = 'farthest'", &[], |it, finding| {
        let distances = it.distances(|_, _| true);
        let most = distances.iter().flatten().copied().filter(|&it| it < NEVER).max();
        assert_eq!(finding.reply, Reply::Number(most.unwrap_or(0)), "{}", it.input());
        let ends = finding.path.first().zip(finding.path.last());
        assert_eq!(ends.map(|(&from, &to)| distances[from][to]), most);
        assert!(
            it.is_way(&finding.path) && finding.path.len() as i64 == most.map_or(0, |it| it + 1)
        );
    });
}

#[test]
fn a_bottleneck_is_the_least_worst_of_all_ways() {
    type Cost = fn(i64, i64) -> i64;
    let costs: [(&str, Cost); 2] = [("step", |a, b| (a - b).abs()), ("height", i64::max)];
    for (each, cost) in costs {
        samples("", &format!("measure = 'bottleneck'\neach = '{each}'"), &[], |it, finding| {
            let step = |from, to| {
                (it.is_open(from) && it.is_open(to)).then(|| cost(it.number(from), it.number(to)))
            };
            let goal = it.words.len() - 1;
            let worst = Some(it.closure(step, i64::max)[0][goal]).filter(|&worst| worst < NEVER);
            assert_eq!(
                finding.reply,
                worst.map_or(Reply::Failure, Reply::Number),
                "{}",
                it.input()
            );
            let path = &finding.path;
            let steps =
                [0].iter().chain(path).zip(path).map(|(&from, &to)| step(from, to).unwrap());
            assert_eq!((steps.max(), path.last()), (worst, worst.and(Some(&goal))));
            let moves = it.distances(|from, to| step(from, to) <= worst)[0][goal];
            assert!(it.is_way(path) && (worst.is_none() || path.len() as i64 == moves + 1));
        });
    }
}

#[test]
fn the_edges_of_each_statement_are_answered_as_its_judge_would() {
    for (name, input, expected) in [
        ("boj-2667", "2\n00\n00", "0"),
        ("boj-1926", "1 2\n0 0", "0\n0"),
        ("boj-21736", "1 3\nIXP", "TT"),
        ("boj-2468", "2\n1 1\n1 1", "1"),
        ("boj-2583", "2 3 2\n1 0 2 2\n0 1 2 2", "2\n1 2"),
        ("boj-1012", "2\n3 1 2\n2 0\n0 0\n1 2 2\n0 1\n0 0", "2\n1"),
        ("programmers-154540", r#"["XXX","XXX","XXX"]"#, "[-1]"),
        ("programmers-154540", r#"["91X9"]"#, "[9,10]"),
        ("boj-7576", "2 2\n1 1\n-1 1", "0"),
        ("boj-7576", "2 2\n0 0\n0 0", "-1"),
        // The last row of one floor does not lie beside the first of the next.
        ("boj-7569", "1 2 2\n-1\n1\n0\n-1", "-1"),
        ("leetcode-994", "[[0]]", "0"),
        ("leetcode-1162", "[[1]]", "-1"),
        ("leetcode-1162", "[[0]]", "-1"),
        ("leetcode-286", "[[2147483647,-1,0]]", "[[2147483647,-1,0]]"),
        ("leetcode-1631", "heights = [[7]]", "0"),
        ("leetcode-778", "[[3,0],[1,2]]", "3"),
    ] {
        assert_eq!(answers(&Problem::find(name).unwrap(), input), expected, "{name} {input:?}");
    }
}
