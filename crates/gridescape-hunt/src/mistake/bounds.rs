//! Mistakes about the map's bounds, the table of moves, and where the start and the goal are.

use gridescape::Direction::{self, Down, Left, Right, Up};
use gridescape::{
    Edge, Feature, Game, Jump, Level, LevelBuilder, Message, Move, Offset, Outcome, Position,
    Terrain, Tile, message,
};
use gridescape_design::cases::Spec;
use gridescape_problems::{Case, Measure, Place, Promise};

use super::bug::Bugs;
use super::strategy::{Strategy, Stride};
use crate::levels::{bare, carries, extended, is_border, repaint, with_rules};
use crate::size_class::SizeClass::{Least, Small, Tall, Wide};
use crate::solved::{Measured, Solved};

/// Of a longer table of jumps, only the first are each given a map.
const MOST_JUMPS: usize = 32;
const SIDES: [Direction; 4] = [Down, Right, Up, Left];

pub fn list(spec: &Spec, bugs: &mut Bugs) {
    places(spec, bugs);
    if spec.ends_at_edge() {
        ways_out(spec, bugs);
    }
    moves(spec, bugs);
    if !spec.limits.is_square {
        bugs.add("wide", wrong_bound(Right)).aimed(&[Wide]).rewrites(|_, it| crop(it, Right));
        bugs.add("tall", wrong_bound(Down)).aimed(&[Tall]).rewrites(|_, it| crop(it, Down));
    }
    if spec.ends_at_edge() || spec.keeps(Promise::WalledBorder) {
        return;
    }
    for side in SIDES {
        let is_aimed = spec.goal != Place::Fixed || matches!(side, Up | Left);
        bugs.add("each-side", unused_line(side)).aimed_if(is_aimed).cells(move |level, cell| {
            (level.neighbor(cell, side).is_none() && cell != level.start()).then_some(Tile::WALL)
        });
    }
    // Among walls, most maps show this. On an open board, only a few places near a corner do.
    if !spec.limits.has_rows && spec.measures(Measure::Time) {
        for (side, columns, rows) in [(Down, 0, 1), (Right, 1, 0)] {
            let words = message!(
                "mistake-line-added",
                "bounds that allow one line past the {line}",
                line = line(side)
            );
            let bug = bugs.add("each-side", words).aimed(&[Least, Small]);
            bug.rewrites(move |_, it| extended(it.level(), columns, rows, Tile::FLOOR));
        }
    }
    if spec.walks() && !spec.slides() && spec.edge == Edge::Wall {
        let words = message!("mistake-wraps", "a runner who wraps around the map at index -1");
        bugs.add("each-side", words).rewrites(steps(|down, right, _| [(down, 0), (0, right)]));
        let words = message!(
            "mistake-rows-run-on",
            "a runner who steps from the end of one row to the start of the next"
        );
        bugs.add("each-side", words).rewrites(steps(|_, right, _| [(1, -right), (-1, right)]));
    }
}

fn moves(spec: &Spec, bugs: &mut Bugs) {
    let rules = spec.rules();
    if spec.walks() {
        for direction in [Up, Left, Down, Right] {
            let way = way(direction);
            let words = message!("mistake-never-moves", "a runner who never moves {way}", way);
            let leads_away = spec.goal == Place::Fixed && matches!(direction, Up | Left);
            let family = if leads_away { "leads-away" } else { "each-direction" };
            bugs.add(family, words).refuses(move |it| it.action == direction.into());
        }
        let words =
            message!("mistake-down-and-right", "a runner who moves only down and to the right");
        bugs.add("leads-away", words).aimed(&[]).refuses(|it| {
            let (from, to) = (it.from.position(), it.to.position());
            to.row < from.row || to.column < from.column
        });
    }
    for &Jump { to, cost, .. } in rules.jumps.iter().take(MOST_JUMPS) {
        let is_step = to.down.abs() + to.right.abs() == 1;
        if !(is_step && rules.walk.is_some_and(|walk| walk <= cost) && !spec.slides()) {
            let words = message!(
                "mistake-never-jumps",
                "a table of moves that lacks {jump}, as (down,right)",
                jump = to.to_string()
            );
            bugs.add("each-jump", words).refuses(move |it| it.action == Move::Jump(to)).lost_jump =
                Some(to);
        }
    }
    if spec.largest().floors > 1 {
        let stairs = |is_back: bool| {
            let rules = rules.clone();
            let is_stair = move |to| rules.jump(to).is_none() && (to.down < 0) == is_back;
            move |it: &Stride| matches!(it.action, Move::Jump(to) if is_stair(to))
        };
        let words = message!("mistake-floor-before", "a runner who never goes to the floor before");
        bugs.add("floors", words).refuses(stairs(true));
        let words = message!("mistake-floor-after", "a runner who never goes to the floor after");
        bugs.add("floors", words).refuses(stairs(false));
        let words = message!(
            "mistake-floor-wraps",
            "a runner who goes from the first floor to the last at index -1"
        );
        bugs.add("floors", words).rewrites(steps(|down, _, height| [(down + 1 - height, 0)]));
    }
    if spec.walks() && !spec.slides() && rules.jumps.is_empty() {
        let words = message!("mistake-diagonal", "a runner who may also move diagonally");
        let diagonals = steps(|_, _, _| Offset::DIAGONAL.map(|to| (to.down, to.right)));
        bugs.add("each-direction", words).rewrites(diagonals);
    }
}

