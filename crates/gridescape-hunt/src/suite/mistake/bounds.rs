//! Mistakes about the map's bounds, the table of moves, and where the start and the goal are.

use gridescape::Direction::{self, Down, Left, Right, Up};
use gridescape::{
    Edge, Feature, Game, Jump, Level, LevelBuilder, Message, Move, Offset, Outcome, Position,
    Terrain, Tile, message,
};
use gridescape_problems::{Measure, Place, Promise};

use super::Flaws;
use super::rewrite::{self, bare, carries, repaint};
use super::search::Search;
use crate::suite::kit::Kit;
use crate::suite::shape::Shape::{Least, Small, Tall, Wide};
use crate::suite::solved::{Answer, Solved};

/// Of a longer table of jumps, only the first are each given a map.
const MOST_JUMPS: usize = 32;
const SIDES: [Direction; 4] = [Down, Right, Up, Left];

pub fn list(kit: &Kit, flaws: &mut Flaws) {
    places(kit, flaws);
    if kit.ends_at_edge() {
        ways_out(kit, flaws);
    }
    moves(kit, flaws);
    if !kit.problem.limits.is_square {
        let words =
            message!("mistake-column-bound", "bounds that compare the column with the height");
        flaws
            .add("wide", words)
            .aimed(&[Wide])
            .rewrites(|_, it| crop(&it.level, |cell| cell.column >= it.case.board.height));
        let words = message!("mistake-row-bound", "bounds that compare the row with the width");
        flaws
            .add("tall", words)
            .aimed(&[Tall])
            .rewrites(|_, it| crop(&it.level, |cell| cell.row >= it.case.board.width));
    }
    if kit.ends_at_edge() || kit.keeps(Promise::WalledBorder) {
        return;
    }
    for side in SIDES {
        let words =
            message!("mistake-line-unused", "bounds that leave out the {line}", line = line(side));
        let flaw = flaws.add("each-side", words);
        flaw.rewrites(move |_, Solved { level, .. }| {
            repaint(level, |cell, _| {
                (level.neighbor(cell, side).is_none() && cell != level.start())
                    .then_some(Tile::WALL)
            })
        });
        if kit.problem.goal == Place::Fixed && matches!(side, Down | Right) {
            flaw.unaimed();
        }
    }
    // Among walls, most maps show this. On an open board, only a few places near a corner do.
    if !kit.problem.limits.has_rows && kit.measures(Measure::Time) {
        for side in [Down, Right] {
            let words = message!(
                "mistake-line-added",
                "bounds that allow one line past the {line}",
                line = line(side)
            );
            let flaw = flaws.add("each-side", words).aimed(&[Least, Small]);
            flaw.rewrites(move |_, solved| extend(&solved.level, side));
        }
    }
    if kit.walks() && !kit.slides() && kit.rules().edge == Edge::Wall {
        let words = message!("mistake-wraps", "a runner who wraps around the map at index -1");
        flaws
            .add("each-side", words)
            .rewrites(steps(|height, width| [(height - 1, 0), (0, width - 1)]));
        let words = message!(
            "mistake-rows-run-on",
            "a runner who steps from the end of one row to the start of the next"
        );
        flaws.add("each-side", words).rewrites(steps(|_, width| [(1, 1 - width), (-1, width - 1)]));
    }
}

