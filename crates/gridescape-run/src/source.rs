//! A source file, as text.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridescape::{Message, message};
use gridescape_hunt::calls::Signature;
use gridescape_problems::Problem;

use crate::data_files::{self, DataFile};
use crate::language::{SourceLanguage, source_endings};
use crate::outline::Outline;
use crate::tokens::{self, span};

/// Many times what a judge takes.
const MOST_BYTES: u64 = 16 << 20;

const INPUT_WORDS: [&str; 4] = ["input", "stdin", "open", "readFileSync"];
const OUTPUT_WORDS: [&str; 3] = ["print", "stdout", "console"];

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static SourceLanguage,
    /// The user's choice of compiler or interpreter.
    pub(crate) tool: Option<PathBuf>,
    /// As the user wrote it.
    pub(crate) original: String,
    /// What is built: the same lines, naming only files in the folder of a run.
    pub(crate) text: String,
    pub(crate) data_files: Vec<DataFile>,
}

impl SourceFile {
    /// The last of `tools` that is for its language builds it.
    pub fn read(path: &Path, tools: &[PathBuf]) -> Result<Self> {
        fs::metadata(path).with_context(|| unreadable(path))?;
        let tool = tools.iter().rfind(|tool| SourceLanguage::takes(tool, path)).cloned();
        let language =
            tool.as_deref().and_then(SourceLanguage::of_tool).or(SourceLanguage::of_source(path));
        let language = language.with_context(|| {
            message!(
                "program-unknown-language",
                "cannot tell the language of {name}: end it in {endings}, or give `hunt` the \
                 command that runs it after `--`",
                name = path,
                endings = source_endings()
            )
        })?;
        Ok(Self { tool, ..Self::read_in(language, path)? })
    }

    /// A source that is in no file, in the language that the studio's page calls `language`.
    pub fn pasted(stem: &str, language: &str, text: &str) -> Option<Self> {
        let language = SourceLanguage::find(language)?;
        let name = Path::new(stem).with_extension(language.extensions[0]);
        Some(Self::of_text(language, &name, text.into()))
    }

    pub(crate) fn read_in(language: &'static SourceLanguage, path: &Path) -> Result<Self> {
        let file = fs::metadata(path).with_context(|| unreadable(path))?;
        // Reading a pipe could wait for ever.
        ensure!(file.is_file(), unreadable(path));
        ensure!(
            file.len() <= MOST_BYTES,
            message!("program-too-large", "{name} is too large to be a solution", name = path)
        );
        let bytes = fs::read(path).with_context(|| unreadable(path))?;
        // Compilers take any bytes in a comment, so text in some other encoding is no fault.
        let original = gridescape::format::decode(&bytes[..])
            .unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Self::of_text(language, path, original))
    }

    pub(crate) fn of_text(
        language: &'static SourceLanguage,
        path: &Path,
        original: String,
    ) -> Self {
        let (text, data_files) = data_files::rename(&original, language.line_comment);
        Self { path: path.to_owned(), language, tool: None, original, text, data_files }
    }

    /// Another version of it.
    pub(crate) fn with_text(&self, text: &str) -> Self {
        Self::of_text(self.language, &self.path, text.to_owned())
    }

    /// Its tokens as the user wrote them, with their own names of files.
    pub fn own_tokens(&self) -> Vec<&str> {
        tokens::tokens(&self.original, self.language.line_comment)
    }

    pub(crate) fn tokens(&self) -> Vec<&str> {
        tokens::tokens(&self.text, self.language.line_comment)
    }

    pub(crate) fn outline(&self) -> Outline<'_> {
        Outline::read(&self.tokens())
    }

    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.tokens().contains(&word)
    }

    /// Its words that are the name of the problem's function, in any language's style.
    pub fn function_names(&self, problem: &Problem) -> Vec<&str> {
        let Some(function) = Signature::of(problem) else { return Vec::new() };
        self.tokens().into_iter().filter(|word| function.is_called(word)).collect()
    }

    /// Whether it has what a whole program has: a `main`, or in a script both input and output.
    pub fn looks_whole(&self) -> bool {
        let tokens = self.tokens();
        let has = |words: &[&str]| words.iter().any(|word| tokens.contains(word));
        match self.language.main_signs {
            Some(signs) => has(&signs[..1]),
            None => has(&INPUT_WORDS) && has(&OUTPUT_WORDS),
        }
    }

    /// Whether it could run with no harness.
    pub fn may_have_main(&self) -> bool {
        self.language.main_signs.is_none_or(|signs| signs.iter().any(|sign| self.mentions(sign)))
    }

    /// The text, with `main` renamed to make way for a harness's.
    pub(crate) fn without_main(&self, function_keyword: &str) -> String {
        let (tokens, mut text) = (self.tokens(), self.text.clone());
        for pair in tokens.windows(2).rev().filter(|pair| *pair == [function_keyword, "main"]) {
            text.insert_str(span(&self.text, pair[1]).end, "_of_the_source");
        }
        text
    }

    pub(crate) fn name(&self) -> &OsStr {
        self.path.file_name().unwrap_or_default()
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }
}

fn unreadable(path: &Path) -> Message {
    message!("program-unreadable", "cannot read {name}", name = path)
}
