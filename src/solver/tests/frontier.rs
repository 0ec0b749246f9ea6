//! The theorems at the edge of what is known, each against the rules of the game.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::samples::{Class, Samples};
use super::{briefly, options, solver, standard};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Position};
use crate::search::plain::PlainSolver;
use crate::theorems::board::BoardTheorem;
use crate::theorems::four_lines::FourLines;
use crate::theorems::square_base::SquareBase;
use crate::theorems::theorem::Theorem;
use crate::theorems::three_rows::ThreeRows;
use crate::theorems::{exhaustion, one_bite};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The polynomial in ω with these coefficients, the highest first.
fn polynomial(coefficients: &[u64]) -> Ordinal {
    let term = |(degree, &n): (usize, &u64)| Ordinal::monomial((degree as u64).into(), n.into());
    coefficients.iter().rev().enumerate().map(term).fold(Ordinal::ZERO, |low, high| high + low)
}

#[test]
fn infinite_arms_add_to_the_value_of_their_core() {
    let (mut solver, mut samples) = (solver(), Samples::new(11));
    let mut finite_cuts = 0;
    for most in [&[4, 4][..], &[2, 3, 3], &[2, 2, 2], &[2, 1, 2, 2]].into_iter().cycle().take(60) {
        let finite = samples.finite(most);
        let count = samples.0.usize(1..=most.len());
        let mut arm = || polynomial(&[samples.0.u64(1..=2), samples.0.u64(..4)]);
        let arms = (0..count).map(|axis| (axis, arm())).collect_vec();
        let ones = Cell::finite(&vec![1; most.len()]);
        let boxes =
            arms.iter().map(|(axis, length)| ones.clone().with(*axis, length.clone()).to_vec());
        let whole = finite.union(&Board::from_boxes(boxes.collect()).unwrap()).unwrap();

        let in_core = |cell: &Cell| !matches!(cell.iter().positions(|at| *at > 0).at_most_one(), Ok(axis) if axis < Some(count));
        let core = finite.cells(99).unwrap().into_iter().filter(in_core).collect_vec();
        let removes = |bite: &Cell, cell: &Cell| bite.iter().zip(cell.iter()).all(|(a, b)| a <= b);
        let mut plain = PlainSolver::new(core.clone(), 0, removes).unwrap();
        let value = Ordinal::from(plain.grundy(plain.whole()) as u64);
        let value = arms.iter().fold(value, |sum, (_, arm)| sum.nim_sum(arm));
        let inquiry = &mut solver.inquiry();
        assert_eq!(inquiry.board_grundy(&whole).unwrap().value, value, "{whole}");

        let moves = inquiry.board_moves(&whole).unwrap().value;
        let cuts = iproduct!(0..count, 0..2, 0..8)
            .map(|(axis, k, n)| Cell::on_axis(most.len(), axis, polynomial(&[k, n])));
        for bite in cuts.chain(core).chain(moves.found.clone()) {
            let Ok(rest) = whole.bite(&bite) else { continue };
            let option = inquiry.board_grundy(&rest).unwrap().value;
            assert!(
                option != value && option.is_zero() == moves.found.contains(&bite),
                "{bite} in {whole}"
            );
            finite_cuts += usize::from(
                count > 2
                    && option.is_zero()
                    && !whole.is_finite()
                    && bite.iter().all(Ordinal::is_finite),
            );
        }
        assert!(moves.incomplete.is_none() && moves.found.is_empty() == value.is_zero(), "{whole}");
    }
    assert!(finite_cuts > 2, "{finite_cuts}");
}

