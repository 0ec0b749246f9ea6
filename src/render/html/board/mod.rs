//! A position whose bites are buttons, with a key to its marks.
//!
//! Each button has a number, `data-spot`, and lists in `data-above` the next spots that it takes with
//! it. `data-move` is the move as it would be typed. A tile of left-out cells has `data-ask` instead:
//! the range of each coordinate. What has been taken stays in its place, and is no button.
//!
//! Each summand of a sum has a `data-prefix`, which goes before its moves and its spots.

mod faces;
mod numbers;
mod spots;
mod tiles;

use itertools::Itertools;
use maud::{Markup, html};

use super::inline::message;
use crate::position::{Move, Position};
use crate::proof::{Message, message};
use crate::render::picture::bites::{ButtonGrid, FaceButtons, NumberButtons, Presence};
use crate::render::prose::Prose;
use crate::solver::game::{Game, Participant};

const MOST_SUMMANDS: usize = 24;

/// The buttons of a position, and what they add to the key.
#[derive(Default)]
struct Part {
    buttons: Markup,
    /// Each is a class and its meaning.
    marks: Vec<(&'static str, &'static str)>,
    /// What the letters in the labels stand for.
    letters: Vec<Message>,
}

pub fn board(game: &Game, hint: Option<&Move>) -> Markup {
    let Some(Part { buttons, marks, letters }) = part(game, hint) else {
        return html! { p { "This position is too large to draw, so type your moves." } };
    };
    html! { (buttons) (key(game, &marks)) (legend(&letters)) }
}

fn part(game: &Game, hint: Option<&Move>) -> Option<Part> {
    Some(match game.position() {
        Position::Board(_) => {
            let grid = ButtonGrid::of(game, hint)?;
            Part { buttons: tiles::bar(&grid, hint), marks: tiles::marks(&grid), letters: grid.key }
        }
        Position::Complex(_) => {
            let web = FaceButtons::of(game)?;
            Part { buttons: faces::web(&web, hint), letters: web.key, ..Part::default() }
        }
        Position::Sum(sum) if sum.summands().len() > MOST_SUMMANDS => return None,
        Position::Sum(sum) => {
            let own =
                |number| part(&game.in_summand(number)?, hint.and_then(|it| it.within(number)));
            summands(&(1..=sum.summands().len()).map(own).collect_vec())
        }
        _ => {
            let numbers = NumberButtons::of(game)?;
            let letters = numbers.diagram.iter().flat_map(|it| it.labels.definitions()).collect();
            Part { buttons: numbers::diagram(&numbers, hint), letters, ..Part::default() }
        }
    })
}

fn summands(parts: &[Option<Part>]) -> Part {
    let buttons = html! {
        .summands { @for (number, part) in (1..).zip(parts) {
            .summand role="group" aria-label={ "Summand " (number) } data-prefix={ (number) ": " } {
                p.aside aria-hidden="true" { "Summand " (number) }
                @match part {
                    Some(part) => { (part.buttons) (legend(&part.letters)) },
                    None => p { "It is too large to draw, so type its moves after “" (number) ":”." },
                }
            }
        } }
    };
    let marks = parts.iter().flatten().flat_map(|part| part.marks.clone()).unique().collect();
    Part { buttons, marks, ..Part::default() }
}

fn key(game: &Game, marks: &[(&str, &str)]) -> Markup {
    let [first, second] = match game.players() {
        Some(names) => names.each_ref().map(|it| format!("{}’s bite", Prose::default().quote(it))),
        None => ["Your bite", "My bite"].map(str::to_owned),
    };
    let common = [("taken by-first", &*first), ("taken by-second", &second), ("hinted", "Hint")];
    html! {
        ul.key aria-label="Key" {
            @for (class, meaning) in common.iter().chain(marks) {
                li { span class={ "swatch " (class) } {} (meaning) }
            }
        }
    }
}

fn legend(letters: &[Message]) -> Markup {
    let clause = message!("here {}", Message::list("; ", letters.iter().cloned()));
    html! { @if !letters.is_empty() { p.aside { (message(&clause.sentence())) } } }
}

/// The classes that say who has taken a spot, and when.
fn classes(presence: Presence) -> String {
    match presence {
        Presence::Left | Presence::Outside => String::new(),
        Presence::Taken => "taken".to_owned(),
        Presence::JustTaken { side, is_latest, is_chosen } => format!(
            "taken {}{}{}",
            if side == Participant::User { "by-first" } else { "by-second" },
            if is_latest { " latest" } else { "" },
            if is_chosen { " chosen" } else { "" }
        ),
    }
}
