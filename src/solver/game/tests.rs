//! The calculator against opponents who move at random.

use fastrand::Rng;
use itertools::Itertools;

use super::{Choice, Game, Outlook, Participant};
use crate::ordinal::Ordinal;
use crate::position::PosetGame;
use crate::position::small_bites::below;
use crate::position::{Cell, Move, Position};
use crate::proof::Player;
use crate::solver::Solver;

/// Positions of each solved class, from which the calculator must name every move of a win. The
/// opponents keep to small coefficients, which keeps them out of the [`GAPS`].
const SOLVED: &[(&str, &[&str])] = &[
    ("finite boards", &["3×5", "6×7", "[9, 7, 7, 2]", "2×3×4", "2×2×2×2"]),
    ("arms", &["1×ω^ω", "[ω·2, 1, 1]", "1×1×ω² ∪ 1×(ω+3)×1 ∪ ω^ω×1×1"]),
    ("squares", &["ω×ω", "ω^ω×ω^ω", "10^20×10^20"]),
    ("staircases", &["2×ω", "ω×2", "[10^30+1, 10^30]"]),
    ("unique height", &["5×ω", "ω^ω×ω", "2×ω²", "3×ω^(ω+1)", "2×2×ω×ω²"]),
    ("two rows", &["[ω·3+4, ω·3]", "[ω³+ω, ω²·2+1]", "2×(ω^ω·2+ω)"]),
    ("one infinite line", &["[ω, 3, 2]", "[ω²+7, 4, 4, 1]", "[[ω, 2], [3, 1]]"]),
    (
        "infinite arms",
        &["3×3 ∪ 1×ω ∪ (ω+5)×1", "2×4 ∪ 1×ω² ∪ ω·2×1", "2×2×3 ∪ 1×1×ω ∪ 1×(ω+2)×1 ∪ ω·2×1×1"],
    ),
    (
        "two infinite rows",
        &["[ω+2, ω, 4, 2]", "[ω·2, ω·2, 7]", "[10^50+3, 10^50, 4, 2]", "[[ω, ω, 5], [4]]"],
    ),
    ("three rows", &["3×ω", "3×(ω+1)", "3×ω·2", "[ω·2, ω, ω]", "3×ω²", "3×ω³", "3×ω^ω"]),
    ("products", &["2×ω×3×3", "[3, 2]×3×ω", "2×ω×2×ω", "(1×ω² ∪ ω²×1)×3×4", "2×2×2×ω×ω×ω"]),
    ("the 2×2 base", &["2×2×ω", "2×2×(ω+3)", "2×2×ω·3", "2×2×ω²", "[[ω², ω·5+3], [ω·2+1, ω+4]]"]),
    ("four infinite lines", &["[[ω, ω, 1], [ω, ω, 1], [2]]"]),
    ("small complexes", &["subsets(4)", "subsets(5)", "subsets(5, 5)", "subsets(6, 2)"]),
    ("graphs", &["complete(9)", "complete(5, 6)", "cycle(31)", "path(40)", "wheel(8)"]),
    ("sums", &["complex({1,2,3}, {4,5}, {6,7,8,9})", "bite(complete(8), {1,2})"]),
];

/// Won positions for which the theory gives no move.
const GAPS: [&str; 4] = [
    // Strategy stealing names none, and a search is out of reach.
    "40×41",
    // The move is to a stable row whose index is about 3^40/2. An opponent can come here from 3×ω².
    "3×ω·41",
    // Strategy stealing again, on the way down from the position with four infinite lines.
    "[[1001, 1000, 1], [1001, 1000, 1]]",
    // No rule gives the P-positions with so high a top. An opponent can come here from 2×2×ω³.
    "[[ω², ω·9], [ω·9, ω·9]]",
];

#[test]
fn the_calculator_wins_every_solved_class() {
    let mut solver = Solver::new();
    for (class, starts) in SOLVED {
        for (start, seed) in starts.iter().cartesian_product(0..8) {
            let (game, outlook) = play(&mut solver, start, seed);
            let context = format!("{class}, from {start} to {}: {outlook:?}", game.position());
            assert_eq!(game.winner(), Some(Participant::Calculator), "{context}");
        }
    }
}

