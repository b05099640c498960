//! The lists among the `lines` of `[input]`: `{ repeat = "K", line = "row column", cell = "#" }`.

use gridescape::text::diagnostic::{Diagnostic, quoted};
use gridescape::text::settings::{Setting, write_as};
use gridescape::{Message, message};

use super::draft::Draft;
use super::section::{File, Section};
use crate::layout::{Field, Part};
use crate::list::{List, Notation};
use crate::symbol::Symbol;

const KEYS: [&str; 3] = ["repeat", "line", "cell"];

impl File<'_> {
    /// Its entry waits for the legend.
    pub fn add_list<'a>(
        &self,
        draft: &mut Draft<'a>,
        entry: Setting<'a>,
    ) -> Result<(), Diagnostic> {
        let table = self.checked(self.source.table(entry)?, entry.value.span(), &KEYS)?;
        let [Some(repeat), Some(line), Some(cell)] = KEYS.map(|key| table.get(key)) else {
            let cause = message!("problem-list-keys", "a list needs `repeat`, `line` and `cell`");
            let example = "{ repeat = \"K\", line = \"row column\", cell = \"#\" }";
            return Err(self.of(entry, cause).hinting(write_as(example)));
        };
        let words = Vec::from_iter(self.source.string(line)?.split_whitespace());
        let found = Notation::ALL.into_iter().find_map(|notation| {
            let order = words.iter().map(|word| notation.words().iter().position(|it| it == word));
            let is_whole = words.len() == notation.words().len()
                && notation.words().iter().all(|word| words.contains(word));
            Some((notation, order.collect::<Option<_>>().filter(|_| is_whole)?))
        });
        let (notation, order) = found.ok_or_else(|| {
            let lines =
                Message::any_of(["row column", "top left bottom right", "x1 y1 x2 y2"].map(quoted));
            self.must_be(line, message!("problem-list-line", "{lines}, in any order", lines))
        })?;
        let (index, mut lines) = (draft.layout.lists.len(), 0..=0);
        match repeat.value.get_ref().as_str() {
            Some(name) => self.bind(draft, repeat, name, Field::Length(index))?,
            None => lines = self.size(repeat, List::MOST_LINES).map(|it| it..=it)?,
        }
        draft.layout.blank.lengths.push(*lines.start() as u64);
        draft.layout.parts.push(Part::List(index));
        draft.layout.lists.push(List { entry: 0, lines, notation, order });
        draft.listed.push(cell);
        Ok(())
    }

    /// Gives each list its entry, and makes the one that is left the background.
    pub fn resolve_lists(
        &self,
        top: &Section,
        draft: &mut Draft,
        symbols: &[Symbol],
    ) -> Result<(), Diagnostic> {
        let mut unlisted = Vec::from_iter((0..=u8::MAX).zip(symbols));
        for (list, &cell) in draft.layout.lists.iter_mut().zip(&draft.listed) {
            let text = self.printed(cell)?;
            let at = unlisted.iter().position(|(_, it)| it.text == text && !it.is_range());
            let at = at.ok_or_else(|| {
                let cells = Message::any_of(unlisted.iter().map(|(_, it)| quoted(&it.text)));
                self.must_be(
                    cell,
                    message!(
                        "problem-list-cell",
                        "a cell of `[legend]` that no other list has: {cells}",
                        cells
                    ),
                )
            })?;
            list.entry = unlisted.remove(at).0;
        }
        match unlisted[..] {
            _ if draft.listed.is_empty() => {}
            [(entry, symbol)] if !symbol.is_range() => draft.layout.background = entry,
            _ => {
                let cause = message!(
                    "problem-background",
                    "`[legend]` needs just one entry besides the listed ones, for all other cells"
                );
                return Err(self.at(top.span_of("legend"), cause));
            }
        }
        Ok(())
    }
}
