//! Slips in the use of one language's library or types, as patterns of text.

use regex::Regex;

use super::draft::Draft;
use crate::dialect::Dialect::{self, *};
use crate::edit::{Change, Splice};
use crate::reason::Reason::{self, *};
use crate::role::Role;

/// Pairs of a pattern and what replaces it. Each match of the first is one edit. The others then
/// apply everywhere, with `NAME` for what the first matched as `name`.
type Rewrite = &'static [(&'static str, &'static str)];

const REWRITES: &[(&[Dialect], u8, Reason, Rewrite)] = &[
    (&[Python], 1, Stack, &[(r"\.pop\(\)", ".pop(0)")]),
    (
        &[Cpp],
        1,
        Stack,
        &[
            (r"\bstack(<.*>\s*(?<name>\w+))", "queue$1"),
            (r"\bNAME\.top\b", "NAME.front"),
            ("<stack>", "<queue>"),
        ],
    ),
    (
        &[Cpp],
        1,
        Stack,
        &[(r"\b(?<name>\w+)\.back\(", "$name.front("), (r"\bNAME\.pop_back\b", "NAME.pop_front")],
    ),
    (
        &[Cpp],
        2,
        Stack,
        &[
            (r"\b(?<name>\w+)\.back\(", "$name.front("),
            (r"\bNAME\.pop_back\(\)", "NAME.erase(NAME.begin())"),
        ],
    ),
    (
        &[C, Cpp, Java],
        2,
        Stack,
        &[
            (r"\[--(?<name>\w+)\]", "[front++]"),
            (r"\bNAME\s*>\s*0", "front < NAME"),
            (r"\bint NAME\b", "int front = 0, NAME"),
        ],
    ),
    (
        &[Java],
        1,
        Stack,
        &[
            (r"\bStack(<.*>\s*(?<name>\w+)\s*=\s*new )Stack", "LinkedList${1}LinkedList"),
            (r"\bNAME\.push\b", "NAME.add"),
            (r"util\.Stack;", "util.LinkedList;"),
        ],
    ),
    (&[Java], 1, Stack, &[(r"\b(?<name>\w+)\.pop\(", "$name.pollLast(")]),
    (
        &[Cpp],
        2,
        Priority,
        &[(r"\bpriority_queue<(.*)>(\s*\w+\s*;)", "priority_queue<$1, vector<$1>, greater<$1>>$2")],
    ),
    (
        &[Cpp],
        4,
        Priority,
        &[
            (
                r"\bqueue<(.*)>(\s*(?<name>\w+)\s*;)",
                "priority_queue<$1, vector<$1>, greater<$1>>$2",
            ),
            (r"\bNAME\.front\b", "NAME.top"),
        ],
    ),
    (&[Java], 3, Priority, &[(r"new (LinkedList|ArrayDeque)\b", "new java.util.PriorityQueue")]),
    (
        &[Python],
        2,
        Priority,
        &[
            (r"\b(?<name>\w+)\.pop\(0?\)", "heapq.heappop($name)"),
            (r"\bNAME\.append\(", "heapq.heappush(NAME, "),
            (r"\A", "import heapq\n"),
        ],
    ),
    (
        &[Python],
        2,
        SlowList,
        &[(r"\b(?<name>\w+) = \[\]", "$name = set()"), (r"\bNAME\.append\b", "NAME.add")],
    ),
    (
        &[Python],
        2,
        SlowList,
        &[(r"\b(?<name>\w+) = \[(\(.*\))\]", "$name = {$2}"), (r"\bNAME\.append\b", "NAME.add")],
    ),
    (
        &[Python],
        3,
        SlowList,
        &[
            (r"\b(?<name>\w+)\.pop\(0\)", "$name.popleft()"),
            (r"\bNAME = (\[.*\])", "NAME = deque($1)"),
            (r"\A", "from collections import deque\n"),
        ],
    ),
    (
        &[JavaScript],
        2,
        SlowList,
        &[
            (r"\b(?<name>\w+)\.includes\(", "$name.has("),
            (r"\bNAME = (\[.*\])", "NAME = new Set($1)"),
            (r"\bNAME\.push\b", "NAME.add"),
        ],
    ),
    (
        &[Java],
        2,
        SlowList,
        &[(
            r"\b(?:Array)?List(<.*>\s*\w+\s*=\s*new )\w+List",
            "java.util.Set${1}java.util.HashSet",
        )],
    ),
    (
        &[Python],
        1,
        SharedRows,
        &[(r"\[(\[.*\] ?\* ?[^\]]+)\] ?\* ?(\w+|\([^()]*\))", "[$1 for _ in range($2)]")],
    ),
    (
        &[JavaScript],
        1,
        SharedRows,
        &[(
            r"(?:new )?Array\(([^()]*)\)\.fill\(((?:new )?Array\(.*\))\)",
            "Array.from({ length: $1 }, () => $2)",
        )],
    ),
    (&[Python], 2, Depth, &[(r"\A", "import sys\nsys.setrecursionlimit(10**6)\n")]),
    (&[Python], 3, Word, &[(r"\b((?:input|readline)\(\))([^.]|$)", "$1.rstrip()$2")]),
    (&[Python], 4, Word, &[(r"\b(input|readline)\(\)\.split\(\)", "$1().strip()")]),
    (&[Python], 4, Word, &[(r"\bfor (\w+) in (\w+):", "for $1 in sorted($2):")]),
    (&[Python], 4, Word, &[(r"\bprint\(\*(\w+)", "print(*sorted($1)")]),
    (&[Python], 4, Word, &[(r"\breturn (\w+)\b", "return sorted($1)")]),
    (&[Python], 2, Name, &[(r"\blen\((\w+)\)", "len($1[0])")]),
    (&[Python], 2, Name, &[(r"\blen\((\w+)\[0\]\)", "len($1)")]),
    (&[Cpp, Java, JavaScript], 3, Name, &[(r"\b(\w+)(\.length|\.size\(\))", "$1[0]$2")]),
    (&[Cpp, Java, JavaScript], 2, Name, &[(r"\[0\](\.length|\.size\(\))", "$1")]),
    (&[Java], 3, Name, &[(r"\b(\w+)\.length\b", "$1[0].length()")]),
    (&[Java], 3, Name, &[(r"\[0\]\.length\(\)", ".length")]),
    (&[Python], 3, Unfound, &[(r"\b(max|min)\((\w+)\)", "$1($2, default=0)")]),
    (&[JavaScript], 3, Unfound, &[(r"Math\.max\(\.\.\.", "Math.max(0, ...")]),
    (
        &[Java],
        3,
        Unfound,
        &[(r"Collections\.max\((\w+)\)", "($1.isEmpty() ? 0 : Collections.max($1))")],
    ),
    (
        &[Python],
        4,
        Shared,
        &[(
            r"(?m)\b(\w+) = ([a-z_]\w*)(?:\[:\]|\.copy\(\))?(\r?)$",
            "$1 = [row[:] for row in $2]$3",
        )],
    ),
    (
        &[JavaScript],
        4,
        Shared,
        &[(
            r"\b(\w+) = (?:\[\.\.\.)?([a-z]\w*)(?:\]|\.slice\(\))?;",
            "$1 = $2.map((row) => [...row]);",
        )],
    ),
    (&[Java], 3, Formula, &[(r"(\.charAt\(\w+\));", "$1 - '0';")]),
    (&[C, Cpp], 3, Formula, &[(r"(\] = \w+\[\w+\]);", "$1 - '0';")]),
    (&[Java], 3, Word, &[(r#"(\w+(?:\[\w+\])*) == ("\w*")"#, "$1.equals($2)")]),
    (&[C, Cpp], 3, Constant, &[(r#"scanf\("%d""#, r#"scanf("%1d""#)]),
    (&[C, Cpp], 3, Constant, &[(r#"scanf\("%c""#, r#"scanf(" %c""#)]),
    (&[JavaScript], 1, AsText, &[(r"\.sort\(\)", ".sort((a, b) => a - b)")]),
    (&[JavaScript], 3, Word, &[(r#"(\.split\(['"] ?['"]\))([^.]|$)"#, "$1.map(Number)$2")]),
    (&[JavaScript], 4, Word, &[(r"(\.toString\(\))\.split", "$1.trim().split")]),
    (&[JavaScript], 2, Type, &[(r"\b(Ui|I)nt(8|16)Array", "Int32Array")]),
    (&[Java], 2, Type, &[(r"\b(?<name>byte|short)\b", "int"), (r"\bNAME\b", "int")]),
    (&[C, Cpp], 3, Type, &[(r"\b(?:unsigned )?(?:char|short|bool)( \w+\[\w+\]\[)", "int$1")]),
    (&[C, Cpp], 2, Type, &[(r"\b(?<name>short)\b", "int"), (r"\bNAME\b", "int")]),
];

pub fn propose(draft: &Draft<'_>) {
    let text = &draft.source.text;
    let matches = |pattern: &str, new: &str| {
        let pattern = Regex::new(pattern).expect("the patterns are sound, and a name is a word");
        let found = pattern.captures_iter(text).map(|captures| {
            let mut expanded = String::new();
            captures.expand(new, &mut expanded);
            let name = captures.name("name").map_or("", |it| it.as_str());
            (trimmed(text, Splice::new(captures.get_match().range(), expanded)), name)
        });
        Vec::from_iter(found.filter(|(it, _)| {
            it.range.is_empty() || !draft.source.covering(&it.range).is(Role::Comment)
        }))
    };
    for &(_, cost, reason, rewrite) in REWRITES.iter().filter(|it| it.0.contains(&draft.dialect)) {
        for (first, name) in matches(rewrite[0].0, rewrite[0].1) {
            let rest = rewrite[1..].iter().flat_map(|(old, new)| {
                matches(&old.replace("NAME", name), &new.replace("NAME", name))
            });
            let rest = Vec::from_iter(rest.map(|it| it.0).filter(|it| *it != first));
            draft.add(cost, reason, [first].into_iter().chain(rest).map(Change::Replace));
        }
    }
}

/// Without a last line break that it only keeps.
fn trimmed(text: &str, Splice { mut range, text: mut new }: Splice) -> Splice {
    if text[range.clone()].ends_with(['\r', '\n']) && new.ends_with(['\r', '\n']) {
        range.end -= 1;
        new.pop();
    }
    Splice { range, text: new }
}
