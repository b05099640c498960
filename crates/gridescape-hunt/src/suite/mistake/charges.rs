//! Mistakes about charges: walls that may be broken, or jumps that may be made, so many times.

use gridescape::{Feature, message};
use gridescape_problems::Purpose;

use super::Flaws;
use super::rewrite::{self, carries};
use super::search::{Mark, Search, Smear, Visit};
use crate::suite::kit::Kit;
use crate::suite::shape::Shape::{Small, Wide};

const SAVED: &str = "saved-charge";
const LAST: &str = "last-charge";

pub fn list(kit: &Kit, flaws: &mut Flaws) {
    let (most, breaks) = (kit.rules().charges, kit.has(&Feature::Barrier));
    let jumps = kit.rules().jumps.iter().any(|jump| jump.charges > 0);
    let uses = match (breaks, jumps) {
        _ if most == 0 => return,
        (false, false) => return,
        (true, false) => message!("mistake-wall-breaks", "wall breaks"),
        (false, true) => message!("mistake-jumps", "jumps"),
        (true, true) => message!("mistake-charges", "charges"),
    };

    let words = message!(
        "mistake-charges-forgotten",
        "a search that marks a cell as visited whatever the number of {uses} left, so that a later \
         arrival with more of them is dropped",
        uses
    );
    flaws
        .add(SAVED, words)
        .aimed(&[Small, Small, Wide])
        .searches(Search::remembering(|mark| Mark { spent: 0, ..mark }));
    if most > 1 {
        let words = message!(
            "mistake-charges-flag",
            "a search that notes whether any {uses} were used, but not how many",
            uses
        );
        let search = Search::remembering(|mark| Mark { spent: mark.spent.min(1), ..mark });
        flaws.add(SAVED, words).aimed(&[Small, Wide]).searches(search);
    }
    if jumps {
        let words = message!(
            "mistake-charges-old-layer",
            "a search that marks where a jump lands under the count of jumps from before it"
        );
        flaws
            .add(SAVED, words)
            .searches(Search { smear: Smear::OldCharges, ..Search::breadth_first() });
    }
    let words = message!(
        "mistake-charges-fewer",
        "a runner who has one fewer of the {uses} than is allowed",
        uses
    );
    flaws
        .add(LAST, words)
        .rewrites(rewrite::rules(|rules, _| rules.charges = rules.charges.saturating_sub(1)));
    let words = message!(
        "mistake-charges-more",
        "a runner who has one more of the {uses} than is allowed",
        uses
    );
    flaws.add(LAST, words).rewrites(rewrite::rules(|rules, _| rules.charges += 1));
    let may_have_none = kit
        .number(Purpose::Charges)
        .is_some_and(|it| kit.problem.numbers[it].range(1).contains(&0));
    if may_have_none {
        let words = message!(
            "mistake-charges-at-least-one",
            "a runner who has one of the {uses} when none is allowed",
            uses
        );
        flaws
            .add(LAST, words)
            .rewrites(rewrite::rules(|rules, _| rules.charges = rules.charges.max(1)));
    }
    let words = message!(
        "mistake-charges-all-used",
        "a search that counts only the routes which use all their {uses}",
        uses
    );
    flaws
        .add("spare-charge", words)
        .searches(Search::refusing(|stride| stride.is_win && stride.to.charges() > 0));
    let words = message!(
        "mistake-charges-last-resort",
        "a runner who uses {uses} only if there is no other way",
        uses
    );
    flaws
        .add("spare-charge", words)
        .rewrites(rewrite::rules(|rules, _| rules.charges = 0))
        .falls_back();
    let words = message!("mistake-charges-unused", "a runner who never uses {uses}", uses);
    flaws.add(LAST, words).unaimed().rewrites(rewrite::rules(|rules, _| rules.charges = 0));
    if breaks && !jumps {
        barriers(most, flaws);
    }
}

fn barriers(most: u32, flaws: &mut Flaws) {
    let open = || rewrite::without(|feature| *feature == Feature::Barrier);
    let words = message!(
        "mistake-barrier-erased",
        "a wall that the first route to break it leaves open, for all routes"
    );
    let enter = |visit: &mut Visit<'_>| {
        let is_barrier = visit.feature == Some(&Feature::Barrier);
        visit.erases = is_barrier && spend(visit.pocket, visit.level.rules().charges);
        visit.erases || !is_barrier
    };
    flaws
        .add(LAST, words)
        .rewrites(open())
        .searches(Search { enter: Some(enter), ..Search::breadth_first() });
    let words =
        message!("mistake-charges-shared", "one count of broken walls that all routes share");
    let enter = |visit: &mut Visit<'_>| {
        visit.feature != Some(&Feature::Barrier) || spend(visit.shared, visit.level.rules().charges)
    };
    flaws
        .add(LAST, words)
        .unaimed()
        .rewrites(open())
        .searches(Search { enter: Some(enter), ..Search::breadth_first() });
    if most > 1 {
        let words =
            message!("mistake-barrier-thick", "a runner who cannot break two walls running");
        flaws.add(LAST, words).searches(Search::refusing(|stride| {
            [stride.from, stride.to]
                .iter()
                .all(|it| carries(stride.level.tile(it.position()), &Feature::Barrier))
        }));
    }
}

fn spend(spent: &mut u64, charges: u32) -> bool {
    let has_one = *spent < charges.into();
    *spent += u64::from(has_one);
    has_one
}
