//! What each cell of a board shows, at any moment.

use std::cell::OnceCell;
use std::ops::Range;

use gridescape::{Feature, Terrain};
use gridescape_problems::{Case, Each, Finding, Grouping, Measure, Problem, Reply};

use super::coloring;
use crate::story::evenly;

/// One case of a problem that has no levels, and what its question finds.
pub struct Chart<'a> {
    pub problem: &'a Problem,
    pub case: &'a Case,
    /// What is shown. The bare board has [`Measure::Reference`].
    pub measure: Measure,
    /// What the judge expects, if that is known.
    pub answer: Option<String>,
    /// For each grouping, or the one set that a bridge joins.
    pub regions: Vec<Regions>,
    /// The second at which a spread reaches each cell, or [`Finding::NONE`].
    pub times: Vec<u32>,
    /// As [`Finding::path`].
    pub path: Vec<usize>,
    /// The first worst cell of a bottleneck's way, or the two of its first worst step.
    pub worst: Vec<usize>,
    /// The last second of a spread or step of a path. Any other chart has no moments.
    pub last: Option<u64>,
    /// Each cell's index in the path, or [`Finding::NONE`].
    steps: Vec<u32>,
}

/// The regions of one grouping.
pub struct Regions {
    /// Each cell's region, or [`Finding::NONE`].
    pub cells: Vec<u32>,
    /// Each region's measure. Those of a bridge have none.
    pub measures: Vec<i128>,
    pub water: Option<i64>,
    /// Each region's colour, which no region that touches it has.
    colors: OnceCell<Vec<u8>>,
}

/// One of the maps that a chart is shown as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Panel {
    /// An index into [`Chart::regions`].
    pub grouping: usize,
    pub floor: usize,
    /// `None` shows the whole spread or path.
    pub moment: Option<u64>,
}

/// What a cell shows, in the order of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    Region(u32),
    Source,
    /// At this second.
    Reached(u32),
    Unreached,
    /// An end of the farthest pair.
    End,
    /// At this index of the path.
    Way(u32),
    Worst,
    Water,
    /// Ground of which there is nothing to say.
    Open,
    Wall,
    Hole,
}

impl<'a> Chart<'a> {
    /// The board alone, with no answer in it.
    pub fn bare(problem: &'a Problem, case: &'a Case) -> Self {
        Self {
            problem,
            case,
            measure: Measure::Reference,
            answer: None,
            regions: Vec::new(),
            times: Vec::new(),
            path: Vec::new(),
            worst: Vec::new(),
            last: None,
            steps: Vec::new(),
        }
    }

    /// `case` has this `number` in its input, from 1. It is bare where only a right program knows the
    /// answer.
    pub fn new(problem: &'a Problem, case: &'a Case, number: usize) -> Self {
        let (mut chart, output) = (Self::bare(problem, case), &problem.output);
        let Some(Finding { reply, marks, path, .. }) = output.ask(problem, case) else {
            return chart;
        };
        chart.answer = Some(output.print(problem, case, number, &reply));
        (chart.measure, chart.last) = (output.measure, path.len().checked_sub(1).map(|it| it as _));
        match (output.measure, reply) {
            (Measure::Regions, _) => {
                let regions = output.groupings.iter().map(|it| Regions::find(problem, case, it));
                chart.regions = regions.flatten().collect();
            }
            (Measure::Bridge, _) => chart.regions.push(Regions::new(marks, Vec::new(), None)),
            (Measure::Spread, _) => {
                let reached = marks.iter().filter(|&&time| time != Finding::NONE);
                (chart.last, chart.times) = (Some(reached.max().map_or(0, |&it| it.into())), marks);
            }
            (Measure::Bottleneck, Reply::Number(worst)) => {
                let mut parts = path.windows(if output.each == Each::Step { 2 } else { 1 });
                let found = parts.find(|cells| chart.badness(cells) == worst);
                chart.worst = found.unwrap_or_default().into();
            }
            _ => {}
        }
        if !path.is_empty() {
            chart.steps = vec![Finding::NONE; case.board.area()];
            path.iter().zip(0..).for_each(|(&cell, step)| chart.steps[cell] = step);
        }
        Self { path, ..chart }
    }

