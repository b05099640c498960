//! The expressions that every language has, and spells in its own way.

use crate::role::Role;
use crate::tree::Node;

/// What a program calls to put something in a queue, a stack or a heap.
const PUSHES: &str = "append appendleft heappush put push push_back push_front emplace \
    emplace_back emplace_front add addLast addFirst offer offerLast offerFirst unshift enqueue";

/// An entry of a table, as in `seen[row][column]` or `seen[row, column]`.
pub struct Access<'a> {
    pub table: Node<'a>,
    pub indices: Vec<Node<'a>>,
}

pub struct Call<'a> {
    /// What stands before the dot.
    pub object: Option<Node<'a>>,
    /// Of the function, the method or the class.
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// Without the parentheses around it.
    pub fn bare(self) -> Self {
        self.parts().last().filter(|_| self.is(Role::Parenthesized)).map_or(self, Self::bare)
    }

    /// The first sign or keyword among its children.
    pub fn operator(self) -> &'a str {
        self.children().find(|it| it.is(Role::Token)).map_or("", Self::text)
    }

    /// The two sides of an assignment, or the name and the value of a declarator.
    pub fn sides(self) -> Option<(Self, Self)> {
        let value = self.child("right").or(self.child("value"))?;
        let target = self.parts().next()?;
        matches!(self.role(), Role::Assignment | Role::Declarator).then_some((target, value))
    }

    /// `None` unless it is the whole of an access: `seen[row]` in `seen[row][column]` is not.
    pub fn access(self) -> Option<Access<'a>> {
        let is_inner = self.parent().is(Role::Index) && self.previous().is_none();
        (self.is(Role::Index) && !is_inner).then_some(())?;
        let (mut table, mut indices) = (self, Vec::new());
        while table.is(Role::Index) {
            let own = table.parts().skip(1).flat_map(|it| match it.kind() {
                "subscript_argument_list" | "tuple" => it.parts().collect(),
                _ => vec![it],
            });
            indices.splice(..0, own);
            table = table.parts().next()?;
        }
        Some(Access { table, indices })
    }

    pub fn call(self) -> Option<Call<'a>> {
        let list =
            self.parts().find(|it| it.is(Role::Arguments)).filter(|_| self.is(Role::Call))?;
        let callee = list.previous()?;
        let (object, name) = match callee.role() {
            Role::Member => (callee.parts().next(), callee.parts().last()?),
            _ => (self.child("object"), callee),
        };
        Some(Call { object, name, arguments: list.parts().collect() })
    }

    /// The values that it packs together, however it does so, or else just itself.
    pub fn items(self) -> Vec<Self> {
        let is_maker = |call: &Call<'_>| {
            let name = call.name.text().rsplit(':').next().unwrap_or_default();
            name.starts_with("make_") || name.starts_with(char::is_uppercase) || name == "tie"
        };
        let inner = match (self.role(), self.kind()) {
            (Role::Group | Role::Pattern | Role::Parenthesized, _) => self.parts().collect(),
            (_, "object" | "object_pattern") => self.parts().collect(),
            (_, "pair" | "array_creation_expression" | "compound_literal_expression") => {
                Vec::from_iter(self.child("value"))
            }
            _ => self.call().filter(is_maker).map(|it| it.arguments).unwrap_or_default(),
        };
        if inner.is_empty() {
            vec![self]
        } else {
            inner.into_iter().flat_map(Self::items).collect()
        }
    }

    /// The queue and the values, if it is a call that puts them there. A program's own function
    /// names no queue.
    pub fn push(self) -> Option<(Option<Self>, Vec<Self>)> {
        let Call { mut object, name, mut arguments } = self.call()?;
        PUSHES.split_whitespace().find(|it| it.eq_ignore_ascii_case(name.text()))?;
        if name.text() == "heappush" && !arguments.is_empty() {
            object = Some(arguments.remove(0));
        }
        Some((object, arguments.into_iter().flat_map(Self::items).collect()))
    }

    /// Whether working it out once more changes nothing.
    pub fn is_pure(self) -> bool {
        let acts = |it: Self| matches!(it.role(), Role::Call | Role::Assignment | Role::Update);
        !self.descendants().any(|it| acts(it) || it.kind() == "named_expression")
    }

    /// The value of a whole number, with its sign if it has one.
    pub fn integer(self) -> Option<i64> {
        let is_signed = self.is(Role::Unary) && self.operator() == "-";
        let digits = self.text().replace(['_', '\'', ' '], "");
        let digits = digits.trim_end_matches(['l', 'L']);
        digits.parse().ok().filter(|_| self.is(Role::Number) || is_signed)
    }
}
