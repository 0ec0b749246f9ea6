//! The move search: trying the bites of a board that no theorem or exhaustive search settles.
//!
//! Theorems rule out whole ranges of cells. Those that are left are tried one by one, all of them if
//! they are few and otherwise the likely ones. Finding nothing proves nothing, unless no cell is left.

use std::collections::BTreeSet;

use super::candidates::candidates;
use super::inquiry::Inquiry;
use super::proposals::Proposals;
use super::trials::Trials;
use crate::budget::{Budget, Stop};
use crate::position::board::{Cuboid, Region};
use crate::position::{Board, Cell};
use crate::proof::{Moves, Proved, Unknown, Verdict, message};
use crate::theorems::attempt::{Attempt, NoAnswer};
use crate::theorems::{THEOREMS, antichain, exhaustion, one_bite};

/// Up to so many open cells are all tried, whether they look likely or not.
const FEW: u64 = 400;
const MOST_CANDIDATES: usize = 20_000;

pub(super) struct MoveSearch<'a> {
    board: &'a Board,
    /// The cells that no argument has ruled out.
    open: Region,
    /// The open cells that were tried, and those of them that turned out to lose.
    tried: BTreeSet<Cell>,
    lost: BTreeSet<Cell>,
    trials: Trials<Cell>,
}

impl<'a> MoveSearch<'a> {
    pub fn new(board: &'a Board) -> Result<Self, Stop> {
        let (tried, lost) = Default::default();
        Ok(Self { board, open: Region::moves_of(board)?, tried, lost, trials: Trials::new() })
    }

    /// `allow` gives the step budget for the trials.
    pub fn verdict(
        mut self,
        inquiry: &mut Inquiry<'_>,
        allow: fn(&Budget) -> Budget,
    ) -> Attempt<Verdict<Cell>> {
        if !inquiry.may_search_moves {
            return Err(NoAnswer::Inapplicable);
        }
        inquiry.under(inquiry.budget.for_short_search().portion(0.25), |inquiry| {
            self.narrow(inquiry)
        })?;
        self.run(inquiry, 1, allow)?;
        if let Some(bite) = self.trials.found.pop() {
            return Ok(bite.map(Verdict::by));
        }
        let about = message!("every bite of {} loses", self.board);
        let proof = self.is_complete().then(|| self.trials.conclude(Verdict::Second, about));
        proof.ok_or(NoAnswer::Inapplicable)
    }

    pub fn moves(mut self, inquiry: &mut Inquiry<'_>) -> Attempt<Moves<Cell>> {
        let board = self.board;
        let mut obstacle = None;
        match inquiry.consult(|theorem, oracle| theorem.winner(board, oracle)) {
            Ok(verdict) if verdict.value.is_p() => {
                return Ok(verdict.map(|_| Moves::all(Vec::new())));
            }
            Ok(_) => match inquiry.consult(|theorem, oracle| theorem.winning_move(board, oracle)) {
                Ok(bite) => self.record(bite)?,
                Err(failure) => obstacle = reason(failure),
            },
            Err(NoAnswer::Unknown(unknown)) if unknown.is_open_problem() => {
                return Err(unknown.into());
            }
            Err(failure) => obstacle = reason(failure),
        }
        if obstacle.is_none() {
            self.narrow(inquiry)?;
        }
        if !self.open.is_empty() {
            match exhaustion::moves(board, inquiry) {
                Ok(moves) => return Ok(moves.map(Moves::all)),
                Err(failure) => obstacle = reason(failure).or(obstacle),
            }
            // What was found before the time ran out still stands.
            obstacle = self.run(inquiry, usize::MAX, Budget::for_short_search).err().or(obstacle);
        }
        let moves = Moves::all(self.trials.bites().cloned().collect());
        if self.is_complete() {
            return Ok(self
                .trials
                .conclude(moves, message!("every bite of {} is accounted for", board)));
        }
        if moves.found.is_empty() {
            return Err(obstacle.map_or(NoAnswer::Inapplicable, NoAnswer::Unknown));
        }
        let why =
            || Unknown::no_theorem(message!("no theorem decides all the other bites of {}", board));
        self.trials.keep_only_successes();
        let moves = Moves { incomplete: Some(obstacle.unwrap_or_else(why)), ..moves };
        Ok(self
            .trials
            .conclude(moves, message!("these bites of {} win, and there may be others", board)))
    }

    /// Whether every cell is known to win or to lose.
    fn is_complete(&self) -> bool {
        let (cells, whole) = self.open.listable_cells(FEW);
        whole && cells.iter().all(|cell| self.lost.contains(cell))
    }

    fn rule_out(&mut self, losing: Proved<Vec<Cuboid>>) -> Result<(), Stop> {
        if losing.value.iter().any(|cuboid| self.open.meets(cuboid)) {
            self.trials.note(losing.derivation);
        }
        losing.value.iter().try_for_each(|cuboid| self.open.remove(cuboid))
    }

    fn record(&mut self, bite: Proved<Cell>) -> Result<(), Stop> {
        let comparable = antichain::comparable(self.board, &bite.value, bite.derivation.clone());
        self.trials.found.push(bite);
        self.rule_out(comparable)
    }

