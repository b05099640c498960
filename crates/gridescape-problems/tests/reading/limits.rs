//! Input past a limit is refused, even if it never ends.

use std::io::{self, Read};

use gridescape::Level;
use gridescape_problems::Reader;

use crate::{fault, format};

/// Repeats its text for ever.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + length) % self.0.len();
        Ok(length)
    }
}

fn endless(head: &'static str, repeated: &str) -> impl Read + use<> {
    head.as_bytes().chain(Endless(repeated.repeat(4096).into(), 0))
}

#[test]
fn endless_input_is_refused() {
    let too_large = "the map is too large: the limits are 268435456 cells and 1048576 a side";
    for (name, head, repeated, line, message) in [
        ("fire", "", "\0", 1, "this line is longer than 32 MiB"),
        ("fire", "1\n5 5\n", ".", 3, "this line is longer than 32 MiB"),
        ("fire", "1\n", "\n", 1048579, "more than 1048576 blank lines in a row"),
        ("fire", "1", "\r", 2, "more than 1048576 blank lines in a row"),
        ("fire", "", "Sample Input\n", 9, "expected the number of cases"),
        ("lever", "", "OX\n", Level::MAX_SIDE + 1, too_large),
        ("lever", "[\n", "'O',\n", Level::MAX_SIDE + 2, too_large),
        ("lever", "[[\n", "'O',\n", Level::MAX_SIDE + 2, too_large),
        ("level", "+++\n", "# more\n", 1, "this header does not close within 1 MiB"),
    ] {
        let found = fault(Reader::new(endless(head, repeated), format(name)).next().unwrap());
        assert_eq!((found.line, found.cause.to_string().as_str()), (line, message), "{repeated:?}");
    }
    let found = fault(Reader::detect(endless("", "y\n")));
    assert_eq!(found.line, 1);
}

#[test]
fn the_widest_row_is_read_and_one_more_cell_is_not() {
    let row = |cells: usize| format!("@>{}\n", ".".repeat(cells - 2));
    assert_eq!(row(Level::MAX_SIDE).parse::<Level>().unwrap().width(), Level::MAX_SIDE);
    let found = fault(row(Level::MAX_SIDE + 1).parse::<Level>());
    assert_eq!(found.column, Level::MAX_SIDE + 1);
    assert_eq!(found.text, format!("…{}", ".".repeat(41)));
}

#[test]
fn only_the_kinds_of_tile_that_a_map_uses_count() {
    let symbols: Vec<char> = ('가'..).take(300).collect();
    let entry = |symbol| format!("'{symbol}' = {{ feature = 'key', color = '{symbol}' }}\n");
    let legend: String = symbols.iter().map(entry).collect();
    let level = |used: usize| {
        format!("+++\n[legend]\n{legend}+++\n@>{}", String::from_iter(&symbols[..used])).parse()
    };
    assert_eq!(level(200).map(|level: Level| level.width()).unwrap(), 202);
    assert!(fault(level(300)).cause.to_string().contains("kinds of tile"));
}
