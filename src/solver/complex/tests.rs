use crate::position::{Complex, ComplexError, Face, Move, Position};
use crate::proof::{Player, Standing};
use crate::search::takeaway::plain::for_each_sample;
use crate::solver::Solver;

fn bitten<const N: usize>(
    complex: Result<Complex, ComplexError>,
    face: [u64; N],
) -> Result<Complex, ComplexError> {
    complex?.bite(&Face::of(face))
}

fn position(complex: Result<Complex, ComplexError>) -> Position {
    complex.unwrap().into()
}

#[test]
fn every_answer_agrees_with_plain_search() {
    let mut solver = Solver::new();
    for_each_sample(|complex, plain| {
        let position = Position::from(complex.clone());
        let moves: Vec<_> = plain.moves_to(complex, 0).into_iter().map(Move::Face).collect();
        assert_eq!(
            solver.grundy(&position).unwrap().value,
            plain.value(complex) as u64,
            "{complex}"
        );
        match solver.winning_move(&position).unwrap().value {
            Some(bite) => assert!(moves.contains(&bite), "{complex}"),
            None => assert_eq!(moves, [], "{complex}"),
        }
        let found = solver.winning_moves(&position).unwrap().value;
        assert!(found.found == moves && found.incomplete.is_none(), "{complex}");
    });
}

#[test]
fn rules_answer_where_no_search_reaches() {
    let mut solver = Solver::new();
    for (complex, value) in [
        (Complex::complete(5000), 2),
        (bitten(Complex::complete(1000), [7, 9]), 2),
        (Complex::complete_bipartite(301, 401), 2),
        (Complex::cycle(10_001), 0),
        (Complex::wheel(1000), 1),
    ] {
        let position = position(complex);
        assert_eq!(solver.grundy(&position).unwrap().value, value);
        if let Some(bite) = solver.winning_move(&position).unwrap().value {
            assert_eq!(
                solver.winner(&position.bite(&bite).unwrap()).unwrap().value,
                Player::Second
            );
        }
    }
    for complex in
        [Complex::skeleton(20, 20), bitten(Complex::boundary(40), [3, 5]), Complex::wheel(1001)]
    {
        assert_eq!(solver.winner(&position(complex)).unwrap().value, Player::First);
    }
}

#[test]
fn citations_hold_under_any_labelling_and_can_be_withheld() {
    let shifted = |k| Complex::skeleton(9, k)?.without(&[1, 5]);
    let mut solver = Solver::new();
    solver.limits.memory = 1 << 20;
    for (complex, winner) in [
        (shifted(6).and_then(|complex| complex.bite(&Face::of([2, 4, 7, 9]))), Player::Second),
        (shifted(3), Player::Second),
        (shifted(6), Player::First),
        (Complex::skeleton(9, 3), Player::First),
    ] {
        let position = position(complex);
        solver.cited = true;
        let answer = solver.winner(&position).unwrap();
        assert_eq!((answer.value, answer.derivation.rests_on()), (winner, Standing::Cited));
        solver.cited = false;
        assert!(solver.winner(&position).unwrap_err().is_due_to_limits());
    }
}

#[test]
fn eight_points_are_open_with_or_without_citations() {
    let (mut solver, position) = (Solver::new(), position(Complex::boundary(8)));
    for cited in [true, false] {
        solver.cited = cited;
        assert!(solver.winner(&position).unwrap_err().is_open_problem());
        assert!(solver.grundy(&position).unwrap_err().is_open_problem());
        assert!(solver.winning_moves(&position).unwrap_err().is_open_problem());
    }
}

#[test]
fn a_set_of_moves_says_when_it_may_lack_some() {
    let mut solver = Solver::new();
    solver.limits.memory = 1 << 20;
    for (complex, count) in [(Complex::boundary(7), 35), (Complex::complete(1001), 100_000)] {
        let moves = solver.winning_moves(&position(complex)).unwrap().value;
        assert_eq!((moves.found.len(), moves.incomplete.is_some()), (count, true));
    }
}
