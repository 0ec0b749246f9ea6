//! The four heights, and the tests that make them a P-position.

use super::top::Top;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Message, Unknown, message};
use crate::theorems::two_rows::{diag, first_row, second_row, value};

fn power(exponent: u64) -> Ordinal {
    Ordinal::omega_to(exponent.into())
}

/// ω^exponent\length, if the length is at least that power.
fn past(exponent: u64, length: &Ordinal) -> Option<Ordinal> {
    power(exponent).left_sub(length)
}

/// The cell that cuts u, v, y or z, as line 0 to 3, to this length.
fn cutting(line: usize, length: Ordinal) -> Cell {
    Cell::finite(&[line as u64 / 2, line as u64 % 2, 0]).with(2, length)
}

#[derive(Clone)]
pub struct Heights {
    u: Ordinal,
    v: Ordinal,
    y: Ordinal,
    z: Ordinal,
}

impl Heights {
    /// Some of them may be 0.
    pub fn of(board: &Board) -> Self {
        let [u, v, y, z] =
            [0, 1, 2, 3].map(|line| board.line_through(&cutting(line, Ordinal::ZERO)));
        Self { u, v, y, z }
    }

    fn swapped(&self) -> Self {
        Self { v: self.y.clone(), y: self.v.clone(), ..self.clone() }
    }

    /// G(ω^exponent\first, ω^exponent\second).
    fn pair(exponent: u64, first: &Ordinal, second: &Ordinal) -> Option<Ordinal> {
        value(&past(exponent, first)?, &past(exponent, second)?).ok()
    }

    fn describe_pair(
        exponent: u64,
        names: &'static str,
        first: &Ordinal,
        second: &Ordinal,
    ) -> Option<Message> {
        let (first, second) = (past(exponent, first)?, past(exponent, second)?);
        let rows = message!(
            "the two lines that {} have beyond {}",
            Message::marked(names),
            &power(exponent)
        );
        Some(message!("the value $G({}, {})$ of {}", &first, &second, rows))
    }

    /// Whether only the rule for tops can judge them.
    pub fn needs_top(&self) -> bool {
        self.upright().judge_by_formula().is_none()
    }

    fn upright(&self) -> Self {
        if self.v < self.y { self.swapped() } else { self.clone() }
    }

    fn top(&self) -> Option<Top> {
        Top::of([&self.u, &self.v, &self.y, &self.z])
    }

    /// Whether this is a P-position, and the test that says so; `None` where the theorem is silent.
    pub fn judge(&self, budget: &Budget) -> Result<Option<(bool, Message)>, Unknown> {
        let Self { u, v, y, z } = &self.upright();
        Ok(self.test(budget)?.map(|(is_p, test)| {
            let names =
                message!("$u = {}$ on the poison, $v = {}$, $y = {}$ and $z = {}$", u, v, y, z);
            let verdict = if is_p { "holds" } else { "fails" };
            (
                is_p,
                message!(
                    "call the four stacks {}. For a P-position, {}. That {}",
                    names,
                    test,
                    verdict
                ),
            )
        }))
    }

    fn test(&self, budget: &Budget) -> Result<Option<(bool, Message)>, Unknown> {
        if let Some(judgement) = self.upright().judge_by_formula() {
            return Ok(Some(judgement));
        }
        let limit = self.upright().top().and_then(|top| top.limit_of_u());
        if let Some(limit) = limit.filter(|limit| *limit != self.u.limit_part()) {
            return Ok(Some((false, message!("$u$ must be {} plus a finite number", &limit))));
        }
        let wanted = self.balancing_u(budget)?;
        Ok(wanted.map(|u| (u == self.u, message!("$u$ must be {}", &u))))
    }

    /// The length that the top of these heights asks of u, if they have one.
    pub fn balancing_u(&self, budget: &Budget) -> Result<Option<Ordinal>, Unknown> {
        self.upright().top().map_or(Ok(None), |top| top.balancing_u(budget))
    }

