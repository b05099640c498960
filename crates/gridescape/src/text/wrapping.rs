//! What people paste around an input: title lines above it, and a Markdown fence.
//!
//! Skipping a row by mistake would change the answer. So a line is skipped only if it reads as
//! words, and once the map's width is known, it is an error if that line could have held a row.

use super::diagnostic::{Diagnostic, ReadError};
use super::legend::Legend;
use super::lines::{Line, Lines, is_filler, is_invisible};
use super::stray_rule;
use crate::{Message, message};

const MOST_LINES: usize = 8;
const LONGEST_TITLE: usize = 200;

const ENGLISH_LABELS: [&str; 20] = [
    "input",
    "inputs",
    "output",
    "sample",
    "example",
    "test",
    "testcase",
    "case",
    "copy",
    "code",
    "text",
    "txt",
    "stdin",
    "map",
    "maps",
    "maze",
    "board",
    "grid",
    "level",
    "plaintext",
];
/// Korean adds endings to a word, so these are looked for inside words.
const KOREAN_LABELS: [&str; 11] =
    ["입력", "출력", "예제", "예시", "복사", "테스트", "케이스", "반례", "문제", "미로", "지도"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Skipped {
    Fence,
    /// It has a label such as `Input`, or several words.
    Title,
    /// One word, which is a title only if it is unlike a row in length and characters.
    Word,
}

#[derive(Default)]
pub struct Wrapping {
    skipped: Vec<(Line, Skipped)>,
    is_closed: bool,
    /// Whether a rule stood in a title's place, which is a fault whatever the format.
    pub has_stray_rule: bool,
    pub notes: Vec<Diagnostic>,
}

impl Wrapping {
    /// Advances to the first line of the input proper. `is_input` claims a line that has words.
    pub fn open(
        &mut self,
        lines: &mut Lines,
        legend: &Legend,
        is_input: impl Fn(&str) -> bool,
    ) -> Result<(), ReadError> {
        while lines.advance_past(is_filler)? {
            let (line, text) = (lines.line(), lines.line().content());
            let is_fenced = self.is_fenced();
            let mut refuse_rule = || {
                stray_rule::refuse(line, legend.is_level)
                    .inspect_err(|_| self.has_stray_rule = true)
            };
            let kind = match () {
                () if opens_fence(text, legend) => Some(Skipped::Fence).filter(|_| !is_fenced),
                () if is_input(text) && legend.is_level => return Ok(refuse_rule()?),
                () if is_input(text) => None,
                () => title_kind(text, legend),
            };
            let Some(kind) = kind.filter(|_| self.skipped.len() < MOST_LINES) else {
                return Ok(());
            };
            refuse_rule()?;
            self.notes.push(line.whole(match kind {
                Skipped::Fence => skipped_fence(),
                Skipped::Title | Skipped::Word => message!("read-skipped-title", "skipped a title"),
            }));
            self.skipped.push((line.clone(), kind));
        }
        Err(match self.skipped.last() {
            Some((line, _)) => {
                line.whole(message!("read-no-map", "no map follows this line")).into()
            }
            None => Line::default().whole(message!("read-empty", "the input is empty")).into(),
        })
    }

    pub fn is_fenced(&self) -> bool {
        self.skipped.iter().any(|(_, kind)| *kind == Skipped::Fence)
    }

    /// Whether `text` ends the input. A stray fence of backticks does so too.
    pub fn closes(&self, text: &str, legend: &Legend) -> bool {
        let is_run_of = |mark| text.len() >= 3 && text.chars().all(|character| character == mark);
        is_run_of('`') && (self.is_fenced() || !legend.knows('`'))
            || is_run_of('~') && self.is_fenced() && !legend.knows('~')
    }

    /// Passes a closing fence. Returns whether any text is left, which is then the current line.
    pub fn close(&mut self, lines: &mut Lines, legend: &Legend) -> Result<bool, ReadError> {
        if !lines.advance_past(is_filler)? {
            return Ok(false);
        }
        self.is_closed = self.closes(lines.line().content(), legend);
        if self.is_closed && !self.is_fenced() {
            self.notes.push(lines.line().whole(skipped_fence()));
        }
        if self.is_closed { lines.advance_past(is_filler) } else { Ok(true) }
    }

    /// As [`check`](Self::check), where another map follows that may have titles of its own.
    pub fn check_and_go_on(&mut self, width: usize, legend: &Legend) -> Result<(), Diagnostic> {
        let fence =
            Vec::from_iter(self.skipped.extract_if(.., |(_, kind)| *kind == Skipped::Fence));
        self.check(width, legend)?;
        self.skipped = fence;
        Ok(())
    }

    /// The same where no row can be among the titles.
    pub fn forget_titles(&mut self) {
        self.skipped.retain(|(_, kind)| *kind == Skipped::Fence);
    }

    /// Refuses a skipped line that may be, or hold, the first row of a map `width` wide.
    pub fn check(&mut self, width: usize, legend: &Legend) -> Result<(), Diagnostic> {
        let is_doubtful = |(line, kind): &&(Line, Skipped)| {
            let characters = line.content().chars();
            let (length, known) =
                (characters.clone().count(), characters.filter(|&c| legend.knows(c)));
            let is_mostly_cells = 2 * known.clone().count() > length;
            let has_symbols = known.filter(|c| !c.is_alphanumeric()).count() >= 2;
            let is_one_word = !line.content().contains(char::is_whitespace);
            match kind {
                Skipped::Fence if !self.is_closed && length == width => true,
                Skipped::Word if length.abs_diff(width) <= 1 || is_mostly_cells || has_symbols => {
                    true
                }
                // A slip can make a row spell a label, as `1code2` does.
                Skipped::Title if is_one_word && length == width && is_mostly_cells => true,
                _ => holds_row(&line.text, width, legend),
            }
        };
        let Some((line, _)) = self.skipped.iter().find(is_doubtful) else { return Ok(()) };
        self.notes.retain(|note| note.line != line.number);
        let hint = message!(
            "read-title-or-row-hint",
            "remove a title, and give a row a line of its own in the map's characters"
        );
        let cause =
            message!("read-title-or-row", "this line could be a title or the map's first row");
        Err(line.whole(cause).hinting(hint))
    }
}

fn skipped_fence() -> Message {
    message!("read-skipped-fence", "skipped a Markdown fence")
}

/// Three or more backticks or tildes, and perhaps the name of a language.
fn opens_fence(text: &str, legend: &Legend) -> bool {
    ['`', '~'].into_iter().filter(|&mark| !legend.knows(mark)).any(|mark| {
        let language = text.trim_start_matches(mark);
        let is_name = language.chars().all(|c| c.is_ascii_alphanumeric() || " +#-".contains(c))
            && language.trim_start().starts_with(|c: char| c.is_ascii_alphabetic())
            && (language == "c" || !language.chars().all(|c| legend.knows(c)));
        text.len() - language.len() >= 3
            && text.len() <= LONGEST_TITLE
            && (language.is_empty() || is_name)
    })
}

/// Whether `text` reads as words, and not as a row with a slip in it.
pub fn is_words(text: &str, legend: &Legend) -> bool {
    title_kind(text, legend) == Some(Skipped::Title)
}

fn title_kind(text: &str, legend: &Legend) -> Option<Skipped> {
    if text.chars().nth(LONGEST_TITLE).is_some() {
        return None;
    }
    let text = text.replace(is_invisible, "");
    let is_foreign = |&character: &char| character.is_alphabetic() && !legend.knows(character);
    let mut foreign: Vec<char> = text.chars().filter(is_foreign).collect();
    foreign.sort_unstable();
    foreign.dedup();
    let words: Vec<&str> = text.split_whitespace().collect();
    let letters = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count();
    let is_prose = foreign.len() >= 3
        && words.iter().any(|word| letters(word) >= 2)
        && 2 * letters(&text) >= words.iter().map(|word| word.chars().count()).sum();
    // `##map##` is a row with two slips, and `## map` a heading.
    let is_alone_in_cells = words.len() == 1
        && text.chars().any(|c| !c.is_alphanumeric() && legend.knows(c))
        && !text.ends_with(".txt");
    let has_label = without_labels(&text) != text && !foreign.is_empty() && !is_alone_in_cells;
    let is_comment = text.starts_with("// ") && foreign.len() >= 2;
    match () {
        () if has_label || is_comment || is_prose && words.len() > 1 => Some(Skipped::Title),
        () if is_prose => Some(Skipped::Word),
        // No row can be lost here: one would be refused as a size line.
        () if legend.follows_numbers
            && foreign.len() >= 2
            && text.starts_with(char::is_alphabetic) =>
        {
            Some(Skipped::Word)
        }
        () => None,
    }
}

fn without_labels(text: &str) -> String {
    let mut rest = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        let is_label = ENGLISH_LABELS.iter().any(|label| word.eq_ignore_ascii_case(label));
        rest.push_str(if is_label { &piece[word.len()..] } else { piece });
    }
    KOREAN_LABELS.iter().fold(rest, |rest, label| rest.replace(label, ""))
}

/// Whether some stretch of `text` is a row `width` wide, give or take one slip in five cells.
fn holds_row(text: &str, width: usize, legend: &Legend) -> bool {
    let rest = without_labels(&text.replace(is_invisible, ""));
    let words: Vec<&str> = rest.split_whitespace().collect();
    let is_cell = |word: &str| word.chars().count() == 1;
    words.chunk_by(|one, next| is_cell(one) && is_cell(next)).any(|run| {
        let is_known: Vec<bool> = run.concat().chars().map(|cell| legend.knows(cell)).collect();
        let mut stretches = is_known.windows(width.min(is_known.len()));
        stretches.any(|cells| cells.iter().filter(|&&known| known).count() >= width - width / 5)
    })
}
