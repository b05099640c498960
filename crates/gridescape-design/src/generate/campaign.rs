//! The orders of a campaign.
//!
//! It has a chapter for each rule: a small and easy *lesson*, then levels of that rule alone, and
//! then levels that mix it with earlier ones. All but the lessons grow in size and in decoys.

use std::ops::RangeInclusive;

use super::mechanic::Mechanic;
use super::order::Order;

/// The least side that still has room for an outer wall.
const LESSON_SIDE: usize = 7;
/// A narrower map has no room for decoys that nobody has asked for.
const LEAST_SIDE: usize = 5;
const LESSON_DECOYS: RangeInclusive<u64> = 1..=2;
/// Narrower bands of difficulty are too hard to hit, so those of a very long campaign overlap.
const NARROWEST: f64 = 0.04;

/// The title of a rule's lesson, and the first and the second words of its other titles.
type Words = (&'static str, [&'static str; 4], [&'static str; 5]);

const MAZE: Words = (
    "First Steps",
    ["Winding", "Silent", "Crooked", "Lost"],
    ["Hall", "Garden", "Warren", "Maze", "Labyrinth"],
);
/// In the order of [`Mechanic`].
const WORDS: [Words; 12] = [
    (
        "First Slide",
        ["Frozen", "Slippery", "Polar", "Glassy"],
        ["Pond", "Rink", "Lake", "Floe", "Glacier"],
    ),
    (
        "First Spark",
        ["Burning", "Smoky", "Scorched", "Blazing"],
        ["Hearth", "Kiln", "Forge", "Furnace", "Inferno"],
    ),
    (
        "Pull First",
        ["Clockwork", "Rusty", "Wired", "Ticking"],
        ["Switch", "Workshop", "Mill", "Signal Box", "Engine"],
    ),
    (
        "Lock and Key",
        ["Locked", "Sealed", "Guarded", "Secret"],
        ["Pantry", "Cellar", "Archive", "Vault", "Treasury"],
    ),
    (
        "Break Through",
        ["Walled", "Bricked", "Stubborn", "Fortified"],
        ["Fence", "Rampart", "Quarry", "Bastion", "Fortress"],
    ),
    (
        "Here and There",
        ["Warped", "Twin", "Folded", "Distant"],
        ["Shortcut", "Mirror", "Rift", "Wormhole", "Nexus"],
    ),
    (
        "Go with the Flow",
        ["Drifting", "Rushing", "Windy", "Swirling"],
        ["Stream", "Current", "Rapids", "Eddy", "Maelstrom"],
    ),
    (
        "No Way Back",
        ["One-Way", "Narrow", "Strict", "Final"],
        ["Gate", "Turnstile", "Valve", "Junction", "Border"],
    ),
    (
        "Mind the Gap",
        ["Hollow", "Sunken", "Pitted", "Bottomless"],
        ["Well", "Ditch", "Mine", "Crater", "Abyss"],
    ),
    (
        "First Push",
        ["Heavy", "Cluttered", "Stacked", "Loaded"],
        ["Shed", "Yard", "Depot", "Dock", "Warehouse"],
    ),
    (
        "Only Once",
        ["Cracked", "Brittle", "Creaking", "Crumbling"],
        ["Plank", "Bridge", "Attic", "Ledge", "Ruin"],
    ),
    (
        "One Key, One Door",
        ["Costly", "Frugal", "Scarce", "Last"],
        ["Toll", "Bargain", "Gatehouse", "Dungeon", "Keep"],
    ),
];

/// One level's place in its chapter.
struct Stage {
    /// The chapter's own come first.
    rules: Vec<Mechanic>,
    is_lesson: bool,
    title: String,
}

impl Order {
    /// The orders of `count` levels that teach this one's rules in turn, each with a title. Their
    /// size grows to this one's. They share out its `difficulty` and its `decoys`, or else a range of
    /// decoys that suits that size.
    pub fn campaign(&self, count: usize) -> Vec<Self> {
        let stages = self.stages(count);
        let (climbs, mut climbed) = (stages.iter().filter(|it| !it.is_lesson).count(), 0);
        let suited = || LESSON_DECOYS.end() + 1..=self.most_decoys().max(LESSON_DECOYS.end() + 1);
        let is_roomy = self.width.min(self.height) >= LEAST_SIDE;
        let decoys =
            self.decoys.clone().or_else(|| (self.difficulty.is_none() && is_roomy).then(suited));
        let order = |(index, Stage { rules, is_lesson, title }): (usize, Stage)| {
            climbed += usize::from(!is_lesson);
            let side = |whole: usize| match whole.checked_sub(LESSON_SIDE) {
                Some(more) if self.problem.is_none() => {
                    LESSON_SIDE + if is_lesson { 0 } else { (more * climbed).div_ceil(climbs) }
                }
                _ => whole,
            };
            let decoys = decoys.as_ref().map(|all| match is_lesson {
                true if self.decoys.is_some() => *all.start()..=*all.start(),
                true => LESSON_DECOYS,
                false => share(all, climbed - 1, climbs),
            });
            let mut order = Self {
                width: side(self.width),
                height: side(self.height),
                difficulty: self.difficulty.as_ref().map(|all| band(all, index, count)),
                slack: self.slack.clone().filter(|_| rules.contains(&Mechanic::Fire)),
                title: self.problem.is_none().then_some(title),
                decoys_may_fall: self.decoys.is_none(),
                decoys,
                rules,
                ..self.clone()
            };
            while !order.has_room() && (order.width, order.height) != (self.width, self.height) {
                (order.width, order.height) =
                    ((order.width + 1).min(self.width), (order.height + 1).min(self.height));
            }
            order
        };
        stages.into_iter().enumerate().map(order).collect()
    }

    fn stages(&self, count: usize) -> Vec<Stage> {
        let mut rules = Vec::new();
        for rule in self.named_rules() {
            rules.extend((!rules.contains(&rule)).then_some(rule));
        }
        // With too few levels, some rules come in together. The first chapter has nothing to mix.
        let chapters = rules.len().min(count).max(1);
        let first_rule = |chapter: usize| (chapter * rules.len()).div_ceil(chapters);
        let first_level = |chapter: usize| {
            let spare = count.saturating_sub(chapters) * (2 * chapter).saturating_sub(1);
            chapter.min(count) + spare / (2 * chapters - 1)
        };
        let mut stages = Vec::new();
        for chapter in 0..chapters {
            let (earlier, new) = rules[..first_rule(chapter + 1)].split_at(first_rule(chapter));
            let length = first_level(chapter + 1) - first_level(chapter);
            let alone = if earlier.is_empty() { length } else { 1 + length / 3 };
            for place in 0..length {
                // The first rule is the theme, and any others take turns beside it.
                let mixed = place.checked_sub(alone).into_iter().flat_map(|turn| {
                    let other = earlier[1..].iter().rev().cycle().nth(turn % earlier.len());
                    [earlier[0]].into_iter().chain(other.copied())
                });
                let rules = Vec::from_iter(new.iter().copied().chain(mixed));
                stages.push(Stage { title: title(&rules, place), is_lesson: place == 0, rules });
            }
        }
        stages
    }

    /// As many as a level of this size and length holds with ease.
    fn most_decoys(&self) -> u64 {
        let sides = (self.width + self.height) as u64;
        let moves =
            self.move_range().map(|it| *it.end()).into_iter().chain(self.time.map(|it| it / 2));
        let by_size = (sides / 2).min(12 + sides / 5).min(self.cells() as u64 / 10);
        moves.fold(by_size, |most, moves| most.min(moves / 2))
    }

    /// Whether its size suits all else that it asks for.
    fn has_room(&self) -> bool {
        self.time.is_none()
            && self.moves.is_none_or(|moves| moves as u64 <= self.suited_moves())
            && self.decoys.as_ref().is_none_or(|it| *it.start() <= self.most_decoys())
            && self.difficulty.as_ref().is_none_or(|it| it.end() <= self.suited_difficulty().end())
            && *self.slack_range().start() as usize <= self.width.min(self.height) / 2
            && 12 * self.fewest_pieces() <= self.cells()
    }
}

/// The level at `place` in its chapter. No two places have the same title.
fn title(rules: &[Mechanic], place: usize) -> String {
    let words = |rule: Option<&Mechanic>| rule.map_or(MAZE, |&rule| WORDS[rule as usize]);
    let ((lesson, _, nouns), (_, adjectives, _)) = (words(rules.first()), words(rules.last()));
    let Some(turn) = place.checked_sub(1) else { return lesson.into() };
    let name = format!("The {} {}", adjectives[turn % adjectives.len()], nouns[turn % nouns.len()]);
    match turn / (adjectives.len() * nouns.len()) {
        0 => name,
        round => format!("{name} {}", round + 1),
    }
}

/// Part `index` of `count`, which rise from the least of `all` to its most.
fn share(all: &RangeInclusive<u64>, index: usize, count: usize) -> RangeInclusive<u64> {
    let span = u128::from(all.end().saturating_sub(*all.start()));
    let least =
        |index: usize| all.start() + (span * index as u128 / (count as u128 - 1).max(1)) as u64;
    let next = if index + 1 < count { least(index + 1).saturating_sub(1) } else { *all.end() };
    least(index)..=next.max(least(index))
}

/// The middle of part `index` of `count`.
fn band(all: &RangeInclusive<f64>, index: usize, count: usize) -> RangeInclusive<f64> {
    let (least, most) = all.clone().into_inner();
    let step = (most - least) / count as f64;
    let (middle, margin) = (least + step * (index as f64 + 0.5), (0.6 * step).max(NARROWEST) / 2.0);
    (middle - margin).max(least)..=(middle + margin).min(most)
}
