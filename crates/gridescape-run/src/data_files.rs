//! The data files that a source names, such as the `input.txt` of a `freopen` that was left in.
//!
//! Each name is changed to one in the folder of the run, where the input can be supplied. So a
//! program reads no stale sample of the user's, and overwrites no file of theirs.

use crate::tokens::{span, tokens};

/// The file that standard input comes from.
pub const INPUT: &str = "gridescape-input";

const DATA_EXTENSIONS: [&str; 9] =
    ["txt", "text", "in", "inp", "input", "out", "output", "ans", "dat"];
/// A literal that one of these takes first is a file's name, however it ends.
const OPENERS: [&str; 16] = [
    "fopen",
    "freopen",
    "ifstream",
    "ofstream",
    "open",
    "Open",
    "File",
    "FileInputStream",
    "FileOutputStream",
    "FileReader",
    "FileWriter",
    "StreamReader",
    "ReadAllLines",
    "ReadAllText",
    "readFileSync",
    "createReadStream",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataFile {
    /// As the source spells it.
    pub name: String,
    /// What it is called in the folder of a run.
    pub stand_in: String,
}

/// `text` with its files renamed, and those files.
pub fn rename(text: &str, line_comment: &str) -> (String, Vec<DataFile>) {
    let tokens = tokens(text, line_comment);
    let (mut renamed, mut files, mut copied) = (String::new(), Vec::<DataFile>::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let Some(name) = path_in(token, &tokens[..index]) else { continue };
        // Baekjoon runs a program in `/`, so that `dev/stdin` works there too.
        let stand_in = if name.trim_start_matches(['.', '/']) == "dev/stdin" {
            INPUT.to_owned()
        } else if is_data_file(name, &tokens[..index]) {
            let number = files.iter().position(|file| file.name == name).unwrap_or(files.len());
            let stand_in = format!("gridescape-file-{number}");
            if number == files.len() {
                files.push(DataFile { name: name.to_owned(), stand_in: stand_in.clone() });
            }
            stand_in
        } else {
            continue;
        };
        let span = span(text, name);
        renamed.extend([&text[copied..span.start], &stand_in]);
        copied = span.end;
    }
    (renamed + &text[copied..], files)
}

/// The inside of a literal, less what joins it to a folder that the program works out.
fn path_in<'a>(token: &'a str, before: &[&str]) -> Option<&'a str> {
    let inside = token.strip_prefix(['"', '\'', '`'])?.strip_suffix(['"', '\'', '`'])?;
    let joined = match inside.rsplit_once('}') {
        Some((_, tail)) => tail.strip_prefix(['/', '\\'])?,
        None if before.last() == Some(&"+") => inside,
        None => return Some(inside),
    };
    Some(joined.trim_start_matches(['/', '\\']))
}

fn is_data_file(name: &str, before: &[&str]) -> bool {
    let is_opened = match before {
        [.., "ifstream" | "ofstream", _, "("] => true,
        [.., opener, "("] | [.., opener, "(", "r" | "@"] => OPENERS.contains(opener),
        _ => false,
    };
    let has_data_extension = name.rsplit_once('.').is_some_and(|(stem, extension)| {
        !stem.is_empty() && DATA_EXTENSIONS.iter().any(|it| it.eq_ignore_ascii_case(extension))
    });
    (has_data_extension || is_opened && name.chars().count() > 1)
        && before.last() != Some(&"include")
        && !name.contains(['\n', '%', '"'])
        && !["/dev/", "/proc/"].iter().any(|system| name.starts_with(system))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_found_however_it_is_named() {
        for (source, renamed) in [
            (r#"freopen("C:\\내 문서\\in.TXT", "r", stdin)"#, r#"freopen("@0", "r", stdin)"#),
            (
                r#"ifstream in("sample"); f("../a.in", "../a.in")"#,
                r#"ifstream in("@0"); f("@1", "@1")"#,
            ),
            ("read(__dirname + '/input.txt')", "read(__dirname + '/@0')"),
            ("read(`${__dirname}/tests/1.in`)", "read(`${__dirname}/@0`)"),
            ("linux ? 'dev/stdin' : './input.txt'", "linux ? 'gridescape-input' : '@0'"),
        ] {
            assert_eq!(rename(source, "//").0, renamed.replace('@', "gridescape-file-"));
        }
    }

    #[test]
    fn other_literals_stay() {
        let source = "#include \"table.txt\"\n// open(\"a.txt\")\n\
            f(\"..#.\", \".in\", '.', \"%d.txt\"); open(\"/dev/null\"); open('a')";
        assert_eq!(rename(source, "//"), (source.to_owned(), Vec::new()));
    }
}
