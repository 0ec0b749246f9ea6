//! What the benchmark runs. A new case is one more entry.

/// A claim that the calculator has to prove from scratch.
pub struct Case {
    pub name: &'static str,
    pub claim: &'static str,
}

const fn case(name: &'static str, claim: &'static str) -> Case {
    Case { name, claim }
}

/// These take about a second each, or less.
pub const QUICK: &[Case] = &[
    case("16x17", "moves(16x17) = {(8,5)}"),
    case("10x30", "moves(10x30) = {(5,14)}"),
    case("5x150", "moves(5x150) = {(3,106)}"),
    case("4x1000", "moves(4x1000) = {(1,437)}"),
    case("3x10000", "moves(3x10000) = {(1,5857)}"),
    case("4x4x6", "moves(4x4x6) = {(0,1,1), (1,0,1)}"),
    case("grundy 12x12", "grundy(12x12) = 41"),
    case("grundy 3x200", "grundy(3x200) = 431"),
    case("grundy subsets(6,6)", "grundy(subsets(6, 6)) = 3"),
];

/// These take from seconds to minutes, and up to several gigabytes.
pub const LONG: &[Case] = &[
    case("10x42", "moves(10x42) = {(4,35), (6,29), (7,25)}"),
    case("18x19", "moves(18x19) = {(5,10)}"),
    case("19x20", "moves(19x20) = {(2,2)}"),
    case("20x21", "moves(20x21) = {(8,8)}"),
    case("5x5x5", "moves(5x5x5) = {(1,3,4), (1,4,3), (3,1,4), (3,4,1), (4,1,3), (4,3,1)}"),
    case("subsets(7,3)", "winner(subsets(7, 3)) = second"),
    case("subsets(7)", "winner(bite(subsets(7), {1,2,3,4})) = second"),
];
