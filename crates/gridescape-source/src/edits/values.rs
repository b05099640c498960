//! Other constants, and counts that are off by one.

use std::sync::LazyLock;

use regex::Regex;

use super::draft::{Draft, distinct};
use crate::edit::{Change, Splice};
use crate::reason::Reason::*;
use crate::role::Role;
use crate::tree::Node;

/// Past any distance, yet twice it fits in 32 bits.
const INFINITY: i64 = 1_000_000_000;
/// A smaller number is no size and no infinity.
const LEAST_SIZE: i64 = 9;

pub fn propose(draft: &Draft<'_>) {
    let is_signed = |it: &Node<'_>| it.parent().is(Role::Unary) && it.parent().integer().is_some();
    let macros = draft.source.all(Role::Other).filter(|it| it.kind() == "preproc_arg");
    let nodes = draft.code(Role::Number).filter(|it| !is_signed(it)).chain(draft.code(Role::Unary));
    let numbers = Vec::from_iter(nodes.chain(macros).filter_map(|it| Some((it, it.integer()?))));
    let known = distinct(numbers.iter().map(|it| it.1));
    for &(node, value) in &numbers {
        change_number(draft, node, value, &known);
    }
    for &value in known.iter().filter(|&&it| it >= 2) {
        enlarge(draft, &numbers, value);
    }
    draft.code(Role::Group).for_each(|it| mend_table(draft, it));
    draft.code(Role::Text).for_each(|it| change_text(draft, it));
    draft.source.nodes().for_each(|it| shift(draft, it));
    for sum in draft.code(Role::Binary).filter(|it| ["+", "-", "*"].contains(&it.operator())) {
        let [left, right] = sum.parts().collect::<Vec<_>>()[..] else { continue };
        for (kept, dropped) in [(left, right), (right, left)] {
            let (cost, reason) = if dropped.text() == "1" { (1, Offset) } else { (6, Constant) };
            let likeness = format!("without {} {}", sum.operator(), dropped.text());
            draft.replace_alike(cost, reason, sum, kept.text(), likeness);
        }
    }
}

fn change_number<'a>(draft: &Draft<'a>, node: Node<'a>, value: i64, known: &[i64]) {
    let call = node.parent().parent().call().map(|it| it.name.text());
    if value != 0 && matches!(call, Some("exit" | "_exit" | "quit")) || is_status(node) {
        return draft.replace(1, Status, node, "0");
    }
    // A stand-in for "none" that is raised by 1 only fails on another answer, and seldom.
    let near = [value.saturating_add(1), value.saturating_sub(1)]
        .map(|it| (2 + u8::from(value >= LEAST_SIZE), it));
    let plain = [0, 1, -1, value.saturating_neg()].map(|it| (3, it));
    let others = known.iter().chain(&[4, 6, 8]).filter(|_| value > 1).map(|&it| (4, it));
    let is_factor =
        node.parent().is(Role::Binary) && ["*", "**", "<<"].contains(&node.parent().operator());
    let is_length = is_factor || node.parent().kind() == "dimensions_expr";
    let infinity = (!is_length).then_some((if value > 1 { 2 } else { 5 }, INFINITY));
    let is_in_table = node.parent().is(Role::Group) && node.parent().parts().count() >= 4;
    for (cost, new) in near.into_iter().chain(plain).chain(others).chain(infinity) {
        // Each array of another size takes a build of its own.
        if is_size(node) && new != value.saturating_add(1)
            || value > INFINITY / 10 && new > 1 && new != INFINITY
        {
            continue;
        }
        let reason = if value >= LEAST_SIZE && new > value { Size } else { Constant };
        let cost = cost + 4 * u8::from(is_in_table);
        draft.replace_alike(cost, reason, node, &new.to_string(), format!("{value} {new}"));
    }
    if node.parent().is_comparison() && node.parent().operator().contains('=') && value >= 0 {
        let quoted = format!("'{value}'");
        draft.replace_alike(4, Constant, node, &quoted, "quoted".into());
    }
}

/// Whether C's `main` returns it.
fn is_status(node: Node<'_>) -> bool {
    let is_main = node.function().function_name() == Some("main");
    node.source.dialect.is_c() && node.parent().is(Role::Return) && is_main
}

/// Whether a compiler must know it.
fn is_size(node: Node<'_>) -> bool {
    node.kind() == "preproc_arg" || node.ancestors().any(|it| it.field() == "size")
}

/// Raises a size in each place, and in all its places at once.
fn enlarge(draft: &Draft<'_>, numbers: &[(Node<'_>, i64)], value: i64) {
    let is_dimension = |it: &Node<'_>| is_size(*it) || it.parent().kind() == "dimensions_expr";
    let places = numbers.iter().filter(|it| it.1 == value).map(|it| it.0);
    let places = Vec::from_iter(places.filter(|it| value >= LEAST_SIZE || is_dimension(it)));
    let sizes = if value < LEAST_SIZE { &draft.hints.layers } else { &draft.hints.sizes };
    let sizes = sizes.iter().map(|&it| it as i64).filter(|&it| it > value);
    // A table of masks may lack a bit.
    let doubled = (value.count_ones() == 1 && value < INFINITY).then(|| (2, 2 * value));
    for (cost, size) in doubled.into_iter().chain([2, 4].into_iter().zip(sizes)) {
        draft.add(cost, Size, places.iter().map(|&it| Change::replace(it, size.to_string())));
        for declaration in places.chunk_by(|one, next| one.line() == next.line()) {
            let changes = declaration.iter().map(|&it| Change::replace(it, size.to_string()));
            draft.add(cost + 1, Size, changes);
        }
    }
}

