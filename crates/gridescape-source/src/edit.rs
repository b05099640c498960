//! One small change to a source, which may touch several places.

use std::ops::Range;

use gridescape::Message;

use crate::dialect::Dialect;
use crate::reason::Reason;
use crate::role::Role;
use crate::tree::{Node, Source};
use crate::weave::Side;

/// Code that a sentence quotes is no longer than this, where it can be helped.
const MOST_QUOTED: usize = 60;

/// An edit of one [`Source`].
#[derive(Clone)]
pub struct Edit {
    /// The lower, the more often such a slip is made.
    pub cost: u8,
    pub(crate) reason: Reason,
    pub(crate) changes: Vec<Change>,
}

/// Statements are given by the ids of their nodes.
#[derive(Clone)]
pub(crate) enum Change {
    Replace(Splice),
    Insert(usize, Side, String),
    Remove(usize),
}

/// Text in place of a range of bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub(crate) fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    /// As an insertion, if it only adds to what is in `source`.
    pub fn trimmed(self, source: &str) -> Self {
        let (old, new) = (&source[self.range.clone()], &self.text);
        match (new.strip_prefix(old), new.strip_suffix(old)) {
            (Some(added), _) => Self::new(self.range.end..self.range.end, added),
            (_, Some(added)) => Self::new(self.range.start..self.range.start, added),
            _ => self,
        }
    }

    /// The part of `text` in `within`, with `splices`, which must lie there and not overlap.
    pub fn apply<'a>(
        splices: impl IntoIterator<Item = &'a Self>,
        text: &str,
        within: Range<usize>,
    ) -> String {
        let mut splices = Vec::from_iter(splices);
        splices.sort_by_key(|it| (it.range.start, it.range.end));
        let (mut changed, mut done) = (String::new(), within.start);
        for splice in splices {
            changed.extend([&text[done..splice.range.start], &splice.text]);
            done = splice.range.end;
        }
        changed + &text[done..within.end]
    }
}

impl Change {
    pub(crate) fn replace(node: Node<'_>, text: impl Into<String>) -> Self {
        Self::Replace(Splice::new(node.range(), text))
    }

    pub(crate) fn append(node: Node<'_>, text: impl Into<String>) -> Self {
        Self::Replace(Splice::new(node.range().end..node.range().end, text))
    }

    /// The innermost node that it touches.
    pub(crate) fn node<'a>(&self, source: &'a Source) -> Node<'a> {
        match self {
            Self::Replace(splice) => source.covering(&splice.range),
            &Self::Insert(id, ..) | &Self::Remove(id) => Node { source, id },
        }
    }
}

impl Edit {
    /// Whether it may mend what shows only on a large map.
    pub fn is_of_scale(&self) -> bool {
        self.reason.is_of_scale()
    }

    /// The lines of the statements that it changes or stands beside. It does nothing to a run that
    /// begins none of them, unless there are none.
    pub fn statement_lines(&self, source: &Source) -> Vec<usize> {
        let lines = self.changes.iter().map(|it| Some(it.node(source).statement()?.line()));
        lines.collect::<Option<_>>().unwrap_or_default()
    }

    /// Laid out as the code around it is.
    pub fn splices(&self, source: &Source) -> Vec<Splice> {
        let splices = self.changes.iter().flat_map(|change| match change {
            Change::Replace(splice) => vec![splice.clone()],
            Change::Insert(_, side, code) => insertion(change.node(source), *side, code),
            Change::Remove(_) => {
                let statement = change.node(source);
                let follows = |it: &Change| {
                    matches!(it, Change::Insert(_, Side::After, _))
                        && it.node(source).contains(statement)
                };
                vec![removal(statement, self.changes.iter().any(follows))]
            }
        });
        let line_break = if source.text.contains("\r\n") { "\r\n" } else { "\n" };
        let mend = |it: Splice| Splice { text: it.text.replace('\n', line_break), ..it };
        splices.map(mend).collect()
    }

    /// The whole source, with it.
    pub fn apply(&self, source: &Source) -> String {
        Splice::apply(&self.splices(source), &source.text, 0..source.text.len())
    }

