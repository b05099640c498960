//! One input with its right answers, to run programs on.

use std::sync::Arc;

use anyhow::Result;
use gridescape::{Message, Solver, message};
use gridescape_design::cases::{Size, Spec};
use gridescape_problems::Problem;

use crate::calls;
use crate::program::{Cancel, EntryPoint, Program};
use crate::solved::{Measured, Solved};
use crate::suite::{self, Coverage, Recipe};

/// An input of a problem, solved.
#[derive(Clone)]
pub struct Test {
    pub(crate) problem: Arc<Problem>,
    kind: &'static str,
    pub(crate) maps: Vec<Solved>,
    /// The judge's one input, or one for each call of a function.
    pub(crate) inputs: Vec<String>,
    /// The right output for each map, without its last line break.
    /// There are none yet if they are to come from the right program.
    pub(crate) answers: Vec<String>,
    /// Whether only the whole of `answers` is sure, and not which lines are whose.
    pub(crate) is_divided_by_guess: bool,
}

impl Test {
    /// Inputs of every kind, small ones first. Each is made when it is asked for. With them
    /// come sentences for a pass: what they assume, and which ends of a range they lack.
    ///
    /// # Errors
    /// The cause, if no input of the problem can be made.
    pub fn suite(
        problem: &Arc<Problem>,
        seed: u64,
    ) -> Result<(impl Iterator<Item = Self>, Vec<Message>)> {
        let (files, caveats) = suite::full(problem, seed)?;
        let tests = files.filter_map(move |(kind, maps)| {
            Some(Self { kind, ..Self::new(problem, maps, EntryPoint::Main).ok()? })
        });
        Ok((tests, caveats))
    }

    /// A few small inputs that are quick to make, the problem's example first.
    ///
    /// # Errors
    /// As [`suite`](Self::suite), or if it is cancelled.
    pub fn samples(problem: &Arc<Problem>, count: usize, cancel: Cancel<'_>) -> Result<Vec<Self>> {
        let spec = Spec::new(problem);
        let coverage = Coverage::of(&spec, cancel, &|| true)?;
        let recipes = suite::first_round(&spec, 0).into_iter().take(2 * count);
        let maps = recipes.filter_map(|it| it.solve(&spec, cancel)).chain([coverage.least.clone()]);
        let made = maps.map(|map| {
            let mut maps = vec![map];
            coverage.fill(&spec, &mut maps, "");
            Self::new(problem, maps, EntryPoint::Main)
        });
        let example = Self::example(problem).into_iter().map(Ok);
        example.chain(made).take(count).collect()
    }

    /// The kinds of the largest maps, each with no side longer than `side` where the judge allows that.
    pub fn scaled_down(problem: &Arc<Problem>, side: usize) -> Vec<Self> {
        let spec = Spec::new(problem);
        let test = |recipe: Recipe| {
            let Size { width, height, floors } = recipe.size;
            let size = spec.fit(width.min(side), height.min(side), floors.min(2));
            Self::of_recipe(problem, &spec, &recipe, size)
        };
        suite::largest(&spec, 0).into_iter().filter_map(test).collect()
    }

    /// Tries at a random input of this size, without end, for a problem that has no levels.
    pub fn random(
        problem: &Arc<Problem>,
        size: Size,
        seed: u64,
    ) -> impl Iterator<Item = Option<Self>> {
        let spec = Spec::new(problem);
        suite::random(size, seed).map(move |it| Self::of_recipe(problem, &spec, &it, size))
    }

    /// One map, as often as an input must have one.
    fn of_recipe(problem: &Arc<Problem>, spec: &Spec, recipe: &Recipe, size: Size) -> Option<Self> {
        let map = Solved::valid(spec, &mut Solver::new(), recipe.make_at(spec, size)?)?;
        let test = Self::new(problem, vec![map; spec.fewest_cases()], EntryPoint::Main).ok()?;
        Some(Self { kind: recipe.family, ..test })
    }

    /// The problem's example, if it has one. Its file's answer stands in for ours.
    pub fn example(problem: &Arc<Problem>) -> Option<Self> {
        let mut example = Self::read(problem, &problem.example).ok()?;
        if !problem.example_answer.trim().is_empty() {
            example.adopt(&problem.example_answer);
        }
        Some(example)
    }

