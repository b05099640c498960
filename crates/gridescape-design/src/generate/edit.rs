//! Small changes to a draft, aimed at what is wrong with it.

use std::collections::HashSet;

use super::draft::{EXIT, LevelDraft, Role, START};
use super::leads::Leads;
use super::mechanic::Mechanic;
use super::order::Order;
use super::plan::Style;
use super::tile_codes::TileCodes;
use crate::random::Random;

const FIRE: Role = Role::For(Mechanic::Fire);

pub(super) struct Editor<'a> {
    pub order: &'a Order,
    pub style: Style,
    pub tiles: &'a TileCodes,
    pub leads: &'a Leads,
    pub random: &'a mut Random,
    pub draft: LevelDraft,
}

/// An edit returns `None` if it changed nothing.
type Mutation<'a> = fn(&mut Editor<'a>) -> Option<()>;

impl<'a> Editor<'a> {
    /// The draft after one edit or a few; unchanged if none applied.
    pub fn edited(mut self) -> LevelDraft {
        let leads = self.leads;
        let if_any = |cells: &[usize], weight: usize| if cells.is_empty() { 0 } else { weight };
        // A blind edit seldom touches anything that matters on a large map.
        let blind = if self.order.is_large() { 1 } else { 10 };
        let urgency = |piece: usize| match self.draft.pieces[piece].role {
            Role::Lure => 10,
            FIRE if self.order.is_large() => 0,
            _ => 60,
        };
        let edits: [(usize, Mutation<'a>); 13] = [
            (self.draft.waiting().map(urgency).sum(), Self::add_group),
            (3 * blind, Self::repaint_anywhere),
            (blind, Self::shift_wall),
            (20, Self::repaint_by_route),
            (20, Self::move_any_piece),
            (if_any(&leads.idle, 40), Self::move_idle_piece),
            (if_any(&leads.exits, 10), Self::fit_exit),
            (if_any(&leads.exits, 2), Self::swap_ends),
            (if_any(&leads.fuse, 200 / (10 + blind)), Self::place_fire),
            (if_any(&leads.lures, 30), Self::place_lure),
            (leads.excess.min(1) * 6, Self::advance_start),
            (if_any(&leads.rival, 15), Self::block_rival),
            (if_any(&leads.traps, 15), Self::mend_traps),
        ];
        for _ in 0..64 {
            if self.random.weighted(&edits)(&mut self).is_some() && !self.random.chance(25) {
                break;
            }
        }
        self.draft
    }

    /// Puts down all the pieces of a group, or none: half a pair may be no level at all.
    fn add_group(&mut self) -> Option<()> {
        let first = self.draft.waiting().next()?;
        let size = match self.draft.pieces[first].role {
            Role::For(rule) => self.order.group(rule).len(),
            Role::Start | Role::Exit | Role::Lure => 1,
        };
        let mut group = first..first + size;
        if group.clone().try_for_each(|piece| self.relocate(piece)).is_none() {
            _ = group.try_for_each(|piece| self.draft.lift(piece));
            return None;
        }
        Some(())
    }

    fn move_any_piece(&mut self) -> Option<()> {
        let piece = self.random.below(self.draft.pieces.len());
        self.move_piece(piece)
    }

    fn move_idle_piece(&mut self) -> Option<()> {
        let piece = self.random.pick(&self.leads.idle)?;
        self.move_piece(piece)
    }

    fn move_piece(&mut self, piece: usize) -> Option<()> {
        let from = self.draft.pieces[piece].cell()?;
        let cell = match self.random.below(4) {
            0 if self.draft.pieces[piece].role == Role::Lure => return self.draft.lift(piece),
            0 => return self.draft.turn(piece, self.random.below(4)),
            1 => self.beside(from),
            2 => self.stroll(from),
            _ => return self.relocate(piece),
        };
        self.draft.put(piece, cell).then_some(())
    }

    /// What is to be crossed goes on or by the route, and the rest anywhere or a stroll from it.
    fn relocate(&mut self, piece: usize) -> Option<()> {
        let start = self.draft.pieces[START].cell()?;
        let on_route = self.random.pick(&self.leads.route).unwrap_or(start);
        let cell = match self.draft.pieces[piece].role {
            // A hole can be crossed at once only if it lies just ahead of its block.
            Role::For(Mechanic::Blocks) if self.block_of(piece).is_some() => {
                let block = self.block_of(piece)?;
                let mut ahead = self.leads.route.iter().skip_while(|&&cell| cell != block);
                ahead.nth(1 + self.random.decaying(1) as usize).copied().unwrap_or(on_route)
            }
            // Breaking matters only where the route comes twice.
            Role::For(Mechanic::Fragile) if self.random.chance(60) => {
                let mut seen = HashSet::from([start]);
                self.random
                    .among(self.leads.route.iter().copied().filter(|&cell| !seen.insert(cell)))?
            }
            _ if self.draft.is_crossed(piece) => match self.random.below(6) {
                // Near the exit, there are the fewest ways round it.
                0 | 1 => *self.leads.route.iter().nth_back(1 + self.random.decaying(2) as usize)?,
                2 | 3 => on_route,
                4 => self.beside(on_route),
                _ => self.draft.any_cell(self.random),
            },
            _ if !self.order.is_large() && self.random.chance(50) => {
                self.draft.any_cell(self.random)
            }
            FIRE => self.stroll(start),
            Role::Lure => {
                let fire = self.draft.cells_of(FIRE).next()?;
                self.stroll(fire)
            }
            Role::Start | Role::Exit | Role::For(_) => self.stroll(on_route),
        };
        self.draft.put(piece, cell).then_some(())?;
        self.draft.turn(piece, self.random.below(4));
        Some(())
    }

    fn fit_exit(&mut self) -> Option<()> {
        self.draft.pieces.get(EXIT).filter(|piece| piece.role == Role::Exit)?;
        let among = 1 + self.random.below(self.leads.exits.len());
        let cell = self.random.pick(&self.leads.exits[..among])?;
        self.draft.put(EXIT, cell).then_some(())
    }

    /// From its far end, a route may be able to grow where it could not from the near one.
    fn swap_ends(&mut self) -> Option<()> {
        self.tiles.exit?;
        self.draft.swap(START, EXIT)
    }

    fn place_fire(&mut self) -> Option<()> {
        let fire = self.draft.pieces.iter().position(|piece| piece.role == FIRE)?;
        let cell = self.random.pick(&self.leads.fuse)?;
        self.draft.put(fire, cell).then_some(())
    }

    fn place_lure(&mut self) -> Option<()> {
        let lure = self.draft.pieces.iter().position(|piece| piece.role == Role::Lure)?;
        let cell = self.random.pick(&self.leads.lures)?;
        self.draft.put(lure, cell).then_some(())
    }

    /// The cell of the block that came with `piece`, if that is a hole.
    fn block_of(&self, piece: usize) -> Option<usize> {
        let first =
            self.draft.pieces.iter().position(|it| it.role == Role::For(Mechanic::Blocks))?;
        let is_hole = (piece - first) % self.order.group(Mechanic::Blocks).len() == 1;
        self.draft.pieces[piece - 1].cell().filter(|_| is_hole)
    }

    fn advance_start(&mut self) -> Option<()> {
        let cell = *self.leads.route.get(self.leads.excess - 1)?;
        self.draft.put(START, cell).then_some(())
    }

    fn block_rival(&mut self) -> Option<()> {
        let cell = self.random.pick(&self.leads.rival)?;
        self.draft.paint(cell, self.tiles.wall).then_some(())
    }

    /// Changes many traps at once where there are many.
    fn mend_traps(&mut self) -> Option<()> {
        let count = (self.leads.traps.len() / 16) >> self.random.below(6);
        let mut mend = |_| {
            let trap = self.random.pick(&self.leads.traps)?;
            match self.tiles.hole.filter(|_| count > 1 || self.random.chance(50)) {
                Some(hole) => self.draft.paint(trap, hole).then_some(()),
                None => self.repaint_near(trap),
            }
        };
        (0..=count).filter_map(&mut mend).last()
    }

    fn repaint_anywhere(&mut self) -> Option<()> {
        let cell = self.draft.any_cell(self.random);
        self.repaint(cell)
    }

    fn repaint_by_route(&mut self) -> Option<()> {
        let cell = self.random.pick(&self.leads.route)?;
        self.repaint_near(cell)
    }

    fn repaint_near(&mut self, cell: usize) -> Option<()> {
        let cell = if self.random.chance(33) { cell } else { self.beside(cell) };
        self.repaint(cell)
    }

    fn repaint(&mut self, cell: usize) -> Option<()> {
        let (tiles, ice) = (self.tiles, self.random.pick(&self.tiles.ices));
        let floors = if self.style == Style::Rink { 1 } else { 6 };
        let choices = [(6, Some(tiles.wall)), (6, ice), (floors, tiles.floor), (1, tiles.hole)];
        let code = self.random.weighted(&choices)?;
        self.draft.paint(cell, code).then_some(())
    }

    fn shift_wall(&mut self) -> Option<()> {
        let cell = self.draft.any_cell(self.random);
        let next = self.beside(cell);
        let (code, other) = (self.draft.code(cell), self.draft.code(next));
        (self.draft.is_free(next) && self.draft.paint(cell, other) && self.draft.paint(next, code))
            .then_some(())
    }

    fn beside(&mut self, cell: usize) -> usize {
        self.draft.neighbors(cell)[self.random.below(4)]
    }

    /// Where a short walk from `cell` that never turns back ends.
    fn stroll(&mut self, mut cell: usize) -> usize {
        let mut behind = cell;
        for _ in 0..=self.random.decaying(4) {
            let (around, turn) = (self.draft.neighbors(cell), self.random.below(4));
            let is_open = |&next: &usize| next != behind && self.draft.tile(next).is_ground();
            let Some(next) = (0..4).map(|way| around[way ^ turn]).find(is_open) else { break };
            (behind, cell) = (cell, next);
        }
        cell
    }
}
