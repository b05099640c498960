//! One name for another of its kind, or for a constant; one cell for another; two in each other's
//! place.

use super::draft::{Draft, distinct};
use crate::edit::Change;
use crate::reason::Reason::*;
use crate::role::Role;
use crate::scope::Variable;
use crate::tree::Node;

/// What goes together in names.
const PAIRS: &str = "ij jk xy yz nm rc hw ab rowcol rowscols heightwidth";

pub fn propose(draft: &Draft<'_>) {
    for variable in &draft.variables.0 {
        variable.uses.iter().for_each(|&name| rename(draft, variable, name));
    }
    draft.code(Role::Number).chain(draft.code(Role::Unary)).for_each(|it| name_constant(draft, it));
    draft.code(Role::Number).chain(draft.code(Role::Truth)).for_each(|it| carry_on(draft, it));
    draft.code(Role::Field).for_each(|it| rename_field(draft, it));
    draft.source.statements().for_each(|it| exchange(draft, it));
    change_pairs(draft);
}

/// How the two differ, once what they begin and end with is dropped: `x` to `nx` as `y` to `ny`.
fn difference<'a>(old: &'a str, new: &'a str) -> (&'a str, &'a str) {
    let (mut old, mut new) = (old.chars(), new.chars());
    while old.clone().next().is_some() && old.clone().next() == new.clone().next() {
        _ = (old.next(), new.next());
    }
    while old.clone().next_back().is_some() && old.clone().next_back() == new.clone().next_back() {
        _ = (old.next_back(), new.next_back());
    }
    (old.as_str(), new.as_str())
}

/// Whether one is easily typed for the other.
fn are_twins(one: &Variable<'_>, other: &Variable<'_>) -> bool {
    let (old, new) = difference(one.name(), other.name());
    let is_shared = old.len() < one.name().len() || new.len() < other.name().len();
    let are_adjacent =
        one.origin.line().abs_diff(other.origin.line()) <= 1 && one.name().len() <= 2;
    let is_pair = |it: &str| {
        [format!("{old}{new}"), format!("{new}{old}")]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(it))
    };
    is_shared && old.len().min(new.len()) <= 1
        || are_adjacent
        || PAIRS.split(' ').any(is_pair)
        || one.origin.line() == other.origin.line()
}

fn rename<'a>(draft: &Draft<'a>, variable: &Variable<'a>, name: Node<'a>) {
    let others = draft.variables.visible_at(name).into_iter().filter(|it| it.name() != name.text());
    for other in others.filter(|it| it.is_like(variable)) {
        let cost = if are_twins(variable, other) || !variable.is_scalar() { 3 } else { 6 };
        let likeness = format!("{:?}", difference(name.text(), other.name()));
        draft.replace_alike(cost, Name, name, other.name(), likeness);
    }
    if variable.is_scalar() && !name.is_written() {
        ["0", "1"].into_iter().for_each(|it| draft.replace(7, Constant, name, it));
    }
}

fn name_constant(draft: &Draft<'_>, constant: Node<'_>) {
    let is_in_table = constant.parent().is(Role::Group)
        && constant.parent().parts().all(|it| it.integer().is_some());
    if constant.integer().is_none()
        || constant.parent().is(Role::Unary)
        || is_in_table && constant.parent().parts().count() > 3
    {
        return;
    }
    let Some(statement) = constant.statement() else { return };
    let is_answer = constant.parent().is(Role::Return) || statement.is_print();
    let cost = if is_answer || constant.integer() > Some(1) { 4 } else { 6 };
    for variable in draft.variables.visible_at(constant).iter().filter(|it| it.is_scalar()) {
        draft.replace(cost, Constant, constant, variable.name());
    }
    // A cost may be a cell's own.
    let entries = constant
        .function()
        .descendants()
        .filter(|it| it.access().is_some_and(|it| it.indices.len() > 1));
    let entries =
        entries.filter(|it| draft.is_number(*it) && draft.variables.can_repeat(*it, constant));
    let tables = draft
        .variables
        .visible_at(constant)
        .into_iter()
        .filter(|it| it.depth == 2 && !it.holds_truths());
    let corners = tables.map(|it| format!("{}[0][0]", it.name()));
    let cost = cost + u8::from(constant.integer() != Some(0));
    for entry in distinct(entries.map(|it| it.text().to_owned()).chain(corners)) {
        draft.replace(cost, Constant, constant, entry);
    }
}

/// What is queued or passed on may have to keep the state that it came from.
fn carry_on(draft: &Draft<'_>, constant: Node<'_>) {
    if constant.outer_loop().is_none() || !constant.is_pushed() {
        return;
    }
    let is_state = |it: &Node<'_>| match it.role() {
        Role::Name => draft.variables.is_scalar(*it),
        role => matches!(role, Role::Member | Role::Index) && draft.is_number(*it) && it.is_pure(),
    };
    let states = constant.function().descendants().filter(is_state);
    let states = states.filter(|it| draft.variables.can_move(*it, constant));
    distinct(states.map(Node::text))
        .into_iter()
        .for_each(|it| draft.replace(4, Constant, constant, it));
}

