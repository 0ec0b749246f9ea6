//! Infinite arms around a finite core, in any dimension.

use itertools::Itertools;

use super::arms::is_arm;
use super::attempt::{Attempt, NoAnswer, named_move, require};
use super::board::{BoardOracle, BoardTheorem, cut_at_height, wins};
use super::sources::hs;
use super::theorem::Theorem;
use super::{exhaustion, one_bite};
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Answer, Derivation, Message, Proved, Rule, Standing, Verdict, message, rule};
use crate::search::side::{Side, SideValues};

pub static RULE: Rule = rule! {
    name: "Infinite arms",
    statement: "Let the only infinite lines be arms along the axes, and call all the other cells but \
        the poison the core. Then the Grundy value is the nim-sum of the arms' lengths and the value \
        of the core, as a game in which any cell may be taken. For the game is that of Nim heaps \
        beside the core, except that a finite cut of an arm adds a chain to the core; and as that \
        chain grows, the core takes every finite value exactly once, just as a heap would. So the \
        first player wins a beanstalk, which has one infinite arm, by a finite cut of it.",
    source: concat!("the statement gives the reason; for one arm, ", hs!("Proposition 6.1")),
    standing: Standing::Elementary,
    example: "3×3 ∪ 1×ω ∪ (ω+5)×1",
};

pub struct InfiniteArms;

/// A board whose infinite lines are arms, of which the one along the last axis is one.
struct ArmsAndCore<'a> {
    board: &'a Board,
    /// The axis and the length of each infinite arm.
    arms: Vec<(usize, Ordinal)>,
    /// The nim-sum of those lengths.
    sum: Ordinal,
}

impl<'a> ArmsAndCore<'a> {
    fn of(board: &'a Board) -> Result<Self, NoAnswer> {
        let fits = |sides: &Vec<Ordinal>| is_arm(sides) || sides.iter().all(Ordinal::is_finite);
        require(!board.extent(board.last_axis()).is_finite() && board.boxes().iter().all(fits))?;
        let arms = board.extents().into_iter().enumerate().filter(|(_, arm)| !arm.is_finite());
        let arms = arms.collect_vec();
        let sum = arms.iter().fold(Ordinal::ZERO, |sum, (_, arm)| sum.nim_sum(arm));
        Ok(Self { board, arms, sum })
    }

    /// The column at which the core starts, if it lies in the plane. It then has a least cell, so
    /// it is a board whose poison may be taken.
    fn core_column(&self) -> Option<u64> {
        (self.board.dimension() == 2).then(|| self.arms.len() as u64 - 1)
    }

    fn core_value(&self, oracle: &mut dyn BoardOracle) -> Answer<Ordinal> {
        match self.core_column() {
            Some(column) => value_without_poison(self.board.beyond(1, column).as_ref(), oracle),
            None => Ok(self.search_core(oracle)?.map(|core| core.value.into())),
        }
    }

    fn search_core(&self, oracle: &mut dyn BoardOracle) -> Answer<SideValues> {
        let (caches, budget) = oracle.searches();
        caches.make_room(budget);
        let core = SideValues::of(&Side::core(self.board, budget)?, budget)?;
        let about =
            message!("a search of every part of the core gives it the value {}", core.value);
        Ok(exhaustion::RULE.proves(core, about))
    }

    /// The first `most` bites that give the core the nim-sum of the arms as its value.
    fn core_moves(
        &self,
        most: usize,
        oracle: &mut dyn BoardOracle,
    ) -> Result<Vec<Proved<Cell>>, NoAnswer> {
        const MAX_CELLS: usize = 100_000;
        let Some(wanted) = self.sum.to_u64() else { return Ok(Vec::new()) };
        let Some(column) = self.core_column() else {
            let Proved { value: core, derivation } = self.search_core(oracle)?;
            let bites = core.options.into_iter().filter(|&(_, value)| value == wanted).take(most);
            return Ok(bites
                .map(|(value, _)| Proved { value, derivation: derivation.clone() })
                .collect());
        };
        let Some(core) = self.board.beyond(1, column) else { return Ok(Vec::new()) };
        let mut moves = Vec::new();
        for cell in core.cells(MAX_CELLS).ok_or(NoAnswer::Inapplicable)? {
            oracle.budget().spend(2e-5)?;
            let value = value_without_poison(core.bite(&cell).ok().as_ref(), oracle)?;
            if value.value == wanted {
                moves.push(
                    value.map(|_| Cell::new([cell[0].successor(), &cell[1] + &column.into()])),
                );
            }
            if moves.len() == most {
                break;
            }
        }
        Ok(moves)
    }

    /// The arms that a winning move cuts, last first, each with the heap that Nim would leave of it.
    fn cuts(&self, core: &Ordinal) -> Vec<(usize, Ordinal)> {
        let total = self.sum.nim_sum(core);
        let lower = |(axis, arm): &(usize, Ordinal)| {
            Some((*axis, arm.nim_sum(&total))).filter(|(_, heap)| heap < arm)
        };
        self.arms.iter().rev().filter_map(lower).collect()
    }

    /// The one finite cut of an arm that wins, where the other arms have a finite nim-sum.
    fn finite_cut(&self, axis: usize, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
        if self.arms.len() == 1 {
            return cut_at_height(&RULE, self.board, oracle);
        }
        let others = self.sum.nim_sum(&self.board.extent(axis));
        // The core with its new chain must have that value, which is at most its number of cells.
        let cells = Side::core(self.board, oracle.budget())?.cells();
        let mut length =
            Ordinal::from(cells).left_sub(&others).unwrap_or_default().max(Ordinal::one());
        loop {
            oracle.budget().spend(2e-5)?;
            let bite = Cell::on_axis(self.board.dimension(), axis, length.clone());
            let value = oracle.grundy(&self.board.bite(&bite)?)?;
            if value.value.is_zero() {
                let about = message!("one finite cut of that arm wins, and it is {}", &bite);
                return Ok(RULE.proves(bite, about).using(value.derivation));
            }
            length = length.successor();
        }
    }

