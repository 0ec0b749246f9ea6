//! The fate of a side.

/// What becomes of a side beside two lines that grow together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Cutting the whole position at this length gives a P-position.
    Cut(u64),
    /// No finite cut does. The value is the mex of the values of its stable options.
    Stable(u64),
}
