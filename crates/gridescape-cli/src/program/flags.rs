//! The flags about running programs, which `hunt` and `judge` share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use gridescape::{Message, message};
use gridescape_hunt::{Allowance, RunLimits};
use gridescape_problems::Problem;

use super::judges::Judge;
use super::languages::Language;
use crate::flags;
use crate::language::say;

/// No less than that of any language, for a limit of a second or more.
const GREATEST_ALLOWANCE: Allowance = Allowance { seconds: (3, 3), megabytes: (2, 512) };

#[derive(clap::Args)]
pub struct ProgramFlags {
    /// Give a command in an unknown language just the limits that the problem states
    #[arg(long)]
    judge_limits: bool,
    /// The time for one run, with no allowance or leeway [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time_limit: Option<Duration>,
    /// The resident memory for one run: 256, 256M, 2G [default: the judge's]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory_limit: Option<u64>,
    /// The interpreter or compiler for the sources of its language, such as pypy3 or clang++
    #[arg(long = "tool", value_name = "TOOL")]
    pub tools: Vec<PathBuf>,
}

impl ProgramFlags {
    pub fn limits(&self, problem: &Problem, language: Option<&Language>) -> RunLimits {
        let unknown = if self.judge_limits { Allowance::NONE } else { GREATEST_ALLOWANCE };
        let judges = RunLimits::of_judge(problem, language.map_or(unknown, |it| it.allowance));
        let timed = self.time_limit.map_or(judges, |time| judges.lasting(time));
        RunLimits { memory: self.memory_limit.unwrap_or(judges.memory), ..timed }
    }

    /// What is to be said of the limits of a command whose language is not known.
    pub(super) fn caveat(&self, problem: &Problem) -> Option<Message> {
        let has_allowance = problem.limits.allowances == Some(true);
        (has_allowance && !self.judge_limits && self.time_limit.is_none()).then(|| {
            message!(
                "program-unknown-allowance",
                "The command's language is not known, so it had as much time and memory as any \
                 language gets. --judge-limits gives it those of C++."
            )
        })
    }

    pub(super) fn judge(&self, problem: &Problem) -> Judge {
        let judge = Judge::named(&problem.judge);
        // The judge's heap goes with the judge's memory limit.
        if self.memory_limit.is_some() { Judge { java_heap: &[], ..judge } } else { judge }
    }

    /// Refuses a `--tool` that would do nothing, or whose language is in doubt.
    pub fn check_tools<P: AsRef<Path>>(&self, sources: &[P]) -> Result<()> {
        for tool in &self.tools {
            let mut takers =
                sources.iter().map(AsRef::as_ref).filter(|source| Language::takes(tool, source));
            let first = takers.next().map(Language::of_source);
            let tool = tool.display().to_string();
            ensure!(
                first.is_some(),
                say!("program-tool-unused", "no source is in the language of `{tool}`", tool)
            );
            ensure!(
                takers.all(|source| Some(Language::of_source(source)) == first),
                say!(
                    "program-tool-unclear",
                    "cannot tell which language `{tool}` is for: give sources of one language",
                    tool
                )
            );
        }
        Ok(())
    }
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    let number = text.trim_end_matches(|character: char| character.is_ascii_alphabetic());
    let unit = match text[number.len()..].to_ascii_lowercase().as_str() {
        "" | "m" | "mb" | "mib" => Some(1.0),
        "g" | "gb" | "gib" => Some(1024.0),
        _ => None,
    };
    let mebibytes = number.trim().parse::<f64>().ok().zip(unit).map(|(number, unit)| number * unit);
    let mebibytes = mebibytes.filter(|size| (1.0..=1_048_576.0).contains(size));
    mebibytes.map(|size| (size as u64) << 20).ok_or("expected 1M to 1024G, such as 256, 256M or 2G")
}
