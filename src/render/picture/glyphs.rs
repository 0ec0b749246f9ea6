//! The characters that pictures on a terminal are made of.

use crate::render::Prose;

#[derive(PartialEq, Eq)]
pub struct Glyphs {
    pub poison: &'static str,
    pub win: &'static str,
    pub bitten: &'static str,
    pub erased: &'static str,
    pub stroke: char,
    pub shade: &'static str,
    pub cell: &'static str,
    /// Across, down, and both.
    pub runs: [&'static str; 3],
    pub edge: &'static str,
}

static UNICODE: Glyphs = Glyphs {
    poison: "☠",
    win: "★",
    bitten: "░",
    erased: "✗",
    stroke: '│',
    shade: "░",
    cell: "■",
    runs: ["⋯", "⋮", "⋱"],
    edge: "⋰",
};
static ASCII: Glyphs = Glyphs {
    poison: "X",
    win: "@",
    bitten: "o",
    erased: "*",
    stroke: '|',
    shade: ":",
    cell: "#",
    runs: ["...", ":", "."],
    edge: "/",
};

impl Glyphs {
    pub fn of(prose: Prose) -> &'static Self {
        if prose.ascii { &ASCII } else { &UNICODE }
    }
}
