//! A program that is ready to run: a command that takes inputs and gives answers.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, ensure};
use gridescape::{Message, message};
use gridescape_hunt::calls::{self, ANSWERS, CALLS, SIZES, Signature};
use gridescape_hunt::{
    Cancel, CrashSite, Ending, EntryPoint, MOST_OUTPUT, Program, Run, RunLimits,
};
use tempfile::TempDir;

use crate::build::{Artifact, BuildPlan, Overhead, Purpose};
use crate::confinement::Stage;
use crate::data_files::{DataFile, INPUT};
use crate::process::{self, private_folder};
use crate::toolchain::LOCALE;
use crate::{builders, crash};

/// How much is kept of each end of standard error.
const ERROR_BYTES: u64 = 4096;
/// What a build with sanitizers may use beyond the limits.
const DEBUGGING_TIME: Duration = Duration::from_secs(10);
const DEBUGGING_MEMORY: u64 = 2 << 30;

/// Dropping it removes its files.
pub struct Executable {
    /// What one run may use.
    pub limits: RunLimits,
    pub(crate) artifact: Artifact,
    /// `None` for the user's own command, which runs in the current folder.
    pub(crate) plan: Option<BuildPlan>,
    /// Holds what was built, and a folder for each run.
    folder: TempDir,
    /// Each of these holds the input when a run starts, and may hold the output when it ends.
    pub(crate) supplied: Vec<DataFile>,
    pub(crate) seen: Seen,
}

/// What has happened in any run so far.
#[derive(Default)]
pub(crate) struct Seen {
    /// The harness got as far as a function that it can call.
    pub call: AtomicBool,
    garbage: AtomicBool,
    denial: AtomicBool,
}

impl Executable {
    pub(crate) fn of_command(words: &[OsString], limits: RunLimits) -> Result<Self> {
        let artifact = Artifact { command: words.into(), ..Artifact::default() };
        Ok(Self::new(limits, artifact, None, private_folder()?))
    }

    pub(crate) fn build(plan: BuildPlan) -> Result<Self> {
        let folder = private_folder()?;
        Ok(Self::new(plan.limits, builders::build(&plan, folder.path())?, Some(plan), folder))
    }

    /// Another build, which is supplied the same files.
    pub(crate) fn rebuild(&self, plan: BuildPlan) -> Result<Self> {
        Ok(Self { supplied: self.supplied.clone(), ..Self::build(plan)? })
    }

    fn new(
        limits: RunLimits,
        artifact: Artifact,
        plan: Option<BuildPlan>,
        folder: TempDir,
    ) -> Self {
        let (supplied, seen) = Default::default();
        Self { limits, artifact, plan, folder, supplied, seen }
    }

    pub(crate) fn function(&self) -> Option<&Signature> {
        self.plan.as_ref()?.function.as_ref()
    }

    /// A folder for one run.
    pub(crate) fn run_folder(&self) -> io::Result<TempDir> {
        tempfile::tempdir_in(self.folder.path())
    }

    /// The command that starts it with no more memory than it may use.
    fn lean_command(&self, limits: RunLimits) -> Vec<OsString> {
        // The rest is for the virtual machine itself.
        let heap_mib = (limits.memory >> 20).saturating_sub(64).max(limits.memory >> 21).max(8);
        let mut words = self.artifact.command.clone();
        words.splice(1..1, self.artifact.heap_flag.map(|flag| flag(heap_mib).into()));
        words
    }

    fn start(
        &self,
        words: &[OsString],
        (inputs, right): (&[String], &[String]),
        limits: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<Run> {
        let folder = self.run_folder()?;
        let path = |name: &str| folder.path().join(name);
        let create = |name| File::options().create(true).append(true).open(path(name));
        let (answers, errors) = (create(ANSWERS)?, create("errors")?);
        let mut command = self.set_up(words, folder.path(), inputs)?;
        if self.artifact.needs_sizes {
            fs::write(path(SIZES), calls::write_sizes(right))?;
        }
        command.stderr(errors.try_clone()?);
        // A harness opens the file itself, which Windows refuses while it is open for writing here.
        let printed = Some(answers).filter(|_| self.function().is_none());
        command.stdout(printed.map_or_else(Stdio::null, Stdio::from));

        // Opened beforehand, since the program may remove them.
        let names = [ANSWERS].into_iter().chain(self.supplied.iter().map(|it| &*it.stand_in));
        let mut outputs =
            names.map(|name| File::open(path(name))).collect::<io::Result<Vec<_>>>()?;
        let mut complaints = File::open(path("errors"))?;
        let outcome = process::run(&mut command, (&outputs, &errors), limits, cancel)?;

        let output = self.read_output(&mut outputs, inputs.first().map_or("", String::as_str))?;
        let errors = read_both_ends(&mut complaints)?;
        let errors =
            self.artifact.copies.with_own_names(&errors, &[folder.path(), self.folder.path()]);
        let ending = outcome.exit.map_or_else(|limit| limit, |exit| crash::ending(exit, &errors));
        self.seen.denial.fetch_or(ending != Ending::Finished && crash::is_denial(&errors), Relaxed);
        Ok(Run { ending, output, errors, time: outcome.time, memory: outcome.memory })
    }

    /// Fills `folder` for a run on `inputs`, and gives the command.
    pub(crate) fn set_up(
        &self,
        words: &[OsString],
        folder: &Path,
        inputs: &[String],
    ) -> Result<Command> {
        let mut command = match &self.artifact.confinement {
            Some(confinement) => confinement.command(words[0].as_ref(), folder, Stage::Run)?,
            None => Command::new(&words[0]),
        };
        command.args(&words[1..]);

        let input = inputs.first().map_or("", String::as_str);
        fs::write(folder.join(INPUT), if self.function().is_some() { "" } else { input })?;
        command.stdin(File::open(folder.join(INPUT))?);
        let Some(plan) = &self.plan else { return Ok(command) };
        command.current_dir(folder).env("TMPDIR", folder).envs(LOCALE);
        command.envs(self.artifact.environment.iter().copied());
        if let Some(function) = &plan.function {
            fs::write(
                folder.join(CALLS),
                function.write_calls(inputs, plan.source.language.wire)?,
            )?;
        }
        for (name, _) in self.artifact.copies.0.iter().filter(|_| self.artifact.is_script) {
            folder.join(name).parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::copy(self.folder.path().join(name), folder.join(name))?;
        }
        for file in &self.supplied {
            fs::write(folder.join(&file.stand_in), input)?;
        }
        Ok(command)
    }

    /// `outputs` are the file `answers`, and then the supplied files.
    fn read_output(&self, outputs: &mut [File], input: &str) -> io::Result<String> {
        let printed = read_text(&mut outputs[0], MOST_OUTPUT)?;
        if let Some(function) = self.function() {
            let results = function.read_answers(&printed);
            self.seen.call.fetch_or(results.is_some(), Relaxed);
            return Ok(results.unwrap_or_default());
        }
        for file in outputs[1..].iter_mut().filter(|_| printed.is_empty()) {
            let text = read_text(file, MOST_OUTPUT)?;
            let written = text.strip_prefix(input).unwrap_or(&text);
            if !written.is_empty() {
                return Ok(written.to_owned());
            }
        }
        Ok(printed)
    }
}

impl Program for Executable {
    fn entry(&self) -> EntryPoint {
        if self.function().is_some() { EntryPoint::Function } else { EntryPoint::Main }
    }

