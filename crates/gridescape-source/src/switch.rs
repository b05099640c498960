//! Building many edits of a compiled source into one program, which takes one of them as it runs.

use crate::dialect::Dialect;
use crate::edit::{Change, Edit, Splice};
use crate::role::Role;
use crate::tree::{Node, Source};
use crate::weave::Weave;

impl Edit {
    /// Whether it changes only what is decided as the program runs, unlike a type or an array's size.
    pub fn is_switchable(&self, source: &Source) -> bool {
        self.changes.iter().all(|it| is_import(it) || unit(it, source).is_some())
    }

    /// Makes it happen under `choice`. It must be [switchable](Self::is_switchable).
    pub fn offer(&self, source: &Source, weave: &mut Weave<'_>, choice: usize) {
        let mut replacements = Vec::new();
        for change in self.changes.iter().filter(|it| !is_import(it)) {
            let Some(node) = unit(change, source) else { continue };
            match change {
                Change::Replace(splice) => replacements.push((node, splice)),
                Change::Remove(_) => weave.offer(node, choice, ""),
                Change::Insert(_, side, code) => {
                    // This needs no header.
                    weave.insert(
                        node,
                        *side,
                        choice,
                        &code.replace("memset(", "__builtin_memset("),
                    );
                }
            }
        }
        replacements.sort_by_key(|(node, _)| node.id);
        while let Some(&(outer, _)) = replacements.first() {
            let inside = replacements.extract_if(.., |(node, _)| outer.contains(*node));
            let code = Splice::apply(inside.map(|it| it.1), &source.text, outer.range());
            weave.offer(outer, choice, &code);
        }
    }
}

fn is_import(change: &Change) -> bool {
    matches!(change, Change::Replace(splice) if splice.range.is_empty() && splice.text.starts_with('#'))
}

/// The least statement or expression around `change` for which another can stand in.
fn unit<'a>(change: &Change, source: &'a Source) -> Option<Node<'a>> {
    for node in change.node(source).ancestors() {
        let around = node.parent();
        let is_clause = matches!(node.field(), "condition" | "update" | "right" | "value")
            && (around.role().is_loop() || around.is(Role::If));
        if node.is(Role::Declaration) {
            return matches!(change, Change::Insert(..)).then_some(node);
        } else if is_clause || node.is_statement() || is_initial_value(node) {
            return Some(node);
        }
    }
    None
}

/// Whether it is all or an item of what a variable begins as, and need not be a constant.
fn is_initial_value(node: Node<'_>) -> bool {
    let is_list = |it: &Node<'_>| matches!(it.role(), Role::Group | Role::Arguments);
    let Some(value) = node.ancestors().find(|it| !is_list(&it.parent())) else { return false };
    let declaration = value.parent().parent();
    let has = |word| declaration.text().split_whitespace().take(3).any(|it| it == word);
    let is_constant = match node.source.dialect {
        Dialect::C => has("static") || !declaration.ancestors().any(|it| it.is(Role::Function)),
        Dialect::Cpp => has("constexpr") || has("const") && value == node,
        _ => false,
    };
    let is_value = value.field() == "value" && value.parent().is(Role::Declarator);
    is_value && !is_list(&node) && !node.is(Role::Token) && !is_constant
}
