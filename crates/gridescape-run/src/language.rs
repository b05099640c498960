//! The languages: a row of facts for each.

use std::path::Path;

use gridescape::Message;
use gridescape_hunt::Allowance;
use gridescape_hunt::calls::Wire;
use gridescape_source::Dialect;

use crate::imports::{self, Linking};

const HEADER_ENDINGS: [&str; 8] = ["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tcc"];

/// Which functions in `builders` find a language's tools and build a source.
#[derive(Clone, Copy)]
pub(crate) enum Builder {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    Node,
    Rust,
    Go,
    CSharp,
}

/// A programming language.
pub struct SourceLanguage {
    pub name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    /// Its compilers or interpreters, the likeliest first.
    pub(crate) tools: &'static [&'static str],
    /// The virtual machine, by which a command is known to be in this language.
    runtime: Option<&'static str>,
    /// A program that any working toolchain builds and runs.
    pub(crate) trivial_program: &'static str,
    pub(crate) linking: Linking,
    pub(crate) has_headers: bool,
    pub(crate) allowance: Allowance,
    pub(crate) line_comment: &'static str,
    /// A source that runs by itself has one of these words, the surest first. A script needs none.
    pub(crate) main_signs: Option<&'static [&'static str]>,
    pub(crate) wire: Wire,
    /// Whether a second, slower build tells more about a crash.
    pub(crate) has_debugging_build: bool,
    pub(crate) builder: Builder,
    /// How it is parsed, if it can be repaired.
    pub(crate) dialect: Option<Dialect>,
}

const C: SourceLanguage = SourceLanguage {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    runtime: None,
    trivial_program: "#include <stdio.h>\nint main() {}",
    linking: Linking::Paths(imports::includes),
    has_headers: true,
    allowance: Allowance::NONE,
    line_comment: "//",
    main_signs: Some(&["main"]),
    wire: Wire::Integers,
    has_debugging_build: true,
    builder: Builder::C,
    dialect: Some(Dialect::C),
};

const JAVA: SourceLanguage = SourceLanguage {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    runtime: Some("java"),
    trivial_program: "class Main { public static void main(String[] words) {} }",
    linking: Linking::Types,
    has_headers: false,
    allowance: Allowance { seconds: (2, 1), megabytes: (2, 16) },
    has_debugging_build: false,
    builder: Builder::Java,
    dialect: Some(Dialect::Java),
    ..C
};

const PYTHON: SourceLanguage = SourceLanguage {
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "python", "py"],
    runtime: None,
    trivial_program: "import collections, heapq, math",
    linking: Linking::Paths(imports::imports),
    has_headers: false,
    allowance: Allowance::PYTHON,
    line_comment: "#",
    main_signs: None,
    wire: Wire::Json,
    has_debugging_build: false,
    builder: Builder::Python,
    dialect: Some(Dialect::Python),
};

