//! The orders that are refused without a search.

use std::ops::RangeInclusive;

use gridescape::{Edge, Message, message};

use super::mechanic::Mechanic;
use super::order::{DEAREST_ICE, Order, spell};

impl Order {
    /// Why no search can meet the order, where counting shows it.
    pub(super) fn contradiction(&self) -> Option<Message> {
        let size = format!("{}×{}", self.width, self.height);
        let exit = usize::from(matches!(self.edge(), Edge::Wall | Edge::Void));
        let ice = usize::from(self.problem.is_none() && self.has(Mechanic::Ice));
        let (needed, cells) = (1 + exit + ice + self.fewest_pieces(), self.cells());
        if needed > cells {
            return Some(message!(
                "order-cells",
                "it needs {needed} cells, and a {size} map has {cells}",
                needed,
                size,
                cells
            ));
        }
        if *self.slack_range().start() >= cells as u64 {
            return Some(message!(
                "order-slack",
                "no fire on a {size} map takes that long to spread",
                size
            ));
        }
        if let (Some(moves), Some(time)) = (self.move_range(), self.time)
            && self.time_is_moves()
            && !moves.contains(&time)
        {
            return Some(message!(
                "order-time-is-moves",
                "every move takes a second, so {moves} cannot take {time}",
                moves = spell(moves.start(), moves.end()),
                time
            ));
        }
        let items = u64::from(self.has(Mechanic::Levers)) + 2 * u64::from(self.has(Mechanic::Keys));
        let (least, most) = (items + u64::from(self.edge() != Edge::Border), self.longest_route());
        match (self.implied_moves().map(RangeInclusive::into_inner), self.time) {
            (Some((_, moves)), _) if moves < least => {
                Some(message!("order-few", "the fewest moves that it allows is {least}", least))
            }
            (Some((moves, _)), _) if moves > most => Some(message!(
                "order-many",
                "no best route on a {size} map of this kind has over {most} moves",
                size,
                most
            )),
            (_, Some(time)) if self.problem.is_none() && time < least => {
                Some(message!("order-quick", "the least time that it allows is {least}", least))
            }
            (moves, Some(time)) => {
                let bends = self.has(Mechanic::Arrows) || self.has(Mechanic::Portals);
                let longest_slide = if bends { 4 * cells } else { self.width.max(self.height) };
                let moves = moves.map_or(most, |(_, moves)| moves.min(most));
                let most = moves * longest_slide as u64 * u64::from(DEAREST_ICE);
                (time > most).then(|| {
                    message!("order-slow", "no such route takes over {most} seconds", most)
                })
            }
            _ => None,
        }
    }

    /// A best route rests in no cell twice with the same items and charges. Where nothing bends or
    /// bars a step, it also enters at most three cells of any 2×2 square, or it could cut across.
    fn longest_route(&self) -> u64 {
        let is_plain = |rule| {
            matches!(rule, Mechanic::Fire | Mechanic::Levers | Mechanic::Keys | Mechanic::Holes)
        };
        let can_cut = self.active_rules().all(is_plain);
        let rests = |width: usize, height: usize| {
            width * height - if can_cut { (width / 2) * (height / 2) } else { 0 }
        };
        let gains = [Mechanic::Levers, Mechanic::Keys, Mechanic::Barriers]
            .into_iter()
            .filter(|&it| self.has(it));
        let legs = 1 + gains.map(|rule| self.most_groups(rule)).sum::<usize>();
        if [Mechanic::Blocks, Mechanic::Fragile, Mechanic::SpentKeys]
            .into_iter()
            .any(|it| self.has(it))
        {
            // A changed map makes any cell worth another visit.
            return u32::MAX.into();
        }
        let inside = rests(self.width.saturating_sub(2), self.height.saturating_sub(2));
        (match self.edge() {
            // The route ends at, or one move after, the first cell of the border.
            Edge::Border if legs == 1 => inside,
            Edge::Exit if legs == 1 => inside + 1,
            _ => legs * rests(self.width, self.height) - 1,
        }) as u64
    }
}
