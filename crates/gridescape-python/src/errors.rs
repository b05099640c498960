//! The crates' errors as the package's exceptions.

use std::fmt::Display;
use std::sync::Arc;

use gridescape::format::ReadError;
use gridescape_problems::{DetectError, Format, OpenError, Problem};
use pyo3::{PyErr, PyResult, import_exception};

import_exception!(gridescape._errors, Error);
import_exception!(gridescape._errors, InputError);
import_exception!(gridescape._errors, OrderError);
import_exception!(gridescape._errors, TooLargeError);

pub fn refused(cause: impl Display) -> PyErr {
    Error::new_err(format!("{cause:#}"))
}

pub fn too_large(error: gridescape::TooLarge) -> PyErr {
    TooLargeError::new_err(error.to_string())
}

pub fn unreadable(error: impl Into<DetectError>) -> PyErr {
    match error.into() {
        DetectError::Read(ReadError::Io(error)) => error.into(),
        DetectError::Read(ReadError::Invalid(fault)) | DetectError::Nearest(_, fault) => {
            InputError::new_err((fault.to_string(), fault.line, fault.column))
        }
        other => refused(other),
    }
}

/// By its name, id or number, or the path of its file.
pub fn problem(name: &str) -> PyResult<Arc<Problem>> {
    Problem::open(name).map_err(|error| match error {
        OpenError::File(error) => unreadable(error),
        unknown => refused(unknown),
    })
}

pub fn format(name: &str) -> PyResult<Format> {
    Format::find(name).map_or_else(|| problem(name).map(Format::Problem), Ok)
}
