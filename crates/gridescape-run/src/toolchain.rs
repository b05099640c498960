//! A language's tools: where they really are, and what they must read to work.
//!
//! What is on PATH may be a version manager's shim, which reads the user's settings and could not
//! run confined. So it is asked once, before any source is at hand, where the real tool is.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{env, slice};

use anyhow::{Context, Result, bail, ensure};
use gridescape::{Message, message};
use gridescape_hunt::RunLimits;
use gridescape_hunt::locking::lock;

use crate::language::SourceLanguage;
use crate::process;

const TOOL_LIMITS: RunLimits =
    RunLimits { time: Duration::from_secs(120), leeway: Duration::ZERO, memory: 4 << 30 };
/// Judges work in UTF-8, and without it Java cannot open a class with a Korean name.
pub const LOCALE: [(&str, &str); 2] = [("LC_ALL", "C.UTF-8"), ("PYTHONUTF8", "1")];

/// The parts of an installation that tools read. Its other files may be the user's own, as in
/// `~/.local` or `~/.cargo`.
const PARTS: &str = "bin sbin lib lib32 lib64 libx32 libexec include etc/mono ssl/openssl.cnf \
    pyvenv.cfg build.txt";
/// A cross compiler keeps its own system in a folder such as `x86_64-conda-linux-gnu`.
const TARGET_MARK: &str = "-linux-";

/// Those that have been found, each after the path by which it was.
static KNOWN: Mutex<Vec<(PathBuf, Arc<Toolchain>)>> = Mutex::new(Vec::new());

/// Finds the rest of a toolchain from its first tool, and fails if that does not work.
pub type Locate = fn(&mut Toolchain) -> Result<()>;