fn places(spec: &Spec, bugs: &mut Bugs) {
    let is_unpromised = |place, promise| {
        matches!(place, Place::Fixed | Place::Given)
            && !spec.keeps(promise)
            && !spec.keeps(Promise::FreePlaces)
    };
    let has_walls = !spec.keeps(Promise::Solvable) && spec.has_terrain(Terrain::Wall);
    let opened = |place: usize| {
        misread(move |spec, case| {
            let is_wall = |it| !spec.tile(it).is_ground() || spec.carries(it, &Feature::Barrier);
            let wall = spec.ends(case)[place].filter(|&cell| is_wall(case.board[cell]));
            wall.into_iter().for_each(|cell| case.board[cell] = spec.cheapest_ground());
            true
        })
    };
    if has_walls && is_unpromised(spec.start, Promise::OpenStart) {
        let words = message!(
            "mistake-blocked-start",
            "a search that does not test whether the start is blocked"
        );
        bugs.add("blocked-corner", words).aimed(&[Small, Least]).rewrites(opened(0));
    }
    if has_walls && is_unpromised(spec.goal, Promise::OpenGoal) {
        let words = message!(
            "mistake-blocked-goal",
            "a search that does not test whether the goal is blocked"
        );
        bugs.add("blocked-corner", words).rewrites(opened(1));
    }
    let breaks = spec.has(&Feature::Barrier) && spec.rules().charges > 0;
    if breaks && is_unpromised(spec.goal, Promise::OpenGoal) {
        let words =
            message!("mistake-goal-unbroken", "a runner who cannot break into a goal in a wall");
        bugs.add("blocked-corner", words).amends(|spec, Solved { case, .. }, answer| {
            let under = spec.goal(case).and_then(|cell| spec.feature(case.board[cell]));
            if under == Some(&Feature::Barrier) { Measured::NONE } else { answer }
        });
        let words = message!(
            "mistake-goal-free",
            "a runner who enters a goal in a wall without breaking it"
        );
        bugs.add("blocked-corner", words).rewrites(opened(1));
    }
    if spec.start == Place::Given {
        let words =
            message!("mistake-places-swapped", "a program that takes a place's row for its column");
        bugs.add("wide", words).aimed(&[]).rewrites(misread(|spec, case| {
            for place in [&mut case.start, &mut case.goal].into_iter().flatten() {
                *place = Position::new(place.column, place.row);
            }
            spec.check(case).is_ok()
        }));
    }
    if spec.chooses_start() {
        let mut starts_at = |words, place: fn(Position) -> Position| {
            bugs.add("each-side", words).aimed(&[]).rewrites(move |_, solved| {
                let level = solved.level();
                let (start, to) = (level.tile(level.start()), place(level.start()));
                let mut builder = level.to_builder();
                if to.row < level.height() && to.column < level.width() {
                    builder.set(level.start(), bare(start)).set(to, start.clone());
                }
                builder
            });
        };
        let words =
            message!("mistake-start-top-left", "a runner who always starts at the top left");
        starts_at(words, |_| Position::new(0, 0));
        let words = message!(
            "mistake-start-swapped",
            "a search that takes the start's row for its column, and its column for its row"
        );
        starts_at(words, |start| Position::new(start.column, start.row));
    }
    let returns =
        spec.has(&Feature::Lever) || spec.locks.len() > 1 || spec.slides() && !spec.turns_matter();
    if returns && spec.start == Place::Marked {
        let words =
            message!("mistake-start-blocks", "a start cell that acts as a wall once it is left");
        // The search begins from the true level's start, so any other cell may stand in for it here.
        let bug = bugs.add("way-back", words).searches(Strategy::default());
        bug.rewrites(|_, solved| {
            let level = solved.level();
            let is_plain = |tile: &Tile| tile.is_ground() && tile.feature().is_none();
            let other = level.positions().find(|&cell| is_plain(level.tile(cell)));
            repaint(level, |cell, tile| match cell == other? {
                true => Some(tile.clone().with(Feature::Start)),
                false => (cell == level.start()).then_some(Tile::WALL),
            })
        });
    }
    let most_exits: usize =
        spec.symbols_with(&Feature::Exit).map(|it| spec.count(it).1.min(2)).sum();
    if spec.marks_exit() && spec.start != Place::FirstExit && most_exits > 1 {
        let words = message!("mistake-last-exit", "a runner who knows only the last exit");
        bugs.add("several-exits", words).knows_one(Feature::Exit, false, bare);
        let words = message!("mistake-first-exit", "a runner who knows only the first exit");
        bugs.add("several-exits", words).knows_one(Feature::Exit, true, bare);
    }
}

