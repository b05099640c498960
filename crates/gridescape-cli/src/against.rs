//! The right program of `--against`, which `hunt`, `judge` and `generate --suite` share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use gridescape::message;
use gridescape_hunt::{Doubts, RightProgram, RunLimits, Test};
use gridescape_problems::Problem;
use gridescape_run::{Companion, Executable, Runner, SourceFile, hunt_settings, is_interrupted};
use rayon::prelude::*;

use crate::files::Claims;
use crate::language::say;
use crate::terminal;

#[derive(clap::Args)]
pub struct AgainstFlag {
    /// The source of a right solution: it gives the answers of a problem that has none, or is compared with them
    #[arg(long, value_name = "RIGHT")]
    against: Option<PathBuf>,
}

/// The source of the right program, if one was given, with its companions.
pub struct Against<'a> {
    problem: &'a Arc<Problem>,
    source: Option<(SourceFile, Vec<Companion>)>,
}

impl AgainstFlag {
    pub fn read<'a>(&self, problem: &'a Arc<Problem>, tools: &[PathBuf]) -> Result<Against<'a>> {
        if self.against.is_none() {
            RightProgram::check_needless(problem)?;
        }
        let source = self.against.as_ref().map(|path| SourceFile::read(path, tools)).transpose()?;
        let with_companions = |source: SourceFile| {
            let companions = source.companions(&|_| true);
            (source, companions)
        };
        Ok(Against { problem, source: source.map(with_companions) })
    }
}

impl Against<'_> {
    pub fn path(&self) -> Option<&Path> {
        self.files().next()
    }

    /// The source, and then its companions.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.source.iter().flat_map(|(source, companions)| {
            [source].into_iter().chain(companions.iter().map(|it| &it.source)).map(|it| &*it.path)
        })
    }

    /// Keeps outputs off its files too.
    pub fn protect(&self, claims: Claims) -> Claims {
        claims.and(self.files(), &message!("role-right", "the right program"))
    }

    /// Builds it for the time of `work`. Call it under [`supervise`](crate::signals::supervise).
    pub fn with<T>(
        &self,
        runner: &Runner<'_>,
        work: impl FnOnce(Option<&RightProgram<'_>>) -> Result<T>,
    ) -> Result<T> {
        let Some((source, companions)) = &self.source else { return work(None) };
        let executable = build_right(runner, source, companions)?;
        work(Some(&RightProgram::new(self.problem, &executable)?))
    }
}

pub fn build_right(
    runner: &Runner<'_>,
    source: &SourceFile,
    companions: &[Companion],
) -> Result<Executable> {
    runner
        .build(source, companions)
        .with_context(|| message!("right-unbuilt", "cannot build the right program"))
}

/// Each of `tests` with its answers, or `None` if it is left out, and what came of asking for them.
pub fn answer(
    right: &RightProgram<'_>,
    tests: Vec<Test>,
    threads: usize,
) -> Result<(Vec<Option<Test>>, Doubts)> {
    let bar = terminal::progress_bar(tests.len() as u64);
    bar.set_message(say!("right-asking", "asking the right program"));
    let complete = |test| right.complete(test, &is_interrupted).inspect(|_| bar.inc(1));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let tests: Vec<_> =
        pool.install(|| tests.into_par_iter().map(complete).collect::<Result<_>>())?;
    right.check_enough(tests.iter().any(Option::is_some))?;
    Ok((tests, right.doubts(&hunt_settings(RunLimits::GENEROUS, threads))?))
}
