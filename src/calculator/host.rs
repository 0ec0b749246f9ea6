//! The calculator's part in a game: as opponent, as referee, and as one who answers questions.

use super::Calculator;
use super::game::request::Request;
use super::game::{Next, Remark, Response, moves};
use super::report::{Evaluation, Outcome, Report};
use crate::language::Source;
use crate::language::binding::Binding;
use crate::language::syntax::{Definitions, Reader, first_word, parse_expression_with};
use crate::language::value::Value;
use crate::position::{Move, Position};
use crate::proof::{Evidence, Message};
use crate::solver::game::Game;

/// In a question, this is the position of the game, unless the user has taken the name.
const HERE: &str = "here";

/// Each step has the limits to itself.
impl Calculator {
    /// What is said before the first move.
    pub(crate) fn begin(game: &Game) -> Response {
        match game.winner() {
            Some(_) => Response { remarks: Vec::new(), next: Next::End },
            None => {
                Response { remarks: vec![Remark::Welcome, Remark::Picture], next: Next::Request }
            }
        }
    }

    pub(crate) fn serve(&mut self, game: &mut Game, request: Request<'_>) -> Response {
        let position = &game.position().clone();
        let then = |next| Response { remarks: Vec::new(), next };
        match request {
            Request::Nothing => then(Next::Request),
            Request::Quit | Request::Statement => then(Next::End),
            Request::Move(text) => match self.read_move(text, position) {
                Ok(bite) => self.make_move(game, bite),
                Err(why) => Remark::Unreadable(why).into(),
            },
            Request::MoveOrQuestion(text) => match self.read_move(text, position) {
                Ok(bite) => self.make_move(game, bite),
                Err(_) => self.ask(text, position),
            },
            Request::Pass if game.turns().is_empty() && game.players().is_none() => {
                then(Next::OwnMove)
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
                Remark::Answer(Report::new(source, outcome)).into()
            }
            Request::Question(text) => self.ask(text, position),
            Request::Phrase(text) => {
                let is_name = self.names.binding(first_word(text)).is_some();
                self.serve(game, Request::of_phrase(text, is_name))
            }
        }
    }

    pub(crate) fn own_move(&mut self, game: &mut Game) -> Response {
        match self.solver.inquiry().choose(game.position()) {
            Ok(choice) => {
                let doubt = Remark::Doubt(choice.outlook.clone());
                game.follow(choice);
                after_move(game, vec![doubt, Remark::Moved])
            }
            Err(why) => Response { remarks: vec![Remark::Stuck(why)], next: Next::End },
        }
    }

    /// Keeps the game for `replay`.
    pub(crate) fn end(&mut self, game: &Game) -> Remark {
        self.last_game = Some(game.clone());
        Remark::Farewell
    }

    pub(crate) fn read_move(&mut self, text: &str, position: &Position) -> Result<Move, Message> {
        moves::read_move(text, position, |text| {
            let expr = parse_expression_with(text, &self.names)?;
            self.evaluator(self.solver.budget(), false).conclude(&expr)
        })
    }

    fn make_move(&self, game: &mut Game, bite: Move) -> Response {
        let _polled = self.solver.budget();
        match game.play(game.mover(), bite.clone()).map(drop) {
            Err(why) => Remark::Illegal(bite, why).into(),
            Ok(()) if game.players().is_none() && game.winner().is_none() => {
                Response { remarks: vec![Remark::Moved], next: Next::OwnMove }
            }
            Ok(()) => after_move(game, vec![Remark::Moved]),
        }
    }

    fn what_if(&mut self, text: &str, position: &Position) -> Remark {
        let bite = match self.read_move(text.trim_start().trim_start_matches("not "), position) {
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
        let is_lent = self.names.binding(HERE).is_none();
        if is_lent {
            let value = Ok(Value::Position(position.clone()));
            let here = Evaluation { value, evidence: Evidence::default() };
            self.names.set(HERE.to_owned(), Binding::Bound(here));
        }
        let answer = self.names.binding("ans").cloned();
        let mut reader = Reader::default();
        let sources = reader.push_line(text).into_iter().chain(reader.finish());
        let reports = sources.map(|source| {
            self.execute(source, None).without_files("no file is read or written during a game")
        });
        let remarks = reports.map(Remark::Answer).collect();
        self.names.restore("ans", answer);
        if is_lent {
            self.names.restore(HERE, None);
        }
        Response { remarks, next: Next::Request }
    }
}

fn after_move(game: &Game, mut remarks: Vec<Remark>) -> Response {
    let next = if game.winner().is_some() { Next::End } else { Next::Request };
    remarks.extend((next == Next::Request).then_some(Remark::Picture));
    Response { remarks, next }
}
