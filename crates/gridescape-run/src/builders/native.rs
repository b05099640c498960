//! C and C++.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridescape::{Message, message};

use super::native_calls::{c_call, cpp_macros, returns_bare_pointer};
use crate::build::{Build, CompileError, Overhead, Purpose};
use crate::companions::Companion;
use crate::imports::included;
use crate::language::is_header;
use crate::process::STACK_BYTES;
use crate::toolchain::{Toolchain, ask};

/// The flag and the name of each standard, in the order in which they are tried.
type Standards = [(&'static str, &'static str)];

const C_STANDARDS: &Standards = &[("gnu11", "C11"), ("gnu2x", "C23")];
const CPP_STANDARDS: &Standards = &[
    ("gnu++17", "C++17"),
    ("gnu++2a", "C++20"),
    ("gnu++14", "C++14"),
    ("gnu++11", "C++11"),
    ("gnu++2b", "C++23"),
    ("gnu++98", "C++98"),
];
/// Where a compiler looks for libraries that were installed by hand.
const SEARCH_PATHS: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

/// Newer compilers refuse old C that the judges' still take, and older ones warn of the flags.
const LENIENT_C: [&str; 6] = [
    "-w",
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];
/// Only the checks for what can crash: a harmless overflow must not stop the run before its crash.
const SANITIZERS: [&str; 4] = [
    "-g",
    "-fsanitize=address,bounds,null,return,integer-divide-by-zero,vla-bound",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// The driver comes first, so that it starts first.
const BENCH: [&str; 4] = ["-D_GLIBCXX_ASSERTIONS", "-include", "bench.h", "bench.c"];
const JUDGES_SANITIZER: [&str; 3] = ["-O2", "-g", "-fsanitize=address"];
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:stack_trace_format=%S"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:stack_trace_format=%S"),
];
const WINDOWS_ONLY: [&str; 14] = [
    "scanf_s",
    "sscanf_s",
    "fscanf_s",
    "printf_s",
    "gets_s",
    "strcpy_s",
    "fopen_s",
    "freopen_s",
    "__int64",
    "stdafx.h",
    "pch.h",
    "conio.h",
    "windows.h",
    "Windows.h",
];

pub fn locate(toolchain: &mut Toolchain) -> Result<()> {
    SEARCH_PATHS.into_iter().for_each(|variable| toolchain.pass_on(variable));
    ask(&toolchain.tool, &["--version"]).map(drop)
}

pub fn build_c(build: &mut Build<'_>) -> Result<()> {
    if let Some(function) = build.function {
        build.write("harness.c", include_str!("../harness/harness.c"))?;
        build.write("include/uthash.h", include_str!("../../vendor/uthash/uthash.h"))?;
        write_signature(build, &format!("#define GRIDESCAPE_CALL {}", c_call(function)))?;
        build.artifact.needs_sizes = returns_bare_pointer(function);
    }
    compile(build, "c", &[&LENIENT_C[..], &["-lm"]].concat(), C_STANDARDS)
}

pub fn build_cpp(build: &mut Build<'_>) -> Result<()> {
    build.write("include/bits/stdc++.h", include_str!("../harness/stdc++.h"))?;
    if let Some(function) = build.function {
        build.write("harness.cpp", include_str!("../harness/harness.cpp"))?;
        write_signature(build, &cpp_macros(function))?;
    }
    let mut standards = CPP_STANDARDS.to_vec();
    standards.sort_by_key(|&(_, name)| Some(name) != build.plan.judge.sole_standard);
    compile(build, "cpp", &["-w", "-pthread"], &standards)
}

