//! What every language's build shares: running its tools, and telling the user's files from their
//! copies.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use gridescape::{Message, message};
use gridescape_hunt::RunLimits;
use gridescape_hunt::calls::Signature;
use gridescape_problems::Judge;

use crate::companions::Companion;
use crate::confinement::{Confinement, Stage};
use crate::source::SourceFile;
use crate::tokens::is_in_word;
use crate::toolchain::{self, Toolchain};

const MOST_ERROR_LINES: usize = 40;

/// The tool works, and refuses the source.
#[derive(Debug)]
pub struct CompileError {
    name: PathBuf,
    pub(crate) log: String,
    /// What is wrong, where the log does not say.
    pub(crate) cause: Option<Message>,
}

impl From<&CompileError> for Message {
    fn from(CompileError { name, log, cause }: &CompileError) -> Self {
        let lines =
            log.lines().take(MOST_ERROR_LINES).map(|it| format!("\n{}", it.replace('\t', " ")));
        let log = String::from_iter(lines) + if cause.is_some() { "\n" } else { "" };
        let cause = cause.clone().unwrap_or_else(|| "".into());
        message!(
            "program-does-not-compile",
            "{name} does not compile:{log}{cause}",
            name,
            log,
            cause
        )
    }
}

gridescape::display_as_message!(CompileError);

impl std::error::Error for CompileError {}

/// What is to be built.
#[derive(Clone)]
pub struct BuildPlan {
    pub source: SourceFile,
    pub companions: Vec<Companion>,
    pub toolchain: Arc<Toolchain>,
    /// The function for a harness to call, if the source is not to run by itself.
    pub function: Option<Signature>,
    pub judge: Judge,
    pub limits: RunLimits,
    pub is_confined: bool,
    pub purpose: Purpose,
    /// The one standard of C or C++ to try, if it is known.
    pub standard: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Judging,
    /// A crash should tell its line, whatever that costs in speed.
    Debugging,
    /// A driver is to run a woven source many times.
    Bench,
}

impl BuildPlan {
    /// The source, and then its companions.
    pub fn sources(&self) -> impl Iterator<Item = &SourceFile> {
        [&self.source].into_iter().chain(self.companions.iter().map(|it| &it.source))
    }
}

/// What was built, and how to start it.
#[derive(Default)]
pub struct Artifact {
    pub command: Vec<OsString>,
    /// The flag that keeps a virtual machine's heap within so many MiB.
    pub heap_flag: Option<fn(u64) -> String>,
    /// How the judge starts it, where that may cost more than the program itself.
    pub as_judged: Option<Overhead>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Whether each run gets the sources in its folder, since a script may look for data beside
    /// itself.
    pub is_script: bool,
    /// Whether its harness must be told the sizes of the right answers.
    pub needs_sizes: bool,
    /// The flag of the standard of C or C++ that it compiled as.
    pub standard: Option<&'static str>,
    pub confinement: Option<Confinement>,
    pub copies: Copies,
    /// Why the judge would not take the source as it is.
    pub refusals: Vec<Message>,
    pub warnings: Vec<Message>,
}

/// A command whose overhead must not count against a limit.
pub enum Overhead {
    Sanitizer(Vec<OsString>),
    /// The heap is larger than the memory limit, so garbage may pile up beyond that.
    Garbage(Vec<OsString>),
}

/// The sources that were built, each after the name of its copy.
#[derive(Default)]
pub struct Copies(pub Vec<(String, SourceFile)>);

impl Copies {
    /// `text`, from a tool or the program, with each copy in `folders` called by the user's name.
    pub fn with_own_names(&self, text: &str, folders: &[&Path]) -> String {
        let mut text = text.to_owned();
        for folder in folders {
            let prefix = folder.join("").display().to_string();
            text = text.replace(&format!("file://{prefix}"), "").replace(&prefix, "");
        }
        // Each source numbers its own stand-ins, so those of two cannot be told apart.
        let naming = Vec::from_iter(self.0.iter().filter(|(_, it)| !it.data_files.is_empty()));
        if let [(_, source)] = naming[..] {
            for file in source.data_files.iter().rev() {
                text = text.replace(&file.stand_in, &file.name);
            }
        }
        for (name, source) in &self.0 {
            let own = source.path.display().to_string();
            let rename = |piece: &str| match piece.strip_suffix(name) {
                Some(before) if !before.ends_with(is_in_word) => {
                    before.strip_suffix("./").unwrap_or(before).to_owned() + &own
                }
                _ => piece.to_owned(),
            };
            text = text.split_inclusive(name).map(rename).collect();
        }
        text
    }
}

