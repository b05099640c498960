//! How to make one map.

use gridescape::Solver;
use gridescape_design::cases::{MOST_RIGHT_OUTPUT, Random, Size, Spec};
use gridescape_problems::Case;

use super::guess::Guess;
use super::method::Method;
use crate::mistake::Mistake;
use crate::program::Cancel;
use crate::size_class::SizeClass;
use crate::solved::Solved;

#[derive(Clone)]
pub struct Recipe {
    pub family: &'static str,
    pub size: Size,
    pub seed: u64,
    pub(super) method: Method,
}

impl Recipe {
    pub(super) fn new(
        spec: &Spec,
        random: &mut Random,
        round: usize,
        family: &'static str,
        class: SizeClass,
        method: Method,
    ) -> Self {
        Self { family, size: class.size(spec, random, round), seed: random.seed(), method }
    }

    /// For a small map on which `mistake` is wrong.
    pub fn aimed_at(spec: &Spec, mistake: &Mistake, seed: u64) -> Self {
        let random = &mut Random::new(seed, 0);
        let class = random.pick(mistake.bug.sizes).unwrap_or(SizeClass::Small);
        let (round, method) = (random.below(4), Method::Expose(mistake.clone()));
        Self::new(spec, random, round, mistake.bug.family, class, method)
    }

    /// For a map whose answer is `guess` and `plus` more, if the problem may have such.
    pub fn answering(spec: &Spec, guess: Guess, plus: usize, seed: u64) -> Option<Self> {
        let (random, method) =
            (&mut Random::new(seed, 0), Method::Hit(|it| it.has_levels(), guess, plus));
        method
            .applies(spec)
            .then(|| Self::new(spec, random, 0, "infinity", SizeClass::Roomy, method))
    }

    /// The map, unless the method finds none of this size.
    pub fn make_at(&self, spec: &Spec, size: Size) -> Option<Case> {
        self.method.make(spec, &mut Random::new(self.seed, 0), size)
    }

    /// Tries again, with a little more room, where the size is too tight or the search unlucky.
    pub fn make(&self, spec: &Spec) -> Option<Case> {
        self.make_unless(spec, &|| false)
    }

    /// The map with its answer, unless there is none that can be read, or `stop` says yes first.
    pub fn solve(&self, spec: &Spec, stop: Cancel<'_>) -> Option<Solved> {
        let case = self.make_unless(spec, stop).filter(|_| !stop())?;
        let solved = Solved::valid(spec, &mut Solver::new(), case)?;
        (solved.output_bytes(spec) <= MOST_RIGHT_OUTPUT).then_some(solved)
    }

    fn make_unless(&self, spec: &Spec, stop: Cancel<'_>) -> Option<Case> {
        let rooms: &[usize] = match self.method {
            Method::Reach(_) if !stop() => return self.make_at(spec, self.size),
            Method::Hit(..) => &[0],
            _ => &[0, 0, 1, 1, 2, 3],
        };
        let mut random = Random::new(self.seed, 0);
        rooms.iter().take_while(|_| !stop()).find_map(|room| {
            let grow = |side: usize| if side < 7 { side + room } else { side };
            let size = spec.fit(grow(self.size.width), grow(self.size.height), self.size.floors);
            self.method.make(spec, &mut random, size)
        })
    }

    /// As an input of its own.
    pub fn alone(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// The mistake that the map is aimed at.
    pub fn target(&self) -> Option<&Mistake> {
        if let Method::Expose(mistake) = &self.method { Some(mistake) } else { None }
    }
}
