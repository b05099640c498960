//! The rules of a level's header, in words.

use std::collections::{BTreeMap, BTreeSet};

use gridescape::{Direction, Keys, Level, Message, Move, Offset, Route, Turn, Win, message};

use crate::terms::Terms;

/// More offsets than this are counted, and more prices of jump are not told apart.
const MOST_LISTED: usize = 6;

/// What a rule is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Charges,
    Walk,
    Straight,
    Quarter,
    Reverse,
    /// Any of those four, where it is not allowed.
    Forbidden,
    Facing(Direction),
    Jump,
    Win,
    Keys,
}

/// A phrase for each rule of charges, moves, keys and winning that is not the default.
pub fn describe(level: &Level) -> Vec<(Topic, Message)> {
    let (rules, terms) = (level.rules(), Terms::of(level));
    let mut phrases = Vec::new();
    if rules.charges > 0 {
        phrases.push((Topic::Charges, Terms::charges(rules.charges)));
    }
    let turn = if rules.walk.is_some() { rules.turn } else { Turn::FREE };
    for (topic, price, action) in [
        (Topic::Walk, rules.walk, message!("rule-walk", "walking")),
        (Topic::Straight, turn.straight, message!("rule-straight", "going straight on")),
        (Topic::Quarter, turn.quarter, message!("rule-quarter", "turning left or right")),
        (Topic::Reverse, turn.reverse, message!("rule-reverse", "turning back")),
    ] {
        phrases.push(match price.map(|price| (price, terms.time(price.into()))) {
            None => (Topic::Forbidden, message!("rule-forbidden", "no {action}", action)),
            Some((0, _)) => continue,
            Some((_, time)) => (topic, message!("rule-adds", "{action} adds {time}", action, time)),
        });
    }
    if let Some(direction) = rules.facing.filter(|_| turn != Turn::FREE) {
        let way = way(direction);
        phrases
            .push((Topic::Facing(direction), message!("rule-facing", "start facing {way}", way)));
    }
    phrases.extend(jumps(level, terms).into_iter().map(|phrase| (Topic::Jump, phrase)));
    if rules.keys == Keys::Spent {
        phrases.push((
            Topic::Keys,
            message!("rule-spent-keys", "each door uses up a key, and stays open"),
        ));
    }
    if rules.win == Win::Items && level.features().any(|(at, it)| it.item(at).is_some()) {
        phrases.push((Topic::Win, message!("rule-items", "collect every item to win")));
    }
    phrases
}

/// Refuses a route with a jump that `level` does not offer.
pub fn check_jumps(route: &Route, level: &Level) -> Result<(), Message> {
    let is_foreign = |it: &Move| matches!(it, Move::Jump(to) if level.rules().jump(*to).is_none());
    let Some((number, jump)) = (1_usize..).zip(route.iter()).find(|(_, it)| is_foreign(it)) else {
        return Ok(());
    };
    Err(message!(
        "moves-foreign-jump",
        "move {number} is the jump {jump}, which this level does not offer",
        number,
        jump = jump.to_string()
    ))
}

fn way(direction: Direction) -> Message {
    match direction {
        Direction::Up => message!("way-up", "up"),
        Direction::Down => message!("way-down", "down"),
        Direction::Left => message!("way-left", "left"),
        Direction::Right => message!("way-right", "right"),
    }
}

/// A phrase for the jumps of each price.
fn jumps(level: &Level, terms: Terms) -> Vec<Message> {
    let jumps = &level.rules().jumps;
    let mut by_price = BTreeMap::<_, BTreeSet<Offset>>::new();
    for jump in jumps {
        by_price.entry((jump.cost, jump.charges)).or_default().insert(jump.to);
    }
    if by_price.len() > MOST_LISTED {
        return vec![message!(
            "rule-mixed-jumps",
            "{count} jumps of many prices",
            count = jumps.len()
        )];
    }
    let phrase = |((cost, charges), offsets): ((u32, u32), _)| {
        let jump = shape(&offsets, level.floors());
        let price = [
            (cost > 0).then(|| terms.time(cost.into())),
            (charges > 0).then(|| Terms::charges(charges)),
        ];
        match Vec::from_iter(price.into_iter().flatten()) {
            price if price.is_empty() => jump,
            price => message!(
                "rule-jump-price",
                "{jump} for {price}",
                jump,
                price = Message::all_of(price)
            ),
        }
    };
    by_price.into_iter().map(phrase).collect()
}

fn shape(offsets: &BTreeSet<Offset>, floors: usize) -> Message {
    if floors > 1 && offsets.len() == 2 && offsets.iter().all(|offset| offset.right == 0) {
        message!("rule-stairs", "steps between the {floors} floors", floors)
    } else if *offsets == Offset::KNIGHT.into() {
        message!("rule-knight", "knight's jumps")
    } else if *offsets == Offset::DIAGONAL.into() {
        message!("rule-diagonal", "diagonal jumps")
    } else if offsets.len() <= MOST_LISTED {
        let offsets = Vec::from_iter(offsets.iter().map(Offset::to_string)).join(" ");
        message!("rule-offsets", "jumps by {offsets}", offsets)
    } else {
        message!("rule-many-jumps", "{count} kinds of jump", count = offsets.len())
    }
}
