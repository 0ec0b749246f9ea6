//! Lines from the poison along the axes, and nothing else.

use itertools::Itertools;

use super::theorem::{require, wins};
use super::{Attempt, GIVEN_HERE, Miss, Oracle, Theorem};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Message, Rule, Standing, Verdict, message};
use crate::symbolic::{Case, Doubt, Relation, Shape, Symbolic, all, any};

static RULE: Rule = Rule {
    name: "Arms",
    statement: "Lines from the poison along the axes, and nothing else, are a game of Nim, since a \
        bite changes only one of them. Each is a heap of its cells beyond the poison, and the \
        Grundy value is the nim-sum of the heaps.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "[ω·2, 1, 1]",
};

pub struct Arms;

/// The heap along each axis.
struct Heaps(Vec<Ordinal>);

impl Heaps {
    fn of(board: &Board) -> Result<Self, Miss> {
        let is_arm = |sides: &Vec<Ordinal>| sides.iter().filter(|side| **side > 1).count() <= 1;
        require(board.boxes().iter().all(is_arm))?;
        Ok(Self(board.extents().iter().filter_map(|side| Ordinal::one().left_sub(side)).collect()))
    }

    fn nim_sum(&self) -> Ordinal {
        self.0.iter().fold(Ordinal::ZERO, |sum, heap| sum.nim_sum(heap))
    }

    fn winning_moves(&self) -> Vec<Cell> {
        let sum = self.nim_sum();
        let lower = |(axis, heap): (usize, &Ordinal)| {
            let rest = heap.nim_sum(&sum);
            (rest < *heap).then(|| Cell::on_axis(self.0.len(), axis, Ordinal::one() + rest))
        };
        self.0.iter().enumerate().filter_map(lower).collect()
    }

    fn describe(&self) -> Message {
        match self.0.iter().filter(|heap| !heap.is_zero()).collect_vec()[..] {
            [] => message!("there is no arm"),
            [heap] => message!("the one arm is a Nim heap of {}", heap),
            ref heaps => message!(
                "the arms are Nim heaps of {}, whose nim-sum is {}",
                Message::list(" and ", heaps.iter().copied()),
                &self.nim_sum()
            ),
        }
    }
}

/// The lengths of the two arms of a plane shape that has nothing else. Either may be 1.
pub fn two_arms<'a>(shape: &'a Shape, case: &Case) -> Result<Option<[&'a Symbolic; 2]>, Doubt> {
    if shape.dimension() != 2 || !all(shape.boxes(), |sides| any(sides, |side| case.is(side, 1)))? {
        return Ok(None);
    }
    Ok(Some([shape.extent(0, case)?, shape.extent(1, case)?]))
}

impl Theorem for Arms {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        _: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        let [column, row] = two_arms(shape, case)?.ok_or(Miss::Inapplicable)?;
        if case.equal(column, row)? {
            let about =
                message!("the two arms of {} are equal, so every bite can be mirrored", shape);
            return Ok(RULE.proves(Verdict::Second, about));
        }
        require(case.test(row, Relation::GREATER, column)?)?;
        let about = message!("biting (0, {}) makes the two arms of {} equal", column, shape);
        Ok(RULE.proves(Verdict::by(vec![0.into(), column.clone()]), about))
    }

    fn winner(&self, board: &Board, _: &mut dyn Oracle) -> Attempt<Verdict<Cell>> {
        let heaps = Heaps::of(board)?;
        match heaps.winning_moves().pop() {
            Some(bite) => wins(&RULE, board, bite, heaps.describe()),
            None => Ok(RULE.proves(Verdict::Second, heaps.describe())),
        }
    }

    fn moves(&self, board: &Board, _: &mut dyn Oracle) -> Attempt<Vec<Cell>> {
        let heaps = Heaps::of(board)?;
        let about =
            message!("{}, and a bite wins exactly if it leaves a nim-sum of 0", heaps.describe());
        Ok(RULE.proves(heaps.winning_moves(), about))
    }

    fn grundy(&self, board: &Board, _: &mut dyn Oracle) -> Attempt<Ordinal> {
        let heaps = Heaps::of(board)?;
        Ok(RULE.proves(heaps.nim_sum(), heaps.describe()))
    }

    fn height(&self, board: &Board, _: &mut dyn Oracle) -> Attempt<Ordinal> {
        let mut heaps = Heaps::of(board)?;
        require(board.longest_lines() == Some(1))?;
        heaps.0.pop();
        let height = Ordinal::one() + heaps.nim_sum();
        let about = message!("a line of length {} brings the nim-sum of the arms to 0", &height);
        Ok(RULE.proves(height, about))
    }
}
