//! A problem's tests as one archive, for a solution that the browser cannot run.

use std::io::{Cursor, Write};

use anyhow::{Context, Result};
use gridescape_hunt::Test;
use gridescape_problems::Problem;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The files of `generate --suite`, with its default seed.
pub fn archive(name: &str) -> Result<Vec<u8>> {
    let problem = Problem::find(name).context("no such problem")?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (number, test) in (1..).zip(Test::suite(&problem, 0)?.0) {
        for (ending, text) in [("in", test.input()), ("ans", test.expected() + "\n")] {
            let options = SimpleFileOptions::default().compression_level(Some(2));
            zip.start_file(format!("{number:03}.{ending}"), options)?;
            zip.write_all(text.as_bytes())?;
        }
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use gridescape::Solver;

    use super::*;

    #[test]
    fn each_input_is_the_commands_and_has_its_answer() {
        let problem = Problem::find("flood").unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(archive("flood").unwrap())).unwrap();
        let judged = Vec::from_iter(Test::suite(&problem, 0).unwrap().0);
        assert!(judged.len() > 20 && zip.len() == 2 * judged.len());
        for (number, test) in (1..).zip(judged) {
            let [input, answer] = ["in", "ans"].map(|ending| {
                read_to_string(zip.by_name(&format!("{number:03}.{ending}")).unwrap()).unwrap()
            });
            assert_eq!(input, test.input());
            problem.validate(input.as_bytes()).unwrap();
            let level = problem.parse(&input).unwrap().remove(0);
            assert_eq!(problem.answer(&mut Solver::new(), &level).unwrap() + "\n", answer);
        }
    }
}
