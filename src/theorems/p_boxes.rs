//! The boxes that the second player is known to win, and their neighbours.

use std::sync::LazyLock;

use itertools::Itertools;

use super::theorem::require;
use super::{Attempt, Miss, Oracle, Theorem, hs, unique_height};
use crate::ordinal::Ordinal;
use crate::position::Board;
use crate::proof::{Derivation, Message, Proved, Rule, Standing, Verdict, message};
use crate::symbolic::{Case, Doubt, Relation, Shape, Symbolic};

static RULE: Rule = Rule {
    name: "P boxes",
    statement: "The second player wins 2×ω, 3×ω^ω, 2×2×ω³, 2×2×ω×ω and 2×2×2×ω×ω×ω.",
    source: hs!(),
    standing: Standing::HuddlestonShurman,
    example: "3×ω^ω",
};

static BOXES: LazyLock<[Vec<Ordinal>; 5]> = LazyLock::new(|| {
    let (two, omega) = (Ordinal::from(2), Ordinal::omega());
    let pairs = |count| [vec![two.clone(); count], vec![omega.clone(); count]].concat();
    [
        pairs(1),
        vec![3.into(), Ordinal::omega_to(omega.clone())],
        vec![two.clone(), two.clone(), Ordinal::omega_to(3.into())],
        pairs(2),
        pairs(3),
    ]
});

/// The sides of the P boxes, at which the behaviour of boards changes.
pub fn landmarks() -> Vec<Ordinal> {
    BOXES.iter().flatten().cloned().sorted().dedup().collect()
}

pub struct PBoxes;

/// How a box differs from a P box, when both are padded with sides of 1.
enum Difference {
    None,
    /// Only on this axis, or on an axis that the box lacks, where the P box has this side.
    One(Option<usize>, Ordinal),
    More,
}

fn difference(sides: &[Symbolic], p_box: &[Ordinal], case: &Case) -> Result<Difference, Doubt> {
    let mut unmatched = p_box.iter().collect_vec();
    let mut odd = None;
    if p_box.len() > sides.len() + 1 {
        return Ok(Difference::More);
    }
    // Constants go first, since they may rule the box out before any doubt is raised.
    let axes = (0..sides.len()).sorted_by_key(|&axis| sides[axis].as_constant().is_none());
    'sides: for axis in axes {
        if case.is(&sides[axis], 1)? {
            continue;
        }
        for (index, &side) in unmatched.iter().enumerate() {
            if case.equal(&sides[axis], &side.clone().into())? {
                unmatched.remove(index);
                continue 'sides;
            }
        }
        if odd.replace(axis).is_some() {
            return Ok(Difference::More);
        }
    }
    Ok(match (odd, &unmatched[..]) {
        (None, []) => Difference::None,
        (_, []) => Difference::One(odd, Ordinal::one()),
        (_, [side]) => Difference::One(odd, (*side).clone()),
        _ => Difference::More,
    })
}

fn name(p_box: &[Ordinal]) -> Message {
    Message::list("×", p_box)
}

fn cite(p_box: &[Ordinal]) -> Derivation {
    RULE.step(message!(
        "{} is one of the boxes that the second player is known to win",
        name(p_box)
    ))
}

fn compare(shape: &Shape, p_box: &[Ordinal], case: &Case) -> Attempt<Verdict<Vec<Symbolic>>> {
    let sides = shape.as_box().ok_or(Miss::Inapplicable)?;
    let (axis, height) = match difference(sides, p_box, case)? {
        Difference::None => return Ok(Proved { value: Verdict::Second, derivation: cite(p_box) }),
        Difference::One(axis, height) => (axis, Symbolic::from(height)),
        Difference::More => return Err(Miss::Inapplicable),
    };
    let longer =
        axis.filter(|&axis| case.test(&sides[axis], Relation::GREATER, &height) == Ok(true));
    let (bite, about) = if let Some(axis) = longer {
        let about =
            message!("cutting the side {} to {} leaves {}", &sides[axis], &height, name(p_box));
        let mut bite = vec![Symbolic::default(); sides.len()];
        bite[axis] = height;
        (Some(bite), about)
    } else {
        const ONLY: &str = "only one length of that side gives a P-position";
        (None, message!("{} differs from {} in one side, and {}", shape, name(p_box), ONLY))
    };
    Ok(unique_height::RULE.proves(Verdict::First(bite), about).using(cite(p_box)))
}

impl Theorem for PBoxes {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        _: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        let attempts = BOXES.iter().map(|p_box| compare(shape, p_box, case));
        let usefulness = |attempt: &Attempt<Verdict<_>>| match attempt {
            Ok(proved) => u8::from(proved.value.lacks_move()),
            Err(Miss::Doubt(_)) => 2,
            Err(_) => 3,
        };
        attempts.min_by_key(usefulness).unwrap_or(Err(Miss::Inapplicable))
    }

    fn height(&self, board: &Board, _: &mut dyn Oracle) -> Attempt<Ordinal> {
        require(board.as_box().is_some())?;
        let base = board.top().extents().into_iter().map_into().collect_vec();
        for p_box in &*BOXES {
            let height = match difference(&base, p_box, &Case::default())? {
                Difference::None => Ordinal::one(),
                Difference::One(None, side) => side,
                _ => continue,
            };
            let about = message!("a height of {} over this base gives {}", &height, name(p_box));
            return Ok(unique_height::RULE.proves(height, about).using(cite(p_box)));
        }
        Err(Miss::Inapplicable)
    }
}
