//! A statement removed or moved, and another way out of a loop.

use super::draft::{Draft, distinct};
use crate::dialect::Dialect;
use crate::edit::Change;
use crate::reason::Reason::*;
use crate::role::Role;
use crate::tree::Node;
use crate::weave::Side::{self, After, Before};

/// A longer statement is not moved.
const MOST_LINES: usize = 5;

pub fn propose(draft: &Draft<'_>) {
    for statement in draft.source.statements() {
        let is_short = statement.text().lines().count() <= MOST_LINES;
        // What a compiled language declares is needed where it is.
        let is_free = draft.dialect.is_script() || !statement.is(Role::Declaration);
        if statement.can_go() && is_short && is_free {
            let (cost, reason) = if statement.is_print() { (1, Print) } else { (3, Surplus) };
            draft.add(cost, reason, [Change::Remove(statement.id)]);
            let jumps =
                statement.descendants().any(|it| it.is(Role::Jump)) && !statement.role().is_loop();
            let fits = |&(place, _): &(Node<'_>, Side)| {
                (place.outer_loop().is_some() || !jumps)
                    && (draft.dialect.is_script() || draft.variables.can_move(statement, place))
            };
            for (place, side) in destinations(statement).into_iter().filter(fits) {
                let copy = Change::Insert(place.id, side, statement.unindented());
                draft.add(4, Misplaced, [Change::Remove(statement.id), copy]);
            }
        }
        change_exit(draft, statement);
    }
}

/// Beside a neighbour, beside what holds it, and inside a neighbour.
fn destinations(statement: Node<'_>) -> Vec<(Node<'_>, Side)> {
    let mut places = Vec::new();
    let earlier = std::iter::successors(statement.previous(), |it| it.previous()).take(3);
    let later = std::iter::successors(statement.next(), |it| it.next()).take(3);
    places.extend(earlier.map(|it| (it, Before)).chain(later.map(|it| (it, After))));
    for (neighbor, _) in places.clone() {
        let body = std::iter::successors(neighbor.body(), |it| it.last()?.body()).take(3);
        for inside in body.filter(|_| !neighbor.is(Role::Function)) {
            places.extend(inside.first().map(|it| (*it, Before)));
            places.extend(inside.last().map(|it| (*it, After)));
        }
    }
    let outer = statement.ancestors().skip(1).take_while(|it| !it.is(Role::Function));
    places.extend(
        outer.filter(|it| it.is_statement()).take(2).flat_map(|it| [(it, Before), (it, After)]),
    );
    places.retain(|(it, _)| it.is_statement());
    places
}

/// Leaves in another way, or where it did not.
fn change_exit(draft: &Draft<'_>, statement: Node<'_>) {
    let (function, is_in_loop) = (statement.function(), statement.is_in_loop());
    let returns = function.descendants().filter(|it| {
        it.is(Role::Return) && it.parts().all(|it| draft.variables.can_move(it, statement))
    });
    let is_void = function.is(Role::Function)
        && (draft.dialect.is_script()
            || function.child("type").is_some_and(|it| it.text() == "void"));
    let plain = [
        ("break", is_in_loop),
        ("continue", is_in_loop),
        ("return", is_void),
        ("exit()", draft.dialect == Dialect::Python),
    ];
    let plain = plain.into_iter().filter(|it| it.1).map(|it| draft.ended(it.0));
    let exits = distinct(plain.chain(returns.map(|it| it.text().to_owned())));
    let around = statement.ancestors().skip(1).find(|it| !it.is(Role::Block)).map(Node::role);
    let ends_branch = statement.next().is_none() && matches!(around, Some(Role::If | Role::Else));
    for exit in exits {
        match statement.role() {
            Role::Jump | Role::Return if is_in_loop => draft.replace(3, Word, statement, exit),
            Role::Action if ends_branch => {
                draft.add(4, Missing, [Change::Insert(statement.id, After, exit)])
            }
            _ => {}
        }
    }
}
