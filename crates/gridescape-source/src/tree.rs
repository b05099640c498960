//! A source with its syntax tree.

use std::collections::HashMap;
use std::ops::Range;

use crate::dialect::Dialect;
use crate::role::Role;

/// No solution nests so deeply, and what walks a tree may recurse.
const MOST_DEPTH: usize = 200;

/// A parsed source. Where its grammar is puzzled, as by a macro, there are nodes of no role.
pub struct Source {
    pub text: String,
    pub dialect: Dialect,
    /// Each before its children.
    nodes: Vec<Entry>,
}

/// Its names are copied, since in WebAssembly a grammar is not `Sync`.
struct Entry {
    role: Role,
    kind: Box<str>,
    field: Box<str>,
    range: Range<usize>,
    line: usize,
    parent: usize,
    /// The place after its last descendant.
    end: usize,
    is_faulty: bool,
}

/// A part of a [`Source`].
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub source: &'a Source,
    /// Nodes are numbered in reading order.
    pub id: usize,
}

impl Source {
    /// `None` if this build lacks the grammar, or the source nests too deeply.
    pub fn parse(text: &str, dialect: Dialect) -> Option<Self> {
        let (mut parser, grammar) = (tree_sitter::Parser::new(), dialect.grammar()?);
        parser.set_language(&grammar).ok()?;
        let tree = parser.parse(text, None)?;
        let mut source = Self { text: text.to_owned(), dialect, nodes: Vec::new() };
        source.copy(&mut tree.walk(), 0, &mut HashMap::new())?;
        Some(source)
    }

    fn copy(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor<'_>,
        parent: usize,
        roles: &mut HashMap<u16, Role>,
    ) -> Option<()> {
        (cursor.depth() as usize <= MOST_DEPTH).then_some(())?;
        let (node, field, id) = (cursor.node(), cursor.field_name(), self.nodes.len());
        let (kind, around) = (node.kind_id(), self.nodes.get(parent).map(|it| it.role));
        let role = match *roles.entry(kind).or_insert_with(|| Role::of_kind(node.kind())) {
            _ if !node.is_named() => Role::Token,
            Role::For if self.dialect == Dialect::Python => Role::ForEach,
            Role::Name if matches!(field, Some("attribute" | "field")) => Role::Field,
            Role::Name if field == Some("name") && around == Some(Role::Call) => Role::Field,
            role => role,
        };
        let (range, line) = (node.byte_range(), node.start_position().row + 1);
        let (kind, field) = (node.kind().into(), field.unwrap_or_default().into());
        let is_faulty = node.is_error() || node.is_missing();
        self.nodes.push(Entry { role, kind, field, range, line, parent, end: id, is_faulty });
        if cursor.goto_first_child() {
            self.copy(cursor, id, roles)?;
            while cursor.goto_next_sibling() {
                self.copy(cursor, id, roles)?;
            }
            cursor.goto_parent();
        }
        self.nodes[id].end = self.nodes.len();
        Some(())
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { source: self, id: 0 }
    }

    /// In reading order.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.nodes.len()).map(|id| Node { source: self, id })
    }

    pub(crate) fn all(&self, role: Role) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |it| it.is(role))
    }

    /// The innermost node that holds all of `range`.
    pub(crate) fn covering(&self, range: &Range<usize>) -> Node<'_> {
        let holds = |it: &Node<'_>| it.range().start <= range.start && range.end <= it.range().end;
        let inward = std::iter::successors(Some(self.root()), |it| it.children().find(holds));
        inward.last().unwrap_or(self.root())
    }

    /// The white space of one level.
    pub(crate) fn indent_unit(&self) -> &str {
        self.statements().map(Node::indent).find(|it| !it.is_empty()).unwrap_or("    ")
    }

    pub(crate) fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|it| it.is_statement())
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.source.nodes[self.id]
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// What its grammar calls it.
    pub fn kind(self) -> &'a str {
        &self.entry().kind
    }

    /// What its grammar calls its place in its parent, such as `condition`, or else nothing.
    pub fn field(self) -> &'a str {
        &self.entry().field
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'a str {
        &self.source.text[self.range()]
    }

    /// Where it begins, from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        Self { id: self.entry().parent, ..self }
    }

    /// Itself, and then what holds it, up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + use<'a> {
        std::iter::successors(Some(self), |it| (it.id > 0).then(|| it.parent()))
    }

    /// Itself, and then all that it holds.
    pub fn descendants(self) -> impl Iterator<Item = Self> + use<'a> {
        (self.id..self.entry().end).map(move |id| Self { id, ..self })
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    /// With its signs, keywords and comments.
    pub fn children(self) -> impl Iterator<Item = Self> + use<'a> {
        let at = move |id| (id < self.entry().end).then_some(Self { id, ..self });
        std::iter::successors(at(self.id + 1), move |it| at(it.entry().end))
    }

    /// Its children, without signs, keywords and comments.
    pub fn parts(self) -> impl Iterator<Item = Self> + use<'a> {
        self.children().filter(|it| !matches!(it.role(), Role::Token | Role::Comment))
    }

    /// The first child that has this [`field`](Self::field).
    pub fn child(self, field: &str) -> Option<Self> {
        self.children().find(|it| it.field() == field)
    }

    /// The part of its parent that comes before it.
    pub fn previous(self) -> Option<Self> {
        self.parent().parts().take_while(|it| it.id < self.id).last()
    }

    pub fn next(self) -> Option<Self> {
        self.parent().parts().find(|it| it.id > self.id)
    }

    /// Whether the grammar was puzzled by it, or by a child.
    pub fn is_faulty(self) -> bool {
        self.entry().is_faulty || self.children().any(|it| it.entry().is_faulty)
    }

    /// Whether it is run as a statement, so that another may be put beside it.
    pub fn is_statement(self) -> bool {
        let role = self.role();
        let fits = role.is_simple() || role.is_loop() || matches!(role, Role::If | Role::Statement);
        let is_clause = matches!(self.field(), "initializer" | "init" | "condition");
        fits && !is_clause && !self.is_faulty() && (self.is_in_list() || self.is_lone_body())
    }

    fn is_in_list(self) -> bool {
        let list = self.ancestors().skip(1).find(|it| !it.kind().starts_with("preproc_"));
        list.is_some_and(|it| it.is(Role::Block) || it.id == 0 && self.source.dialect.is_script())
    }

    /// Whether it needs braces to have company. A macro for a loop looks like a faulty statement.
    pub fn is_lone_body(self) -> bool {
        let around = self.parent().role();
        let follows_macro = || self.previous().is_some_and(Self::is_faulty);
        around.is_loop() || matches!(around, Role::If | Role::Else) || follows_macro()
    }

    /// The innermost statement that holds it, which may be itself.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|it| it.is_statement())
    }

    /// The white space that begins its first line.
    pub fn indent(self) -> &'a str {
        let line = &self.source.text[self.line_start()..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn begins_line(self) -> bool {
        self.line_start() + self.indent().len() == self.range().start
    }

    /// Its text, as it would be at the start of a line.
    pub fn unindented(self) -> String {
        self.text().replace("\r\n", "\n").replace(&format!("\n{}", self.indent()), "\n")
    }

    pub fn line_start(self) -> usize {
        self.source.text[..self.range().start].rfind('\n').map_or(0, |at| at + 1)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
