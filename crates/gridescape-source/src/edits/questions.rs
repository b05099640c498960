//! What a condition might ask, of the cells and the counts that are at hand.

use super::draft::{Draft, distinct};
use crate::dialect::Dialect;
use crate::role::Role;
use crate::scope::Variable;
use crate::tree::Node;

const OPPOSITES: [(&str, &str); 6] =
    [("==", "!="), ("===", "!=="), ("<", ">="), (">", "<="), ("in", "not in"), ("is", "is not")];

/// Something that may be asked, with its cost, as it is and negated.
#[derive(PartialEq)]
pub struct Question {
    pub cost: u8,
    pub ways: [String; 2],
    /// It must be asked before a table is read.
    pub is_bound: bool,
}

pub fn opposite(operator: &str) -> Option<&'static str> {
    let mut pairs = OPPOSITES.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    pairs.find(|it| it.0 == operator).map(|it| it.1)
}

/// What `and` and `or` join in it.
pub fn tests(condition: Node<'_>) -> Vec<Node<'_>> {
    let condition = condition.bare();
    if condition.is_join() { condition.parts().flat_map(tests).collect() } else { vec![condition] }
}

pub fn negation(draft: &Draft<'_>, test: Node<'_>) -> String {
    let parts = Vec::from_iter(test.parts().map(Node::text));
    match (&parts[..], opposite(test.operator())) {
        ([left, right], Some(opposite)) => format!("{left} {opposite} {right}"),
        ([inner], _) if ["!", "not"].contains(&test.operator()) => (*inner).to_owned(),
        _ if test.is(Role::Binary) => draft.not(&format!("({})", test.text())),
        _ => draft.not(test.text()),
    }
}

/// What may be asked at `place` of the cells that `around` speaks of.
pub fn questions(draft: &Draft<'_>, around: Node<'_>, place: Node<'_>) -> Vec<Question> {
    let variables = &draft.variables;
    let can_come = |nodes: &[Node<'_>]| nodes.iter().all(|it| variables.can_repeat(*it, place));
    let indices = around.descendants().filter_map(|it| Some(it.access()?.indices));
    let pushed = around.descendants().filter_map(|it| it.push()?.1.get(..2).map(<[_]>::to_vec));
    let cells = indices.chain(pushed).filter(|it| it.len() > 1 && can_come(it));
    let cells = distinct(cells.map(|it| Vec::from_iter(it.into_iter().map(Node::text))));
    let (mut all, visible) = (Vec::new(), variables.visible_at(place));
    let mut ask = |cost, is_bound, ways| all.push(Question { cost, ways, is_bound });
    let equals = if draft.dialect == Dialect::JavaScript { "===" } else { "==" };
    let compare = |left: &str, operator, right: &str| {
        let opposite = opposite(operator).expect("it is in the table");
        [operator, opposite].map(|operator| format!("{left} {operator} {right}"))
    };

    let sizes = draft
        .code(Role::Binary)
        .filter(|it| it.is_comparison() && ["<", ">=", "<="].contains(&it.operator()));
    let ranges = draft
        .code(Role::Call)
        .filter(|it| it.text().starts_with("range("))
        .filter_map(|it| it.call()?.arguments.pop());
    let sizes = sizes
        .filter_map(|it| it.parts().last())
        .chain(ranges)
        .filter(|it| it.integer().is_none() && !it.is(Role::Index));
    let sizes = distinct(sizes.filter(|it| variables.can_move(*it, place)).map(Node::text));
    for index in distinct(cells.iter().flat_map(|it| &it[..2]))
        .into_iter()
        .filter(|it| it.parse::<i64>().is_err())
    {
        let [below, within] = compare(index, "<", "0");
        ask(3, true, [within, below]);
        sizes.iter().for_each(|size| ask(4, true, compare(index, "<", size)));
    }

    for (cell, table) in cells.iter().flat_map(|cell| visible.iter().map(move |it| (cell, it))) {
        let Some(cell) = cell.get(..table.depth).filter(|_| table.depth > 1) else { continue };
        let entry = format!("{}[{}]", table.name(), cell.join("]["));
        let is_asked = place.text().contains(&entry) && !place.is_statement();
        let cost = 3 + u8::from(is_asked);
        if draft.dialect != Dialect::Java || table.holds_truths() {
            ask(cost, false, [entry.clone(), draft.not(&entry)]);
        }
        contents(draft, table).iter().for_each(|it| ask(cost, false, compare(&entry, equals, it)));
        // A time in a table may have to be beaten, or to be no better.
        let written = around
            .descendants()
            .filter_map(Node::sides)
            .filter(|it| it.0.is(Role::Index))
            .map(|it| it.1);
        let pushed = around.descendants().filter_map(Node::push).flat_map(|it| it.1);
        let popped = visible
            .iter()
            .filter(|it| it.is_scalar() && around.contains(it.origin))
            .map(|it| it.origin);
        let times = written
            .chain(pushed)
            .chain(popped)
            .filter(|it| can_come(&[*it]) && !cell.contains(&it.text()));
        let times =
            times.filter(|it| !matches!(it.role(), Role::Text | Role::Truth | Role::Number));
        for time in distinct(times.map(Node::text)).into_iter().filter(|_| holds_times(table)) {
            ["<", ">"].into_iter().for_each(|it| ask(5, false, compare(&entry, it, time)));
        }
    }

    // A count or a flag may have to be spent, unset, or within its limit.
    let members = place
        .function()
        .descendants()
        .filter(|it| it.is(Role::Member) && draft.is_number(*it) && can_come(&[*it]));
    let scalars = visible.iter().filter(|it| {
        it.is_scalar() && !it.origin.ancestors().take(3).any(|it| it.role().is_loop())
    });
    let is_state =
        |it: &&str| !sizes.contains(it) && !cells.iter().any(|cell| cell[..2].contains(it));
    let states =
        distinct(members.map(Node::text).chain(scalars.map(|it| it.name())).filter(is_state));
    let is_limit = |it: &&&Variable<'_>| {
        it.is_number() && !place.function().contains(it.origin)
            || it.origin.parent().parent().is(Role::Parameters)
            || it.origin.parent().is(Role::Parameters)
    };
    let limits =
        Vec::from_iter(visible.iter().filter(is_limit).map(|it| it.name()).filter(is_state));
    for state in states {
        ask(4, false, [state.to_owned(), draft.not(state)]);
        if draft.dialect == Dialect::Java {
            ask(4, false, compare(state, equals, "0"));
        }
        ask(5, false, compare(state, equals, "-1"));
        limits
            .iter()
            .filter(|it| **it != state)
            .for_each(|it| ask(6, false, compare(state, "<", it)));
    }

    let conditions = draft.source.nodes().filter(|it| it.field() == "condition");
    for test in conditions.filter(|it| !it.parent().role().is_loop()).flat_map(tests) {
        if can_come(&[test]) && !place.contains(test) {
            ask(6, false, [test.text().to_owned(), negation(draft, test)]);
        }
    }
    // A cell may be asked about in a set.
    for (set, key) in around
        .descendants()
        .filter_map(|it| it.call())
        .filter(|it| it.name.text() == "add")
        .filter_map(|it| it.object.zip(it.arguments.first().copied()))
    {
        let (set, is_here, key) = (set.text(), variables.can_move(key, place), key.text());
        match draft.dialect {
            Dialect::Python if is_here => ask(3, false, compare(key, "in", set)),
            Dialect::JavaScript if is_here => {
                ask(3, false, ["", "!"].map(|not| format!("{not}{set}.has({key})")))
            }
            _ => {}
        }
    }
    distinct(all)
}

/// The whole accesses of a table.
fn entries<'a>(table: &Variable<'a>) -> impl Iterator<Item = Node<'a>> {
    table.uses.iter().filter_map(|it| {
        it.ancestors().skip(1).take_while(|it| it.is(Role::Index)).find(|it| it.access().is_some())
    })
}

/// The constants that a table may hold.
fn contents(draft: &Draft<'_>, table: &Variable<'_>) -> Vec<String> {
    let met =
        entries(table).filter(|it| it.parent().is_comparison() || it.parent().is(Role::Assignment));
    let met = Vec::from_iter(met.flat_map(|it| it.parent().parts()));
    let mut known = Vec::from_iter(
        met.iter()
            .filter(|it| it.integer().is_some() || it.is(Role::Text))
            .map(|it| it.text().to_owned()),
    );
    match met.iter().find(|it| it.is(Role::Text)) {
        Some(&literal) => known.extend(draft.signs(literal)),
        None if table.holds_truths() => {}
        None => known.extend(["0", "1", "-1"].map(String::from)),
    }
    distinct(known)
}

/// Whether it is given values that are worked out.
fn holds_times(table: &Variable<'_>) -> bool {
    let values = entries(table).filter_map(|it| it.parent().sides().filter(|sides| sides.0 == it));
    values.into_iter().any(|(_, value)| matches!(value.role(), Role::Binary | Role::Name))
}
