//! A repair, or what was learnt in looking for one.

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use gridescape_hunt::{Diagnosis, Patch};

use super::output::{BOLD, DANGER, ROUTE, printable, write_paragraph, write_styled};
use super::trace;

pub fn write(out: &mut impl Write, diagnosis: &Diagnosis) -> Result<()> {
    if let Some(it) = &diagnosis.trace {
        trace::write(out, it)?;
    }
    diagnosis.repair.iter().chain(&diagnosis.help).try_for_each(|it| write_patch(out, it))
}

fn write_patch(out: &mut impl Write, patch: &Patch) -> Result<()> {
    write_paragraph(out, &patch.headline)?;
    writeln!(out)?;
    for (number, line) in patch.diff.lines().enumerate() {
        let style = match line.chars().next() {
            Some('-') if number > 1 => DANGER,
            Some('+') if number > 1 => ROUTE,
            _ => Style::new(),
        };
        // Tabs are kept, so that the diff can be applied.
        let line = Vec::from_iter(line.split('\t').map(printable)).join("\t");
        writeln!(out, "{style}{line}{style:#}")?;
    }
    writeln!(out)?;
    Ok(patch.reasons.iter().try_for_each(|reason| write_styled(out, BOLD, reason))?)
}
