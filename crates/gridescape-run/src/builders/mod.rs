//! For each language, how its tools are found and a source is built.

mod csharp;
mod go;
mod jvm;
mod native;
mod native_calls;
mod node;
mod python;
mod rust;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::build::{Artifact, Build, BuildPlan};
use crate::language::Builder;
use crate::source::SourceFile;
use crate::toolchain::{Locate, Toolchain};

fn steps(source: &SourceFile) -> (Locate, fn(&mut Build<'_>) -> Result<()>) {
    match source.language.builder {
        Builder::C => (native::locate, native::build_c),
        Builder::Cpp => (native::locate, native::build_cpp),
        Builder::Java => (jvm::locate_java, jvm::build_java),
        Builder::Kotlin => (jvm::locate_kotlin, jvm::build_kotlin),
        Builder::Python => (python::locate, python::build),
        Builder::Node => (node::locate, node::build),
        Builder::Rust => (rust::locate, rust::build),
        Builder::Go => (go::locate, go::build),
        Builder::CSharp => (csharp::locate, csharp::build),
    }
}

pub fn find_toolchain(source: &SourceFile) -> Result<Arc<Toolchain>> {
    Toolchain::find(source.language, source.tool.as_deref(), steps(source).0)
}

pub fn build(plan: &BuildPlan, folder: &Path) -> Result<Artifact> {
    let mut build = Build::new(plan, folder)?;
    steps(&plan.source).1(&mut build)?;
    Ok(build.artifact)
}
