//! Several maps in an input that has one, and the forms that other tools write.

use gridescape::{Direction, Feature, Level, Position};
use gridescape_problems::{Format, Problem};

use crate::{fault, format};

fn rows(format: &Format, input: &str) -> Vec<String> {
    let spell = |level: &Level| {
        let row =
            |row| (0..level.width()).map(move |column| level.symbol(Position::new(row, column)));
        Vec::from_iter((0..level.height()).map(|it| String::from_iter(row(it)))).join("/")
    };
    format
        .parse(input)
        .unwrap_or_else(|error| panic!("{input}: {error}"))
        .iter()
        .map(spell)
        .collect()
}

fn game(floor: &str) -> Format {
    let file = format!("[legend]\n'{floor}' = 'floor'\nW = 'wall'\nP = 'start'\nX = 'exit'");
    Format::Problem(Problem::read(file.as_bytes(), "game").unwrap())
}

#[test]
fn an_array_reads_as_numpy_rust_kotlin_and_java_write_it() {
    for (name, clean, around) in
        [("1091", "[[0,1],[1,0]]", "@"), ("1293", "[[0,1],[1,0]]\n1", "grid = @, k = 1")]
    {
        for array in [
            "[[0 1]\n [1 0]]",
            "[[0. 1.]\n [1. 0.]]",
            "array([[0, 1],\n       [1, 0]], dtype=uint8)",
            "np.array([[0, 1], [1, 0]])",
            "vec![vec![0, 1], vec![1, 0]]",
            "arrayOf(intArrayOf(0, 1), intArrayOf(1, 0))",
            "List.of(List.of(0, 1),\nList.of(1, 0))",
        ] {
            let parsed =
                format(name).parse(around.replace('@', array)).map_err(|it| it.to_string());
            assert_eq!(parsed, Ok(format(name).parse(clean).unwrap()), "{array}");
        }
    }
    for input in [
        "vec![vec![0]]",
        "arrayOf(intArrayOf(0))",
        "输入：grid = [[0]]",
        "let grid = vec![vec![0]];",
    ] {
        assert_eq!(format("1091").parse(input).unwrap(), format("1091").parse("[[0]]").unwrap());
    }
    for input in [
        "[['S' 'L']\n ['X' 'E']]",
        "arrayOf(charArrayOf('S', 'L'), charArrayOf('X', 'E'))",
        "vec![\"SL\", \"XE\"]",
    ] {
        assert_eq!(rows(&format("lever"), input), ["SL/XE"]);
    }
}

#[test]
fn an_array_has_all_its_commas_or_none() {
    for input in ["[[0,1] [1,0]]", "[[0,1,0],[1,0 0]]", "[[0 1],[1,0]]"] {
        assert!(fault(format("1091").parse(input)).cause.to_string().contains("comma"), "{input}");
    }
}

#[test]
fn tests_that_are_pasted_together_are_read_in_turn() {
    let example = |number, input: &str| {
        format!(
            "Example {number}:\n\nInput: {input}\nOutput: 2\nExplanation: go right.\nAt time 0, you are at [0,0].\n"
        )
    };
    for (name, tests) in [
        ("1091", ["[[0,1],[1,0]]", "[[0]]"]),
        ("1293", ["[[0,1],[1,0]]\n1", "[[0,0]]\n2"]),
        ("1293", ["grid = [[0,1],[1,0]], k = 1", "grid = [[0,0]], k = 2"]),
    ] {
        let alone = tests.map(|test| format(name).parse(test).unwrap()).concat();
        let fenced = format!("```\n{}\n```", tests.join("\n\n"));
        for input in [tests.join("\n"), fenced, example(1, tests[0]) + &example(2, tests[1])] {
            assert_eq!(
                format(name).parse(&input).map_err(|it| it.to_string()),
                Ok(alone.clone()),
                "{input}"
            );
        }
        let many = String::from_iter((1..=20).map(|number| example(number, tests[0])));
        assert_eq!(format(name).parse(many).unwrap().len(), 20);
        assert!(format(name).parse(format!("{}\n2\n{}", tests[0], tests[1])).is_err());
    }
    let panel = "Input\nmat =\n[[0,1]]\nOutput\n[[0,2]]\nExpected\n[[0,1]]\nConstraints:\n1 <= mat[i].length";
    assert_eq!(Problem::find("542").unwrap().parse_cases(panel).unwrap().len(), 1);
    let problem = Problem::find("1091").unwrap();
    assert!(problem.validate("[[0]]\n[[0]]\n".as_bytes()).is_err());
}