fn rename_field<'a>(draft: &Draft<'a>, field: Node<'a>) {
    let is_data = |it: &Node<'_>| draft.is_number(it.parent());
    let object = |it: Node<'a>| it.previous().map(Node::text);
    let siblings = draft.code(Role::Field).filter(|it| is_data(it) && object(*it) == object(field));
    for other in distinct(siblings.map(Node::text)).into_iter().filter(|_| is_data(&field)) {
        draft.replace(3, Name, field, other);
    }
}

/// Swaps two names wherever a statement's own line has them.
fn exchange(draft: &Draft<'_>, statement: Node<'_>) {
    let is_own = |it: &Node<'_>| {
        matches!(it.role(), Role::Name | Role::Field) && it.line() == statement.line()
    };
    let names = Vec::from_iter(statement.descendants().filter(is_own));
    let variables =
        distinct(names.iter().filter_map(|&it| Some(draft.variables.named(it)?.origin)));
    let variables = Vec::from_iter(variables.iter().filter_map(|&it| draft.variables.named(it)));
    for (at, one) in variables.iter().enumerate() {
        for other in variables[at + 1..].iter().filter(|it| it.is_like(one)) {
            let pairs = [(one.name(), other.name()), (other.name(), one.name())];
            let swapped = |&name: &Node<'_>| {
                pairs.iter().find(|it| it.0 == name.text()).map(|it| Change::replace(name, it.1))
            };
            let cost = if are_twins(one, other) { 2 } else { 6 };
            draft.add(cost, Order, names.iter().filter_map(swapped));
        }
    }
    // Sizes may be read, or loops nested, on two lines that follow each other.
    let next = statement.next().filter(|it| it.role() == statement.role());
    let inner =
        statement.body().and_then(|it| it.first().copied()).filter(|it| it.role().is_loop());
    for other in next.into_iter().chain(inner) {
        let head = |it| {
            Node::descendants(it)
                .filter(move |name| name.is(Role::Name) && name.line() == it.line())
        };
        for (one, other) in head(statement).zip(head(other)).filter(|&(one, other)| {
            let variables = draft.variables.named(one).zip(draft.variables.named(other));
            let can_swap =
                draft.variables.can_move(other, one) && draft.variables.can_move(one, other);
            can_swap
                && variables
                    .is_some_and(|(one, other)| one.is_like(other) && one.name() != other.name())
        }) {
            draft.swap(3, one, other);
        }
    }
}

/// Two values side by side are often a cell.
fn change_pairs(draft: &Draft<'_>) {
    let lists = draft.source.nodes().filter_map(|node| match node.role() {
        Role::Index => node.access().map(|it| it.indices),
        Role::Group | Role::Arguments | Role::Pattern | Role::Parameters => {
            Some(node.parts().collect())
        }
        _ if node.kind() == "array_creation_expression" => Some(
            node.parts()
                .filter(|it| it.kind() == "dimensions_expr")
                .flat_map(Node::parts)
                .collect(),
        ),
        _ => None,
    });
    let is_table = |list: &Vec<Node<'_>>| {
        list.len() > 3 && list.iter().all(|it| it.items().iter().all(|it| it.integer().is_some()))
    };
    let lists = Vec::from_iter(lists.filter(|it| !is_table(it)));
    let pairs = Vec::from_iter(lists.iter().flat_map(|it| it.windows(2)).map(|it| [it[0], it[1]]));
    let texts = |pair: &[Node<'_>; 2]| pair.map(|it| it.text().to_owned());
    let set = |pair: &[Node<'_>; 2], new: &[String; 2]| {
        [0, 1].map(|at| Change::replace(pair[at], &new[at]))
    };
    let is_number = |it: &Node<'_>| match it.role() {
        Role::Name => draft.variables.is_scalar(*it),
        role => {
            matches!(role, Role::Number | Role::Binary | Role::Member | Role::Index) && it.is_pure()
        }
    };
    let cells = Vec::from_iter(pairs.iter().filter(|pair| pair.iter().all(is_number)));
    for pair in &pairs {
        if !pair.iter().any(|it| it.is(Role::Text)) {
            draft.swap(2, pair[0], pair[1]);
        }
    }
    for pair in cells.iter().filter(|it| !it[0].is_written()) {
        let can_come =
            |other: &&&[Node<'_>; 2]| other.iter().all(|it| draft.variables.can_move(*it, pair[0]));
        let mut others = Vec::from_iter(cells.iter().filter(can_come).map(|it| texts(it)));
        let is_constant = pair.iter().all(|it| it.integer().is_some());
        let scalars =
            draft.variables.0.iter().filter(|it| it.is_scalar() && it.is_visible_at(pair[0]));
        let scalars = Vec::from_iter(scalars.map(|it| it.name().to_owned()));
        others.extend(
            scalars.windows(2).filter(|_| is_constant).map(|it| [it[0].clone(), it[1].clone()]),
        );
        let same = || {
            cells
                .iter()
                .filter(|it| texts(it) == texts(pair) && it[0].function() == pair[0].function())
        };
        for new in distinct(others) {
            draft.add(4, Name, set(pair, &new));
            if is_constant {
                let places = same().filter(|it| it[0].line().abs_diff(pair[0].line()) <= 3);
                draft.add(3, Name, places.flat_map(|it| set(it, &new)));
            }
        }
    }
}
