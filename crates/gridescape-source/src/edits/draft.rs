//! What the families of edits share: the source, its variables, and the list that they add to.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::dialect::Dialect;
use crate::edit::{Change, Edit};
use crate::reason::Reason;
use crate::role::Role;
use crate::scope::{Variable, Variables};
use crate::tree::{Node, Source};
use crate::weave::Side;

/// More like edits than this are no one slip.
const MOST_ALIKE: usize = 8;

/// The functions of libraries that give a number.
const NUMERIC: &str = "len size length max min abs sum count int ord parseInt nextInt Number floor get \
    front top peek poll pop popleft shift index indexOf charAt strlen";

/// What the problem suggests that a source should say.
#[derive(Default)]
pub struct Hints {
    /// The characters of a map, and the words of an answer.
    pub words: Vec<String>,
    /// Sizes that would do for an array, the least first.
    pub sizes: Vec<u64>,
    /// In how many states a cell may be reached.
    pub layers: Vec<u64>,
}

pub struct Draft<'a> {
    pub source: &'a Source,
    pub dialect: Dialect,
    pub hints: &'a Hints,
    pub variables: Variables<'a>,
    edits: RefCell<Vec<Edit>>,
    /// By what they have in common.
    alike: RefCell<BTreeMap<String, Vec<(Node<'a>, Edit)>>>,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Source, hints: &'a Hints) -> Self {
        let (variables, (edits, alike)) = (Variables::of(source), Default::default());
        Self { source, dialect: source.dialect, hints, variables, edits, alike }
    }

    pub fn add(&self, cost: u8, reason: Reason, changes: impl IntoIterator<Item = Change>) {
        let changes = Vec::from_iter(changes);
        let is_unreachable = |it: &Change| {
            matches!(it, Change::Insert(_, Side::After, _)) && it.node(self.source).role().is_exit()
        };
        if !changes.is_empty() && !changes.iter().any(is_unreachable) {
            self.edits.borrow_mut().push(Edit { cost, reason, changes });
        }
    }

    pub fn replace(&self, cost: u8, reason: Reason, node: Node<'_>, text: impl Into<String>) {
        self.add(cost, reason, [Change::replace(node, text)]);
    }

    pub fn swap(&self, cost: u8, one: Node<'_>, other: Node<'_>) {
        self.add(
            cost,
            Reason::Order,
            [Change::replace(one, other.text()), Change::replace(other, one.text())],
        );
    }

    pub fn insert(&self, cost: u8, reason: Reason, statement: Node<'_>, side: Side, code: &str) {
        self.add(cost, reason, [Change::Insert(statement.id, side, self.ended(code))]);
    }

    /// Offers it alone, and together with the nearby edits of the same `likeness`.
    pub fn replace_alike(
        &self,
        cost: u8,
        reason: Reason,
        node: Node<'a>,
        text: &str,
        likeness: String,
    ) {
        let edit = Edit { cost, reason, changes: vec![Change::replace(node, text)] };
        self.edits.borrow_mut().push(edit.clone());
        self.alike.borrow_mut().entry(likeness).or_default().push((node, edit));
    }

    pub fn finish(self) -> Vec<Edit> {
        for members in self.alike.take().values() {
            for (extra, reach) in [(1, 0), (2, 1), (3, usize::MAX)] {
                let groups =
                    members.chunk_by(|one, next| next.0.line().abs_diff(one.0.line()) <= reach);
                for group in groups.filter(|it| (2..=MOST_ALIKE).contains(&it.len())) {
                    let Edit { cost, reason, .. } = group[0].1;
                    self.add(
                        cost + extra,
                        reason,
                        group.iter().flat_map(|it| it.1.changes.clone()),
                    );
                }
            }
        }
        self.edits.take()
    }

    /// Python's spelling, or the others'.
    pub fn spell(&self, python: &'static str, others: &'static str) -> &'static str {
        if self.dialect == Dialect::Python { python } else { others }
    }

    /// `code` must bind as tightly as a name.
    pub fn not(&self, code: &str) -> String {
        format!("{}{code}", self.spell("not ", "!"))
    }

    /// The characters of a map, in the quotes of `literal`.
    pub fn signs(&self, literal: Node<'_>) -> Vec<String> {
        let (quote, signs) =
            (&literal.text()[..1], self.hints.words.iter().filter(|it| it.len() == 1));
        signs.map(|sign| format!("{quote}{sign}{quote}")).collect()
    }

    /// `code` as a statement.
    pub fn ended(&self, code: &str) -> String {
        format!("{code}{}", self.spell("", ";"))
    }

    /// Whether it may stand for a number.
    pub fn is_number(&self, node: Node<'_>) -> bool {
        let variable = |it| self.variables.named(it);
        match node.role() {
            Role::Number => true,
            Role::Name => variable(node).is_some_and(Variable::is_number),
            Role::Binary => {
                ["+", "-", "*", "/", "//", "%"].contains(&node.operator())
                    && node.parts().all(|it| self.is_number(it))
            }
            Role::Unary => node.operator() == "-",
            Role::Parenthesized => self.is_number(node.bare()),
            Role::Index => node.access().is_some_and(|it| {
                variable(it.table)
                    .is_none_or(|table| table.depth == it.indices.len() && !table.holds_truths())
            }),
            Role::Member => {
                node.field() != "function"
                    && !node.text().starts_with("System.")
                    && !node.parent().is(Role::Member)
            }
            _ => node.call().is_some_and(|it| {
                NUMERIC.split(' ').any(|name| name == it.name.text()) || self.defines(it.name)
            }),
        }
    }

    /// Whether the source has a function of this name.
    pub fn defines(&self, name: Node<'_>) -> bool {
        self.source.all(Role::Function).any(|it| it.function_name() == Some(name.text()))
    }

    /// The nodes of `role` that are part of what the program works out.
    pub fn code(&self, role: Role) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let is_inert = |it: Node<'_>| it.is(Role::Import) || matches!(it.kind(), "type" | "ERROR");
        self.source.all(role).filter(move |it| !it.ancestors().any(is_inert))
    }
}

/// Each item once, in the order of their first coming.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