    /// The height of one cell, or the difference between two.
    pub fn badness(&self, cells: &[usize]) -> i64 {
        let heights = cells.iter().flat_map(|&cell| self.problem.number_at(self.case, cell));
        heights.reduce(|one, other| (one - other).abs()).unwrap_or(0)
    }

    /// Up to `most` moments, evenly from the first to the last.
    pub fn moments(&self, most: usize) -> Vec<Option<u64>> {
        self.last.map_or(vec![None], |last| evenly(last, most).map(Some).collect())
    }

    /// For each of `moments`, each floor of each grouping.
    pub fn panels(&self, moments: &[Option<u64>]) -> impl Iterator<Item = Panel> {
        let (groupings, floors) = (self.regions.len().max(1), self.case.board.floors);
        moments.iter().flat_map(move |&moment| {
            let panel = move |at| Panel { grouping: at / floors, floor: at % floors, moment };
            (0..groupings * floors).map(panel)
        })
    }

    /// The indices of the cells on the floor of `panel`.
    pub fn cells(&self, panel: Panel) -> Range<usize> {
        let area = self.case.board.width * self.case.board.height;
        panel.floor * area..(panel.floor + 1) * area
    }

    /// The index of `cell` in the path, if the path has got there by the moment of `panel`.
    pub fn step(&self, panel: Panel, cell: usize) -> Option<u32> {
        self.steps.get(cell).copied().filter(|&step| panel.has_seen(step))
    }

    pub fn shown(&self, panel: Panel, cell: usize) -> Shown {
        let symbol = &self.problem.legend[usize::from(self.case.board[cell])];
        let (regions, time) = (self.regions.get(panel.grouping), self.times.get(cell).copied());
        let region = regions.map(|it| it.cells[cell]).filter(|&it| it != Finding::NONE);
        let is_end = [self.path.first(), self.path.last()].contains(&Some(&cell));
        let is_over = panel.moment.is_none() || panel.moment >= self.last;
        let covers = |water| self.problem.number_at(self.case, cell) <= Some(water);
        match (region, self.step(panel, cell), time) {
            (Some(region), ..) => Shown::Region(region),
            _ if is_end && self.measure == Measure::Farthest => Shown::End,
            (_, Some(_), _) if self.worst.contains(&cell) => Shown::Worst,
            (_, Some(step), _) => Shown::Way(step),
            _ if symbol.tile.terrain() == Terrain::Hole => Shown::Hole,
            _ if !symbol.tile.is_ground() => Shown::Wall,
            _ if symbol.has(&Feature::Fire) => Shown::Source,
            (.., Some(time)) if panel.has_seen(time) => Shown::Reached(time),
            (.., Some(Finding::NONE)) if is_over => Shown::Unreached,
            _ if regions.and_then(|it| it.water).is_some_and(covers) => Shown::Water,
            _ => Shown::Open,
        }
    }

    /// Whether the cells' own spelling tells more than that they are open.
    pub fn has_values(&self) -> bool {
        let open = self.problem.legend.iter().filter(|symbol| symbol.tile.is_ground());
        match self.measure {
            Measure::Regions => self.problem.has_ranges() || open.count() > 1,
            measure => matches!(measure, Measure::Bottleneck | Measure::Reference),
        }
    }

    /// The colour of a region of `panel`, as an index into [`REGIONS`](crate::look::REGIONS).
    pub fn color(&self, panel: Panel, region: u32) -> usize {
        let Regions { cells, colors, .. } = &self.regions[panel.grouping];
        colors.get_or_init(|| coloring::color(&self.case.board, cells))[region as usize].into()
    }
}

impl Regions {
    fn new(cells: Vec<u32>, measures: Vec<i128>, water: Option<i64>) -> Self {
        Self { cells, measures, water, colors: OnceCell::new() }
    }

    /// A finding has the cells of only its first grouping, and no measures where there is a word for
    /// nothing.
    fn find(problem: &Problem, case: &Case, grouping: &Grouping) -> Option<Self> {
        let mut output = problem.output.clone();
        (output.groupings, output.empty) = (vec![grouping.clone()], None);
        let Finding { reply, marks, water, .. } = output.ask(problem, case)?;
        let Reply::Totals(mut totals) = reply else { return None };
        Some(Self::new(marks, totals.pop()?, water))
    }
}

impl Panel {
    fn has_seen(self, time: u32) -> bool {
        time != Finding::NONE && self.moment.is_none_or(|moment| u64::from(time) <= moment)
    }
}
