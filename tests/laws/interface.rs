//! Every public item of release 1, with its signature. Programs rely on them, so a line here may be
//! added but never changed.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::ops::{Add, Deref};
use std::str::FromStr;
use std::time::Duration;

use ordinal_chomp::{
    Answer, Board, BoardError, Calculator, Cell, Complex, ComplexError, Derivation, Error, Face,
    IllegalMove, Limits, Move, Moves, Ordinal, Player, Position, Proved, Report, Rule, Solver,
    Standing, TooLarge, Unknown,
};

/// Compiles only if each of the types has all of the bounds.
macro_rules! implements {
    ([$($type:ty),+]: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// Compiles only if each item has its type.
macro_rules! signatures {
    ($($item:expr => $type:ty;)+) => { $(const _: $type = $item;)+ };
}

implements!([
    Board, BoardError, Calculator, Cell, Complex, ComplexError, Derivation, Error, Face, IllegalMove,
    Limits, Move, Moves, Ordinal, Player, Position, Proved<Player>, Report, Rule, Solver, Standing,
    TooLarge, Unknown
]: Send + Sync + Unpin + Debug + 'static);
implements!([Limits, Player, Standing, TooLarge]: Copy);
implements!([Derivation, Moves, Moves<Cell>, Proved<Player>, Report]: Clone);
implements!([Report]: Display);
implements!([Calculator, Limits, Ordinal, Solver]: Default);
implements!([BoardError, ComplexError, Limits, TooLarge]: Eq);
implements!([
    Board, Cell, Complex, Face, Move, Ordinal, Player, Position, Standing
]: Clone + Ord + Hash + Display);
implements!([
    BoardError, ComplexError, Error, IllegalMove, TooLarge, Unknown
]: Clone + std::error::Error);
implements!([Board, Ordinal, Position]: FromStr<Err = Error>);
implements!([Ordinal]: From<u64> + PartialOrd<u64>);
implements!([Ordinal, &Ordinal]: Add<Output = Ordinal>);
implements!([Cell]: Deref<Target = [Ordinal]>);
implements!([Position]: From<Board> + From<Complex>);
implements!([Move]: From<Cell> + From<Face>);
implements!([IllegalMove]: From<BoardError> + From<ComplexError>);
implements!([Unknown]: From<BoardError> + From<ComplexError> + From<TooLarge>);

signatures! {
    Ordinal::ZERO => Ordinal;
    Ordinal::omega => fn() -> Ordinal;
    Ordinal::is_zero => fn(&Ordinal) -> bool;
    Ordinal::is_finite => fn(&Ordinal) -> bool;
    Ordinal::is_successor => fn(&Ordinal) -> bool;
    Ordinal::is_limit => fn(&Ordinal) -> bool;
    Ordinal::to_u64 => fn(&Ordinal) -> Option<u64>;
    Ordinal::predecessor => fn(&Ordinal) -> Option<Ordinal>;
    Ordinal::left_sub => fn(&Ordinal, &Ordinal) -> Option<Ordinal>;
    Ordinal::checked_mul => fn(&Ordinal, &Ordinal) -> Result<Ordinal, TooLarge>;
    Ordinal::checked_pow => fn(&Ordinal, &Ordinal) -> Result<Ordinal, TooLarge>;
    Ordinal::div_rem => fn(&Ordinal, &Ordinal) -> Option<(Ordinal, Ordinal)>;
    Ordinal::natural_sum => fn(&Ordinal, &Ordinal) -> Ordinal;
    Ordinal::nim_sum => fn(&Ordinal, &Ordinal) -> Ordinal;
    [TooLarge::Height, TooLarge::Coefficient, TooLarge::Terms, TooLarge::Length] => [TooLarge; 4];
}

type Built<T> = Result<T, BoardError>;

signatures! {
    Cell::new => fn(Vec<Ordinal>) -> Cell;
    Cell::new => fn([Ordinal; 2]) -> Cell;
    Board::from_sides => fn(Vec<Ordinal>) -> Built<Board>;
    Board::from_sides => fn([Ordinal; 2]) -> Built<Board>;
    Board::from_rows => fn(Vec<Ordinal>) -> Built<Board>;
    Board::from_rows => fn([Ordinal; 2]) -> Built<Board>;
    Board::boxes => fn(&Board) -> &[Vec<Ordinal>];
    Board::dimension => fn(&Board) -> usize;
    Board::is_finite => fn(&Board) -> bool;
    Board::contains => fn(&Board, &Cell) -> bool;
    Board::bite => fn(&Board, &Cell) -> Built<Board>;
    BoardError::Rising => fn(usize) -> BoardError;
    BoardError::Dimensions => fn(usize, usize) -> BoardError;
    [BoardError::Empty, BoardError::TooFewDimensions, BoardError::TooManyDimensions] => [BoardError; 3];
    [BoardError::TooManyCorners, BoardError::TooLong] => [BoardError; 2];
    [BoardError::Poison, BoardError::Missing] => [BoardError; 2];
}

type Spanned<T> = Result<T, ComplexError>;

signatures! {
    Face::new => fn(Vec<u64>) -> Spanned<Face>;
    Face::new => fn([u64; 2]) -> Spanned<Face>;
    Face::vertices => fn(&Face) -> &[u64];
    Complex::new => fn(Vec<Face>) -> Spanned<Complex>;
    Complex::new => fn([Face; 2]) -> Spanned<Complex>;
    Complex::boundary => fn(u64) -> Spanned<Complex>;
    Complex::skeleton => fn(u64, u64) -> Spanned<Complex>;
    Complex::path => fn(u64) -> Spanned<Complex>;
    Complex::cycle => fn(u64) -> Spanned<Complex>;
    Complex::wheel => fn(u64) -> Spanned<Complex>;
    Complex::complete => fn(u64) -> Spanned<Complex>;
    Complex::complete_bipartite => fn(u64, u64) -> Spanned<Complex>;
    Complex::contains => fn(&Complex, &Face) -> bool;
    Complex::bite => fn(&Complex, &Face) -> Spanned<Complex>;
    Complex::union => fn(&Complex, &Complex) -> Spanned<Complex>;
    Complex::intersection => fn(&Complex, &Complex) -> Spanned<Complex>;
    Complex::faces => fn(&Complex, usize) -> Option<Vec<Face>>;
    Complex::facets => fn(&Complex, usize) -> Option<Vec<Face>>;
    Complex::vertices => fn(&Complex) -> Vec<u64>;
    Complex::weight => fn(&Complex) -> usize;
    ComplexError::is_too_large => fn(&ComplexError) -> bool;
    ComplexError::RepeatedVertex => fn(u64) -> ComplexError;
    ComplexError::MissingFace => fn(Face) -> ComplexError;
    ComplexError::ShortCycle => fn(u64) -> ComplexError;
    [ComplexError::EmptyFace, ComplexError::TooLarge, ComplexError::TooIrregular] => [ComplexError; 3];
}

signatures! {
    Position::Board => fn(Board) -> Position;
    Position::Complex => fn(Complex) -> Position;
    Position::bite => fn(&Position, &Move) -> Result<Position, IllegalMove>;
    Move::Cell => fn(Cell) -> Move;
    Move::Face => fn(Face) -> Move;
    IllegalMove::Board => fn(BoardError) -> IllegalMove;
    IllegalMove::Complex => fn(ComplexError) -> IllegalMove;
    [IllegalMove::NotACell, IllegalMove::NotAFace] => [IllegalMove; 2];
}

signatures! {
    Solver::new => fn() -> Solver;
    |solver| (&mut solver.limits, &mut solver.cited) => fn(&mut Solver) -> (&mut Limits, &mut bool);
    Solver::winner => fn(&mut Solver, &Position) -> Answer<Player>;
    Solver::winning_move => fn(&mut Solver, &Position) -> Answer<Option<Move>>;
    Solver::winning_moves => fn(&mut Solver, &Position) -> Answer<Moves>;
    Solver::grundy => fn(&mut Solver, &Position) -> Answer<Ordinal>;
    |limits| limits.time => fn(Limits) -> Option<Duration>;
    |limits| limits.memory => fn(Limits) -> u64;
    |limits| limits.threads => fn(Limits) -> NonZeroUsize;

    |answer| answer => fn(Answer<Player>) -> Result<Proved<Player>, Unknown>;
    |proved| (proved.value, proved.derivation) => fn(Proved<Player>) -> (Player, Derivation);
    |moves| (moves.found, moves.incomplete) => fn(Moves) -> (Vec<Move>, Option<Unknown>);
    |(Player::First | Player::Second)| () => fn(Player);
    Unknown::is_open_problem => fn(&Unknown) -> bool;
    Unknown::is_due_to_limits => fn(&Unknown) -> bool;
    Derivation::rule => fn(&Derivation) -> &'static Rule;
    |step| Box::new(step.about()) => fn(&Derivation) -> Box<dyn Display + Send + Sync + '_>;
    Derivation::premises => fn(&Derivation) -> &[Derivation];
    Derivation::rests_on => fn(&Derivation) -> Standing;
    |rule| [rule.name, rule.statement, rule.source, rule.example] => fn(&Rule) -> [&'static str; 4];
    |rule| rule.standing => fn(&Rule) -> Standing;
}

signatures! {
    Calculator::new => fn() -> Calculator;
    Calculator::solver => fn(&mut Calculator) -> &mut Solver;
    Calculator::run => fn(&mut Calculator, &str) -> Vec<Report>;
    Report::line => fn(&Report) -> usize;
    Report::error => fn(&Report) -> Option<&Error>;
    Report::to_json => fn(&Report) -> String;
}

#[test]
fn standings_keep_their_order_and_their_names() {
    use Standing::{Cited, Computed, Elementary, Formal, HuddlestonShurman, Notes, Published};

    let standings = [Elementary, Computed, Formal, Published, HuddlestonShurman, Cited, Notes];
    assert!(standings.is_sorted() && Player::First < Player::Second);
    assert_eq!(
        standings.map(|standing| standing.to_string()),
        ["elementary", "computed", "formal", "published", "HS", "cited", "notes"]
    );
}

#[test]
fn the_defaults_stay() {
    let Solver { limits, cited, .. } = Solver::new();
    assert_eq!((limits.time, limits.memory, cited), (Some(Duration::from_mins(1)), 2 << 30, true));
    assert_eq!(Ordinal::default(), Ordinal::ZERO);
}
