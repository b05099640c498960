//! An expression that lacks a part, is grouped wrongly, or is another one altogether.

use super::draft::{Draft, distinct};
use crate::dialect::Dialect;
use crate::reason::Reason::*;
use crate::role::Role;
use crate::tree::Node;

pub fn propose(draft: &Draft<'_>) {
    for node in draft.source.nodes() {
        let parts = Vec::from_iter(node.parts());
        match (node.role(), &parts[..]) {
            (Role::Binary, &[left, right]) => regroup(draft, node, left, right),
            (Role::Conditional, _) => {
                let is_python = draft.dialect == Dialect::Python;
                if let Some((&one, &other)) = parts.get(usize::from(!is_python)).zip(parts.last()) {
                    draft.swap(3, one, other);
                }
            }
            (Role::Assignment, &[target, value]) if node.operator() == "=" => {
                keep_best(draft, target, value)
            }
            _ => {}
        }
        if draft.is_number(node) && !node.is_written() && node.statement().is_some() {
            substitute(draft, node);
            check_answer(draft, node);
        }
    }
}

/// As `Math.max` for `max`.
fn library(draft: &Draft<'_>, name: &str) -> String {
    let is_in_class = matches!(draft.dialect, Dialect::Java | Dialect::JavaScript);
    format!("{}{name}", if is_in_class { "Math." } else { "" })
}

fn regroup(draft: &Draft<'_>, node: Node<'_>, left: Node<'_>, right: Node<'_>) {
    let operator = node.operator();
    if node.is_print() || node.reads_cin() {
        return;
    }
    if operator == "-" && right.integer().is_none() {
        draft.swap(3, left, right);
        draft.replace(3, Formula, node, format!("{}({})", library(draft, "abs"), node.text()));
    }
    let is_test = |it: Node<'_>| it.is_comparison() || it.is_join();
    // Only operators of like kind are mistaken for each other's rank, and those of bits for any.
    let is_rival = |it: Node<'_>| {
        let has_bits =
            [it.operator(), operator].iter().any(|it| ["&", "|", "<<", ">>"].contains(it));
        let is_akin = is_test(it) == is_test(node) && it.is_comparison() == node.is_comparison();
        it.is(Role::Binary) && it.operator() != operator && (has_bits || is_akin)
    };
    let text = |from: usize, to: usize| &draft.source.text[from..to];
    let (start, end) = (node.range().start, node.range().end);
    if let Some(at) = left.parts().last().filter(|_| is_rival(left)).map(|it| it.range().start) {
        draft.replace(4, Grouping, node, format!("{}({})", text(start, at), text(at, end)));
    }
    if let Some(at) = right.parts().next().filter(|_| is_rival(right)).map(|it| it.range().end) {
        draft.replace(4, Grouping, node, format!("({}){}", text(start, at), text(at, end)));
    }
}

/// The last value is kept, where the greatest or the least should be.
fn keep_best(draft: &Draft<'_>, target: Node<'_>, value: Node<'_>) {
    let is_first = draft.variables.named(target).is_some_and(|it| it.origin == target);
    if is_first || !draft.is_number(target) || !draft.is_number(value) || value.integer().is_some()
    {
        return;
    }
    let (old, new) = (target.text(), value.text());
    for (name, beats) in [("max", ">"), ("min", "<")] {
        let code = match draft.dialect {
            Dialect::C => format!("{new} {beats} {old} ? {new} : {old}"),
            _ => format!("{}({old}, {new})", library(draft, name)),
        };
        draft.replace(if target.is(Role::Name) { 3 } else { 5 }, Overwritten, value, code);
    }
}

/// Whether it is all that is assigned, queued, returned or printed.
fn is_result(node: Node<'_>) -> bool {
    node.is_pushed() || node.is_answer() || node.parent().sides().is_some_and(|it| it.1 == node)
}

/// A variable for a formula; and for a result, a formula from nearby in its place or added to it.
fn substitute(draft: &Draft<'_>, node: Node<'_>) {
    let variables = draft.variables.visible_at(node).into_iter().filter(|it| it.is_number());
    let variables = Vec::from_iter(variables.map(|it| it.name()));
    let is_formula =
        |it: Node<'_>| matches!(it.role(), Role::Index | Role::Member | Role::Call | Role::Binary);
    let is_bound =
        node.parent().is_comparison() || node.parent().parent().text().starts_with("range(");
    if is_formula(node) && (is_bound || is_result(node)) {
        let cost = if node.is(Role::Call) && is_bound { 4 } else { 7 };
        variables.iter().for_each(|&it| draft.replace(cost, Name, node, it));
    }
    if !is_result(node) || node.integer().is_some() && !node.is_answer() {
        return;
    }
    let nearby = node.function().descendants().filter(|&it| {
        is_formula(it) && draft.is_number(it) && draft.variables.can_repeat(it, node)
    });
    let nearby = distinct(nearby.map(Node::text));
    nearby.iter().for_each(|&it| draft.replace(7, Name, node, it));
    for term in nearby.iter().filter(|it| it.ends_with(']')).chain(&variables) {
        draft.replace(7, Formula, node, format!("{} + {term}", node.text()));
    }
}

/// What stands for "not found" may be given as the answer.
fn check_answer(draft: &Draft<'_>, node: Node<'_>) {
    if !node.is_answer() || !node.is_pure() || node.integer().is_some() {
        return;
    }
    let first = draft.variables.named(node).and_then(|it| it.values().next());
    let large = draft.source.all(Role::Name).filter(|it| it.text().to_lowercase().contains("inf"));
    let blanks = first.into_iter().chain(large).map(Node::text).chain(["0"]);
    for (answer, blank) in distinct(blanks).into_iter().map(|it| (node.text(), it)) {
        let code = match draft.dialect {
            Dialect::Python => format!("-1 if {answer} == {blank} else {answer}"),
            _ => format!("({answer} == {blank} ? -1 : {answer})"),
        };
        draft.replace(4, Unfound, node, code);
    }
}
