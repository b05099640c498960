//! How each language names the other files that a source needs.

use crate::outline::dotted_name;

/// How a language's sources refer to each other.
#[derive(Clone, Copy)]
pub enum Linking {
    /// By the paths that this finds among the tokens, from the folder of the file that has them or of
    /// the first source.
    Paths(fn(&[&str]) -> Vec<String>),
    /// By the names of the types that they declare.
    Types,
}

fn unquoted(token: &str) -> Option<&str> {
    token.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

/// `#include "grid.h"`, and the `grid.c` that may define what it declares.
pub fn includes(tokens: &[&str]) -> Vec<String> {
    let with_definitions = |path: &str| {
        let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        [path.to_owned(), format!("{stem}.c"), format!("{stem}.cpp"), format!("{stem}.cc")]
    };
    included(tokens).flat_map(with_definitions).collect()
}

pub fn included<'a>(tokens: &[&'a str]) -> impl Iterator<Item = &'a str> {
    tokens.windows(2).filter(|pair| pair[0] == "include").filter_map(|pair| unquoted(pair[1]))
}

/// `import grid, moves` and `from search.bfs import run`
pub fn imports(tokens: &[&str]) -> Vec<String> {
    let mut paths = Vec::new();
    for at in (0..tokens.len()).filter(|&at| matches!(tokens[at], "import" | "from")) {
        let mut rest = &tokens[at + 1..];
        rest = rest.strip_prefix(&["."]).unwrap_or(rest);
        while let name @ [_, ..] = &dotted_name(rest)[..] {
            for module in (1..=name.len()).map(|parts| name[..parts].join("/")) {
                paths.extend([format!("{module}.py"), format!("{module}/__init__.py")]);
            }
            match rest.get(2 * name.len() - 1..) {
                Some([",", more @ ..] | ["as", _, ",", more @ ..]) => rest = more,
                Some(["import", inner, ..]) if tokens[at] == "from" => {
                    paths.push(format!("{}/{inner}.py", name.join("/")));
                    break;
                }
                _ => break,
            }
        }
    }
    paths
}

/// `require("./queue")` and `import { Queue } from "./queue.mjs"`
pub fn requires(tokens: &[&str]) -> Vec<String> {
    let named = tokens.iter().filter_map(|token| unquoted(token)?.strip_prefix("./"));
    named.flat_map(|path| [path.to_owned(), format!("{path}.js")]).collect()
}

/// `mod grid;`
pub fn modules(tokens: &[&str]) -> Vec<String> {
    let named = tokens.windows(3).filter(|it| it[0] == "mod" && it[2] == ";");
    named.flat_map(|it| [format!("{}.rs", it[1]), format!("{}/mod.rs", it[1])]).collect()
}
