//! Three infinite rows u ≥ v ≥ x.

use itertools::Itertools;

use super::attempt::{Attempt, NoAnswer, named_move, require};
use super::board::{BoardOracle, BoardTheorem, wins};
use super::sources::{hs, notes};
use super::theorem::Theorem;
use super::two_rows::{Towards, towards};
use super::{infinite_arms, two_lines, two_rows};
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Derivation, Message, Proved, Rule, Standing, Unknown, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Three rows",
    statement: "Take three rows of the infinite lengths $u ≥ v ≥ x$. If $x ≥ ω^ω$, only $3×ω^ω$ \
        is a P-position. Otherwise let $ω^i$ be the leading power of $x$. If that of $v$ is \
        higher, the P-positions are those with $G(u, v) = x$. If not, write $v = ω^i·q + b$ and \
        $x = ω^i·r + c$ with $b, c < ω^i$. They are then those with $u = ω^i·(q+r) + a$, where \
        $a$ is $G(b, c)$ if $q = r$ and $b ⊕ c$ if not.",
    source: concat!(hs!("section 10"), ", whose sketch is completed in ", notes!()),
    standing: Standing::Formal,
    lean: ["three_infinite_rows", "three_long_rows"],
    idea: "By induction, no move leads from one of these positions to another, and every other \
        position has a move to a P-position. Two long rows play against a much shorter third as \
        against a Nim heap, so that one is cut to their value $G(u, v)$. If that is finite, the \
        third is cut instead to a stable row, with the value of what the two have beyond $ω$. \
        There is a stable row of every finite value. Rows with the same leading power are matched \
        block by block, and their ends play as in Nim or as two rows.",
    example: "[ω·2, ω, ω]",
};

pub struct ThreeRows;

pub fn omega_to_omega() -> Ordinal {
    Ordinal::omega_to(Ordinal::omega())
}

fn rows(board: &Board) -> Result<[Ordinal; 3], NoAnswer> {
    board.first_rows().filter(|[_, _, x]| !x.is_finite()).ok_or(NoAnswer::Inapplicable)
}

/// The one length at which cutting an endless first row gives a P-position.
fn first_row(v: &Ordinal, x: &Ordinal) -> Result<Ordinal, Unknown> {
    let i = x.degree();
    if !i.is_finite() {
        return Ok(omega_to_omega());
    }
    if v.degree() > i {
        return two_rows::first_row(v, x);
    }
    let ((q, b), (r, c)) = (v.split(i), x.split(i));
    let a = if q == r { two_rows::value(&b, &c)? } else { b.nim_sum(&c) };
    Ok(Ordinal::join(i, &(q + r), &a)?)
}

/// What the theorem asks of the first row.
fn demand(v: &Ordinal, x: &Ordinal, height: &Ordinal) -> Message {
    message!("beside lines of {} and {}, the first line must be cut at {}", v, x, height)
}

/// The winning move of a position whose first row is too short, unless it makes the third finite.
fn lower_cut([u, v, x]: &[Ordinal; 3]) -> Result<Option<Cell>, Unknown> {
    let i = x.degree();
    let cut = |row, length| Ok(Some(Cell::in_row(row, length)));
    if v.degree() > i {
        // The first two rows play against the third as against a Nim heap.
        return match towards(u, v, x)? {
            Towards::Cut(row, length) => cut(row, length),
            _ => cut(2, two_rows::value(u, v)?),
        };
    }
    let [(p, a), (q, b), (r, c)] = [u, v, x].map(|row| row.split(i));
    let gap = q.left_sub(&p).unwrap_or_default();
    if gap.is_zero() {
        if *i == 1 { Ok(None) } else { cut(2, two_rows::value(u, v)?) }
    } else if gap < r {
        cut(2, Ordinal::join(i, &gap, &a.nim_sum(&b))?)
    } else if q == r {
        match towards(&b, &c, &a)? {
            Towards::Cut(row, length) => cut(row + 1, Ordinal::join(i, &q, &length)?),
            _ => Ok(None),
        }
    } else if a.nim_sum(&c) < b {
        cut(1, Ordinal::join(i, &q, &a.nim_sum(&c))?)
    } else {
        cut(2, Ordinal::join(i, &r, &a.nim_sum(&b))?)
    }
}

