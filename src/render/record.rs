//! The moves of a game, in words.

use itertools::Itertools;

use super::prose::{Prose, Tone};
use crate::position::Position;
use crate::proof::{Message, message};
use crate::solver::game::{Game, Participant, Turn};

/// What one side of a game is called.
#[derive(Clone, Copy)]
pub enum Persona<'a> {
    You,
    I,
    Named(&'a str),
}

impl<'a> Persona<'a> {
    pub fn of(game: &'a Game, side: Participant) -> Self {
        match (game.players(), side) {
            (Some([_, guest]), Participant::Guest) => Self::Named(guest),
            (Some([user, _]), _) => Self::Named(user),
            (None, Participant::Calculator) => Self::I,
            (None, _) => Self::You,
        }
    }

    pub fn subject(self) -> String {
        match self {
            Self::You => "You".to_owned(),
            Self::I => "I".to_owned(),
            Self::Named(name) => Prose::default().quote(name),
        }
    }

    /// The subject, with the form of a verb that it takes.
    pub fn says(self, plain: &str, third_person: &str) -> String {
        format!(
            "{} {}",
            self.subject(),
            if let Self::Named(_) = self { third_person } else { plain }
        )
    }
}

pub fn turn(prose: Prose, game: &Game, Turn { side, bite, rest }: &Turn) -> String {
    format!(
        "{} {}, which leaves {}.\n",
        prose.words(&Persona::of(game, *side).says("bite", "bites")),
        prose.paint(Tone::Strong, &prose.math(bite).to_string()),
        prose.brief(rest)
    )
}

/// The same as a clause, with its number from 1.
pub fn numbered(game: &Game, number: usize, Turn { side, bite, rest }: &Turn) -> Message {
    let bites = Persona::of(game, *side).says("bite", "bites");
    message!("{}. {} {}, which leaves {}", number, bites, bite, rest)
}

pub fn listing(prose: Prose, game: &Game) -> String {
    let lines = (1..)
        .zip(super::deadline::in_time(game.turns()))
        .map(|(number, each)| format!("{number:>3}. {}", turn(prose, game, each)));
    format!("The game began with {}.\n{}", prose.brief(game.start()), lines.format(""))
}

/// Why the game is over, and who has won; or only that it is not.
pub fn result(game: &Game) -> (Message, Option<String>) {
    let Some(winner) = game.winner() else {
        return (message!("The game is left unfinished at {}", game.position()), None);
    };
    let left = match game.position() {
        Position::Board(_) => "only the poison",
        Position::Complex(_) => "nothing to erase",
    };
    let loser = Persona::of(game, game.opponent(winner));
    (
        message!("{} {}", loser.says("have", "has"), left),
        Some(Persona::of(game, winner).says("win", "wins")),
    )
}

pub fn ending(prose: Prose, game: &Game) -> String {
    let tone =
        if game.winner() == Some(Participant::Calculator) { Tone::Strong } else { Tone::Good };
    let (state, wins) = result(game);
    let wins = wins.map(|wins| format!(" {}", prose.paint(tone, &prose.words(&(wins + ".")))));
    format!("{}.{}\n", prose.message(&state), wins.unwrap_or_default())
}
