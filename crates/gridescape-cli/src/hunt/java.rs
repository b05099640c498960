//! The names in a Java source that decide what its file must be called and which class to run.

/// What the top level of a source declares.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    package: String,
    /// The file must have this name.
    pub public_type: Option<String>,
    /// Each with its package.
    pub main_class: Option<String>,
    pub solution_class: Option<String>,
}

impl Outline {
    pub fn read(source: &str) -> Self {
        let tokens = tokens(source);
        let mut outline = Self::default();
        let (mut depth, mut is_public, mut class) = (0_usize, false, String::new());
        for (index, &token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            let is_method = depth == 1 && after.first() == Some(&"(");
            match token {
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                "package" if depth == 0 => {
                    let name = after.iter().take_while(|&&token| token != ";");
                    outline.package = name.chain(&["."]).copied().collect();
                }
                "public" if depth == 0 => is_public = true,
                "class" | "interface" | "enum" | "record" if depth == 0 => {
                    let name = after.first().filter(|name| name.chars().all(is_in_word));
                    if std::mem::take(&mut is_public) {
                        outline.public_type = name.map(|&name| name.to_owned());
                    }
                    class = format!("{}{}", outline.package, name.unwrap_or(&""));
                }
                // The judges' own names win over others.
                "main" if is_method && before.last() == Some(&"void") => {
                    prefer(&mut outline.main_class, &class, "Main");
                }
                "solution" if is_method => prefer(&mut outline.solution_class, &class, "Solution"),
                _ => {}
            }
        }
        outline
    }
}

fn prefer(chosen: &mut Option<String>, class: &str, usual_name: &str) {
    if chosen.is_none() || class.rsplit('.').next() == Some(usual_name) {
        *chosen = Some(class.to_owned());
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// The words and signs outside comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            let mut inside = rest[open.len()..].chars();
            while !inside.as_str().starts_with(close) {
                match inside.next() {
                    Some('\\') if first != '/' => _ = inside.next(),
                    Some(_) => {}
                    None => return tokens,
                }
            }
            rest = &inside.as_str()[close.len()..];
            continue;
        }
        let word = rest.find(|character| !is_in_word(character)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        rest = after;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_comments_literals_and_inner_classes_do_not_count() {
        let outline = Outline::read(
            r#"// public class Old {
            package week3 . bfs;
            /* package other; */
            class Node { char open = '{', quote = '\''; String text = "\" void main( }"; }
            public final class 미로 {
                public static class Inner { int solution(String[] maps) { return 0; } }
                public static void main(String[] args) { solution(args); }
            }
            class Solution { public int solution(String[] maps) { return 1; } }"#,
        );
        assert_eq!(outline.public_type.as_deref(), Some("미로"));
        assert_eq!(outline.main_class.as_deref(), Some("week3.bfs.미로"));
        assert_eq!(outline.solution_class.as_deref(), Some("week3.bfs.Solution"));
    }

    #[test]
    fn a_broken_source_is_left_to_the_compiler() {
        for source in ["", "public class", "}}} /* open", "public class ../x {", "\"\\"] {
            assert_eq!(Outline::read(source).public_type, None);
        }
    }
}
