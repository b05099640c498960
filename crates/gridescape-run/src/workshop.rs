//! Building other versions of a source, just as the source itself was built.

use anyhow::Result;
use gridescape_hunt::Program;
use gridescape_hunt::workshop::{Built, Workshop};
use gridescape_source::Dialect;

use crate::bench::ProcessBench;
use crate::build::{BuildPlan, CompileError, Purpose};
use crate::crash;
use crate::executable::Executable;

struct Rebuilder<'a> {
    original: &'a Executable,
    plan: &'a BuildPlan,
    dialect: Dialect,
}

impl Executable {
    /// `None` for a command, or a source in a language that cannot be parsed.
    pub fn workshop(&self) -> Option<Box<dyn Workshop + '_>> {
        let plan = self.plan.as_ref()?;
        Some(Box::new(Rebuilder { original: self, plan, dialect: plan.source.language.dialect? }))
    }
}

impl Rebuilder<'_> {
    fn rebuild(&self, text: &str, purpose: Purpose) -> Result<Result<Executable, CompileError>> {
        let (source, standard) =
            (self.plan.source.with_text(text), self.original.artifact.standard);
        let plan = BuildPlan { source, standard, purpose, ..self.plan.clone() };
        self.original.rebuild(plan).map(Ok).or_else(|error| error.downcast().map(Err))
    }
}

impl Workshop for Rebuilder<'_> {
    fn name(&self) -> String {
        self.plan.source.path.display().to_string()
    }

    fn dialect(&self) -> Dialect {
        self.dialect
    }

    fn original(&self) -> &str {
        &self.plan.source.original
    }

    fn build(&self, text: &str) -> Result<Option<Box<dyn Program + '_>>> {
        Ok(self.rebuild(text, Purpose::Judging)?.ok().map(|it| Box::new(it) as _))
    }

    fn bench(&self, mut woven: Vec<String>) -> Result<Built<'_>> {
        let compiled = if self.dialect.is_script() { None } else { woven.pop() };
        let scripts = woven.iter().map(|it| self.plan.source.with_text(it).text).collect();
        Ok(match self.rebuild(compiled.as_deref().unwrap_or(self.original()), Purpose::Bench)? {
            Ok(driver) => {
                Ok(Box::new(ProcessBench { driver, scripts, wire: self.plan.source.language.wire }))
            }
            Err(CompileError { log, .. }) => {
                let name = self.name();
                Err(log.lines().filter_map(|line| crash::line_number(line, &name)).collect())
            }
        })
    }
}
