//! The answer and the picture of a map that is no level, and so cannot be edited.

use std::num::NonZeroUsize;

use gridescape_draw::chart::Chart;
use gridescape_draw::{Encoding, View};
use gridescape_problems::{DetectError, Format};
use serde::Deserialize;
use serde_json::json;

use super::find_format;
use crate::document::index_of;
use crate::limits;
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::request::Request;

/// The body is the input itself, as for `read`.
pub fn answer(request: &Request) -> Result<Reply, Refusal> {
    #[derive(Deserialize)]
    struct Options {
        format: Option<String>,
        case: Option<NonZeroUsize>,
    }

    let Options { format, case } = request.options()?;
    let format = match format {
        Some(name) => find_format(&name)?,
        None => Format::detect(request.body)?,
    };
    let problem = format.problem().filter(|problem| !problem.has_levels());
    let problem = problem.ok_or_else(|| Refusal::unknown(format.name(), "without levels"))?;
    let cases = problem.parse_cases(request.body).map_err(DetectError::from)?;
    let index = index_of(case.unwrap_or(NonZeroUsize::MIN), cases.len())?;
    let [width, height, floors] = cases[index].sides();
    limits::check_board(width, height, floors)?;
    let chart = Chart::new(problem, &cases[index], index + 1);
    let picture = chart.render(View::Whole, request.language(), Encoding::Svg);
    Ok(Reply::json(json!({
        "format": problem.name,
        "case": index + 1,
        "cases": cases.len(),
        "answer": chart.answer,
        "headline": request.say(&chart.headline()),
        "svg": String::from_utf8_lossy(&picture.map_err(Refusal::failed)?),
    })))
}
