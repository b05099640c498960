//! `call` in `[input]`: the function that a judge calls, with its arguments and its result.

use gridescape::text::diagnostic::{Diagnostic, quoted};
use gridescape::text::settings::Setting;
use gridescape::{Message, message};

use super::section::{File, comes_twice};
use crate::function::{Argument, Function, Type};

const TYPES: [Type; 5] =
    [Type::Int, Type::IntList, Type::IntGrid, Type::CharGrid, Type::StringList];
const RESULTS: [Type; 3] = [Type::Long, Type::Bool, Type::String];

impl File<'_> {
    pub fn function(&self, entry: Setting) -> Result<Function, Diagnostic> {
        let misshapen = || {
            let example = "Solution.shortestPath(grid: int[][], k: int)";
            self.must_be(entry, message!("problem-a-call", "a call such as `{example}`", example))
        };
        let call = self.source.string(entry)?;
        let (call, result) = call.split_once("->").unwrap_or((call, "int"));
        let call = call.trim().strip_suffix(')');
        let (name, arguments) = call.and_then(|call| call.split_once('(')).ok_or_else(misshapen)?;
        let (class, name) =
            name.trim().split_once('.').map_or((None, name.trim()), |it| (Some(it.0), it.1));
        let is_identifier = |name: &str| name.is_ascii() && is_name(name);
        let argument = |argument: &str| {
            let (name, kind) = argument.split_once(':').ok_or_else(misshapen)?;
            let found = TYPES.into_iter().find(|it| it.name().eq_ignore_ascii_case(kind.trim()));
            let kind = found.ok_or_else(|| {
                let types = Message::any_of(TYPES.map(|kind| quoted(kind.name())));
                self.of(
                    entry,
                    message!("problem-type", "an argument's type must be {types}", types),
                )
            })?;
            is_identifier(name.trim())
                .then_some(Argument { name: name.trim().into(), kind })
                .ok_or_else(misshapen)
        };
        let arguments = arguments.split(',').map(argument).collect::<Result<Vec<_>, _>>()?;
        if let Some(index) = (1..arguments.len())
            .find(|&at| arguments[..at].iter().any(|it| it.name == arguments[at].name))
        {
            return Err(self.of(entry, comes_twice(&arguments[index].name)));
        }
        if !(class.is_none_or(is_identifier) && is_identifier(name)) {
            return Err(misshapen());
        }
        let changes =
            arguments.iter().position(|it| is_map(&it.kind)).filter(|_| result.trim() == "void");
        let results = TYPES.into_iter().chain(RESULTS);
        let stated = results.clone().find(|it| it.name().eq_ignore_ascii_case(result.trim()));
        let returns = changes.map(|map| arguments[map].kind).or(stated).ok_or_else(|| {
            let types = Message::any_of(results.map(Type::name).chain(["void"]).map(quoted));
            self.of(entry, message!("problem-result", "the type after `->` must be {types}", types))
        })?;
        Ok(Function {
            class: class.map(String::from),
            name: name.into(),
            arguments,
            returns,
            changes,
        })
    }
}

pub(super) fn is_map(kind: &Type) -> bool {
    !matches!(kind, Type::Int | Type::IntList)
}

pub(super) fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && word.chars().all(|character| character.is_alphanumeric() || character == '_')
}
