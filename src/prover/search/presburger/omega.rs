//! Pugh's Omega test, which decides whether linear inequalities have a solution in the integers.
//!
//! It is Fourier–Motzkin elimination that rounds every inequality. An equation is solved by a change of
//! variables that keeps the integers, as in Euclid's algorithm. Where the bounds on a variable leave
//! room for a fraction only, it splits: either they are far enough apart for any integer to fit (the
//! *dark shadow*), or one of them is nearly an equation (the *splinters*).

use std::rc::Rc;

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};
use rustc_hash::FxHashMap;

use crate::budget::{Stop, with_stack};

/// Why a linear form is at least 0. No change of variables alters that, or the common factor of a form.
pub enum Origin {
    /// It has this place among the inequalities that were given.
    Given(usize),
    /// It is one case of a [`Proof::Split`].
    Assumed,
    Sum([(BigInt, Rc<Self>); 2]),
    /// Another was divided by the common factor of its coefficients.
    Rounded(Rc<Self>),
}

/// Why there is no solution.
pub enum Proof {
    /// The form is a negative constant.
    Absurd(Rc<Origin>),
    /// The form is at most the bound in the first case, and above it in the second.
    Split { form: Rc<Origin>, bound: BigInt, cases: Box<[(Rc<Origin>, Self); 2]> },
}

/// Why there is no proof.
pub enum Escape {
    /// A 1 for the constants, and then the values of the variables.
    Solution(Vec<BigInt>),
    Stopped(Stop),
}

impl From<Stop> for Escape {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// Each form is its constant and then its coefficients, `width` in all, and says that it is at least 0.
pub fn refute(
    forms: impl IntoIterator<Item = Vec<BigInt>>,
    width: usize,
    spend: &dyn Fn(u64) -> Result<(), Stop>,
) -> Result<Proof, Escape> {
    let row = |(at, form)| Row { form, origin: Origin::Given(at).into() };
    Omega { width, spend }.refute(forms.into_iter().enumerate().map(row).collect())
}

#[derive(Clone)]
struct Row {
    form: Vec<BigInt>,
    origin: Rc<Origin>,
}

impl Row {
    fn direction(&self) -> &[BigInt] {
        &self.form[1..]
    }

    fn sum(&self, weight: BigInt, other: &Self, other_weight: BigInt) -> Self {
        let form = self.form.iter().zip(&other.form).map(|(a, b)| a * &weight + b * &other_weight);
        let form = form.collect();
        let summands = [(weight, self.origin.clone()), (other_weight, other.origin.clone())];
        Self { form, origin: Origin::Sum(summands).into() }
    }

    /// The sum of two opposite bounds on a variable in which it cancels.
    fn without(&self, variable: usize, other: &Self) -> Self {
        self.sum(other.form[variable].abs(), other, self.form[variable].abs())
    }

    fn rounded(self) -> Self {
        let mut divisor = BigInt::ZERO;
        for coefficient in self.direction().iter().filter(|it| !it.is_zero()) {
            divisor = if coefficient.magnitude().is_one() {
                return self;
            } else {
                divisor.gcd(coefficient)
            };
        }
        if divisor <= BigInt::ONE {
            return self;
        }
        let form = self.form.iter().map(|it| it.div_floor(&divisor)).collect();
        Self { form, origin: Origin::Rounded(self.origin).into() }
    }

    fn at(&self, point: &[BigInt]) -> BigInt {
        self.form.iter().zip(point).map(|(a, b)| a * b).sum()
    }

    /// The variable with the least coefficient in absolute value, other than 0.
    fn pivot(&self) -> usize {
        let variables = (1..self.form.len()).filter(|&at| !self.form[at].is_zero());
        variables.min_by_key(|&at| self.form[at].magnitude()).expect("constant rows are dropped")
    }
}

/// Two rows in opposite directions, which confine the first to the values from 0 to `width`.
struct Strip {
    sides: [Row; 2],
    width: BigInt,
}

/// The lower and the upper bounds on a variable.
struct Bounds {
    variable: usize,
    lower: Vec<Row>,
    upper: Vec<Row>,
}

impl Bounds {
    /// Gives the variable the least value that fits. `Err` has two bounds that no integer lies between.
    fn extend(&self, point: &mut [BigInt]) -> Result<(), [&Row; 2]> {
        point[self.variable] = BigInt::ZERO;
        let [lower, upper] = [&self.lower, &self.upper].map(|rows| {
            let room = |row: &Row| row.at(point).div_floor(&row.form[self.variable].abs());
            rows.iter().map(|row| (room(row), row)).min_by(|(a, _), (b, _)| a.cmp(b))
        });
        point[self.variable] = match (lower, upper) {
            (Some((a, low)), Some((b, high))) if (&a + &b).is_negative() => {
                return Err([low, high]);
            }
            (Some((room, _)), _) => -room,
            (None, upper) => upper.map(|(room, _)| room).unwrap_or_default(),
        };
        Ok(())
    }
}

struct Omega<'a> {
    width: usize,
    spend: &'a dyn Fn(u64) -> Result<(), Stop>,
}

