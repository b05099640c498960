//! Loading a user's problem file, and holding it to its own example.

use std::io::Read;
use std::sync::Arc;

use gridescape::format::{Diagnostic, ReadError, decode};
use gridescape::{Game, Level, Outcome, Solver, message};

use crate::file::{self, Example};
use crate::limits::Place;
use crate::output::Measure;
use crate::problem::Problem;

impl Problem {
    /// The most bytes that a problem file may have.
    pub const MAX_FILE_BYTES: usize = 1 << 16;

    /// Reads a problem file, and checks its example against its stated answer. `id` serves if the
    /// file has none.
    ///
    /// ```
    /// use gridescape::Solver;
    /// use gridescape_problems::Problem;
    ///
    /// let file = "[legend]\n_ = 'floor'\nP = 'start'\nX = 'exit'";
    /// let problem = Problem::read(file.as_bytes(), "my-game")?;
    /// let levels = problem.parse("P__X")?;
    /// assert_eq!(problem.answer(&mut Solver::new(), &levels[0])?, "3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The file's first mistake, or the source's failure.
    pub fn read(file: impl Read, id: &str) -> Result<Arc<Problem>, ReadError> {
        let mut bytes = Vec::new();
        file.take(Self::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > Self::MAX_FILE_BYTES {
            let most = Self::MAX_FILE_BYTES >> 10;
            let cause = message!("problem-too-long", "a problem file has at most {most} KiB", most);
            return Err(Diagnostic::new(1, "", 0..0, cause).into());
        }
        let text = without_fence(decode(&bytes[..])?);
        let (problem, example) = file::parse(&text, id)?;
        let problem = Arc::new(problem);
        example.map_or(Ok(()), |example| check(&problem, &example))?;
        Ok(problem)
    }
}

/// Empties the two lines of a Markdown fence around `text`, so that the others keep their numbers.
fn without_fence(text: String) -> String {
    let mut lines = Vec::from_iter(text.split('\n'));
    let mut filled = lines.iter_mut().filter(|line| !line.trim().is_empty());
    if let (Some(first), Some(last)) = (filled.next(), filled.next_back())
        && [&first, &last].iter().all(|line| line.trim().starts_with("```"))
    {
        (*first, *last) = ("", "");
    }
    lines.join("\n")
}

fn check(problem: &Arc<Problem>, example: &Example) -> Result<(), ReadError> {
    let read = problem.validate(problem.example.as_bytes());
    let cases = read.and_then(|()| problem.parse_cases(&problem.example));
    let cases = cases.map_err(|error| match error {
        ReadError::Invalid(fault) => {
            let has_coordinates = !problem.lists().is_empty()
                || [problem.start, problem.goal].contains(&Place::Given);
            let may_count_from_one =
                has_coordinates && problem.layout.base == 0 && fault.cause.code() == "case-between";
            let fault = example.input_fault(&problem.source, &fault);
            let advice = message!(
                "problem-base-hint",
                "if coordinates count from 1, add `base = 1` to `[input]`"
            );
            if may_count_from_one { fault.hinting(advice) } else { fault }.into()
        }
        other => other,
    })?;
    if problem.output.measure == Measure::Reference {
        return Ok(());
    }
    // A statement may print a function's list with spaces.
    let stated = if example.answer.starts_with('[') && problem.function.is_some() {
        example.answer.replace(", ", ",")
    } else {
        example.answer.clone()
    };
    let (mut stated, mut answers) = (stated.split_whitespace(), Vec::new());
    let (mut solver, mut agrees) = (Solver::new(), true);
    for (case, number) in cases.iter().zip(1..) {
        let answer = problem.expected(&mut solver, case, number);
        let answer = answer.map_err(|cause| example.answer_fault(&problem.source, cause))?;
        for ours in answer.split_whitespace() {
            let is_route = problem.output.has_route();
            agrees &= stated.next().is_some_and(|theirs| {
                theirs == ours
                    || is_route
                        && problem.level(case).is_ok_and(|it| are_equally_fast(&it, theirs, ours))
            });
        }
        answers.push(answer.replace('\n', " / "));
    }
    if agrees && stated.next().is_none() {
        return Ok(());
    }
    let cause = message!(
        "problem-wrong-answer",
        "by this file, the example's answer is `{answer}`",
        answer = answers.join(" / ")
    );
    let advice =
        message!("problem-wrong-answer-hint", "check the legend, the rules and `[answer]`");
    Err(example.answer_fault(&problem.source, cause).hinting(advice).into())
}

fn are_equally_fast(level: &Level, one: &str, other: &str) -> bool {
    let time = |route: &str| {
        let mut game = Game::new(level);
        (game.follow(&route.parse().ok()?, |_| {}) == Outcome::Escaped).then(|| game.clock())
    };
    time(one).is_some_and(|time_of_one| time(other) == Some(time_of_one))
}
