//! Keeping a program, and its compiler, to their own folder and the toolchain.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod system_calls;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
#[cfg(target_os = "linux")]
pub use linux::is_available;
#[cfg(target_os = "linux")]
use linux::restrict;

use crate::toolchain::{Toolchain, parts_of};

/// Where systems install tools. Only their usual parts are readable, since `/usr/src` and the like
/// may hold a class.
const PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
/// Stores of packages, and what runtimes read to size themselves.
const SYSTEM: &str = "/usr/share /usr/local/share /nix/store /gnu/store /snap \
    /home/linuxbrew/.linuxbrew /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm \
    /dev/random /dev/urandom /dev/zero /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf";
/// How the names of the settings in `/etc` that tools read begin. The rest may be secret.
const SETTINGS: &str = "ld.so ld-musl locale localtime timezone passwd group nsswitch.conf \
    os-release crypto-policies clang java jvm mono python pypy dotnet";

/// What is being done with the source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Only the toolchain's own code runs.
    Build,
    Run,
}

pub struct Confinement {
    readable: Vec<PathBuf>,
    cache: Option<PathBuf>,
    environment: Vec<(&'static str, OsString)>,
}

impl Confinement {
    /// For the `source` that is built in `folder`.
    pub fn new(toolchain: &Toolchain, source: &Path, folder: &Path) -> Result<Self> {
        let is_setting = |entry: &fs::DirEntry| {
            SETTINGS.split(' ').any(|it| entry.file_name().to_string_lossy().starts_with(it))
        };
        let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_setting);
        let wanted = (PREFIXES.iter().flat_map(|prefix| parts_of(Path::new(prefix))))
            .chain(SYSTEM.split(' ').map(PathBuf::from))
            .chain(settings.map(|entry| entry.path()))
            .chain(toolchain.readable.iter().cloned());

        // A search path may name any folder, so none is opened that holds the user's own files.
        let private = [source.to_owned(), folder.to_owned()].into_iter().chain(env::home_dir());
        let private = Vec::from_iter(private.flat_map(fs::canonicalize));
        let mut readable = Vec::from_iter(wanted.flat_map(fs::canonicalize));
        readable.retain(|path| !private.iter().any(|it| it.starts_with(path)));
        readable.push(folder.to_owned());
        readable.sort();
        readable.dedup_by(|inner, outer| inner.starts_with(outer));

        let is_readable = |path: &PathBuf| {
            fs::canonicalize(path).is_ok_and(|real| readable.iter().any(|it| real.starts_with(it)))
        };
        let search_path = env::var_os("PATH").unwrap_or_default();
        let search_path = env::join_paths(env::split_paths(&search_path).filter(is_readable))?;
        let environment = [&toolchain.environment[..], &[("PATH", search_path)]].concat();
        Ok(Self { readable, cache: toolchain.cache.clone(), environment })
    }

    /// Gives `command` a clean environment, and lets it write only in `folder`.
    pub fn command(&self, program: &Path, folder: &Path, stage: Stage) -> Result<Command> {
        let mut command = Command::new(program);
        command.env_clear().env("HOME", folder).envs(self.environment.iter().cloned());
        let cache = self.cache.as_deref().filter(|_| stage == Stage::Build);
        let writable = Vec::from_iter([folder, Path::new("/dev/null")].into_iter().chain(cache));
        restrict(&mut command, &self.readable, &writable, stage == Stage::Run)?;
        Ok(command)
    }
}

#[cfg(not(target_os = "linux"))]
pub fn is_available() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
fn restrict(_: &mut Command, _: &[PathBuf], _: &[&Path], _: bool) -> Result<()> {
    Err(std::io::Error::from(std::io::ErrorKind::Unsupported).into())
}
