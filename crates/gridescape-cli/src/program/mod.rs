//! Building and running a user's program as its judge would.
//!
//! ```text
//! source, companions ── build, languages/ ── executable ── process/
//!    judges, toolchain, harness/ ──┘    └── confinement/ ──┴── crash
//! ```
//!
//! What the text of a source leaves open is settled by trying it, in [`probe`].

mod build;
mod companions;
mod confinement;
mod crash;
mod executable;
mod flags;
mod judges;
mod languages;
mod named_files;
mod outline;
mod probe;
mod process;
mod source;
mod tokens;
mod toolchain;

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
pub use build::CompileError;
use build::Order;
pub use companions::{Companion, is_header};
pub use confinement::is_available as can_confine;
pub use executable::Executable;
pub use flags::ProgramFlags;
use gridescape::message;
use gridescape_hunt::{Ending, Program, RunLimits, Test};
use gridescape_problems::Problem;
use languages::Language;
pub use languages::{is_source, source_endings};
use probe::Probe;
pub use process::{check_interrupt, clock, is_interrupted, supervise};
pub use source::Source;
use toolchain::{Health, Toolchain};

use crate::language::say;

/// The program, as the user names it.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    Source(&'a Path),
    Command(&'a [OsString]),
}

/// Makes `target` ready to answer `problem`, and gives its limits. Call it within [`supervise`].
pub fn prepare(
    problem: &Arc<Problem>,
    target: Target<'_>,
    flags: &ProgramFlags,
) -> Result<(Executable, RunLimits)> {
    match target {
        Target::Source(path) => {
            flags.check_tools(&[path])?;
            let source = Source::read(path, &flags.tools)?;
            build(problem, &source, &source.companions(&|_| true), flags, Trust::Trusted)
        }
        Target::Command(command) => {
            flags.check_tools::<&Path>(&[])?;
            let language = Language::of_tool(Path::new(&command[0]));
            let mut executable = Executable::of_command(command)?;
            if let Some(caveat) = flags.caveat(problem).filter(|_| language.is_none()) {
                executable.warn(caveat);
            }
            Ok((executable, flags.limits(problem, language)))
        }
    }
}

/// Whether a source may run with the user's own rights where it cannot be confined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    Trusted,
    Untrusted,
}

/// Builds `source` as the judge of `problem` would, and gives its limits.
pub fn build(
    problem: &Arc<Problem>,
    source: &Source,
    companions: &[Companion],
    flags: &ProgramFlags,
    trust: Trust,
) -> Result<(Executable, RunLimits)> {
    let limits = flags.limits(problem, Some(source.language));
    let samples = &Test::samples(problem, probe::SAMPLES, &is_interrupted)?;
    let order = Order {
        source: source.clone(),
        companions: Vec::new(),
        toolchain: Toolchain::find(source.language, source.tool.as_deref())?,
        function: None,
        judge: flags.judge(problem),
        is_confined: can_confine(),
        is_for_debugging: false,
    };
    let mut probe = Probe { problem: problem.clone(), order, companions, limits, samples };
    let built = probe.build_to_fit();
    let has_crashed = |executable| probe.crash(executable).is_ok_and(|crash| crash.is_some());
    let is_suspect = built.as_ref().map_or(true, has_crashed);
    let mut executable = match is_suspect.then(|| health(&probe.order)) {
        None | Some(Health::Sound) => built?,
        Some(Health::Broken) => return Err(probe.order.toolchain.does_not_work()),
        Some(Health::SoundUnconfined) => {
            let tool = probe.order.toolchain.tool.display().to_string();
            ensure!(
                trust == Trust::Trusted,
                say!(
                    "program-cannot-confine",
                    "`{tool}` does not work when it is confined: name another with --tool, or add \
                     --trust to run the sources with your own rights",
                    tool
                )
            );
            probe.order.is_confined = false;
            probe.build_to_fit()?
        }
    };
    if !probe.order.is_confined {
        executable.warn(message!(
            "program-not-confined",
            "It could not be confined on this system, so it ran with your own rights."
        ));
    }
    Ok((executable, limits))
}

/// Whether a failure may be the toolchain's fault. The program that tells is ours, so no source can
/// talk its way out of confinement.
fn health(order: &Order) -> Health {
    let Source { language, path, .. } = &order.source;
    let source = Source::of_text(language, path, language.least_program.into());
    let works = |is_confined| {
        let built =
            Executable::build(Order { source: source.clone(), is_confined, ..order.clone() });
        let run = built.and_then(|it| it.run(&[], RunLimits::GENEROUS, &|| false));
        run.is_ok_and(|run| run.ending == Ending::Finished)
    };
    *order.toolchain.health.get_or_init(|| match works(order.is_confined) {
        true => Health::Sound,
        false if order.is_confined && works(false) => Health::SoundUnconfined,
        false => Health::Broken,
    })
}
