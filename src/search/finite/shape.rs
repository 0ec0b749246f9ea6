//! A position in one orientation, read as parallel lines. In the plane they are its rows.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::ideal::{Ideal, MAX_AXES, side};

/// With more rows than this, even a hook is beyond search.
const MAX_ROWS: u64 = 1 << 14;

/// The same in space, where ranking a bite takes a step for each line.
const MAX_LINES: u64 = 1 << 11;

/// Where a line stands: its coordinates on the axes that it does not run along.
type Foot = [u16; MAX_AXES - 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FiniteLine {
    foot: Foot,
    pub length: u64,
}

impl FiniteLine {
    /// The sum of the coordinates of its first cell.
    pub fn level(&self) -> u64 {
        self.foot.iter().copied().map(u64::from).sum()
    }

    /// Whether a bite of this line cuts `other` too.
    pub fn carries(&self, other: &Self) -> bool {
        self.foot.iter().zip(&other.foot).all(|(a, b)| a <= b)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineLayout {
    /// The axes of the ideal: the one that the lines run along, and then those of their feet.
    axes: Vec<usize>,
    /// The sides of the bounding box, along those axes.
    extents: Vec<u64>,
    /// In the order of their feet, so the poison's line is first and each precedes those it
    /// carries.
    pub lines: Vec<FiniteLine>,
}

impl LineLayout {
    /// `ideal` as lines along `axes[0]`, unless they are too many. It must extend only on `axes`.
    pub fn new(ideal: &Ideal, axes: &[usize]) -> Option<Self> {
        let (&along, across) = axes.split_first()?;
        let most = if across.len() <= 1 { MAX_ROWS } else { MAX_LINES };
        let mut pending = BTreeMap::<Foot, u64>::new();
        for sides in ideal.boxes() {
            let area = across.iter().fold(1, |area, &axis| side(sides, axis).saturating_mul(area));
            if area.max(pending.len() as u64) > most {
                return None;
            }
            let mut foot = Foot::default();
            for (x, &axis) in foot.iter_mut().zip(across) {
                *x = (side(sides, axis) - 1) as u16;
            }
            raise(&mut pending, foot, side(sides, along));
        }
        // Each line holds up the ones just before it.
        let mut lines = Vec::new();
        while let Some((foot, length)) = pending.pop_last() {
            if lines.len() as u64 == most {
                return None;
            }
            lines.push(FiniteLine { foot, length });
            for before in steps_back(foot) {
                raise(&mut pending, before, length);
            }
        }
        lines.reverse();
        let extents = axes.iter().map(|&axis| ideal.extent(axis)).collect();
        Some(Self { axes: axes.to_vec(), extents, lines })
    }

    pub fn axes(&self) -> &[usize] {
        &self.axes
    }

    pub fn extents(&self) -> &[u64] {
        &self.extents
    }

    pub fn cells(&self) -> f64 {
        self.lines.iter().map(|line| line.length as f64).sum()
    }

    /// The length of each line, for a shape that is small enough to search.
    pub fn lengths(&self) -> Vec<u32> {
        let narrow =
            |line: &FiniteLine| line.length.try_into().expect("a plan has no such long line");
        self.lines.iter().map(narrow).collect()
    }

    /// The lengths that `part` has on these lines, if it fits.
    pub fn place(&self, part: &Self) -> Option<Vec<u32>> {
        let mut lengths = vec![0; self.lines.len()];
        let mut own = self.lines.iter().zip(&mut lengths);
        for line in &part.lines {
            let (outer, length) = own.find(|(outer, _)| outer.foot == line.foot)?;
            *length = u32::try_from(line.length).ok().filter(|_| line.length <= outer.length)?;
        }
        Some(lengths)
    }

    /// The cell at `column` of `line`, in the coordinates of an ideal with `dimension` axes.
    pub fn cell(&self, line: &FiniteLine, column: u32, dimension: usize) -> Vec<u64> {
        let coordinate = |axis| match self.axes.iter().position(|&own| own == axis) {
            Some(0) => column.into(),
            Some(k) => line.foot[k - 1].into(),
            None => 0,
        };
        (0..dimension).map(coordinate).collect()
    }
}

/// For each of `lines`, the indices of its neighbours among them that carry it.
pub fn carriers(lines: &[FiniteLine]) -> Vec<Vec<usize>> {
    let find = |foot| lines.binary_search_by_key(&foot, |line| line.foot).ok();
    lines.iter().map(|line| steps_back(line.foot).filter_map(find).collect_vec()).collect()
}

fn steps_back(foot: Foot) -> impl Iterator<Item = Foot> {
    (0..foot.len()).filter(move |&axis| foot[axis] > 0).map(move |axis| {
        let mut before = foot;
        before[axis] -= 1;
        before
    })
}

fn raise(lengths: &mut BTreeMap<Foot, u64>, foot: Foot, length: u64) {
    let known = lengths.entry(foot).or_default();
    *known = length.max(*known);
}
