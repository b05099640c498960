//! From a source or a command to a program that is ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail, ensure};
use gridescape::message;
use gridescape_hunt::{Ending, Program, RunLimits, Settings, Test};
use gridescape_problems::Problem;

use crate::build::{BuildPlan, Purpose};
use crate::companions::Companion;
use crate::executable::Executable;
use crate::fitting::{Fitting, SAMPLES};
use crate::language::SourceLanguage;
use crate::options::RunOptions;
use crate::source::SourceFile;
use crate::toolchain::Health;
use crate::{builders, confinement, process};

/// Makes programs ready to answer one problem.
pub struct Runner<'a> {
    problem: &'a Arc<Problem>,
    options: &'a RunOptions,
    samples: OnceLock<Vec<Test>>,
}

impl<'a> Runner<'a> {
    pub fn new(problem: &'a Arc<Problem>, options: &'a RunOptions) -> Self {
        Self { problem, options, samples: OnceLock::new() }
    }

    /// A program and its arguments, which run in the current folder with the user's own rights.
    pub fn command(&self, words: &[OsString]) -> Result<Executable> {
        let program = words.first().context("the command is empty")?;
        let language = SourceLanguage::of_tool(Path::new(program));
        let limits = self.options.limits(self.problem, language);
        let mut executable = Executable::of_command(words, limits)?;
        let caveat = self.options.caveat(self.problem).filter(|_| language.is_none());
        executable.artifact.warnings.extend(caveat);
        Ok(executable)
    }

    fn samples(&self) -> Result<&[Test]> {
        if let Some(samples) = self.samples.get() {
            return Ok(samples);
        }
        let samples = Test::samples(self.problem, SAMPLES, &process::is_interrupted)?;
        Ok(self.samples.get_or_init(|| samples))
    }

    /// Builds `source` as the judge would, and with its `companions` only if it needs them.
    pub fn build(&self, source: &SourceFile, companions: &[Companion]) -> Result<Executable> {
        let Self { problem, options, .. } = *self;
        options.check_confinement()?;
        let plan = BuildPlan {
            source: source.clone(),
            companions: Vec::new(),
            toolchain: builders::find_toolchain(source)?,
            function: None,
            judge: options.judge(problem),
            limits: options.limits(problem, Some(source.language)),
            is_confined: confinement::is_available(),
            purpose: Purpose::Judging,
            standard: None,
        };
        let mut fitting = Fitting { problem, plan, companions, samples: self.samples()? };
        let built = fitting.build_to_fit();
        let has_crashed = |executable| fitting.crash(executable).is_ok_and(|crash| crash.is_some());
        let is_suspect = built.as_ref().map_or(true, has_crashed);
        let mut executable = match is_suspect.then(|| health(&fitting.plan)) {
            None | Some(Health::Sound) => built?,
            Some(Health::Broken) => bail!(fitting.plan.toolchain.does_not_work()),
            Some(Health::SoundUnconfined) => {
                ensure!(
                    options.may_run_unconfined,
                    message!(
                        "program-cannot-confine",
                        "`{tool}` does not work when it is confined: name another with --tool, or \
                         add --trust to run the sources with your own rights",
                        tool = &fitting.plan.toolchain.tool
                    )
                );
                fitting.plan.is_confined = false;
                fitting.build_to_fit()?
            }
        };
        if !fitting.plan.is_confined {
            executable.artifact.warnings.push(message!(
                "program-not-confined",
                "It could not be confined on this system, so it ran with your own rights."
            ));
        }
        Ok(executable)
    }
}

/// For a hunt on this machine. An interrupt cancels it, and its clock stops with the programs.
pub fn hunt_settings<'a>(limits: RunLimits, threads: usize) -> Settings<'a> {
    Settings { threads, cancel: &process::is_interrupted, ..Settings::new(limits, &process::clock) }
}

/// Whether a failure may be the toolchain's fault. The program that tells is ours, so no source can
/// talk its way out of confinement.
fn health(plan: &BuildPlan) -> Health {
    let SourceFile { language, path, .. } = &plan.source;
    let source = SourceFile::of_text(language, path, language.trivial_program.into());
    let works = |is_confined| {
        let built =
            Executable::build(BuildPlan { source: source.clone(), is_confined, ..plan.clone() });
        let run = built.and_then(|it| it.run(&[], RunLimits::GENEROUS, &|| false));
        run.is_ok_and(|run| run.ending == Ending::Finished)
    };
    *plan.toolchain.health.get_or_init(|| match works(plan.is_confined) {
        true => Health::Sound,
        false if plan.is_confined && works(false) => Health::SoundUnconfined,
        false => Health::Broken,
    })
}
