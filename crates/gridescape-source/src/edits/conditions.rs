//! A condition with a test more or fewer, and a guard that was left out.

use super::draft::{Draft, distinct};
use super::questions::{Question, negation, opposite, questions, tests};
use crate::dialect::Dialect;
use crate::edit::Change;
use crate::reason::Reason::*;
use crate::role::Role;
use crate::tree::Node;
use crate::weave::Side;

pub fn propose(draft: &Draft<'_>) {
    let (and, or) = (draft.spell("and", "&&"), draft.spell("or", "||"));
    for join in draft.code(Role::Binary).filter(|it| [and, or].contains(&it.operator())) {
        let reason = if join.operator() == and { TooStrict } else { TooLax };
        join.parts().for_each(|kept| draft.replace(3, reason, join, kept.text()));
    }
    draft.code(Role::Binary).for_each(|it| turn_over(draft, it));
    let branches = [Role::If, Role::Else, Role::While].into_iter().flat_map(|it| draft.code(it));
    for (branch, condition) in branches.filter_map(|it| Some((it, it.child("condition")?.bare()))) {
        if condition.is(Role::Truth) || condition.integer().is_some() {
            continue;
        }
        let old = condition.text();
        let skips = branch.body().is_some_and(|it| it.len() == 1 && it[0].role().is_exit());
        let tight = if condition.operator() == or { format!("({old})") } else { old.to_owned() };
        let joins = [(and, &tight, TooLax, skips), (or, &old.to_owned(), TooStrict, !skips)];
        for Question { cost, ways, is_bound } in questions(draft, branch, condition) {
            for (join, old, reason, is_unusual) in &joins {
                // A bound can only rule a cell out.
                let ways = if is_bound { &ways[usize::from(*join == or)..][..1] } else { &ways };
                for new in ways.iter().filter(|it| !old.contains(*it)) {
                    let [first, second] = if is_bound { [new, *old] } else { [*old, new] };
                    let cost = cost + 3 * u8::from(*is_unusual || branch.is(Role::While));
                    draft.replace(cost, *reason, condition, format!("{first} {join} {second}"));
                }
            }
            if !is_bound && condition.operator() != and && condition.operator() != or {
                ways.iter().for_each(|new| draft.replace(cost + 2, Operator, condition, new));
            }
        }
        for test in
            tests(condition).into_iter().filter(|it| !it.is_comparison() && !it.is(Role::Unary))
        {
            draft.replace(3, Operator, test, negation(draft, test));
        }
    }
    draft.source.statements().for_each(|it| guard(draft, it));
}

/// A cell may be asked whether it is open, where it should be asked whether it is no wall.
fn turn_over(draft: &Draft<'_>, test: Node<'_>) {
    let (Some(opposite), Some(left), Some(right)) =
        (opposite(test.operator()), test.parts().next(), test.parts().nth(1))
    else {
        return;
    };
    let others = match right.role() {
        _ if !opposite.ends_with('=') || opposite.starts_with(['<', '>']) => return,
        Role::Text => draft.signs(right),
        _ if right.integer().is_some() => Vec::from(["0", "1", "2", "-1"].map(String::from)),
        _ => return,
    };
    for other in others {
        draft.replace(3, Constant, test, format!("{} {opposite} {other}", left.text()));
    }
}

/// Puts `if (…) continue` before what first uses a cell, or `if (…) return` before a search.
fn guard(draft: &Draft<'_>, statement: Node<'_>) {
    let (function, is_in_loop) = (statement.function(), statement.is_in_loop());
    let is_new = |name: Node<'_>| {
        let origin = draft.variables.named(name).and_then(|it| it.origin.statement());
        origin.is_some() && origin == statement.previous()
    };
    let follows_cell = statement.descendants().any(|it| it.is(Role::Name) && is_new(it));
    let is_first = statement.previous().is_none() && statement.parent().parent().is(Role::Function);
    let follows_guard =
        statement.previous().is_some_and(|it| it.is(Role::If)) && !statement.is(Role::If);
    let exits = match statement.role() {
        _ if is_in_loop && (follows_cell || follows_guard || statement.role().is_loop()) => {
            vec![draft.ended("continue")]
        }
        role if !is_in_loop && (role == Role::While || is_first) => {
            let returns = function
                .descendants()
                .filter(|it| it.is(Role::Return) && it.function() == function);
            let known = returns.filter(|it| {
                it.parts().all(|it| {
                    it.integer().is_some() || matches!(it.role(), Role::Text | Role::Truth)
                })
            });
            let plain = match function.child("type").map(Node::text) {
                Some("void") => &["return"][..],
                Some(_) => &["return 0", "return 1"],
                None => &["return", "return 0", "return 1"],
            };
            let plain = plain.iter().map(|it| draft.ended(it));
            distinct(
                known
                    .map(|it| it.text().to_owned())
                    .chain(plain)
                    .filter(|_| function.is(Role::Function)),
            )
        }
        _ => return,
    };
    let around = if is_in_loop { statement.parent() } else { function };
    for Question { cost, ways, is_bound } in questions(draft, around, statement) {
        for (question, exit) in ways[usize::from(is_bound)..]
            .iter()
            .flat_map(|way| exits.iter().map(move |it| (way, it)))
        {
            let code = match draft.dialect {
                Dialect::Python => format!("if {question}:\n{}{exit}", draft.source.indent_unit()),
                _ => format!("if ({question}) {exit}"),
            };
            if statement.begins_line() || draft.dialect != Dialect::Python {
                draft.add(cost + 2, Guard, [Change::Insert(statement.id, Side::Before, code)]);
            }
        }
    }
}
