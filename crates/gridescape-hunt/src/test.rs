//! One input with its right answers, to run programs on.

use std::sync::Arc;

use anyhow::Result;
use gridescape::{Message, Solver, message};
use gridescape_design::cases::Spec;
use gridescape_problems::Problem;

use crate::calls;
use crate::program::{Cancel, EntryPoint, Program};
use crate::solved::{Measured, Solved};
use crate::suite::{self, Coverage};

/// An input of a problem, solved.
#[derive(Clone)]
pub struct Test {
    pub(crate) problem: Arc<Problem>,
    kind: &'static str,
    pub(crate) maps: Vec<Solved>,
    /// The judge's one input, or one for each call of a function.
    pub(crate) inputs: Vec<String>,
    /// The right output for each map, without its last line break.
    pub(crate) answers: Vec<String>,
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
        let (files, caveats) = suite::solved(problem, seed)?;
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
        let example = Self::read(problem, &problem.example).into_iter().map(Ok);
        example.chain(made).take(count).collect()
    }

    /// A given input. Programs get it as the judge would write it.
    ///
    /// # Errors
    /// If it is not an input of the problem, or is too large to solve.
    pub fn read(problem: &Arc<Problem>, text: &str) -> Result<Self> {
        let (spec, mut solver, mut maps) = (Spec::new(problem), Solver::new(), Vec::new());
        for level in problem.parse(text)? {
            let map = Solved::new(&spec, &mut solver, problem.case(&level)?);
            maps.push(map.ok_or_else(|| message!("hunt-unsolved", "a map is too large to solve"))?);
        }
        Self::new(problem, maps, EntryPoint::Main)
    }

    /// The small maps of `tests` as calls in one process, if that is how `program` is judged.
    pub fn together<'a>(
        tests: impl IntoIterator<Item = &'a Self>,
        program: &dyn Program,
    ) -> Option<Self> {
        let mut tests = tests.into_iter().peekable();
        let problem = &tests.peek()?.problem;
        let maps =
            Vec::from_iter(tests.flat_map(|it| &it.maps).filter(|it| it.is_small()).cloned());
        let is_judged_so = maps.len() > 1 && shares_process(problem, program);
        let test = is_judged_so.then(|| Self::new(problem, maps, EntryPoint::Function))?.ok()?;
        Some(Self { kind: "one-process", ..test })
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
            for (Solved { level, answer, escape, .. }, number) in input.iter().zip(1..) {
                let has_route = escape.is_some() && problem.output.success.contains("{route}");
                answers.push(match answer {
                    Measured::Time(time) if !has_route => problem.spell(level, number, *time),
                    _ => problem.answer_case(&mut Solver::new(), level, number)?,
                });
            }
        }
        Ok(Self { problem: problem.clone(), kind: "", maps, inputs, answers })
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
        self.answers.join("\n")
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