/// From each P-position with a small top, no bite leads to another, and each has a reply. Every
/// other length of u has a reply too.
#[test]
fn the_tops_over_a_square_base_are_closed_under_replies() {
    let mut solver = solver();
    let oracle = &mut solver.inquiry();
    let levels = [[0, 0, 0], [1, 0, 0], [2, 0, 0], [1, 1, 0], [2, 1, 0], [1, 1, 1]];
    let stacks = [[0, 0, 0], [1, 1, 1], [2, 1, 1], [3, 2, 2], [4, 1, 0], [3, 3, 2]];
    for (round, (levels, stacks)) in iproduct!(levels, stacks).enumerate() {
        let h = polynomial(if round % 5 == 0 { &[1, 0, 0] } else { &[1, 0] });
        let over = |k, a| &h + &polynomial(&[k, a]);
        let [v, y, z] = [0, 1, 2].map(|line| over(levels[line], stacks[line]));
        let with = |u: Ordinal| {
            let lines =
                [([1, 1], u), ([1, 2], v.clone()), ([2, 1], y.clone()), ([2, 2], z.clone())];
            Board::from_boxes(lines.map(|([i, j], line)| vec![i.into(), j.into(), line]).into())
                .unwrap()
        };
        let tall = with(polynomial(&[2, 0, 0]));
        let balanced = with(SquareBase.height(&tall, oracle).unwrap().value);
        assert!(SquareBase.winner(&balanced, oracle).unwrap().value.is_p(), "{balanced}");
        let lengths = iproduct!(0..5, 0..7).map(|(k, a)| over(k, a)).chain([
            1.into(),
            3.into(),
            Ordinal::omega(),
        ]);
        let options = options(&balanced, &lengths.collect_vec()).into_iter().map(|(_, rest)| rest);
        for option in options.chain([tall]).unique() {
            assert!(
                !SquareBase.winner(&option, oracle).unwrap().value.is_p(),
                "{option} from {balanced}"
            );
            let reply = SquareBase
                .winning_move(&option, oracle)
                .unwrap_or_else(|why| panic!("{option}: {why:?}"));
            let rest = option.bite(&reply.value).unwrap();
            assert!(oracle.board_verdict(&rest).unwrap().value.is_p(), "{rest} from {option}");
        }
    }
}

#[test]
fn three_infinite_rows_have_just_the_moves_that_a_trial_of_every_cut_finds() {
    let (mut solver, mut samples) = (solver(), Samples::new(12));
    let lengths = iproduct!(0..4, 0..5, 0..8).map(|(a, b, c)| polynomial(&[a, b, c]));
    let lengths = lengths.filter(|length| !length.is_finite()).collect_vec();
    let mut rows_cut = BTreeSet::new();
    for round in 0..120 {
        let rng = &mut samples.0;
        let mut row = || polynomial(&[rng.u64(..4) * (round % 2), rng.u64(1..5), rng.u64(..4)]);
        let start = Board::from_rows([row(), row(), row()].into_iter().sorted().rev()).unwrap();
        let oracle = &mut solver.inquiry();
        let moves = oracle.board_moves(&start).unwrap().value;
        let mut is_p = |rest: &Board| ThreeRows.winner(rest, oracle).unwrap().value.is_p();
        for (bite, rest) in options(&start, &lengths) {
            assert_eq!(is_p(&rest), moves.found.contains(&bite), "{bite} in {start}");
        }
        for bite in &moves.found {
            assert!(oracle.board_verdict(&start.bite(bite).unwrap()).unwrap().value.is_p());
            rows_cut.insert((bite[0].clone(), bite[1].is_finite()));
        }
        assert!(moves.incomplete.is_none(), "{start}");
    }
    assert_eq!(rows_cut.len(), 4, "{rows_cut:?}");
}

#[test]
fn a_move_out_of_reach_leaves_the_others_as_they_are() {
    let moves = briefly(&mut solver(), 0.05, |inquiry| inquiry.board_moves(&board("3×ω·40")));
    let moves = moves.unwrap().value;
    assert_eq!(moves.found, [Cell::in_row(1, polynomial(&[20, 0]))]);
    assert!(moves.incomplete.is_some());
}

/// The finite P-positions of the theorem on four lines, for one value of its d.
fn four_line_forms(d: u64) -> Vec<Board> {
    let blocks = [[1, 1, 0], [1, 0, 1], [2, 2, 2], [2, 1, 1]].map(|gaps| gaps.map(|gap| d + gap));
    let blocks = iproduct!(blocks, ["1], [2]]", "0], [1]]"])
        .map(|([a, b, c], end)| format!("[[{a}, {b}, 1], [{c}, {d}, {end}"));
    let others = [
        "[[d+2, 1, 1], [d, 1], [1]]",
        "[[d+2, d, 1], [1, 1], [1]]",
        "[[d+3, d, 1], [1, 1, 1], [1]]",
        "[[d+2, d+2, 1], [d, d, 1]]",
        "[[d+3, 6, 1], [d+1, 4, 1]]",
    ];
    blocks
        .chain(others.map(|form| form.replace('d', &d.to_string())))
        .map(|text| board(&text))
        .collect()
}

