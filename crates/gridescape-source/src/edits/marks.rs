//! Marking a cell as it enters the queue, where that was done later or never.

use super::draft::{Draft, distinct};
use crate::dialect::Dialect;
use crate::edit::Change;
use crate::reason::Reason::{LateMark, Mark};
use crate::role::Role;
use crate::tree::Node;
use crate::weave::Side;

/// A statement at which a cell is reached, and the values that go with it.
struct Arrival<'a> {
    statement: Node<'a>,
    items: Vec<Node<'a>>,
}

pub fn propose(draft: &Draft<'_>) {
    let arrivals = Vec::from_iter(draft.source.statements().filter_map(|it| arrival(draft, it)));
    for mark in draft.code(Role::Action).filter(|it| it.is_statement()) {
        let Some(cell) = marked_cell(mark) else { continue };
        let nearby = arrivals
            .iter()
            .filter(|it| it.statement.function() == mark.function() && it.statement != mark);
        for skipped in 0..2 {
            let copy = |arrival: &Arrival<'_>| {
                let items = match arrival.items[..] {
                    [whole] => {
                        (0..cell.len()).map(|at| format!("{}[{at}]", whole.text())).collect()
                    }
                    _ => Vec::from_iter(arrival.items.iter().map(|it| it.text().to_owned())),
                };
                let code = mark.with_names(&cell, items.get(skipped..skipped + cell.len())?);
                Some(Change::Insert(arrival.statement.id, Side::Before, code))
            };
            let copies = Vec::from_iter(nearby.clone().filter_map(copy));
            let is_later = |it: &&Arrival<'_>| it.statement.id > mark.id;
            let later = Vec::from_iter(nearby.clone().filter(is_later).filter_map(copy));
            let is_in_time = nearby
                .clone()
                .any(|it| it.statement.parent() == mark.parent() && it.items.len() > 1);
            if !later.is_empty()
                && !is_in_time
                && mark.can_go()
                && mark.ancestors().any(|it| it.is(Role::While))
            {
                for (cost, copies) in [(1, &copies), (2, &later)] {
                    draft.add(
                        cost,
                        LateMark,
                        [Change::Remove(mark.id)].into_iter().chain(copies.clone()),
                    );
                }
            }
            copies.into_iter().for_each(|it| draft.add(3, Mark, [it]));
        }
    }
    arrivals.iter().for_each(|it| add_mark(draft, it));
}

/// A push, or the start of a function that searches by calling itself.
fn arrival<'a>(draft: &Draft<'a>, statement: Node<'a>) -> Option<Arrival<'a>> {
    let function = statement.function();
    let action = statement.parts().next().filter(|_| statement.is(Role::Action));
    let queue_writes = |it: &Node<'_>| {
        it.sides().is_some_and(|(target, _)| !target.is_pure() && target.is(Role::Index))
    };
    let items = if let Some((_, items)) = action.and_then(Node::push) {
        items
    } else if let Some((_, value)) = action.filter(queue_writes).and_then(Node::sides) {
        // A queue may be an array for each coordinate.
        let earlier = statement.previous().and_then(|it| it.parts().next()?.sides()).map(|it| it.1);
        earlier.into_iter().filter(|_| value.items().len() == 1).chain(value.items()).collect()
    } else if let Some((_, value)) =
        action.and_then(Node::sides).filter(|it| it.1.text().contains("deque("))
    {
        value.call()?.arguments.into_iter().flat_map(Node::items).collect()
    } else if function.body()?.first() == Some(&statement) {
        let is_parameter = |name: &Node<'_>| name.ancestors().any(|it| it.is(Role::Parameters));
        let own = draft.variables.0.iter().filter(|it| it.scope == function && it.is_scalar());
        own.map(|it| it.origin).filter(is_parameter).collect()
    } else {
        return None;
    };
    let is_untyped = draft.dialect.is_script() && action.and_then(Node::push).is_some();
    let is_cell = |it: &Node<'_>| it.is(Role::Name) && (is_untyped || !draft.is_number(*it));
    (items.len() > 1 || items.first().is_some_and(is_cell)).then_some(Arrival { statement, items })
}

/// The indices of the entry that it sets, or the parts of what it adds to a set.
fn marked_cell(statement: Node<'_>) -> Option<Vec<Node<'_>>> {
    let action = statement.parts().next()?;
    let cell = match action.sides() {
        Some((target, _)) => target.access()?.indices,
        None => action
            .call()
            .filter(|it| ["add", "insert"].contains(&it.name.text()))?
            .arguments
            .into_iter()
            .flat_map(Node::items)
            .collect(),
    };
    (cell.len() > 1).then_some(cell)
}

/// Writes to each entry that is asked about on the way to `arrival`, or that is the arrival's own.
fn add_mark(draft: &Draft<'_>, Arrival { statement, items }: &Arrival<'_>) {
    let insert = |cost, code: String| {
        draft.insert(cost, Mark, *statement, Side::Before, &code);
    };
    let around =
        statement.ancestors().find(|it| it.role().is_loop()).unwrap_or(statement.function());
    let asked =
        around.descendants().filter(|it| it.ancestors().any(|it| it.field() == "condition"));
    let asked = Vec::from_iter(asked.filter(|it| draft.variables.can_move(*it, *statement)));
    let entries = asked.iter().filter(|it| it.access().is_some_and(|it| it.indices.len() > 1));
    let tables = draft.variables.visible_at(*statement).into_iter().filter(|it| it.depth > 1);
    let own = tables.filter_map(|table| {
        let cell = Vec::from_iter(items.get(..table.depth)?.iter().map(|it| it.text()));
        Some(format!("{}[{}]", table.name(), cell.join("][")))
    });
    for entry in distinct(entries.map(|it| it.text().to_owned()).chain(own)) {
        let table = format!("{}[", entry.split('[').next().unwrap_or_default());
        let uses = Vec::from_iter(
            draft
                .code(Role::Index)
                .filter(|it| it.text().starts_with(&table) && it.access().is_some()),
        );
        let met = uses
            .iter()
            .filter(|it| it.parent().is(Role::Assignment) || it.parent().is_comparison());
        let met = met.flat_map(|it| it.parent().parts()).filter(|it| !it.is(Role::Index));
        let met = met
            .chain(items.iter().copied())
            .filter(|it| draft.variables.can_repeat(*it, *statement));
        let earlier = uses
            .iter()
            .filter(|it| it.text() != entry && draft.variables.can_move(**it, *statement));
        let plain =
            [draft.spell("True", if draft.dialect == Dialect::C { "1" } else { "true" }), "1", "0"];
        let values = plain.into_iter().chain(met.map(Node::text)).map(str::to_owned);
        for (at, value) in distinct(values.chain(earlier.map(|it| format!("{} + 1", it.text()))))
            .iter()
            .enumerate()
        {
            insert(if at == 0 { 2 } else { 4 }, format!("{entry} = {value}"));
        }
    }
    for test in asked {
        let is_membership = test.is(Role::Binary) && test.operator().ends_with("in");
        let parts = Vec::from_iter(test.parts().filter(|_| is_membership));
        let call = test.call().filter(|it| ["has", "contains", "count"].contains(&it.name.text()));
        let call = call.and_then(|it| Some((*it.arguments.first()?, it.object?)));
        if let Some((key, set)) = call.or(parts.first().copied().zip(parts.last().copied())) {
            let add = if draft.dialect == Dialect::Cpp { "insert" } else { "add" };
            insert(2, format!("{}.{add}({})", set.text(), key.text()));
        }
    }
}
