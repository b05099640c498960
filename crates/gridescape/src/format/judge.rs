//! Reading a judge problem's input.

use std::io::BufRead;
use std::sync::Arc;

use super::{Diagnostic, ReadError};
use crate::Level;
use crate::level::Header;
use crate::level::alphabet::Alphabet;
use crate::level::grid::Grid;
use crate::level::palette::{Palette, UNKNOWN};
use crate::problem::{Layout, Problem, SizeOrder};

pub(super) struct JudgeReader {
    problem: &'static Problem,
    palette: Arc<Palette>,
    codes: [u8; 256],
    alphabet: Alphabet,
    cases_left: Option<usize>,
    line: usize,
    text: String,
    pub spare: Grid,
}

impl JudgeReader {
    pub fn new(problem: &'static Problem) -> Self {
        let (mut palette, mut codes) = (Palette::new(), [UNKNOWN; 256]);
        for symbol in problem.legend {
            let code = palette.code(&symbol.tile, Some(symbol.character));
            codes[symbol.character as usize] = code.expect("the table's tiles are valid");
        }
        let mut alphabet = Alphabet::new();
        problem
            .legend
            .iter()
            .for_each(|s| alphabet.insert(s.character as u8, codes[s.character as usize]));
        let cases_left = (!matches!(problem.layout, Layout::Cases { .. })).then_some(1);
        Self {
            problem,
            palette: Arc::new(palette),
            codes,
            alphabet,
            cases_left,
            line: 0,
            text: String::new(),
            spare: Grid::default(),
        }
    }

    pub fn next(&mut self, input: &mut impl BufRead) -> Result<Option<Level>, ReadError> {
        let cases_left = match self.cases_left {
            Some(cases) => cases,
            None => self.numbers::<1>(input)?[0],
        };
        if cases_left == 0 {
            return if self.advance(input)? {
                Err(self.fault("text after the last case"))
            } else {
                Ok(None)
            };
        }
        self.cases_left = Some(cases_left - 1);
        let size = match self.problem.layout.order() {
            Some(SizeOrder::WidthFirst) => Some(self.numbers::<2>(input)?),
            Some(SizeOrder::HeightFirst) => Some(self.numbers::<2>(input).map(|[h, w]| [w, h])?),
            None => None,
        };
        let mut grid = std::mem::take(&mut self.spare);
        let mut rows = 0;
        while size.is_none_or(|[_, height]| rows < height) && self.advance(input)? {
            let row: Vec<u8> =
                self.text.trim().bytes().map(|byte| self.codes[usize::from(byte)]).collect();
            if rows == 0 {
                grid.restart(row.len());
            }
            if row.contains(&UNKNOWN) || row.len() != size.map_or(grid.width(), |[width, _]| width)
            {
                return Err(self.fault("not a row of this map"));
            }
            grid.add_row().copy_from_slice(&row);
            let most = size.map_or(usize::MAX, |[_, height]| height - grid.height());
            let taken = self.alphabet.push_clean_rows(&mut grid, input.fill_buf()?, most);
            input.consume(taken);
            self.line += grid.height() - rows - 1;
            rows = grid.height();
        }
        if rows == 0 || size.is_some_and(|[_, height]| rows < height) {
            return Err(self.fault("too few rows"));
        }
        grid.close();
        let header =
            Header { edge: self.problem.edge, clock: self.problem.clock, ..Header::default() };
        Level::assemble(grid, self.palette.clone(), header)
            .map(Some)
            .map_err(|error| self.fault(error))
    }

    fn advance(&mut self, input: &mut impl BufRead) -> Result<bool, ReadError> {
        loop {
            self.text.clear();
            self.line += 1;
            if input.read_line(&mut self.text)? == 0 || !self.text.trim().is_empty() {
                return Ok(!self.text.is_empty());
            }
        }
    }

    fn numbers<const N: usize>(
        &mut self,
        input: &mut impl BufRead,
    ) -> Result<[usize; N], ReadError> {
        self.advance(input)?;
        let numbers: Option<Vec<usize>> =
            self.text.split_whitespace().map(|word| word.parse().ok()).collect();
        numbers
            .and_then(|numbers| numbers.try_into().ok())
            .ok_or_else(|| self.fault(format!("expected {N} numbers")))
    }

    fn fault(&self, message: impl ToString) -> ReadError {
        Diagnostic::new(self.line, 1, self.text.trim_end(), message).into()
    }
}