fn moves(kit: &Kit, flaws: &mut Flaws) {
    let never = |action: Move| Search::refusing(move |stride| stride.action == action);
    let rules = kit.rules();
    if kit.walks() {
        for direction in [Up, Left, Down, Right] {
            let words = message!(
                "mistake-never-moves",
                "a runner who never moves {way}",
                way = way(direction)
            );
            let leads_away = kit.problem.goal == Place::Fixed && matches!(direction, Up | Left);
            flaws
                .add(if leads_away { "leads-away" } else { "each-direction" }, words)
                .searches(never(direction.into()));
        }
        let words =
            message!("mistake-down-and-right", "a runner who moves only down and to the right");
        let search = Search::refusing(|it| {
            let (from, to) = (it.from.position(), it.to.position());
            to.row < from.row || to.column < from.column
        });
        flaws.add("leads-away", words).unaimed().searches(search);
    }
    for jump in rules.jumps.iter().take(MOST_JUMPS) {
        let is_step = jump.to.down.abs() + jump.to.right.abs() == 1;
        if !(is_step && rules.walk.is_some_and(|walk| walk <= jump.cost) && !kit.slides()) {
            let words = message!(
                "mistake-never-jumps",
                "a table of moves that lacks {jump}, as (down,right)",
                jump = jump.to.to_string()
            );
            flaws.add("each-jump", words).searches(never(Move::Jump(jump.to))).lost_jump =
                Some(jump.to);
        }
    }
    if kit.largest().floors > 1 {
        let stairs = |is_back: bool| {
            let rules = rules.clone();
            Search::refusing(
                move |it| matches!(it.action, Move::Jump(to) if rules.jump(to).is_none() && (to.down < 0) == is_back),
            )
        };
        let words = message!("mistake-floor-before", "a runner who never goes to the floor before");
        flaws.add("floors", words).searches(stairs(true));
        let words = message!("mistake-floor-after", "a runner who never goes to the floor after");
        flaws.add("floors", words).searches(stairs(false));
        let words = message!(
            "mistake-floor-wraps",
            "a runner who goes from the first floor to the last at index -1"
        );
        flaws.add("floors", words).rewrites(|kit, solved| {
            let down = (solved.level.height() - solved.case.board.height) as i32;
            steps(move |_, _| [(down, 0)])(kit, solved)
        });
    }
    if kit.walks() && !kit.slides() && rules.jumps.is_empty() {
        let words = message!("mistake-diagonal", "a runner who may also move diagonally");
        flaws
            .add("each-direction", words)
            .rewrites(steps(|_, _| Offset::DIAGONAL.map(|to| (to.down, to.right))));
    }
}

