//! The P-positions with two rows.

use super::theorem::require;
use super::{Attempt, GIVEN_HERE, Miss, Oracle, Theorem};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Rule, Standing, Verdict, message};
use crate::symbolic::{Case, Doubt, Relation, Shape, Symbolic};

static RULE: Rule = Rule {
    name: "Staircase",
    statement: "With two rows, the P-positions are [n+1, n] for finite n, and 2×ω. No bite leads \
        from one of these to another, and from any other two rows one bite leads to one of them.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "2×ω",
};

pub struct Staircase;

/// The length at which the first row makes a P-position with this second row.
fn first_row(second: &Symbolic, case: &Case) -> Result<Symbolic, Doubt> {
    if case.is_finite(second)? { case.add(second, &1.into()) } else { Ok(Ordinal::omega().into()) }
}

/// Whether the shape is `[n+1, n]` for a finite n ≥ 1, or 2×ω.
pub fn is_staircase(shape: &Shape, case: &Case) -> Result<bool, Doubt> {
    match shape.two_rows(case)? {
        Some([first, second]) => case.equal(first, &first_row(second, case)?),
        None => Ok(false),
    }
}

impl Theorem for Staircase {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        _: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        let [first, second] = shape.two_rows(case)?.ok_or(Miss::Inapplicable)?;
        let wanted = first_row(second, case)?;
        let (verdict, about) = if case.equal(first, &wanted)? {
            (Verdict::Second, message!("every bite can be answered by a bite to rows [n+1, n]"))
        } else if case.test(first, Relation::LESS, &wanted)? {
            let bite = case.predecessor(second).ok().map(|column| vec![1.into(), column]);
            (
                Verdict::First(bite),
                message!("biting the last cell of {} leaves rows [n+1, n]", shape),
            )
        } else {
            let rest = if case.is_finite(second)? { "rows [n+1, n]" } else { "2×ω" };
            let about = message!("biting (0, {}) leaves {}, a P-position", &wanted, rest);
            (Verdict::by(vec![0.into(), wanted]), about)
        };
        Ok(RULE.proves(verdict, about))
    }

    fn moves(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Vec<Cell>> {
        // The first row can be cut only if it is too long, and the second only if it is not.
        let verdict = self.winner(board, oracle)?;
        let about = message!("no other bite of {} leaves [n+1, n] or 2×ω", board);
        let moves = verdict.value.into_move().into_iter().collect();
        Ok(RULE.proves(moves, about).using(verdict.derivation))
    }

    fn height(&self, board: &Board, _: &mut dyn Oracle) -> Attempt<Ordinal> {
        let [first, second] = board.first_rows().ok_or(Miss::Inapplicable)?;
        require(!second.is_zero())?;
        Ok(if first > second && second.is_finite() {
            let height = second.successor();
            let about = message!("[{}, {}] is of the form [n+1, n]", &height, &second);
            RULE.proves(height, about)
        } else {
            RULE.proves(Ordinal::omega(), message!("the second player wins 2×ω"))
        })
    }
}
