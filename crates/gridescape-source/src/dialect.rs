//! The languages that can be parsed.

/// A language whose sources can be edited and probed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Dialect {
    /// Whether a source runs with no compiler.
    pub fn is_script(self) -> bool {
        matches!(self, Self::JavaScript | Self::Python)
    }

    pub(crate) fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// `None` for a compiled language in a browser.
    pub(crate) fn grammar(self) -> Option<tree_sitter::Language> {
        let grammar = match self {
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
            #[cfg(not(target_family = "wasm"))]
            Self::C => tree_sitter_c::LANGUAGE,
            #[cfg(not(target_family = "wasm"))]
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            #[cfg(not(target_family = "wasm"))]
            Self::Java => tree_sitter_java::LANGUAGE,
            #[cfg(target_family = "wasm")]
            _ => return None,
        };
        Some(grammar.into())
    }

    /// What stands before `step`, `note` and `choice`, which a bench supplies.
    pub(crate) fn bench(self) -> &'static str {
        if self == Self::Java { "gridescape.Bench." } else { "gridescape_" }
    }
}