fn places(kit: &Kit, flaws: &mut Flaws) {
    let problem = &kit.problem;
    let is_unmarked = |place| matches!(place, Place::Fixed | Place::Given);
    let may_be_wall = |place, promise| {
        is_unmarked(place)
            && !kit.keeps(promise)
            && !kit.keeps(Promise::FreePlaces)
            && !kit.keeps(Promise::Solvable)
            && kit.has_terrain(Terrain::Wall)
    };
    let opened = |place: usize| {
        move |kit: &Kit, solved: &Solved| {
            let mut case = solved.case.clone();
            let is_wall =
                |it| !kit.tile(it).is_ground() || kit.feature(it) == Some(&Feature::Barrier);
            let wall = kit.places(&case)[place].filter(|&cell| is_wall(case.board.cells[cell]));
            wall.into_iter().for_each(|cell| case.board.cells[cell] = kit.cheapest_ground());
            kit.problem.level(&case).as_ref().unwrap_or(&solved.level).to_builder()
        }
    };
    if may_be_wall(problem.start, Promise::OpenStart) {
        let words = message!(
            "mistake-blocked-start",
            "a search that does not test whether the start is blocked"
        );
        flaws.add("blocked-corner", words).aimed(&[Small, Least]).rewrites(opened(0));
    }
    if may_be_wall(problem.goal, Promise::OpenGoal) {
        let words = message!(
            "mistake-blocked-goal",
            "a search that does not test whether the goal is blocked"
        );
        flaws.add("blocked-corner", words).rewrites(opened(1));
    }
    let may_be_barrier = is_unmarked(problem.goal)
        && !kit.keeps(Promise::OpenGoal)
        && !kit.keeps(Promise::FreePlaces)
        && kit.has(&Feature::Barrier)
        && kit.rules().charges > 0;
    if may_be_barrier {
        let words =
            message!("mistake-goal-unbroken", "a runner who cannot break into a goal in a wall");
        flaws.add("blocked-corner", words).amends(|kit, Solved { case, .. }, answer| {
            let under = kit.goal(case).and_then(|cell| kit.feature(case.board.cells[cell]));
            if under == Some(&Feature::Barrier) { Answer::Time(None) } else { answer }
        });
        let words = message!(
            "mistake-goal-free",
            "a runner who enters a goal in a wall without breaking it"
        );
        flaws.add("blocked-corner", words).rewrites(opened(1));
    }
    if problem.start == Place::Given {
        let words =
            message!("mistake-places-swapped", "a program that takes a place's row for its column");
        flaws.add("wide", words).unaimed().rewrites(|kit, solved| {
            let mut case = solved.case.clone();
            for place in [&mut case.start, &mut case.goal].into_iter().flatten() {
                *place = Position::new(place.column, place.row);
            }
            let level = kit.problem.check(&case).and_then(|()| kit.problem.level(&case));
            level.as_ref().unwrap_or(&solved.level).to_builder()
        });
    }
    if kit.chooses_start() {
        let words =
            message!("mistake-start-top-left", "a runner who always starts at the top left");
        flaws.add("each-side", words).unaimed().rewrites(|_, Solved { level, .. }| {
            let start = level.tile(level.start());
            let mut builder = level.to_builder();
            builder.set(level.start(), bare(start)).set(Position::new(0, 0), start.clone());
            builder
        });
    }
    let returns =
        kit.has(&Feature::Lever) || kit.locks.len() > 1 || kit.slides() && !kit.turns_matter();
    if returns && problem.start == Place::Marked {
        let words =
            message!("mistake-start-blocks", "a start cell that acts as a wall once it is left");
        // The search begins from the true level's start, so any other cell may stand in for it here.
        flaws.add("way-back", words).searches(Search::default()).rewrites(
            |_, Solved { level, .. }| {
                let mut builder = level.to_builder();
                let is_plain = |&cell: &Position| {
                    level.tile(cell).is_ground() && level.tile(cell).feature().is_none()
                };
                if let Some(cell) = level.positions().find(is_plain) {
                    builder
                        .set(level.start(), Tile::WALL)
                        .set(cell, level.tile(cell).clone().with(Feature::Start));
                }
                builder
            },
        );
    }
    let most_exits: usize = kit
        .symbols()
        .filter(|&it| kit.feature(it) == Some(&Feature::Exit))
        .map(|it| kit.count(it).1.min(2))
        .sum();
    if kit.marks_exit() && problem.start != Place::FirstExit && most_exits > 1 {
        let words = message!("mistake-last-exit", "a runner who knows only the last exit");
        flaws.add("several-exits", words).rewrites(rewrite::only_one(Feature::Exit, false, bare));
        let words = message!("mistake-first-exit", "a runner who knows only the first exit");
        flaws.add("several-exits", words).rewrites(rewrite::only_one(Feature::Exit, true, bare));
    }
}

/// The mistakes of a runner who leaves by the map's edge or border.
fn ways_out(kit: &Kit, flaws: &mut Flaws) {
    const ON_BORDER: &str = "start-on-the-border";
    let misses_start = || {
        message!(
            "mistake-border-start",
            "a search that misses an escape from a start on the border"
        )
    };
    for side in SIDES {
        let words = message!(
            "mistake-side-missed",
            "a runner who cannot escape by the {line}",
            line = line(side)
        );
        let flaw = flaws.add("each-side", words);
        match kit.rules().edge {
            Edge::Exit => {
                flaw.searches(Search::refusing(move |it| it.is_win && it.action == side.into()))
            }
            _ => flaw.rewrites(move |_, Solved { level, .. }| {
                let counts = |way| way != side;
                let is_out = level.edge() == Edge::Border && lies_on(level, level.start(), counts);
                if is_out { level.to_builder() } else { exits_on(level, counts) }
            }),
        };
    }
    if kit.rules().edge == Edge::Exit {
        flaws
            .add(ON_BORDER, misses_start())
            .searches(Search::refusing(|it| it.is_win && it.clock == 0));
    } else if kit.rules().edge == Edge::Border {
        flaws
            .add(ON_BORDER, misses_start())
            .rewrites(|_, solved| exits_on(&solved.level, |_| true));
    } else if kit.measures(Measure::Time) {
        let words = message!(
            "mistake-entrance-exit",
            "a runner who is out at once if the start is on the border"
        );
        flaws.add(ON_BORDER, words).amends(|_, Solved { level, .. }, answer| {
            if is_border(level, level.start()) { Answer::Time(Some(0)) } else { answer }
        });
        let words = message!(
            "mistake-entrance-again",
            "a runner who may step off a start on the border, and escape by it"
        );
        flaws.add(ON_BORDER, words).amends(|_, solved, answer| {
            let level = &solved.level;
            let may_step =
                Direction::ALL.iter().any(|&way| Game::new(level).play(way) == Outcome::Unfinished);
            let is_shorter = is_border(level, level.start())
                && may_step
                && solved.time().is_none_or(|time| time > 2);
            if is_shorter { Answer::Time(Some(2)) } else { answer }
        });
    }
}

