//! Each error message, as a snapshot.

use crate::{fault, format, show, show_undetected};

fn assert_faults<T: AsRef<[u8]>>(snapshot: &str, cases: &[(&str, T)]) {
    let shown = cases.iter().map(|(name, input)| {
        let input = input.as_ref();
        match *name {
            "detect" => show_undetected(name, input),
            _ => show(name, input, &fault(format(name).parse(input))),
        }
    });
    let shown: String = shown.collect();
    insta::assert_snapshot!(snapshot, shown);
}

#[test]
fn sizes_and_counts() {
    assert_faults(
        "sizes_and_counts",
        &[
            ("fire", ""),
            ("fire", "Sample Input\n"),
            ("fire", "0\n"),
            ("fire", "2x\n1 1\n@\n"),
            ("fire", "#@#\n"),
            ("fire", "1\n3,1\n#@#\n"),
            ("fire", "1\n0 1\n"),
            ("fire", "1\n99999999999999999999999 1\n@\n"),
            ("fire", "1\n16385 16384\n"),
            ("fire", "1\n2 3\n#@.\n...\n"),
            ("flood", "3 2\nS.D\n...\n"),
            ("fire", "1\n3 2\n#@.\n..\n"),
            ("fire", "1\r\n3 2\r\n#@.\r\n....\r\n"),
            ("fire", "1\n3 2\n#@.\n"),
            ("fire", "2\n3 2\n#@.\n1 1\n@\n"),
            ("fire", "1\n3 2\n#@.\nSample Output\n1\n"),
            ("fire", "```\n1\n3 2\n#@.\n```\n"),
            ("fire", "1\n3 1\n...\n#@.\n"),
            ("fire", "1\n3 1\n#@.\n. . .\n"),
            ("fire", "3\n1 1\n@\n1 1\n@\n"),
            ("fire", "1\n1 1\n@\n1 1\n@\n"),
            ("fire", "1 1\n@\n1 1\n@\n"),
            ("flood", "1 2\nSD\n1 2\nSD\n"),
            ("fire", "1\n1 1\n@\n\n예제 출력 1\n1\n"),
            ("fire", "```\n1\n1 1\n@\n```\n1\n"),
        ],
    );
}

#[test]
fn cells() {
    assert_faults(
        "cells",
        &[
            ("lever", "S000L\nXXXXE\n"),
            ("ice", "3 1\nTOE\n"),
            ("keys", "1 3\n0.l\n"),
            ("fire", "1\n4 1\n@…\n"),
            ("fire", "1\n2 1\n@＃\n"),
            ("fire", "1\n2 1\n@\0\n"),
            ("fire", "1\n2 1\n@\x1b\n"),
            ("fire", "1 3\n.A.\n"),
            ("fire-single", "1\n1 1\nJ\n"),
            ("fire", "2\n1 1\n@\n2 1\nJF\n"),
            ("lever", "R.G\n"),
            ("lever", "1 3\nSLE\n"),
            ("ricochet", "R.G\n1\n"),
            ("fire", "1\n2 3\n.@\n..\n@.\n"),
            ("fire", "1\n2 2\n.@\n  . @\n"),
            ("lever", "SLE\nOLO\n"),
            ("ice", "2 2\nTE\n0e\n"),
            ("fire", "1\n2 1\n..\n"),
            ("lever", "SOE\n"),
            ("keys", "1 2\n0.\n"),
            ("lever", "SO L\nXXE\n"),
            ("lever", "S  L\nX  E\n"),
            ("lever", "SOL\nXE\n"),
            ("level", "2 1\n@>\n"),
            ("level", "@.>\n.?.\n"),
            ("level", "@.>\n..@\n"),
            ("level", "..>\n"),
            ("level", "+++\n[legend]\nG = { feature = 'exit' }\n+++\n@..\n"),
            ("level", "+++\n[legend]\nS = { feature = 'start' }\n+++\nS.>\n.S.\n"),
        ],
    );
}

