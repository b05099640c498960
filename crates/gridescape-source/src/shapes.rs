//! The expressions that every language has, and spells in its own way.

use crate::dialect::Dialect;
use crate::role::Role;
use crate::tree::{Node, Source};

/// What a program calls to put something in a queue, a stack or a heap.
const PUSHES: &str = "append appendleft heappush put push push_back push_front emplace \
    emplace_back emplace_front add addLast addFirst offer offerLast offerFirst unshift enqueue";

const PRINTS: &str = "print cout puts System.out console.log sys.stdout process.stdout bw.write";

/// An entry of a table, as in `seen[row][column]` or `seen[row, column]`.
pub(crate) struct Access<'a> {
    pub table: Node<'a>,
    /// At least one.
    pub indices: Vec<Node<'a>>,
}

pub(crate) struct Call<'a> {
    /// What stands before the dot.
    pub object: Option<Node<'a>>,
    /// Of the function, the method or the class.
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

impl Source {
    /// The whole numbers that are written in it, without their signs.
    pub fn integers(&self) -> impl Iterator<Item = i64> {
        self.all(Role::Number).filter_map(Node::integer)
    }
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
        (!indices.is_empty()).then_some(Access { table, indices })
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

    /// The innermost function that holds it, or else the root.
    pub fn function(self) -> Self {
        self.ancestors().find(|it| it.is(Role::Function)).unwrap_or(self.source.root())
    }

    /// Of a function, or of the variable that a lambda is given to.
    pub fn function_name(self) -> Option<&'a str> {
        let is_name = |it: &Self| matches!(it.role(), Role::Name | Role::Field);
        let assigned = || self.parent().sides().map(|it| it.0);
        let declared = || self.child("declarator")?.descendants().find(is_name);
        self.child("name").or_else(assigned).or_else(declared).map(Self::text)
    }

    /// The innermost loop around it, which may lie outside its function.
    pub fn outer_loop(self) -> Option<Self> {
        self.ancestors().skip(1).find(|it| it.role().is_loop())
    }

    /// Whether a loop of its own function holds it, so that `continue` may stand beside it.
    pub fn is_in_loop(self) -> bool {
        self.outer_loop().is_some_and(|it| self.function().contains(it))
    }

    /// The statements that a function, a loop or a branch runs first of all.
    pub fn body(self) -> Option<Vec<Self>> {
        let body = self.child("body").or(self.child("consequence"))?;
        let all = if body.is(Role::Block) { body.parts().collect() } else { vec![body] };
        Some(all.into_iter().filter(|it| it.is_statement()).collect())
    }

    pub fn is_comparison(self) -> bool {
        self.is(Role::Binary)
            && ["<", "<=", ">", ">=", "==", "!=", "===", "!=="].contains(&self.operator())
    }

    /// Whether it is an `and` or an `or`.
    pub fn is_join(self) -> bool {
        self.is(Role::Binary) && ["&&", "||", "and", "or"].contains(&self.operator())
    }

    /// Whether it is one of the values of a [push](Self::push).
    pub fn is_pushed(self) -> bool {
        self.ancestors().take(5).filter_map(Self::push).any(|it| it.1.contains(&self))
    }

    /// Whether it is returned or printed.
    pub fn is_answer(self) -> bool {
        let around = self.parent();
        around.is(Role::Return)
            || around.is(Role::Arguments) && around.parent().is_print()
            || around.is(Role::Binary) && around.is_print() && self.field() == "right"
    }

    pub fn reads_cin(self) -> bool {
        self.descendants().any(|it| it.is(Role::Name) && it.text() == "cin")
    }

    /// Whether it is what an assignment, a step or a read changes.
    pub fn is_written(self) -> bool {
        let around = self.parent();
        let is_read_into = around.operator() == "&" && around.parts().count() == 1
            || around.operator() == ">>" && around.reads_cin();
        let is_target = around.sides().is_some_and(|it| it.0 == self);
        is_target || is_read_into || matches!(around.role(), Role::Update | Role::Pattern)
    }

    /// Whether it begins as code that prints does.
    pub fn is_print(self) -> bool {
        PRINTS.split_whitespace().any(|it| self.text().trim_start_matches("std::").starts_with(it))
    }

    /// Whether the source is still sound without this statement.
    pub fn can_go(self) -> bool {
        let is_alone = self.previous().is_none() && self.next().is_none();
        match self.source.dialect {
            Dialect::Python => !is_alone,
            _ if self.is_lone_body() => false,
            // Java must see that a method returns, and that a variable has a value.
            Dialect::Java => {
                self.next().is_some()
                    || !self.text().contains("return")
                    || self.is(Role::If) && self.child("alternative").is_none()
            }
            _ => true,
        }
    }

    /// Its text, with each of `old` spelled as the same of `new`.
    pub fn with_names(self, old: &[Self], new: &[String]) -> String {
        let (mut text, mut done) = (String::new(), self.range().start);
        for node in self.descendants() {
            if let Some(at) = old.iter().position(|it| {
                it.text() == node.text() && node.range().start >= done && !node.is(Role::Field)
            }) {
                text.extend([&self.source.text[done..node.range().start], &new[at]]);
                done = node.range().end;
            }
        }
        text + &self.source.text[done..self.range().end]
    }

    /// Whether working it out once more changes nothing.
    pub fn is_pure(self) -> bool {
        let acts = |it: Self| matches!(it.role(), Role::Call | Role::Assignment | Role::Update);
        !self.descendants().any(|it| acts(it) || it.kind() == "named_expression")
    }

    /// The value of a whole number, with its sign if it has one.
    pub fn integer(self) -> Option<i64> {
        let is_signed = self.is(Role::Unary) && self.operator() == "-";
        let is_macro = self.kind() == "preproc_arg";
        let digits = self.text().replace(['_', '\'', ' '], "");
        let digits = digits.trim_end_matches(['l', 'L']);
        digits.parse().ok().filter(|_| self.is(Role::Number) || is_signed || is_macro)
    }
}