    /// A given input. Programs get it as the judge would write it.
    ///
    /// # Errors
    /// If it is not an input of the problem, or is too large to solve.
    pub fn read(problem: &Arc<Problem>, text: &str) -> Result<Self> {
        let (spec, mut solver, mut maps) = (Spec::new(problem), Solver::new(), Vec::new());
        let cases = match problem.has_levels() {
            true => {
                problem.parse(text)?.iter().map(|it| problem.case(it)).collect::<Result<_, _>>()?
            }
            false => problem.parse_cases(text)?,
        };
        for case in cases {
            let map = Solved::new(&spec, &mut solver, case);
            maps.push(map.ok_or_else(|| message!("hunt-unsolved", "a map is too large to solve"))?);
        }
        Self::new(problem, maps, EntryPoint::Main)
    }

    /// The small maps of `tests` as calls in one process, if that is how `program` is judged.
    pub fn together<'a>(
        tests: impl IntoIterator<Item = &'a Self>,
        program: &dyn Program,
    ) -> Option<Self> {
        let is_call = |it: &&Self| shares_process(&it.problem, program) && it.maps[0].is_small();
        let all = tests.into_iter().filter(is_call).cloned().reduce(|mut all, mut call| {
            all.maps.append(&mut call.maps);
            all.inputs.append(&mut call.inputs);
            all.answers.append(&mut call.answers);
            all
        });
        Some(Self { kind: "one-process", ..all.filter(|it| it.maps.len() > 1)? })
    }

    /// Each call of a function, as a test of its own.
    pub(crate) fn calls(&self) -> impl Iterator<Item = Self> {
        (0..self.inputs.len()).map(|at| Self {
            problem: self.problem.clone(),
            maps: vec![self.maps[at].clone()],
            inputs: vec![self.inputs[at].clone()],
            answers: Vec::from_iter(self.answers.get(at).cloned()),
            ..*self
        })
    }

    /// One input of the same kind.
    pub(crate) fn with_maps(&self, maps: Vec<Solved>) -> Result<Self> {
        Ok(Self { kind: self.kind, ..Self::new(&self.problem, maps, EntryPoint::Main)? })
    }

    /// Whether `output` has something for each map: a line, or a share of the only line.
    pub(crate) fn could_be_answered_by(&self, output: &str) -> bool {
        match output.lines().filter(|it| !it.trim().is_empty()).count() {
            1 => output.split_whitespace().count().is_multiple_of(self.maps.len()),
            lines => lines >= self.maps.len(),
        }
    }

    /// Takes `output` for its answers if it has none, giving each map an equal share of the lines.
    pub(crate) fn adopt(&mut self, output: &str) {
        if !self.answers.is_empty() {
            return;
        }
        let (lines, count) = (Vec::from_iter(output.trim_end().lines()), self.maps.len());
        let start = |map: usize| (map * lines.len()).div_ceil(count);
        self.answers = (0..count).map(|map| lines[start(map)..start(map + 1)].join("\n")).collect();
        let is_a_line_each = lines.len() == count && lines.iter().all(|it| !it.trim().is_empty());
        self.is_divided_by_guess = count > 1 && !is_a_line_each;
    }

    pub(crate) fn new(
        problem: &Arc<Problem>,
        maps: Vec<Solved>,
        entry: EntryPoint,
    ) -> Result<Self> {
        let maps_an_input = if entry == EntryPoint::Main { maps.len() } else { 1 };
        let (mut inputs, mut answers) = (Vec::new(), Vec::new());
        for input in maps.chunks(maps_an_input) {
            let cases = Vec::from_iter(input.iter().map(|it| it.case.clone()));
            inputs.push(problem.write_cases(&cases)?);
            for (map, number) in input.iter().zip(1..) {
                let has_route = map.escape.is_some() && problem.output.has_route();
                answers.push(match &map.answer {
                    Measured::Unknown => continue,
                    Measured::Time(time) if !has_route => problem.spell(map.level(), number, *time),
                    Measured::Printed(text) if number == 1 => text.clone(),
                    _ => problem.expected(&mut Solver::new(), &map.case, number)?,
                });
            }
        }
        Ok(Self {
            problem: problem.clone(),
            kind: "",
            maps,
            inputs,
            answers,
            is_divided_by_guess: false,
        })
    }

    /// The kind of its maps, or nothing for a given input.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// Calls of a function follow each other, as in their judge's test box.
    pub fn input(&self) -> String {
        self.inputs.concat()
    }

    /// The right output, without its last line break.
    pub fn expected(&self) -> String {
        self.answers.join("\n").trim_end_matches('\n').into()
    }

    pub(crate) fn cells(&self) -> usize {
        cells(&self.maps)
    }
}

/// Whether the judge makes all its calls of `program` in one process, so that globals carry over.
pub fn shares_process(problem: &Problem, program: &dyn Program) -> bool {
    calls::are_made_in_one_process(problem) && program.entry() == EntryPoint::Function
}

pub fn cells(maps: &[Solved]) -> usize {
    maps.iter().map(Solved::area).sum()
}
