//! The games that `play` starts and `replay` shows.

use crate::language::evaluator::Evaluator;
use crate::language::operand::illegal_move;
use crate::language::syntax::Expr;
use crate::language::value::Value;
use crate::language::{Error, Halt, Span};
use crate::position::{PosetGame, Position};
use crate::proof::message;
use crate::solver::game::Game;

fn start(evaluator: &mut Evaluator<'_>, expr: &Expr) -> Result<Position, Halt> {
    let position = evaluator.operand(expr)?.position()?.clone();
    Value::Position(position.clone()).prepare_to_print()?;
    Ok(position)
}

/// A game that has not begun.
pub(super) fn new_game(
    evaluator: &mut Evaluator<'_>,
    position: &Expr,
    players: Option<&[String; 2]>,
) -> Result<Game, Halt> {
    let start = start(evaluator, position)?;
    Ok(match players {
        Some(players) => Game::between(players.clone(), start),
        None => Game::new(start),
    })
}

/// The game with this position and these moves, or without them the `last` that was played.
pub(super) fn game(
    evaluator: &mut Evaluator<'_>,
    keyword: &Span,
    record: &[Expr],
    last: Option<Game>,
) -> Result<Game, Halt> {
    let Some((position, bites)) = record.split_first() else {
        let help =
            message!("`play` one first, or give its moves, as in `replay 2×2, (1, 1), (0, 1)`");
        return last.ok_or_else(|| {
            Error::new(keyword, message!("there has been no game")).help(help).into()
        });
    };
    let players = ["The first player", "The second player"].map(str::to_owned);
    let (mut game, mut weight) = (Game::between(players, start(evaluator, position)?), 0);
    for expr in bites {
        let bite = evaluator.operand(expr)?.move_in(game.position())?;
        let turn =
            game.play(game.mover(), bite).map_err(|fault| illegal_move(&expr.span, fault))?;
        weight += turn.rest.weight();
        evaluator.budget().keep(weight)?;
    }
    Ok(game)
}
