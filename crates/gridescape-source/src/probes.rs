//! Finding a program's searches, and the statements at which they can be watched.

use crate::dialect::Dialect;
use crate::role::Role;
use crate::tree::{Node, Source};
use crate::weave::{Side, Weave, Woven};

/// What a program calls to get at the next entry of a queue.
const TAKES: &str = "pop popleft heappop get get_nowait shift dequeue poll pollFirst pollLast \
    remove removeFirst removeLast front back top pop_front pop_back";
/// What it calls on a set to mark a cell.
const MARKS: &str = "add insert remove discard delete erase set";
/// A push and a take that work at the same end, in any language.
const SAME_END: &str = "append:pop appendleft:popleft push:pop push:poll unshift:shift \
    push_back:pop_back emplace_back:pop_back push_front:pop_front add:pollLast add:removeLast \
    offer:pollLast addLast:pollLast addLast:removeLast offerLast:pollLast addFirst:pollFirst";
/// Noted in place of what cannot be worked out twice. It is no whole number in any language.
const UNKNOWN: &str = "0.5";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Act {
    /// A table gets an entry. The indices are noted, and then the value.
    Write,
    /// A set gains or loses an entry.
    Mark,
    /// A queue gets an entry, or a recursive function its arguments.
    Push,
    /// A search is about to run.
    Enter,
}

/// A loop that works through a queue, or a function that calls itself.
pub struct Search<'a> {
    node: Node<'a>,
    /// Or the function's name.
    pub queue: &'a str,
    /// Whether it goes on until its queue is empty, and not for just one round.
    pub is_whole: bool,
    /// The line that takes the newest entry first, or at which the function calls itself.
    pub depth_first: Option<usize>,
}

/// A statement to watch.
pub struct Probe<'a> {
    pub act: Act,
    /// Of the table or the queue.
    pub name: &'a str,
    pub line: usize,
    /// The innermost search that it is part of, or the one that it enters.
    pub search: Option<usize>,
    statement: Node<'a>,
    side: Side,
    values: Vec<&'a str>,
}

/// All that there is to watch in a source.
pub struct Probes<'a> {
    pub source: &'a Source,
    pub searches: Vec<Search<'a>>,
    /// A note's site is an index into these.
    pub sites: Vec<Probe<'a>>,
}

impl<'a> Probes<'a> {
    pub fn new(source: &'a Source) -> Self {
        let mut sites = Vec::from_iter(source.nodes().filter_map(Probe::at));
        sites.dedup_by(|next, first| first.absorb(next));
        let mut searches = Vec::from_iter(source.all(Role::Function).filter_map(recursion));
        let loops = source.nodes().filter(|it| it.role().is_loop());
        searches.extend(loops.filter_map(|it| queue_loop(it, &sites)));
        searches.sort_by_key(|it| it.node.id);
        searches.dedup_by(|one, other| one.node == other.node);
        for site in &mut sites {
            site.search = searches.iter().rposition(|it| it.node.contains(site.statement));
            if site.act == Act::Push
                && site.search.is_some_and(|it| searches[it].queue != site.name)
            {
                site.act = Act::Mark;
            }
        }
        for (index, search) in searches.iter().enumerate() {
            let is_inside = |it: &Probe<'_>| searches.iter().any(|s| s.node.contains(it.statement));
            sites.extend(search.seeds().filter(|it| !is_inside(it)));
            sites.extend(search.entries().map(|it| Probe { search: Some(index), ..it }));
        }
        Self { source, searches, sites }
    }

    /// With notes at all sites but the `refused` ones.
    pub fn weave(&self, refused: &[usize]) -> Woven {
        let mut weave = Weave::new(self.source);
        for (site, probe) in self.sites.iter().enumerate().filter(|it| !refused.contains(&it.0)) {
            weave.note(probe.statement, probe.side, site, &probe.values);
        }
        weave.finish()
    }
}

impl<'a> Probe<'a> {
    fn new(act: Act, name: &'a str, node: Node<'a>, values: &[Node<'a>]) -> Option<Self> {
        let (statement, values) = (node.statement()?, values.iter().map(|&it| spell(it)).collect());
        let (line, search, side) = (node.line(), None, Side::After);
        Some(Self { act, name, line, search, statement, side, values })
    }

    fn before(self) -> Self {
        Self { side: Side::Before, ..self }
    }

    /// For a write, a mark or a push that is sure to have been made when its statement has run.
    fn at(node: Node<'a>) -> Option<Self> {
        let is_target = || node.field() == "left" && node.parent().is(Role::Assignment);
        let is_listed = node.parent().is(Role::Pattern);
        let probe = if let Some(call) = node.call() {
            let is_mark = is_among(MARKS, call.name.text());
            let marked =
                || (call.object, call.arguments.iter().flat_map(|it| it.items()).collect());
            let (queue, values) = node.push().or(is_mark.then(marked))?;
            let act = if node.push().is_some() { Act::Push } else { Act::Mark };
            Self::new(act, queue?.text(), node, &unpack(values))
        } else if is_listed || is_target() {
            let entry = if node.is(Role::Member) { node.parts().next()? } else { node };
            let access = entry.access()?;
            match node.parent().sides().filter(|_| is_tail(access.indices[0])) {
                Some((_, value)) => {
                    Self::new(Act::Push, access.table.text(), node, &unpack(value.items()))
                }
                None => {
                    let values = [unpack(access.indices), vec![node]].concat();
                    Self::new(Act::Write, access.table.text(), node, &values)
                }
            }
        } else {
            None
        }?;
        let is_plain = |it: Node<'_>| {
            let is_series = matches!(it.kind(), "comma_expression" | "sequence_expression");
            is_series || matches!(it.role(), Role::Assignment | Role::Pattern | Role::Parenthesized)
        };
        let mut around = node.ancestors().skip(1).take_while(|it| *it != probe.statement);
        (probe.statement.is(Role::Action) && around.all(is_plain)).then_some(probe)
    }

