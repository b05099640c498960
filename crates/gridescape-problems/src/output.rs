//! What a problem asks, and how its answers are printed.

/// How a problem's answers are printed and checked.
///
/// Without a `{route}`, an output is right if it has the words of [`Problem::answer`](crate::Problem::answer).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// What is asked.
    pub measure: Measure,
    /// The answer when there is an escape. `{n}` is the measure, `{case}` the case's number from 1,
    /// and `{route}` the moves. Beside a route, each of them is a whole word.
    pub success: String,
    /// The answer when there is none. It may hold `{case}`.
    pub failure: String,
    /// Whether any safe route of at most as many moves as there are cells is right, and not only a
    /// fastest one.
    pub any_route: bool,
    /// Whether the judge holds an output to its line breaks too, the last one included.
    pub exact_lines: bool,
    pub(crate) addend: Addend,
    pub(crate) caps: Vec<Cap>,
    /// The `{n}` of a slack without end.
    pub(crate) endless: String,
    /// What a table has for a wall or a hole.
    pub wall: String,
}

/// What a problem asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The least time to escape.
    Time,
    /// The longest wait at the start that still allows an escape.
    Slack,
    /// The least time to every cell.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Addend {
    Constant(i64),
    StartCost,
}

/// The bound past which an answer is a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cap {
    /// The bound, or its highest value if it is one of the input's numbers.
    pub bound: u64,
    pub number: Option<usize>,
    pub is_strict: bool,
}

impl Output {
    /// The most bytes that a table's word for a wall or for no way may have.
    pub(crate) const LONGEST_WORD: usize = 23;

    /// Whether a success gives the moves.
    pub fn has_route(&self) -> bool {
        self.success.contains("{route}")
    }

    /// Whether `text` has only numbers, routes and the words of this problem's answers.
    pub fn could_print(&self, text: &str) -> bool {
        let own = [&self.success, &self.failure, &self.endless, &self.wall];
        let is_route = |word: &str| word.chars().all(|letter| "UDLR".contains(letter));
        let mut words = text.split(|character: char| !character.is_alphabetic());
        words.all(|word| is_route(word) || own.iter().any(|answer| answer.contains(word)))
    }
}
