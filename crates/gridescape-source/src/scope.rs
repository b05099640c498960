//! A source's variables, where each can be used, and what it is used as.

use crate::dialect::Dialect;
use crate::role::Role;
use crate::tree::{Node, Source};

/// A script declares none.
const NUMBER_TYPES: [&str; 11] =
    ["", "auto", "int", "long", "long long", "short", "char", "byte", "ll", "size_t", "double"];

pub(crate) struct Variable<'a> {
    /// Where it is first named.
    pub origin: Node<'a>,
    pub scope: Node<'a>,
    /// As it was declared, or nothing.
    pub type_name: &'a str,
    /// The most indices that it is given.
    pub depth: usize,
    pub has_members: bool,
    pub uses: Vec<Node<'a>>,
}

impl<'a> Variable<'a> {
    pub fn name(&self) -> &'a str {
        self.origin.text()
    }

    pub fn is_scalar(&self) -> bool {
        self.depth == 0 && !self.has_members
    }

    pub fn is_number(&self) -> bool {
        let is_other = |it: Node<'_>| {
            matches!(it.role(), Role::Group | Role::Text | Role::Truth | Role::Function)
        };
        self.is_scalar() && NUMBER_TYPES.contains(&self.type_name) && !self.values().any(is_other)
    }

    pub fn holds_truths(&self) -> bool {
        self.type_name.contains("bool")
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let types = [self.type_name, other.type_name];
        let agree = types[0] == types[1] || types.contains(&"auto") || types.contains(&"");
        agree
            && self.depth == other.depth
            && (self.depth > 0 || self.has_members == other.has_members)
    }

    pub fn is_visible_at(&self, node: Node<'_>) -> bool {
        let is_earlier = self.origin.range().end <= node.range().start;
        let is_own_value =
            self.origin.parent().contains(node) && self.origin.parent().sides().is_some();
        let is_outer = node.function() != self.origin.function();
        self.scope.contains(node)
            && !is_own_value
            && (is_earlier || is_outer && !node.source.dialect.is_c())
    }

    /// What it is given whole, by its declaration or by `=`.
    pub fn values(&self) -> impl Iterator<Item = Node<'a>> {
        let targets = [&self.origin].into_iter().chain(&self.uses);
        let sides = targets.filter_map(|it| Some((it, it.parent().sides()?)));
        sides
            .filter(|(it, (target, _))| *it == target && it.parent().operator() == "=")
            .map(|it| it.1.1)
    }
}

pub(crate) struct Variables<'a>(pub Vec<Variable<'a>>);

impl<'a> Variables<'a> {
    pub fn of(source: &'a Source) -> Self {
        let mut all = Self(Vec::new());
        for origin in source.all(Role::Name) {
            let Some((scope, type_name)) = binding(origin) else { continue };
            if !all.0.iter().any(|it| it.scope == scope && it.name() == origin.text()) {
                let (depth, has_members, uses) = Default::default();
                all.0.push(Variable { origin, scope, type_name, depth, has_members, uses });
            }
        }
        for name in source.all(Role::Name) {
            let Some(variable) = all.position(name).map(|at| &mut all.0[at]) else { continue };
            let is_head = |it: &Node<'_>| it.previous().is_none() && it.parent().is(Role::Index);
            let whole = name.ancestors().find(|it| !is_head(it)).and_then(Node::access);
            variable.depth = variable.depth.max(whole.map_or(0, |it| it.indices.len()));
            variable.has_members |= name.next().is_some_and(|it| it.is(Role::Field));
            variable.uses.extend((name != variable.origin).then_some(name));
        }
        all
    }

    fn position(&self, name: Node<'_>) -> Option<usize> {
        let named = self.0.iter().enumerate().filter(|(_, it)| it.name() == name.text());
        let around = named.filter(|(_, it)| it.scope.contains(name));
        around.max_by_key(|(_, it)| it.scope.id).map(|(at, _)| at)
    }

    pub fn named(&self, name: Node<'_>) -> Option<&Variable<'a>> {
        self.position(name).map(|at| &self.0[at])
    }

    pub fn is_scalar(&self, name: Node<'_>) -> bool {
        self.named(name).is_some_and(Variable::is_scalar)
    }

    /// One of each name.
    pub fn visible_at(&self, node: Node<'_>) -> Vec<&Variable<'a>> {
        let mut visible = Vec::from_iter(self.0.iter().filter(|it| it.is_visible_at(node)));
        visible.sort_by_key(|it| (it.name(), std::cmp::Reverse(it.scope.id)));
        visible.dedup_by_key(|it| it.name());
        visible
    }

    /// Whether `code` may be worked out once more, at `place`.
    pub fn can_repeat(&self, code: Node<'_>, place: Node<'_>) -> bool {
        code.is_pure() && self.can_move(code, place)
    }

    /// Whether each variable in `code` has a namesake at `place`.
    pub fn can_move(&self, code: Node<'_>, place: Node<'_>) -> bool {
        let mut names = code.descendants().filter(|it| {
            it.is(Role::Name)
                && self.named(*it).is_some_and(|it| !code.contains(it.origin) || it.origin == code)
        });
        names
            .all(|name| self.0.iter().any(|it| it.name() == name.text() && it.is_visible_at(place)))
    }
}

/// The scope and the type, if `name` is being declared, or in Python assigned to.
fn binding(name: Node<'_>) -> Option<(Node<'_>, &str)> {
    let is_part = |it: &Node<'_>| {
        let around = it.parent();
        let wraps =
            around.kind().ends_with("_declarator") && around.kind() != "function_declarator";
        around.is(Role::Pattern)
            || around.kind() == "object_pattern"
            || wraps && it.previous().is_none()
    };
    let around = name.ancestors().find(|it| !is_part(it))?;
    let (owner, is_python) = (around.parent(), name.source.dialect == Dialect::Python);
    let is_bound = match owner.role() {
        Role::Declaration | Role::Parameters => true,
        Role::ForEach => matches!(around.field(), "left" | "name" | "declarator"),
        Role::Assignment => is_python && around.field() == "left" && owner.operator() != "+=",
        Role::Function => around.field() == "parameter",
        _ if owner.kind() == "preproc_def" => around.field() == "name",
        _ if owner.kind() == "for_in_clause" => around.field() == "left",
        _ => owner.parent().is(Role::Parameters) && around.field() != "value",
    };
    let is_global = |function: Node<'_>| {
        let lists = function
            .descendants()
            .filter(|it| matches!(it.kind(), "global_statement" | "nonlocal_statement"));
        lists.flat_map(Node::parts).any(|it| it.text() == name.text())
    };
    let is_scope = |it: &Node<'_>| match it.role() {
        Role::Root => true,
        Role::Function => !is_python || !is_global(*it),
        _ if is_python => it.parts().any(|part| part.kind() == "for_in_clause"),
        role => matches!(role, Role::Block | Role::For | Role::ForEach | Role::Class),
    };
    let scope = owner.ancestors().find(is_scope).filter(|_| is_bound)?;
    Some((scope, owner.child("type").filter(|_| !is_python).map_or("", Node::text)))
}
