//! Java and Kotlin, which share a virtual machine and a harness.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridescape::{Message, message};

use crate::build::{Build, Overhead, Purpose};
use crate::outline::dotted_name;
use crate::process::STACK_BYTES;
use crate::source::SourceFile;
use crate::tokens::span;
use crate::toolchain::{Toolchain, ask};

/// The first two keep the machine out of the system's /tmp.
const RUN_FLAGS: [&str; 4] =
    ["-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"];
/// These make a compiler start sooner.
const COMPILER_FLAGS: [&str; 5] = [
    "-J-XX:-UsePerfData",
    "-J-Djava.io.tmpdir=.",
    "-J-XX:+UseSerialGC",
    "-J-XX:TieredStopAtLevel=1",
    "-nowarn",
];

const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
const KOTLIN_IMPORTS: &str = "import java.util.*; import kotlin.math.*; ";
const JAR: &str = "program.jar";

pub fn locate_java(toolchain: &mut Toolchain) -> Result<()> {
    let settings =
        ask(&toolchain.tool, &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"])?;
    if let Some(home) = add_jdk(toolchain, &settings) {
        toolchain.prefer_from(&home, &[]);
    }
    Ok(())
}

/// Kotlin's compiler takes seconds to answer, so only its Java is asked.
pub fn locate_kotlin(toolchain: &mut Toolchain) -> Result<()> {
    let named = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
    toolchain.add_tool("java", &named.unwrap_or_else(|| toolchain.tool.with_file_name("")));
    let question = ["-XX:-UsePerfData", "-XshowSettings:properties", "-version"];
    let settings = ask(toolchain.other("java")?, &question)?;
    let home = add_jdk(toolchain, &settings);
    toolchain.environment.extend(home.map(|home| ("JAVA_HOME", home.into())));
    Ok(())
}

/// Takes in the tools of the Java whose `settings` these are, and gives its folder.
fn add_jdk(toolchain: &mut Toolchain, settings: &str) -> Option<PathBuf> {
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    // Up to Java 8, the machine is in a folder within the kit.
    let home = home.map(|home| PathBuf::from(home.strip_suffix("jre").unwrap_or(home)));
    let folder =
        home.as_ref().map_or_else(|| toolchain.tool.with_file_name(""), |it| it.join("bin"));
    ["java", "javac"].into_iter().for_each(|name| toolchain.add_tool(name, &folder));
    toolchain.readable.extend(home.clone());
    home
}

pub fn build_java(build: &mut Build<'_>) -> Result<()> {
    let (mut imports, mut files) = ("", harness(build)?);
    if build.has_free_imports() {
        imports = JAVA_IMPORTS;
        files.push(build.write("javafx/util/Pair.java", include_str!("../harness/Pair.java"))?);
    }
    for (index, source) in build.plan.sources().enumerate() {
        let public = source.outline().public_type.map(str::to_owned);
        let name = public.unwrap_or_else(|| format!("Submission{index}")) + ".java";
        build.copy(source, &name, &for_purpose(build, with_imports(source, imports)))?;
        files.push(name.into());
    }
    if build.plan.purpose == Purpose::Bench {
        files.push(build.write("gridescape/Bench.java", include_str!("../harness/Bench.java"))?);
    }
    javac(build, &build.toolchain.tool, &files)?;
    let class = main_class(build)?;
    build.artifact.refusals.extend(misnaming(build, &class));
    launch(build, ".", class)
}

pub fn build_kotlin(build: &mut Build<'_>) -> Result<()> {
    let mut imports = vec![if build.has_free_imports() { KOTLIN_IMPORTS } else { "" }.to_owned()];
    // Java's deque hides Kotlin's own, and a source may mean either.
    if build.has_free_imports() && build.source.mentions("ArrayDeque") {
        imports.push(format!("{KOTLIN_IMPORTS}import kotlin.collections.ArrayDeque; "));
    }
    build.first_that_compiles(&imports, |build, imports| {
        let mut command = build.command()?;
        command.args(COMPILER_FLAGS).args(["-include-runtime", "-d", JAR]);
        for (index, source) in build.plan.sources().enumerate() {
            let name = format!("Submission{index}.kt");
            build.copy(source, &name, &with_imports(source, imports))?;
            command.arg(name);
        }
        build.compile(&mut command)
    })?;
    if build.function.is_some() {
        javac(build, build.toolchain.other("javac")?, &harness(build)?)?;
    }
    launch(build, JAR, main_class(build)?)
}

fn harness(build: &Build<'_>) -> Result<Vec<PathBuf>> {
    let text = for_purpose(build, include_str!("../harness/GridescapeHarness.java").into());
    build.function.iter().map(|_| build.write("GridescapeHarness.java", &text)).collect()
}

/// A bench must outlive the program.
fn for_purpose(build: &Build<'_>, text: String) -> String {
    match build.plan.purpose {
        Purpose::Bench => text.replace("System.exit(", "gridescape.Bench.exit("),
        _ => text,
    }
}

fn javac(build: &Build<'_>, tool: &Path, files: &[PathBuf]) -> Result<()> {
    let mut command = build.command_for(tool)?;
    command.args(COMPILER_FLAGS).args(["-encoding", "UTF-8", "-cp", ".", "-d", "."]);
    if build.plan.purpose == Purpose::Bench {
        // Linking a `+` of strings anew in each run would take longer than the run.
        command.args(["-Xmaxerrs", "10000", "-XDstringConcat=inline"]);
    }
    build.compile(command.args(files))
}

/// The full name of the class to run or to call.
fn main_class(build: &Build<'_>) -> Result<String> {
    let method = build.function.map_or("main", |function| &function.name);
    build.source.outline().owner_of(method).ok_or_else(|| {
        let cause = message!("program-no-method", "no class has a method `{method}`", method);
        build.error(String::new(), Some(cause)).into()
    })
}

/// The judge saves a source under its class's name, so no other class may be the public one.
fn misnaming(build: &Build<'_>, class: &str) -> Option<Message> {
    let wanted = build.plan.judge.java_class.filter(|_| build.function.is_none())?;
    let outline = build.source.outline();
    let names = [Some(class), outline.public_type];
    let found = names.into_iter().flatten().find(|name| *name != wanted)?;
    Some(message!(
        "program-java-class",
        "The judge would refuse this source: it needs a class `{wanted}` in no package, and no \
         other public class, but this has `{found}`.",
        wanted,
        found
    ))
}

/// `classes` is where the source's own are, within the folder.
fn launch(build: &mut Build<'_>, classes: &str, class: String) -> Result<()> {
    let judge = build.plan.judge;
    build.launch([build.toolchain.other("java")?]);
    build.launch(RUN_FLAGS);
    build.launch(judge.defines.iter().map(|name| format!("-D{name}=1")));
    build.launch([&format!("-Xss{}m", STACK_BYTES >> 20), "-cp"]);
    build.launch([std::env::join_paths([build.folder, &build.folder.join(classes)])?]);
    if build.plan.purpose == Purpose::Bench {
        build.launch([Path::new("gridescape.Bench"), build.folder]);
    }
    if let Some(function) = build.function {
        let changes = function.changed_index().to_string();
        build.launch(["GridescapeHarness", &class, &function.name, &changes]);
        build.launch(function.arguments.iter().map(|shape| shape.name()));
    } else {
        build.launch([class]);
    }
    let mut roomy = build.artifact.command.clone();
    roomy.splice(1..1, judge.java_heap.iter().map(Into::into));
    build.artifact.as_judged = (!judge.java_heap.is_empty()).then_some(Overhead::Garbage(roomy));
    build.artifact.heap_flag = Some(|mebibytes| format!("-Xmx{mebibytes}m"));
    Ok(())
}

/// They go on the line of the `package` clause, or on the first, so that no line moves.
fn with_imports(source: &SourceFile, imports: &str) -> String {
    let (tokens, mut text) = (source.tokens(), source.text.clone());
    match tokens.strip_prefix(&["package"]).and_then(|name| dotted_name(name).pop()) {
        _ if imports.is_empty() => {}
        Some(last) => {
            let unended = imports.trim_end_matches([';', ' ']);
            text.insert_str(span(&source.text, last).end, &format!("; {unended}"));
        }
        None => text.insert_str(0, imports),
    }
    text
}