pub fn is_border(level: &Level, cell: Position) -> bool {
    lies_on(level, cell, |_| true)
}

/// Whether `cell` is on one of the sides that count.
fn lies_on(level: &Level, cell: Position, counts: impl Fn(Direction) -> bool) -> bool {
    Direction::ALL.into_iter().any(|side| counts(side) && level.neighbor(cell, side).is_none())
}

/// A level whose border is the way out, with exits on the sides that count and no others.
fn exits_on(level: &Level, counts: impl Fn(Direction) -> bool) -> LevelBuilder {
    let mut builder = repaint(level, |cell, tile| {
        let is_open = tile.is_ground() && tile.feature().is_none_or(|it| *it == Feature::Exit);
        let is_exit = lies_on(level, cell, &counts);
        is_open.then(|| if is_exit { bare(tile).with(Feature::Exit) } else { bare(tile) })
    });
    builder.edge(Edge::Wall);
    builder
}

/// `level` with what lies beyond its edge in the cells that are `outside`.
fn crop(level: &Level, outside: impl Fn(Position) -> bool) -> LevelBuilder {
    let beyond = match level.edge() {
        Edge::Exit => Tile::FLOOR.with(Feature::Exit).fireproof(true),
        Edge::Void => Tile::HOLE,
        _ => Tile::WALL,
    };
    repaint(level, |cell, tile| {
        (outside(cell) && !carries(tile, &Feature::Start)).then(|| beyond.clone())
    })
}

/// `level` with one more line of floor below it or to its right.
fn extend(level: &Level, side: Direction) -> LevelBuilder {
    let width = level.width() + usize::from(side == Right);
    let height = level.height() + usize::from(side == Down);
    let mut builder = LevelBuilder::new(width, height, Tile::FLOOR);
    builder.rules(level.rules().clone());
    for cell in level.positions() {
        builder.set(cell, level.tile(cell).clone());
    }
    builder
}

/// A rewrite that adds steps by these offsets, which are given the height and the width.
fn steps<const N: usize>(
    offsets: impl Fn(i32, i32) -> [(i32, i32); N],
) -> impl Fn(&Kit, &Solved) -> LevelBuilder {
    rewrite::rules(move |rules, level| {
        for (down, right) in offsets(level.height() as i32, level.width() as i32) {
            let to = Offset::new(down, right);
            let is_new = (down, right) != (0, 0) && rules.jump(to).is_none();
            let jump = rules.walk.filter(|_| is_new).map(|cost| Jump::new(to, cost, 0));
            rules.jumps.extend(jump);
        }
    })
}

pub fn way(direction: Direction) -> Message {
    match direction {
        Up => message!("mistake-way-up", "up"),
        Down => message!("mistake-way-down", "down"),
        Left => message!("mistake-way-left", "left"),
        Right => message!("mistake-way-right", "right"),
    }
}

fn line(side: Direction) -> Message {
    match side {
        Up => message!("mistake-top-row", "top row"),
        Down => message!("mistake-bottom-row", "bottom row"),
        Left => message!("mistake-left-column", "leftmost column"),
        Right => message!("mistake-right-column", "rightmost column"),
    }
}
