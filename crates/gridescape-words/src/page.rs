//! The words of the studio's page, compiled so that a few lines of JavaScript can fill them in.
//!
//! The page's Fluent may use variables, choices on a variable, and other messages.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde::Serialize;

use crate::language::Language;

type Patterns = BTreeMap<&'static str, Pattern<&'static str>>;

#[derive(Serialize)]
#[serde(untagged)]
enum Fragment {
    Text(&'static str),
    Value {
        variable: &'static str,
    },
    /// The default is under `*`.
    Choice {
        variable: &'static str,
        variants: BTreeMap<&'static str, Vec<Fragment>>,
    },
}

impl Language {
    /// Each message of the studio's page, by its code, as a list of texts, variables and choices.
    pub fn page_words(self) -> impl Serialize {
        let text = match self {
            Self::English => include_str!("../catalogue/page/en.ftl"),
            Self::Korean => include_str!("../catalogue/page/ko.ftl"),
        };
        let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| errors);
        let message = |entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            _ => None,
        };
        let entries = resource.expect("valid Fluent").body;
        let patterns: Patterns = entries.into_iter().filter_map(message).collect();
        let whole = patterns.iter().filter(|(code, _)| !code.starts_with("part-"));
        BTreeMap::from_iter(whole.map(|(&code, pattern)| (code, compile(pattern, &patterns))))
    }
}

fn compile(pattern: &Pattern<&'static str>, patterns: &Patterns) -> Vec<Fragment> {
    use InlineExpression::{MessageReference, StringLiteral, VariableReference};

    let parts = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => vec![Fragment::Text(value)],
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(StringLiteral { value }) => vec![Fragment::Text(value)],
            Expression::Inline(VariableReference { id }) => {
                vec![Fragment::Value { variable: id.name }]
            }
            Expression::Inline(MessageReference { id, .. }) => {
                compile(&patterns[id.name], patterns)
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                let variants = variants.iter().map(|variant| {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    (if variant.default { "*" } else { key }, compile(&variant.value, patterns))
                });
                vec![Fragment::Choice { variable: id.name, variants: variants.collect() }]
            }
            other => panic!("the page cannot fill in {other:?}"),
        },
    };
    pattern.elements.iter().flat_map(parts).collect()
}
