//! The best order in which to pull the levers: Held and Karp's table over sets of them.

/// The table has `MOST_LEVERS << MOST_LEVERS` entries.
pub(super) const MOST_LEVERS: usize = 16;
const NEVER: u64 = u64::MAX / 2;

#[derive(Debug, Default)]
pub(super) struct Tour {
    levers: usize,
    /// The time between two levers. A lever's own entry is the time to it from the start.
    between: [[u64; MOST_LEVERS]; MOST_LEVERS],
    /// For each set of levers and each of them, the least time to pull the set with that one last.
    best: Vec<u64>,
}

impl Tour {
    /// `time(from, to)` is the length of a leg, where `None` is the start. The result is `None` if
    /// a lever is out of reach.
    pub fn plan(
        &mut self,
        levers: usize,
        mut time: impl FnMut(Option<usize>, usize) -> Option<u64>,
    ) -> Option<()> {
        self.levers = levers;
        for to in 0..levers {
            self.between[to][to] = time(None, to)?;
            for from in 0..to {
                let either_way = time(Some(from), to)?;
                (self.between[from][to], self.between[to][from]) = (either_way, either_way);
            }
        }
        self.best.clear();
        self.best.resize(levers << levers, NEVER);
        for set in 1_usize..1 << levers {
            for last in (0..levers).filter(|last| set >> last & 1 != 0) {
                self.best[set * levers + last] = self.best_before(set, last).0;
            }
        }
        Some(())
    }

    /// The least time to pull every lever, with `last` last.
    pub fn time(&self, last: usize) -> u64 {
        self.best[((1 << self.levers) - 1) * self.levers + last]
    }

    /// The order that takes that time, in the first entries.
    pub fn order(&self, mut last: usize) -> [usize; MOST_LEVERS] {
        let (mut order, mut set) = ([0; MOST_LEVERS], (1 << self.levers) - 1);
        for place in (0..self.levers).rev() {
            order[place] = last;
            (last, set) = (self.best_before(set, last).1, set ^ 1 << last);
        }
        order
    }

    /// The least time for `set` with `last` last, and the lever pulled before it.
    fn best_before(&self, set: usize, last: usize) -> (u64, usize) {
        let rest = set ^ 1 << last;
        if rest == 0 {
            return (self.between[last][last], last);
        }
        let times = self.best[rest * self.levers..][..self.levers].iter().zip(&self.between[last]);
        times.map(|(time, leg)| time + leg).zip(0..).fold((NEVER, last), Ord::min)
    }
}
