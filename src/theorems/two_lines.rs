//! Two neighbouring infinite lines, ω+s and ω+t, and a finite side.

use std::sync::Arc;

use super::attempt::{Attempt, Fallback, NoAnswer, named_move, require};
use super::board::{BoardOracle, BoardTheorem, wins};
use super::sources::{hs, notes};
use super::theorem::Theorem;
use super::two_rows::{Towards, towards};
use super::{long_side, two_rows};
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Eventually};
use crate::proof::{
    Answer, Derivation, Message, Proved, Rule, Standing, Unknown, Verdict, message, rule,
};
use crate::search::Caches;
use crate::search::side::{Confirmation, Ending, Fate, Periodicity, Side, Stability};

const STATEMENT: &str = "Take two neighbouring lines $ω+s ≥ ω+t$, the first from the poison, and a \
    finite side. If cutting everything at some finite length gives a P-position, that cut wins. \
    Otherwise the side is stable, and its value is the mex of the values of its stable options. The \
    position is then a P-position exactly when that value is $G(s, t)$.";

const IDEA: &str = "A finite cut of the second line leaves one infinite line, and loses. Beside a \
    stable side, so does a finite cut of the first, and so does a bite that leaves the side \
    unstable. The other moves are those of two separate games, the two rows $s$ and $t$ and the \
    stable sides. The second player wins such a sum when its two values are equal.";

pub static IN_THE_PLANE: Rule = rule! {
    name: "Two infinite rows",
    statement: STATEMENT,
    source: hs!("Theorem 8.1"),
    standing: Standing::Formal,
    lean: [
        "two_infinite_lines", "two_infinite_lines_grundy", "two_infinite_lines_infinite_value",
    ],
    idea: IDEA,
    example: "[ω+2, ω, 4, 2]",
};

pub static IN_SPACE: Rule = rule! {
    name: "Two infinite lines",
    statement: STATEMENT,
    source: concat!(hs!("Theorems 8.1 and 11.1"), ", extended to any dimension in ", notes!()),
    standing: Standing::Formal,
    lean: [
        "two_infinite_lines", "two_infinite_lines_grundy", "two_infinite_lines_infinite_value",
    ],
    idea: IDEA,
    example: "[[ω, ω, 5], [4]]",
};

pub static PERIODICITY: Rule = rule! {
    name: "Periodicity",
    statement: "As the second of two lines grows beside a finite side, the P-positions either end \
        with a cut or come to repeat. Following the parts of the side until their state repeats \
        therefore decides whether there is a cut, at any length. Counting spares many parts the wait: \
        one can have no more cuts once the lengths ahead that it has ruled out outnumber its options \
        without a cut, since each of those can rule out a given length only once.",
    source: "Byrnes's periodicity theorem, Integers 3 (2003); carried out by this program. \
        The statement gives the reason for counting",
    standing: Standing::Published,
    example: "[10^50+4, 10^50, 5]",
};

pub static THIRD_ROW: Rule = rule! {
    name: "Stable rows",
    statement: "A third row $x$ that is not stable has its cut at $(5x+3)/3$ at the latest, so a \
        search that far decides it. The value of a stable row is the number of shorter stable \
        rows, and there are infinitely many.",
    source: concat!(notes!(), ", from lemmas of Sheiner's preprint arXiv:2605.23837"),
    standing: Standing::Formal,
    lean: ["cut_of_one_row", "infinitely_many_stable_rows", "three_rows_with_finite_third"],
    idea: "Read the length $t$ of the first two rows as time, and call a shorter third row alive \
        until its cut. By the pigeonhole principle, about a half to two thirds of the rows are \
        alive at any time, and a row that dies has no more steps left than there are shorter rows \
        alive. That gives the bound. And if only a few rows lived for ever, the number alive could \
        not keep pace with $t$.",
    example: "[ω+100, ω, 241]",
};

pub static RULES: &[&Rule] = &[&IN_THE_PLANE, &IN_SPACE, &PERIODICITY, &THIRD_ROW];

pub struct TwoLines;

fn rule(board: &Board) -> &'static Rule {
    if board.dimension() == 2 { &IN_THE_PLANE } else { &IN_SPACE }
}

