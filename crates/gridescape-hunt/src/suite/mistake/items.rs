//! Mistakes about levers, keys and doors.

use gridescape::{Color, Feature, Message, Tile, Win, message};
use gridescape_problems::Promise;

use super::Flaws;
use super::rewrite::{self, bare, carries, cells_with, repaint};
use super::search::{Mark, Search, Visit};
use crate::suite::kit::Kit;

const KEYS: &str = "keys-and-doors";
const ORDER: &str = "order-of-items";

pub fn list(kit: &Kit, flaws: &mut Flaws) {
    let lever = kit.find(&Feature::Lever);
    let most_items = lever.map_or(0, |it| kit.count(it).1).saturating_add(kit.locks.len());
    if most_items == 0 {
        return;
    }
    if let Some(lever) = lever.filter(|_| kit.marks_exit()).map(|symbol| kit.text(symbol)) {
        // An exit in the border wall leads nowhere.
        if !kit.keeps(Promise::ExitOnBorder) {
            let words = message!(
                "mistake-exit-blocks",
                "a runner who cannot cross the exit before visiting `{lever}`",
                lever
            );
            flaws.add("exit-before-lever", words).searches(Search::refusing(|stride| {
                !stride.is_win && carries(stride.level.tile(stride.to.position()), &Feature::Exit)
            }));
        }
        let words = message!(
            "mistake-lever-ignored",
            "a runner who leaves without visiting `{lever}`",
            lever
        );
        flaws
            .add("exit-before-lever", words)
            .rewrites(rewrite::without(|it| *it == Feature::Lever));
    }
    if !kit.locks.is_empty() {
        doors(kit, flaws);
    }
    if kit.locks.len() > 1 {
        colors(kit, flaws);
    }
    let words = message!("mistake-no-revisit", "a runner who never enters a cell twice");
    flaws.add("way-back", words).searches(Search::remembering(|mark| Mark { items: 0, ..mark }));
    if most_items > 1 {
        let words = message!(
            "mistake-item-count",
            "a search that tells states apart by how many things they have collected, not which"
        );
        flaws.add(ORDER, words).searches(Search::remembering(|mark| Mark {
            items: mark.items.count_ones().into(),
            ..mark
        }));
        let words =
            message!("mistake-greedy", "a runner who always goes for the nearest thing to collect");
        flaws.add(ORDER, words).searches(Search { is_greedy: true, ..Search::default() });
    }
}

fn doors(kit: &Kit, flaws: &mut Flaws) {
    let shut = || rewrite::tiles(|tile| tile.feature().is_some_and(is_door).then_some(Tile::WALL));
    let words = message!("mistake-doors-ignored", "a runner who needs no key to pass a door");
    flaws.add(KEYS, words).rewrites(rewrite::without(is_door));
    let words = message!("mistake-doors-shut", "doors that never open");
    flaws.add(KEYS, words).rewrites(shut());
    if kit.rules().win == Win::Items {
        return;
    }
    let words = message!(
        "mistake-key-last-resort",
        "a runner who fetches a key only if there is no other way"
    );
    flaws.add(KEYS, words).rewrites(shut()).falls_back();
    let words =
        message!("mistake-key-always", "a runner who fetches a key whenever one is in reach");
    flaws
        .add(KEYS, words)
        .searches(Search::refusing(|it| it.is_win && it.to.items().is_empty()))
        .falls_back();
    let words = message!("mistake-keys-used-up", "keys that are used up by a door");
    own_keys(flaws, words, |visit| {
        use_lock(visit, |held, key| held | key, |held, key| held & !key)
    });
    let words = message!("mistake-keys-shared", "one set of keys that all routes share");
    own_keys(flaws, words, |visit| {
        *visit.pocket = *visit.shared;
        let enters = use_lock(visit, |held, key| held | key, |held, _| held);
        *visit.shared = *visit.pocket;
        enters
    });
}

/// The mistakes that take several colours.
fn colors(kit: &Kit, flaws: &mut Flaws) {
    if let Some(&(last, _)) = kit.locks.last() {
        let words = message!(
            "mistake-last-key",
            "a runner who never picks up the key `{key}`",
            key = kit.text(last)
        );
        let feature = kit.feature(last);
        let feature = feature.cloned();
        flaws.add(KEYS, words).rewrites(rewrite::without(move |it| Some(it) == feature.as_ref()));
    }
    let words = message!("mistake-any-key", "keys that each open every door");
    own_keys(flaws, words, |visit| use_lock(visit, |_, _| u64::MAX, |held, _| held));
    if kit.rules().win == Win::Items {
        return;
    }
    let words =
        message!("mistake-second-key", "a runner who loses a key by stepping on its letter again");
    own_keys(flaws, words, |visit| use_lock(visit, |held, key| held ^ key, |held, _| held));
    let words = message!("mistake-latest-key", "a runner who holds only the latest key");
    own_keys(flaws, words, |visit| use_lock(visit, |_, key| key, |held, _| held));
    let words = message!(
        "mistake-key-erased",
        "a key that the first route to reach it takes off the map, for all routes"
    );
    own_keys(flaws, words, |visit| {
        visit.erases = matches!(visit.feature, Some(Feature::Key(_)));
        use_lock(visit, |held, key| held | key, |held, _| held)
    });
    let words = message!(
        "mistake-door-erased",
        "a door that the first route to open it leaves open, for all routes"
    );
    own_keys(flaws, words, |visit| {
        let enters = use_lock(visit, |held, key| held | key, |held, _| held);
        visit.erases = enters && visit.feature.is_some_and(is_door);
        enters
    });
    if !kit.keeps(Promise::PairedKeys) {
        let words = message!(
            "mistake-keyless-door",
            "doors that stand open when their key is not on the map"
        );
        flaws.add(KEYS, words).rewrites(|_, solved| {
            let lacks_key = |color: &Color| {
                cells_with(&solved.level, &Feature::Key(color.clone())).next().is_none()
            };
            repaint(&solved.level, |_, tile| {
                matches!(tile.feature(), Some(Feature::Door(color)) if lacks_key(color))
                    .then(|| bare(tile))
            })
        });
    }
}

fn is_door(feature: &Feature) -> bool {
    matches!(feature, Feature::Door(_))
}

/// Adds a search that plays with every door open, and keeps its own account of the keys.
fn own_keys(flaws: &mut Flaws, words: Message, enter: fn(&mut Visit<'_>) -> bool) {
    let search = Search { enter: Some(enter), ..Search::default() };
    flaws.add(KEYS, words).rewrites(rewrite::without(is_door)).searches(search);
}

/// Says whether the runner may enter. `take` and `open` give the keys held after a key and a door.
fn use_lock(visit: &mut Visit<'_>, take: fn(u64, u64) -> u64, open: fn(u64, u64) -> u64) -> bool {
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
