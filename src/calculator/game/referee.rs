//! The calculator's part in a game: as opponent, as referee, and as one who answers questions.

use super::request::{Author, Request};
use super::{Next, Remark, Response, moves};
use crate::calculator::Calculator;
use crate::calculator::certify::Certificate;
use crate::calculator::report::{Evaluation, Outcome, Report};
use crate::language::binding::Binding;
use crate::language::context::Context;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Definitions, Reader, first_word, parse_expression_with};
use crate::language::value::Value;
use crate::language::{Error, Source, Span};
use crate::laws::Theory;
use crate::position::{Move, Position};
use crate::proof::{Evidence, Message, message};
use crate::prover::CheckedProofs;
use crate::solver::game::Game;

/// In a question, this is the position of the game, unless the user has taken the name.
const HERE: &str = "here";

/// Each step has the limits to itself.
impl Calculator {
    /// Takes a line as a person would type it at the prompt of `play`: a move, a command such as
    /// `hint`, or a question.
    ///
    /// ```
    /// use ordinal_chomp::{Calculator, Game, Next, Participant};
    ///
    /// let (mut calculator, mut game) = (Calculator::new(), Game::new("2×2".parse()?));
    /// assert_eq!(calculator.respond(&mut game, "0 1").next(), Next::OwnMove);
    /// let reply = calculator.make_own_move(&mut game);
    /// assert!(reply.text(&game).starts_with("I bite (1, 0)"));
    /// assert_eq!(game.winner(), Some(Participant::Calculator));
    /// # Ok::<(), ordinal_chomp::Error>(())
    /// ```
    pub fn respond(&mut self, game: &mut Game, line: &str) -> Response {
        match Request::of(line, Author::Person) {
            request if game.awaits_reply() && request != Request::Undo => Next::OwnMove.into(),
            request => self.serve(game, request),
        }
    }

    pub(crate) fn serve(&mut self, game: &mut Game, request: Request<'_>) -> Response {
        let position = &game.position().clone();
        match request {
            Request::Nothing => Next::Request.into(),
            Request::Quit | Request::Statement => Next::End.into(),
            Request::Move(text) => match self.parse_move(text, position) {
                Ok(bite) => self.make_move(game, bite),
                Err(why) => Remark::Unreadable(why).into(),
            },
            Request::MoveOrQuestion(text) => match self.parse_move(text, position) {
                Ok(bite) => self.make_move(game, bite),
                Err(_) => self.ask(text, position),
            },
            Request::Pass if game.turns().is_empty() && game.players().is_none() => {
                Next::OwnMove.into()
            }
            Request::Pass => Remark::NoPassing.into(),
            Request::Hint => self
                .solver
                .inquiry()
                .choose(position)
                .map_or_else(Remark::Stuck, Remark::Hint)
                .into(),
            Request::Undo if game.turns().is_empty() => Remark::NothingToUndo.into(),
            Request::Undo => {
                game.undo();
                Response { remarks: vec![Remark::Undone, Remark::Picture], next: Next::Request }
            }
            Request::Show => Remark::Picture.into(),
            Request::Help => Remark::Rules.into(),
            Request::Why(None) => Remark::Why(self.solver.inquiry().analyse(position)).into(),
            Request::Why(Some(text)) => self.what_if(text, position).into(),
            Request::WinningMoves => {
                Remark::WinningMoves(self.solver.winning_moves(position)).into()
            }
            Request::Value => Remark::Value(self.solver.grundy(position)).into(),
            Request::History => Remark::History.into(),
            Request::Replay => {
                let (source, outcome) = (Source::lone("replay"), Outcome::Replay(game.clone()));
                Remark::Answer(Box::new(Report::new(source, outcome))).into()
            }
            Request::Question(text) | Request::Aside(text) => self.ask(text, position),
            Request::Phrase(text) => {
                let is_name = self.names.binding(first_word(text)).is_some();
                self.serve(game, Request::of_phrase(text, is_name))
            }
        }
    }

    /// Makes the calculator's move: one that wins, if it can find one within the limits.
    pub fn make_own_move(&mut self, game: &mut Game) -> Response {
        match self.solver.inquiry().choose(game.position()) {
            Ok(choice) => {
                let doubt = Remark::Doubt(choice.outlook.clone());
                game.follow(choice);
                after_move(game, vec![doubt, Remark::Moved])
            }
            Err(why) => Response { remarks: vec![Remark::Stuck(why)], next: Next::End },
        }
    }

