//! What a user may choose about running programs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use gridescape::{Message, message};
use gridescape_hunt::{Allowance, RunLimits};
use gridescape_problems::{Judge, Problem};

use crate::confinement;
use crate::language::SourceLanguage;

/// No less than that of any language, for a limit of a second or more.
const GREATEST_ALLOWANCE: Allowance = Allowance { seconds: (3, 3), megabytes: (2, 512) };

/// The default is what the judge does.
#[derive(Default)]
pub struct RunOptions {
    /// Whether a command in an unknown language gets just the limits that the problem states.
    pub judge_limits: bool,
    /// For one run, with no allowance or leeway.
    pub time_limit: Option<Duration>,
    /// Resident bytes.
    pub memory_limit: Option<u64>,
    /// Compilers and interpreters, each for the sources of its language.
    pub tools: Vec<PathBuf>,
    /// Whether a source may run with the user's own rights where it cannot be confined.
    pub may_run_unconfined: bool,
}

impl RunOptions {
    pub(crate) fn limits(&self, problem: &Problem, language: Option<&SourceLanguage>) -> RunLimits {
        let unknown = if self.judge_limits { Allowance::NONE } else { GREATEST_ALLOWANCE };
        let judges = RunLimits::of_judge(problem, language.map_or(unknown, |it| it.allowance));
        let timed = self.time_limit.map_or(judges, |time| judges.lasting(time));
        RunLimits { memory: self.memory_limit.unwrap_or(judges.memory), ..timed }
    }

    /// What is to be said of the limits of a command whose language is not known.
    pub(crate) fn caveat(&self, problem: &Problem) -> Option<Message> {
        let has_allowance = problem.limits.allowances == Some(true);
        (has_allowance && !self.judge_limits && self.time_limit.is_none()).then(|| {
            message!(
                "program-unknown-allowance",
                "The command's language is not known, so it had as much time and memory as any \
                 language gets. --judge-limits gives it those of C++."
            )
        })
    }

    pub(crate) fn judge(&self, problem: &Problem) -> Judge {
        let judge = Judge::of(problem);
        // The judge's heap goes with the judge's memory limit.
        if self.memory_limit.is_some() { Judge { java_heap: &[], ..judge } } else { judge }
    }

    /// Fails if sources may not run on this system, since it cannot confine them.
    pub fn check_confinement(&self) -> Result<()> {
        ensure!(
            self.may_run_unconfined || confinement::is_available(),
            message!(
                "judge-cannot-confine",
                "this system cannot confine programs, so they could read and change your files and \
                 each other's: if you trust the sources, add --trust"
            )
        );
        Ok(())
    }

    /// Refuses a tool that would do nothing, or whose language is in doubt.
    pub fn check_tools(&self, sources: &[&Path]) -> Result<()> {
        for tool in &self.tools {
            let takers = sources.iter().filter(|source| SourceLanguage::takes(tool, source));
            let languages =
                BTreeSet::from_iter(takers.map(|it| Some(SourceLanguage::of_source(it)?.name)));
            ensure!(
                !languages.is_empty(),
                message!("program-tool-unused", "no source is in the language of `{tool}`", tool)
            );
            ensure!(
                languages.len() == 1,
                message!(
                    "program-tool-unclear",
                    "cannot tell which language `{tool}` is for: give sources of one language",
                    tool
                )
            );
        }
        Ok(())
    }
}
