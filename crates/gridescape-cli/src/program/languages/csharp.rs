//! C#, on .NET or on Mono.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::language::say;
use crate::program::build::{Build, Launcher};
use crate::program::toolchain::Toolchain;

const PROGRAM: &str = "program.exe";
/// LeetCode supplies these, and so does a new .NET project.
const USINGS: &str = "using System; using System.Collections; using System.Collections.Generic; \
    using System.IO; using System.Linq; using System.Text; using System.Threading;\n#line 1\n";
const DOTNET_PARTS: [&str; 4] = ["host", "packs", "sdk", "shared"];
/// Diagnostics would open a socket.
const ENVIRONMENT: [(&str, &str); 1] = [("DOTNET_EnableDiagnostics", "0")];
/// Any runtime will do that is no older than the compiler.
const RUNTIME_CONFIGURATION: &str = r#"{"runtimeOptions": {
    "rollForward": "LatestMajor",
    "framework": {"name": "Microsoft.NETCore.App", "version": "3.0.0"},
    "configProperties": {"System.Globalization.Invariant": true}
}}"#;

pub fn locate(toolchain: &mut Toolchain) -> Result<()> {
    if is_dotnet(toolchain) {
        let (_, folder) = newest_sdk(&toolchain.ask(&["--list-sdks"])?)?;
        toolchain.prefer(&folder.with_file_name("dotnet"));
        toolchain.readable.extend(DOTNET_PARTS.map(|part| folder.with_file_name(part)));
    } else {
        toolchain.ask(&["--version"])?;
        toolchain.enlist("mono", &toolchain.tool.with_file_name(""));
    }
    Ok(())
}

fn is_dotnet(toolchain: &Toolchain) -> bool {
    toolchain.tool.file_stem().is_some_and(|name| name == "dotnet")
}

/// Its version, and the folder of the SDKs.
fn newest_sdk(list: &str) -> Result<(String, PathBuf)> {
    let newest = list.lines().last().and_then(|line| line.strip_suffix(']')?.split_once(" ["));
    newest.map(|(version, folder)| (version.to_owned(), folder.into())).with_context(no_sdk)
}

fn no_sdk() -> String {
    say!("program-no-sdk", "`dotnet` has no SDK to compile with")
}

pub fn build(build: &mut Build<'_>) -> Result<Launcher> {
    let (mut flags, mut command): (Vec<OsString>, Vec<OsString>) = match is_dotnet(build.toolchain)
    {
        true => (dotnet_compiler(build)?, vec![build.toolchain.tool.clone().into()]),
        false => (
            vec!["-debug".into(), "-r:System.Numerics.dll".into()],
            vec![build.toolchain.other("mono")?.into(), "--debug".into()],
        ),
    };
    let common = ["-optimize+", "-unsafe", "-warn:0", "-codepage:65001"];
    flags.extend(common.map(OsString::from));
    flags.extend(build.order.judge.defines.iter().map(|name| format!("-define:{name}").into()));
    flags.push(format!("-out:{PROGRAM}").into());
    command.push(build.folder.join(PROGRAM).into());
    if let Some(function) = build.function {
        build.write("harness.cs", include_str!("../harness/harness.cs"))?;
        flags.extend(["-main:GridescapeHarness".into(), "harness.cs".into()]);
        command.push(function.name.clone().into());
        command.extend(function.arguments.iter().map(|shape| shape.name().into()));
    }

    // The extra names can clash with a source's own, and `#define` must come first.
    build.first_that_compiles([USINGS, ""], |build, usings| {
        let mut compiler = build.command()?;
        compiler.args(&flags).envs(ENVIRONMENT);
        for (index, source) in build.order.sources().enumerate() {
            let name = format!("submission{index}.cs");
            build.copy(source, &name, &format!("{usings}{}", source.text))?;
            compiler.arg(name);
        }
        build.compile(&mut compiler)
    })?;
    Ok(Launcher { environment: &ENVIRONMENT, ..Launcher::new(command) })
}

/// The arguments that start the newest SDK's compiler. `dotnet build` takes several times as long,
/// and may go to the network.
fn dotnet_compiler(build: &Build<'_>) -> Result<Vec<OsString>> {
    let (version, folder) = newest_sdk(&build.compile(build.command()?.arg("--list-sdks"))?)?;
    let major = version.split('.').next().unwrap_or(&version);

    let packs = entries(&folder.with_file_name("packs/Microsoft.NETCore.App.Ref"));
    let mut folders = packs.iter().map(|pack| pack.join(format!("ref/net{major}.0")));
    let libraries = entries(&folders.rfind(|it| it.is_dir()).with_context(no_sdk)?);
    let libraries = libraries.iter().filter(|it| it.extension().is_some_and(|end| end == "dll"));
    let references: String = libraries.map(|it| format!("-r:\"{}\"\n", it.display())).collect();
    build.write("references.rsp", &references)?;
    build.write("program.runtimeconfig.json", RUNTIME_CONFIGURATION)?;

    let compiler = folder.join(&version).join("Roslyn/bincore/csc.dll");
    let flags = ["-nologo", "-debug:portable", "@references.rsp"].map(OsString::from);
    Ok([compiler.into()].into_iter().chain(flags).collect())
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
