//! A chart as an image file.

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_problems::Measure;
use gridescape_words::Language;

use super::model::{Chart, Panel, Shown};
use super::panel::Painter;
use crate::encoding::Encoding;
use crate::page::{Contents, Page, SUMMARY};
use crate::view::{MOST_IN_STRIP, View};
use crate::{animation, font, gif_file, legend};

/// Any more are left out, so that a page has a bounded size.
const MOST_PANELS: usize = 144;
/// The pixels at which a line of the heading is cut short.
const LONGEST_LINE: f32 = 1000.0;
const LONGEST_ANSWER: f32 = 440.0;

impl Chart<'_> {
    /// The bytes of an image file. Pixels fall back on English where no font can show `language`.
    pub fn render(&self, view: View, language: Language, to: Encoding) -> Result<Vec<u8>> {
        let language = to.language(language);
        let moments = match view {
            View::Whole => vec![None],
            View::Moment(moment) => vec![self.last.map(|last| last.min(moment))],
            View::Strip => {
                self.moments((MOST_PANELS / self.case.board.floors).clamp(2, MOST_IN_STRIP))
            }
        };
        let panels = |moments: &[_]| Vec::from_iter(self.panels(moments).take(MOST_PANELS));
        let captions = |panels: &[Panel]| {
            let captions = panels.iter().filter_map(|&panel| self.caption(panel, language));
            Vec::from_iter(captions.map(|it| font::fit(&it, SUMMARY, LONGEST_ANSWER)))
        };
        let last = self.last.filter(|_| (view, to) == (View::Whole, Encoding::Gif));
        let shown = panels(&last.map_or(moments.clone(), |last| vec![Some(last)]));
        let painter = Painter::new(self, shown.len());
        let signs = self.legend(&shown).into_iter().map(|(shown, meaning)| {
            (painter.sign(shown), language.say(&self.label(&painter, shown, meaning)))
        });
        let omitted = self.panels(&moments).count() - shown.len();
        let contents = Contents {
            title: Some(&self.problem.name),
            summary: self.summary(omitted, language, to),
            signs: signs.collect(),
            scale: painter.scale,
            panels: shown.len(),
            captions: captions(&shown),
        };
        let page = Page::new(contents, to);
        let scene = |panels: &[Panel]| {
            page.scene(&captions(panels), |at, corner, shapes| {
                painter.draw(panels[at], corner, shapes)
            })
        };
        let Some(last) = last else { return to.still(|| scene(&shown)) };
        // Each frame reads every cell, and paints every pixel.
        let (width, height) = painter.scale.size();
        let work = ((width * height) as usize * shown.len()).max(self.case.board.area());
        gif_file::write(&animation::seconds(last, work), |&second| scene(&panels(&[Some(second)])))
    }

    fn summary(&self, omitted: usize, language: Language, to: Encoding) -> Vec<String> {
        let Some(answer) = &self.answer else { return vec![self.size()] };
        let headline = format!("{} · {}", language.say(&self.headline()), self.size());
        // A table is what the picture shows.
        let answer = (!self.problem.output.is_table()).then(|| {
            let answer = font::fit(&answer.replace('\n', " / "), SUMMARY, LONGEST_ANSWER);
            language.say(&message!("solve-answer", "The judge expects: {answer}", answer))
        });
        let omitted = (omitted > 0).then(|| {
            language.say(&message!(
                "chart-omitted",
                "Maps left out for want of room: {omitted}",
                omitted
            ))
        });
        let lines = answer.into_iter().chain(omitted).filter_map(|line| to.legible(&line));
        [font::fit(&headline, SUMMARY, LONGEST_LINE)].into_iter().chain(lines).collect()
    }

    /// What the legend says beside a sign, which is `what` and its range or its numbers.
    fn label(&self, painter: &Painter<'_>, shown: Shown, what: Message) -> Message {
        match (shown, self.last, painter.relief()) {
            (Shown::Reached(_), Some(last), _) => legend::up_to(what, last.into()),
            (Shown::Open, _, Some((low, high))) => {
                message!("chart-relief", "from {low} to {high}", low, high)
            }
            (Shown::Region(_), ..)
                if self.measure == Measure::Regions && painter.scale.has_icons() =>
            {
                message!(
                    "chart-measured",
                    "region, with its {what} on white",
                    what = self.measured()
                )
            }
            _ => what,
        }
    }
}
