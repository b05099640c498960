//! What the referee works out once for a level.

use std::collections::{BTreeSet, HashMap};

use super::fire::Fire;
use crate::{Feature, Keys, Level, Position, Win};

#[derive(Debug)]
pub(super) struct Setup {
    pub fire: Fire,
    /// How many items the win needs.
    pub wanted: usize,
    /// Whether anything can bring a walk back to where it has been.
    pub has_loops: bool,
    /// The other cell of each portal.
    pub partners: HashMap<Position, Position>,
}

impl Setup {
    pub fn new(level: &Level) -> Self {
        let (mut levers, mut colors, mut fire) = (0, Vec::new(), Fire::default());
        let (mut has_loops, mut portals, mut partners) = (false, HashMap::new(), HashMap::new());
        for (position, feature) in level.features() {
            match feature {
                Feature::Lever => levers += 1,
                Feature::Key(color) => colors.push(color),
                Feature::Fire => fire.note_source(position),
                Feature::Arrow(_) => has_loops = true,
                Feature::Portal(color) => {
                    let first = *portals.entry(color).or_insert(position);
                    partners.extend([(first, position), (position, first)]);
                    has_loops = true;
                }
                Feature::Start | Feature::Exit | Feature::Door(_) => {}
                Feature::Barrier | Feature::OneWay(_) | Feature::Block => {}
            }
        }
        let keys = match (level.rules().win, level.rules().keys) {
            (Win::Exit, _) => 0,
            (Win::Items, Keys::Kept) => BTreeSet::from_iter(colors).len(),
            (Win::Items, Keys::Spent) => colors.len(),
        };
        Self { fire, wanted: levers + keys, has_loops, partners }
    }
}
