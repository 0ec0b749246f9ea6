//! A tail with its height, in one number.

/// A tail of some run with its height: the length of row 1, and then six bits for the place of the
/// height in its layer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit(u32);

impl Hit {
    pub fn new(second: u32, height: u32) -> Self {
        Self(second * 64 + height % 64)
    }

    /// The hit at `place` in its layer. A place of 64 makes nonsense, but does not fail.
    pub fn at(second: usize, place: u32) -> Self {
        Self(second as u32 * 64 + place)
    }

    pub fn second(self) -> u32 {
        self.0 / 64
    }

    pub fn place(self) -> u32 {
        self.0 % 64
    }
}
