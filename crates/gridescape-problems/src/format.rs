//! The formats that maps are written in.

use std::sync::Arc;

use crate::problem::Problem;

/// A way to write maps down.
///
/// ```
/// use gridescape_problems::Format;
///
/// let pasted = r#"maps = ["SOL", "XXO", "EOO"]"#;
/// let format = Format::detect(pasted.as_bytes())?;
/// assert_eq!(format.name(), "lever");
/// assert_eq!(format.parse(pasted)?[0].height(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    /// A level file.
    Level,
    /// The input of a judge problem.
    Problem(Arc<Problem>),
}

impl Format {
    /// The format called `name`: `level`, or a problem's name, id or number.
    pub fn find(name: &str) -> Option<Self> {
        let level = name.eq_ignore_ascii_case("level").then_some(Self::Level);
        level.or_else(|| Problem::find(name).map(Self::Problem))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.problem().map_or("level", |problem| &problem.name)
    }

    /// Its problem, unless it is a level file.
    pub fn problem(&self) -> Option<&Arc<Problem>> {
        match self {
            Self::Level => None,
            Self::Problem(problem) => Some(problem),
        }
    }
}
