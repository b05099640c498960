//! Rust.

use std::path::Path;

use anyhow::Result;
use gridescape_hunt::calls::{Element, Signature, ValueType};

use crate::build::{Build, Purpose};
use crate::process::STACK_BYTES;
use crate::source::SourceFile;
use crate::toolchain::{Toolchain, ask};

const FILE: &str = "submission.rs";
const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];

pub fn locate(toolchain: &mut Toolchain) -> Result<()> {
    let printed = ask(&toolchain.tool, &["--print", "sysroot"])?;
    if let Some(home) = printed.lines().map(Path::new).find(|it| it.is_absolute()) {
        // The sysroot may be `/usr`, of which only the usual parts are the toolchain's.
        toolchain.prefer_from(home, &["lib"]);
    }
    toolchain.add_tool("cc", &toolchain.tool.with_file_name(""));
    Ok(())
}

pub fn build(build: &mut Build<'_>) -> Result<()> {
    let source = build.source;
    let text = build.function.map_or_else(|| source.text.clone(), |it| with_harness(source, it));
    build.copy(source, FILE, &text)?;
    build.copy_companions("", str::to_owned)?;
    let binary = build.binary("program");
    let is_for_debugging = build.plan.purpose == Purpose::Debugging;
    let stack = cfg!(target_env = "msvc").then(|| format!("-Clink-arg=/STACK:{STACK_BYTES}"));
    build.first_that_compiles(EDITIONS, |build, edition| {
        let mut command = build.command()?;
        command.args([FILE, "-O", "-Awarnings", "--edition", edition]).args(&stack);
        build.compile(command.args(is_for_debugging.then_some("-g")).arg("-o").arg(&binary))
    })?;
    // A panic inside the standard library names the user's line only in a backtrace.
    build.artifact.environment = if is_for_debugging { &[("RUST_BACKTRACE", "1")] } else { &[] };
    build.launch([binary]);
    Ok(())
}

fn with_harness(source: &SourceFile, function: &Signature) -> String {
    let tokens = source.tokens();
    let has = |pair: [&str; 2]| tokens.windows(2).any(|found| found == pair);
    let declared = tokens.windows(2).find(|pair| pair[0] == "fn" && function.is_called(pair[1]));
    let name = declared.map_or(&*function.name, |pair| pair[1]);
    let class = function.class.as_deref().unwrap_or("Solution");
    let owner = if has(["impl", class]) { format!("{class}::") } else { String::new() };
    let declaration =
        if has(["struct", class]) { String::new() } else { format!("struct {class};") };
    let call = rust_call(function, &format!("{owner}{name}"));
    format!(
        "{}\n{declaration}\nmod gridescape_harness {{\n{}}}\n\
         fn main() {{ gridescape_harness::answer_all(|input| {call}) }}\n",
        source.without_main("fn"),
        include_str!("../harness/harness.rs")
    )
}

/// An expression that reads the arguments, calls `path` and gives the result.
fn rust_call(function: &Signature, path: &str) -> String {
    let mut arguments = vec!["input.take()"; function.arguments.len()];
    let ValueType { element, depth } = function.result;
    let result = match function.changes {
        None => format!("{path}({})", arguments.join(", ")),
        Some(index) => {
            // The type is spelled out, since the function may take a slice.
            let item = match element {
                Element::Int => "i32",
                Element::String => "String",
                other => other.name(),
            };
            let kind = format!("{}{item}{}", "Vec<".repeat(depth), ">".repeat(depth));
            arguments[index] = "{ gridescape_0 = input.take(); &mut gridescape_0 }";
            format!(
                "{{ let mut gridescape_0: {kind}; {path}({}); gridescape_0 }}",
                arguments.join(", ")
            )
        }
    };
    if element == Element::Char { format!("gridescape_harness::strings({result})") } else { result }
}
