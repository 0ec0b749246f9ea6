//! What the benchmark runs. A new case is one more entry.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

use fastrand::Rng;
use itertools::Itertools;

pub struct Case {
    pub name: &'static str,
    work: Work,
}

enum Work {
    /// The calculator has to prove it from scratch.
    Claim(&'static str),
    Script(fn() -> String),
    /// A table, to be written as CSV.
    Listing(&'static str),
    /// The checking of this board's certificate.
    Check(&'static str),
}

const fn case(name: &'static str, claim: &'static str) -> Case {
    Case { name, work: Work::Claim(claim) }
}

const fn script(name: &'static str, write: fn() -> String) -> Case {
    Case { name, work: Work::Script(write) }
}

impl Case {
    /// Puts what it needs into the `folder`, and gives the arguments of the run to be timed there.
    pub fn prepare(&self, folder: &Path) -> io::Result<&'static [&'static str]> {
        let write = |script: &str| fs::write(folder.join("case.chomp"), script);
        match self.work {
            Work::Claim(claim) => write(&format!("claim {claim}")).map(|()| &["case.chomp"][..]),
            Work::Script(script) => write(&script()).map(|()| &["case.chomp"][..]),
            Work::Listing(table) => write(table).map(|()| &["--format", "csv", "case.chomp"][..]),
            Work::Check(board) => {
                chomp(folder).args(["-e", &format!("certify {board}, \"case.jsonl\"")]).status()?;
                Ok(&["--check", "case.jsonl"])
            }
        }
    }
}

pub fn chomp(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chomp"));
    command.args(["--cited", "off", "--time-limit", "0"]).current_dir(folder).stdout(Stdio::null());
    command.env("CHOMP_CHECKPOINTS", "off");
    command
}

fn ordinal_claims(count: usize) -> String {
    let claims =
        include_str!("../claims/ordinals.chomp").lines().filter(|line| line.starts_with("claim"));
    claims.cycle().take(count).join("\n")
}

fn sum(terms: usize) -> String {
    (1..=terms).rev().map(|n| format!("w^{n}")).join("+")
}

fn unions(lines: usize) -> String {
    (1..=lines).fold("let s = {}".to_owned(), |text, k| text + &format!("\nlet s = s ∪ {{{k}}}"))
}

/// Claims that the winner is known, of positions with three infinite rows below ω⁵.
fn three_rows() -> String {
    let mut rng = Rng::with_seed(1);
    let rows = std::iter::repeat_with(|| {
        let mut coefficients: [u8; 5] = std::array::from_fn(|_| rng.u8(..4));
        coefficients[..rng.usize(..4)].fill(0);
        coefficients
    });
    let rows = rows.filter(|row| row[..4] != [0; 4]).chunks(3);
    let write =
        |row: [u8; 5]| row.iter().zip((0..5).rev()).map(|(n, i)| format!("w^{i}*{n}")).join("+");
    let positions = rows.into_iter().map(|rows| rows.sorted().rev().map(write).join(", "));
    positions
        .take(10_000)
        .map(|rows| format!("claim winner([{rows}]) in {{first, second}}"))
        .join("\n")
}

/// These take about a second each, or less.
pub const QUICK: &[Case] = &[
    case("16x17", "moves(16x17) = {(8,5)}"),
    case("10x30", "moves(10x30) = {(5,14)}"),
    case("5x150", "moves(5x150) = {(3,106)}"),
    case("4x1000", "moves(4x1000) = {(1,437)}"),
    case("3x10000", "moves(3x10000) = {(1,5857)}"),
    case("3x30000", "moves(3x30000) = {(1,17573)}"),
    case("4x1500", "moves(4x1500) = {(2,877)}"),
    case("5x300", "moves(5x300) = {(1,102)}"),
    case("all 3xn up to 7665", "forall n in 1..7665: count(moves(3 x n)) = 1"),
    case("3x3x20", "moves(3x3x20) = {(0,2,16), (1,1,8), (2,0,16)}"),
    case("4x4x6", "moves(4x4x6) = {(0,1,1), (1,0,1)}"),
    case("grundy 12x12", "grundy(12x12) = 41"),
    case("grundy 14x14", "grundy(14x14) = 29"),
    case("grundy 3x200", "grundy(3x200) = 431"),
    case("grundy subsets(6,6)", "grundy(subsets(6, 6)) = 3"),
    case(
        "down(70)",
        "grundy(poset(1..70, {(a, b) : a in 1..70, b in 1..70 where mod(a, b) = 0})) > 0",
    ),
    case("side value", "grundy([w,w,41]) = 68"),
    case("side in space", "winner([[w,w,2], [31,31,2], [2,2,0]]) = second"),
    case("side period", "period([29, 21]) = 192"),
    case("periods up to 450", "{r in 1..450 : period(r) > 1} = {120, 400, 402, 422, 424}"),
    case("one period", "period(2751) = 3"),
    case("15x16", "count(moves(15x16)) > 0"),
    case("all up to 16x16", "forall m in 2..16, n in 2..16: count(moves(m x n)) > 0"),
    case("count 16x17", "count(p_positions(16x17)) > 0"),
    script("8,000 heights", || "table n in 1..8000: height(1, [n, n, n])".to_owned()),
    script("last of 8,000 heights", || "height(1, [8000, 8000, 8000])".to_owned()),
    script("certify 10x14", || "certify 10x14".to_owned()),
    Case { name: "check 10x14", work: Work::Check("10x14") },
    script("one query", || "2×ω".to_owned()),
    script("10,000 three rows", three_rows),
    script("10,000 claims", || ordinal_claims(10_000)),
    script("100,000 claims", || ordinal_claims(100_000)),
    script("sum of 10,000", || sum(10_000)),
    script("sum of 100,000", || sum(100_000)),
    script("10,000 unions", || unions(10_000)),
    script("100,000 unions", || unions(100_000)),
];

/// These take from seconds to minutes, and up to several gigabytes.
pub const LONG: &[Case] = &[
    case("10x42", "moves(10x42) = {(4,35), (6,29), (7,25)}"),
    case("18x19", "moves(18x19) = {(5,10)}"),
    case("19x20", "moves(19x20) = {(2,2)}"),
    case("20x21", "moves(20x21) = {(8,8)}"),
    case("21x22", "moves(21x22) = {(2,2)}"),
    case("3x100000", "count(moves(3x100000)) = 1"),
    case("4x3000", "moves(4x3000) = {(1,1313)}"),
    case("5x5x5", "moves(5x5x5) = {(1,3,4), (1,4,3), (3,1,4), (3,4,1), (4,1,3), (4,3,1)}"),
    Case {
        name: "4x500 as CSV",
        work: Work::Listing("table p in p_positions(4x500): p[0], p[1], p[2], p[3]"),
    },
    case("census", "count({r in 1..50000 : period(r) > 4}) = 8"),
    case("long side value", "grundy([w,w,129]) = 235"),
    case("wide side in space", "winner([[w,w,2], [19,19,1], [10,10,0]]) = second"),
    case("subsets(7,3)", "winner(subsets(7, 3)) = second"),
    case("subsets(7)", "winner(bite(subsets(7), {1,2,3,4})) = second"),
];
