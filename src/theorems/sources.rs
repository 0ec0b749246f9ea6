//! How rules cite their sources.

/// The source of a rule whose statement gives the reason.
pub const GIVEN_HERE: &str = "the statement gives the reason";

/// Cites Huddleston and Shurman's paper, at a theorem or section.
macro_rules! hs {
    ($($place:literal)?) => {
        concat!("Huddleston and Shurman, \"Transfinite Chomp\" (2002)" $(, ", ", $place)?)
    };
}
pub(super) use hs;

/// Names the research notes, for use in `concat!`.
macro_rules! notes {
    () => {
        "the unrefereed notes at github.com/calr3/transfinite-chomp-wxwxw"
    };
}
pub(super) use notes;
