//! Going straight to the size at which a slow program passes the time limit.
//!
//! Each step of ordinary shrinking would cost the whole limit. Quick runs on smaller maps show how
//! the time grows, and so one long run is enough as a rule.

use std::time::Duration;

use anyhow::Result;

use crate::checker::Verdict;
use crate::explain::Curve;
use crate::tester::{Failure, Tester};

/// The effort for the quick runs.
const ALLOWANCE: Duration = Duration::from_secs(4);
/// The multiples of the limit that are aimed at in turn, since a forecast is rough.
const MARGINS: [f64; 2] = [2.0, 8.0];

/// `None` if the way that the time grows does not lead to a timeout.
pub fn least_timeout(tester: &Tester<'_>, failure: &Failure) -> Result<Option<Failure>> {
    if failure.fault.verdict != Verdict::Timeout {
        return Ok(None);
    }
    let (limits, cells) = (tester.settings.limits, failure.test.cells());
    let is_proven = !failure.is_cut_short;
    Curve::find(tester, failure, tester.deadline(ALLOWANCE), |curve| {
        let sizes = MARGINS.map(|margin| curve.size_for(margin * limits.cutoff().as_secs_f64()));
        // A long run is not spent on a map that is hardly smaller.
        for size in sizes.into_iter().flatten().filter(|it| !is_proven || 2 * it.area() <= cells) {
            let map = curve.recipe.make_at(tester.spec, size).and_then(|it| tester.solve(it));
            let Some(map) = map else { continue };
            let found = tester.try_input(vec![map], limits, &|| false)?;
            if let Some(found) = found.filter(|it| it.fault.verdict.is_exhaustion()) {
                return Ok(Some(Failure { recipes: vec![Some(curve.recipe)], ..found }));
            }
        }
        let is_explained = curve.forecast(cells) >= limits.time.as_secs_f64();
        Ok((is_proven && is_explained && failure.test.maps.len() == 1).then(|| failure.clone()))
    })
}