/// s and t.
pub fn excesses(board: &Board) -> Result<[Ordinal; 2], NoAnswer> {
    require(Side::is_finite(board, 2))?;
    let [s, t] = board.first_lines().map(|line| Ordinal::omega().left_sub(&line));
    s.zip(t).map(Into::into).ok_or(NoAnswer::Inapplicable)
}

pub fn periodicity(side: &Side, caches: &mut Caches, budget: &Budget) -> Answer<Arc<Periodicity>> {
    let found = caches.sides(budget).periodicity(side, budget)?;
    let about = how_it_ended(found.ending);
    Ok(PERIODICITY.finds(found, about))
}

/// How the P-positions go on beside the side of this board: by the census if that is one row.
pub fn eventually(board: &Board, caches: &mut Caches, budget: &Budget) -> Answer<Eventually> {
    let Some([_, _, row]) = board.first_rows() else {
        let found = periodicity(&Side::of(board, 2, budget)?, caches, budget)?;
        return Ok(found.map(|found| found.eventually()));
    };
    let entry = caches.third_rows(budget).entry(row.to_u64().unwrap_or(u64::MAX), budget)?;
    Ok(PERIODICITY.finds(entry.eventually.clone(), how_it_ended(entry.ending)))
}

fn how_it_ended(ending: Ending) -> Message {
    match ending {
        Ending::Cut(cut) => ends_with(cut),
        Ending::Repeat { level, period } => {
            message!("with no cut up to {}, the state repeats with period {}", level, period)
        }
    }
}

fn ends_with(cut: u64) -> Message {
    message!("the P-positions with this side end with a cut at {}", cut)
}

/// Adds a step that tells the pattern of the P-positions, if they have one.
pub fn describe_pattern(found: Proved<Eventually>) -> Proved<Eventually> {
    const MOST_SHOWN: usize = 200;
    let Eventually::Periodic { start, offsets } = &found.value else { return found };
    let shown = Message::list(", ", offsets.iter().take(MOST_SHOWN).copied());
    let values = match offsets.len() {
        1 => message!("is always {}", shown),
        ..=MOST_SHOWN => message!("runs through {} again and again", shown),
        all => message!("runs through {} values again and again, which begin {}", all, shown),
    };
    let about =
        message!("in the P-positions with this side, from $q = {}$ on, $p − q$ {}", *start, values);
    PERIODICITY.proves(found.value, about).using(found.derivation)
}

fn stability(side: &Side, caches: &mut Caches, budget: &Budget) -> Answer<Arc<Stability>> {
    let found = caches.sides(budget).stability(side, budget)?;
    let Confirmation { level, period } = found.confirmation;
    let about = match (found.fate, period) {
        (Fate::Cut(cut), _) => ends_with(cut),
        (Fate::Stable(value), None) => message!(
            "there is no cut up to {}, and none can come later: the side is stable, with value {}",
            level,
            value
        ),
        (Fate::Stable(value), Some(period)) => message!(
            "with no cut up to {}, the parts that counting leaves in doubt repeat with period {}: \
             the side is stable, with value {}",
            level,
            period,
            value
        ),
    };
    Ok(PERIODICITY.finds(found, about))
}

/// The fate of a side, with the search that found it if that knows the side's options.
type FoundFate = (Fate, Option<Arc<Stability>>);

/// The fate of the side, if a cited search has found it.
fn cited_fate(board: &Board, oracle: &dyn BoardOracle) -> Option<Proved<FoundFate>> {
    let fate = long_side::fate(board).filter(|_| oracle.trusts_citations())?;
    Some(fate.map(|fate| (fate, None)))
}

fn fate(board: &Board, caches: &mut Caches, budget: &Budget) -> Answer<FoundFate> {
    let Some([_, _, row]) = board.first_rows() else {
        let side = Side::of(board, 2, budget)?;
        return Ok(stability(&side, caches, budget)?.map(|found| (found.fate, Some(found))));
    };
    let length = row.to_u64().unwrap_or(u64::MAX);
    let fate = caches.third_rows(budget).fate(length, budget)?;
    let about = match fate {
        Fate::Cut(cut) => {
            message!("a search finds that a third line of {} has its cut at {}", length, cut)
        }
        Fate::Stable(value) => {
            message!(
                "a search finds that a third line of {} is stable, with value {}",
                length,
                value
            )
        }
    };
    Ok(THIRD_ROW.finds((fate, None), about))
}

