//! An infinite first row and first column around a finite core.

use super::beanstalk::{self, value_without_poison};
use super::theorem::{require, wins};
use super::{Attempt, GIVEN_HERE, Miss, Oracle, Theorem};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Derivation, Message, Proved, Rule, Standing, Verdict, message};

static RULE: Rule = Rule {
    name: "Two infinite arms",
    statement: "A first row ω+s and a first column ω+t around a finite core C make a P-position \
        exactly when s ⊕ t = G(C), the value of the core as a game of its own, with no poison. A \
        finite cut of an arm leaves a beanstalk and loses, and the other moves are those of two Nim \
        heaps beside C.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "3×3 ∪ 1×ω ∪ (ω+5)×1",
};

pub struct TwoArms;

/// The sum of two Nim heaps and a core that the position comes down to.
struct Sum {
    s: Ordinal,
    t: Ordinal,
    core: Option<Board>,
    core_value: Ordinal,
    premises: Vec<Derivation>,
}

impl Sum {
    /// Takes a row that is not infinite as ω, for the sake of its height.
    fn of(board: &Board, oracle: &mut dyn Oracle) -> Result<Self, Miss> {
        let excess = |axis| Ordinal::omega().left_sub(&board.extent(axis));
        require(board.dimension() == 2)?;
        let t = excess(0).ok_or(Miss::Inapplicable)?;
        let core = board.beyond(1, 1);
        require(core.as_ref().is_none_or(Board::is_finite))?;
        let value = value_without_poison(core.as_ref(), oracle)?;
        let cuts =
            beanstalk::RULE.step(message!("a finite cut of either arm leaves the other infinite"));
        let (s, premises) = (excess(1).unwrap_or_default(), vec![cuts, value.derivation]);
        Ok(Self { s, t, core, core_value: value.value, premises })
    }

    fn describe(&self) -> Message {
        let Self { s, t, core_value, .. } = self;
        message!(
            "the arms give s ⊕ t = {} ⊕ {} = {} and the core has the value {}",
            s,
            t,
            &s.nim_sum(t),
            core_value
        )
    }

    fn arm_moves(&self) -> Vec<Cell> {
        let lower = |(axis, heap, other): (usize, &Ordinal, &Ordinal)| {
            let rest = other.nim_sum(&self.core_value);
            (rest < *heap).then(|| Cell::on_axis(2, axis, Ordinal::omega() + rest))
        };
        [(0, &self.t, &self.s), (1, &self.s, &self.t)].into_iter().filter_map(lower).collect()
    }

    /// The bites that bring the core to the value of the arms: the first `most` of them.
    fn core_moves(&mut self, most: usize, oracle: &mut dyn Oracle) -> Result<Vec<Cell>, Miss> {
        const MAX_CELLS: usize = 100_000;
        let wanted = self.s.nim_sum(&self.t);
        let (Some(core), true) = (&self.core, wanted.is_finite()) else { return Ok(Vec::new()) };
        let mut moves = Vec::new();
        for cell in core.cells(MAX_CELLS).ok_or(Miss::Inapplicable)? {
            oracle.budget().spend(2e-5)?;
            let value = value_without_poison(core.bite(&cell).ok().as_ref(), oracle)?;
            if value.value == wanted {
                moves.push(Cell::new(cell.iter().map(Ordinal::successor)));
                self.premises.push(value.derivation);
            }
            if moves.len() == most {
                break;
            }
        }
        Ok(moves)
    }

    fn conclude<T>(self, attempt: Attempt<T>) -> Attempt<T> {
        attempt.map(|proved| self.premises.into_iter().fold(proved, Proved::using))
    }
}

impl Theorem for TwoArms {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn winner(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Verdict<Cell>> {
        let sum = Sum::of(board, oracle)?;
        let is_p = sum.s.nim_sum(&sum.t) == sum.core_value;
        let verdict = match sum.arm_moves().pop() {
            Some(bite) => wins(&RULE, board, bite, sum.describe()),
            None => Ok(RULE.proves(Verdict::second_if(is_p), sum.describe())),
        };
        sum.conclude(verdict)
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Cell> {
        let mut sum = Sum::of(board, oracle)?;
        let bite = match sum.arm_moves().pop() {
            Some(bite) => bite,
            None => sum.core_moves(1, oracle)?.pop().ok_or(Miss::Inapplicable)?,
        };
        let about = message!("{}, and biting {} makes the two equal", sum.describe(), &bite);
        sum.conclude(Ok(RULE.proves(bite, about)))
    }

    fn moves(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Vec<Cell>> {
        let mut sum = Sum::of(board, oracle)?;
        let moves = [sum.arm_moves(), sum.core_moves(usize::MAX, oracle)?].concat();
        let about =
            message!("{}, and a bite wins exactly if it makes the two equal", sum.describe());
        sum.conclude(Ok(RULE.proves(moves, about)))
    }

    fn height(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Ordinal> {
        require(board.longest_lines() == Some(1))?;
        let sum = Sum::of(board, oracle)?;
        let s = sum.t.nim_sum(&sum.core_value);
        let about = message!("t = {} and G(C) = {} call for s = {}", &sum.t, &sum.core_value, &s);
        sum.conclude(Ok(RULE.proves(Ordinal::omega() + s, about)))
    }
}
