//! JavaScript, on Node.

use std::path::Path;

use anyhow::Result;

use crate::build::{Build, Purpose};
use crate::toolchain::{Toolchain, ask};

/// A file's name and its text.
type Support = (&'static str, &'static str);

const LODASH: Support =
    ("node_modules/lodash/index.js", include_str!("../../vendor/lodash/lodash.min.js"));
const HARNESS: Support = ("harness.cjs", include_str!("../harness/harness.js"));
const QUEUES: Support = ("queues.cjs", include_str!("../harness/queues.js"));
const BENCH: [Support; 5] = [
    LODASH,
    HARNESS,
    QUEUES,
    ("node.mjs", include_str!("../harness/node.mjs")),
    ("rerun.mjs", include_str!("../harness/rerun.mjs")),
];

pub fn locate(toolchain: &mut Toolchain) -> Result<()> {
    let printed = ask(&toolchain.tool, &["-p", "process.execPath"])?;
    printed.lines().for_each(|line| toolchain.prefer(Path::new(line)));
    toolchain.pass_on("NODE_PATH");
    Ok(())
}

pub fn build(build: &mut Build<'_>) -> Result<()> {
    let source = build.source;
    let is_module_line = |line: &str| line.starts_with("import ") || line.starts_with("export ");
    let is_module = source.text.lines().any(is_module_line)
        || source.path.extension().is_some_and(|extension| extension == "mjs");
    let file = if is_module { "submission.mjs" } else { "submission.cjs" };
    // Sources ask this to tell the judge from their author's machine.
    let mut text = match cfg!(target_os = "linux") {
        true => source.text.clone(),
        false => source.text.replace("process.platform", "'linux'"),
    };
    build.copy(source, file, &text)?;
    build.copy_companions("", str::to_owned)?;
    build.compile(build.command()?.args(["--check", file]))?;

    build.launch([&*build.toolchain.tool, "--stack-size=65536".as_ref()]);
    if build.plan.purpose == Purpose::Bench {
        for (name, text) in BENCH {
            build.write(name, text)?;
        }
        build.launch([build.write("bench.cjs", include_str!("../harness/bench.cjs"))?]);
    } else if let Some(function) = build.function {
        let mut preloads = vec![HARNESS];
        if build.has_free_imports() {
            build.write(LODASH.0, LODASH.1)?;
            preloads.push(QUEUES);
            let lodash = ("lodash.cjs", "globalThis._ = require('lodash');");
            preloads.extend(source.text.contains('_').then_some(lodash));
        }
        for (name, text) in preloads {
            build.launch(["--require".into(), build.write(name, text)?]);
        }
        let (name, count) = (&function.name, function.arguments.len());
        let changes = function.changed_index();
        text += &format!("\n;gridescapeHarness.answerAll({name}, {count}, {changes});\n");
        build.copy(source, file, &text)?;
    }
    build.launch([file]);
    build.artifact.heap_flag = Some(|mebibytes| format!("--max-old-space-size={mebibytes}"));
    build.artifact.is_script = true;
    Ok(())
}