    /// Takes in `next` if it is another field of the same entry, as in `x[n] = r; y[n++] = c;`.
    fn absorb(&mut self, next: &mut Self) -> bool {
        let is_field =
            |it: &Self| it.act == Act::Push && it.statement.parts().all(|it| !it.is(Role::Call));
        let is_closed = self.statement.descendants().any(|it| it.is(Role::Update));
        let is_near = self.statement == next.statement
            || self.statement.next() == Some(next.statement) && !is_closed;
        let is_same = is_near && is_field(self) && is_field(next);
        if is_same {
            self.values.append(&mut next.values);
            self.statement = next.statement;
        }
        is_same
    }
}

impl<'a> Search<'a> {
    pub fn is_recursive(&self) -> bool {
        self.node.is(Role::Function)
    }

    /// The statements that make its queue with something in it. What is not spelled out is noted
    /// as an entry of no values.
    fn seeds(&self) -> impl Iterator<Item = Probe<'a>> {
        self.node.source.nodes().filter_map(|node| {
            let (target, value) = node.sides().or(node.call().and_then(|it| {
                it.object.filter(|_| it.name.text() == "extend").map(|queue| (queue, node))
            }))?;
            let content = value.call().map_or(Some(value), |it| it.arguments.first().copied())?;
            let is_empty = content.parts().next().is_none() && !content.is(Role::Name);
            (target.text() == self.queue && !is_empty).then_some(())?;
            let is_one = content.is(Role::Group) && content.parts().count() == 1;
            let values = if is_one { unpack(content.items()) } else { Vec::new() };
            Probe::new(Act::Push, self.queue, node, &values)
                .filter(|it| it.statement.role().is_simple())
        })
    }

    /// Where it is entered, and for a function where its arguments are to be had.
    fn entries(&self) -> impl Iterator<Item = Probe<'a>> {
        let enter = |node| Probe::new(Act::Enter, self.queue, node, &[]);
        if !self.is_recursive() {
            return Vec::from_iter(enter(self.node)).into_iter().map(Probe::before);
        }
        let outer =
            calls(self.node.source.root(), self.queue).filter(|it| !self.node.contains(*it));
        let list = self.node.descendants().find(|it| it.is(Role::Parameters));
        let is_number =
            |it: &Node<'_>| match it.child("type").filter(|_| !it.source.dialect.is_script()) {
                Some(kind) => {
                    is_among("int long short", kind.text()) && !it.text().contains(['[', '*'])
                }
                None => true,
            };
        let numbers = list.into_iter().flat_map(Node::parts).filter(is_number);
        let names =
            Vec::from_iter(numbers.flat_map(|it| it.descendants().find(|it| it.is(Role::Name))));
        let is_code = |it: &Node<'_>| it.is_statement() && !it.parts().all(|it| it.is(Role::Text));
        let first = self.node.descendants().skip(1).find(is_code);
        let call = first.and_then(|it| Probe::new(Act::Push, self.queue, it, &names));
        let call = call.map(|it| Probe { line: self.node.line(), ..it });
        Vec::from_iter(outer.filter_map(enter).chain(call)).into_iter().map(Probe::before)
    }
}