/// The winning moves that leave three infinite rows. A P-position fixes each row by the other two, so
/// solving its equations for one row gives the few lengths that can do.
fn infinite_cuts(board: &Board) -> Result<Vec<Cell>, NoAnswer> {
    let [u, v, x] = &rows(board)?;
    let mut cuts = vec![(0, first_row(v, x)?)];
    let i = u.degree();
    if i.is_finite() {
        let [(p, a), (q, b), (r, c)] = [u, v, x].map(|row| row.split(i));
        let (half, _) = p.div_rem(&2.into()).unwrap_or_default();
        let mut cut = |row, high: Option<Ordinal>, low: Option<Ordinal>| {
            let length = high.zip(low).map(|(high, low)| Ordinal::join(i, &high, &low));
            cuts.extend(length.transpose()?.map(|length| (row, length)));
            Ok::<_, Unknown>(())
        };
        cut(1, r.left_sub(&p), Some(a.nim_sum(&c)))?;
        cut(2, q.left_sub(&p), Some(a.nim_sum(&b)))?;
        // Here the two lower rows end with the same multiple of ω^i.
        if p == &half + &half {
            let low = if r == half { two_rows::first_row(&c, &a)? } else { two_rows::diag(&a)? };
            cut(1, Some(half.clone()), Some(low))?;
            cut(2, Some(half), two_rows::second_row(&b, &a)?)?;
        }
        if *i > 1 {
            cuts.extend(two_rows::second_row(u, x)?.map(|length| (1, length)));
            cuts.extend(
                (p == q).then(|| two_rows::value(u, v)).transpose()?.map(|length| (2, length)),
            );
        }
    }
    let mut moves = Vec::new();
    for bite in cuts.into_iter().unique().map(|(row, length)| Cell::in_row(row, length)) {
        if let Ok(rest) = board.bite(&bite)
            && let Ok([u, v, x]) = rows(&rest)
            && u == first_row(&v, &x)?
        {
            moves.push(bite);
        }
    }
    Ok(moves)
}

fn finite_cut([u, v, _]: &[Ordinal; 3], oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
    let row = two_lines::balancing_row(u, v, oracle)?;
    let bite = Cell::in_row(2, row.value);
    let about = message!(
        "biting {} leaves a finite third line with the value that the other two need",
        &bite
    );
    Ok(RULE.proves(bite, about).using(row.derivation))
}

/// The step that accounts for all bites but the finite cuts of the third row.
fn other_bites(cuts: &[Cell]) -> Derivation {
    let found = match cuts {
        [] => message!("no cut"),
        _ => message!("only {}", Message::list(" and ", cuts)),
    };
    let beanstalk = message!("a finite cut of the second line leaves one infinite line, and loses");
    let about = message!(
        "solved for each line in turn, the equations give {} to three infinite lines",
        found
    );
    RULE.step(about).using([infinite_arms::RULE.step(beanstalk)])
}

impl Theorem<Board> for ThreeRows {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let rows @ [u, v, x] = &rows(board)?;
        let height = first_row(v, x)?;
        let demand = demand(v, x, &height);
        if *u == height {
            return Ok(RULE.proves(Verdict::Second, message!("{}, and that is its length", demand)));
        }
        if *u > height {
            return wins(&RULE, board, Cell::in_row(0, height), demand);
        }
        let too_short = message!("{}, but it is shorter", demand);
        match lower_cut(rows) {
            Ok(Some(bite)) => wins(&RULE, board, bite, too_short),
            _ => Ok(RULE.proves(Verdict::First(None), too_short)),
        }
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
        let Proved { value, derivation } = self.winner(board, oracle)?;
        require(!value.is_p())?;
        if let Some(value) = value.into_move() {
            return Ok(Proved { value, derivation });
        }
        let rows @ [u, v, _] = &rows(board)?;
        require(lower_cut(rows)?.is_none())?;
        if !two_lines::is_quick_to_balance(u, v)
            && let Some(bite) = infinite_cuts(board)?.pop()
        {
            return named_move(wins(&RULE, board, bite, derivation.message().clone())?);
        }
        finite_cut(rows, oracle)
    }

    fn moves(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cell>> {
        let (rows, mut moves) = (rows(board)?, infinite_cuts(board)?);
        let derivation = other_bites(&moves);
        let third = if two_rows::has_finite_value(&rows[0], &rows[1]) {
            let cut = finite_cut(&rows, oracle)?;
            moves.push(cut.value);
            cut.derivation
        } else {
            let about = message!(
                "the first two lines have an infinite value, which no finite third line matches"
            );
            two_lines::IN_THE_PLANE.step(about)
        };
        Ok(Proved { value: moves, derivation }.using(third))
    }
}

impl BoardTheorem for ThreeRows {
    /// Leaves the winning cuts to three infinite rows, and the finite cuts of the third.
    fn losing(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Vec<Cuboid>> {
        let (cuts, mut cuboids) = (infinite_cuts(board)?, Vec::new());
        for (row, start) in [(0, Ordinal::ZERO), (1, Ordinal::ZERO), (2, Ordinal::omega())] {
            let (foot, end) = (Cell::in_row(row, Ordinal::ZERO), board.extent(1));
            let cut = cuts.iter().find(|cut| cut[0] == row).map_or(&end, |cut| &cut[1]);
            let ranges = [start..cut.clone(), cut.successor()..end.clone()];
            cuboids.extend(ranges.map(|range| Cuboid::along(&foot, 1, range)));
        }
        Ok(Proved { value: cuboids, derivation: other_bites(&cuts) })
    }

    fn height(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let [u, v, x] = &rows(board)?;
        if u > v {
            let height = first_row(v, x)?;
            return Ok(RULE.proves(height.clone(), demand(v, x, &height)));
        }
        let height =
            if v > x && x.degree().is_finite() { two_rows::diag(x)? } else { omega_to_omega() };
        let rest = board.raised(&board.top(), &height)?;
        Ok(RULE.proves(height, message!("{} is a P-position", &rest)))
    }
}
