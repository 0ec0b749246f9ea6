//! Infinite boards, where the rules of the game can still be checked one move at a time.

use itertools::Itertools;

use super::samples::{Class, Samples};
use super::{briefly, options, solver, standard};
use crate::ordinal::Ordinal;
use crate::position::board::Region;
use crate::position::{Board, Cell};
use crate::proof::{Cause, Unknown};
use crate::solver::Solver;
use crate::theorems::THEOREMS;
use crate::theorems::board::BoardOracle;
use crate::theorems::two_rows::{Towards, diag, towards, value};

/// The winning move, or `None` for a P-position.
fn reply(solver: &mut Solver, board: &Board) -> Result<Option<Cell>, Unknown> {
    briefly(solver, 0.1, |inquiry| inquiry.winning_move(board)).map(|found| found.value)
}

fn is_p(solver: &mut Solver, board: &Board) -> Option<bool> {
    is_p_within(solver, board, 0.02)
}

fn is_p_within(solver: &mut Solver, board: &Board, seconds: f64) -> Option<bool> {
    briefly(solver, seconds, |inquiry| inquiry.board_verdict(board))
        .ok()
        .map(|found| found.value.is_p())
}

/// Whether the theory has an answer to every position that can follow one of this class.
fn is_closed(class: Class) -> bool {
    !matches!(class, Class::Product | Class::SquareBase)
}

/// Plays on from random boards. Each named move must leave a P-position, and each sampled bite of
/// that must be answered.
#[test]
fn winning_moves_leave_p_positions_and_their_bites_get_replies() {
    let (mut solver, mut samples) = (solver(), Samples::new(5));
    for class in Class::ALL {
        let (mut replies, mut unanswered) = (0, 0);
        for _ in 0..40 {
            let board = samples.of_class(class);
            let mut board = samples.permuted(&board);
            for turn in 0..6 {
                match reply(&mut solver, &board) {
                    Ok(None) => assert_eq!(turn, 0, "{board} is an option of a P-position"),
                    Ok(Some(bite)) => board = board.bite(&bite).unwrap(),
                    Err(unknown) => {
                        assert!(
                            !is_closed(class) || unknown.cause != Cause::NoTheorem,
                            "{board}: {unknown}"
                        );
                        unanswered += 1;
                        break;
                    }
                }
                let verdict = [0.02, 0.1, 0.5]
                    .into_iter()
                    .find_map(|seconds| is_p_within(&mut solver, &board, seconds));
                assert_eq!(verdict, Some(true), "{board}");
                replies += 1;
                let options =
                    (0..4).filter_map(|_| board.bite(&samples.bite(&board)?).ok()).collect_vec();
                for option in &options {
                    assert_ne!(
                        is_p(&mut solver, option),
                        Some(true),
                        "{option} is an option of {board}"
                    );
                }
                let Some(option) = options.into_iter().next() else { break };
                board = option;
            }
        }
        assert!(
            replies > if is_closed(class) { 8 * unanswered + 40 } else { 40 },
            "{class:?}: {replies}, {unanswered}"
        );
    }
}

#[test]
fn no_option_has_the_same_grundy_value() {
    let (mut solver, mut samples) = (solver(), Samples::new(6));
    let mut grundy =
        |board: &Board| briefly(&mut solver, 0.02, |inquiry| inquiry.board_grundy(board)).ok();
    for class in [Class::Arms, Class::TwoRows, Class::Beanstalk, Class::TwoLines, Class::Product] {
        let mut compared = 0;
        for _ in 0..40 {
            let board = samples.of_class(class);
            let Some(value) = grundy(&board) else { continue };
            // Most bites of a product lead out of the solved classes.
            let bites = if class == Class::Product { 40 } else { 8 };
            for option in (0..bites).filter_map(|_| board.bite(&samples.bite(&board)?).ok()) {
                let Some(other) = grundy(&option) else { continue };
                assert_ne!(other.value, value.value, "{option} is an option of {board}");
                compared += 1;
            }
        }
        assert!(compared > 40, "{class:?}: {compared}");
    }
}

#[test]
fn two_rows_have_an_option_of_every_lower_value() {
    let mut samples = Samples::new(7);
    for _ in 0..3_000 {
        let [h, k] = samples.of_class(Class::TwoRows).first_rows().unwrap();
        let g = value(&h, &k).unwrap();
        let wanted = samples.at_most(&g);
        let reached = match towards(&h, &k, &wanted).unwrap() {
            Towards::There => g.clone(),
            Towards::Cut(0, cut) => value(&cut, (&k).min(&cut)).unwrap(),
            Towards::Cut(_, cut) => value(&h, &cut).unwrap(),
            Towards::Below => {
                panic!("[{h}, {k}] has the value {g} and no option of value {wanted}")
            }
        };
        assert_eq!(reached, wanted, "[{h}, {k}]");
        assert_eq!(diag(&value(&h, &h).unwrap()).unwrap(), h);
    }
}

