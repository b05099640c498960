//! The ways to make a map, which the families of escapes and of boards both choose from.

use gridescape::Solver;
use gridescape_design::cases::{Random, Size, Spec, mix};
use gridescape_problems::{Case, Measure, Purpose};

use super::guess::{self, Guess};
use super::range::{self, Extreme};
use super::sketch::shape::Shape;
use super::sketch::{self, Sources};
use super::{build, climb};
use crate::mistake::Mistake;
use crate::size_class::SizeClass;
use crate::solved::{Solved, least_enough};

/// How often stepping stones are laid for one map.
const MOST_CHAINS: usize = 200;

pub type Applies = fn(&Spec) -> bool;
type Construct = fn(&Spec, &mut Random, Size) -> Option<Case>;

/// Each family's name, fit for a file, and its members. Those that catch the most mistakes come first.
pub type Families = &'static [(&'static str, &'static [(SizeClass, Method)])];

pub const ALWAYS: Applies = |_| true;
pub const IS_WALLED: Applies = |it| it.has_obstacles() && !it.is_plain(it.blocker);
/// Jumps cross an empty board in fewer moves than it has columns.
const MAY_BE_FAR: Applies = |it| {
    let has_number = !it.measures(Measure::Table) && it.output.success.contains("{n}");
    has_number && (it.has_obstacles() || it.stride() == 1)
};

/// One way to make maps.
#[derive(Clone)]
pub enum Method {
    /// Climb to a map on which this mistake gives a wrong answer.
    Expose(Mistake),
    /// Climb to a map with this property.
    Seek(Applies, fn(&Spec, &Solved) -> bool),
    /// Construct one.
    Build(Applies, Construct),
    /// Construct one, and set the number with this purpose so far below the least that is enough.
    Stint(Purpose, u64, Applies, Construct),
    /// Find one whose answer is this guess, and so much more.
    Hit(Applies, Guess, usize),
    /// Draw one of this shape, where there is no level.
    Draw(Applies, Shape, Sources),
    /// Lay a plain one at the end of a range.
    Reach(Extreme),
}

use Method::*;

impl Method {
    pub fn applies(&self, spec: &Spec) -> bool {
        match *self {
            Expose(_) | Reach(_) => true,
            Hit(applies, ..) => MAY_BE_FAR(spec) && applies(spec),
            Seek(applies, _) | Build(applies, _) | Draw(applies, ..) => applies(spec),
            Stint(purpose, _, applies, _) => spec.number(purpose).is_some() && applies(spec),
        }
    }

    /// A map of this size that the judge might give, if the method finds one.
    pub fn make(&self, spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
        let mut case = match *self {
            Reach(extreme) => return range::plain(spec, extreme, size).ok().map(|it| it.case),
            _ if size.area() > spec.most_cells() => None,
            Hit(_, guess, plus) => guess::hit(spec, random, size, guess, plus),
            Draw(_, shape, sources) => sketch::draw(spec, random, size, shape, sources),
            Expose(ref mistake) if !spec.has_levels() => {
                first_showing(spec, mistake, sketch::series(spec, random, size))
            }
            Expose(ref mistake) => over_stones(spec, random, size, mistake)
                .or_else(|| climb::expose(spec, random, size, mistake)),
            Seek(_, is_wanted) => climb::find(spec, random, size, |solved| is_wanted(spec, solved)),
            Build(_, make) | Stint(_, _, _, make) => {
                let case = make(spec, random, size)?;
                Some(mix::keep_counts(spec, random, case)).filter(|it| spec.allows(it))
            }
        }?;
        random.shuffle(&mut case.patches);
        let Stint(purpose, short, ..) = *self else {
            return self.with_telling_cap(spec, random, case);
        };
        let value = least_enough(spec, &case, purpose)?.saturating_sub(short);
        Some(spec.with_number(case, purpose, value)).filter(|it| spec.allows(it))
    }

    /// A cap that is just met hides no wrong time where the time is printed. Where it is not, the
    /// cap must come between the two times.
    fn with_telling_cap(&self, spec: &Spec, random: &mut Random, case: Case) -> Option<Case> {
        let Some(tight) = least_enough(spec, &case, Purpose::Cap) else { return Some(case) };
        let below = tight.saturating_sub(1);
        let caps = random.one_of([[tight, below, u64::MAX], [u64::MAX, tight, below]]);
        let mut cases =
            caps.into_iter().map(|cap| spec.with_number(case.clone(), Purpose::Cap, cap));
        if let Expose(mistake) = self { first_showing(spec, mistake, cases) } else { cases.next() }
    }
}

fn first_showing(
    spec: &Spec,
    mistake: &Mistake,
    cases: impl Iterator<Item = Case>,
) -> Option<Case> {
    let mut maps = cases.filter_map(|case| Solved::new(spec, &mut Solver::new(), case));
    maps.find(|it| mistake.shows_on(spec, it)).map(|it| it.case)
}

/// A map that needs the jump that `mistake` lacks, if it lacks one.
fn over_stones(spec: &Spec, random: &mut Random, size: Size, mistake: &Mistake) -> Option<Case> {
    let jump =
        mistake.bug.lost_jump.filter(|_| IS_WALLED(spec) && size.area() <= climb::MOST_CELLS)?;
    let tries = 0..size.area().min(MOST_CHAINS) / spec.weight();
    let cases = tries.filter_map(|_| build::stepping_stones(spec, random, size, jump));
    let mut solved = cases.filter_map(|case| Solved::valid(spec, &mut Solver::new(), case));
    solved.find(|it| mistake.errs_on(spec, it)).map(|it| it.case)
}
