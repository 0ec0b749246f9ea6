//! The few P-positions that questions about a shape and about the rectangles in it need.

use std::iter::zip;

/// The 32-bit words that it takes to keep one position.
pub const WORDS: usize = 7;

/// A position whose first `upper` rows are `width` long, and whose others are `foot` long. Every
/// option of a rectangle is one. A rectangle itself has no others, and a `foot` of 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Notched {
    rows: u32,
    width: u32,
    upper: u32,
    foot: u32,
}

impl Notched {
    fn of(lengths: &[u32]) -> Option<Self> {
        let width = lengths[0];
        let upper = lengths.iter().take_while(|&&length| length == width).count();
        let foot = lengths.get(upper).copied().unwrap_or(0);
        let rows = upper + lengths[upper..].iter().take_while(|&&n| n == foot && n > 0).count();
        let notched = Self { rows: rows as u32, width, upper: upper as u32, foot };
        lengths.get(rows).is_none_or(|&length| length == 0).then_some(notched)
    }
}

/// Whether the digest of a shape with these `rows` answers for a position.
pub fn covers(rows: &[u32], lengths: &[u32]) -> bool {
    Notched::of(lengths).is_some() || is_within_a_bite(rows, lengths)
}

fn is_within_a_bite(rows: &[u32], lengths: &[u32]) -> bool {
    let mut cut = zip(rows, lengths).skip_while(|(row, length)| row == length);
    cut.next().is_none_or(|(_, &column)| cut.all(|(&row, &length)| length == row.min(column)))
}

pub struct Digest {
    rows: Vec<u32>,
    /// The P-positions among the shape and its options.
    own: Vec<Vec<u32>>,
    /// In ascending order.
    notched: Vec<Notched>,
    /// Of those with one upper row, the rows, the foot and the width, in ascending order.
    heights: Vec<[u32; 3]>,
}

impl Digest {
    /// `found` must be all the P-positions inside `rows` that it [`covers`].
    pub fn new<'a>(rows: &[u32], found: impl Iterator<Item = &'a [u32]>) -> Self {
        let (mut own, mut notched) = (Vec::new(), Vec::new());
        for lengths in found {
            match Notched::of(lengths) {
                Some(position) => notched.push(position),
                None => own.push(lengths.to_vec()),
            }
        }
        notched.sort_unstable();
        let hooks = notched.iter().filter(|position| position.upper == 1);
        let mut heights: Vec<_> = hooks.map(|p| [p.rows, p.foot, p.width]).collect();
        heights.sort_unstable();
        Self { rows: rows.to_vec(), own, notched, heights }
    }

    pub fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        match Notched::of(lengths) {
            Some(position) => Some(self.notched.binary_search(&position).is_ok()),
            None => is_within_a_bite(&self.rows, lengths)
                .then(|| self.own.iter().any(|own| own == lengths)),
        }
    }

    /// The row and the column of each winning move, if the position is a rectangle with several
    /// rows and columns. A bite that leaves a smaller rectangle never wins there.
    pub fn moves(&self, lengths: &[u32]) -> Option<impl Iterator<Item = (usize, u32)>> {
        let whole = Notched::of(lengths).filter(|p| p.foot == 0 && p.rows > 1 && p.width > 1)?;
        let sides = move |position: &Notched| (position.rows, position.width);
        let start = self.notched.partition_point(|position| sides(position) < sides(&whole));
        let options = self.notched[start..].iter().take_while(move |p| sides(p) == sides(&whole));
        Some(options.map(|option| (option.upper as usize, option.foot)))
    }

    /// The columns of the winning moves in row 0, if there are further rows, all equal and shorter.
    pub fn cuts(&self, lengths: &[u32]) -> Option<impl Iterator<Item = u32>> {
        let Notched { rows, width, foot, .. } =
            Notched::of(lengths).filter(|p| p.upper == 1 && p.rows > 1)?;
        let next = self.heights.get(self.heights.partition_point(|&other| other < [rows, foot, 0]));
        Some(next.filter(|&&other| other < [rows, foot, width]).map(|other| other[2]).into_iter())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.notched) + size_of_val(&*self.heights)
    }
}