/// A table of moves adds up to 0, and has no move twice.
fn mend_table(draft: &Draft<'_>, table: Node<'_>) {
    let entries = table.items();
    let Some(values) = entries.iter().map(|it| it.integer()).collect::<Option<Vec<_>>>() else {
        return;
    };
    if !(3..=36).contains(&values.len()) || values.iter().any(|it| it.unsigned_abs() > 3) {
        return;
    }
    let (sum, set) = (values.iter().sum::<i64>(), |at: usize, it: i64| {
        Change::replace(entries[at], it.to_string())
    });
    for (at, &value) in values.iter().enumerate() {
        draft.add(1, Constant, (sum != 0).then(|| set(at, value - sum)));
        for other in (at + 1..values.len().min(8)).filter(|_| sum == 0) {
            draft.add(6, Order, [set(at, values[other]), set(other, value)]);
        }
    }
    let moves = Vec::from_iter(
        table.parts().map(|it| it.items().iter().filter_map(|it| it.integer()).collect::<Vec<_>>()),
    );
    for (part, own) in table.parts().zip(&moves).filter(|it| it.1.len() > 1) {
        let back = Vec::from_iter(own.iter().map(|it| -it));
        let items = part.items();
        let splices = Vec::from_iter(
            items.iter().zip(&back).map(|(it, value)| Splice::new(it.range(), value.to_string())),
        );
        let opposite = Splice::apply(&splices, &draft.source.text, part.range());
        if !moves.contains(&back) {
            draft.replace(1, Constant, part, format!("{}, {opposite}", part.text()));
        }
    }
}

fn change_text<'a>(draft: &Draft<'a>, node: Node<'a>) {
    mend_phrase(draft, node);
    let Some(old) = inside(node).filter(|it| it.len() < 30 && !it.contains(['%', '/', '{'])) else {
        return;
    };
    let quote = &node.text()[..1];
    let is_character = quote == "'" && !draft.dialect.is_script();
    let own = draft.code(Role::Text).filter_map(inside).filter(|it| it.len() == old.len());
    let words =
        draft.hints.words.iter().map(String::as_str).chain(own).filter(|it| !it.contains(quote));
    // A word keeps the line break that is printed with it.
    let (word, tail) = old.strip_suffix("\\n").map_or((old, ""), |word| (word, "\\n"));
    for new in distinct(words).into_iter().filter(|it| (it.len() == 1) == (word.len() == 1)) {
        let text = format!("{quote}{new}{tail}{quote}");
        draft.replace_alike(3, Constant, node, &text, format!("{old} {new}"));
    }
    if word.parse::<i64>().is_ok() {
        draft.replace_alike(3, Constant, node, word, "unquoted".into());
    }
    if !is_character {
        draft.replace(4, Constant, node, format!("{quote}{old}\\n{quote}"));
    }
}

/// Words of the answer that are misspelt, between the values of a format.
fn mend_phrase(draft: &Draft<'_>, literal: Node<'_>) {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^f?['"`]|%l*[ds]|%n|\$?\{[^}]*\}|\\n|(?<words>[^'"`%${\\]+)"#)
            .expect("it is sound")
    });
    let pieces = PIECE.captures_iter(literal.text()).filter_map(|it| it.name("words"));
    for (old, new) in pieces.flat_map(|old| draft.hints.words.iter().map(move |new| (old, new))) {
        let start = literal.range().start;
        let splice = Splice::new(start + old.start()..start + old.end(), new);
        draft.add(2, Constant, (new.len() > 1 && old.len() > 1).then_some(Change::Replace(splice)));
    }
}

/// Of a plain literal.
fn inside<'a>(text: Node<'a>) -> Option<&'a str> {
    text.text().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

/// Adds or takes 1.
fn shift<'a>(draft: &Draft<'a>, node: Node<'a>) {
    let around = node.parent();
    let is_own_name = draft.variables.named(node).is_some_and(|it| it.origin == node);
    let is_shifted = node.is(Role::Binary) && node.parts().any(|it| it.text() == "1");
    let is_number =
        draft.is_number(node) && node.integer().is_none() && !is_own_name && !is_shifted;
    let cost = match around.role() {
        _ if !is_number || node.is_written() => return,
        _ if node.is_answer() => 2,
        Role::Assignment | Role::Declarator if matches!(node.field(), "right" | "value") => 3,
        Role::Binary if around.is_comparison() => 3 + u8::from(node.previous().is_none()),
        Role::Arguments | Role::Group | Role::Conditional => 4,
        Role::Index if node.previous().is_some() => 5,
        _ if matches!(around.kind(), "subscript_argument_list" | "dimensions_expr") => 5,
        Role::Binary if around.operator() == "*" => {
            return draft.replace(5, Offset, node, format!("({} + 1)", node.text()));
        }
        _ => return,
    };
    for sign in ["+", "-"] {
        let likeness =
            format!("{sign} in {:?} {} {}", around.role(), around.operator(), node.field());
        draft.replace_alike(cost, Offset, node, &format!("{} {sign} 1", node.text()), likeness);
    }
}
