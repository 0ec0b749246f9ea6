//! The winner's strategy, in a form that a person can follow.

pub mod rules;
mod samples;

use std::cmp::Reverse;

use self::rules::{ReplyRule, RuleSet};
use super::inquiry::Inquiry;
use super::questions::Analysis;
use crate::position::{Move, PosetGame, Position};
use crate::proof::{Answer, Basis, Evidence, Player, Proved, Unknown, message};
use crate::theorems::sums::Pairing;

/// A position with more bites gets only a sample of them.
const MOST_BITES: usize = 400;
/// The tables go on to the end of the game if they have no more rows than this in all.
const MOST_ROWS: usize = 100;
/// A position with rules gets a table too, if it has no more bites.
const MOST_EXAMPLES: usize = 16;
/// The step budget for the reply to one bite of a sample.
const SECONDS_A_SAMPLE: f64 = 0.25;

#[derive(Clone, Debug)]
pub struct Playbook {
    /// The winner, and the first move if it is theirs.
    pub opening: Analysis,
    /// Absent if the winner or that move is unknown.
    pub defence: Option<Defence>,
}

/// How to keep a P-position, whatever is bitten off it.
#[derive(Clone, Debug)]
pub struct Defence {
    pub position: Position,
    /// The numbers of summands that answer each other, if those pairs are the whole of a sum.
    pub copies: Vec<[usize; 2]>,
    /// They hold until the game ends.
    pub pairs: Vec<ReplyRule>,
    /// The part of the position that `pairs` say nothing of, if there are any and it has a bite.
    /// The rest of the defence is then that of this part.
    pub floor: Option<Position>,
    /// They hold for one bite.
    pub nim: Vec<ReplyRule>,
    /// A reply leads only to a later one.
    pub tables: Vec<ReplyTable>,
    pub extent: Extent,
    /// What the replies in the tables rest on.
    pub evidence: Evidence,
}

/// How far the rules and tables take the winner, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    SomeBites,
    /// Each bite is listed, though its reply may be unknown.
    EveryBite,
    WholeGame,
}

#[derive(Clone, Debug)]
pub struct ReplyTable {
    pub position: Position,
    pub rows: Vec<Exchange>,
}

#[derive(Clone, Debug)]
pub struct Exchange {
    pub bite: Move,
    /// With the P-position that it leaves.
    pub reply: Result<(Move, Position), Unknown>,
}

