//! Problems as the page lists them: the catalogue's, the one at an address, or one of the user's own.

use std::sync::Arc;

use gridescape::{Feature, Position};
use gridescape_problems::{DetectError, Measure, Place, Problem, Text};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::json::{JsonTile, legend};
use crate::refusal::Refusal;
use crate::reply::{Reply, by_language};
use crate::request::Request;

/// How a request names its problem.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemChoice {
    /// Or its number, title or address.
    Name(String),
    /// The text of a problem file.
    File(String),
}

impl ProblemChoice {
    pub fn problem(&self) -> Result<Arc<Problem>, Refusal> {
        match self {
            Self::Name(name) => {
                Problem::find(name).ok_or_else(|| Refusal::unknown(name, "a problem"))
            }
            Self::File(text) => {
                Ok(Problem::read(text.as_bytes(), "problem").map_err(DetectError::from)?)
            }
        }
    }
}

pub fn answer(request: &Request) -> Result<Reply, Refusal> {
    Ok(Reply::json(row(&request.json::<ProblemChoice>()?.problem()?)))
}

pub fn row(problem: &Arc<Problem>) -> Value {
    let both = |it: &Text| by_language(|language| language.pick(it.both()));
    let (unit, hazard) = (problem.words.unit, problem.words.hazard);
    let mut tiles = Vec::from_iter(problem.legend.iter().map(|it| (it.character, it.tile.clone())));
    // The example also has the tiles that the input gives by place, under the reader's characters.
    for level in problem.parse(&problem.example).into_iter().flatten() {
        tiles.extend(level.features().map(|(at, _)| (level.symbol(at), level.tile(at).clone())));
    }
    json!({
        "name": problem.name,
        "id": problem.id,
        "judge": problem.judge,
        // A number that another judge has too is known only by the whole id.
        "number": problem.id.split_once('-').map_or(&*problem.number, |(_, number)| number),
        "function": problem.function.as_ref().map(|function| &function.name),
        "title": both(&problem.title),
        "titles": problem.known_as,
        "description": both(&problem.description),
        "example": problem.example,
        "has_levels": problem.has_levels(),
        "is_table": problem.output.measure == Measure::Table,
        "needs_right": problem.output.measure == Measure::Reference,
        "anchors": anchors(problem),
        "ground": JsonTile::of(&problem.legend[0].tile),
        "legend": legend(tiles),
        "terms": {
            "unit": format!("{unit:?}").to_lowercase(),
            "hazard": format!("{hazard:?}").to_lowercase(),
        },
    })
}

/// The ends whose place is fixed, each with whether that is in the last column and in the last row.
fn anchors(problem: &Problem) -> Value {
    const SIDE: usize = 16;
    let ends = [(problem.start, Feature::Start), (problem.goal, Feature::Exit)];
    let places = ends.into_iter().zip(problem.places(&problem.blank(SIDE, SIDE, 1)));
    let anchor = |((place, feature), cell): ((Place, Feature), Option<Position>)| {
        let Position { row, column } = cell.filter(|_| place == Place::Fixed)?;
        let feature = feature.kind().name;
        Some(json!({ "feature": feature, "right": column == SIDE - 1, "bottom": row == SIDE - 1 }))
    };
    places.filter_map(anchor).collect()
}
