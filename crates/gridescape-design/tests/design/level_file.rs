//! Level files as documents, and several levels in one text.

use gridescape::{Edge, Feature, Level, LevelError, Tile};
use gridescape_design::{LevelFile, LevelFileError};
use proptest::prelude::*;

const COMMENTED: &str = "\
+++
# By the pond.
par = 2   # checked
title = 'Pond'
edge = \"wall\"

# Tiles
[legend]
z = { tile = \"ice\", cost = 1, fireproof = false }  # unused
# The way in
S = { feature = \"start\" }
+++
S1~
..>
";

/// One level in the many ways that it may be written.
fn spellings() -> Vec<String> {
    let tables = "+++\n[turn]\nquarter = 1 # slow\n[[jumps]]\nto = 'knight'\n[legend.S]\n\
                  feature = 'start'\n+++\nS1~\n..>";
    vec![
        COMMENTED.into(),
        COMMENTED.replace('\n', "\r\n"),
        COMMENTED.replace('\n', "\r"),
        format!("\u{feff}{}", COMMENTED.replace('\n', "\r\r\n")),
        COMMENTED.replace("'Pond'", "“연못”"),
        tables.into(),
        "+++\nlegend.S.feature = 'start'\nturn.reverse = false\n+++\nS1~\n..>\n\n".into(),
        "+++\nlegend = { S = { feature = 'start' } }\n+++\n\nS1~\n\n..>\n".into(),
        "+++\n+++\n@1~\n..>\n".into(),
        "\u{feff}@1~\r\n..>".into(),
        "```\n  @ 1 ~ \n  . . >\n```\n".into(),
    ]
}

fn fields(file: &LevelFile) -> impl PartialEq + std::fmt::Debug {
    let tiles = Vec::from_iter("Sz+~".chars().map(|symbol| file.tile(symbol)));
    (file.title.clone(), file.par, file.rules.clone(), tiles, file.rows.clone())
}

#[test]
fn painting_one_cell_changes_one_character() {
    for text in spellings() {
        let mut file: LevelFile = text.parse().unwrap();
        assert_eq!(file.to_text().unwrap(), text);
        assert_eq!(file.to_level().unwrap(), text.parse::<Level>().unwrap());
        file.rows[0] = file.rows[0].replace('~', "#");
        file.legend.extend(LevelFile::default_legend());
        assert_eq!(file.to_text().unwrap(), text.replace('~', "#"));
    }
}

#[test]
fn a_changed_header_keeps_its_comments_order_and_line_ends() {
    for end in ["\n", "\r\n"] {
        let mut file: LevelFile = COMMENTED.replace('\n', end).parse().unwrap();
        let expect = |file: &LevelFile, text: &str| {
            assert_eq!(file.to_text().unwrap(), text.replace('\n', end));
        };
        file.par = Some(3);
        expect(&file, &COMMENTED.replace("par = 2", "par = 3"));
        (file.par, file.rules.edge, file.rules.charges) = (None, Edge::Void, 1);
        file.legend.insert('+', Tile::HOLE);
        let text = COMMENTED.replace("par = 2   # checked\n", "");
        let text = text.replace("\"wall\"", "\"void\"\ncharges = 1");
        expect(&file, &text.replace("}\n+++", "}\n\"+\" = { tile = \"hole\" }\n+++"));
    }
}

proptest! {
    #[test]
    fn whatever_is_edited_reads_back(
        text in prop::sample::select(spellings()),
        edits in prop::collection::vec(0..12, 1..5),
    ) {
        let mut file: LevelFile = text.parse().unwrap();
        for edit in edits {
            match edit {
                0 => file.title = Some("a \"b\"\n+++".into()),
                1 => (file.title, file.par) = (None, None),
                2 => file.par = Some(u64::MAX),
                3 => file.rules = Default::default(),
                4 => file.rules.turn.straight = None,
                5 => file.rules.jumps.truncate(3),
                6 => _ = file.legend.insert('z', Tile::WALL),
                7 => _ = file.legend.insert('S', Tile::FLOOR.with(Feature::Barrier)),
                8 => {
                    file.legend.clear();
                    file.rows[0] = file.rows[0].replace('S', "@");
                }
                9 => file.rows.push("@".repeat(file.rows[0].len())),
                10 => file.rows.truncate(1),
                _ => file.rows.iter_mut().for_each(|row| row.push('O')),
            }
        }
        let written = file.to_text().unwrap();
        let read = written.parse::<LevelFile>().map_err(|error| error.to_string());
        prop_assert_eq!(read.as_ref().map(fields), Ok(fields(&file)), "{}", written);
    }
}

#[test]
fn an_unfinished_level_is_written_but_is_no_level() {
    for (text, error) in [
        ("..>\n", LevelError::NoStart),
        ("@..\n", LevelError::NoExit),
        ("+++\nwin = \"items\"\n+++\n@>\n", LevelError::NeedlessExit),
    ] {
        let file: LevelFile = text.parse().unwrap();
        assert_eq!((file.to_text().unwrap(), file.to_level()), (text.into(), Err(error.into())));
    }
}

#[test]
fn what_would_not_read_back_is_not_written() {
    let refusal = |rows: &[&str], entry: (char, Tile)| {
        let mut file = LevelFile::default();
        file.rows.extend(rows.iter().map(|&row| row.into()));
        file.legend.extend([entry]);
        file.to_text().unwrap_err()
    };
    let spare = || ('z', Tile::FLOOR);
    assert_eq!(refusal(&[], spare()), LevelError::Empty.into());
    assert_eq!(refusal(&["@>", "."], spare()), LevelFileError::Ragged { row: 1 });
    assert_eq!(refusal(&["@ >"], spare()), LevelFileError::UnknownSymbol(' '));
    assert_eq!(refusal(&["@>"], (' ', Tile::FLOOR)), LevelFileError::BlankSymbol);
    assert_eq!(
        refusal(&["@>"], ('z', Tile::ice(1_000_001))),
        LevelError::CostTooHigh(1_000_001).into()
    );
}

#[test]
fn any_encoding_is_written_back_as_utf_8() {
    let text = "+++\r\ntitle = \"연못\"\r\n+++\r\n@>\r\n";
    let utf_16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [&utf_16[..], &encoding_rs::EUC_KR.encode(text).0] {
        assert_eq!(LevelFile::read_all(bytes).unwrap()[0].to_text().unwrap(), text);
    }
}

#[test]
fn a_name_is_short_for_its_table() {
    let text = |entries: &str| format!("+++\n[legend]\n{entries}\n+++\n@GH>\n");
    let short = text("G = 'ice'\nH = 'lever'");
    let long = text("G = { tile = 'ice' }\nH = { feature = 'lever' }");
    assert_eq!(short.parse::<Level>().unwrap(), long.parse().unwrap());
}

#[test]
fn the_files_of_several_levels_join_to_their_text() {
    for text in [
        "@>//@./.>//>@",
        "@>/+++/par = 1/+++/@>//../+++/+++/>@",
        "+++/[legend]/'+' = {}/+++/@.>/+++/+++/...",
        "Level 1/@.......>//Level 2//@.......>//Level 3/+++/+++/@>",
        "```/@>//>@/```",
    ] {
        for text in ["\n", "\r\n", "\r"].map(|end| text.replace('/', end)) {
            let files = LevelFile::read_all(text.as_bytes()).unwrap();
            let levels = Vec::from_iter(files.iter().map(|it| it.to_level().unwrap()));
            assert_eq!(levels, Level::read_all(text.as_bytes()).unwrap());
            assert_eq!(String::from_iter(files.iter().map(|it| it.to_text().unwrap())), text);
        }
    }
}