impl Omega<'_> {
    fn charge(&self, rows: usize) -> Result<(), Stop> {
        (self.spend)((rows as u64 + 1).saturating_mul(10 + 2 * self.width as u64))
    }

    fn refute(&self, rows: Vec<Row>) -> Result<Proof, Escape> {
        let limbs = rows.iter().flat_map(|row| &row.form).map(|it| it.bits() / 64);
        (self.spend)(limbs.map(|limbs| limbs * (limbs + 50)).sum())?;
        self.charge(rows.len())?;
        let (constants, rows): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|row| row.direction().iter().all(Zero::is_zero));
        if let Some(absurd) = constants.into_iter().find(|row| row.form[0].is_negative()) {
            return Ok(Proof::Absurd(absurd.origin));
        }
        let (rows, strip) = tightest(&rows.into_iter().map(Row::rounded).collect_vec());
        with_stack(|| match strip {
            Some(Strip { sides: [a, b], width }) if width.is_negative() => {
                Ok(Proof::Absurd(a.sum(BigInt::ONE, &b, BigInt::ONE).origin))
            }
            Some(Strip { sides, width }) if width.is_zero() => self.solve(rows, sides),
            strip => self.eliminate(&rows, strip.as_ref()),
        })
    }

    /// Eliminates a variable by an equation, whose coefficients have no common factor.
    fn solve(&self, mut rows: Vec<Row>, mut sides: [Row; 2]) -> Result<Proof, Escape> {
        let mut changes = Vec::new();
        let mut pivot = sides[0].pivot();
        while !sides[0].form[pivot].magnitude().is_one() {
            self.charge(rows.len())?;
            for other in (1..self.width).filter(|&other| other != pivot) {
                let quotient = &sides[0].form[other] / &sides[0].form[pivot];
                if !quotient.is_zero() {
                    for Row { form, .. } in rows.iter_mut().chain(&mut sides) {
                        let multiple = &form[pivot] * &quotient;
                        form[other] -= multiple;
                    }
                    changes.push((pivot, other, quotient));
                }
            }
            pivot = sides[0].pivot();
        }
        let reduced = rows.into_iter().map(|row| {
            let opposite =
                sides.iter().find(|side| side.form[pivot].sign() == -row.form[pivot].sign());
            opposite.map(|side| row.without(pivot, side)).unwrap_or(row)
        });
        let outcome = self.refute(reduced.collect());
        let Err(Escape::Solution(mut point)) = outcome else { return outcome };
        point[pivot] = BigInt::ZERO;
        point[pivot] = -sides[0].at(&point) * &sides[0].form[pivot];
        for (pivot, other, quotient) in changes.into_iter().rev() {
            let multiple = quotient * &point[other];
            point[pivot] -= multiple;
        }
        Err(Escape::Solution(point))
    }

    fn eliminate(&self, rows: &[Row], strip: Option<&Strip>) -> Result<Proof, Escape> {
        let cost = |variable: usize| {
            let coefficients = rows.iter().map(|row| &row.form[variable]);
            let lower = coefficients.clone().filter(|it| it.is_positive()).collect_vec();
            let upper = coefficients.filter(|it| it.is_negative()).collect_vec();
            let greatest = |side: &[&BigInt]| side.iter().map(|it| it.abs()).max();
            let splinters = greatest(&lower).min(greatest(&upper)).unwrap_or(BigInt::ONE);
            (lower.len() + upper.len() > 0)
                .then(|| (splinters, lower.len() * upper.len(), variable))
        };
        let Some((_, pairs, variable)) = (1..self.width).filter_map(cost).min() else {
            let origin = (0..self.width).map(|at| u8::from(at == 0).into());
            return Err(Escape::Solution(origin.collect()));
        };
        self.charge(pairs)?;
        let having = |test: fn(&BigInt) -> bool| {
            rows.iter().filter(|row| test(&row.form[variable])).cloned().collect_vec()
        };
        let (lower, upper) = (having(Signed::is_positive), having(Signed::is_negative));
        let mut shadow = having(Zero::is_zero);
        shadow.extend(lower.iter().cartesian_product(&upper).map(|(a, b)| a.without(variable, b)));
        self.lift(&shadow, &Bounds { variable, lower, upper }, strip)
    }

    /// Refutes the shadow with the bounds, which are all that say something of their variable.
    fn lift(
        &self,
        shadow: &[Row],
        bounds: &Bounds,
        strip: Option<&Strip>,
    ) -> Result<Proof, Escape> {
        let outcome = self.refute(shadow.to_vec());
        let Err(Escape::Solution(mut point)) = outcome else { return outcome };
        let Err(mut pair) = bounds.extend(&mut point) else { return Err(Escape::Solution(point)) };
        pair.sort_by_key(|row| row.form[bounds.variable].magnitude());
        let ([near, far], [a, b]) = (pair, pair.map(|row| row.form[bounds.variable].abs()));
        let rows = [shadow, &bounds.lower, &bounds.upper].concat();
        if let Some(Strip { sides: [side, _], width }) = strip.filter(|strip| strip.width < a) {
            return self.enumerate(&rows, side, &BigInt::ZERO, width);
        }
        let bound = (&a - 1) * (&b - 1) - 1;
        split(
            &near.without(bounds.variable, far),
            &bound,
            |close| {
                let limit = close.sum(BigInt::ONE, far, a.clone());
                self.enumerate(&with(&rows, limit), near, &BigInt::ZERO, &(&bound / &b))
            },
            |dark| self.lift(&with(shadow, dark), bounds, strip),
        )
    }

    /// Tries each value of a form, which the rows confine to these.
    fn enumerate(
        &self,
        rows: &[Row],
        row: &Row,
        low: &BigInt,
        high: &BigInt,
    ) -> Result<Proof, Escape> {
        self.charge(rows.len())?;
        if low == high {
            return self.refute(rows.to_vec());
        }
        let middle = (low + high) / 2;
        with_stack(|| {
            split(
                row,
                &middle,
                |below| self.enumerate(&with(rows, below), row, low, &middle),
                |above| self.enumerate(&with(rows, above), row, &(&middle + 1), high),
            )
        })
    }
}