    /// It takes v ≥ y.
    fn judge_by_formula(&self) -> Option<(bool, Message)> {
        let Self { u, v, y, z } = self;
        let high = |length: &Ordinal| length.split(&2.into()).0;
        Some(if z.is_finite() && y > z {
            let wanted = z.successor();
            (
                *u == wanted && *y == wanted,
                message!("the other three heights must be $z+1 = {}$", &wanted),
            )
        } else if z.is_finite() && v.is_finite() {
            let wanted = (v + z).successor();
            (*u == wanted, message!("$u$ must be $v+z+1 = {}$", &wanted))
        } else if z.is_finite() {
            let is_p = first_row(&past(1, v)?, z).ok()? == past(1, u)?;
            (is_p, message!("$z$ must be {}", Self::describe_pair(1, "$u$ and $v$", u, v)?))
        } else if *z >= power(3) {
            (*u == power(3), message!("all four heights must be $ω³$"))
        } else if high(z) == high(v) {
            let is_n = high(u) > high(v) || u.limit_part() == v.limit_part();
            is_n.then(|| {
                (false, message!("$u$ must exceed $v$ by at least $ω$ and by less than $ω²$"))
            })?
        } else {
            y.degree().is_finite().then_some(())?;
            let (lower, upper) = (Self::pair(1, y, z)?, Self::pair(2, u, v)?);
            let test = message!(
                "{}, which is {}, must equal {}, which is {}",
                Self::describe_pair(1, "$y$ and $z$", y, z)?,
                &lower,
                Self::describe_pair(2, "$u$ and $v$", u, v)?,
                &upper
            );
            (lower == upper, test)
        })
    }

    /// For each of the four lines, the lengths that would meet one of the theorem's equations, with
    /// u and v as one pair and y and z as the other.
    fn solutions(&self) -> [Vec<Ordinal>; 4] {
        let Self { u, v, y, z } = self;
        let [mut for_u, mut for_v, mut for_y, mut for_z] = [const { Vec::new() }; 4];
        let solve = |exponent, first: &Ordinal, second: &Ordinal, g: Option<Ordinal>| {
            let whole = |excess| power(exponent) + excess;
            let first_cut = || first_row(&past(exponent, second)?, g.as_ref()?).ok();
            let both_cut = || diag(g.as_ref()?).ok();
            let second_cut = || second_row(&past(exponent, first)?, g.as_ref()?).ok()?;
            (
                first_cut().into_iter().chain(both_cut()).map(whole).collect::<Vec<_>>(),
                second_cut().map(whole),
            )
        };
        let finite_z = z.is_finite().then(|| z.clone());
        for (exponent, g) in [(1, finite_z), (2, Self::pair(1, y, z))] {
            let (first, second) = solve(exponent, u, v, g);
            for_u.extend(first);
            for_v.extend(second);
        }
        let (first, second) = solve(1, y, z, Self::pair(2, u, v));
        for_y.extend(first);
        for_z.extend(second);
        for_u.extend([z.successor(), (v + z).successor(), power(3)]);
        for_v.extend(z.successor().left_sub(u));
        for_y.extend(Self::pair(1, u, v).into_iter().chain(v.successor().left_sub(u)));
        for_z.extend(z.predecessor());
        [for_u, for_v, for_y, for_z]
    }

    /// The cuts that `lengths` gives for these heights, and for them with v and y swapped.
    fn both_ways(
        &self,
        lengths: impl Fn(&Self) -> Result<Vec<(usize, Ordinal)>, Unknown>,
    ) -> Result<Vec<Cell>, Unknown> {
        let swapped =
            lengths(&self.swapped())?.into_iter().map(|(line, at)| ([0, 2, 1, 3][line], at));
        Ok(lengths(self)?.into_iter().chain(swapped).map(|(line, at)| cutting(line, at)).collect())
    }

    /// The bites that a formula suggests, some of which may not be legal.
    pub fn cuts_by_formula(&self) -> Result<Vec<Cell>, Unknown> {
        let mut cuts = self.both_ways(|heights| {
            let lines = heights.solutions().into_iter().enumerate();
            Ok(lines
                .flat_map(|(line, lengths)| lengths.into_iter().map(move |at| (line, at)))
                .collect())
        })?;
        cuts.extend(self.both_ways(|heights| {
            heights.top().map_or(Ok(Vec::new()), |top| top.cuts_by_formula())
        })?);
        Ok(cuts)
    }

    /// The bites that the tables for a top suggest.
    pub fn cuts_by_table(&self, budget: &Budget) -> Result<Vec<Cell>, Unknown> {
        match self.balancing_u(budget) {
            Ok(Some(u)) if u < self.u => Ok(vec![cutting(0, u)]),
            _ => self.both_ways(|heights| {
                heights.top().map_or(Ok(Vec::new()), |top| top.cuts_by_table(budget))
            }),
        }
    }
}
