//! One infinite line and a finite rest.

use super::finite_form::off_the_line;
use super::theorem::{cut_at_height, require};
use super::{Attempt, Miss, Oracle, Theorem, exhaustion, hs, notes};
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Answer, Proved, Rule, Standing, Verdict, message};
use crate::search::side::Side;
use crate::symbolic::{Case, Shape, Symbolic, all};

pub static RULE: Rule = Rule {
    name: "Beanstalk",
    statement: "The first player wins a position with one infinite line from the poison and a \
        finite rest, by cutting the line at its height, which is finite.",
    source: hs!("Theorem 6.1"),
    standing: Standing::HuddlestonShurman,
    example: "[ω, 3, 2]",
};

static VALUE: Rule = Rule {
    name: "Value of a beanstalk",
    statement: "One line of length ω+t with a finite rest R has the Grundy value ω+(t ⊕ G(R)), where \
        G(R) is the value of R as a game of its own, with no poison. The finite cuts give exactly \
        the finite values, and the other moves are those of a Nim heap t beside R.",
    source: notes!(),
    standing: Standing::Notes,
    example: "grundy([ω+7, 4, 2])",
};

pub struct Beanstalk;

/// The t of a beanstalk's line ω+t.
fn excess(board: &Board) -> Result<Ordinal, Miss> {
    require(Side::is_finite(board, 1))?;
    Ordinal::omega().left_sub(&board.extent(board.last_axis())).ok_or(Miss::Inapplicable)
}

/// G of a part of the plane that has a least cell: its value when that cell may be taken too.
pub fn value_without_poison(part: Option<&Board>, oracle: &mut dyn Oracle) -> Answer<Ordinal> {
    match part {
        Some(part) => Ok(oracle.grundy(part)?.map(|grundy| Ordinal::one() + grundy)),
        None => {
            Ok(exhaustion::RULE.proves(Ordinal::ZERO, message!("an empty game has the value 0")))
        }
    }
}

impl Theorem for Beanstalk {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE, &VALUE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        _: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        let last = shape.dimension() - 1;
        require(all(shape.boxes(), |sides| {
            Ok(all(&sides[..last], |side| case.is(side, 1))?
                || all(sides, |side| case.is_finite(side))?)
        })?)?;
        require(!case.is_finite(shape.extent(last, case)?)?)?;
        let about = message!(
            "{} has just one infinite line, and cutting it at some finite length wins",
            shape
        );
        Ok(RULE.proves(Verdict::First(None), about))
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Cell> {
        excess(board)?;
        cut_at_height(&RULE, board, oracle)
    }

    /// The bites that leave a beanstalk.
    fn losing(&self, board: &Board, _: &mut dyn Oracle) -> Attempt<Vec<Cuboid>> {
        let (last, omega) = (board.last_axis(), Ordinal::omega());
        let [first, _] = board.first_lines();
        require(!first.is_finite())?;
        if Side::is_finite(board, 1) {
            let mut cuboids = off_the_line(board);
            cuboids.push(Cuboid::along(&board.cutting(0, Ordinal::ZERO), last, omega..first));
            return Ok(RULE.proves(cuboids, message!("a bite that leaves the line infinite loses")));
        }
        let abreast = board.extent(last - 1).to_u64().ok_or(Miss::Inapplicable)?;
        require(Side::is_finite(board, abreast))?;
        let cuts = Cuboid::along(&board.cutting(1, Ordinal::ZERO), last, Ordinal::ZERO..omega);
        let about = message!("a finite cut of the second line leaves one infinite line, and loses");
        Ok(RULE.proves(vec![cuts], about))
    }

    fn grundy(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Ordinal> {
        let t = excess(board)?;
        let Proved { value: rest, derivation } = if board.dimension() == 2 {
            value_without_poison(board.beyond(1, 0).as_ref(), oracle)?
        } else {
            let (caches, budget) = oracle.searches();
            caches.make_room(budget);
            let value = Side::of(board, 1, budget)?.value_alone(budget)?;
            let about = message!("a search of every part of the rest gives it the value {}", value);
            exhaustion::RULE.proves(value.into(), about)
        };
        let value = Ordinal::omega() + t.nim_sum(&rest);
        let about =
            message!("in {}, t = {} and G(R) = {}, which gives {}", board, &t, &rest, &value);
        Ok(VALUE.proves(value, about).using(derivation))
    }
}
