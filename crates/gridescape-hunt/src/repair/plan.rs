//! Which edits of a version to try first, and which together.

use std::collections::{BTreeMap, VecDeque};

use gridescape_design::cases::Spec;
use gridescape_problems::Purpose;
use gridescape_source::{Dialect, Edit, Hints, Source};

use super::checks::Outcome;

/// What an edit costs on top, on a line that says nothing of the failures.
const INNOCENCE: f64 = 4.0;
/// The same, if it needs a build of its own.
const BUILD_COST: f64 = 5.0;
/// If so many of the smallest maps pass, a size may be at fault.
const SMALLEST: usize = 20;
/// Where no check fails, an edit that is dearer than this must concern a size.
const MOST_COST_UNSEEN: u8 = 3;

/// Edits that share a bench.
pub struct Batch {
    pub edits: Vec<Edit>,
    /// The time that it takes, where 1 is a few seconds.
    pub work: f64,
}

pub fn hints(spec: &Spec) -> Hints {
    let signs = spec.symbols().map(|it| spec.text(it));
    let templates = [&spec.output.success, &spec.output.failure];
    // Every other piece of a template is the name of a value.
    let pieces =
        templates.into_iter().flat_map(|it| it.split(['{', '}']).step_by(2).flat_map(str::lines));
    let words = signs.chain(pieces.filter(|it| !it.is_empty())).map(str::to_owned).collect();
    let charges =
        spec.number(Purpose::Charges).map(|it| spec.numbers[it].widest().end().saturating_add(1));
    // A wall that is broken or not, a heading, and a ring of six keys.
    let layers = charges.map_or(vec![2, 4, 64], |it| vec![it]);
    let largest = spec.largest();
    let (side, cells) = (largest.width.max(largest.height) as u64, largest.area() as u64);
    let sizes = vec![side + 2, cells + 1, cells.saturating_mul(layers[0].max(4)) + 1];
    Hints { words, sizes, layers }
}

/// Ochiai's measure for each line: high if failing runs pass through it and right ones do not.
pub fn suspicion(outcomes: &[Outcome]) -> BTreeMap<usize, f64> {
    let mut counts = BTreeMap::<usize, [f64; 2]>::new();
    for outcome in outcomes {
        for &line in &outcome.lines {
            counts.entry(line).or_default()[usize::from(outcome.passes())] += 1.0;
        }
    }
    let failures = outcomes.iter().filter(|it| !it.passes()).count().max(1) as f64;
    let measure = |[failing, passing]: [f64; 2]| failing / (failures * (failing + passing)).sqrt();
    counts.into_iter().map(|(line, counts)| (line, measure(counts))).collect()
}

/// In the order in which to try them. If no outcome is a failure, only a larger input shows one.
pub fn batches(
    source: &Source,
    hints: &Hints,
    outcomes: &[Outcome],
    crash_line: Option<usize>,
) -> VecDeque<Batch> {
    let (suspicion, is_unseen) = (suspicion(outcomes), outcomes.iter().all(|it| it.passes()));
    let most = suspicion.values().copied().fold(f64::MIN_POSITIVE, f64::max);
    let needs_room = outcomes.iter().skip(1).take(SMALLEST).all(Outcome::passes);
    let price = |edit: Edit| {
        let lines = edit.statement_lines(source);
        let own =
            lines.iter().filter_map(|it| suspicion.get(it)).fold(0.0, |most, &it| it.max(most));
        let guilt = if lines.is_empty() || is_unseen { 0.9 } else { own / most };
        let is_at_crash = crash_line.is_some_and(|it| lines.contains(&it));
        let is_alone = !source.dialect.is_script() && !edit.is_switchable(source);
        let is_wanted = if is_unseen {
            edit.is_of_scale() || !is_alone && (is_at_crash || edit.cost <= MOST_COST_UNSEEN)
        } else {
            guilt > 0.0
        };
        let extra = match edit.is_of_scale() {
            true if is_unseen => -INNOCENCE,
            true if needs_room => 0.0,
            _ if is_alone && source.dialect == Dialect::C => BUILD_COST / 2.0,
            _ if is_alone => BUILD_COST,
            _ => 0.0,
        };
        let cost =
            f64::from(edit.cost) + INNOCENCE * (1.0 - guilt) + extra - f64::from(is_at_crash);
        is_wanted.then_some((cost, is_alone, edit))
    };
    let mut edits = Vec::from_iter(source.edits(hints).into_iter().filter_map(price));
    edits.sort_by(|one, other| one.0.total_cmp(&other.0));

    // A Java method may hold only so much code, and a compiler takes long to start.
    let size = match source.dialect {
        Dialect::C | Dialect::Cpp => 700,
        Dialect::Java => 400,
        Dialect::JavaScript | Dialect::Python => 200,
    };
    let build_work = if source.dialect.is_script() { 0.0 } else { 0.15 };
    let (mut batches, mut open) = (VecDeque::<Batch>::new(), None::<usize>);
    for (_, is_alone, edit) in edits {
        // Where only a large input fails, the few edits of scale need not wait for hundreds of others.
        let is_apart = |batch: &Batch| {
            is_unseen
                && source.dialect.is_script()
                && batch.edits[0].is_of_scale() != edit.is_of_scale()
        };
        let has_room = |batch: &Batch| batch.edits.len() < size && !is_apart(batch);
        let at = open.filter(|&at| !is_alone && has_room(&batches[at])).unwrap_or_else(|| {
            batches.push_back(Batch { edits: Vec::new(), work: build_work });
            batches.len() - 1
        });
        batches[at].edits.push(edit);
        batches[at].work += 1.0 / 700.0;
        open = if is_alone { open } else { Some(at) };
    }
    batches
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::repair::checks::PASS;

    #[test]
    fn where_no_small_map_fails_a_set_for_a_list_waits_for_no_other_kind_of_edit() {
        let text = "seen = []\nfor at in range(n):\n    if at < m and at not in seen:\n        seen.append(at + 1)\n";
        let source = Source::parse(text, Dialect::Python).unwrap();
        let batches = batches(
            &source,
            &Hints::default(),
            &[Outcome { score: PASS, ..Outcome::default() }],
            None,
        );
        assert!(batches.len() > 1 && batches[0].edits.iter().all(Edit::is_of_scale));
        assert!(batches[0].edits.iter().any(|it| it.apply(&source).contains("seen = set()")));
    }
}
