//! Putting probes and alternatives into a source, for a bench to run.
//!
//! A bench supplies three names. `step(line)` comes before every statement, and ends a run that
//! takes too many. `note(site, values…)` records numbers. `choice` says which alternatives to take,
//! so that one build serves many edits.

use std::collections::HashMap;
use std::ops::Range;

use crate::dialect::Dialect;
use crate::role::Role;
use crate::tree::{Node, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Before,
    After,
}

/// A source, and what is to be put into it.
pub struct Weave<'a> {
    source: &'a Source,
    /// By node.
    additions: HashMap<usize, Additions>,
}

#[derive(Default)]
struct Additions {
    before: Vec<Piece>,
    after: Vec<Piece>,
    /// What may run in the node's place.
    instead: Vec<Piece>,
}

/// Code that belongs to a site or a choice.
struct Piece(usize, String);

/// A source with its probes.
#[derive(Default)]
pub struct Woven {
    pub text: String,
    /// The line breaks in `text`.
    breaks: usize,
    /// In a compiled language, each site or choice has lines to itself.
    pieces: Vec<(usize, Range<usize>)>,
    /// The choices at whose fault a C compiler forgets names, and then blames all who use them.
    declaring: Vec<usize>,
}

impl Woven {
    /// The sites or choices on `lines`, which a compiler has refused.
    pub fn blame(&self, lines: &[usize]) -> Vec<usize> {
        let refused = self.pieces.iter().filter(|(_, own)| lines.iter().any(|it| own.contains(it)));
        let (causes, others): (Vec<_>, _) =
            refused.map(|it| it.0).partition(|it| self.declaring.contains(it));
        if causes.is_empty() { others } else { causes }
    }

    fn write(&mut self, text: &str) {
        self.breaks += text.matches('\n').count();
        self.text += text;
    }
}

impl<'a> Weave<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, additions: HashMap::new() }
    }

    /// Records `values`, which are expressions, whenever `statement` runs.
    pub(crate) fn note(&mut self, statement: Node<'_>, side: Side, site: usize, values: &[&str]) {
        let dialect = self.source.dialect;
        let values = match dialect {
            Dialect::C | Dialect::Cpp => {
                let numbers = values.iter().map(|it| format!(", (double)({it})"));
                format!(", {}{}", values.len(), String::from_iter(numbers))
            }
            _ => values.iter().map(|it| format!(", ({it})")).collect(),
        };
        let code = format!("{}note({site}{values});", dialect.bench());
        self.beside(statement, side).push(Piece(site, code));
    }

    /// Runs `code` beside `statement` under `choice`, in a compiled language.
    pub(crate) fn insert(&mut self, statement: Node<'_>, side: Side, choice: usize, code: &str) {
        let code = format!("if ({}) {{ {code} }}", self.is_chosen(choice));
        self.beside(statement, side).push(Piece(choice, code));
    }

    /// Runs `code` in place of a statement or an expression under `choice`, in a compiled language.
    pub(crate) fn offer(&mut self, node: Node<'_>, choice: usize, code: &str) {
        let code = match node.is_statement() {
            true => format!("if ({}) {{ {code} }} else", self.is_chosen(choice)),
            false => format!("{} ? ({code}) :", self.is_chosen(choice)),
        };
        self.additions.entry(node.id).or_default().instead.push(Piece(choice, code));
    }

    fn is_chosen(&self, choice: usize) -> String {
        format!("{}choice == {choice}", self.source.dialect.bench())
    }

    fn beside(&mut self, statement: Node<'_>, side: Side) -> &mut Vec<Piece> {
        let additions = self.additions.entry(statement.id).or_default();
        if side == Side::Before { &mut additions.before } else { &mut additions.after }
    }

    pub fn finish(&self) -> Woven {
        let (mut woven, root) = (Woven::default(), self.source.root());
        woven.write(&self.source.text[..root.range().start]);
        self.render(root, &mut woven);
        woven.write(&self.source.text[root.range().end..]);
        woven
    }

    fn render(&self, node: Node<'_>, out: &mut Woven) {
        let none = Additions::default();
        let Additions { before, after, instead } = self.additions.get(&node.id).unwrap_or(&none);
        // A lone string may be a directive, and a constant function can call nothing.
        let is_directive = || {
            node.is(Role::Action)
                && node.parts().next().is_some()
                && node.parts().all(|it| it.is(Role::Text))
        };
        let is_idle =
            node.is(Role::Block) && node.parent().role().is_loop() && node.parts().next().is_none()
                || node.text() == ";" && node.field() == "body" && !node.is_statement();
        if node.text().starts_with("constexpr") {
            out.write(node.text());
        } else if is_idle {
            // A loop that does nothing must run out of steps too.
            out.write(&format!("{{ {}step({}); }}", self.source.dialect.bench(), node.line()));
        } else if node.is_statement() && !is_directive() {
            let is_python = self.source.dialect == Dialect::Python;
            let needs_braces = !is_python && node.is_lone_body();
            out.write(if needs_braces { "{ " } else { "" });
            out.write(&format!("{}step({}); ", self.source.dialect.bench(), node.line()));
            self.render_pieces(before, out);
            if is_python && !node.role().is_simple() {
                out.write(&format!("\n{}", node.indent()));
            }
            self.render_pieces(instead, out);
            self.render_children(node, out);
            if !after.is_empty() {
                let is_block = is_python && !node.role().is_simple();
                let end = if self.source.dialect.is_script() { ";" } else { "" };
                out.write(&if is_block { format!("\n{}", node.indent()) } else { end.into() });
                self.render_pieces(after, out);
                // Python's own `;` may follow.
                out.write(if is_python { "pass" } else { "" });
            }
            out.write(if needs_braces { " }" } else { "" });
        } else if instead.is_empty() {
            self.render_children(node, out);
        } else {
            let declaration = node
                .statement()
                .filter(|it| it.is(Role::Declaration) && self.source.dialect != Dialect::Java);
            if declaration.is_some_and(|it| it.parts().count() > 2 || it.text().starts_with("auto"))
            {
                out.declaring.extend(instead.iter().map(|it| it.0));
            }
            // Java takes only a statement there, as a call is.
            let is_step = self.source.dialect == Dialect::Java && node.field() == "update";
            out.write(if is_step { "String.valueOf(" } else { "(" });
            self.render_pieces(instead, out);
            out.write("(");
            self.render_children(node, out);
            out.write("))");
        }
    }

    fn render_pieces(&self, pieces: &[Piece], out: &mut Woven) {
        let gap = if self.source.dialect.is_script() { " " } else { "\n" };
        for Piece(number, code) in pieces {
            out.write(gap);
            let first = out.breaks + 1;
            out.write(code);
            out.pieces.push((*number, first..out.breaks + 2));
        }
        out.write(if pieces.is_empty() { "" } else { gap });
    }

    fn render_children(&self, node: Node<'_>, out: &mut Woven) {
        let mut done = node.range().start;
        for child in node.children() {
            out.write(&self.source.text[done..child.range().start]);
            self.render(child, out);
            done = child.range().end;
        }
        out.write(&self.source.text[done..node.range().end]);
    }
}
