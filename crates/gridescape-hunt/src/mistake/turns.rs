//! Mistakes about the heading, and about turns that are paid or forbidden.

use gridescape::{Direction, Turn, message};
use gridescape_design::cases::Spec;

use super::bounds;
use super::bug::Bugs;
use super::strategy::{Finish, Memo, Queue, Revisit, Strategy};
use crate::size_class::SizeClass::Small;

const HEADING: &str = "better-heading-later";
const TURNS: &str = "turns";

pub fn list(spec: &Spec, bugs: &mut Bugs) {
    if !spec.turns_matter() {
        return;
    }
    let Turn { straight, quarter, reverse } = spec.rules().turn;
    let has_prices = [straight, quarter, reverse].iter().flatten().any(|&seconds| seconds > 0);

    // Where a turn costs the least that anything does, keeping the ties makes up for the heading.
    let ties_suffice = !has_prices || quarter == Some(1) && straight.is_some();
    let revisits = [Revisit::IfAsCheap, Revisit::IfCheaper].into_iter().skip(ties_suffice.into());
    let queues = [(Queue::Cheapest, Finish::FirstTaken), (Queue::Oldest, Finish::Least)];
    let words = message!(
        "mistake-heading-forgotten",
        "a search that keeps one best result for each cell whatever the heading, so that an \
         arrival which faces a better way is dropped"
    );
    for revisit in revisits {
        for (queue, finish) in queues.into_iter().take(1 + usize::from(has_prices)) {
            let strategy = Strategy { queue, finish, revisit, ..Strategy::headless() };
            bugs.add(HEADING, words.clone()).aimed(&[Small, Small]).searches(strategy);
        }
        let (queue, finish) = (Queue::Newest, Finish::Least);
        let strategy = Strategy { queue, finish, revisit, ..Strategy::headless() };
        bugs.add(HEADING, words.clone()).aimed(&[]).searches(strategy);
    }
    let never_reverses =
        message!("mistake-never-reverses", "a runner who never turns straight back");
    if straight.is_none() && reverse.is_some() {
        let words = message!(
            "mistake-heading-axis",
            "a search that notes whether a step was across or up and down, but not which way"
        );
        let axis =
            |mark: Memo| Memo { heading: mark.heading.map(|way| way.min(way.opposite())), ..mark };
        bugs.add(HEADING, words).remembers(axis);
        bugs.add(TURNS, never_reverses.clone()).rules(|it| it.turn.reverse = None);
    }
    if straight.is_none() && reverse.is_none() {
        let words = message!("mistake-reverses", "a runner who may turn straight back");
        bugs.add(TURNS, words).rules(|it| it.turn.reverse = it.turn.quarter);
    }
    if spec.rules().facing.is_some() {
        let words = message!(
            "mistake-facing-free",
            "a runner whose first step may go any way without a turn"
        );
        bugs.add(TURNS, words).rules(|it| it.facing = None);
        if reverse != quarter {
            let words =
                message!("mistake-reverse-cheap", "a half turn that counts as a quarter turn");
            bugs.add(TURNS, words).rules(|it| it.turn.reverse = it.turn.quarter);
        }
        if reverse.is_some() && straight.is_some() {
            bugs.add(TURNS, never_reverses).rules(|it| it.turn.reverse = None);
        }
    }
    for way in Direction::ALL.into_iter().filter(|&way| spec.rules().facing != Some(way)) {
        let (is_aimed, facing) = (matches!(way, Direction::Down | Direction::Right), Some(way));
        let way = bounds::way(way);
        let words = message!("mistake-facing", "a runner who starts out facing {way}", way);
        bugs.add(TURNS, words).aimed_if(is_aimed).rules(move |it| it.facing = facing);
    }
    let words = message!("mistake-turns-free", "a runner who may turn any way, at no cost");
    bugs.add(TURNS, words).aimed(&[]).rules(|it| it.turn = Turn::FREE);
}
