//! The names in a Java, Kotlin or C# source that decide what its file must be called, which class
//! to run and which other files it needs.

use crate::tokens::is_in_word;

const TYPE_KEYWORDS: [&str; 6] = ["class", "interface", "enum", "record", "struct", "object"];
/// The class that Kotlin makes for the functions outside any, given the name of the source's copy.
const KOTLIN_FILE_CLASS: &str = "Submission0Kt";

#[derive(Debug, Default)]
pub struct Outline<'a> {
    /// With a dot after it, unless it is empty.
    pub package: String,
    /// The file must have this name.
    pub public_type: Option<&'a str>,
    /// Every type that it declares, inner ones too.
    pub types: Vec<&'a str>,
    /// Each method of a top-level type, after that type.
    methods: Vec<(&'a str, &'a str)>,
    /// The parts of each imported name.
    pub imports: Vec<Vec<&'a str>>,
}

impl<'a> Outline<'a> {
    pub fn read(tokens: &[&'a str]) -> Self {
        let mut outline = Self::default();
        let (mut depth, mut is_public, mut class) = (0_usize, false, "");
        for (index, &token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            match token {
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                "package" if depth == 0 => outline.package = dotted_name(after).join(".") + ".",
                "import" if depth == 0 => {
                    let name = after.strip_prefix(&["static"]).unwrap_or(after);
                    outline.imports.push(dotted_name(name));
                }
                "public" if depth == 0 => is_public = true,
                _ if TYPE_KEYWORDS.contains(&token) => {
                    let Some(&name) = after.first().filter(|name| is_word(name)) else { continue };
                    outline.types.push(name);
                    if depth == 0 {
                        class = name;
                        if std::mem::take(&mut is_public) {
                            outline.public_type = Some(name);
                        }
                    }
                }
                _ if after.first() != Some(&"(") => {}
                _ => match (depth, before) {
                    (0, [.., "fun"]) => {
                        class = KOTLIN_FILE_CLASS;
                        outline.methods.push((class, token));
                    }
                    (2, [.., "JvmStatic", "fun"]) => outline.methods.push((class, token)),
                    // A declaration follows its type or `fun`, and a call follows a sign.
                    (1, [.., last]) if is_word(last) || matches!(*last, "]" | ">") => {
                        outline.methods.push((class, token));
                    }
                    _ => {}
                },
            }
        }
        outline
    }

    /// The full name of the class that has `method`. The judges' own names win over others.
    pub fn owner_of(&self, method: &str) -> Option<String> {
        let owners = self.methods.iter().filter(|(_, name)| *name == method);
        let is_usual = |owner: &str| matches!(owner, "Main" | "Solution" | KOTLIN_FILE_CLASS);
        let (owner, _) = owners.min_by_key(|(owner, _)| !is_usual(owner))?;
        Some(format!("{}{owner}", self.package))
    }
}

fn is_word(token: &str) -> bool {
    token.chars().all(is_in_word)
}

/// The parts of the name, such as `a.b.C`, that `tokens` begin with.
pub fn dotted_name<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let dots = tokens.iter().skip(1).step_by(2).take_while(|&&token| token == ".").count();
    tokens.iter().step_by(2).take(dots + 1).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tokens::tokens;

    #[test]
    fn names_in_comments_literals_and_inner_classes_do_not_count() {
        let source = r#"// public class Old {
            package week3 . bfs;
            /* package other; */
            class Node { char open = '{', quote = '\''; String text = "\" void main( }"; }
            public final class 미로 {
                public static class Inner { int solution(String[] maps) { return 0; } }
                public static void main(String[] args) { solution(args); }
            }
            class Solution { public int solution(String[] maps) { return 1; } }"#;
        let outline = Outline::read(&tokens(source, "//"));
        assert_eq!(outline.public_type, Some("미로"));
        assert_eq!(outline.owner_of("main").as_deref(), Some("week3.bfs.미로"));
        assert_eq!(outline.owner_of("solution").as_deref(), Some("week3.bfs.Solution"));
    }

    #[test]
    fn a_kotlin_package_needs_no_semicolon() {
        let source = "package a.b\nimport java.util.*\nclass Solution { fun f(x: Int) = g(x) }";
        let outline = Outline::read(&tokens(source, "//"));
        assert_eq!(outline.owner_of("f").as_deref(), Some("a.b.Solution"));
        assert_eq!(outline.owner_of("g"), None);
    }

    #[test]
    fn a_broken_source_is_left_to_the_compiler() {
        for source in ["", "public class", "}}} /* open", "public class ../x {", "\"\\"] {
            assert_eq!(Outline::read(&tokens(source, "//")).public_type, None);
        }
    }
}
