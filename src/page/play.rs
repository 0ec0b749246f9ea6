//! One step of a game. The page holds the record, so a worker that is lost takes no game with it.

use std::fmt::Display;

use itertools::Itertools;
use ordinal_chomp::{Calculator, Deadline, Game, Move, Next, Ordinal, Participant, Response, html};

use crate::protocol::{Event, GameRecord, GameView};
use crate::worker;

/// A longer move would not fit into the field that shows it.
const LONGEST_SAMPLE: usize = 20;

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
        // The page has the rules in view, so only the turn is taken from the greeting.
        None => Response::greeting(&game).next().into(),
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

/// Checks a cell that has been named for a tile, and warns if the reply may be a guess.
pub fn choose(
    calculator: &mut Calculator,
    record: &GameRecord,
    cell: &str,
    ranges: &[[String; 3]],
) -> Result<(), String> {
    const WARNING: &str = "This bite leaves so much that I may think for a long \
                           time, and then have to guess my reply.";
    fn refusal(why: impl Display) -> String {
        html::failure(&why.to_string())
    }

    let mut game = resume(calculator, record)?;
    let bite = calculator.read_move(cell, game.position()).map_err(refusal)?;
    let own = if let Move::InSummand(_, own) = &bite { own } else { &bite };
    let coordinates = match own {
        Move::Cell(cell) if cell.len() == ranges.len() => cell,
        _ => return Err(refusal("each field takes one ordinal")),
    };
    for (at, [name, least, bound]) in coordinates.iter().zip(ranges) {
        let read = |text: &str| text.parse::<Ordinal>().map_err(refusal);
        if !(read(least)?..read(bound)?).contains(at) {
            return Err(refusal(format!(
                "the {name} must be at least {least} and less than {bound}"
            )));
        }
    }
    game.play(Participant::User, bite).map_err(refusal)?;
    if calculator.may_guess(&game) {
        worker::send(&Event::Warning { text: WARNING.to_owned() });
    }
    Ok(())
}

fn show(game: &Game, response: &Response, is_own_turn: bool, said: &mut String) {
    *said += &html::response(response, game);
    let (record, sample) = (record(game), game.sample_move().map(|bite| format!("{bite:#}")));
    worker::send(&Event::Game(GameView {
        board: html::board(game, response.hint()),
        status: html::status(game, is_own_turn),
        rules: html::rules(game),
        said: said.clone(),
        history: html::history(game),
        is_over: game.winner().is_some(),
        sample: sample.filter(|it| it.len() <= LONGEST_SAMPLE),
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