/// Of two rows with one extension, the second is chosen only by its tool.
static LANGUAGES: [SourceLanguage; 10] = [
    C,
    SourceLanguage {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "c++", "clang++"],
        trivial_program: "#include <iostream>\nint main() { std::cout << 1; }",
        builder: Builder::Cpp,
        dialect: Some(Dialect::Cpp),
        ..C
    },
    JAVA,
    SourceLanguage {
        name: "Kotlin",
        extensions: &["kt"],
        tools: &["kotlinc", "kotlinc-jvm"],
        runtime: Some("kotlin"),
        trivial_program: "fun main() {}",
        builder: Builder::Kotlin,
        dialect: None,
        ..JAVA
    },
    PYTHON,
    SourceLanguage {
        name: "PyPy",
        tools: &["pypy3", "pypy"],
        allowance: Allowance { seconds: (3, 2), megabytes: (2, 128) },
        ..PYTHON
    },
    SourceLanguage {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        trivial_program: "require('fs')",
        linking: Linking::Paths(imports::requires),
        allowance: Allowance { seconds: (3, 2), megabytes: (2, 0) },
        line_comment: "//",
        builder: Builder::Node,
        dialect: Some(Dialect::JavaScript),
        ..PYTHON
    },
    SourceLanguage {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        allowance: Allowance { seconds: (1, 0), megabytes: (1, 16) },
        trivial_program: "fn main() {}",
        linking: Linking::Paths(imports::modules),
        has_headers: false,
        builder: Builder::Rust,
        dialect: None,
        ..C
    },
    SourceLanguage {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        trivial_program: "package main\nfunc main() {}",
        linking: Linking::Paths(|_| Vec::new()),
        has_headers: false,
        allowance: Allowance { seconds: (1, 2), megabytes: (1, 512) },
        has_debugging_build: false,
        builder: Builder::Go,
        dialect: None,
        ..C
    },
    SourceLanguage {
        name: "C#",
        extensions: &["cs"],
        tools: &["dotnet", "mcs"],
        runtime: Some("mono"),
        allowance: Allowance { seconds: (1, 5), megabytes: (2, 16) },
        // Top-level statements need no `Main`, but they cannot answer without the console.
        main_signs: Some(&["Main", "Console"]),
        trivial_program: "class Program { static void Main() {} }",
        builder: Builder::CSharp,
        dialect: None,
        ..JAVA
    },
];

impl SourceLanguage {
    /// By its name in small letters, such as `pypy`, `cpp` or `csharp`.
    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        let spelled = |it: &Self| it.name.to_lowercase().replace('+', "p").replace('#', "sharp");
        LANGUAGES.iter().find(|language| spelled(language) == name)
    }

    pub(crate) fn of_source(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.fits(path))
    }

    /// The language of a tool such as `pypy3.10`, `g++-14` or `/opt/jdk/bin/java`.
    pub(crate) fn of_tool(tool: &Path) -> Option<&'static Self> {
        let name = tool.file_name()?.to_str()?.to_lowercase();
        let has_tool = |language: &&Self, part: &str| {
            let mut tools = language.tools.iter().chain(&language.runtime);
            tools.any(|tool| {
                part.strip_prefix(tool)
                    .is_some_and(|rest| rest.bytes().all(|it| it.is_ascii_digit()))
            })
        };
        let version_or_ending = name.find('.').unwrap_or(name.len());
        name[..version_or_ending]
            .split('-')
            .find_map(|part| LANGUAGES.iter().find(|it| has_tool(it, part)))
    }

    /// Whether `tool` may build `source`. One that is not known may build any.
    pub(crate) fn takes(tool: &Path, source: &Path) -> bool {
        Self::of_tool(tool).is_none_or(|language| language.fits(source))
    }

    pub(crate) fn fits(&self, source: &Path) -> bool {
        has_extension(source, self.extensions)
    }
}

/// `.c, .cpp or ...`
pub fn source_endings() -> Message {
    let mut endings: Vec<&str> = LANGUAGES.iter().map(|it| it.extensions[0]).collect();
    endings.dedup();
    Message::any_of(endings.iter().map(|ending| format!(".{ending}")))
}

pub fn is_source(path: &Path) -> bool {
    SourceLanguage::of_source(path).is_some()
}

pub fn is_header(path: &Path) -> bool {
    has_extension(path, &HEADER_ENDINGS)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_is_known_with_its_version_and_folder() {
        let language =
            |tool| SourceLanguage::of_tool(Path::new(tool)).map(|language| language.name);
        assert_eq!(language("/opt/bin/pypy3.10"), Some("PyPy"));
        assert_eq!(language("python3.12"), Some("Python"));
        assert_eq!(language("x86_64-linux-gnu-g++-14"), Some("C++"));
        assert_eq!(language("clang"), Some("C"));
        assert_eq!(language("Java.exe"), Some("Java"));
        assert_eq!(language("gossip"), None);
    }
}
