//! `gridescape._native`: plain functions over the other crates. The classes that people use, and
//! their documentation, are in `python/gridescape`.

mod array;
mod draw;
mod errors;
mod game;
mod generate;
mod hunt;
mod kinds;
mod level;
mod patience;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        array::{level_of, regions},
        draw::{draw, draw_sheet},
        game::PyGame,
        generate::generate,
        hunt::{function_name, hunt},
        kinds::kinds,
        level::{PyLevel, answer, read, read_one},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn problems() -> Vec<&'static str> {
        gridescape_problems::Problem::names().collect()
    }

    #[pyfunction]
    fn has_levels(problem: &str) -> PyResult<bool> {
        Ok(crate::errors::problem(problem)?.has_levels())
    }

    /// Runs a command line, and gives its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let status = py.detach(|| gridescape_cli::run(arguments));
        _ = io::stdout().flush();
        status
    }
}
