//! Every form that people paste gives the maps of the clean input, named or detected.

use gridescape::{Level, Solver};
use gridescape_problems::{Format, Reader};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Trickle, distinctive, format};

const LEVEL: &str = "+++\ntitle = \"얼음 동굴\"\n[legend]\n\"벽\" = { tile = \"wall\" }\n+++\n\
                     @.a벽\n12~A\n#O!>\n";

/// A clean input of each format.
fn samples() -> Vec<(Format, String)> {
    let problems =
        distinctive().map(|problem| (Format::Problem(problem.clone()), problem.example.clone()));
    problems.chain([LEVEL, "~~~\n@.>\n123\n"].map(|text| (Format::Level, text.into()))).collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn between_cells(text: &str, gap: &str) -> String {
    each_line(text, |line| match line.contains([' ', '+', '[']) || line.len() == 1 {
        true => line.into(),
        false => line.chars().map(String::from).collect::<Vec<_>>().join(gap),
    })
}

type Form = fn(&str) -> String;

const CELLS: [Form; 5] = [
    |text| text.into(),
    |text| between_cells(text, " "),
    |text| between_cells(text, "\t"),
    |text| between_cells(text, "\u{a0}"),
    |text| between_cells(text, "\u{200b}"),
];

const MARGINS: [Form; 7] = [
    |text| text.into(),
    |text| each_line(text, |line| format!("    {line}")),
    |text| each_line(text, |line| format!("\t{line} \t")),
    |text| each_line(text, |line| format!("\u{a0}\u{3000}{line}\u{a0}")),
    |text| each_line(text, |line| format!("\u{200b}{line}\u{feff}")),
    |text| each_line(text, |line| format!("\n{line}\n \u{200b}\t")),
    |text| text.replace(" =", "\u{a0}=").replace("\"wall\"", "“wall”").replace("\"벽\"", "‘벽’"),
];

const WRAPPINGS: [Form; 8] = [
    |text| text.into(),
    |text| format!("```\n{text}```\n"),
    |text| format!("```text\n{text}```\n\n"),
    |text| format!("예제 입력 1 복사\n{text}"),
    |text| format!("Sample Input\n\n{text}"),
    |text| format!("Input\n{text}"),
    |text| format!("## Example 1:\n```plaintext\n{text}```\n"),
    |text| format!("```\nwhy is this wrong?\n{text}```\n"),
];

const LINE_ENDS: [Form; 6] = [
    |text| text.into(),
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', "\r"),
    |text| text.replace('\n', "\r\r\n"),
    |text| text.replacen('\n', "\r\n", 2),
    |text| text.trim_end().into(),
];

const ENCODINGS: [fn(&str) -> Vec<u8>; 5] = [
    |text| text.into(),
    |text| format!("\u{feff}{text}").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| match encoding_rs::EUC_KR.encode(text) {
        (cp949, _, false) => cp949.into(),
        _ => text.into(),
    },
];

fn assert_reads_as(format: Format, pasted: &[u8], step: usize, clean: &str) {
    let (expected, shown) = (format.parse(clean).unwrap(), String::from_utf8_lossy(pasted));
    let named = Reader::new(Trickle { bytes: pasted, step }, format);
    let detected = Reader::detect(Trickle { bytes: pasted, step });
    for reader in [Ok(named), detected] {
        let levels: Result<Vec<Level>, _> =
            reader.and_then(|reader| Ok(reader.collect::<Result<_, _>>()?));
        assert_eq!(levels.map_err(|error| error.to_string()), Ok(expected.clone()), "{shown:?}");
    }
}

#[test]
fn each_example_is_detected_and_has_its_answer() {
    let answers = [
        "3 IMPOSSIBLE",
        "6",
        "26",
        "3",
        "3 IMPOSSIBLE",
        "4",
        "YES 3 RDD",
        "YES 8 DDRRUURR",
        "3",
        "7",
    ];
    for (problem, expected) in distinctive().zip(answers) {
        let format = Format::detect(problem.example.as_bytes()).unwrap();
        assert_eq!(format.name(), problem.name);
        let answer = |level| problem.answer(&mut Solver::new(), &level).unwrap();
        let levels = format.parse(problem.example.clone()).unwrap();
        let answers: Vec<String> = levels.into_iter().map(answer).collect();
        assert_eq!(answers.join(" ").replace('\n', " "), expected, "{}", problem.name);
    }
}

#[test]
fn each_form_alone() {
    for (format, clean) in samples() {
        for form in CELLS.iter().chain(&MARGINS).chain(&WRAPPINGS).chain(&LINE_ENDS) {
            assert_reads_as(format.clone(), form(&clean).as_bytes(), usize::MAX, &clean);
        }
        for encode in ENCODINGS {
            assert_reads_as(format.clone(), &encode(&format!("예제 입력\n{clean}")), 1, &clean);
        }
        let unmarked: Vec<u8> = clean.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_reads_as(format, &unmarked, 3, &clean);
    }
}

fn pick<T: Clone + std::fmt::Debug + 'static>(items: &[T]) -> impl Strategy<Value = T> + use<T> {
    prop::sample::select(items.to_vec())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn forms_combined(
        (format, clean) in pick(&samples()),
        forms in [pick(&CELLS), pick(&WRAPPINGS), pick(&MARGINS), pick(&LINE_ENDS)],
        encode in pick(&ENCODINGS),
        step in 1..40_usize,
    ) {
        let pasted = forms.iter().fold(clean.to_owned(), |text, form| form(&text));
        assert_reads_as(format, &encode(&pasted), step, &clean);
    }

    /// Whatever slips the first row has, it is an error or still a row.
    #[test]
    fn a_mistyped_first_row_is_never_skipped(
        (name, rest) in pick(&[("lever", "SOOOLO\nXXXXEO"), ("ricochet", "R....G"), ("level", "@....>")]),
        first in pick(&["OOOOOO", "XOXOXO", "......", "DD..DD", "######", "abcdef"]),
        slips in prop::collection::vec((0..6_usize, 0..2_usize, "[ -~ㄱ-ㅎ가-힣]?"), 1..4),
    ) {
        let mut cells: Vec<String> = first.chars().map(String::from).collect();
        for (at, kept, slip) in slips {
            cells[at] = cells[at].chars().take(kept).chain(slip.chars()).collect();
        }
        let is_row_here = format(name).parse(format!("{first}\n{rest}")).is_ok();
        if let (true, Ok(levels)) = (is_row_here, format(name).parse(cells.concat() + "\n" + rest)) {
            prop_assert_eq!(levels[0].height(), rest.lines().count() + 1, "{:?}", cells);
        }
    }
}

