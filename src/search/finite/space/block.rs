//! The heads that make a P-position with one tail.

use crate::search::finite::bits;

/// Several lists of heads in one allocation, after the places where they start and end. It is
/// empty if they all are.
#[derive(Default)]
pub struct TailBlock(Box<[u32]>);

impl TailBlock {
    /// The block of the `heads`, with a further list for each of so many `lines`: the heads in which
    /// it `is_tight`, or no longer than the tail needs.
    pub fn new(heads: &[u32], lines: usize, is_tight: impl Fn(usize, u32) -> bool) -> Self {
        if heads.is_empty() {
            return Self::default();
        }
        let mut lists = vec![0; lines + 2 + (lines + 1) * heads.len()];
        let mut end = lines + 2 + heads.len();
        lists[lines + 2..end].copy_from_slice(heads);
        (lists[0], lists[1]) = (lines as u32 + 2, end as u32);
        for line in 0..lines {
            for &head in heads {
                lists[end] = head;
                end += usize::from(is_tight(line, head));
            }
            lists[line + 2] = end as u32;
        }
        Self(lists[..end].into())
    }

    /// By ascending rank.
    #[inline]
    pub fn heads(&self) -> &[u32] {
        self.list(0)
    }

    /// A bite of `line` that has cut a tail to this one leads to one of these heads, if it wins.
    #[inline]
    pub fn tight(&self, line: usize) -> &[u32] {
        self.list(line + 1)
    }

    #[inline]
    fn list(&self, k: usize) -> &[u32] {
        match self.0.get(k..k + 2) {
            Some(&[start, end]) => &self.0[start as usize..end as usize],
            _ => &[],
        }
    }

    #[inline]
    pub fn prefetch(&self) {
        bits::prefetch(&self.0, 0, 1);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}
