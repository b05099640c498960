//! A level as a file: its own, a judge's input, or a picture.

use gridescape::Game;
use gridescape_design::LevelFile;
use gridescape_draw::{Encoding, Picture, Plot};
use gridescape_problems::Format;
use serde::Deserialize;

use super::{find_format, solver};
use crate::document::{Document, JsonOrigin};
use crate::json::JsonLevel;
use crate::posed::Posed;
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::request::Request;
use crate::track::Track;

const TEXT: &str = "text/plain; charset=utf-8";

#[derive(Deserialize)]
struct WriteBody {
    level: JsonLevel,
    origin: Option<JsonOrigin>,
    r#as: String,
}

pub fn answer(request: &Request) -> Result<Reply, Refusal> {
    let WriteBody { level, origin, r#as: kind } = request.json()?;
    let format = origin.as_ref().map(|origin| find_format(&origin.format)).transpose()?;
    let (media_type, encoding) = match (kind.as_str(), origin.zip(format.clone())) {
        ("level", Some((origin, Format::Level))) => return in_place(level, &origin, Format::Level),
        ("level", _) => {
            return Ok(Reply::file(TEXT, level.overwrite(LevelFile::default())?.to_text()?));
        }
        ("input", Some((origin, format))) => return in_place(level, &origin, format),
        ("input", None) => return Err(Refusal::malformed("missing field `origin`")),
        ("svg", _) => ("image/svg+xml", Encoding::Svg),
        ("png", _) => ("image/png", Encoding::Png),
        ("gif", _) => ("image/gif", Encoding::Gif),
        (other, _) => return Err(Refusal::unknown(other, "level, input, svg, png or gif")),
    };
    let problem = format.as_ref().and_then(Format::problem);
    let Posed { level, case } = Posed::new(level, problem, None)?;
    if let Some((problem, Ok(case))) = problem.filter(|it| it.output.is_table()).zip(case) {
        let picture =
            gridescape_draw::render_answer(problem, (&case, 1), request.language(), encoding);
        return Ok(Reply::file(media_type, picture.map_err(Refusal::failed)?));
    }
    let escape = solver().solve(&level)?;
    let attempt = escape.is_none().then(|| solver().best_attempt(&level).ok()?).flatten();
    let plot = match &escape {
        Some(escape) => {
            // Recording it holds the route to the limit on steps.
            Track::record(&mut Game::new(&level), &escape.route)?;
            Plot::Route(&escape.route)
        }
        None => Plot::NoEscape(attempt.as_ref()),
    };
    let picture = Picture { language: request.language(), ..Picture::new(&level, plot) };
    Ok(Reply::file(media_type, picture.render(encoding).map_err(Refusal::failed)?))
}

fn in_place(level: JsonLevel, origin: &JsonOrigin, format: Format) -> Result<Reply, Refusal> {
    let mut input = Document::read_drafts(origin.text.as_bytes(), Some(format))?;
    input.replace(origin.case, level)?;
    Ok(Reply::file(TEXT, input.text()?))
}
