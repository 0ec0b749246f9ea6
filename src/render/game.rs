//! The calculator's side of the conversation in a game.

use super::picture::terminal;
use super::prose::{Prose, written};
use super::record::{Persona, ending, listing, turn};
use super::{diagnostic, text};
use crate::calculator::game::Remark;
use crate::position::{BoardError, ComplexError, IllegalMove, Move, Position};
use crate::proof::{Answer, Basis, Evidence, Message, Moves, Player, Proved, Unknown, message};
use crate::solver::Analysis;
use crate::solver::game::{Choice, Game, Outlook};

const AGAINST_ME: &str = "  pass      let me move first
  undo      take back your last move and my reply
";
const BETWEEN_TWO: &str = "  undo      take back the last move
";
const COMMANDS: &str = "  hint      ask for a good move
  why       ask who wins and why; `why 1 2` asks about that move
  moves     ask which moves win
  value     ask for the Grundy value
  strategy  ask for the winner's reply to each bite
  show      draw the position again
  history   list the moves so far; `replay` draws them, after the game too
  quit      leave the game
Any statement that ends in `?` is answered too, and `here` is the position: `explain here?`
";

pub fn remark(prose: Prose, remark: &Remark, game: &Game) -> String {
    let say = |message: Message| Prose::paragraph(&prose.message(&message), "", "");
    let said = sentence(remark, game).map(say).unwrap_or_default();
    said + &match remark {
        Remark::Welcome => welcome(game).map(say).concat(),
        Remark::Rules => {
            String::from(if game.players().is_some() { BETWEEN_TWO } else { AGAINST_ME }) + COMMANDS
        }
        Remark::Picture => {
            let mover = Persona::of(game, game.mover());
            let call = game.players().map(|_| say(message!("{} to move.", mover.subject())));
            terminal::untitled(prose, game.position()) + &call.unwrap_or_default()
        }
        Remark::Moved => {
            game.turns().last().map(|last| turn(prose, game, last)).unwrap_or_default()
        }
        Remark::Why(analysis) | Remark::WhatIf(_, analysis) => {
            text::reasons(prose, analysis, &Evidence::default())
        }
        Remark::History => listing(prose, game),
        Remark::Answer(report) => {
            diagnostic::remarks(prose, report, None)
                + &written(|out| text::write(prose, &report.outcome, false, out))
        }
        Remark::Farewell => ending(prose, game),
        _ => text::rests_on(prose, standing(remark)),
    }
}

/// What a remark begins with, in any format. For most, that is all.
pub(super) fn sentence(remark: &Remark, game: &Game) -> Option<Message> {
    let (position, mover) = (game.position(), Persona::of(game, game.mover()));
    Some(match remark {
        Remark::Rules => message!(
            "Type {}; the brackets and commas may be left out. {} {}",
            sample(position),
            effect(position),
            goal(position)
        ),
        Remark::Doubt(Outlook::Unnamed(why)) => message!(
            "I am guessing. I have a winning move, but cannot name it: {}.",
            why.reason.clone()
        ),
        Remark::Doubt(Outlook::Unsolved(why)) => {
            message!("I am guessing. I do not know who wins: {}.", why.reason.clone())
        }
        Remark::Hint(choice) => hint(choice),
        Remark::Unreadable(why) => {
            let stop = if why.to_string().ends_with('?') { "" } else { "." };
            message!("That is no move: {}{} Type {}.", why.clone(), stop, sample(position))
        }
        Remark::Illegal(bite, IllegalMove::Board(BoardError::Missing)) => {
            message!("{} is not on the board; cells count from 0. Try another move.", bite)
        }
        Remark::Illegal(_, IllegalMove::Complex(ComplexError::Stopped(stop))) => {
            message!("That move was not made: {}.", Unknown::from(*stop).reason)
        }
        Remark::Illegal(_, why) => {
            let why = Prose::default().sentence(&message!("{}", why.to_string()));
            message!("{} Try another move.", why)
        }
        Remark::Undone => message!("We are back at {}.", position),
        Remark::NothingToUndo => message!("There is no move to take back."),
        Remark::NoPassing if game.players().is_some() => message!("Nobody may pass."),
        Remark::NoPassing => message!("Only the first move may be passed."),
        Remark::Stuck(why) => message!("I can make no move: {}.", why.reason.clone()),
        Remark::Why(analysis) => prospects(mover, analysis),
        Remark::WhatIf(bite, analysis) => what_if(bite, analysis),
        Remark::WinningMoves(found) => winning_moves(found),
        Remark::Value(Ok(Proved { value, .. })) if value.is_zero() => {
            message!("The Grundy value of {} is 0, so no move wins.", position)
        }
        Remark::Value(Ok(Proved { value, .. })) => {
            message!("The Grundy value of {} is {}, so some move wins.", position, value)
        }
        Remark::Value(Err(why)) => {
            message!("I do not know the Grundy value: {}.", why.reason.clone())
        }
        Remark::Doubt(Outlook::Wins | Outlook::Loses)
        | Remark::Welcome
        | Remark::Picture
        | Remark::Moved
        | Remark::History
        | Remark::Answer(_)
        | Remark::Farewell => return None,
    })
}