fn with(rows: &[Row], another: Row) -> Vec<Row> {
    rows.iter().cloned().chain([another]).collect()
}

fn split(
    row: &Row,
    bound: &BigInt,
    at_most: impl FnOnce(Row) -> Result<Proof, Escape>,
    above: impl FnOnce(Row) -> Result<Proof, Escape>,
) -> Result<Proof, Escape> {
    let (mut low, mut high) = (row.form.iter().map(|it| -it).collect_vec(), row.form.clone());
    low[0] += bound;
    high[0] -= bound + 1;
    let [low, high] = [low, high].map(|form| Row { form, origin: Origin::Assumed.into() });
    let cases = [(low.origin.clone(), at_most(low)?), (high.origin.clone(), above(high)?)];
    Ok(Proof::Split { form: row.origin.clone(), bound: bound.clone(), cases: cases.into() })
}

/// The strongest row in each direction, and the narrowest strip among them.
fn tightest(rows: &[Row]) -> (Vec<Row>, Option<Strip>) {
    let mut best = FxHashMap::<&[BigInt], &Row>::default();
    for row in rows {
        let known = best.entry(row.direction()).or_insert(row);
        if row.form[0] < known.form[0] {
            *known = row;
        }
    }
    let kept = rows.iter().filter(|&row| std::ptr::eq(best[row.direction()], row)).collect_vec();
    let strips = kept.iter().filter_map(|&row| {
        let opposite = *best.get(&row.direction().iter().map(|it| -it).collect_vec()[..])?;
        Some((&row.form[0] + &opposite.form[0], [row, opposite]))
    });
    let narrowest =
        strips.min_by_key(|(width, [row, _])| (width.clone(), row.form[row.pivot()].magnitude()));
    let strip = narrowest.map(|(width, sides)| Strip { sides: sides.map(Row::clone), width });
    (kept.into_iter().cloned().collect(), strip)
}
