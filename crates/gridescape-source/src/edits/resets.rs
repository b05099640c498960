//! Starting afresh with what one case or one search has left behind.

use super::draft::{Draft, distinct};
use crate::dialect::Dialect::*;
use crate::edit::{Change, Splice};
use crate::reason::Reason::Reset;
use crate::role::Role;
use crate::scope::Variable;
use crate::tree::Node;
use crate::weave::Side;

pub fn propose(draft: &Draft<'_>) {
    let is_repeated = |it: &Node<'_>| {
        let loops =
            it.ancestors().take_while(|it| !it.is(Role::Function)).filter(|it| it.role().is_loop());
        it.is(Role::Function) || it.role().is_loop() && loops.count() <= 2
    };
    for repeated in draft.source.nodes().filter(is_repeated) {
        let Some(body) = repeated.body() else { continue };
        let calls =
            Vec::from_iter(repeated.descendants().filter_map(Node::call).map(|it| it.name.text()));
        let is_within = |name: &Node<'_>| {
            repeated.contains(*name)
                || name.function().function_name().is_some_and(|it| calls.contains(&it))
        };
        let outer =
            draft.variables.0.iter().filter(|it| !repeated.contains(it.origin) || it.depth > 1);
        for variable in outer.filter(|it| it.uses.iter().any(|it| is_within(it) && is_changed(*it)))
        {
            let mentions = |it: &&Node<'_>| variable.uses.iter().any(|name| it.contains(*name));
            let calling = body.iter().filter(|it| {
                it.descendants().filter_map(Node::call).any(|it| draft.defines(it.name))
            });
            // A table may also lack its first filling, once it has been made.
            let made = body.iter().rfind(|it| variable.values().any(|value| it.contains(value)));
            let places = body
                .first()
                .into_iter()
                .chain(body.iter().find(mentions))
                .chain(calling)
                .copied()
                .chain(made.and_then(|it| it.next()).filter(|it| it.is_statement()));
            let places = distinct(places.filter(|it| variable.is_visible_at(*it)));
            for (place, code) in places
                .iter()
                .flat_map(|it| resets(draft, variable, *it).into_iter().map(move |code| (it, code)))
            {
                let has_header = ["memset", "string.h", "cstring", "stdc++"]
                    .iter()
                    .any(|it| draft.source.text.contains(it));
                let header = (code.starts_with("memset") && !has_header)
                    .then(|| Splice::new(0..0, "#include <string.h>\n"));
                let reset = Change::Insert(place.id, Side::Before, code);
                draft.add(3, Reset, [reset].into_iter().chain(header.map(Change::Replace)));
            }
        }
    }
}

/// Whether this use of a variable may change it, or what it holds.
fn is_changed(name: Node<'_>) -> bool {
    let whole = name.ancestors().find(|it| !it.parent().is(Role::Index) || it.previous().is_some());
    let is_pushed_to = |it: Node<'_>| it.push().is_some_and(|(queue, _)| queue == Some(name));
    let is_passed = name.parent().is(Role::Arguments);
    whole.is_some_and(Node::is_written) || name.ancestors().take(3).any(is_pushed_to) || is_passed
}

/// The statements that may put it back as it was.
fn resets(draft: &Draft<'_>, variable: &Variable<'_>, place: Node<'_>) -> Vec<String> {
    let name = variable.name();
    let is_fresh =
        |it: &Node<'_>| !it.text().contains("input") && draft.variables.can_move(*it, place);
    let values = variable.values().filter(is_fresh).filter(|it| !it.is(Role::Arguments));
    let values = values.filter(|it| !variable.is_scalar() || it.is_pure()).take(2);
    let mut codes = Vec::from_iter(values.map(|value| format!("{name} = {}", value.text())));
    if draft.dialect == Python && place.function() != variable.scope {
        let keyword = if variable.scope.is(Role::Root) { "global" } else { "nonlocal" };
        codes.iter_mut().for_each(|code| *code = format!("{keyword} {name}\n{code}"));
    }
    let is_array = variable.origin.parent().kind() == "array_declarator";
    let fills = ["0", "-1"].into_iter();
    let is_truth = variable.holds_truths();
    let java_fills: &[&str] = if is_truth {
        &["false"]
    } else if !variable.type_name.starts_with("int") {
        &[]
    } else {
        &["0", "-1", "Integer.MAX_VALUE"]
    };
    match (draft.dialect, variable.depth) {
        (C | Cpp, _) if is_array => {
            codes = fills
                .chain(["0x3f"])
                .map(|it| format!("memset({name}, {it}, sizeof {name})"))
                .collect()
        }
        (C | Cpp | Java, _) if variable.is_scalar() => {
            codes.push(format!("{name} = {}", if is_truth { "false" } else { "0" }));
        }
        (Cpp, _) => codes
            .extend([format!("{name}.clear()"), format!("while (!{name}.empty()) {name}.pop()")]),
        (JavaScript, 2) => {
            codes.extend(fills.map(|it| format!("{name}.forEach((row) => row.fill({it}))")))
        }
        (JavaScript, _) if !variable.is_scalar() => {
            codes.extend([format!("{name}.length = 0"), format!("{name}.clear()")])
        }
        (Java, 1) => {
            codes.extend(java_fills.iter().map(|it| format!("java.util.Arrays.fill({name}, {it})")))
        }
        (Java, 2) => {
            let cell = variable.type_name.trim_end_matches(['[', ']']);
            let fill =
                |it| format!("for ({cell}[] each : {name}) java.util.Arrays.fill(each, {it})");
            codes.extend(java_fills.iter().map(fill));
        }
        (Java | Python, 0) if variable.has_members => codes.insert(0, format!("{name}.clear()")),
        _ => {}
    }
    codes.iter().map(|it| draft.ended(it)).collect()
}