/// What the winning moves or the value of a remark rest on.
pub(super) fn standing(remark: &Remark) -> Option<Basis> {
    match remark {
        Remark::WinningMoves(Ok(Proved { derivation, .. }))
        | Remark::Value(Ok(Proved { derivation, .. })) => Some(derivation.basis()),
        _ => None,
    }
}

fn welcome(game: &Game) -> [Message; 2] {
    let position = game.position();
    match game.players() {
        Some([first, second]) => [
            message!(
                "{} and {} play {}, and I referee. {}",
                &**first,
                &**second,
                position,
                goal(position)
            ),
            message!("Type {}. Also: `hint`, `why`, `undo`, `help`, `quit`.", sample(position)),
        ],
        None => [
            message!("We play {}. {}", position, goal(position)),
            message!(
                "Type {}, `pass` to let me start, or `hint`, `why`, `undo`, `help`, `quit`.",
                sample(position)
            ),
        ],
    }
}

fn prospects(mover: Persona<'_>, Analysis { position, winner, bite }: &Analysis) -> Message {
    let fate = match (winner, bite) {
        (Err(why), _) => {
            return message!("I do not know who wins {}: {}.", position, why.reason.clone());
        }
        (_, Some(Ok(bite))) => message!("can win by biting {}", &bite.value),
        (_, Some(Err(_))) => message!("can win"),
        (_, None) => message!("will lose against best play"),
    };
    message!("{} the move in {}, and {}.", mover.says("have", "has"), position, fate)
}

fn what_if(bite: &Move, Analysis { position: rest, winner, bite: reply }: &Analysis) -> Message {
    match (winner.as_ref().map(|winner| winner.value), reply) {
        (Err(why), _) => {
            message!(
                "{} leaves {}, and I do not know who wins that: {}.",
                bite,
                rest,
                why.reason.clone()
            )
        }
        (Ok(Player::Second), _) => message!("{} wins: it leaves the P-position {}.", bite, rest),
        (_, Some(Ok(reply))) => {
            message!("{} loses: it leaves {}, where the reply {} wins.", bite, rest, &reply.value)
        }
        _ => message!("{} loses: it leaves {}, where some reply wins.", bite, rest),
    }
}

fn winning_moves(moves: &Answer<Moves>) -> Message {
    let (found, doubt) = match moves {
        Ok(moves) => (&moves.value.found[..], moves.value.incomplete.as_ref()),
        Err(why) => (&[][..], Some(why)),
    };
    let list = Message::short_list(", ", found, 40);
    match (found.len(), doubt.map(|why| why.reason.clone())) {
        (0, None) => message!("No move wins."),
        (0, Some(why)) => message!("I do not know which moves win: {}.", why),
        (1, None) => message!("Only {} wins.", list),
        (_, None) => message!("These moves win, and no others: {}.", list),
        (_, Some(why)) => message!("At least these win: {}. There may be more: {}.", list, why),
    }
}

pub(super) fn sample(position: &Position) -> String {
    match position {
        Position::Board(board) if board.dimension() == 2 => "a cell as (row, column)".into(),
        Position::Board(board) => format!("a cell as {} coordinates", board.dimension()),
        Position::Complex(_) => "a face such as {1,2}".into(),
    }
}

fn effect(position: &Position) -> &'static str {
    match position {
        Position::Board(_) => {
            "Cells count from 0, and a bite takes every cell that is at least as large in each coordinate."
        }
        Position::Complex(_) => "A bite erases the face and every face that holds it.",
    }
}

pub(super) fn goal(position: &Position) -> &'static str {
    match position {
        Position::Board(_) => "Whoever is left with only the poison loses.",
        Position::Complex(_) => "Whoever is left with nothing to erase loses.",
    }
}

fn hint(Choice { bite, outlook, .. }: &Choice) -> Message {
    match outlook {
        Outlook::Wins => message!("{} wins.", bite),
        Outlook::Loses => {
            message!("Every move loses against best play. {} keeps the game going.", bite)
        }
        Outlook::Unnamed(why) => message!(
            "You have a winning move, but I cannot name it: {}. My guess is {}.",
            why.reason.clone(),
            bite
        ),
        Outlook::Unsolved(why) => {
            message!("I do not know who wins: {}. My guess is {}.", why.reason.clone(), bite)
        }
    }
}