    fn run(&self, inputs: &[String], limits: RunLimits, cancel: Cancel<'_>) -> Result<Run> {
        ensure!(
            !self.artifact.needs_sizes || inputs.is_empty(),
            message!(
                "program-bare-pointer",
                "this C function returns a list without its length, so it can only be judged by \
                 answers that are known: give a right program in another language"
            )
        );
        self.run_expecting(inputs, &[], limits, cancel)
    }

    fn run_expecting(
        &self,
        inputs: &[String],
        answers: &[String],
        limits: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<Run> {
        let start = |words: &[_], limits| self.start(words, (inputs, answers), limits, cancel);
        let lean = || start(&self.lean_command(limits), limits);
        match &self.artifact.as_judged {
            None => lean(),
            Some(Overhead::Sanitizer(words)) => {
                let run = start(words, limits.lasting(limits.time))?;
                let stands = matches!(run.ending, Ending::Finished | Ending::Cancelled)
                    || crash::is_sanitizers_finding(&run.errors);
                if stands { Ok(run) } else { lean() }
            }
            Some(Overhead::Garbage(words)) => {
                let run = start(words, limits)?;
                if crash::lacks_room_to_start(&run) {
                    return lean();
                }
                let again = (run.ending == Ending::OutOfMemory).then(lean).transpose()?;
                let again =
                    again.filter(|it| matches!(it.ending, Ending::Finished | Ending::Cancelled));
                let was_garbage = again.as_ref().is_some_and(|it| it.ending == Ending::Finished);
                self.seen.garbage.fetch_or(was_garbage, Relaxed);
                Ok(again.unwrap_or(run))
            }
        }
    }

    fn locate_crash(
        &self,
        inputs: &[String],
        run: &Run,
        limits: RunLimits,
    ) -> Result<Option<CrashSite>> {
        let Some(plan) = &self.plan else { return Ok(None) };
        let site = crash::site(&run.errors, &self.artifact.copies);
        if site.is_some() || !plan.source.language.has_debugging_build {
            return Ok(site);
        }
        // Not every compiler has sanitizers.
        let plan = BuildPlan { purpose: Purpose::Debugging, ..plan.clone() };
        let Ok(rebuilt) = self.rebuild(plan) else { return Ok(None) };
        let memory = limits.memory.saturating_add(DEBUGGING_MEMORY);
        let limits = RunLimits { memory, ..limits.lasting(limits.time + DEBUGGING_TIME) };
        let again = rebuilt.run_expecting(inputs, &[], limits, &|| false)?;
        Ok(crash::site(&again.errors, &rebuilt.artifact.copies))
    }

    fn refusals(&self) -> Vec<Message> {
        self.artifact.refusals.clone()
    }

    fn warnings(&self) -> Vec<Message> {
        let mut warnings = self.artifact.warnings.clone();
        if self.seen.garbage.load(Relaxed) {
            warnings.push(message!(
                "program-garbage",
                "With the judge's large heap, garbage piled up past the memory limit. What the \
                 program keeps does fit, so that was not held against it, but the judge may do so: \
                 make fewer objects."
            ));
        }
        if self.seen.denial.load(Relaxed) && self.artifact.confinement.is_some() {
            warnings.push(message!(
                "program-denied",
                "It was refused something. As at a judge, a program has no network and sees none of \
                 your files."
            ));
        }
        warnings
    }
}

pub fn read_text(file: &mut File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Java names the error at the start of a long trace, and Python at the end.
fn read_both_ends(file: &mut File) -> io::Result<String> {
    let length = file.metadata()?.len();
    if length <= 2 * ERROR_BYTES {
        return read_text(file, length);
    }
    let start = read_text(file, ERROR_BYTES)?;
    file.seek(SeekFrom::Start(length - ERROR_BYTES))?;
    Ok(format!("{start}\n…\n{}", read_text(file, ERROR_BYTES)?))
}