#[test]
fn the_strategy_with_four_lines_agrees_with_search() {
    let mut solver = solver();
    let oracle = &mut solver.inquiry();
    exhaustion::moves(&board("[[13, 13, 1], [13, 13, 1], [2]]"), oracle).unwrap();
    let lengths = (0..13).map_into().collect_vec();
    for form in four_line_forms(10) {
        let options = options(&form, &lengths).into_iter().map(|(_, rest)| rest);
        for position in options.chain([form.clone()]).filter(|rest| rest.extent(2) > 8) {
            let verdict = FourLines
                .winner(&position, oracle)
                .unwrap_or_else(|why| panic!("{position}: {why:?}"))
                .value;
            assert_eq!(verdict.is_p(), position == form, "{position}");
            let moves = exhaustion::moves(&position, oracle).unwrap().value;
            assert_eq!(moves.is_empty(), position == form, "{position}");
            assert!(verdict.into_move().is_none_or(|bite| moves.contains(&bite)), "{position}");
        }
    }
}

#[test]
fn the_strategy_with_four_lines_goes_beyond_any_search() {
    let (mut solver, far) = (solver(), 1_000_000);
    let lengths = [0, 1, 2, 5, 777, far - 1, far, far + 1].map(Ordinal::from);
    let mut unnamed = BTreeSet::new();
    for start in four_line_forms(far).into_iter().chain([board("[[ω, ω, 1], [ω, ω, 1], [2]]")])
    {
        for (_, option) in options(&start, &lengths) {
            briefly(&mut solver, 0.2, |inquiry| {
                let verdict = inquiry
                    .board_verdict(&option)
                    .unwrap_or_else(|why| panic!("{option}: {why:?}"));
                assert!(!verdict.value.is_p(), "{option} from {start}");
                let bite = verdict
                    .value
                    .into_move()
                    .or_else(|| Some(inquiry.board_move(&option).ok()?.value));
                match bite.map(|bite| option.bite(&bite).unwrap()) {
                    Some(rest) => {
                        assert!(inquiry.board_verdict(&rest).unwrap().value.is_p(), "{rest}");
                    }
                    None => unnamed.extend([option.clone()]),
                }
            });
        }
    }
    let stolen = format!("[[{0}, {far}, 1], [{0}, {far}, 1]]", far + 1);
    assert_eq!(unnamed, [board(&stolen)].into());
}

#[test]
fn a_bite_of_a_p_position_is_won_wherever_it_falls() {
    let (mut solver, mut samples) = (solver(), Samples::new(13));
    for start in ["3×ω^ω", "2×2×ω³", "2×2×2×ω×ω×ω", "3×ω^ω×[2, 1]", "[ω·2, ω, ω]"].map(board)
    {
        for _ in 0..15 {
            let stretch = |at: &Ordinal| if *at > 2 { at + &1_000_000.into() } else { at.clone() };
            let bite = Cell::new(samples.bite(&start).unwrap().iter().map(stretch));
            let rest = start.bite(&bite).unwrap();
            briefly(&mut solver, 0.5, |inquiry| {
                assert!(
                    !inquiry
                        .board_verdict(&rest)
                        .unwrap_or_else(|why| panic!("{rest}: {why:?}"))
                        .value
                        .is_p(),
                    "{rest}"
                );
                assert!(!inquiry.wins(&Position::from(start.clone()), &bite.into()).unwrap().value);
            });
        }
    }
}

#[test]
fn a_parent_is_one_bite_above() {
    let mut samples = Samples::new(14);
    for class in Class::ALL.into_iter().cycle().take(80) {
        let start = standard(&samples.of_class(class));
        let Some(bite) = samples.bite(&start) else { continue };
        let rest = start.bite(&bite).unwrap();
        let parents = one_bite::parents(&rest);
        let holds_start =
            |(parent, at): &(Board, Cell)| *at == bite && parent.union(&start).unwrap() == *parent;
        assert!(
            rest.extents() != start.extents() || parents.iter().any(holds_start),
            "{bite} in {start}"
        );
    }
}

#[test]
fn an_open_problem_says_what_is_known_in_any_orientation() {
    let (mut solver, mut samples) = (solver(), Samples::new(15));
    let winners = [
        ("3×3×ω", "38 are known"),
        ("[3, 3, 1]×ω", "exceed 72"),
        ("bite(ω×ω×ω, (1, 2, 3))", "first move"),
    ];
    for (text, known) in winners.into_iter().cycle().take(12) {
        let unknown = solver.winner(&samples.permuted(&board(text)).into()).unwrap_err();
        assert!(
            unknown.is_open_problem() && unknown.to_string().contains(known),
            "{text}: {unknown}"
        );
    }
    for base in ["3×3", "ω×3", "ω×ω", "[3, 2, 2]"].map(board) {
        assert!(
            solver.inquiry().height_over(&base, &Board::poison(3)).unwrap_err().is_open_problem()
        );
    }
    assert!(solver.grundy(&board("ω×ω").into()).unwrap_err().is_open_problem());
}
