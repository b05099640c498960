//! `[input]`: the lines of a case or the arguments of a function, and the sizes among them.

use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::settings::Setting;
use gridescape::{Level, message};

use super::call::is_map;
use super::draft::{Draft, Pending};
use super::section::{File, Section};
use crate::function::{Argument, Type};
use crate::layout::{Cases, End, Field, Head, Layout, Part};
use crate::output::Measure;

const KEYS: [&str; 14] = [
    "lines",
    "call",
    "cases",
    "shared",
    "spaced",
    "blank-line",
    "width",
    "height",
    "side",
    "square",
    "floors",
    "start",
    "goal",
    "base",
];

/// A line or an argument, as it is written.
enum Written<'a> {
    Map,
    /// Each with whether it is a whole place.
    Numbers(Vec<(&'a str, bool)>),
    List,
}

impl File<'_> {
    pub fn input<'a>(&self, top: &Section<'a>, measure: Measure) -> Result<Draft<'a>, Diagnostic> {
        let section = self.section(top, "input", &KEYS)?;
        let function = section.get("call").map(|call| self.function(call)).transpose()?;
        let arguments = function.as_ref().map_or(Vec::new(), |function| function.arguments.clone());
        let written: Vec<(Option<Setting>, Written)> =
            match (section.get("lines"), section.get("call")) {
                (Some(lines), _) => self
                    .source
                    .list(lines)?
                    .map(|it| Ok((Some(it), self.line(it)?)))
                    .collect::<Result<_, _>>()?,
                (None, call @ Some(_)) => {
                    Vec::from_iter(arguments.iter().map(|Argument { name, kind }| {
                        match is_map(kind) {
                            true => (call, Written::Map),
                            false => (call, Written::Numbers(vec![(name, *kind == Type::IntList)])),
                        }
                    }))
                }
                (None, None) => vec![(None, Written::Map)],
            };
        let names_floors = |(_, line): &(_, Written)| matches!(line, Written::Numbers(words) if words.contains(&("floors", false)));
        let has_floors = section.get("floors").is_some() || written.iter().any(names_floors);
        let grid = arguments.iter().map(|argument| argument.kind).find(is_map);
        let base = section.get("base").map_or(Ok(0), |base| self.source.number(base, 1))?;
        let layout = Layout {
            cases: section.get("cases").map_or(Ok(Cases::One), |cases| self.cases(cases))?,
            is_json: function.is_some() && section.get("lines").is_none(),
            is_spaced: self.flag(&section, "spaced")?.unwrap_or(grid == Some(Type::IntGrid)),
            has_blank_lines: self.flag(&section, "blank-line")?.unwrap_or(false),
            base,
            blank: Head { floors: 1, coordinates: [[base; 3]; 2], cases: 1, ..Head::default() },
            ..Layout::default()
        };
        let is_square = self.flag(&section, "square")?.unwrap_or(false);
        let (ends, numbers, listed) = Default::default();
        let is_typed = self.string(&section, "call")?.is_some_and(|call| call.contains("->"));
        let mut draft = Draft {
            section,
            layout,
            measure,
            function,
            is_typed,
            listed,
            grid,
            has_floors,
            is_square,
            ends,
            numbers,
        };
        self.add_shared(&mut draft)?;
        for (entry, line) in written {
            let (span, part) = (entry.map_or(0..0, |it| it.value.span()), draft.layout.parts.len());
            match (line, entry) {
                (Written::List, Some(entry)) => self.add_list(&mut draft, entry)?,
                (Written::Numbers(words), _) => {
                    draft.layout.parts.push(Part::Numbers(Vec::new()));
                    self.add_numbers(&mut draft, span, Some(part), &words)?;
                }
                _ if draft.layout.has_rows() => {
                    return Err(
                        self.at(span, message!("problem-two-maps", "a case has only one map"))
                    );
                }
                _ => draft.layout.parts.push(Part::Rows),
            }
        }
        self.sizes(&mut draft)?;
        for end in End::BOTH {
            draft.ends[end as usize] = self.end(&mut draft, end)?;
        }
        Ok(draft)
    }

    fn line<'a>(&self, entry: Setting<'a>) -> Result<Written<'a>, Diagnostic> {
        if entry.value.get_ref().is_table() {
            return Ok(Written::List);
        }
        let words: Vec<&str> = self.source.string(entry)?.split_whitespace().collect();
        let numbers = words.iter().map(|&word| (word, matches!(word, "start" | "goal")));
        match words[..] {
            [] => {
                Err(self
                    .of(entry, message!("problem-empty-line", "this line of the input is empty")))
            }
            ["rows"] => Ok(Written::Map),
            _ => Ok(Written::Numbers(numbers.collect())),
        }
    }

    /// The line before the cases, on which `cases` stands for their number.
    fn add_shared(&self, draft: &mut Draft) -> Result<(), Diagnostic> {
        let Some(entry) = draft.section.get("shared") else { return Ok(()) };
        if draft.layout.cases == Cases::One {
            let cause =
                message!("problem-shared-one", "`shared` needs an input of several `cases`");
            return Err(self.of(entry, cause).hinting(message!(
                "problem-shared-one-hint",
                "put the numbers of a single case in `lines`"
            )));
        }
        for word in self.source.string(entry)?.split_whitespace() {
            let (name, field, span) = (word.into(), Some(Field::Cases), entry.value.span());
            let is_due = draft.layout.cases == Cases::Counted
                && draft.numbers.iter().all(|it| it.field != field);
            match word {
                "cases" if is_due => draft.numbers.push(Pending { name, field, part: None, span }),
                _ => self.add_numbers(draft, span, None, &[(word, false)])?,
            }
        }
        Ok(())
    }

    /// A size is the number that its key names, a constant, or the number with the key's own name.
    fn sizes(&self, draft: &mut Draft) -> Result<(), Diagnostic> {
        let sizes = [
            ("side", Field::Side),
            ("width", Field::Width),
            ("height", Field::Height),
            ("floors", Field::Floors),
        ];
        let mut has_side = false;
        for (key, field) in sizes {
            let namesake = draft.numbers.iter().position(|it| it.name == key && it.field.is_none());
            let span = match (draft.section.get(key), namesake) {
                (Some(entry), _) => {
                    match entry.value.get_ref().as_str() {
                        Some(name) => self.bind(draft, entry, name, field)?,
                        None => {
                            draft.layout.blank.set(field, self.size(entry, Level::MAX_SIDE)? as u64)
                        }
                    }
                    entry.key.span()
                }
                (None, Some(index)) => {
                    draft.numbers[index].field = Some(field);
                    draft.numbers[index].span.clone()
                }
                (None, None) => continue,
            };
            if has_side && field != Field::Floors {
                let cause =
                    message!("problem-side-twice", "`side` is the width and the height already");
                return Err(self.at(span, cause));
            }
            has_side |= field == Field::Side;
        }
        draft.is_square |= has_side || draft.numbers.iter().any(|it| it.field == Some(Field::Side));
        Ok(())
    }

    fn cases(&self, entry: Setting) -> Result<Cases, Diagnostic> {
        let words = entry.value.get_ref().as_str().unwrap_or_default().split_whitespace();
        match Vec::from_iter(words)[..] {
            ["one"] => Ok(Cases::One),
            ["counted"] => Ok(Cases::Counted),
            ["until", "EOF"] => Ok(Cases::UntilEnd),
            ["until", ref sentinel @ ..] if !sentinel.is_empty() => {
                Ok(Cases::Until(sentinel.join(" ")))
            }
            _ => Err(self.must_be(
                entry,
                message!(
                    "problem-cases",
                    "`one`, `counted`, `until EOF`, or a last line such as `until 0 0`"
                ),
            )),
        }
    }
}