#[test]
fn titles() {
    assert_faults(
        "titles",
        &[
            ("lever", "QWRTY\nSOOLE\n"),
            ("lever", "턔턔ㅌ\nSOOLE\n"),
            ("lever", "Input: OOXOO\nSOOLE\n"),
            ("lever", "O O X O O // the first row\nS O O L E\n"),
            ("lever", "```OOXOO\nSOOLE\n```\n"),
            ("ricochet", "~~~\nR.G\n"),
            ("level", "##map##\n@.....>\n"),
            ("ricochet", "p.DmzD.\nR.D.G\n"),
            ("lever", "zOXㅇㅐOOXO\nSXLXEOO\n"),
            ("level", ".k.ㅇal~\n@.#.>\n"),
            ("level", "1code2\n@....>\n"),
            ("lever", "SLE\nSample Output\n2\n"),
            ("lever", "```\nSLE\n```\nOOO\n"),
            ("lever", "```\n```\n"),
        ],
    );
}

#[test]
fn arrays() {
    assert_faults(
        "arrays",
        &[
            ("lever", r#"["SOL", "XXE""#),
            ("lever", r#""SOL", "XXE"]"#),
            ("lever", r#"["SOL", "XXE]"#),
            ("lever", r#"["SOL" "XXE"]"#),
            ("lever", r#"["SOL",, "XXE"]"#),
            ("lever", r#"["SOL", "XE"]"#),
            ("lever", r#"["", "SLE"]"#),
            ("lever", "[\"SOL\",\n \"X0E\"]"),
            ("lever", "[\"SLE\"]\t2"),
            ("lever", r#"[["SLE"], ["OOO"]]"#),
            ("lever", "['S', 'L'],\n['E', 'O']"),
            ("lever", "[['S', 'L'], ['EO']]"),
            ("lever", "[['S', 'L'] ['E', 'O']]"),
            ("lever", "[['S', 'L', 'E'], []]"),
            ("lever", "maps = [\n]"),
            ("lever", "OOQO=\nSOOLE\n"),
            ("fire", r#"["SLE"]"#),
        ],
    );
}

#[test]
fn headers() {
    let headers = [
        "edges = 'void'",
        "edge = 'lava'",
        "edge = void",
        "clock = 1",
        "title = 7",
        "title = 'a'\ntitle = 'b'",
        "par = -1",
        "par = '3'",
        "legend = 1",
        "G = { tile = 'ice' }",
        "[legend]\nedge = 'void'",
        "[legend]\n' ' = {}",
        "[legend]\n'' = {}",
        "[legend]\n'❤️' = {}",
        "[legend]\nG = 'snow'",
        "[legend]\nG = 'key'",
        "[legend]\n'벽' = { tile = 'rock' }",
        "[legend]\nG = { cost = 1000001 }",
        "[legend]\nG = { tile = 'wall', cost = 2 }",
        "[legend]\nG = { feature = 'exit', tile = 'hole' }",
        "[legend]\nG = { feature = 'key' }",
        "[legend]\nG = { feature = 'key', colour = 'red' }",
        "[legend.G]\nfeature = 'lever'\ncolor = 'red'",
        "[legend]\nG = { feature = 'goal' }",
        "[legend]\nG = { fireproof = 'yes' }",
    ];
    let whole = headers.into_iter().map(|header| format!("+++\n{header}\n+++\n@>\n"));
    let broken = [
        "+++\nedge = 'void'\n@>\n",
        "+++\n+++\n",
        "edge = \"void\"\n@>\n",
        "edge: void\n@>\n",
        "@>\n+++\npar = 1\n+++\n",
    ];
    let cases = whole.chain(broken.map(String::from)).map(|text| ("level", text));
    assert_faults("headers", &cases.collect::<Vec<_>>());
}

#[test]
fn encodings() {
    assert_faults(
        "encodings",
        &[
            ("fire", &b"1\n2 1\n@\xff\n"[..]),
            ("detect", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
            ("level", b"+++\n# \xeb\xb2\xbd\ntitle = '\xba\xae'\n+++\n@>\n"),
        ],
    );
}

#[test]
fn nearest_formats() {
    let inputs = [
        "",
        "3 3\n#?#\n#J#\n###\n",
        "2 3\n##\n#J\n##\n",
        "1\n3 2\n#@*\n##\n",
        "Sample Input\nS000L\nXXXXE\n",
        "board = ['R.D', '.G']",
        "2 2\nTO\n0E\n",
        "@..\n.#.\n",
        "XXX\nXXX\n",
        "+++\nedge = 1\n+++\n",
    ];
    assert_faults("nearest_formats", &inputs.map(|input| ("detect", input)));
}
