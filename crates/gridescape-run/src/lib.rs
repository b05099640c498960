//! Builds and runs a solution as its judge would: confined, and within limits.
//!
//! ```text
//! source, companions ── build, builders/ ── executable ── process/
//!         toolchain, harness/ ──┘    └── confinement/ ──┴── crash
//! ```
//!
//! A [`Runner`] makes an [`Executable`], which a hunt or a test can run. Call [`adopt_programs`]
//! before the first. An error is a `Message`, has one as its context, or is a [`CompileError`].

mod bench;
mod build;
mod builders;
mod companions;
mod confinement;
mod crash;
mod data_files;
mod executable;
mod fitting;
mod imports;
mod language;
mod options;
mod outline;
mod process;
mod runner;
mod source;
mod tokens;
mod toolchain;
mod workshop;

pub use build::CompileError;
pub use companions::Companion;
pub use executable::Executable;
pub use language::{SourceLanguage, is_header, is_source, source_endings};
pub use options::RunOptions;
#[cfg(unix)]
pub use process::suspend_programs;
pub use process::{adopt_programs, check_interrupt, interrupt_flag, is_interrupted};
pub use runner::{Runner, hunt_settings};
pub use source::SourceFile;
