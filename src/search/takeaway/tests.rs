use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;

use super::plain::for_each_sample;
use super::*;
use crate::budget::{Limits, Monitor};

fn on(threads: usize) -> Budget {
    let limits = Limits { time: None, threads: threads.try_into().unwrap(), ..Limits::default() };
    Budget::new(limits, Monitor::default())
}

fn shape(complex: &Complex) -> SmallComplex {
    Labels::of(complex).shape(complex).unwrap()
}

fn faces(complex: &Complex, moves: Vec<u64>) -> Vec<Face> {
    let labels = Labels::of(complex);
    moves.into_iter().map(|face| labels.face(face)).sorted().collect()
}

/// A graph on nine vertices with no symmetry, which takes some thousands of positions.
fn tangle() -> Complex {
    let chords = Complex::new([[1, 3], [1, 4], [2, 6]].map(Face::of)).unwrap();
    Complex::wheel(8).unwrap().union(&chords).unwrap()
}

#[test]
fn the_sieve_agrees_with_plain_search() {
    let (mut sieve, budget) = (Sieve::default(), on(2));
    for_each_sample(|complex, plain| {
        if Strategy::of(complex) == Strategy::Sieve {
            assert_eq!(
                sieve.value(&shape(complex), &budget),
                Ok(plain.value(complex)),
                "{complex}"
            );
            let moves = sieve.moves_to(&shape(complex), 0, &budget).unwrap();
            assert_eq!(faces(complex, moves), plain.moves_to(complex, 0), "{complex}");
        }
    });
}

#[test]
fn the_descent_and_its_reductions_agree_with_plain_search() {
    let (mut descent, budget) = (Descent::default(), on(2));
    for_each_sample(|complex, plain| {
        let value = complex.weight() % 3;
        let moves = descent.moves_to(&shape(complex), value, usize::MAX, &budget).unwrap();
        assert_eq!(faces(complex, moves), plain.moves_to(complex, value), "{complex}");
        assert_eq!(descent.value(&shape(complex), &budget), Ok(plain.value(complex)), "{complex}");
    });
}

#[test]
fn the_two_methods_agree_beyond_plain_search() {
    let triangles = [[1, 2, 7], [1, 6, 7], [2, 4, 6], [2, 4, 7], [3, 5, 6], [3, 5, 7], [4, 5, 6]];
    for complex in [Complex::new(triangles.map(Face::of)), Complex::skeleton(6, 3)] {
        let shape = shape(&complex.unwrap());
        assert_eq!(
            Sieve::default().value(&shape, &on(3)),
            Descent::default().value(&shape, &on(3))
        );
    }
}

#[test]
fn the_second_player_wins_on_up_to_six_points() {
    for n in 0..=6 {
        let moves = Searcher::default().moves_to(&Complex::boundary(n).unwrap(), 0, 1, &on(2));
        assert_eq!(moves, Ok(vec![]));
    }
}

#[test]
fn the_move_depends_on_neither_threads_nor_earlier_questions() {
    let expected = Searcher::default().moves_to(&tangle(), 2, 1, &on(1));
    let mut searcher = Searcher::default();
    searcher.moves_to(&tangle(), 1, usize::MAX, &on(4)).unwrap();
    assert_eq!(searcher.moves_to(&tangle(), 2, 1, &on(4)), expected);
}

#[test]
fn a_step_budget_ends_even_when_the_answer_is_cached() {
    for complex in [tangle(), Complex::boundary(6).unwrap()] {
        let mut searcher = Searcher::default();
        searcher.value(&complex, &on(2)).unwrap();
        let limited = searcher.value(&complex, &on(2).with_step_budget(1e-3));
        assert_eq!(limited, Err(Stop::OutOfSteps.into()));
    }
}

#[test]
fn hopeless_searches_are_declined() {
    let refusal = |complex: Result<Complex, _>| {
        Searcher::default().moves_to(&complex.unwrap(), 0, 1, &on(1)).unwrap_err()
    };
    assert!(matches!(refusal(Complex::boundary(8)), SearchError::Stop(Stop::TooBig { .. })));
    assert!(matches!(refusal(Complex::skeleton(9, 4)), SearchError::Stop(Stop::TooBig { .. })));
    assert_eq!(refusal(Complex::boundary(40)), SearchError::TooLarge);
    assert_eq!(refusal(Complex::wheel(65)), SearchError::TooLarge);
}

#[test]
fn a_full_table_stops_the_descent() {
    let budget = Budget::new(Limits { memory: 100_000, ..Limits::default() }, Monitor::default());
    let mut searcher = Searcher::default();
    let outcome = searcher.moves_to(&tangle(), 9, usize::MAX, &budget);
    assert!(matches!(outcome, Err(SearchError::Stop(Stop::OutOfMemory { .. }))), "{outcome:?}");
    assert_eq!(searcher.bytes(), 0);
}

#[test]
fn an_interrupted_search_leaves_a_sound_cache() {
    for complex in [Complex::skeleton(6, 2).unwrap(), tangle()] {
        let mut monitor = Monitor::default();
        let interrupt = monitor.interrupt.clone();
        monitor.progress = Some(std::sync::Arc::new(move |progress| {
            interrupt.store(progress.done > 20, Relaxed);
        }));
        let mut searcher = Searcher::default();
        let stopped =
            searcher.moves_to(&complex, 3, usize::MAX, &Budget::new(Limits::default(), monitor));
        assert_eq!(stopped, Err(Stop::Interrupted.into()));
        assert_eq!(searcher.value(&complex, &on(2)), Searcher::default().value(&complex, &on(1)));
    }
}
