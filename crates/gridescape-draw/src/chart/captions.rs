//! A chart in words.

use std::mem::discriminant;

use gridescape::{Message, Terrain, message};
use gridescape_problems::{Each, Grouping, Keep, Measure};
use gridescape_words::{Floors, Language, Terms};

use super::model::{Chart, Panel, Shown};
use crate::captions::capitalized;

impl Chart<'_> {
    /// The width and the height, and the floors if there are several.
    pub fn size(&self) -> String {
        let [width, height, floors] = self.case.sides();
        format!("{width}×{height}{}", if floors > 1 { format!("×{floors}") } else { "".into() })
    }

    /// What was found, as a sentence without its full stop.
    pub fn headline(&self) -> Message {
        let ends = self.path.first().zip(self.path.last());
        let ends = ends.map(|(&first, &last)| (self.place(first), self.place(last)));
        let (steps, worst) = (self.path.len().saturating_sub(1), self.badness(&self.worst));
        match (self.measure, ends, &self.worst[..]) {
            (Measure::Regions, ..) => {
                Message::all_of((0..self.regions.len()).map(|grouping| self.count(grouping)))
            }
            (Measure::Spread, ..) => self.reach(),
            (Measure::Bridge, None, _) => {
                message!("chart-no-bridge", "No bridge joins two regions")
            }
            (Measure::Bridge, Some((from, to)), _) => message!(
                "chart-bridge",
                "A bridge of {cells} cell{s} joins {from} to {to}",
                cells = steps - 1,
                s = Message::plural(steps - 1),
                from,
                to
            ),
            (Measure::Farthest, Some((from, to)), _) if steps > 0 => message!(
                "chart-farthest",
                "The farthest pair is {steps} step{s} apart, from {from} to {to}",
                steps,
                s = Message::plural(steps),
                from,
                to
            ),
            (Measure::Farthest, ..) => message!("chart-no-pair", "No two open cells are connected"),
            (Measure::Bottleneck, None, _) => message!("chart-no-way", "No way leads to the goal"),
            (Measure::Bottleneck, _, &[from, to]) => message!(
                "chart-worst-step",
                "The best way's worst step is {worst}, from {from} to {to}",
                worst,
                from = self.place(from),
                to = self.place(to)
            ),
            (Measure::Bottleneck, _, &[cell]) => message!(
                "chart-worst-cell",
                "The best way's highest cell is {worst}, at {cell}",
                worst,
                cell = self.place(cell)
            ),
            (Measure::Bottleneck, ..) => message!("chart-no-step", "The start is the goal"),
            _ => message!("chart-reference", "Only a right program knows the answer"),
        }
    }

    /// What sets `panel` apart from the others, if anything does.
    pub fn caption(&self, panel: Panel, language: Language) -> Option<String> {
        let moment = panel.moment.map(|step| match self.measure {
            Measure::Spread => self.terms().instant(step),
            _ => message!("chart-step", "step {step}", step),
        });
        let grouping = (self.regions.len() > 1).then(|| self.count(panel.grouping));
        let floor = (self.case.board.floors > 1).then(|| Floors::name(panel.floor));
        let parts = Vec::from_iter([moment, grouping, floor].into_iter().flatten());
        (!parts.is_empty()).then(|| capitalized(language, &Message::series(parts)))
    }

    /// One of each kind of cell in `panels`, with what it means.
    pub fn legend(&self, panels: &[Panel]) -> Vec<(Shown, Message)> {
        let mut kinds = Vec::<Shown>::new();
        for &panel in panels {
            for shown in self.cells(panel).map(|cell| self.shown(panel, cell)) {
                if !kinds.iter().any(|kind| discriminant(kind) == discriminant(&shown)) {
                    kinds.push(shown);
                }
            }
        }
        kinds.sort();
        kinds.into_iter().map(|shown| (shown, self.meaning(shown))).collect()
    }

    /// What is measured of each region.
    pub fn measured(&self) -> Message {
        match self.problem.output.each {
            Each::Sum => message!("chart-sum", "sum"),
            Each::Perimeter => message!("chart-perimeter", "perimeter"),
            Each::Count(entry) => {
                let cell = &self.problem.legend[usize::from(entry)].text;
                message!("chart-count", "count of {cell}", cell)
            }
            _ => message!("chart-size", "size"),
        }
    }

    fn meaning(&self, shown: Shown) -> Message {
        match shown {
            Shown::Region(_) => message!("chart-region", "region"),
            Shown::Source => message!("chart-source", "source"),
            Shown::Reached(_) => message!("chart-reached", "when it is reached"),
            Shown::Unreached => message!("chart-unreached", "never reached"),
            Shown::End => message!("chart-end", "the farthest pair"),
            Shown::Way(_) if self.measure == Measure::Bridge => message!("chart-span", "bridge"),
            Shown::Way(_) => message!("chart-way", "way"),
            Shown::Worst if self.worst.len() == 2 => message!("chart-steepest", "worst step"),
            Shown::Worst => message!("chart-highest", "highest cell"),
            Shown::Water => message!("chart-water", "under water"),
            Shown::Open if self.measure == Measure::Regions => {
                message!("chart-uncounted", "not counted")
            }
            Shown::Open => message!("chart-open", "open cell"),
            Shown::Wall if !self.regions.is_empty() => message!("chart-outside", "in no region"),
            Shown::Wall => Terrain::Wall.noun(),
            Shown::Hole => Terrain::Hole.noun(),
        }
    }

    /// The regions of one grouping, as a noun.
    pub fn count(&self, grouping: usize) -> Message {
        let (regions, output) = (&self.regions[grouping], &self.problem.output);
        let (count, s) = (regions.measures.len(), Message::plural(regions.measures.len()));
        let count = match output.keep {
            Keep::Start => message!("chart-own", "{count} region{s} with the start", count, s),
            Keep::Inner => message!("chart-inner", "{count} inner region{s}", count, s),
            _ => message!("chart-regions", "{count} region{s}", count, s),
        };
        match (regions.water, &output.groupings[grouping]) {
            (Some(water), _) => {
                message!("chart-above", "{count} above a water level of {water}", count, water)
            }
            (_, Grouping::Kinds(kinds)) => {
                message!("chart-kinds", "{count} of {kinds}", count, kinds = self.kinds(kinds))
            }
            _ => count,
        }
    }

    /// As `R+G/B`, where R and G are of one kind.
    fn kinds(&self, kinds: &[Option<u8>]) -> String {
        let entries = kinds.iter().zip(&self.problem.legend);
        let mut entries =
            Vec::from_iter(entries.filter_map(|(kind, it)| Some(((*kind)?, &*it.text))));
        entries.sort_by_key(|&(kind, _)| kind);
        let joined = |alike: &[(u8, &str)]| Vec::from_iter(alike.iter().map(|it| it.1)).join("+");
        Vec::from_iter(entries.chunk_by(|one, other| one.0 == other.0).map(joined)).join("/")
    }

    fn reach(&self) -> Message {
        let cells = self.case.board.indices().map(|cell| self.shown(Panel::default(), cell));
        let unreached = cells.filter(|&shown| shown == Shown::Unreached).count();
        let reach = match self.last.filter(|&last| last > 0).map(|it| self.terms().instant(it)) {
            Some(instant) => message!("chart-spread", "The spread ends at {instant}", instant),
            None if self.times.contains(&0) => message!("chart-still", "Nothing spreads"),
            None => message!("chart-no-source", "There is no source"),
        };
        match unreached {
            0 => reach,
            cells => message!(
                "chart-left",
                "{reach}, which leaves {cells} cell{s} unreached",
                reach,
                cells,
                s = Message::plural(cells)
            ),
        }
    }

    fn place(&self, cell: usize) -> Message {
        let board = &self.case.board;
        let area = board.width * board.height;
        let level = (board.floors > 1).then(|| Floors::name(cell / area));
        Message::series(level.into_iter().chain([board.position(cell % area).message()]))
    }

    fn terms(&self) -> Terms {
        Terms { unit: self.problem.words.unit, hazard: self.problem.words.hazard }
    }
}