fn stable_row(value: &Ordinal, oracle: &mut dyn BoardOracle) -> Answer<Ordinal> {
    let (caches, budget) = oracle.searches();
    let row = caches.third_rows(budget).stable_row(value.to_u64().unwrap_or(u64::MAX), budget);
    let row = row.map_err(|stop| {
        let reword = |reason| {
            message!("the move needs the stable third line of value {}, and {}", value, reason)
        };
        Unknown::from(stop).reworded(reword)
    })?;
    let about = message!("a search finds that the stable third line of value {} is {}", value, row);
    Ok(THIRD_ROW.finds(row.into(), about))
}

/// The finite third row that makes a P-position under two infinite rows whose value is finite.
pub fn balancing_row(u: &Ordinal, v: &Ordinal, oracle: &mut dyn BoardOracle) -> Answer<Ordinal> {
    let [s, t] = [u, v].map(|row| Ordinal::omega().left_sub(row).unwrap_or_default());
    let value = two_rows::value(&s, &t)?;
    let Proved { value: row, derivation } = stable_row(&value, oracle)?;
    let about =
        message!("the lines $ω+{}$ and $ω+{}$ need a stable side of value {}", &s, &t, &value);
    Ok(IN_THE_PLANE.proves(row, about).using(two_rows::cite(&s, &t)).using(derivation))
}

/// Whether [`balancing_row`] takes next to no time.
pub fn is_quick_to_balance(u: &Ordinal, v: &Ordinal) -> bool {
    let [s, t] = [u, v].map(|row| Ordinal::omega().left_sub(row).unwrap_or_default());
    two_rows::value(&s, &t).is_ok_and(|value| value <= 1_000)
}

/// The bite that lowers a stable side to the value `wanted`.
fn lower_side(
    found: Option<&Stability>,
    wanted: &Ordinal,
    oracle: &mut dyn BoardOracle,
) -> Result<(Cell, Option<Derivation>), NoAnswer> {
    let Some(found) = found else {
        let row = stable_row(wanted, oracle)?;
        return Ok((Cell::in_row(2, row.value), Some(row.derivation)));
    };
    let option = found.lowerings.iter().find(|(_, value)| wanted == value);
    Ok((option.ok_or(NoAnswer::Inapplicable)?.0.clone(), None))
}

/// The verdict, once the fate of the side is known.
fn compare(
    board: &Board,
    fate: Proved<FoundFate>,
    oracle: &mut dyn BoardOracle,
) -> Attempt<Verdict<Cell>> {
    let ([s, t], rule) = (excesses(board)?, rule(board));
    let Proved { value: (fate, found), derivation } = fate;
    let value = match fate {
        Fate::Stable(value) => value,
        Fate::Cut(cut) => {
            let why = message!("the finite side beside the two infinite lines is not stable");
            return Ok(wins(rule, board, board.cutting(0, cut.into()), why)?.using(derivation));
        }
    };
    let why = |relation| {
        message!(
            "the finite side is stable, and its value {} {} the value $G({}, {})$ of what the two \
             infinite lines have beyond $ω$",
            value,
            relation,
            &s,
            &t
        )
    };
    let verdict = match towards(&s, &t, &value.into())? {
        Towards::There => rule.proves(Verdict::Second, why("equals")),
        Towards::Cut(line, length) => {
            wins(rule, board, board.cutting(line, Ordinal::omega() + length), why("differs from"))?
        }
        // The citation does not say which bites lower the side.
        Towards::Below if derivation.is_by(&long_side::RULE) => {
            rule.proves(Verdict::First(None), why("exceeds"))
        }
        Towards::Below => {
            let (bite, search) = lower_side(found.as_deref(), &two_rows::value(&s, &t)?, oracle)?;
            search.into_iter().fold(wins(rule, board, bite, why("exceeds"))?, Proved::using)
        }
    };
    Ok(verdict.using(derivation).using(two_rows::cite(&s, &t)))
}

