//! What an answer says of cells holds on the board as it was given, whichever way that lies.

use std::cell::RefCell;

use itertools::Itertools;

use super::finite::PlainSolver;
use super::samples::{Class, Samples};
use super::{briefly, solver};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Move};
use crate::proof::{Answer, Derivation, Message};
use crate::theorems::{one_bite, symmetry};

/// Every order of the axes, with and without a further side of 1.
fn orientations(board: &Board) -> Vec<Board> {
    let padded = board.product(&Board::poison(1)).unwrap();
    let turns = |board: &Board| {
        let orders = (0..board.dimension()).permutations(board.dimension());
        orders.map(|axes| board.project(&axes)).collect_vec()
    };
    [board, &padded].into_iter().flat_map(turns).unique().collect()
}

fn cells(message: &Message) -> Vec<Cell> {
    let found = RefCell::new(Vec::new());
    message.map_math(&|math| {
        let cell = match math.downcast_ref() {
            Some(Move::Cell(cell)) => Some(cell),
            _ => math.downcast_ref(),
        };
        found.borrow_mut().extend(cell.cloned());
        None
    });
    found.into_inner()
}

fn steps(derivation: &Derivation) -> Vec<&Derivation> {
    [derivation].into_iter().chain(derivation.premises().iter().flat_map(steps)).collect()
}

/// The first step that does more than turn the board.
fn leading_step(derivation: &Derivation) -> &Derivation {
    steps(derivation).into_iter().find(|step| !step.is_by(&symmetry::RULE)).unwrap()
}

/// Each cell lies within the board's extents, and no step has words that could not be turned.
fn check_steps<T>(board: &Board, answer: &Answer<T>) {
    for step in answer.iter().flat_map(|answer| steps(&answer.derivation)) {
        let is_inside =
            |cell: &Cell| cell.dimension() == board.dimension() && cell.is_in(&board.extents());
        assert!(cells(step.message()).iter().all(is_inside), "{board}: {step:?}");
        for words in step.message().words() {
            let words = words.replace("G(", "").replace("the formula for two rows", "");
            assert!(!["(", " row", " column"].iter().any(|it| words.contains(it)), "{step:?}");
        }
    }
}

#[test]
fn the_cells_that_a_reason_names_win_on_the_board_as_it_lies() {
    let (mut judge, mut solver, mut named) = (PlainSolver::default(), solver(), 0);
    let boards = "4×7; 3×3; 2×5; [5, 2]; [5, 3, 2]; [9, 1, 1]; [20, 3, 2]; 2×2×3; 2×3×3; \
        [[4, 2], [3, 1]]; [2, 1]×2×3";
    for board in boards.split(';').flat_map(|text| orientations(&text.parse().unwrap())) {
        let (winning, inquiry) = (judge.moves(&board), &mut solver.inquiry());
        let (verdict, moves) = (inquiry.board_verdict(&board), inquiry.board_moves(&board));
        check_steps(&board, &verdict);
        check_steps(&board, &moves);
        check_steps(&board, &inquiry.board_grundy(&board));
        for derivation in [verdict.unwrap().derivation, moves.unwrap().derivation] {
            let cells = cells(leading_step(&derivation).message());
            assert!(cells.iter().all(|cell| winning.contains(cell)), "{board}: {derivation:?}");
            named += cells.len();
        }
    }
    assert!(named > 100, "{named}");
}

#[test]
fn the_reason_for_a_move_on_an_infinite_board_names_that_move() {
    let (mut solver, mut samples, mut named) = (solver(), Samples::new(9), 0);
    for class in Class::ALL.into_iter().cycle().take(160) {
        let board = samples.of_class(class);
        let board = samples.permuted(&board);
        briefly(&mut solver, 0.02, |inquiry| {
            check_steps(&board, &inquiry.board_moves(&board));
            check_steps(&board, &inquiry.board_grundy(&board));
            let answer = inquiry.best_move(&board.clone().into());
            check_steps(&board, &answer);
            let Ok(answer) = answer else { return };
            let cells = cells(leading_step(&answer.derivation).message());
            if let (Some(Move::Cell(bite)), false) = (&answer.value, cells.is_empty()) {
                assert!(cells.contains(bite), "{board}: {answer:?}");
                named += 1;
            }
        });
    }
    assert!(named > 60, "{named}");
}

#[test]
fn boards_and_cells_with_variables_are_turned_too() {
    for (text, expected) in [
        ("7×4", "inside 7×4 finds that (3, 2) is the only winning bite"),
        ("ω×2", "the bites (n, 1) and (n+1, 0) answer each other"),
        ("ω×1×2", "the bites (n, 0, 1) and (n+1, 0, 0) answer each other"),
        ("ω×5", "leaves ω×2"),
        ("ω×5", "the bites (n, 1) and (n+1, 0) answer each other"),
        ("ω²×3", "ω²×3 differs from ω^ω×3 in one side"),
        ("5×1×5", "biting (1, 0, 1) leaves two arms"),
        ("5×ω×3×2", "the factor ω×2 changes nothing, which leaves the factor 5×3"),
    ] {
        let analysis = solver().inquiry().analyse(&text.parse().unwrap());
        let said =
            analysis.derivations().into_iter().flat_map(steps).map(Derivation::about).join("; ");
        assert!(said.contains(expected), "{text}: {said}");
    }
}

#[test]
fn the_reason_for_a_height_or_for_no_answer_is_turned_back() {
    let mut solver = solver();
    let [base, rest] = ["2×1", "1×1×1"].map(|text| text.parse::<Board>().unwrap());
    let height = solver.inquiry().height_over(&base, &rest).unwrap();
    assert_eq!(height.value, Ordinal::omega());
    assert_eq!(height.derivation.about().to_string(), "the second player wins 2×1×ω");
    let unknown = solver.grundy(&"ω³×4".parse().unwrap()).unwrap_err();
    assert_eq!(unknown.to_string(), "no theorem gives the Grundy value of ω³×4");
}

#[test]
fn a_premise_that_joins_a_turned_step_is_not_turned() {
    let board: Board = "7×4".parse().unwrap();
    let turned = solver().inquiry().board_move(&board).unwrap().derivation;
    let further = one_bite::value_zero(&board, turned.clone()).derivation;
    let joined = turned.using([further]);
    assert!(joined.premises().iter().all(|step| step.about().to_string().contains("7×4")));
}