    /// A sentence on what was wrong.
    pub fn describe(&self, source: &Source) -> Message {
        let first_line = |code: &str| code.lines().next().unwrap_or_default().trim().to_owned();
        let node = self.changes[0].node(source);
        let (old, new) = match &self.changes[0] {
            Change::Insert(.., code) => (String::new(), first_line(code)),
            Change::Remove(_) => (first_line(node.text()), String::new()),
            Change::Replace(first) => {
                let splices = self.changes.iter().filter_map(|it| match it {
                    Change::Replace(splice) if it.node(source).line() == node.line() => {
                        Some(splice)
                    }
                    _ => None,
                });
                let splices = Vec::from_iter(splices);
                let start = splices.iter().map(|it| it.range.start).min().unwrap_or_default();
                let end = splices.iter().fold(first.range.end, |end, it| end.max(it.range.end));
                let quoted = context(source, start..end);
                let new = Splice::apply(splices, &source.text, quoted.clone());
                (squeezed(&source.text[quoted]), squeezed(&new))
            }
        };
        self.reason.describe(old, new)
    }
}

/// The least of the code around `range` that a reader can find and make sense of.
fn context(source: &Source, range: Range<usize>) -> Range<usize> {
    let is_whole = |it: &Node<'_>| {
        let is_phrase = matches!(it.role(), Role::Assignment | Role::Declarator | Role::Call);
        is_phrase || it.role().is_simple() || it.is_comparison() || it.field() == "condition"
    };
    let fitting = source.covering(&range).ancestors().take_while(|it| {
        it.range().len() <= MOST_QUOTED.max(range.len()) && !it.text().trim_end().contains('\n')
    });
    let fitting = Vec::from_iter(fitting);
    let quoted = fitting.iter().copied().find(is_whole).or(fitting.last().copied());
    let bare = quoted.map(Node::bare).filter(|it| it.range().start <= range.start);
    bare.or(quoted).map_or(range, Node::range)
}

fn squeezed(code: &str) -> String {
    Vec::from_iter(code.split_whitespace()).join(" ").trim_end_matches(';').to_owned()
}

/// Where its line ends, if nothing but a comment follows it there.
fn line_end(node: Node<'_>) -> Option<usize> {
    let rest = node.source.text[node.range().end..].lines().next().unwrap_or_default();
    let comment = if node.source.dialect == Dialect::Python { "#" } else { "//" };
    let is_last = rest.trim().is_empty() || rest.trim_start().starts_with(comment);
    is_last.then(|| node.range().end + rest.len())
}

fn insertion(statement: Node<'_>, side: Side, code: &str) -> Vec<Splice> {
    let (Range { start, end }, indent) = (statement.range(), statement.indent());
    let is_python = statement.source.dialect == Dialect::Python;
    let code = code.replace('\n', &format!("\n{indent}"));
    let own_line_end = line_end(statement).filter(|_| statement.begins_line());
    let gap = match own_line_end {
        Some(_) => format!("\n{indent}"),
        None if is_python || !code.ends_with([';', '}']) => "; ".into(),
        None => " ".into(),
    };
    let last = own_line_end.unwrap_or(end);
    let added = match side {
        Side::Before => Splice::new(start..start, code + &gap),
        Side::After => Splice::new(last..last, gap + &code),
    };
    if is_python || !statement.is_lone_body() {
        return vec![added];
    }
    let head = statement.parent().children().take_while(|it| it.id < statement.id);
    let head = head.filter(|it| !it.is(Role::Comment)).last().map_or(start, |it| it.range().end);
    let close =
        own_line_end.map_or(" }".into(), |_| format!("\n{}}}", statement.parent().indent()));
    vec![Splice::new(head..head, " {"), added, Splice::new(last..last, close)]
}

/// `is_followed` says that something may be put at the end of its line.
fn removal(statement: Node<'_>, is_followed: bool) -> Splice {
    let (Range { start, end }, text) = (statement.range(), &statement.source.text);
    let range = match line_end(statement).filter(|_| statement.begins_line()) {
        Some(last) if is_followed => {
            text[..statement.line_start()].trim_end_matches(['\r', '\n']).len()..last
        }
        Some(last) => {
            statement.line_start()..text[last..].find('\n').map_or(last, |at| last + at + 1)
        }
        None => start..text.len() - text[end..].trim_start_matches([';', ' ']).len(),
    };
    Splice::new(range, "")
}
