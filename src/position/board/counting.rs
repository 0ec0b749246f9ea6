//! Counting cells, sub-positions and partitions, without going through them.

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::Board;
use super::interior::Interior;
use crate::budget::{Stop, poll};
use crate::ordinal::Ordinal;

/// The most bits in a count, which is the most in a coefficient.
const MAX_BITS: u64 = 1 << 20;

impl Board {
    /// The number of cells of a finite board, with the poison.
    pub(crate) fn size(&self) -> Result<BigUint, Stop> {
        let boxes = self.boxes.iter().map(|sides| sides.iter().map(Ordinal::finite_part).collect());
        volume(boxes.collect_vec().iter().map(Vec::as_slice).collect())
    }

    /// How many positions lie inside a finite board. `None` if there are far too many to count,
    /// or if there is no formula and they are more than `most`.
    pub(crate) fn count_positions(&self, most: u64) -> Result<Option<BigUint>, Stop> {
        let board = self.lying();
        let with_the_empty_one = match board.as_box() {
            Some([a, c]) => in_a_box(a, &Ordinal::one(), c)?,
            Some([a, b, c]) => in_a_box(a, b, c)?,
            _ if let Some(rows) = board.rows(Interior::MAX_LINES) => under_a_staircase(&rows)?,
            _ if let Some(interior) = Interior::of(&board) => one_by_one(&interior, most)?,
            _ => None,
        };
        Ok(with_the_empty_one.map(|count| count - 1u8))
    }
}

/// The number of cells in a union of boxes, slice by slice along the first axis.
fn volume(mut boxes: Vec<&[BigUint]>) -> Result<BigUint, Stop> {
    poll(0)?;
    if let [only] = boxes[..] {
        return Ok(only.iter().product());
    }
    boxes.sort_unstable_by(|a, b| b.cmp(a));
    let (mut total, mut section) = (BigUint::ZERO, Vec::<&[BigUint]>::new());
    for (index, sides) in boxes.iter().enumerate() {
        let within =
            |inner: &[BigUint], outer: &[BigUint]| inner.iter().zip(outer).all(|(a, b)| a <= b);
        if !section.iter().any(|outer| within(&sides[1..], outer)) {
            section.retain(|inner| !within(inner, &sides[1..]));
            section.push(&sides[1..]);
        }
        let depth = &sides[0] - boxes.get(index + 1).map_or(&BigUint::ZERO, |next| &next[0]);
        if !depth.is_zero() {
            total += depth * volume(section.clone())?;
        }
    }
    Ok(total)
}

/// The positions inside a box, by `MacMahon`'s product. Each partial product counts those of a
/// smaller box, so every division is exact.
fn in_a_box(a: &Ordinal, b: &Ordinal, c: &Ordinal) -> Result<Option<BigUint>, Stop> {
    let (Some(a), Some(b)) = (a.to_u64(), b.to_u64()) else { return Ok(None) };
    let (mut count, c) = (BigUint::one(), c.finite_part());
    for i in 0..a {
        let mut divisor = BigUint::one();
        for j in 0..b {
            poll(0)?;
            count *= &c + i + j + 1u8;
            divisor *= i + j + 1;
            if count.bits() > 2 * MAX_BITS {
                return Ok(None);
            }
        }
        count /= divisor;
    }
    Ok(Some(count))
}

/// Kreweras's determinant of binomials, expanded along its last column.
fn under_a_staircase(rows: &[Ordinal]) -> Result<Option<BigUint>, Stop> {
    // The count for the first k rows alone, for each k.
    let mut counts = vec![BigInt::one()];
    for row in rows {
        let choices = BigInt::from(row.finite_part()) + 1;
        let (mut count, mut binomial) = (BigInt::ZERO, BigInt::from(-1));
        for (k, fewer) in counts.iter().rev().enumerate() {
            poll(0)?;
            binomial = -binomial * (&choices - k) / (k + 1);
            count += &binomial * fewer;
        }
        if count.bits() > MAX_BITS {
            return Ok(None);
        }
        counts.push(count);
    }
    Ok(counts.pop().and_then(|count| count.to_biguint()))
}

fn one_by_one(interior: &Interior, most: u64) -> Result<Option<BigUint>, Stop> {
    let (mut lengths, mut count) = (interior.first(), 2_u64);
    while interior.advance(&mut lengths) {
        if count > most {
            return Ok(None);
        }
        count += 1;
        if count.is_multiple_of(1 << 12) {
            poll(0)?;
        }
    }
    Ok(Some(count.into()))
}

/// How many plane positions have so many cells, by Euler's pentagonal numbers.
pub(crate) fn count_partitions(cells: u64) -> Result<BigUint, Stop> {
    let mut counts = vec![BigUint::one()];
    let mut bytes = 0;
    for n in 1..=cells {
        let pentagonal = (1_u64..).flat_map(|k| [k * (3 * k - 1) / 2, k * (3 * k + 1) / 2]);
        let mut sums = [BigUint::ZERO, BigUint::ZERO];
        for (index, step) in pentagonal.take_while(|&step| step <= n).enumerate() {
            sums[index / 2 % 2] += &counts[(n - step) as usize];
        }
        let [added, taken] = sums;
        bytes += added.bits() / 8;
        poll(bytes / 8)?;
        counts.push(added - taken);
    }
    // The empty partition has no poison.
    Ok(counts.pop().filter(|_| cells > 0).unwrap_or_default())
}
