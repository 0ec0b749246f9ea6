//! The calculator's side of the conversation in a game.

use super::picture::terminal;
use super::{Prose, Tone};
use crate::position::{BoardError, ComplexError, IllegalMove, Move, Position};
use crate::proof::{Message, Unknown, message};
use crate::solver::game::{Choice, Game, Outlook, Participant, Turn};

/// Something that the calculator has to say.
#[derive(Clone, Copy)]
pub enum Remark<'a> {
    Welcome(&'a Position),
    Rules(&'a Position),
    Picture(&'a Position),
    Moved(&'a Turn),
    /// What the calculator admits before it moves.
    Doubt(&'a Outlook),
    Hint(&'a Choice),
    /// Why a line is not a move.
    Unreadable(&'a Message, &'a Position),
    Illegal(&'a Move, &'a IllegalMove),
    Undone(&'a Position),
    NothingToUndo,
    TooLateToPass,
    /// Why none of the moves that were tried could be made.
    Stuck(&'a Unknown),
    Farewell(&'a Game),
}

const COMMANDS: &str = "  pass   let me move first
  hint   ask for a good move
  undo   take back your last move and my reply
  show   draw the position again
  quit   leave the game
";

impl Remark<'_> {
    pub fn text(self, prose: Prose) -> String {
        let say = |message: Message| Prose::paragraph(&prose.message(&message), "", "");
        match self {
            Self::Welcome(position) => {
                say(message!("We play {}. {}", position, goal(position)))
                    + &say(message!(
                        "Type {}, or `pass` to let me start. Also: `hint`, `undo`, `help`, `quit`.",
                        sample(position)
                    ))
            }
            Self::Rules(position) => {
                say(message!(
                    "Type {}; the brackets and commas may be left out. {} {}",
                    sample(position),
                    effect(position),
                    goal(position)
                )) + COMMANDS
            }
            Self::Picture(position) => terminal::untitled(prose, position),
            Self::Moved(Turn { side, bite, rest }) => format!(
                "{} bite {}, which leaves {}.\n",
                if *side == Participant::User { "You" } else { "I" },
                prose.paint(Tone::Strong, &prose.math(bite).to_string()),
                prose.brief(rest)
            ),
            Self::Doubt(Outlook::Wins | Outlook::Loses) => String::new(),
            Self::Doubt(Outlook::Unnamed(why)) => say(message!(
                "I am guessing. I have a winning move, but cannot name it: {}.",
                why.reason.clone()
            )),
            Self::Doubt(Outlook::Unsolved(why)) => {
                say(message!("I am guessing. I do not know who wins: {}.", why.reason.clone()))
            }
            Self::Hint(choice) => say(hint(choice)),
            Self::Unreadable(why, position) => {
                let why = prose.message(why);
                let stop = if why.ends_with('?') { "" } else { "." };
                say(message!("That is no move: {}{} Type {}.", why, stop, sample(position)))
            }
            Self::Illegal(bite, IllegalMove::Board(BoardError::Missing)) => {
                say(message!("{} is not on the board; cells count from 0. Try another move.", bite))
            }
            Self::Illegal(_, IllegalMove::Complex(ComplexError::Stopped(stop))) => {
                say(message!("That move was not made: {}.", Unknown::from(*stop).reason))
            }
            Self::Illegal(_, why) => {
                prose.sentence(&message!("{}", why.to_string())) + " Try another move.\n"
            }
            Self::Undone(position) => say(message!("We are back at {}.", position)),
            Self::NothingToUndo => say(message!("There is no move to take back.")),
            Self::TooLateToPass => say(message!("Only the first move may be passed.")),
            Self::Stuck(why) => say(message!("I can make no move: {}.", why.reason.clone())),
            Self::Farewell(game) => farewell(prose, game),
        }
    }
}

fn sample(position: &Position) -> String {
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

fn goal(position: &Position) -> &'static str {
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

fn farewell(prose: Prose, game: &Game) -> String {
    let left = match game.position() {
        Position::Board(_) => "only the poison",
        Position::Complex(_) => "nothing to erase",
    };
    match game.winner() {
        Some(Participant::User) => {
            format!("I have {left}. {}\n", prose.paint(Tone::Good, "You win."))
        }
        Some(Participant::Calculator) => {
            format!("You have {left}. {}\n", prose.paint(Tone::Strong, "I win."))
        }
        None => format!("The game is left unfinished at {}.\n", prose.brief(game.position())),
    }
}