/// A rewrite of the case, where `change` says yes and it still has a level.
fn misread(change: impl Fn(&Spec, &mut Case) -> bool) -> impl Fn(&Spec, &Solved) -> LevelBuilder {
    move |spec, solved| {
        let mut case = solved.case.clone();
        let level = change(spec, &mut case).then(|| spec.level(&case).ok()).flatten();
        level.as_ref().unwrap_or(solved.level()).to_builder()
    }
}

/// The mistakes of a runner who leaves by the map's edge or border.
fn ways_out(spec: &Spec, bugs: &mut Bugs) {
    const ON_BORDER: &str = "start-on-the-border";
    let misses_start = message!(
        "mistake-border-start",
        "a search that misses an escape from a start on the border"
    );
    for side in SIDES {
        let line = line(side);
        let words =
            message!("mistake-side-missed", "a runner who cannot escape by the {line}", line);
        let bug = bugs.add("each-side", words);
        match spec.edge {
            Edge::Exit => bug.refuses(move |it| it.is_win && it.action == side.into()),
            _ => bug.rewrites(move |_, solved| {
                let level = solved.level();
                let counts = |way| way != side;
                let is_out = level.edge() == Edge::Border && lies_on(level, level.start(), counts);
                if is_out { level.to_builder() } else { exits_on(level, counts) }
            }),
        };
    }
    if spec.edge == Edge::Exit {
        bugs.add(ON_BORDER, misses_start).refuses(|it| it.is_win && it.clock == 0);
    } else if spec.edge == Edge::Border {
        bugs.add(ON_BORDER, misses_start).rewrites(|_, solved| exits_on(solved.level(), |_| true));
    } else if spec.measures(Measure::Time) {
        let words = message!(
            "mistake-entrance-exit",
            "a runner who is out at once if the start is on the border"
        );
        bugs.add(ON_BORDER, words).amends(|_, solved, answer| {
            let level = solved.level();
            if is_border(level, level.start()) { Measured::Time(Some(0)) } else { answer }
        });
        let words = message!(
            "mistake-entrance-again",
            "a runner who may step off a start on the border, and escape by it"
        );
        bugs.add(ON_BORDER, words).amends(|_, solved, answer| {
            let steps = |way| Game::new(solved.level()).play(way) == Outcome::Unfinished;
            let is_shorter = is_border(solved.level(), solved.level().start())
                && Direction::ALL.into_iter().any(steps)
                && solved.time().is_none_or(|time| time > 2);
            if is_shorter { Measured::Time(Some(2)) } else { answer }
        });
    }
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

/// The map with what lies beyond its edge where that side is compared with the other's length.
fn crop(solved: &Solved, side: Direction) -> LevelBuilder {
    let (level, case) = (solved.level(), &solved.case);
    let (rows, columns) = (case.board.height, case.board.width);
    let outside = |at: Position| if side == Down { at.row >= columns } else { at.column >= rows };
    let beyond = match level.edge() {
        Edge::Exit => Tile::FLOOR.with(Feature::Exit).fireproof(true),
        Edge::Void => Tile::HOLE,
        _ => Tile::WALL,
    };
    repaint(level, |cell, tile| {
        (outside(cell) && !carries(tile, &Feature::Start)).then(|| beyond.clone())
    })
}

/// A rewrite that adds steps by these offsets, which are given the last row, the last column and
/// the height of a floor.
fn steps<const N: usize>(
    offsets: fn(i32, i32, i32) -> [(i32, i32); N],
) -> impl Fn(&Spec, &Solved) -> LevelBuilder {
    move |_, solved| {
        let (level, case) = (solved.level(), &solved.case);
        let last = [level.height(), level.width()].map(|side| side as i32 - 1);
        with_rules(level, |rules| {
            for (down, right) in offsets(last[0], last[1], case.board.height as i32) {
                let to = Offset::new(down, right);
                let is_new = (down, right) != (0, 0) && rules.jump(to).is_none();
                rules.jumps.extend(rules.walk.filter(|_| is_new).map(|it| Jump::new(to, it, 0)));
            }
        })
    }
}

pub fn way(direction: Direction) -> Message {
    match direction {
        Up => message!("mistake-way-up", "up"),
        Down => message!("mistake-way-down", "down"),
        Left => message!("mistake-way-left", "left"),
        Right => message!("mistake-way-right", "right"),
    }
}

/// For bounds that compare the way to `side`, right or down, with the other length.
pub fn wrong_bound(side: Direction) -> Message {
    match side {
        Down => message!("mistake-row-bound", "bounds that compare the row with the width"),
        _ => message!("mistake-column-bound", "bounds that compare the column with the height"),
    }
}

pub fn unused_line(side: Direction) -> Message {
    message!("mistake-line-unused", "bounds that leave out the {line}", line = line(side))
}

fn line(side: Direction) -> Message {
    match side {
        Up => message!("mistake-top-row", "top row"),
        Down => message!("mistake-bottom-row", "bottom row"),
        Left => message!("mistake-left-column", "leftmost column"),
        Right => message!("mistake-right-column", "rightmost column"),
    }
}
