//! A game drawn move by move.

use super::picture::{Marks, Plate, terminal};
use super::prose::Prose;
use super::record::{ending, listing, numbered, result};
use crate::position::Position;
use crate::proof::{Message, message};
use crate::solver::game::Game;

/// Of a longer game, only the first moves are drawn.
const MOST_FRAMES: usize = 60;

/// One picture of a game.
pub struct Still<'a> {
    start: &'a Position,
    position: &'a Position,
    marks: Marks<'a>,
    title: Message,
}

/// Each move shaded on the position before it, and then the last position.
pub fn stills(game: &Game) -> impl Iterator<Item = Still<'_>> {
    let start = game.start();
    let moves =
        (1..).zip(game.history().take(MOST_FRAMES)).map(move |(number, (position, turn))| Still {
            start,
            position,
            marks: Marks::Bite(&turn.bite),
            title: numbered(game, number, turn),
        });
    let (mut title, wins) = result(game);
    title = Message::list(". ", [title].into_iter().chain(wins.map(|wins| message!("{}", wins))));
    if let Some(more @ 1..) = game.turns().len().checked_sub(MOST_FRAMES) {
        title = message!("After {} more that are not drawn: {}", more, title);
    }
    moves.chain([Still { start, position: game.position(), marks: Marks::Nothing, title }])
}

impl Still<'_> {
    pub fn plate(&self) -> Plate {
        Plate::in_a_game(self.start, self.position, self.marks, self.title.clone())
    }
}

pub fn text(prose: Prose, game: &Game) -> String {
    let stills = stills(game).filter(|still| matches!(still.marks, Marks::Bite(_)));
    let pictures = stills.map_while(|Still { start, position, marks, title }| {
        super::deadline::whole(|| terminal::in_a_game(prose, start, position, marks, title))
    });
    listing(prose, game) + "\n" + &pictures.collect::<String>() + &ending(prose, game)
}
