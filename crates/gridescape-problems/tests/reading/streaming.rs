//! Maps come out as they arrive, wherever the reads happen to end.

use std::io::{self, Read};

use gridescape::Level;
use gridescape_problems::Reader;

use crate::{Trickle, fault, format};

/// Stands for a terminal at which nothing more has been typed.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for input that it does not need yet")
    }
}

#[test]
fn a_case_is_yielded_before_the_next_arrives() {
    for typed in ["2\n2 1\n@*\n", "2\r2 1\r@ *\r", "Input\r\n2\r\n1 2\r\nJF\r\n", "1 2\nAB\n"] {
        for step in [1, 100] {
            let terminal = Trickle { bytes: typed.as_bytes(), step }.chain(Waiting);
            let mut reader = Reader::detect(terminal).unwrap();
            assert_eq!(reader.next().unwrap().unwrap().width(), 2);
            assert_eq!(reader.maps_left(), Some(usize::from(!typed.contains('A'))));
        }
    }
}

#[test]
fn a_reader_is_ready_once_the_next_case_is_whole() {
    let input = "2\r\n1 1\r\n@\r\n\r\n3 2\r\n@..\r\n\r\n...\r\n";
    for arrived in input.find("3 2").unwrap()..=input.len() {
        let mut reader = Reader::new(input.as_bytes()[..arrived].chain(Waiting), format("fire"));
        reader.next().unwrap().unwrap();
        assert_eq!(reader.is_ready(), arrived == input.len());
    }
}

#[test]
fn the_cases_before_a_fault_are_yielded() {
    let mut reader = Reader::new(&b"3\n1 1\n@\n1 1\n?\n1 1\n@\n"[..], format("fire"));
    assert!(reader.next().unwrap().is_ok());
    assert_eq!(fault(reader.next().unwrap()).line, 5);
    assert!(reader.next().is_none());
}

/// A map of several buffers, whose start is in its last row.
fn large_rows(width: usize, start: char) -> Vec<String> {
    let cell = |index: usize| if index * index % 7 < 2 { '#' } else { '.' };
    let row = |row: usize| (0..width).map(|column| cell(row * 3 + column)).collect();
    let mut rows: Vec<String> = (0..400_000 / width).map(row).collect();
    rows.push(format!("{}{start}", ".".repeat(width - 1)));
    rows
}

#[test]
fn clean_rows_and_indented_rows_make_the_same_maps() {
    for (width, line_end, step) in [(63, "\n", 1 << 20), (65, "\r\n", 4097), (140_000, "\n", 9999)]
    {
        let rows = large_rows(width, 'J');
        let input = |gap: &str| {
            let case = format!("{} {width}{gap}{}{gap}", rows.len(), rows.join(gap));
            format!("2\n{case}{case}")
        };
        let expected = format("fire-uva").parse(input("\n ")).unwrap();
        let clean = input(line_end);
        let mut reader = Reader::detect(Trickle { bytes: clean.as_bytes(), step }).unwrap();
        for expected in expected {
            let level = reader.next().unwrap().unwrap();
            assert!(level == expected && level.start() == expected.start());
            reader.recycle(level);
            reader.recycle("@.>\n###".parse().unwrap());
        }
        assert!(reader.next().is_none());
    }
}

#[test]
fn a_fault_deep_in_clean_rows_has_its_place() {
    for (cell, message) in [("@", "a second start; the first is at row 1, column 1"), ("?", "`?`")]
    {
        let mut rows = large_rows(200, '>');
        rows[0].replace_range(..1, "@");
        rows[1500].replace_range(99..100, cell);
        let found = fault(format!("\n{}", rows.join("\r\n")).parse::<Level>());
        assert_eq!((found.line, found.column, &found.text[found.span]), (1502, 100, cell));
        assert!(found.cause.to_string().starts_with(message), "{}", found.cause.to_string());
    }
}
