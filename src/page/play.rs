//! One step of a game. The page holds the record, so a worker that is lost takes no game with it.

use itertools::Itertools;
use ordinal_chomp::{Calculator, Deadline, Game, Next, Participant, Response, html};

use crate::protocol::{Event, GameRecord, GameView};
use crate::worker;

/// Sends a view of the game after the line, and another after the calculator's reply. An `Err` is
/// HTML.
pub fn step(
    calculator: &mut Calculator,
    record: &GameRecord,
    line: Option<&str>,
) -> Result<(), String> {
    let mut game = resume(calculator, record)?;
    let deadline = Deadline::start(calculator.solver());
    let response = match line {
        Some(line) => calculator.respond(&mut game, line),
        None => Response::greeting(&game),
    };
    if response.next() == Next::End && game.winner().is_none() {
        return Err(html::failure(
            "there is no need to leave a game here; New game starts another",
        ));
    }
    let (mut said, is_own_turn) = (String::new(), response.next() == Next::OwnMove);
    deadline.run(|| show(&game, &response, is_own_turn, &mut said));
    if is_own_turn {
        let deadline = Deadline::start(calculator.solver());
        let response = calculator.make_own_move(&mut game);
        deadline.run(|| show(&game, &response, game.awaits_reply(), &mut said));
    }
    Ok(())
}

fn show(game: &Game, response: &Response, is_own_turn: bool, said: &mut String) {
    *said += &html::response(response, game);
    let record = record(game);
    worker::send(&Event::Game(GameView {
        board: html::board(game, response.hint()),
        status: html::status(game, is_own_turn),
        said: said.clone(),
        history: html::history(game),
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
fn resume(calculator: &mut Calculator, record: &GameRecord) -> Result<Game, String> {
    let reports = calculator.reports(&format!("play {}", record.position)).take(2).collect_vec();
    let [report] = &reports[..] else { return Err(html::failure("a position is one expression")) };
    let start = report.game().ok_or_else(|| html::report(report))?.start().clone();
    let mut game = match &record.players {
        Some(players) => Game::between(players.clone(), start),
        None => Game::new(start),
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
