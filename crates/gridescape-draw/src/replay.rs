//! A program's table as it grew, beside the true one.

use anyhow::Result;
use gridescape::{Message, Position, message};
use gridescape_words::{Floors, Language};

use crate::encoding::Encoding;
use crate::legend::Sign;
use crate::page::{Contents, Page, SUMMARY};
use crate::scale::Scale;
use crate::scene::{Area, Pen, Point, Shape, TextStyle};
use crate::{animation, cells, font, gif_file, look};

/// The pixels of a line of the heading, and of a side of each map.
const LONGEST_LINE: f32 = 720.0;
const ROOM: usize = 600;
/// Smaller text than this is left out.
const SMALLEST_TEXT: f32 = 7.0;

/// Cells are in reading order, floor by floor.
pub struct Replay<'a> {
    pub title: &'a str,
    pub sentences: &'a [Message],
    /// Of the program's table, and of the true one.
    pub captions: &'a [Message; 2],
    pub width: usize,
    pub height: usize,
    pub walls: &'a [bool],
    pub truth: &'a [Option<String>],
    /// Each has a line of the source, a cell, and what that cell then shows.
    pub steps: Vec<(usize, usize, &'a str)>,
    /// The cell at which the tables part, and after how many steps.
    pub parting: Option<(usize, usize)>,
}

impl Replay<'_> {
    /// The bytes of an image file. A GIF makes the steps one by one, and a still has made them all.
    pub fn render(&self, language: Language, to: Encoding) -> Result<Vec<u8>> {
        let language = to.language(language);
        let say = |message: &Message| {
            to.legible(&language.say(message).replace('`', "")).unwrap_or_default()
        };
        let (floors, last) = (self.walls.len() / (self.width * self.height), self.steps.len());
        let scale = Scale::new((self.width, self.height), ROOM / floors.isqrt(), None);
        let captions = |made: usize| {
            let step =
                made.checked_sub(1).filter(|_| to == Encoding::Gif).map(|at| self.steps[at].0);
            let line = step.map(|line| message!("replay-line", "line {line}", line));
            let caption = |panel: usize| {
                let floor = Floors::name(panel % floors);
                let own = panel.is_multiple_of(floors).then(|| &self.captions[panel / floors]);
                let parts =
                    [own, (floors > 1).then_some(&floor), line.as_ref().filter(|_| panel == 0)];
                Vec::from_iter(parts.into_iter().flatten().map(say)).join(" · ")
            };
            Vec::from_iter((0..2 * floors).map(caption))
        };
        let mut signs =
            vec![(Sign::Ground(look::REACH[0], None), say(&message!("replay-reached", "reached")))];
        let parting = message!("replay-parting", "where they part");
        signs.extend(self.parting.map(|_| (Sign::Ground(look::PARTING, None), say(&parting))));
        let contents = Contents {
            title: Some(self.title),
            summary: self.sentences.iter().flat_map(|it| wrap(&say(it))).collect(),
            signs,
            scale,
            panels: 2 * floors,
            captions: (0..=last).flat_map(captions).collect(),
        };
        let page = Page::new(contents, to);
        let scene = |made: usize| {
            page.scene(&captions(made), |panel, corner, shapes| {
                self.draw(panel >= floors, panel % floors, made, &scale.at(corner), shapes)
            })
        };
        if to != Encoding::Gif {
            return to.still(|| scene(last));
        }
        let area = (scale.size().0 * scale.size().1) as usize * 2 * floors;
        let mut frames = animation::seconds(last as u64, area);
        if let Some((_, made)) = self.parting {
            frames.retain(|it| it.0 != made as u64);
            frames.push((made as u64, animation::CLOSING_PAUSE));
            frames.sort_unstable();
        }
        gif_file::write(&frames, |&made| scene(made as usize))
    }

    fn draw(
        &self,
        is_true: bool,
        floor: usize,
        made: usize,
        scale: &Scale,
        shapes: &mut Vec<Shape>,
    ) {
        let mut texts =
            Vec::from_iter(self.truth.iter().map(|it| it.as_deref().filter(|_| is_true)));
        let steps = if is_true { &[] } else { &self.steps[..made] };
        steps.iter().for_each(|&(_, cell, text)| texts[cell] = Some(text));
        let parting = self.parting.filter(|it| it.1 <= made).map(|it| it.0);
        let (area, first) = (self.width * self.height, floor * self.width * self.height);
        let color = |cell: usize| match texts[cell] {
            _ if parting == Some(cell) => look::PARTING,
            Some(_) => look::REACH[0],
            None if self.walls[cell] => look::WALL,
            None => look::FLOOR,
        };
        cells::paint_framed(scale, |at| color(first + at.row * self.width + at.column), shapes);
        for (cell, text) in texts.iter().enumerate().skip(first).take(area) {
            let position = Position::new(cell % area / self.width, cell % self.width);
            let centre = scale.centre(position);
            let frame = |color| {
                Shape::Lines(
                    vec![Area::square(centre, scale.cell.0).outline(-1.5)],
                    Pen::solid(color, 2.5),
                )
            };
            let is_latest = made < self.steps.len() && steps.last().is_some_and(|it| it.1 == cell);
            shapes.extend(is_latest.then(|| frame(look::ROUTE)));
            shapes.extend((parting == Some(cell)).then(|| frame(look::WORST)));
            shapes.extend(text.and_then(|text| label(text, centre, scale.cell.0)));
        }
    }
}

fn label(text: &str, centre: Point, side: f32) -> Option<Shape> {
    let size = (side * 0.8 / font::ems(text, false)).min(side * 0.3 + 4.0);
    let style = TextStyle::plain(size, look::INK);
    (size >= SMALLEST_TEXT).then(|| Shape::centred(text.into(), centre, style))
}

fn wrap(sentence: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in sentence.split(' ') {
        match lines.last_mut() {
            Some(line) if font::width(&format!("{line} {word}"), SUMMARY) <= LONGEST_LINE => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
