//! Products, which the Omega test takes for variables of their own.
//!
//! Two facts tie a product x·m to its factors. If x leaves the remainder c, it is congruent to c·m. And
//! if x divides m, it is at least m, which shows that a difference such as n³-n is defined.

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;

use super::fragment::numeral;
use super::model::Model;
use super::numbers::Numbers;
use crate::logic::{Monomial, Polynomial};
use crate::prover::search::farkas::{Constraint, Ledger};
use crate::term::{Function, Proposition, Term};

/// A product x·m to which a model gives an impossible value.
pub struct Flaw {
    /// What a case must settle about x before it can exclude that value.
    pub condition: Proposition,
    kind: Kind,
}

enum Kind {
    /// It is in the wrong class. This has the remainder of x, and the cofactor of x in each product.
    Incongruent(Term, Vec<Monomial>),
    /// It is less than this cofactor, which x divides.
    TooSmall(Monomial),
}

impl Flaw {
    pub fn find(numbers: &Numbers, model: &Model, ledger: &mut Ledger) -> Option<Self> {
        let tails = numbers
            .products
            .iter()
            .flat_map(|it| (2..=it.len()).map(|length| &it[it.len() - length..]));
        let mut products = Vec::new();
        for tail in tails.unique() {
            let [whole, first, rest] =
                [tail, &tail[..1], &tail[1..]].map(|it| model.of_monomial(it, ledger));
            let (whole, first, rest) = (whole?, first?, rest?);
            if tail[0] == tail[1] && whole < rest {
                let condition = ledger.unknowns[tail[0]].is_positive();
                return Some(Self { condition, kind: Kind::TooSmall(tail[1..].to_vec()) });
            }
            products.push((tail, first.clone(), whole - first * rest));
        }
        let is_linear = |row: &Constraint| row.unknowns().all(|(monomial, _)| monomial.len() == 1);
        let equations = numbers.equations.iter().sorted_by_key(|row| is_linear(row));
        let mut pairs =
            equations.flat_map(|row| moduli(&row.slack)).unique().cartesian_product(&products);
        let (modulus, (tail, first, _)) =
            pairs.find(|(modulus, (.., error))| !error.is_multiple_of(modulus))?;
        let remainder = Function::Mod.of([ledger.unknowns[tail[0]].clone(), numeral(&modulus)]);
        let condition = remainder.equals(&numeral(&first.mod_floor(&modulus)));
        let multiples = products.iter().filter(|(own, ..)| own[0] == tail[0]);
        let cofactors = multiples.map(|(own, ..)| own[1..].to_vec()).collect();
        Some(Self { condition, kind: Kind::Incongruent(remainder, cofactors) })
    }

    /// Excludes it from a case that has settled the condition. `None` if that says too little.
    pub fn mend(&self, numbers: &mut Numbers, ledger: &mut Ledger) -> Option<()> {
        let known = numbers.conditions.get(&self.condition)?;
        let (holds, row) = (known.proposition == self.condition, ledger.premise(known.into())?);
        let times =
            |row: &Constraint, factor: &[usize]| row.times(&Polynomial::new(factor.to_vec(), 1));
        match &self.kind {
            Kind::Incongruent(remainder, cofactors) => {
                holds.then_some(())?;
                let division = ledger.premise(numbers.definition(remainder)?.into())?;
                let residue = division.plus(&Polynomial::constant(-1), &row);
                for equation in cofactors.iter().map(|cofactor| times(&residue, cofactor)) {
                    numbers.rows.extend([equation.opposite().into(), equation.into()]);
                }
            }
            // Either (x-1)·m is at least 0, or x is 0 and so is m.
            Kind::TooSmall(cofactor) => {
                numbers.rows.push(times(&row, &cofactor[usize::from(!holds)..]).into());
            }
        }
        Some(())
    }
}

/// The numbers modulo which an unknown drops out of an equation.
fn moduli(equation: &Polynomial) -> impl Iterator<Item = BigInt> {
    equation.iter().flat_map(|(monomial, _)| monomial).unique().filter_map(|unknown| {
        let summands = equation.iter().filter(|(monomial, _)| monomial.contains(unknown));
        Some(summands.fold(BigInt::ZERO, |gcd, (_, c)| gcd.gcd(c))).filter(|gcd| *gcd > BigInt::ONE)
    })
}