#[test]
fn a_blank_line_parts_a_games_maps_where_each_has_a_start() {
    assert_eq!(rows(&game("_"), "P_X\nWWW\n\n\nThe second room\nX__P\n"), ["P_X/WWW", "X__P"]);
    assert_eq!(rows(&game("_"), "P__\n\nWWX\n"), ["P__/WWX"]);
    let spaced = game(" ").parse("P X\n\nW\n\nX  P\n").unwrap();
    assert_eq!(Vec::from_iter(spaced.iter().map(|it| (it.width(), it.height()))), [(3, 3), (4, 1)]);
}

#[test]
fn a_games_own_legend_may_have_moving_parts() {
    let file = "keys = 'spent'\n[legend]\n_ = 'floor'\nt = { fragile = true }\nB = 'block'\nP = 'start'\nX = 'exit'\n\
                k = { feature = 'key', color = 'a' }\nK = { feature = 'door', color = 'a' }";
    let levels = Problem::read(file.as_bytes(), "game")
        .unwrap()
        .parse("PkKKX\n\nktPKX\n\nPB_X\n\nPkKX")
        .unwrap();
    let times = levels.iter().map(|level| gridescape::solve(level).unwrap().map(|it| it.time));
    assert_eq!(Vec::from_iter(times), [None, None, None, Some(3)]);
}

#[test]
fn a_games_map_may_be_csv() {
    for input in
        ["P,_,X\r\nW,W,_\r\n", "P;_;X\nW;W;_", "\"P\", \"_\", \"X\",\n\"W\", \"W\", \"_\"\n"]
    {
        assert_eq!(rows(&game("_"), input), ["P_X/WW_"]);
    }
    assert_eq!(game(" ").parse("P,,X\nW,W,\n").unwrap(), game(" ").parse("P X\nWW\n").unwrap());
    assert_eq!(
        format("1091").parse("0,1\n1,0").unwrap(),
        format("1091").parse("[[0,1],[1,0]]").unwrap()
    );
    for (input, cause) in [
        ("P,,X", "this cell is empty"),
        ("P_\nW,X", "`,` is not a cell"),
        ("P,_X", "`,` is not a cell"),
    ] {
        assert!(fault(game("_").parse(input)).cause.to_string().contains(cause), "{input}");
    }
}

#[test]
fn a_direction_is_a_letter_or_a_word_in_either_case() {
    let text = "+++\nfacing = 'r'\nlegend.u = { feature = 'arrow', toward = 'Up' }\n+++\n@u>";
    let level: Level = text.parse().unwrap();
    assert_eq!(level.rules().facing, Some(Direction::Right));
    assert_eq!(level.tile(Position::new(0, 1)).feature(), Some(&Feature::Arrow(Direction::Up)));
    assert!(text.replace("Up", "upward").parse::<Level>().is_err());
}

#[test]
fn a_size_line_above_a_level_is_called_that() {
    for (input, cause) in [
        ("3 4\n@..>", "which are 4 wide and 1 high"),
        ("1 12\n@..........>", "looks like a size line"),
    ] {
        let fault = fault(Format::detect(input.as_bytes()));
        assert!(fault.line == 1 && fault.cause.to_string().contains(cause), "{fault}");
    }
    assert_eq!(rows(&Format::Level, "3 4\n@ >"), ["34/@>"]);
    assert_eq!(rows(&Format::Level, "# first draft\n@.>"), ["@.>"]);
}

#[test]
fn a_title_may_speak_of_keys_but_not_spend_them() {
    for title in ["Room with 2 keys", "Hidden keys: the return"] {
        assert_eq!(rows(&Format::Level, &format!("{title}\n@aA.....>")), ["@aA.....>"]);
    }
    assert!(
        fault(Format::Level.parse("keys: spent\n@aA.....>")).cause.to_string().contains("a rule")
    );
}