fn compile(
    build: &mut Build<'_>,
    ending: &str,
    flags: &[&str],
    standards: &Standards,
) -> Result<()> {
    build.copy(build.source, &format!("submission.{ending}"), &build.source.text)?;
    // The harness includes the source.
    let file = &format!("{}.{ending}", build.function.map_or("submission", |_| "harness"));
    // Deep enough that no companion's `..` leads out of it.
    let depth = build.plan.companions.iter().map(|it| it.place.components().count()).max();
    let own_folder = "own/".repeat(1 + depth.unwrap_or(0));
    std::fs::create_dir_all(build.folder.join(&own_folder))?;
    build.copy_companions(&own_folder, str::to_owned)?;
    let units = other_units(build);

    let link = |build: &Build<'_>, standard: &str, checks: &[&str], name: &str| {
        let mut command = build.command()?;
        command.args(checks).args([file, &format!("-std={standard}")]);
        command.args(units.iter().map(|place| Path::new(&own_folder).join(place))).args(flags);
        command.args(build.plan.judge.defines.iter().map(|name| format!("-D{name}")));
        command.args(["-iquote", &own_folder, "-idirafter", "include"]).args(stack_flag());
        build.compile(command.arg("-o").arg(build.binary(name))).map(|()| build.binary(name))
    };
    // A compiler may be older than the judge's standard.
    let usual = standards[0];
    let is_known = |build: &Build<'_>, flag: &str| {
        let question = [&format!("-std={flag}"), "-E", "-xc++", "-"];
        build.command().and_then(|mut it| build.compile(it.args(question))).is_ok()
    };
    let lacks_usual = Some(usual.1) == build.plan.judge.sole_standard && !is_known(build, usual.0);

    let checks = match build.plan.purpose {
        Purpose::Judging => &["-O2"],
        Purpose::Debugging => &SANITIZERS[..],
        Purpose::Bench => {
            build.write("bench.h", include_str!("../harness/bench.h"))?;
            build.write("bench.c", include_str!("../harness/bench.c"))?;
            // Assertions stand in for a sanitizer.
            &BENCH[usize::from(!build.plan.judge.sanitizes)..]
        }
    };
    let known = build.plan.standard;
    let standards =
        standards[lacks_usual.into()..].iter().filter(|it| known.is_none_or(|flag| flag == it.0));
    let compiled = build.first_that_compiles(standards, |build, standard| {
        Ok((link(build, standard.0, checks, "program")?, *standard))
    });
    let (binary, (flag, standard)) = compiled.map_err(advise)?;
    if standard != usual.1 && !lacks_usual {
        tell_standard(build, standard, usual.1);
    }
    build.launch([binary]);
    build.artifact.standard = Some(flag);
    build.artifact.environment = &SANITIZER_OPTIONS;
    if build.plan.judge.sanitizes && build.plan.purpose == Purpose::Judging {
        let sanitized = link(build, flag, &JUDGES_SANITIZER, "sanitized");
        build.artifact.as_judged =
            sanitized.ok().map(|binary| Overhead::Sanitizer(vec![binary.into()]));
        build.artifact.warnings.extend(build.artifact.as_judged.is_none().then(no_sanitizer));
    }
    Ok(())
}

/// The companions that are compiled apart: those that are no program, and that nothing includes.
fn other_units(build: &Build<'_>) -> Vec<PathBuf> {
    let tokens = Vec::from_iter(build.plan.sources().flat_map(|it| it.tokens()));
    let is_unit = |Companion { source, place }: &&Companion| {
        let is_included =
            included(&tokens).any(|it| Path::new(it).file_name() == place.file_name());
        !(is_header(place) || is_included || source.may_have_main())
    };
    build.plan.companions.iter().filter(is_unit).map(|it| it.place.clone()).collect()
}

fn no_sanitizer() -> Message {
    message!(
        "program-no-sanitizer",
        "The judge builds with AddressSanitizer, which this compiler lacks. An index out of bounds \
         may pass here and crash there."
    )
}

/// Linux sets the size of the stack when a program starts, and the others when it is linked.
fn stack_flag() -> Option<String> {
    match std::env::consts::OS {
        "macos" => Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}")),
        "windows" => Some(format!("-Wl,--stack,{STACK_BYTES}")),
        _ => None,
    }
}

fn tell_standard(build: &mut Build<'_>, standard: &str, usual: &str) {
    if build.plan.judge.sole_standard == Some(usual) {
        build.artifact.refusals.push(message!(
            "program-standard-refused",
            "It was built as {standard}. The judge compiles as {usual}, and would refuse it.",
            standard,
            usual
        ));
    // The judges that call a function offer no choice of standard.
    } else if build.function.is_none() {
        build.artifact.warnings.push(message!(
            "program-standard-chosen",
            "It compiles as {standard} but not as {usual}, so choose {standard} at the judge.",
            standard,
            usual
        ));
    }
}

fn advise(mut error: anyhow::Error) -> anyhow::Error {
    if let Some(refusal) = error.downcast_mut::<CompileError>() {
        let named = |name: &&&str| {
            let mut words =
                refusal.log.split(|it: char| !it.is_alphanumeric() && !"_.".contains(it));
            words.any(|word| word == **name)
        };
        refusal.cause = WINDOWS_ONLY.iter().find(named).map(|&name| {
            message!(
                "program-windows-only",
                "`{name}` exists only on Windows, so the judge would refuse it too. Use standard C \
                 or C++, such as `scanf` for `scanf_s`.",
                name
            )
        });
    }
    error
}

fn write_signature(build: &Build<'_>, macros: &str) -> Result<()> {
    let imports = u8::from(build.has_free_imports());
    let text = format!("#define GRIDESCAPE_FREE_IMPORTS {imports}\n{macros}\n");
    build.write("gridescape_signature.h", &text).map(drop)
}
