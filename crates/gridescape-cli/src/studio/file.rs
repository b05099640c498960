//! The one file that the command line names, and that `--write` lets the page replace.

use std::fs;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Result, anyhow, ensure};
use gridescape::format::ReadError;
use gridescape::message;
use gridescape_hunt::locking::lock;
use gridescape_problems::Format;
use gridescape_studio::{NamedFile, Refusal, Reply, Startup};

use crate::input::{self, RawInput};
use crate::language::tell;
use crate::{files, report};

pub struct OpenFile {
    name: String,
    case: NonZeroUsize,
    /// As it was when the studio started.
    first: NamedFile,
    /// Where it may be written. The lock keeps two saves from passing the same check.
    target: Option<Mutex<PathBuf>>,
}

impl OpenFile {
    pub fn read(
        path: &Path,
        format: Option<Format>,
        case: NonZeroUsize,
        is_writable: bool,
    ) -> Result<Self> {
        let is_replaceable = input::named_file(Some(path)).is_some_and(Path::is_file);
        ensure!(
            is_replaceable || !is_writable,
            message!("studio-write-needs-file", "--write needs a file that is there already")
        );
        let RawInput { name: shown, mut bytes, .. } = RawInput::open(Some(path))?;
        let mut contents = Vec::new();
        bytes
            .read_to_end(&mut contents)
            .map_err(|error| report::in_file(&shown, ReadError::Io(error)))?;
        let format = format.or(input::format_by_name(path));
        let name = Path::new(&shown).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let explain = |refusal: Refusal| match refusal.fault {
            Some(fault) => report::in_file(&shown, *fault),
            None => anyhow!("{shown}: {}", tell(refusal.message)),
        };
        let first = NamedFile::read(&name, &contents, format, case).map_err(explain)?;
        Ok(Self { name, case, first, target: is_writable.then(|| Mutex::new(path.into())) })
    }

    pub fn is_writable(&self) -> bool {
        self.target.is_some()
    }

    /// A file that may be written is read again for each page, which must know what it replaces.
    pub fn start(&self) -> Reply {
        let present =
            self.target.as_ref().and_then(|it| self.parse(&fs::read(&*lock(it)).ok()?).ok());
        let (file, is_writable) = (present.as_ref().unwrap_or(&self.first), self.is_writable());
        gridescape_studio::start(Startup::File { file, is_writable })
    }

    /// Replaces the file with `contents`, if it is still the `revision` that `query` names.
    pub fn save(&self, query: &str, contents: &[u8]) -> Result<Reply, Refusal> {
        let target = self.target.as_ref().expect("only a writable file has this route");
        let saved = self.parse(contents)?;
        let revision = query.split('&').find_map(|pair| pair.strip_prefix("revision="));
        let revision = revision.ok_or_else(|| Refusal::malformed("missing `revision`"))?;
        let path = lock(target);
        if !fs::read(&*path).is_ok_and(|on_disk| NamedFile::revision(&on_disk) == revision) {
            let message = message!(
                "studio-changed-on-disk",
                "{name} has changed on disk since it was opened, so it was left as it is",
                name = &self.name,
            );
            return Err(Refusal::new(409, "changed_on_disk", message));
        }
        files::replace(&path, contents).map_err(Refusal::failed)?;
        // The page knows the file by this text, so its keys must come as they do in `start`.
        Ok(Reply::json(serde_json::json!(saved)))
    }

    fn parse(&self, contents: &[u8]) -> Result<NamedFile, Refusal> {
        NamedFile::read(&self.name, contents, self.first.format(), self.case)
    }
}
