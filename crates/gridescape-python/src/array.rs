//! Arrays of numbers, such as NumPy's.
//!
//! The stable ABI of Python 3.10 lends no buffers, so an array comes as copies of a few rows at a
//! time, which stay in the cache.

use fearless_simd::{Level as InstructionSet, dispatch};
use gridescape::internal::bit_rows::BitRows;
use gridescape::internal::runs::{Joining, Runs};
use gridescape_problems::{Format, Reader};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyIterator};

use crate::errors::unreadable;
use crate::level::PyLevel;

/// What `_array.Cells` holds.
#[derive(FromPyObject)]
pub struct Cells<'py> {
    width: usize,
    height: usize,
    item_size: usize,
    blocks: Bound<'py, PyIterator>,
    /// The byte for each value, which is given as its item's bytes, and the byte for any other.
    known: Vec<(Vec<u8>, u8)>,
    other: u8,
}

impl Cells<'_> {
    /// Adds a byte for each cell to `bytes`, and `line_end` after each row.
    fn narrow(self, bytes: &mut Vec<u8>, line_end: &[u8]) -> PyResult<()> {
        let simd = InstructionSet::new();
        bytes.reserve((self.width + line_end.len()) * self.height);
        for block in self.blocks.clone() {
            let block = block?.cast_into::<PyBytes>()?;
            dispatch!(simd, _simd => for row in block.as_bytes().chunks(self.width * self.item_size) {
                let start = bytes.len();
                bytes.resize(start + self.width, self.other);
                match self.item_size {
                    1 => self.narrow_row::<1>(row, &mut bytes[start..]),
                    2 => self.narrow_row::<2>(row, &mut bytes[start..]),
                    4 => self.narrow_row::<4>(row, &mut bytes[start..]),
                    _ => self.narrow_row::<8>(row, &mut bytes[start..]),
                }
                bytes.extend_from_slice(line_end);
            });
        }
        Ok(())
    }

    #[inline(always)]
    fn narrow_row<const N: usize>(&self, items: &[u8], bytes: &mut [u8]) {
        for &(ref value, meaning) in &self.known {
            let Some(&value) = value.first_chunk::<N>() else { continue };
            for (byte, &item) in bytes.iter_mut().zip(items.as_chunks::<N>().0) {
                *byte = if item == value { meaning } else { *byte };
            }
        }
    }
}

/// The level of `header` and `cells`, with the `marks` on them. `None` if a cell has no meaning.
#[pyfunction]
pub fn level_of(
    py: Python<'_>,
    header: &str,
    cells: Cells<'_>,
    marks: Vec<((usize, usize), char)>,
) -> PyResult<Option<PyLevel>> {
    let (mut text, stride, other) = (header.as_bytes().to_vec(), cells.width + 1, cells.other);
    cells.narrow(&mut text, b"\n")?;
    let rows = &mut text[header.len()..];
    // A fold has no early exit, so it is vectorised.
    if rows.iter().fold(false, |has_other, &byte| has_other | (byte == other)) {
        return Ok(None);
    }
    for ((row, column), mark) in marks {
        rows[row * stride + column] = mark as u8;
    }
    let level = py.detach(|| Reader::new(&text[..], Format::Level).next()).transpose();
    Ok(level.map_err(unreadable)?.map(|level| PyLevel(level.into())))
}

/// Native 32-bit labels from 1 for the cells whose byte is not 0, and how many regions they make.
#[pyfunction]
pub fn regions<'py>(
    py: Python<'py>,
    cells: Cells<'py>,
    is_eight_way: bool,
) -> PyResult<(Bound<'py, PyByteArray>, usize)> {
    let (width, height, mut bytes) = (cells.width, cells.height, Vec::new());
    gridescape::Level::check_size(width, height).map_err(crate::errors::refused)?;
    cells.narrow(&mut bytes, b"")?;
    let runs = py.detach(|| {
        let joining = Joining { height, is_eight_way, are_alike: None };
        Runs::new(BitRows::new(&bytes, width, &[1..=u8::MAX]), joining)
    });
    let labels = PyByteArray::new_with(py, 4 * bytes.len(), |labels| {
        let mut cells = labels.as_chunks_mut().0.chunks_mut(width);
        runs.label(|row| {
            let cells = cells.next().unwrap_or_default().iter_mut();
            cells.zip(row).for_each(|(cell, label)| *cell = label.to_ne_bytes());
        });
        Ok(())
    })?;
    Ok((labels, runs.count))
}
