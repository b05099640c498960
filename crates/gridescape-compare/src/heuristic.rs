//! The time that the rest of a game would take with no walls, no fire and only the cheapest cells.

use gridescape::{Clock, Edge, Feature, Item, Level, Outcome, Position, State, Terrain, Win};

/// Leaving levers out only lowers the estimate, and keeps it cheap.
const MOST_LEVERS: usize = 8;

pub struct Heuristic<'a> {
    level: &'a Level,
    levers: Vec<Position>,
    /// The corners of the smallest box around the exits.
    exits: Option<(Position, Position)>,
    pace: Pace,
}

/// No move covers ground faster than this.
#[derive(Clone, Copy)]
struct Pace {
    seconds: u64,
    cells: u64,
}

impl<'a> Heuristic<'a> {
    /// `None` for a level with a rule that could beat it.
    pub fn new(level: &'a Level) -> Option<Self> {
        let cells_of = |kind| level.features().filter(move |it| *it.1 == kind).map(|it| it.0);
        let exits =
            cells_of(Feature::Exit).map(|exit| (exit, exit)).reduce(|(low, high), (it, _)| {
                let low = Position::new(low.row.min(it.row), low.column.min(it.column));
                (low, Position::new(high.row.max(it.row), high.column.max(it.column)))
            });
        let levers = cells_of(Feature::Lever).take(MOST_LEVERS).collect();
        let pace = is_handled(level).then(|| fastest_pace(level))??;
        Some(Self { level, levers, exits, pace })
    }

    pub fn seconds(&self, state: &State) -> u64 {
        if state.outcome() == Outcome::Escaped {
            return 0;
        }
        let here = state.position();
        let unpulled = self.levers.iter().filter(|&&it| !state.items().contains(&Item::Lever(it)));
        let detours = unpulled.map(|&lever| here.distance(lever) + self.steps_out(lever));
        let steps = detours.fold(self.steps_out(here), usize::max) as u64;
        (steps * self.pace.seconds).div_ceil(self.pace.cells)
    }

    /// The fewest steps from `cell` to an exit of any kind.
    fn steps_out(&self, cell: Position) -> usize {
        let Position { row, column } = cell;
        let to_exit = self.exits.map(|(low, high)| {
            let (row, column) =
                (row.clamp(low.row, high.row), column.clamp(low.column, high.column));
            cell.distance(Position::new(row, column))
        });
        let to_border = self.level.steps_to_border(cell);
        let to_edge = match self.level.edge() {
            Edge::Exit => Some(to_border + 1),
            Edge::Border => Some(to_border),
            _ => None,
        };
        to_exit.into_iter().chain(to_edge).min().unwrap_or(0)
    }
}

/// The rules under which a walk goes straight, cell by cell, and a win lies where it looks.
fn is_handled(level: &Level) -> bool {
    use Feature::{Barrier, Block, Door, Exit, Fire, Key, Lever, OneWay, Start};
    let is_plain = |(_, feature): (Position, &Feature)| {
        matches!(
            feature,
            Start | Exit | Lever | Key(_) | Door(_) | Fire | Barrier | OneWay(_) | Block
        )
    };
    matches!(level.edge(), Edge::Wall | Edge::Void | Edge::Exit | Edge::Border)
        && matches!(level.clock(), Clock::Cells | Clock::Moves)
        && matches!(level.rules().win, Win::Exit | Win::Items)
        && level.features().all(is_plain)
}

fn fastest_pace(level: &Level) -> Option<Pace> {
    let ground = || level.positions().map(|cell| level.tile(cell)).filter(|it| it.is_ground());
    // A step over the edge costs 1, and so does a hole that a block has filled.
    let unlisted = (level.edge() == Edge::Exit || level.has_moving_parts()).then_some(1);
    let cheapest = u64::from(ground().map(|tile| tile.cost()).chain(unlisted).min()?);
    let entering = |cells| if level.clock() == Clock::Moves { 1 } else { cells * cheapest };
    let ice = ground().filter(|tile| tile.terrain() == Terrain::Ice).count();
    let cells = 1 + ice.min(level.width().max(level.height())) as u64;
    let rules = level.rules();
    let walk = rules.walk.map(|fee| Pace { seconds: u64::from(fee) + entering(cells), cells });
    let jumps = rules.jumps.iter().map(|jump| Pace {
        seconds: u64::from(jump.cost) + entering(1),
        cells: u64::from(jump.to.down.unsigned_abs() + jump.to.right.unsigned_abs()),
    });
    jumps.chain(walk).min_by(|a, b| (a.seconds * b.cells).cmp(&(b.seconds * a.cells)))
}
