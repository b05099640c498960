//! The Korean catalogue.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use gridescape::Message;

const FILES: [&str; 13] = [
    include_str!("../catalogue/ko/commands.ftl"),
    include_str!("../catalogue/ko/design.ftl"),
    include_str!("../catalogue/ko/hunt.ftl"),
    include_str!("../catalogue/ko/level-file.ftl"),
    include_str!("../catalogue/ko/mistakes.ftl"),
    include_str!("../catalogue/ko/model.ftl"),
    include_str!("../catalogue/ko/pictures.ftl"),
    include_str!("../catalogue/ko/programs.ftl"),
    include_str!("../catalogue/ko/reading.ftl"),
    include_str!("../catalogue/ko/repair.ftl"),
    include_str!("../catalogue/ko/studio.ftl"),
    include_str!("../catalogue/ko/suite.ftl"),
    include_str!("../catalogue/ko/trace.ftl"),
];

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["ko".parse().expect("a language")]);
    bundle.set_use_isolating(false);
    bundle.add_function("PARTICLE", with_particle).expect("it is the only function");
    for file in FILES {
        let resource = FluentResource::try_new(file.into()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("valid Fluent")).expect("no code is there twice");
    }
    bundle
});

pub fn say(message: &Message) -> String {
    let Some(pattern) = CATALOGUE.get_message(message.code()).and_then(|it| it.value()) else {
        return message.to_string();
    };
    let arguments = message.arguments().iter().map(|(name, value)| (*name, say(value)));
    CATALOGUE.format_pattern(pattern, Some(&arguments.collect()), &mut Vec::new()).into_owned()
}

/// `PARTICLE($word, "이", "가")`: the word, then the particle for a final consonant or for none.
fn with_particle<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    use FluentValue::String as Text;
    let [Text(word), Text(closed), Text(open)] = arguments else { return FluentValue::Error };
    const RIEUL: u32 = 8;
    match final_consonant(word) {
        Some(0) => format!("{word}{open}"),
        Some(RIEUL) if closed.starts_with('으') => format!("{word}{open}"),
        Some(_) => format!("{word}{closed}"),
        None => format!("{word}{closed}({open})"),
    }
    .into()
}

/// Its number in Unicode's order, 0 for none, where it is known how the word is read.
fn final_consonant(word: &str) -> Option<u32> {
    const DIGITS: &str = "영일이삼사오육칠팔구";
    let last = word.trim_end_matches(['`', '"', '\'', '’', '”', ')']).chars().next_back()?;
    let syllable = last.to_digit(10).map_or(Some(last), |digit| DIGITS.chars().nth(digit as usize));
    syllable.filter(|it| ('가'..='힣').contains(it)).map(|it| (it as u32 - '가' as u32) % 28)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_sound_of_its_word() {
        for (word, closed, open, expected) in [
            ("불", "이", "가", "불이"),
            ("몬스터", "이", "가", "몬스터가"),
            ("`2`", "을", "를", "`2`를"),
            ("10", "을", "를", "10을"),
            ("3열", "으로", "로", "3열로"),
            ("`#`", "은", "는", "`#`은(는)"),
        ] {
            let said = with_particle(&[word, closed, open].map(Into::into), &FluentArgs::new());
            assert_eq!(said, expected.into());
        }
    }

    #[test]
    fn the_catalogue_is_valid_and_nests() {
        let cells = [0, 1].map(|row| gridescape::Position::new(row, 0));
        assert_eq!(say(&Message::all_of(cells)), "1행 1열과 2행 1열");
    }
}
