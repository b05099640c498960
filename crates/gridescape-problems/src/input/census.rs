//! How near a text that fits no format comes to each of them.

use gridescape::text::legend::Legend;
use gridescape::text::wrapping::is_words;

use super::cells::Cells;
use super::lexer::is_quote;
use super::numbers;

pub(super) struct Census {
    /// Of each line above the first that has more than numbers: how many it has, and the characters.
    number_lines: Vec<(usize, Characters)>,
    /// Those of the other lines, but for titles and lines of two numbers.
    characters: Characters,
}

/// A set of ASCII characters, a bit for each.
type Characters = u128;

/// More lines of numbers than any problem has above its rows.
const MOST_NUMBER_LINES: usize = 8;

fn characters_of(text: &str) -> Characters {
    text.bytes().filter(u8::is_ascii_graphic).fold(0, |set, byte| set | 1 << byte)
}

impl Census {
    pub fn of(text: &[u8]) -> Self {
        let (mut number_lines, mut characters, legend) = (Vec::new(), 0, Legend::default());
        for line in text.split(|byte| b"\r\n".contains(byte)) {
            let line = String::from_utf8_lossy(line);
            match numbers::count(&line) {
                Some(count) if characters == 0 && number_lines.len() < MOST_NUMBER_LINES => {
                    number_lines.push((count, characters_of(&line)));
                }
                Some(2) => {}
                _ if line.matches(is_quote).nth(1).is_some() => {
                    let rows = line.split(is_quote).skip(1).step_by(2);
                    rows.for_each(|row| characters |= characters_of(row));
                }
                _ if line.contains("```") || is_words(&line, &legend) => {}
                _ => characters |= characters_of(&line),
            }
        }
        Self { number_lines, characters }
    }

    pub fn has_map(&self) -> bool {
        self.characters != 0 || self.number_lines.len() > 1
    }

    /// How much would have to change for the text to fit the format of `cells`.
    pub fn distance(&self, cells: &Cells) -> usize {
        let layout = cells.format.problem().map(|it| &it.layout).filter(|it| !it.is_json);
        let parts = layout.iter().flat_map(|it| &it.parts).map(|part| part.slots().len());
        let mut due = Vec::from_iter(parts.take_while(|&numbers| numbers > 0));
        let lacks_count = self.number_lines.first().is_none_or(|&(count, _)| count > 1);
        let is_counted = layout.is_some_and(|layout| layout.has_count_line());
        if is_counted && !lacks_count {
            due.insert(0, 1);
        }
        let (above, rows) = self.number_lines.split_at(due.len().min(self.number_lines.len()));
        let is_laid_out = above.iter().map(|line| line.0).eq(due);
        let found = rows.iter().fold(self.characters, |set, line| set | line.1);

        let found = Vec::from_iter((0..128).filter(|&byte| found >> byte & 1 == 1).map(char::from));
        let strangers = found.iter().filter(|&&character| !cells.spells(character));
        let is_missing = |symbol: &char| !found.iter().any(|it| it.eq_ignore_ascii_case(symbol));
        let missing = cells.map.legend.needs.iter().filter_map(|it| it.symbol).filter(is_missing);
        let slips = usize::from(is_counted && lacks_count) + usize::from(cells.is_respaced());
        // A format that knows none of the characters is far, however few they are.
        let strangers = strangers.count();
        let strangers = if strangers == found.len() { 4 * strangers } else { strangers };
        3 * (strangers + usize::from(!is_laid_out)) + 2 * missing.count() + slips
    }
}
