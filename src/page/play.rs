//! One step of a game. The page holds the record, so a worker that is lost takes no game with it.

use itertools::Itertools;
use maud::Markup;

use super::protocol::{Event, GameRecord, GameView};
use super::worker;
use crate::calculator::Calculator;
use crate::calculator::game::request::{Author, Request};
use crate::calculator::game::{Next, Remark, Response};
use crate::calculator::report::Outcome;
use crate::language::Source;
use crate::render::html;
use crate::solver::game::{Game, Participant};

/// Sends a view of the game after the line, and another after the calculator's reply.
pub fn step(
    calculator: &mut Calculator,
    record: &GameRecord,
    line: Option<&str>,
) -> Result<(), Markup> {
    let mut game = resume(calculator, record)?;
    let request = line.map(|line| Request::of(line, Author::Person));
    let Response { remarks, next } = match request {
        _ if is_own_turn(&game) && request != Some(Request::Undo) => {
            Response { remarks: Vec::new(), next: Next::OwnMove }
        }
        None => Calculator::begin(&game),
        Some(Request::Quit | Request::Statement) => {
            return Err(html::failure(
                "there is no need to leave a game here; New game starts another",
            ));
        }
        Some(request) => calculator.serve(&mut game, request),
    };
    let mut said = String::new();
    show(&game, &remarks, next == Next::OwnMove, &mut said);
    if next == Next::OwnMove {
        let Response { remarks, .. } = calculator.own_move(&mut game);
        show(&game, &remarks, is_own_turn(&game), &mut said);
    }
    Ok(())
}

fn is_own_turn(game: &Game) -> bool {
    let has_moved = game.turns().last().is_some_and(|turn| turn.side == Participant::User);
    has_moved && game.players().is_none() && game.winner().is_none()
}

fn show(game: &Game, remarks: &[Remark], is_own_turn: bool, said: &mut String) {
    said.extend(remarks.iter().map(|remark| html::game::remark(remark, game).0));
    let hint = remarks.iter().find_map(|remark| match remark {
        Remark::Hint(choice) => Some(&choice.bite),
        _ => None,
    });
    let record = record(game);
    worker::send(&Event::Game(GameView {
        board: html::board(game, hint).0,
        status: html::game::status(game, is_own_turn).0,
        said: said.clone(),
        history: html::game::history(game).0,
        is_over: game.winner().is_some(),
        replay: format!(
            "replay {}",
            [&record.position].into_iter().chain(&record.moves).join(", ")
        ),
        game: record,
    }));
}

pub fn record(game: &Game) -> GameRecord {
    GameRecord {
        position: game.start().to_string(),
        players: game.players().cloned(),
        calculator_opens: game.turns().first().is_some_and(|it| it.side == Participant::Calculator),
        moves: game.turns().iter().map(|turn| turn.bite.to_string()).collect(),
    }
}

/// A record may come from anywhere, so each move is judged again.
fn resume(calculator: &mut Calculator, record: &GameRecord) -> Result<Game, Markup> {
    let source = Source::clone(&Source::lone(&format!("play {}", record.position)));
    let report = calculator.execute(source, None);
    let Outcome::Play(new) = &report.outcome else { return Err(html::report(&report)) };
    let mut game = match &record.players {
        Some(players) => Game::between(players.clone(), new.start().clone()),
        None => new.clone(),
    };
    let is_mine = record.calculator_opens && game.players().is_none();
    let mut side = if is_mine { Participant::Calculator } else { Participant::User };
    for (number, text) in (1..).zip(&record.moves) {
        let damaged = |why: String| html::failure(&format!("move {number} of this game: {why}"));
        let bite = calculator.read_move(text, game.position());
        let bite = bite.map_err(|why| damaged(why.to_string()))?;
        game.play(side, bite).map_err(|why| damaged(why.to_string()))?;
        side = game.opponent(side);
    }
    Ok(game)
}