#[test]
fn where_the_theory_has_no_move_it_admits_to_guessing() {
    let mut solver = Solver::new();
    for gap in GAPS {
        let position = gap.parse().unwrap();
        let Choice { bite, outlook, .. } = choose(&mut solver, &position);
        assert!(matches!(outlook, Outlook::Unnamed(_)), "{gap}: {outlook:?}");
        assert!(position.allows(&bite));
    }
}

#[test]
fn a_game_that_may_reach_a_gap_ends_there_or_is_won() {
    let mut solver = Solver::new();
    for (start, seed) in ["2×2×ω³", "2×2×ω^4"].into_iter().cartesian_product(0..3) {
        let (game, outlook) = play(&mut solver, start, seed);
        let is_gap = matches!(outlook, Outlook::Unnamed(_) | Outlook::Unsolved(_));
        assert!(is_gap || game.winner() == Some(Participant::Calculator), "{game:?}: {outlook:?}");
    }
}

#[test]
fn in_a_lost_position_it_takes_little() {
    let cases = [("[9, 8]", "[8, 8]"), ("2×ω", "[ω, 7]"), ("3×ω^ω", "[ω^ω, ω^ω, ω²·2]")];
    for (lost, left) in cases {
        let position: Position = lost.parse().unwrap();
        let Choice { bite, outlook, .. } = choose(&mut Solver::new(), &position);
        assert!(matches!(outlook, Outlook::Loses));
        let rest = position.bite(&bite).unwrap();
        assert_eq!(rest, left.parse().unwrap(), "{lost} became {rest}");
    }
}

#[test]
fn a_move_that_cannot_be_made_in_time_says_so() {
    let position = "bite(subsets(200, 50), {1,2})".parse().unwrap();
    let mut solver = Solver::new();
    solver.interrupt().raise();
    let reason = solver.inquiry().choose(&position).unwrap_err();
    assert_eq!(reason.to_string(), "the calculation was interrupted");
}

/// Plays the winning side until the game ends or the calculator is no longer sure of a win.
fn play(solver: &mut Solver, start: &str, seed: u64) -> (Game, Outlook) {
    let (mut game, mut rng) = (Game::new(start.parse().unwrap()), Rng::with_seed(seed));
    let opens = solver.winner(game.position()).unwrap().value == Player::First;
    for side in
        [Participant::Calculator, Participant::User].into_iter().cycle().skip(usize::from(!opens))
    {
        let bite = match side {
            _ if game.winner().is_some() => break,
            Participant::User | Participant::Guest => random_move(game.position(), &mut rng),
            Participant::Calculator => match choose(solver, game.position()) {
                Choice { bite, outlook: Outlook::Wins, .. } => bite,
                Choice { outlook, .. } => return (game, outlook),
            },
        };
        game.play(side, bite).unwrap();
    }
    (game, Outlook::Wins)
}

/// With a small step budget, since a move search that finds nothing would take seconds.
fn choose(solver: &mut Solver, position: &Position) -> Choice {
    let mut inquiry = solver.inquiry();
    inquiry.under(inquiry.budget.with_step_budget(0.1), |inquiry| inquiry.choose(position)).unwrap()
}

fn random_move(position: &Position, rng: &mut Rng) -> Move {
    let Position::Board(board) = position else {
        return rng.choice(position.legal_moves(1 << 12).unwrap()).unwrap();
    };
    loop {
        let sides = rng.choice(board.boxes()).unwrap();
        let cell = Cell::new(sides.iter().map(|side| random_below(side, rng)));
        if !cell.is_poison() {
            return cell.into();
        }
    }
}

/// Often the end of the side, and otherwise a limit on the way down from it, or just after one.
fn random_below(side: &Ordinal, rng: &mut Rng) -> Ordinal {
    let step = |ordinal: &Ordinal| Some(below(&ordinal.limit_part(), &Ordinal::ZERO));
    let limits = std::iter::successors(Some(side.limit_part()), step);
    let limits = limits.take_while_inclusive(|limit| !limit.is_zero()).take(20).collect_vec();
    let limit = rng.choice(limits).unwrap()
        + if rng.u8(..4) == 0 { Ordinal::omega() } else { Ordinal::ZERO };
    let near = limit + rng.choice([0, 0, 1, 1, 2, 3, 5, 12]).unwrap().into();
    if near < *side && rng.u8(..3) > 0 { near } else { below(side, &rng.u64(..9).into()) }
}