/// A build in progress, in a folder of its own.
pub struct Build<'a> {
    pub plan: &'a BuildPlan,
    pub source: &'a SourceFile,
    pub function: Option<&'a Signature>,
    pub folder: &'a Path,
    pub toolchain: &'a Toolchain,
    pub artifact: Artifact,
}

impl<'a> Build<'a> {
    pub fn new(plan: &'a BuildPlan, folder: &'a Path) -> Result<Self> {
        let BuildPlan { source, function, toolchain, .. } = plan;
        let confine = || Confinement::new(toolchain, &source.path, folder);
        let confinement = plan.is_confined.then(confine).transpose()?;
        let artifact = Artifact { confinement, ..Artifact::default() };
        Ok(Self { plan, source, function: function.as_ref(), folder, toolchain, artifact })
    }

    /// Adds `words` to the command that starts what is built.
    pub fn launch(&mut self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) {
        self.artifact.command.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
    }

    /// Whether the judge supplies the usual imports.
    pub fn has_free_imports(&self) -> bool {
        self.function.is_some_and(|function| function.class.is_some())
    }

    pub fn command(&self) -> Result<Command> {
        self.command_for(&self.toolchain.tool)
    }

    pub fn command_for(&self, tool: &Path) -> Result<Command> {
        match &self.artifact.confinement {
            Some(confinement) => confinement.command(tool, self.folder, Stage::Build),
            None => Ok(Command::new(tool)),
        }
    }

    /// Where a compiler should put a program for this machine.
    pub fn binary(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Writes `text`, which must keep the line numbers of `source`, as its copy.
    pub fn copy(&mut self, source: &SourceFile, name: &str, text: &str) -> Result<()> {
        self.artifact.copies.0.retain(|(known, _)| known != name);
        self.artifact.copies.0.push((name.to_owned(), source.clone()));
        self.write(name, text).map(drop)
    }

    /// Copies each companion to its place from `folder`, with its text changed by `adapt`.
    pub fn copy_companions(&mut self, folder: &str, adapt: fn(&str) -> String) -> Result<()> {
        self.plan.companions.iter().try_for_each(|Companion { source, place }| {
            self.copy(source, &format!("{folder}{}", place.display()), &adapt(&source.text))
        })
    }

    /// Runs a tool in the folder.
    pub fn compile(&self, command: &mut Command) -> Result<()> {
        let name = &self.source.path;
        let (has_succeeded, printed) =
            toolchain::run(command, self.folder)?.with_context(|| {
                message!(
                    "program-compiler-gave-up",
                    "the compiler ran out of time or memory on {name}",
                    name
                )
            })?;
        let log = self.artifact.copies.with_own_names(&printed, &[self.folder]);
        ensure!(has_succeeded, self.error(log, None));
        Ok(())
    }

    pub fn error(&self, log: String, cause: Option<Message>) -> CompileError {
        CompileError { name: self.source.path.clone(), log, cause }
    }

    /// Tries each of `variants` until one compiles. If none does, the error is the first one's.
    pub fn first_that_compiles<V, T>(
        &mut self,
        variants: impl IntoIterator<Item = V>,
        mut attempt: impl FnMut(&mut Self, V) -> Result<T>,
    ) -> Result<T> {
        let mut first_error = None;
        for variant in variants {
            match attempt(self, variant) {
                Err(error) if error.is::<CompileError>() => _ = first_error.get_or_insert(error),
                result => return result,
            }
        }
        Err(first_error.context("there is always a variant")?)
    }
}
