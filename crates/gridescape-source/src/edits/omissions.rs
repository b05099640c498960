//! A statement that was left out: a count, a flag, a sort, a direction or a `pop`.

use super::draft::{Draft, distinct};
use crate::dialect::Dialect;
use crate::edit::Splice;
use crate::reason::Reason::{Missing, Unsorted};
use crate::role::Role;
use crate::scope::Variable;
use crate::tree::Node;
use crate::weave::Side::{After, Before};

pub fn propose(draft: &Draft<'_>) {
    for variable in &draft.variables.0 {
        update(draft, variable);
        sort(draft, variable);
    }
    for statement in draft.source.statements() {
        turn_round(draft, statement);
        begin_otherwise(draft, statement);
        let calls = statement.descendants().filter_map(Node::call);
        let peeks = calls.filter(|it| ["front", "top"].contains(&it.name.text()));
        for queue in peeks.filter_map(|it| it.object).filter(|_| statement.role().is_simple()) {
            for pop in ["pop", "pop_front"] {
                draft.insert(3, Missing, statement, After, &format!("{}.{pop}()", queue.text()));
            }
        }
    }
    count_from_zero(draft);
}

/// Steps a counter or sets a flag, at either end of each body in its scope.
fn update(draft: &Draft<'_>, variable: &Variable<'_>) {
    let (name, first) = (variable.name(), variable.values().next());
    let changes = variable.uses.iter().filter(|it| it.is_written()).count();
    let is_zero = first.is_none() && changes == 0 || first.is_some_and(|it| it.integer().is_some());
    let codes = match first.filter(|it| it.is(Role::Truth)) {
        Some(truth) if truth.text().ends_with("rue") => {
            vec![format!("{name} = {}", draft.spell("False", "false"))]
        }
        Some(_) => vec![format!("{name} = {}", draft.spell("True", "true"))],
        None if is_zero && variable.is_number() => {
            ["+= 1", "-= 1", "= 1", "= 0"].map(|it| format!("{name} {it}")).into()
        }
        None => return,
    };
    let is_given = variable
        .origin
        .ancestors()
        .take(3)
        .any(|it| it.is(Role::Parameters) || it.role().is_loop());
    if is_given || name.len() > 2 && !name.contains(char::is_lowercase) {
        return;
    }
    let bodies =
        variable.scope.descendants().filter(|it| !it.is(Role::Function)).filter_map(Node::body);
    for body in bodies {
        let last = body.iter().rfind(|it| !it.role().is_exit());
        let places = [(body.first(), Before), (last, After)];
        for (&place, side) in places.iter().filter_map(|&(it, side)| Some((it?, side))) {
            let is_own = draft.dialect != Dialect::Python || place.function() == variable.scope;
            for code in codes.iter().filter(|_| is_own && variable.is_visible_at(place)) {
                draft.insert(if changes <= 1 { 4 } else { 6 }, Missing, place, side, code);
            }
        }
    }
}

/// Sorts a list before it is used, once it has been filled.
fn sort(draft: &Draft<'_>, list: &Variable<'_>) {
    let name = list.name();
    let fills = |it: &Node<'_>| it.ancestors().take(3).any(|it| it.push().is_some());
    let Some(filled) = list.uses.iter().copied().rfind(|it| fills(it) && it.previous().is_none())
    else {
        return;
    };
    let code = match draft.dialect {
        Dialect::C => return,
        Dialect::Cpp => format!("sort({name}.begin(), {name}.end())"),
        Dialect::Java => format!("{name}.sort(null)"),
        Dialect::JavaScript => format!("{name}.sort((a, b) => a - b)"),
        Dialect::Python => format!("{name}.sort()"),
    };
    let is_later = |it: &Node<'_>| it.is_statement() && !it.contains(filled);
    let later = list.uses.iter().filter(|it| it.id > filled.id);
    for place in distinct(later.filter_map(|it| it.ancestors().filter(is_later).last())) {
        draft.insert(3, Unsorted, place, Before, &code);
    }
}

/// A search may have to begin in a second state, as with another heading.
fn begin_otherwise(draft: &Draft<'_>, statement: Node<'_>) {
    let push = statement.parts().next().and_then(Node::push);
    let is_first =
        statement.is(Role::Action) && !statement.ancestors().any(|it| it.is(Role::While));
    for item in push.into_iter().filter(|_| is_first).flat_map(|it| it.1) {
        for other in (0..4).filter(|&it| item.integer().is_some_and(|own| own != it)) {
            let splice = Splice::new(item.range(), other.to_string());
            let code = Splice::apply([&splice], &draft.source.text, statement.range());
            draft.insert(5, Missing, statement, After, code.trim_end_matches(';'));
        }
    }
}

/// Of moves that are written out one by one, one may lack its opposite.
fn turn_round(draft: &Draft<'_>, statement: Node<'_>) {
    let is_move = |it: &Node<'_>| {
        it.is(Role::Binary)
            && ["+", "-"].contains(&it.operator())
            && it.parts().last().is_some_and(|it| it.text() == "1")
    };
    let has_move =
        |it: Node<'_>| it.role() == statement.role() && it.descendants().any(|it| is_move(&it));
    if statement.role().is_loop()
        || ![statement.previous(), statement.next()].into_iter().flatten().any(has_move)
    {
        return;
    }
    let moves = Vec::from_iter(statement.descendants().filter(is_move));
    for text in distinct(moves.iter().map(|it| it.text())) {
        let opposite =
            if text.contains('+') { text.replace('+', "-") } else { text.replace('-', "+") };
        let same = moves.iter().filter(|it| it.text() == text);
        let splices = Vec::from_iter(same.map(|it| Splice::new(it.range(), &opposite)));
        let code = Splice::apply(&splices, &draft.source.text, statement.range());
        if !code.contains('\n') && !draft.source.text.contains(&code) {
            draft.insert(4, Missing, statement, After, code.trim_end_matches(';'));
        }
    }
}

/// Coordinates that are read from 1, and used from 0.
fn count_from_zero(draft: &Draft<'_>) {
    let reads = |it: &Node<'_>| {
        let is_call = ["scanf", "input(", "split("].iter().any(|word| it.text().contains(word));
        it.role().is_simple() && (is_call || it.reads_cin())
    };
    for statement in draft.source.statements().filter(reads) {
        let is_scalar = |it: &Node<'_>| it.is(Role::Name) && draft.variables.is_scalar(*it);
        let names = distinct(statement.descendants().filter(is_scalar).map(Node::text));
        for last in
            [2, 4].into_iter().filter_map(|count| names.get(names.len().checked_sub(count)?..))
        {
            let steps = Vec::from_iter(last.iter().map(|name| format!("{name} -= 1")));
            draft.insert(4, Missing, statement, After, &steps.join("; "));
        }
    }
}