    /// Whether the calculator is to reply, and about a second's search does not settle how. It will
    /// then think for longer, and may end by guessing.
    pub fn may_guess(&mut self, game: &Game) -> bool {
        let budget = self.solver.budget().with_step_budget(1.0);
        game.awaits_reply() && self.solver.inquiry_under(budget).best_move(game.position()).is_err()
    }

    /// Ends the game, and keeps it for `replay`. `next` is what it was waiting for.
    pub(crate) fn end(&mut self, game: &Game, next: Next) -> Response {
        self.last_game = Some(game.clone());
        Response { remarks: vec![Remark::Farewell], next }
    }

    /// Reads a move of the kind that the position takes. The move need not be legal.
    ///
    /// # Errors
    /// If the text is no such move.
    pub fn read_move(&mut self, text: &str, position: &Position) -> Result<Move, Error> {
        self.parse_move(text, position).map_err(|why| Error::new(Span::nowhere(), why))
    }

    fn parse_move(&mut self, text: &str, position: &Position) -> Result<Move, Message> {
        moves::read_move(text, position, |text| {
            let expr = parse_expression_with(text, &self.names)?;
            let prover = CheckedProofs(Theory::LIBRARY);
            Evaluator::new(Context::new(self.solver.inquiry(), false), &self.names, &prover)
                .conclude(&expr)
        })
    }

    fn make_move(&self, game: &mut Game, bite: Move) -> Response {
        let _polled = self.solver.budget();
        match game.play(game.mover(), bite.clone()).map(drop) {
            Err(why) => Remark::Illegal(bite, why).into(),
            Ok(()) if game.awaits_reply() => {
                Response { remarks: vec![Remark::Moved], next: Next::OwnMove }
            }
            Ok(()) => after_move(game, vec![Remark::Moved]),
        }
    }

    fn what_if(&mut self, text: &str, position: &Position) -> Remark {
        let bite = match self.parse_move(text.trim_start().trim_start_matches("not "), position) {
            Ok(bite) => bite,
            // The rest of a question in words, as in "why did you bite there".
            Err(_) if text.chars().all(|c| c.is_ascii_alphabetic() || " '".contains(c)) => {
                return Remark::Why(self.solver.inquiry().analyse(position));
            }
            Err(why) => return Remark::Unreadable(why),
        };
        let (mut inquiry, mut trial) = (self.solver.inquiry(), Game::new(position.clone()));
        match trial.play(trial.mover(), bite.clone()) {
            Ok(turn) => Remark::WhatIf(bite, inquiry.analyse(&turn.rest)),
            Err(why) => Remark::Illegal(bite, why),
        }
    }

    /// Runs the statements of a line. They leave `ans` as it was.
    fn ask(&mut self, text: &str, position: &Position) -> Response {
        let binds_here = self.names.binding(HERE).is_none();
        if binds_here {
            let value = Ok(Value::Position(position.clone()));
            let here = Evaluation { value, evidence: Evidence::default() };
            self.names.set(HERE.to_owned(), Binding::Bound(here));
        }
        let answer = self.names.binding("ans").cloned();
        let mut reader = Reader::default();
        let sources = reader.push_line(text).into_iter().chain(reader.finish());
        let reports = sources.map(|source| without_files(self.execute(source, None)));
        let remarks = reports.map(Box::new).map(Remark::Answer).collect();
        self.names.restore("ans", answer);
        if binds_here {
            self.names.restore(HERE, None);
        }
        Response { remarks, next: Next::Request }
    }
}

fn without_files(mut report: Report) -> Report {
    if let Outcome::Load(file) | Outcome::Certificate(Certificate { file: Some(file), .. }) =
        &report.outcome
    {
        let reason = message!("no file is read or written during a game");
        report.outcome = Outcome::Error(Error::new(&file.span, reason));
    }
    report
}

fn after_move(game: &Game, mut remarks: Vec<Remark>) -> Response {
    let next = if game.winner().is_some() { Next::End } else { Next::Request };
    remarks.extend((next == Next::Request).then_some(Remark::Picture));
    Response { remarks, next }
}