fn recursion(function: Node<'_>) -> Option<Search<'_>> {
    let queue = function.function_name()?;
    let depth_first = Some(calls(function, queue).next()?.line());
    Some(Search { node: function, queue, is_whole: true, depth_first })
}

/// The search that `node` is the loop of, if it takes from a queue that it adds to.
fn queue_loop<'a>(node: Node<'a>, sites: &[Probe<'a>]) -> Option<Search<'a>> {
    let pushes = sites.iter().filter(|it| it.act == Act::Push && node.contains(it.statement));
    let own = || node.descendants().filter(|it| it.outer_loop() == Some(node));
    let fed = pushes.clone().find(|push| own().any(|it| taken(it) == Some(push.name)));
    // One list may be walked while the next is filled.
    let walked = node.child("right").or(node.child("value")).filter(|it| it.is(Role::Name));
    let is_next = |push: &&Probe<'a>| walked.is_some() && push.statement.outer_loop() != Some(node);
    let next =
        || pushes.clone().filter(is_next).min_by_key(|it| it.statement.text().contains(".add("));
    let queue = fed.or_else(next)?.name;
    let is_tested = |it: &Node<'_>| {
        let names = [Some(queue), walked.map(Node::text)];
        let mut condition = it.child("condition").into_iter().flat_map(Node::descendants);
        it.is(Role::While) && condition.any(|it| names.contains(&Some(it.text())))
    };
    let whole = [Some(node), node.outer_loop()].into_iter().flatten().find(is_tested);
    let is_walked = own().any(|it| it.call().is_none() && taken(it) == Some(queue));
    let take = own().find(|&it| taken(it) == Some(queue) && takes_newest(it, queue));
    let (is_whole, depth_first) = (whole.is_some() || is_walked, take.map(Node::line));
    Some(Search { node: whole.unwrap_or(node), queue, is_whole, depth_first })
}

/// The queue that `node` takes an entry from.
fn taken(node: Node<'_>) -> Option<&str> {
    let is_walked = node.parent().is(Role::ForEach) && matches!(node.field(), "right" | "value");
    let queue = match (node.call(), node.access()) {
        (Some(call), _) if call.name.text() == "heappop" => call.arguments.first().copied(),
        (Some(call), _) => call.object.filter(|_| is_among(TAKES, call.name.text())),
        (_, Some(access)) => {
            Some(access.table).filter(|_| !is_tail(access.indices[0]) || node.field() != "left")
        }
        _ => is_walked.then_some(node),
    };
    queue.map(Node::text)
}

/// Whether `take` gets what was last put in `queue`, as far as names can tell.
fn takes_newest(take: Node<'_>, queue: &str) -> bool {
    let source = take.source;
    let Some(call) = take.call() else {
        let is_lowered = |it: Node<'_>| it.is(Role::Update) && it.operator() == "--";
        return take.descendants().any(is_lowered);
    };
    let has = |words: &[&str]| words.iter().any(|it| source.text.contains(it));
    let defines = |it: Node<'_>| it.child("name").is_some_and(|it| it.text() == call.name.text());
    let is_ordered = has(&["sort", "riority", "eap"]) || source.all(Role::Function).any(defines);
    // In C++ a queue and a stack have the same calls.
    let is_shared = source.dialect == Dialect::Cpp && call.name.text() == "pop";
    let is_queue = is_shared && (has(&["queue<", "queue <"]) || !has(&["stack"]));
    let pushes = source
        .all(Role::Call)
        .filter(|it| it.push().and_then(|it| it.0).is_some_and(|it| it.text() == queue));
    let mut pairs =
        pushes.flat_map(Node::call).map(|it| format!("{}:{}", it.name.text(), call.name.text()));
    call.arguments.is_empty() && !is_ordered && !is_queue && pairs.all(|it| is_among(SAME_END, &it))
}

/// Whether `index` counts the entries of an array that serves as a queue: it is raised beside the
/// statement that it is in.
fn is_tail(index: Node<'_>) -> bool {
    let Some(statement) = index.statement() else { return false };
    let counter = index.descendants().find(|it| it.is(Role::Name)).map(Node::text);
    let raises = |it: Node<'_>| {
        let is_raise = matches!(it.operator(), "++" | "+=") && !it.parent().is(Role::For);
        is_raise && it.parts().next().map(Node::text) == counter
    };
    let run = std::iter::successors(Some(statement), |it| it.next());
    let is_entry =
        |it: &Node<'_>| it.is(Role::Action) && counter.is_some_and(|name| it.text().contains(name));
    run.take_while(is_entry).flat_map(Node::descendants).any(raises)
}

fn calls<'a>(within: Node<'a>, name: &'a str) -> impl Iterator<Item = Node<'a>> {
    let is_own = |it: Node<'_>| is_among("self this", it.text());
    within.descendants().filter(move |it| {
        it.call().is_some_and(|it| it.name.text() == name && it.object.is_none_or(is_own))
    })
}

/// A bench takes a script's tuples apart. In a compiled language, a record that was made just
/// before stands for its fields.
fn unpack(values: Vec<Node<'_>>) -> Vec<Node<'_>> {
    let [name] = values[..] else { return values };
    let earlier = std::iter::successors(name.statement(), |it| it.previous());
    let mut given = earlier.flat_map(Node::parts).filter_map(Node::sides);
    let made = given.find(|(target, _)| target.text() == name.text()).map(|it| it.1.items());
    made.filter(|it| it.len() > 1 && !name.source.dialect.is_script()).unwrap_or(values)
}

/// An expression that has the value of `node`, and changes nothing.
fn spell(node: Node<'_>) -> &str {
    use Role::*;
    let is_spread = matches!(node.kind(), "list_splat" | "spread_element" | "initializer_pair");
    let node = node.parts().last().filter(|_| is_spread).unwrap_or(node);
    let is_sum = matches!(node.role(), Binary | Unary | Conditional | Parenthesized);
    let is_value = is_sum || matches!(node.role(), Name | Number | Truth | Index | Member);
    let is_sliced = node.descendants().any(|it| it.kind() == "slice");
    if is_value && node.is_pure() && !is_sliced { node.text() } else { UNKNOWN }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}
