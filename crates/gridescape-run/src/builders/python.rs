//! Python and PyPy.

use std::path::Path;

use anyhow::Result;

use crate::build::{Build, Purpose};
use crate::toolchain::{Toolchain, ask};

const FILE: &str = "submission.py";
const HARNESS: &str = include_str!("../harness/harness.py");
/// Prints the interpreter, the base of the user's own packages, and every folder of packages.
const LOCATE: &str = "\
import site, sys
assert sys.version_info[0] >= 3
folders = site.getsitepackages() + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)
lines = ['executable=' + sys.executable, 'base=' + site.getuserbase()]
print('', *lines, *['packages=' + folder for folder in folders], sep='\\n')";
const CHECK: &str = "\
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

macro_rules! sorted_containers {
    ($($name:literal),*) => {
        [$((
            concat!("sortedcontainers/", $name),
            include_str!(concat!("../../vendor/sortedcontainers/", $name)),
        )),*]
    };
}
const SORTED_CONTAINERS: [(&str, &str); 4] =
    sorted_containers!("__init__.py", "sorteddict.py", "sortedlist.py", "sortedset.py");

pub fn locate(toolchain: &mut Toolchain) -> Result<()> {
    for line in ask(&toolchain.tool, &["-B", "-c", LOCATE])?.lines() {
        match line.split_once('=') {
            Some(("executable", path)) => toolchain.prefer(Path::new(path)),
            Some(("base", path)) => toolchain.environment.push(("PYTHONUSERBASE", path.into())),
            Some(("packages", path)) => toolchain.readable.push(path.into()),
            _ => {}
        }
    }
    ["PYTHONPATH", "PYTHONHOME"].into_iter().for_each(|variable| toolchain.pass_on(variable));
    Ok(())
}

pub fn build(build: &mut Build<'_>) -> Result<()> {
    build.copy(build.source, FILE, &without_declared_encoding(&build.source.text))?;
    build.compile(build.command()?.args(["-B", "-c", CHECK, FILE]))?;
    // After the check, in which none of them may be taken for a module of Python's own.
    build.copy_companions("", without_declared_encoding)?;
    build.launch([&*build.toolchain.tool, "-B".as_ref()]);
    // Importing it takes as long as starting Python, so only a source that may want it has it.
    let wants_sorted =
        ["Sorted", "sortedcontainers"].iter().any(|it| build.source.text.contains(it));
    for (name, text) in
        SORTED_CONTAINERS.iter().filter(|_| wants_sorted && build.has_free_imports())
    {
        build.write(name, text)?;
    }
    if build.plan.purpose == Purpose::Bench {
        build.write("harness.py", HARNESS)?;
        build.write("rerun.py", include_str!("../harness/rerun.py"))?;
        build.launch([build.write("bench.py", include_str!("../harness/bench.py"))?]);
    } else if let Some(function) = build.function {
        build.launch([build.write("harness.py", HARNESS)?]);
        let count = function.arguments.len().to_string();
        build.launch([function.class.as_deref().unwrap_or(""), &function.name, &count]);
        build.launch([function.changed_index().to_string()]);
    }
    build.launch([FILE]);
    build.artifact.is_script = true;
    Ok(())
}

/// The copy is UTF-8, whatever a line such as `# coding: cp949` says.
fn without_declared_encoding(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "#\n" } else { line }).collect()
}