#[test]
fn two_infinite_rows_have_an_option_of_every_lower_value() {
    let mut solver = solver();
    let mut grundy = |board: &Board| solver.inquiry().board_grundy(board).unwrap().value;
    for text in ["[ω, ω, 3]", "[ω+2, ω+1, 2, 1]", "[ω+1, ω+1, 4]", "[[ω, ω], [2, 1]]"] {
        let board: Board = text.parse().unwrap();
        let lengths = (0..40).map(Ordinal::from).chain((0..3).map(|n| Ordinal::omega() + n.into()));
        let options = options(&board, &lengths.collect_vec());
        let values = options.iter().map(|(_, option)| grundy(option)).collect_vec();
        let mex = (0..100).find(|value| values.iter().all(|other| other != value)).unwrap();
        assert_eq!(grundy(&board), mex, "{board}");
    }
}

#[test]
fn theorems_that_overlap_agree() {
    let (mut solver, mut samples) = (solver(), Samples::new(8));
    let mut overlaps = 0;
    for class in Class::ALL.into_iter().cycle().take(400) {
        // After a winning move, P-positions turn up as often as the others.
        let board = samples.of_class(class);
        let after =
            reply(&mut solver, &board).ok().flatten().map(|bite| board.bite(&bite).unwrap());
        for board in [Some(board), after].iter().flatten().map(standard) {
            briefly(&mut solver, 0.05, |oracle| {
                let (mut verdicts, mut values, mut heights) = (Vec::new(), Vec::new(), Vec::new());
                let (mut open, mut named) = (Region::moves_of(&board).unwrap(), Vec::new());
                for (theorem, _) in THEOREMS {
                    if let Ok(found) = theorem.winner(&board, oracle) {
                        verdicts.push(found.value.is_p());
                        named.extend(found.value.into_move());
                    }
                    named.extend(
                        theorem.moves(&board, oracle).into_iter().flat_map(|found| found.value),
                    );
                    values.extend(theorem.grundy(&board, oracle).map(|found| found.value));
                    heights.extend(theorem.height(&board, oracle).map(|found| found.value));
                    for cuboid in
                        theorem.losing(&board, oracle).into_iter().flat_map(|found| found.value)
                    {
                        open.remove(&cuboid).unwrap();
                    }
                }
                overlaps += usize::from(verdicts.len() > 1);
                verdicts.extend(values.iter().map(Ordinal::is_zero));
                verdicts.extend(
                    heights.iter().map(|height| *height == board.extent(board.last_axis())),
                );
                assert!(verdicts.iter().all_equal(), "{board}: {verdicts:?}");
                assert!(
                    values.iter().all_equal() && heights.iter().all_equal(),
                    "{board}: {values:?}, {heights:?}"
                );
                assert!(named.iter().all(|bite| open.contains(bite)), "{board}: {named:?}");
            });
        }
    }
    assert!(overlaps > 100, "{overlaps}");
}

#[test]
fn a_complete_set_of_moves_has_every_winning_bite() {
    let (mut solver, mut samples) = (solver(), Samples::new(9));
    let mut complete = 0;
    for class in Class::ALL.into_iter().cycle().take(120) {
        let board = samples.of_class(class);
        let Ok(moves) = briefly(&mut solver, 0.02, |inquiry| inquiry.board_moves(&board)) else {
            continue;
        };
        let (found, is_complete) = (moves.value.found, moves.value.incomplete.is_none());
        assert!(is_complete || class != Class::TwoRows, "{board}");
        complete += usize::from(is_complete);
        for bite in (0..10).filter_map(|_| samples.bite(&board)).chain(found.clone()) {
            let wins = is_p(&mut solver, &board.bite(&bite).unwrap());
            assert!(
                wins != Some(!found.contains(&bite)) || wins == Some(true) && !is_complete,
                "{bite} in {board}"
            );
        }
    }
    assert!(complete > 40, "{complete}");
}

#[test]
fn permuting_the_axes_changes_no_answer() {
    let (mut solver, mut samples) = (solver(), Samples::new(10));
    let mut answers = |board: &Board| {
        let grundy = briefly(&mut solver, 0.02, |inquiry| inquiry.board_grundy(board));
        let moves = briefly(&mut solver, 0.02, |inquiry| inquiry.board_moves(board));
        let moves =
            moves.ok().map(|moves| (moves.value.found.len(), moves.value.incomplete.is_none()));
        (is_p(&mut solver, board), grundy.ok().map(|found| found.value), moves)
    };
    for class in Class::ALL.into_iter().cycle().take(80) {
        let board = samples.of_class(class);
        assert_eq!(answers(&samples.permuted(&board)), answers(&board), "{board}");
    }
}
