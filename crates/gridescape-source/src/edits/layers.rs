//! An index added, where a cell can be reached in several states and a table tells only the cell.

use super::draft::{Draft, distinct};
use crate::dialect::Dialect;
use crate::edit::Change;
use crate::reason::Reason::Layer;
use crate::role::Role;
use crate::scope::Variable;
use crate::tree::Node;

pub fn propose(draft: &Draft<'_>) {
    let pushes = Vec::from_iter(draft.code(Role::Call).filter_map(|it| Some((it, it.push()?.1))));
    let pushes = Vec::from_iter(pushes.into_iter().filter(|it| it.1.len() > 2));
    let Some((_, widest)) = pushes.iter().max_by_key(|it| (it.1.len(), it.0.id)) else { return };
    let lists = draft.source.nodes().filter(|it| matches!(it.role(), Role::Group | Role::Pattern));
    let lists = lists.map(|it| (it, it.items())).filter(|it| it.1.len() == widest.len());
    let states = Vec::from_iter(pushes.iter().cloned().chain(lists));
    for (table, extra) in
        draft.variables.0.iter().flat_map(|it| (0..widest.len()).map(move |at| (it, at)))
    {
        // What goes into the queue, or comes out of it, with the same cell and nearest by.
        let index = |cell: &[Node<'_>]| {
            let has_cell = |items: &[Node<'_>]| {
                items.windows(2).any(|it| [0, 1].iter().all(|&at| it[at].text() == cell[at].text()))
            };
            let near = states.iter().filter(|it| has_cell(&it.1) && it.1.len() > extra);
            let away = |it: Node<'_>| {
                if it.line() < cell[0].line() {
                    2 * (cell[0].line() - it.line()) + 1
                } else {
                    it.line() - cell[0].line()
                }
            };
            near.min_by_key(|it| away(it.0)).map(|it| it.1[extra].text())
        };
        let places = cells(table);
        let indices = Vec::from_iter(places.iter().map(|(_, cell)| index(cell)));
        if places.len() < 2
            || places
                .iter()
                .zip(&indices)
                .any(|((_, cell), index)| cell.iter().any(|it| Some(it.text()) == *index))
        {
            continue;
        }
        // Where the queue does not say, it is the state that came out of it, or the first.
        let own =
            widest[extra].descendants().find(|it| matches!(it.role(), Role::Name | Role::Member));
        let add = |((node, cell), index): (&(Node<'_>, Vec<Node<'_>>), &Option<&str>)| {
            let own = own.filter(|it| draft.variables.can_move(*it, *node)).map(Node::text);
            let index = index.or(own).unwrap_or("0");
            let is_key = table.depth == 0 || node.parts().count() > 2;
            match is_key {
                true => Change::append(cell[1], format!(", {index}")),
                false => Change::append(*node, format!("[{index}]")),
            }
        };
        let uses = Vec::from_iter(places.iter().zip(&indices).map(add));
        if table.depth == 0 {
            draft.add(3, Layer, uses.clone());
        }
        for count in draft.hints.layers.iter().filter(|_| table.depth == 2) {
            let declared = deepened(draft, table, *count);
            if !declared.is_empty() {
                draft.add(3, Layer, declared.into_iter().chain(uses.clone()));
            }
        }
    }
    add_forgotten_index(draft);
}

/// Each use of a table or a set that names a cell, with that cell.
fn cells<'a>(table: &Variable<'a>) -> Vec<(Node<'a>, Vec<Node<'a>>)> {
    let cell = |name: &Node<'a>| {
        let entry = name
            .ancestors()
            .take(3)
            .find_map(|it| Some((it, it.access().filter(|it| it.table == *name)?.indices)));
        let call =
            name.ancestors().take(3).find_map(|it| it.call().filter(|it| it.object == Some(*name)));
        let key = call
            .and_then(|it| it.arguments.first().copied())
            .or(name.previous().filter(|_| name.parent().is(Role::Binary)));
        entry.or(key.map(|it| (it, it.items()))).filter(|it| it.1.len() == 2)
    };
    let first = table
        .values()
        .filter(|it| it.kind() == "set")
        .flat_map(Node::parts)
        .map(|it| (it, it.items()));
    table.uses.iter().filter_map(cell).chain(first.filter(|it| it.1.len() == 2)).collect()
}

/// Gives each entry of `table` room for `count` values.
fn deepened(draft: &Draft<'_>, table: &Variable<'_>, count: u64) -> Vec<Change> {
    let parts = Vec::from_iter(table.values().flat_map(Node::descendants));
    match draft.dialect {
        Dialect::C | Dialect::Cpp => {
            let whole = table
                .origin
                .ancestors()
                .skip(1)
                .take_while(|it| it.kind() == "array_declarator")
                .last();
            whole.map(|it| Change::append(it, format!("[{count}]"))).into_iter().collect()
        }
        Dialect::Java => {
            let declared =
                table.origin.parent().parent().child("type").map(|it| Change::append(it, "[]"));
            let made = parts.iter().filter(|it| it.kind() == "array_creation_expression");
            made.map(|it| Change::append(*it, format!("[{count}]"))).chain(declared).collect()
        }
        Dialect::Python => {
            let rows = parts.iter().filter(|it| it.operator() == "*" && it.is(Role::Binary));
            let rows = rows
                .filter_map(|it| Some((it, it.child("left")?.text(), it.child("right")?.text())));
            rows.map(|(it, fill, width)| {
                Change::replace(*it, format!("[{fill} * {count} for _ in range({width})]"))
            })
            .collect()
        }
        Dialect::JavaScript => {
            let rows = parts
                .iter()
                .filter_map(|it| Some((it, it.call().filter(|it| it.name.text() == "fill")?)));
            let deepen = |(row, call): (&Node<'_>, crate::shapes::Call<'_>)| {
                let (array, fill) = (call.object?.text(), call.arguments.first()?.text());
                Some(Change::replace(
                    *row,
                    format!("Array.from({array}, () => Array({count}).fill({fill}))"),
                ))
            };
            rows.filter_map(deepen).collect()
        }
    }
}

/// One use of a table may lack an index that the others have.
fn add_forgotten_index(draft: &Draft<'_>) {
    for (node, access) in draft.code(Role::Index).filter_map(|it| Some((it, it.access()?))) {
        if draft
            .variables
            .named(access.table)
            .is_some_and(|it| it.depth == access.indices.len() + 1)
        {
            let names = draft.variables.visible_at(node).into_iter().filter(|it| it.is_scalar());
            for index in distinct(names.map(Variable::name).chain(["0", "1"])) {
                draft.replace(4, Layer, node, format!("{}[{index}]", node.text()));
            }
        }
    }
}
