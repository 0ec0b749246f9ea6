//! The calculator's side of the conversation in a game.

use super::Composer;
use super::record::{Persona, turn};
use crate::calculator::game::{Remark, Response};
use crate::position::{BoardError, ComplexError, IllegalMove, Move, Position};
use crate::proof::{Answer, Evidence, Message, Moves, Player, Proved, Unknown, message};
use crate::render::document::{Block, Style, strong};
use crate::render::picture::{Marks, Role, Subject, View};
use crate::render::prose::Prose;
use crate::solver::Analysis;
use crate::solver::game::{Choice, Game, Outlook};

const AGAINST_ME: &str = "  pass      let me move first
  undo      take back your last move and my reply";
const BETWEEN_TWO: &str = "  undo      take back the last move";
const COMMANDS: &str = "  hint      ask for a good move
  why       ask who wins and why; `why 1 2` asks about that move
  moves     ask which moves win
  value     ask for the Grundy value
  strategy  ask for the winner's reply to each bite
  show      draw the position again
  history   list the moves so far; `replay` draws them, after the game too
  quit      leave the game
Any statement that ends in `?` is answered too, and `here` is the position: `explain here?`";

impl<'a> Composer<'a> {
    pub fn response(&mut self, response: &'a Response, game: &'a Game) {
        for remark in &response.remarks {
            let style = if let Remark::Doubt(_) = remark { Style::Warning } else { Style::Speech };
            self.add_all(style, sentence(remark, game));
            self.rest_of_remark(remark, game);
        }
    }

    /// The name of a game and its rules, for someone who has its picture in view.
    pub fn rules(&mut self, game: &'a Game) {
        const IN_THE_PLANE: &str =
            "Pick a cell to bite it off, with everything below it and to its right";
        let start = game.start();
        let (name, effect) = match start {
            Position::Board(board) => {
                let layers = match board.dimension() {
                    2 => "",
                    3 => ", in its own layer and in every later one",
                    _ => ", in every layer whose numbers are each at least those of its own",
                };
                ("Chomp", message!("{}{}", IN_THE_PLANE, layers))
            }
            Position::Complex(_) => (
                "Subset Takeaway",
                message!(
                    "Pick a set, such as a point, a line or a triangle, to erase it with every \
                     larger set that contains it"
                ),
            ),
            Position::Poset(_) => {
                ("Chomp", message!("Pick a number to take it, with all above it"))
            }
            Position::Divisors(_) => {
                ("Schuh’s game", message!("Pick a number to take it, with all its multiples"))
            }
            Position::Sum(_) => {
                ("A sum of games", message!("Pick one summand, and bite it as if it stood alone"))
            }
        };
        let rules = message!(" on {}. {}. {}", start, effect, goal(start));
        self.add(Style::Speech, strong(name) + rules);
    }

    fn rest_of_remark(&mut self, remark: &'a Remark, game: &'a Game) {
        let is_on_a_page = self.audience.is_on_a_page();
        match remark {
            Remark::Welcome if is_on_a_page => {
                self.add_all(Style::Speech, welcome(game).into_iter().take(1));
            }
            // A page always shows its buttons, the board, the history and who has won.
            Remark::Rules | Remark::Picture | Remark::History | Remark::Farewell
                if is_on_a_page => {}
            Remark::Welcome => self.add_all(Style::Speech, welcome(game)),
            Remark::Rules => {
                let first = if game.players().is_some() { BETWEEN_TWO } else { AGAINST_ME };
                let lines = first.lines().chain(COMMANDS.lines());
                self.blocks.push(Block::Verbatim(lines.map(Into::into).collect()));
            }
            Remark::Picture => {
                let (position, marks) = (game.position(), Marks::Nothing);
                let view = View { position, marks, role: Role::Untitled };
                self.blocks.push(Block::Picture(Subject::Position(view)));
                let mover = Persona::of(game, game.mover()).subject();
                self.add_all(Style::Speech, game.players().map(|_| format!("{mover} to move.")));
            }
            Remark::History => self.history(game),
            Remark::Farewell => self.ending(game),
            Remark::Moved => {
                self.add_all(Style::Line, game.turns().last().map(|it| turn(game, it)));
            }
            Remark::Why(analysis) | Remark::WhatIf(_, analysis) => {
                self.reasons(analysis, &Evidence::default());
            }
            Remark::WinningMoves(Ok(Proved { derivation, .. }))
            | Remark::Value(Ok(Proved { derivation, .. })) => {
                self.rests_on(Some(derivation.basis()));
            }
            Remark::Answer(report) => {
                self.remarks(report);
                self.outcome(&report.outcome);
            }
            _ => {}
        }
    }
}

/// What a remark begins with. For most, that is all.
fn sentence(remark: &Remark, game: &Game) -> Option<Message> {
    let (position, mover) = (game.position(), Persona::of(game, game.mover()));
    Some(match remark {
        Remark::Rules => message!(
            "Type {}{}. {} {}",
            sample(game),
            match position {
                Position::Poset(_) | Position::Divisors(_) => "",
                _ => "; the brackets and commas may be left out",
            },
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
            message!("That is no move: {}{} Type {}.", why.clone(), stop, sample(game))
        }
        Remark::Illegal(bite, IllegalMove::Board(BoardError::Missing)) => {
            message!("{} is not on the board; cells count from 0. Try another move.", bite)
        }
        Remark::Illegal(_, IllegalMove::Complex(ComplexError::Stopped(stop))) => {
            message!("That move was not made: {}.", Unknown::from(*stop).reason)
        }
        Remark::Illegal(_, why) => {
            let why = message!("{}", why.to_string()).sentence();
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
            message!("Type {}. Also: `hint`, `why`, `undo`, `help`, `quit`.", sample(game)),
        ],
        None => [
            message!("We play {}. {}", position, goal(position)),
            message!(
                "Type {}, `pass` to let me start, or `hint`, `why`, `undo`, `help`, `quit`.",
                sample(game)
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

fn sample(game: &Game) -> String {
    match game.position() {
        Position::Board(board) if board.dimension() == 2 => "a cell as (row, column)".into(),
        Position::Board(board) => format!("a cell as {} coordinates", board.dimension()),
        Position::Complex(_) => "a face such as {1,2}".into(),
        Position::Sum(_) => match game.sample_move() {
            Some(Move::InSummand(number, bite)) => {
                format!(
                    "a summand's number and a move in it, such as {number}: {}",
                    Prose::default().brief(&*bite)
                )
            }
            _ => "a summand's number and a move in it".into(),
        },
        _ => "a number".into(),
    }
}

fn effect(position: &Position) -> &'static str {
    match position {
        Position::Board(_) => {
            "Cells count from 0, and a bite takes every cell that is at least as large in each coordinate."
        }
        Position::Complex(_) => "A bite erases the face and every face that holds it.",
        Position::Poset(_) => "A bite takes the number and all that lie above it.",
        Position::Divisors(_) => "A bite takes the number and all its multiples.",
        Position::Sum(_) => "A bite changes only its own summand, and no poison can be taken.",
    }
}

fn goal(position: &Position) -> &'static str {
    match position {
        Position::Board(_) => "Whoever is left with only the poison loses.",
        Position::Complex(_) => "Whoever is left with nothing to erase loses.",
        _ => "Whoever is left with no move loses.",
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
