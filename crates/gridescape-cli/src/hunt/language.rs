//! Turning a source file into a command, with the tools on PATH.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, iter};

use anyhow::{Context, Result, anyhow, bail};

use super::java::Outline;
use super::process::{self, Ending, Limits};
use crate::terminal::printable;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };
const MOST_ERROR_LINES: usize = 40;
/// Prints where the interpreter really is, since a version manager's shim starts slowly.
const PYTHON_CHECK: &str = "\
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(b'\\n' + sys.executable.encode())";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

/// Where a program begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// It reads standard input and prints its answers.
    Main,
    /// A harness calls its function `solution`. The harness reads maps, each followed by an empty
    /// line, from the file `maps`, and adds `ready` and then each answer to the file `answers`.
    Solution,
}

pub struct Source {
    path: PathBuf,
    language: Language,
    bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let mut bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = match extension.as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "java" => Language::Java,
            "py" => Language::Python,
            "js" | "cjs" | "mjs" => Language::JavaScript,
            "rs" => Language::Rust,
            _ => bail!(
                "cannot tell the language of {name}: end it in .c, .cpp, .java, .py, .js or .rs, \
                 or give the command that runs it after `--`"
            ),
        };
        if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(&bytes) {
            bytes = encoding.decode_with_bom_removal(&bytes).0.into_owned().into_bytes();
        }
        Ok(Self { path: path.to_owned(), language, bytes })
    }

    /// Whether it is worth trying [`Entry::Solution`].
    pub fn may_have_solution(&self) -> bool {
        self.language != Language::Rust && self.text().contains("solution")
    }

    /// Builds a copy in the empty `folder`, and returns the command that runs it. `memory` is the
    /// limit that a virtual machine should keep its heap within.
    pub fn build(&self, entry: Entry, folder: &Path, memory: u64) -> Result<Vec<OsString>> {
        let copy = folder.join(self.copy_name());
        fs::write(&copy, &self.bytes)?;
        let harness = |name: &str, text: &str| match entry {
            Entry::Main => Ok(copy.clone()),
            Entry::Solution => fs::write(folder.join(name), text).map(|()| folder.join(name)),
        };
        let binary = folder.join("program").with_extension(env::consts::EXE_EXTENSION);
        let heap_mib = (memory >> 20).saturating_sub(64).max(memory >> 21).max(8);
        let native = |tool: PathBuf, file: PathBuf, flags: &[&str], dialects: &[&str]| {
            let compile = |dialect: &&str| {
                let mut command = Command::new(&tool);
                self.compile(
                    command.arg(&file).arg("-o").arg(&binary).args(flags).arg(dialect),
                    folder,
                )
            };
            // A newer dialect rejects some older code, so it comes second.
            compile(&dialects[0]).or_else(|error| {
                dialects.get(1).and_then(|newer| compile(newer).ok()).ok_or(error)
            })?;
            Ok(vec![binary.clone().into()])
        };
        match self.language {
            Language::C => native(
                tool("C", &["gcc", "cc", "clang"])?,
                harness("harness.c", include_str!("harness/harness.c"))?,
                &["-O2", "-DONLINE_JUDGE", "-lm"],
                &["-std=gnu11", "-std=gnu2x"],
            ),
            Language::Cpp => native(
                tool("C++", &["g++", "c++", "clang++"])?,
                harness("harness.cpp", include_str!("harness/harness.cpp"))?,
                &["-O2", "-w", "-DONLINE_JUDGE", "-pthread"],
                &["-std=gnu++17", "-std=gnu++2a"],
            ),
            Language::Rust => native(
                tool("Rust", &["rustc"])?,
                copy.clone(),
                &["-O", "-Awarnings"],
                &["--edition=2021", "--edition=2024"],
            ),
            Language::Java => {
                let name = "GridescapeHarness.java";
                let first = harness(name, include_str!("harness/GridescapeHarness.java"))?;
                self.build_java(entry, folder, [&first, &copy], heap_mib)
            }
            Language::Python => {
                let mut check = Command::new(tool("Python", &["python3", "python", "py"])?);
                let printed =
                    self.compile(check.args(["-B", "-c", PYTHON_CHECK]).arg(&copy), folder)?;
                let real = printed.lines().last().filter(|real| Path::new(real).is_file());
                let python = real.map_or(check.get_program().into(), OsString::from);
                let script = harness("harness.py", include_str!("harness/harness.py"))?;
                Ok(vec![python, "-B".into(), script.into()])
            }
            Language::JavaScript => {
                let node = tool("JavaScript", &["node", "nodejs"])?;
                self.compile(Command::new(&node).arg("--check").arg(&copy), folder)?;
                if entry == Entry::Solution {
                    fs::write(
                        &copy,
                        [&self.bytes, &include_bytes!("harness/harness.js")[..]].concat(),
                    )?;
                }
                Ok(vec![
                    node.into(),
                    format!("--max-old-space-size={heap_mib}").into(),
                    copy.into(),
                ])
            }
        }
    }

    /// `text`, from a tool or the program, with the copy in `folder` called by the source's name.
    pub fn with_own_name(&self, text: &str, folder: &Path) -> String {
        let copy = folder.join(self.copy_name());
        text.replace(&*copy.to_string_lossy(), &self.path.to_string_lossy())
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    fn copy_name(&self) -> String {
        let is_module_line =
            |line: &str| line.starts_with("import ") || line.starts_with("export ");
        let extension = match self.language {
            Language::Java => {
                // Java cannot open every name in every locale.
                let own =
                    self.path.file_stem().and_then(|own| own.to_str()).filter(|own| own.is_ascii());
                let public = Outline::read(&self.text()).public_type;
                return format!("{}.java", public.as_deref().or(own).unwrap_or("Main"));
            }
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Python => "py",
            Language::JavaScript if self.text().lines().any(is_module_line) => "mjs",
            Language::JavaScript if self.path.extension().is_some_and(|end| end == "mjs") => "mjs",
            Language::JavaScript => "cjs",
            Language::Rust => "rs",
        };
        format!("main.{extension}")
    }

    fn build_java(
        &self,
        entry: Entry,
        folder: &Path,
        files: [&Path; 2],
        heap_mib: u64,
    ) -> Result<Vec<OsString>> {
        // These make the machine start sooner, and keep it from leaving a file in the system's /tmp.
        let flags = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];
        // Any bytes are Latin-1, which is enough for comments in an older encoding.
        let encoding = if str::from_utf8(&self.bytes).is_ok() { "UTF-8" } else { "ISO-8859-1" };
        let mut javac = Command::new(tool("Java", &["javac"])?);
        javac.args(flags.map(|flag| format!("-J{flag}"))).args(["-nowarn", "-encoding", encoding]);
        self.compile(javac.arg("-cp").arg(folder).arg("-d").arg(folder).args(files), folder)?;

        let outline = Outline::read(&self.text());
        let class = match entry {
            Entry::Main => outline.main_class.context("no class has a method `main`"),
            Entry::Solution => outline.solution_class.context("no class has a method `solution`"),
        };
        let mut command = vec![tool("Java", &["java"])?.into_os_string()];
        command.extend(flags.into_iter().chain(["-DONLINE_JUDGE=true"]).map(OsString::from));
        command.extend([format!("-Xmx{heap_mib}m").into(), "-cp".into(), folder.into()]);
        command.extend((entry == Entry::Solution).then(|| "GridescapeHarness".into()));
        command.push(class.with_context(|| self.path.display().to_string())?.into());
        Ok(command)
    }

    /// Runs a tool, and returns what it printed.
    fn compile(&self, command: &mut Command, folder: &Path) -> Result<String> {
        let path = folder.join("build.log");
        fs::write(&path, "")?;
        let log = File::options().append(true).open(&path)?;
        command.env("TMPDIR", folder).stdin(Stdio::null());
        command.stdout(log.try_clone()?).stderr(log.try_clone()?);
        let ending = process::run(command, (&log, &log), BUILD_LIMITS, &|| false)?;
        let printed = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
        match ending {
            Ending::Exited(status) if status.success() => Ok(printed),
            Ending::Exited(_) => {
                let printed = self.with_own_name(&printed, folder).replace('\t', " ");
                let lines: Vec<String> =
                    printed.lines().take(MOST_ERROR_LINES).map(printable).collect();
                bail!("{} does not compile:\n{}", self.path.display(), lines.join("\n"))
            }
            _ => bail!("the compiler ran out of time or memory on {}", self.path.display()),
        }
    }
}

/// The first of `names` that is on PATH.
fn tool(language: &str, names: &[&str]) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let places = |name| {
        iter::zip(env::split_paths(&path), iter::repeat(name))
            .map(|(folder, name)| folder.join(name).with_extension(env::consts::EXE_EXTENSION))
    };
    let found = names.iter().flat_map(places).find(|place| place.is_file());
    let found = found.ok_or_else(|| {
        anyhow!(
            "{language} needs `{}`, which is not on PATH: install it, or give the command that runs \
             your program after `--`",
            names[0]
        )
    })?;
    Ok(std::path::absolute(found)?)
}