    /// The first `most` winning moves.
    fn moves(&self, most: usize, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cell>> {
        if self.arms.len() == 1 {
            let cut = self.finite_cut(self.board.last_axis(), oracle)?;
            return Ok(cut.map(|cut| vec![cut]));
        }
        let core = self.core_value(oracle)?;
        let (mut moves, mut premises) = (Vec::new(), vec![core.derivation]);
        for (axis, heap) in self.cuts(&core.value).into_iter().take(most) {
            if heap.is_finite() {
                let cut = self.finite_cut(axis, oracle)?;
                moves.push(cut.value);
                premises.push(cut.derivation);
            } else {
                moves.push(Cell::on_axis(self.board.dimension(), axis, heap));
            }
        }
        if moves.len() < most {
            for bite in self.core_moves(most - moves.len(), oracle)? {
                moves.push(bite.value);
                premises.push(bite.derivation);
            }
        }
        let which = match &moves[..] {
            [bite] if most == 1 => message!("biting {}", bite),
            _ => message!("a bite wins exactly if it"),
        };
        let about = message!("{}, and {} makes the two equal", self.describe(&core.value), which);
        let premises = premises.into_iter().dedup_by(Derivation::is);
        Ok(Proved { value: moves, derivation: RULE.step(about).using(premises) })
    }

    fn describe_arms(&self) -> Message {
        match &self.arms[..] {
            [(_, arm)] => message!("the one infinite arm has the length {}", arm),
            arms => {
                let lengths = Message::list(" ⊕ ", arms.iter().map(|(_, arm)| arm));
                message!("the infinite arms give ${} = {}$", lengths, &self.sum)
            }
        }
    }

    fn describe(&self, core: &Ordinal) -> Message {
        message!("{} and the core has the value {}", self.describe_arms(), core)
    }
}

/// The value of a part of the plane that has a least cell, when that cell may be taken too.
fn value_without_poison(part: Option<&Board>, oracle: &mut dyn BoardOracle) -> Answer<Ordinal> {
    match part {
        Some(part) => Ok(oracle.grundy(part)?.map(|grundy| Ordinal::one() + grundy)),
        None => Ok(one_bite::RULE.proves(Ordinal::ZERO, message!("an empty game has the value 0"))),
    }
}

impl Theorem<Board> for InfiniteArms {
    fn winner(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let parts = ArmsAndCore::of(board)?;
        if !parts.sum.is_finite() {
            let about = match parts.arms.len() {
                1 => message!(
                    "{} has just one infinite line, and cutting it at some finite length wins",
                    board
                ),
                _ => message!("{}, which no finite core can cancel", parts.describe_arms()),
            };
            return Ok(RULE.proves(Verdict::First(None), about));
        }
        let Proved { value: core, derivation } = parts.core_value(oracle)?;
        let verdict = match parts.cuts(&core).into_iter().next() {
            Some((axis, length)) => {
                let bite = Cell::on_axis(board.dimension(), axis, length);
                wins(&RULE, board, bite, parts.describe(&core))?
            }
            None => RULE.proves(Verdict::second_if(core == parts.sum), parts.describe(&core)),
        };
        Ok(verdict.using(derivation))
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
        let moves = ArmsAndCore::of(board)?.moves(1, oracle)?;
        named_move(moves.map(|mut moves| Verdict::First(moves.pop())))
    }

    fn moves(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cell>> {
        ArmsAndCore::of(board)?.moves(usize::MAX, oracle)
    }

    fn grundy(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let parts = ArmsAndCore::of(board)?;
        let Proved { value: core, derivation } = parts.core_value(oracle)?;
        let value = parts.sum.nim_sum(&core);
        let about =
            message!("in {}, {}, so the nim-sum is {}", board, parts.describe(&core), &value);
        Ok(RULE.proves(value, about).using(derivation))
    }
}

impl BoardTheorem for InfiniteArms {
    /// The bites that leave one infinite line.
    fn losing(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Vec<Cuboid>> {
        let (last, omega) = (board.last_axis(), Ordinal::omega());
        let [first, _] = board.first_lines();
        let abreast = board.extent(last - 1).to_u64().ok_or(NoAnswer::Inapplicable)?;
        require(!first.is_finite() && Side::is_finite(board, abreast))?;
        let cuts = Cuboid::along(&board.cutting(1, Ordinal::ZERO), last, Ordinal::ZERO..omega);
        let about = message!("a finite cut of the second line leaves one infinite line, and loses");
        Ok(RULE.proves(vec![cuts], about))
    }

    fn height(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        require(board.longest_lines() == Some(1))?;
        let (last, omega) = (board.last_axis(), Ordinal::omega());
        let line = Board::poison(last).product(&Board::line(omega)?)?;
        let tall = board.union(&line)?;
        let parts = ArmsAndCore::of(&tall)?;
        require(parts.arms.len() > 1)?;
        let others = parts.sum.nim_sum(&tall.extent(last));
        if others.is_finite() {
            return Ok(parts.finite_cut(last, oracle)?.map(|cut| cut[last].clone()));
        }
        let Proved { value: core, derivation } = parts.core_value(oracle)?;
        let height = others.nim_sum(&core);
        let about = message!(
            "the other infinite arms give {} and the core has the value {}, so their nim-sum {} is the height",
            &others,
            &core,
            &height
        );
        Ok(RULE.proves(height, about).using(derivation))
    }
}