#[derive(Default)]
pub struct Toolchain {
    language: &'static str,
    /// The compiler or the interpreter.
    pub tool: PathBuf,
    /// Its files and folders outside the system's.
    pub readable: Vec<PathBuf>,
    /// A folder that builds may write to, and runs may not see.
    pub cache: Option<PathBuf>,
    /// What it needs in an environment that is otherwise clean.
    pub environment: Vec<(&'static str, OsString)>,
    /// Its other parts that have been found, by name.
    pub others: Vec<(&'static str, PathBuf)>,
    /// It is examined only once a source has failed.
    pub health: OnceLock<Health>,
}

/// How a toolchain does with a program that cannot be wrong.
#[derive(Clone, Copy)]
pub enum Health {
    Sound,
    SoundUnconfined,
    Broken,
}

impl Toolchain {
    /// The first of the language's tools that works: one on PATH may be only a stub that offers to
    /// install it.
    pub fn find(
        language: &SourceLanguage,
        chosen: Option<&Path>,
        locate: Locate,
    ) -> Result<Arc<Self>> {
        let names = match chosen {
            Some(tool) => vec![tool],
            None => language.tools.iter().map(Path::new).collect(),
        };
        let mut known = lock(&KNOWN);
        for path in names.iter().flat_map(|name| find_tool(name)) {
            let is_same =
                |it: &&(PathBuf, Arc<Self>)| it.0 == path && it.1.language == language.name;
            if let Some((_, toolchain)) = known.iter().find(is_same) {
                return Ok(Arc::clone(toolchain));
            }
            let mut toolchain =
                Self { language: language.name, tool: path.clone(), ..Self::default() };
            if locate(&mut toolchain).is_ok() {
                toolchain.add_installation(&toolchain.tool.clone());
                toolchain.pass_on("LD_LIBRARY_PATH");
                let toolchain = Arc::new(toolchain);
                known.push((path, Arc::clone(&toolchain)));
                return Ok(toolchain);
            }
            process::check_interrupt()?;
        }
        bail!(missing(language.name, names[0]))
    }

    /// Takes the tool of the same name in the installation at `home` for the real one, if it is
    /// there, and opens these `parts` of that.
    pub fn prefer_from(&mut self, home: &Path, parts: &[&str]) {
        self.readable.extend(parts.iter().map(|part| home.join(part)));
        self.prefer(&home.join("bin").join(self.tool.file_name().unwrap_or_default()));
    }

    pub fn prefer(&mut self, real: &Path) {
        if real.is_file() {
            real.clone_into(&mut self.tool);
        }
    }

    /// Takes in another tool: from `folder` if it is there, and else from PATH.
    pub fn add_tool(&mut self, name: &'static str, folder: &Path) {
        let places = [folder.join(name), name.into()];
        if let Some(path) = places.iter().flat_map(|place| find_tool(place)).next() {
            self.add_installation(&path);
            self.others.insert(0, (name, path));
        }
    }

    pub fn other(&self, name: &str) -> Result<&Path> {
        let found = self.others.iter().find(|(known, _)| *known == name);
        found.map(|(_, path)| &**path).with_context(|| missing(self.language, Path::new(name)))
    }

    pub fn does_not_work(&self) -> Message {
        missing(self.language, &self.tool)
    }

    /// Keeps a variable that lists the folders in which the tools look for libraries.
    pub fn pass_on(&mut self, variable: &'static str) {
        if let Some(folders) = env::var_os(variable) {
            self.readable.extend(env::split_paths(&folders).filter(|it| it.is_absolute()));
            self.environment.push((variable, folders));
        }
    }

    fn add_installation(&mut self, tool: &Path) {
        for path in [tool.to_owned()].into_iter().chain(fs::canonicalize(tool)) {
            let folder = path.parent().unwrap_or(&path);
            let own = if folder.ends_with("bin") { folder.parent() } else { Some(folder) };
            // A link in `~/bin` does not make the home folder an installation.
            let own =
                own.filter(|it| !path.is_symlink() || Some(*it) != env::home_dir().as_deref());
            // A package of conda's uses the libraries of the environment around it.
            let around = path.ancestors().filter(|it| it.join("conda-meta").is_dir());
            self.readable.extend(own.into_iter().chain(around).flat_map(parts_of));
            self.readable.push(path);
        }
    }
}

/// What tools read of the installation at `prefix`.
pub fn parts_of(prefix: &Path) -> Vec<PathBuf> {
    let targets = entries(prefix).into_iter().filter(|it| {
        it.file_name().is_some_and(|name| name.to_string_lossy().contains(TARGET_MARK))
            && it.join("bin").is_dir()
    });
    PARTS.split(' ').map(|part| prefix.join(part)).chain(targets).collect()
}

/// Empty if the folder cannot be listed.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// What `tool` prints for `arguments`, which must make it read no source.
pub fn ask(tool: &Path, arguments: &[&str]) -> Result<String> {
    let folder = process::private_folder()?;
    let (has_succeeded, printed) = run(Command::new(tool).args(arguments), folder.path())?
        .context("a tool that is asked a question does not run out of time")?;
    ensure!(has_succeeded, printed);
    Ok(printed)
}

/// Runs a tool in `folder`, and gives whether it succeeded and what it printed, unless it ran out
/// of time or memory.
pub fn run(command: &mut Command, folder: &Path) -> Result<Option<(bool, String)>> {
    let path = folder.join("build.log");
    fs::write(&path, "")?;
    let log = File::options().append(true).open(&path)?;
    command.current_dir(folder).env("TMPDIR", folder).envs(LOCALE);
    command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?);
    let outcome = process::run(command, (slice::from_ref(&log), &log), TOOL_LIMITS, &|| false)?;
    let printed = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
    Ok(outcome.exit.ok().map(|status| (status.success(), printed)))
}

/// Every program that `name` may mean: on PATH, unless it has a folder.
fn find_tool(name: &Path) -> Vec<PathBuf> {
    which::which_all(name).into_iter().flatten().flat_map(path::absolute).collect()
}

fn missing(language: &str, tool: &Path) -> Message {
    message!(
        "program-tool-missing",
        "{language} needs `{tool}`, which is not on PATH or does not work: install it, or name \
         another with --tool",
        language,
        tool
    )
}
