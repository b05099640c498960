//! Mistakes about levers, keys and doors.

use std::ops::BitOr;

use gridescape::{Feature, Message, Tile, Win, message};
use gridescape_design::cases::Spec;
use gridescape_problems::Promise;

use super::bug::Bugs;
use super::strategy::{Memo, Strategy, Visit};
use crate::levels::{bare, cells_with, is_exit};

const KEYS: &str = "keys-and-doors";
const LEVER: &str = "exit-before-lever";
const ORDER: &str = "order-of-items";

pub fn list(spec: &Spec, bugs: &mut Bugs) {
    let lever = spec.find(&Feature::Lever);
    let most_items = lever.map_or(0, |it| spec.count(it).1).saturating_add(spec.locks.len());
    if most_items == 0 {
        return;
    }
    if let Some(lever) = lever.filter(|_| spec.marks_exit()).map(|symbol| spec.text(symbol)) {
        // An exit in the border wall leads nowhere.
        if !spec.keeps(Promise::ExitOnBorder) {
            let words = message!(
                "mistake-exit-blocks",
                "a runner who cannot cross the exit before visiting `{lever}`",
                lever
            );
            bugs.add(LEVER, words).refuses(|it| !it.is_win && is_exit(it.level, it.to.position()));
        }
        let words = message!(
            "mistake-lever-ignored",
            "a runner who leaves without visiting `{lever}`",
            lever
        );
        bugs.add(LEVER, words).ignores(Feature::Lever);
    }
    if !spec.locks.is_empty() {
        doors(spec, bugs);
    }
    if spec.locks.len() > 1 {
        colors(spec, bugs);
    }
    let words = message!("mistake-no-revisit", "a runner who never enters a cell twice");
    bugs.add("way-back", words).remembers(|mark| Memo { items: 0, ..mark });
    if most_items > 1 {
        let words = message!(
            "mistake-item-count",
            "a search that tells states apart by how many things they have collected, not which"
        );
        bugs.add(ORDER, words).remembers(|it| Memo { items: it.items.count_ones().into(), ..it });
        let words =
            message!("mistake-greedy", "a runner who always goes for the nearest thing to collect");
        bugs.add(ORDER, words).searches(Strategy { is_greedy: true, ..Strategy::default() });
    }
}

fn doors(spec: &Spec, bugs: &mut Bugs) {
    let words = message!("mistake-doors-ignored", "a runner who needs no key to pass a door");
    bugs.add(KEYS, words).replaces(is_door, bare);
    let words = message!("mistake-doors-shut", "doors that never open");
    bugs.add(KEYS, words).replaces(is_door, |_| Tile::WALL);
    if spec.rules().win == Win::Items {
        return;
    }
    let words = message!(
        "mistake-key-last-resort",
        "a runner who fetches a key only if there is no other way"
    );
    bugs.add(KEYS, words).replaces(is_door, |_| Tile::WALL).falls_back();
    let words =
        message!("mistake-key-always", "a runner who fetches a key whenever one is in reach");
    bugs.add(KEYS, words).refuses(|it| it.is_win && it.to.items().is_empty()).falls_back();
    let words = message!("mistake-keys-used-up", "keys that are used up by a door");
    own_keys(bugs, words, |visit| use_lock(visit, BitOr::bitor, |held, key| held & !key));
    let words = message!("mistake-keys-shared", "one set of keys that all routes share");
    own_keys(bugs, words, |visit| {
        *visit.pocket = *visit.shared;
        let enters = use_lock(visit, BitOr::bitor, |held, _| held);
        *visit.shared = *visit.pocket;
        enters
    });
}

/// The mistakes that take several colours.
fn colors(spec: &Spec, bugs: &mut Bugs) {
    let (last, _) = spec.locks[spec.locks.len() - 1];
    let (key, feature) = (spec.text(last), spec.feature(last).cloned());
    let words = message!("mistake-last-key", "a runner who never picks up the key `{key}`", key);
    bugs.add(KEYS, words).replaces(move |tile| tile.feature() == feature.as_ref(), bare);
    if let (_, Some(door)) = spec.locks[spec.locks.len() - 1] {
        let (door, feature) = (spec.text(door), spec.feature(door).cloned());
        let words = message!(
            "mistake-last-door",
            "a runner who passes the door `{door}` without its key",
            door
        );
        bugs.add(KEYS, words)
            .aimed(&[])
            .replaces(move |tile| tile.feature() == feature.as_ref(), bare);
    }
    let words = message!("mistake-any-key", "keys that each open every door");
    own_keys(bugs, words, |visit| use_lock(visit, |_, _| u64::MAX, |held, _| held));
    if spec.rules().win == Win::Items {
        return;
    }
    let words =
        message!("mistake-second-key", "a runner who loses a key by stepping on its letter again");
    own_keys(bugs, words, |visit| use_lock(visit, |held, key| held ^ key, |held, _| held));
    let words = message!("mistake-latest-key", "a runner who holds only the latest key");
    own_keys(bugs, words, |visit| use_lock(visit, |_, key| key, |held, _| held));
    let words = message!(
        "mistake-key-erased",
        "a key that the first route to reach it takes off the map, for all routes"
    );
    own_keys(bugs, words, |visit| {
        visit.erases = matches!(visit.feature, Some(Feature::Key(_)));
        use_lock(visit, BitOr::bitor, |held, _| held)
    });
    let words = message!(
        "mistake-door-erased",
        "a door that the first route to open it leaves open, for all routes"
    );
    own_keys(bugs, words, |visit| {
        let enters = use_lock(visit, BitOr::bitor, |held, _| held);
        visit.erases = enters && matches!(visit.feature, Some(Feature::Door(_)));
        enters
    });
    if !spec.keeps(Promise::PairedKeys) {
        let words = message!(
            "mistake-keyless-door",
            "doors that stand open when their key is not on the map"
        );
        bugs.add(KEYS, words).cells(|level, cell| {
            let Feature::Door(color) = level.tile(cell).feature()? else { return None };
            let is_keyless = cells_with(level, &Feature::Key(color.clone())).next().is_none();
            is_keyless.then(|| bare(level.tile(cell)))
        });
    }
}

fn is_door(tile: &Tile) -> bool {
    matches!(tile.feature(), Some(Feature::Door(_)))
}

/// Adds a search that plays with every door open, and keeps its own account of the keys.
fn own_keys(bugs: &mut Bugs, words: Message, enter: fn(&mut Visit) -> bool) {
    let search = Strategy { enter: Some(enter), ..Strategy::default() };
    bugs.add(KEYS, words).replaces(is_door, bare).searches(search);
}

/// Says whether the runner may enter. `take` and `open` give the keys held after a key and a door.
fn use_lock(visit: &mut Visit, take: fn(u64, u64) -> u64, open: fn(u64, u64) -> u64) -> bool {
    let (held, level) = (*visit.pocket, visit.level);
    // A colour's bit is the place of its first key or door among those of the map.
    let key_bit = |color| {
        let mut colors = level.features().filter_map(|(_, feature)| feature.color());
        1 << (colors.position(|it| it == color).unwrap_or(0) % 64)
    };
    *visit.pocket = match visit.feature {
        Some(Feature::Key(color)) => take(held, key_bit(color)),
        Some(Feature::Door(color)) if held & key_bit(color) == 0 => return false,
        Some(Feature::Door(color)) => open(held, key_bit(color)),
        _ => held,
    };
    true
}