#[test]
fn array_literals() {
    for pasted in [
        r#"["SOL","XXO","EOO"]"#,
        "[\n  \"SOL\",\n  \"XXO\",\n  \"EOO\"\n]\n",
        "{\n \"maps\": [\n  \"SOL\",\n  \"XXO\",\n  \"EOO\"\n ]\n}\n",
        r#"{"maps": ["SOL", "XXO", "EOO"]}"#,
        "maps = ['SOL', 'XXO', 'EOO',]",
        "m = (\n    'SOL',  # the start\n    'XXO',\n    'EOO',\n)",
        "print(solution(['SOL', 'XXO', 'EOO']))",
        r#"String[] maps = {"SOL", "XXO", "EOO"};"#,
        r#"new String[]{"SOL", /* a wall */ "XXO", "EOO"}"#,
        "String[] m =\n{ // rows\n\"SOL\",\n\"XXO\",\n\"EOO\"\n};",
        r#"List.of("SOL", "XXO", "EOO");"#,
        "vector<string> maps{\"SOL\",\r\n\"XXO\",\r\n\"EOO\"};",
        r#"const char* a[3] = {"SOL", "XXO", "EOO"};"#,
        "[“SOL”, “XXO”, “EOO”]",
        "[‘SOL’,\u{a0}’XXO’,\u{200b}'EOO’]",
        "\"SOL\",\n\"XXO\",\n\"EOO\"",
        "[SOL, XXO, EOO]",
        "// saved 2020-02-20\n['SOL', 'XXO', 'EOO']",
        "[['S','O','L'], ['X','X','O'], ['E','O','O']]",
        "char[][] m = {\n{'S', 'O', 'L'},\n{'X', 'X', 'O'},\n{'E', 'O',\n'O'},\n};",
        "[[S, O, L], [X, X, O], [E, O, O]]",
        "[Sample Input]\n```python\n['sol', 'xxo', 'eoo']\n```",
        "입력값 〉\t[\"S O L\", \"X X O\", \"E O O\"]",
        "`[\"SOL\",\"XXO\",\"EOO\"]`",
    ] {
        assert_reads_as(format("lever"), pasted.as_bytes(), 2, "SOL\nXXO\nEOO");
    }
    assert_reads_as(format("ricochet"), br#"["R..D", "..G."]"#, 2, "R..D\n..G.");
}

#[test]
fn one_map_without_its_count() {
    assert_reads_as(format("fire"), b"3 1\n*@.\n", 1, "1\n3 1\n*@.\n");
    assert_reads_as(format("fire-uva"), b"1 3\nFJ.\n", 1, "1\n1 3\nFJ.\n");
    assert_eq!(Format::detect(b"1 3\nFJ.\n").unwrap().name(), "fire-single");
}

#[test]
fn lower_case_counts_only_where_it_means_something() {
    for problem in distinctive().filter(|problem| problem.name != "keys") {
        let lower = problem.example.to_lowercase();
        assert_reads_as(Format::Problem(problem.clone()), lower.as_bytes(), 9, &problem.example);
    }
    let time = |text: &str| Solver::new().time(&format("keys").parse(text).unwrap()[0]).unwrap();
    assert_eq!((time("1 3\n0a1"), time("1 3\n0A1")), (Some(2), None));
}

#[test]
fn a_fence_of_tildes_wraps_judge_input() {
    assert_reads_as(format("lever"), b"~~~\nSLE\n~~~\n", 1, "SLE");
    assert_reads_as(format("fire"), b"~~~text\n1\n1 1\n@\n~~~\n", 1, "1 1\n@");
}

#[test]
fn a_legend_s_characters_are_cells_whatever_they_look_like() {
    let height = |symbol: &str, wrap: Form| {
        let row = symbol.repeat(3);
        let text = format!("+++\n[legend]\n'{symbol}' = {{}}\n+++\n{row}\n@.>\n{row}\n");
        wrap(&text).parse::<Level>().unwrap().height()
    };
    for symbol in ["`", "+", "~", "7", "\u{200b}", "\u{feff}", "[", "\"", "="] {
        for wrap in WRAPPINGS {
            assert_eq!(height(symbol, wrap), 3, "{symbol:?}");
        }
    }
}

#[test]
fn cp949_that_passes_for_utf_8_follows_the_rest_of_its_header() {
    // In CP949, 창 is the UTF-8 for â.
    let clean =
        "+++\ntitle = '창'\n[legend]\n'창' = {}\n'벽' = { tile = 'wall' }\n+++\n@창>\n벽벽벽\n";
    assert_reads_as(Format::Level, &encoding_rs::EUC_KR.encode(clean).0, usize::MAX, clean);
}

#[test]
fn a_rule_is_never_skipped_as_a_title() {
    let (level, input) = ("@%.>\n.#..\n....\n", "1\n2 1\n@*\n");
    let rules = "charges: 1|Charges 1|charges = 1|charge = 1|chrages: 1|# charges: 1|// charges=1|\
                 \"charges\": 1,|charges：1|Level 3 (2 charges)|walk: false|jumps: knight|\
                 knight jumps|win: items|facing right|edge void|turn.reverse = false|\
                 no turns|X: wall|기회: 1번 사용";
    for rule in rules.split('|') {
        for text in [level, input].map(|map| format!("My first map\n{rule}\n{map}")) {
            let error = Format::detect(text.as_bytes()).expect_err(&text).to_string();
            assert!(error.starts_with("line 2,") && error.contains("`+++`"), "{text}{error}");
        }
    }
    let second = format!("@>\n\ncharges: 1\n{level}");
    assert!(Format::Level.parse(second).unwrap_err().to_string().contains("like a rule"));
    for title in ["Turn left at the lake", "The long walk", "Stage 1: ice", "Author: Kim"] {
        assert_reads_as(Format::Level, format!("{title}\n{level}").as_bytes(), 9, level);
    }
}

#[test]
fn skipped_text_gets_a_note() {
    let notes = |text: &str| {
        let mut reader = Reader::new(text.as_bytes(), format("lever"));
        reader.next().unwrap().unwrap();
        reader
            .take_notes()
            .into_iter()
            .map(|note| (note.line, note.cause.to_string()))
            .collect::<Vec<_>>()
    };
    assert_eq!(notes("\n  SLE \n"), []);
    assert_eq!(
        notes("Input\r\r\n```py\r\rm = ['SLE'] # one row\n```"),
        [
            (1, "skipped a title".into()),
            (2, "skipped a Markdown fence".into()),
            (4, "skipped the text before the array".into()),
            (4, "skipped the array's comments".into()),
        ]
    );
}