impl Inquiry<'_> {
    pub fn strategy(&mut self, position: &Position) -> Playbook {
        let opening = self.analyse_under(position, self.budget.clone());
        let kept = match (&opening.winner, &opening.bite) {
            (_, Some(Ok(bite))) => position.bite(&bite.value).ok(),
            (Ok(Proved { value: Player::Second, .. }), _) => Some(position.clone()),
            _ => None,
        };
        Playbook { defence: kept.map(|kept| self.defence(kept)), opening }
    }

    fn defence(&mut self, position: Position) -> Defence {
        let mut defence = Defence {
            position: position.clone(),
            copies: Vec::new(),
            pairs: Vec::new(),
            floor: None,
            nim: Vec::new(),
            tables: Vec::new(),
            extent: Extent::WholeGame,
            evidence: Evidence::default(),
        };
        if let Position::Sum(sum) = &position {
            let Pairing { mut pairs, singles } = Pairing::of(sum);
            let is_over = |&number: &usize| sum.summands()[number - 1].is_over();
            pairs.retain(|[first, _]| !is_over(first));
            if singles.iter().all(is_over) {
                return Defence { copies: pairs, ..defence };
            }
        }
        // A table has the numbers themselves, so it is better while it can hold them all.
        if let Position::Divisors(divisors) = &position
            && divisors.board().count_cells(MOST_BITES).is_none()
            && let RuleSet { pairs, floor, .. } = RuleSet::of(divisors.board())
            && floor.is_over()
        {
            return Defence { pairs, ..defence };
        }
        let Position::Board(board) = &position else {
            self.tabulate(position, &mut defence);
            return defence;
        };
        let rules = RuleSet::of(board);
        let floor = Position::from(rules.floor.clone());
        let has_floor = !floor.is_over();
        if !has_floor || !rules.nim.is_empty() {
            defence.tables.extend(examples(&position, &rules));
            defence.extent = if has_floor { Extent::EveryBite } else { Extent::WholeGame };
        } else {
            self.tabulate(floor.clone(), &mut defence);
        }
        defence.floor = (has_floor && !rules.pairs.is_empty()).then_some(floor);
        Defence { pairs: rules.pairs, nim: rules.nim, ..defence }
    }

    /// Lists the replies in a P-position, and if they are few, in all that they lead to.
    fn tabulate(&mut self, start: Position, defence: &mut Defence) {
        let Ok(Some(bites)) = start.try_legal_moves(MOST_BITES) else {
            let rows = samples::of(&start).into_iter().map(|bite| {
                let budget = self.budget.with_step_budget(SECONDS_A_SAMPLE);
                self.under(budget, |this| this.exchange(&start, bite, &mut defence.evidence))
            });
            let rows = rows.collect();
            defence.tables.push(ReplyTable { position: start, rows });
            defence.extent = Extent::SomeBites;
            return;
        };
        let first = self.table(start, bites, &mut defence.evidence);
        let mut evidence = defence.evidence.clone();
        if let Some(tables) = self.follow_up(first.clone(), &mut evidence) {
            (defence.tables, defence.evidence) = (tables, evidence);
        } else {
            (defence.tables, defence.extent) = (vec![first], Extent::EveryBite);
        }
    }

    /// This table and all that follow from it, unless they are too long or have a gap.
    fn follow_up(&mut self, first: ReplyTable, evidence: &mut Evidence) -> Option<Vec<ReplyTable>> {
        let mut rows_left = MOST_ROWS.checked_sub(first.rows.len())?;
        let (mut tables, mut done) = (vec![first], 0);
        while let Some(table) = tables.get(done) {
            for Exchange { reply, .. } in table.rows.clone() {
                let (_, rest) = reply.ok()?;
                if tables.iter().all(|table| table.position != rest) {
                    let bites = rest.legal_moves(rows_left)?;
                    rows_left -= bites.len();
                    tables.push(self.table(rest, bites, evidence));
                }
            }
            done += 1;
        }
        tables.retain(|table| !table.rows.is_empty());
        tables.sort_by_key(|table| Reverse(table.rows.len()));
        Some(tables)
    }

    fn table(
        &mut self,
        position: Position,
        bites: Vec<Move>,
        evidence: &mut Evidence,
    ) -> ReplyTable {
        let rows = bites.into_iter().map(|bite| self.exchange(&position, bite, evidence)).collect();
        ReplyTable { position, rows }
    }

    fn exchange(&mut self, position: &Position, bite: Move, evidence: &mut Evidence) -> Exchange {
        let mut find = || {
            self.budget.check()?;
            let bitten = position.bite(&bite)?;
            let Proved { value: reply, derivation } = self.reply_in(&bitten)?;
            let rest = bitten.bite(&reply)?;
            rest.prepare_to_print()?;
            evidence.add(derivation);
            Ok((reply, rest))
        };
        Exchange { reply: find(), bite }
    }

    /// A winning move in what a bite of a P-position has left.
    fn reply_in(&mut self, bitten: &Position) -> Answer<Move> {
        let verdict = self.verdict(bitten)?;
        if verdict.value.is_p() {
            let reason = message!("{} seems to have no winning move; please report this", bitten);
            return Err(Unknown::no_theorem(reason));
        }
        self.move_for(bitten, verdict)
    }
}

/// What the rules say of each bite of a small position.
fn examples(position: &Position, rules: &RuleSet) -> Option<ReplyTable> {
    let exchange = |bite: Move| {
        let Move::Cell(cell) = &bite else { return None };
        let reply = Move::from(rules.reply(cell)?);
        let rest = position.bite(&bite).and_then(|bitten| bitten.bite(&reply)).ok()?;
        Some(Exchange { bite, reply: Ok((reply, rest)) })
    };
    let bites = position.legal_moves(MOST_EXAMPLES).filter(|bites| !bites.is_empty())?;
    let rows = bites.into_iter().map(exchange).collect::<Option<_>>()?;
    Some(ReplyTable { position: position.clone(), rows })
}

impl Playbook {
    pub fn basis(&self) -> Option<Basis> {
        let replies = self.defence.as_ref().and_then(|defence| defence.evidence.basis());
        Basis::all([self.opening.basis(), replies])
    }
}
