//! The moves of a game, and how it stands.

use super::Composer;
use crate::position::Position;
use crate::proof::message;
use crate::render::document::{Block, Inline, Style, math, strong, toned, whole, words};
use crate::render::picture::{Marks, Role, Subject, View};
use crate::render::prose::{Prose, Tone};
use crate::solver::game::{Game, Participant, Turn};

/// Of a longer game, only the first moves are drawn.
const MOST_FRAMES: usize = 60;

impl<'a> Composer<'a> {
    pub fn history(&mut self, game: &'a Game) {
        self.add(Style::Line, words("The game began with ") + math(game.start()) + ".");
        let turns = game.turns().iter().map(|each| turn(game, each));
        self.blocks.push(Block::NumberedList(turns.collect()));
    }

    /// A terminal ends with a sentence where others have a picture of the last position.
    pub(super) fn replay(&mut self, game: &'a Game) {
        self.history(game);
        self.blocks.push(Block::Separator);
        if self.audience.is_at_a_terminal() {
            self.blocks.push(Block::Frames(frames(game).collect()));
            self.ending(game);
        } else {
            self.blocks.push(Block::Frames(frames(game).chain([last_frame(game)]).collect()));
        }
    }

    /// Whose move it is, or who has won.
    pub fn status(&mut self, game: &'a Game, is_own_turn: bool) {
        if let Some((why, wins)) = result(game) {
            self.add(Style::Headline, toned(tone(game), wins + "!"));
            return self.add(Style::Detail, why + ".");
        }
        let mover = match Persona::of(game, game.mover()) {
            _ if is_own_turn => "My move".to_owned(),
            Persona::You => "Your move".to_owned(),
            mover => format!("{} to move", mover.subject()),
        };
        self.add(Style::Headline, strong(mover));
    }

    /// Who has won and why, or where the game was left.
    pub(super) fn ending(&mut self, game: &'a Game) {
        let Some((why, wins)) = result(game) else {
            return self.add(Style::Line, words(UNFINISHED) + math(game.position()) + ".");
        };
        self.add(Style::Line, words(why) + ". " + toned(tone(game), wins + "."));
    }
}

/// A result is good news if a person has won.
fn tone(game: &Game) -> Tone {
    if game.winner() == Some(Participant::Calculator) { Tone::Strong } else { Tone::Good }
}

const UNFINISHED: &str = "The game is left unfinished at ";

/// Why the game is over and who has won, as two clauses. `None` if it is not over.
fn result(game: &Game) -> Option<(String, String)> {
    let winner = game.winner()?;
    let left = match game.position() {
        Position::Board(_) => "only the poison",
        Position::Complex(_) => "nothing to erase",
        _ => "no move",
    };
    let loser_has = Persona::of(game, game.opponent(winner)).says("have", "has");
    Some((format!("{loser_has} {left}"), Persona::of(game, winner).says("win", "wins")))
}

pub fn turn<'a>(game: &Game, Turn { side, bite, rest }: &'a Turn) -> Inline<'a> {
    let bites = Persona::of(game, *side).says("bite", "bites");
    words(bites) + " " + strong(whole(bite)) + ", which leaves " + math(rest) + "."
}

/// Each move, shaded on the position before it.
pub fn frames(game: &Game) -> impl Iterator<Item = Subject<'_>> {
    (1_usize..).zip(game.history().take(MOST_FRAMES)).map(|(number, (position, turn))| {
        let Turn { side, bite, rest } = turn;
        let bites = Persona::of(game, *side).says("bite", "bites");
        let title = message!("{}. {} {}, which leaves {}", number, bites, bite, rest);
        let role = Role::Frame(game.start(), title);
        Subject::Position(View { position, marks: Marks::Bite(bite), role })
    })
}

pub fn last_frame(game: &Game) -> Subject<'_> {
    let (start, position) = (game.start(), game.position());
    let mut title = match result(game) {
        Some((why, wins)) => message!("{}. {}", why, wins),
        None => message!("{}{}", UNFINISHED, position),
    };
    if let Some(more @ 1..) = game.turns().len().checked_sub(MOST_FRAMES) {
        title = message!("After {} more that are not drawn: {}", more, title);
    }
    Subject::Position(View { position, marks: Marks::Nothing, role: Role::Frame(start, title) })
}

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