fn by_fate(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
    let (caches, budget) = oracle.searches();
    compare(board, fate(board, caches, budget)?, oracle)
}

/// Cuts a long third row to the stable row that wins, if that is sooner found than its own fate.
fn shorter_row(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
    const LONG_ROW: u64 = 10_000;
    let ([s, t], [u, v, x]) = (excesses(board)?, board.first_rows().ok_or(NoAnswer::Inapplicable)?);
    // About one row in 1+√2 is stable. That only says whether to look.
    require(x > LONG_ROW && x > two_rows::value(&s, &t)?.checked_mul(&3.into())?)?;
    let Proved { value: row, derivation } = balancing_row(&u, &v, oracle)?;
    require(row < x)?;
    let why = message!("a third line of {} balances the other two", &row);
    Ok(wins(&IN_THE_PLANE, board, Cell::in_row(2, row), why)?.using(derivation))
}

impl Theorem<Board> for TwoLines {
    fn winner(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        const SECONDS_FOR_A_MOVE: f64 = 0.05;
        let [s, t] = excesses(board)?;
        if let Some(fate) = cited_fate(board, oracle) {
            return compare(board, fate, oracle);
        }
        if two_rows::has_finite_value(&s, &t) {
            return shorter_row(board, oracle).otherwise(|| by_fate(board, oracle));
        }
        let (caches, budget) = oracle.searches();
        let fate = fate(board, caches, &budget.with_step_budget(SECONDS_FOR_A_MOVE))
            .map_err(NoAnswer::from);
        fate.and_then(|fate| compare(board, fate, oracle)).otherwise(|| {
            let about =
                message!("$G({}, {})$ is infinite, and no finite side has that value", &s, &t);
            Ok(rule(board).proves(Verdict::First(None), about).using(two_rows::cite(&s, &t)))
        })
    }

    fn winning_move(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Cell> {
        excesses(board)?;
        named_move(by_fate(board, oracle)?)
    }

    fn grundy(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let [s, t] = excesses(board)?;
        let g = two_rows::value(&s, &t)?;
        if !g.is_finite() {
            let reason = message!(
                "$G({}, {})$ is infinite, so the value is too, and no search reaches it",
                &s,
                &t
            );
            return Err(Unknown::no_theorem(reason).into());
        }
        let (caches, budget) = oracle.searches();
        caches.make_room(budget);
        let heap = Side::of(board, 2, budget)?.heap_for(g.to_u64().unwrap_or(u64::MAX), budget)?;
        let found =
            message!("with a Nim heap of {} added, the side is stable, with value {}", heap, &g);
        let about = message!(
            "{} beside a Nim heap of {} is a P-position, so that is its value",
            board,
            heap
        );
        let step = rule(board).proves(heap.into(), about);
        Ok(step.using(PERIODICITY.finds((), found).derivation).using(two_rows::cite(&s, &t)))
    }
}

impl BoardTheorem for TwoLines {
    fn height(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        let t = match board.longest_lines() {
            Some(1) => Some(excesses(board)?[1].clone()),
            Some(2) if Side::is_finite(board, 2) => None,
            _ => return Err(NoAnswer::Inapplicable),
        };
        let (cited, (caches, budget)) = (cited_fate(board, oracle), oracle.searches());
        let Proved { value: (fate, _), derivation } =
            cited.map_or_else(|| fate(board, caches, budget), Ok)?;
        let height = match fate {
            Fate::Cut(cut) => {
                rule(board).proves(cut.into(), message!("the side has its cut at {}", cut))
            }
            Fate::Stable(value) => {
                let g = Ordinal::from(value);
                let s = t
                    .as_ref()
                    .map_or_else(|| two_rows::diag(&g), |t| two_rows::first_row(t, &g))?;
                let about =
                    message!("the side is stable, and $s = {}$ matches its value {}", &s, value);
                let formula = two_rows::cite(&s, t.as_ref().map_or(&s, |t| t.min(&s)));
                rule(board).proves(Ordinal::omega() + s, about).using(formula)
            }
        };
        Ok(height.using(derivation))
    }
}