    /// Rules out the cells that some theorem shows to lose.
    fn narrow(&mut self, inquiry: &mut Inquiry<'_>) -> Result<(), Unknown> {
        for (theorem, _) in THEOREMS {
            if self.open.is_empty() {
                break;
            }
            inquiry.budget.check()?;
            match theorem.losing(self.board, inquiry) {
                Ok(losing) => self.rule_out(losing)?,
                Err(NoAnswer::Unknown(unknown)) if unknown.is_final() => return Err(unknown),
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// Tries cells until `wanted` of them have won.
    fn run(
        &mut self,
        inquiry: &mut Inquiry<'_>,
        wanted: usize,
        allow: fn(&Budget) -> Budget,
    ) -> Result<(), Unknown> {
        const SECONDS_FOR_A_GLANCE: f64 = 0.02;
        // A finite board gets here only when its search was declined, which should be said at once.
        let is_hopeless = self.board.is_finite() && !self.open.listable_cells(FEW / 4).1;
        let mut budget = allow(&inquiry.budget);
        let mut proposals = Proposals::new(self.board, &allow(&inquiry.budget));
        let mut uncertified = Vec::new();
        if !proposals.is_exhausted() {
            let glance = budget.with_step_budget(SECONDS_FOR_A_GLANCE);
            inquiry.under(glance, |inquiry| self.try_likely(inquiry, wanted))?;
            self.tried.clone_from(&self.lost);
            // The proposals cover the bites that are costly to try.
            budget = budget.portion(0.25);
        }
        while self.trials.found.len() < wanted && !proposals.is_exhausted() {
            for bite in proposals.next(&self.open, inquiry)? {
                if self.trials.found.len() < wanted && self.is_new(&bite) {
                    let brief = inquiry.budget.for_short_search().portion(0.25);
                    if !inquiry.under(brief, |inquiry| self.try_bite(&bite, inquiry))? {
                        uncertified.push(bite);
                    }
                }
            }
        }
        let budget = if is_hopeless { budget.with_step_budget(0.05) } else { budget };
        inquiry.under(budget, |inquiry| self.try_likely(inquiry, wanted))?;
        // These are so likely to win that each may have all the time that is left.
        for bite in uncertified.into_iter().filter(|bite| proposals.still_proposes(bite)) {
            if self.trials.found.len() < wanted && self.open.contains(&bite) {
                self.try_bite(&bite, inquiry)?;
            }
        }
        Ok(())
    }

    /// Goes through the open cells if they are few, and otherwise the likely ones.
    fn try_likely(&mut self, inquiry: &mut Inquiry<'_>, wanted: usize) -> Result<(), Unknown> {
        let mut likely = candidates(self.board).take(MOST_CANDIDATES);
        while self.trials.found.len() < wanted {
            let (listed, whole) = self.open.listable_cells(FEW);
            let cells = listed.into_iter().chain(likely.by_ref().take_while(|_| !whole));
            if !self.find_winner(cells, inquiry)? {
                break;
            }
        }
        Ok(())
    }

    /// Stops at the first of the cells that wins, and says whether one did.
    fn find_winner(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        inquiry: &mut Inquiry<'_>,
    ) -> Result<bool, Unknown> {
        let before = self.trials.found.len();
        for cell in cells {
            match inquiry.budget.spend(1e-7 * (self.open.pieces() + 10) as f64) {
                Err(Stop::OutOfSteps) => break,
                spent => spent?,
            }
            if self.is_new(&cell) {
                inquiry
                    .under(inquiry.budget.portion(0.25), |inquiry| self.try_bite(&cell, inquiry))?;
            }
            if self.trials.found.len() > before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the cell is open and has not been offered before.
    fn is_new(&mut self, cell: &Cell) -> bool {
        self.open.contains(cell) && self.tried.insert(cell.clone())
    }

    /// Records whether the bite wins, and says whether that was decided.
    fn try_bite(&mut self, bite: &Cell, inquiry: &mut Inquiry<'_>) -> Result<bool, Unknown> {
        let Ok(rest) = self.board.bite(bite) else { return Ok(false) };
        let Some(Proved { value, derivation }) = inquiry.try_directly(&rest)? else {
            return Ok(false);
        };
        let step = one_bite::judge(&bite.clone().into(), &rest.into(), value.winner(), derivation);
        if step.value {
            self.record(step.map(|_| bite.clone()))?;
        } else {
            self.trials.note(step.derivation);
            self.lost.insert(bite.clone());
        }
        Ok(true)
    }
}

impl Inquiry<'_> {
    /// The verdict on one of many boards, if theorems or a search give it for a share of the step budget.
    pub(super) fn try_briefly(
        &mut self,
        board: &Board,
    ) -> Result<Option<Proved<Verdict<Cell>>>, Unknown> {
        self.under(self.budget.portion(0.25), |inquiry| inquiry.try_directly(board))
    }

    /// The verdict, if theorems or a search give it.
    fn try_directly(&mut self, board: &Board) -> Result<Option<Proved<Verdict<Cell>>>, Unknown> {
        let overhead =
            1e-5 * (board.boxes().len() * board.dimension()) as f64 + 1e-9 * board.weight() as f64;
        let spent = self.budget.spend(overhead).map_err(Unknown::from);
        let verdict = spent.and_then(|()| self.without_move_search(|it| it.board_verdict(board)));
        match verdict {
            Err(unknown) if unknown.is_final() => Err(unknown),
            verdict => Ok(verdict.ok()),
        }
    }
}

fn reason(failure: NoAnswer) -> Option<Unknown> {
    match failure {
        NoAnswer::Unknown(unknown) => Some(unknown),
        NoAnswer::Inapplicable => None,
    }
}
