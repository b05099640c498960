//! What a report says of the browser's limits.

use gridescape::{Message, message};
use gridescape_hunt::hosted::Halt;

use super::excuses::Excuses;

impl Excuses {
    /// Why right answers on so many `maps` are no pass, if they are none.
    pub fn doubt(&self, maps: usize) -> Option<Message> {
        if let Some((map, seconds)) = self.slow {
            return Some(message!(
                "browser-slow",
                "Right, but slow: it spent {seconds} s or more on a {size} map, far more than one search of \
                 that takes. It may be too slow for the judge. Are the visited cells looked up in a \
                 list, or is the map gone through again and again?",
                seconds = format!("{seconds:.1}"),
                size = map.size()
            ));
        }
        Some(unsettled(maps, self.untried()?))
    }

    /// The same, of a right program.
    pub fn doubt_of_right(&self, maps: usize) -> Option<Message> {
        let size = self.untried?.0.size();
        Some(unsettled(
            maps,
            message!(
                "browser-no-right",
                "A browser cannot run the right program on some maps from {size} up, so those were not tried.",
                size
            ),
        ))
    }

    /// For a hunt with no counterexample: what its headline leaves unsaid.
    pub fn caveats(&self) -> impl Iterator<Item = Message> {
        let limits = message!(
            "browser-limits",
            "A browser cannot apply the judge's limits of time and memory. `gridescape studio` does."
        );
        self.untried().filter(|_| self.slow.is_some()).into_iter().chain([limits])
    }

    /// What a repair's hunt could not try.
    pub fn repair_warning(&self) -> Option<Message> {
        Some(message!(
            "browser-repair-excused",
            "The repair was not tested in full. {untried}",
            untried = self.untried()?
        ))
    }

    fn untried(&self) -> Option<Message> {
        let (map, stop) = self.untried?;
        let size = map.size();
        Some(match stop {
            Halt::Stack => message!(
                "browser-no-stack",
                "A browser's stack is too small for it on some maps from {size} up, so those were not tried.",
                size
            ),
            Halt::Memory => message!(
                "browser-no-memory",
                "A browser has too little memory for it on some maps from {size} up, so those were not tried.",
                size
            ),
            _ => message!(
                "browser-no-time",
                "A browser is too slow for some maps from {size} up, so those were not tried. The judge is faster.",
                size
            ),
        })
    }

    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        let overflowed = message!(
            "browser-overflowed",
            "A browser's stack holds a few thousand calls. If the recursion is meant to go deeper \
             even on so small a map, try it with `gridescape studio`."
        );
        let named = self.named_files.iter().map(|name| {
            message!(
                "browser-named-file",
                "The program opens `{name}`. That was supplied here, but the judge will not supply it.",
                name
            )
        });
        self.has_overflowed.then_some(overflowed).into_iter().chain(named)
    }
}

fn unsettled(maps: usize, untried: Message) -> Message {
    message!(
        "browser-unsettled",
        "Not settled: no wrong answer on {maps} maps. {untried}",
        maps,
        untried
    )
}
