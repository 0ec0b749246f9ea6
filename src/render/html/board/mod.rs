//! A position whose bites are buttons, with a key to its marks.
//!
//! Each button has a number, `data-spot`, and lists in `data-above` the next spots that it takes with
//! it. `data-move` is the move as it would be typed. A tile of left-out cells has `data-ask` instead:
//! the range of each coordinate. What has been taken stays in its place, and is no button.

mod faces;
mod tiles;

use maud::{Markup, html};

use super::inline::message;
use crate::position::{Move, Position};
use crate::proof::{Message, message};
use crate::render::picture::bites::{ButtonGrid, FaceButtons, Presence};
use crate::render::prose::Prose;
use crate::solver::game::{Game, Participant};

pub fn board(game: &Game, hint: Option<&Move>) -> Markup {
    let drawn = match game.position() {
        Position::Board(_) => ButtonGrid::of(game, hint).map(|it| {
            html! { (tiles::bar(&it, hint)) (key(game, &tiles::marks(&it), &it.key)) }
        }),
        Position::Complex(_) => FaceButtons::of(game).map(|it| {
            html! { (faces::web(&it, hint)) (key(game, &[], &it.key)) }
        }),
    };
    drawn.unwrap_or_else(
        || html! { p { "This position is too large to draw, so type your moves." } },
    )
}

/// Each of the `marks` is a class and its meaning. The `letters` stand for long labels.
fn key(game: &Game, marks: &[(&str, &str)], letters: &[Message]) -> Markup {
    let [first, second] = match game.players() {
        Some(names) => names.each_ref().map(|it| format!("{}’s bite", Prose::default().quote(it))),
        None => ["Your bite", "My bite"].map(str::to_owned),
    };
    let common = [("taken by-first", &*first), ("taken by-second", &second), ("hinted", "Hint")];
    let clause = message!("here {}", Message::list("; ", letters.iter().cloned()));
    html! {
        ul.key aria-label="Key" {
            @for (class, meaning) in common.iter().chain(marks) {
                li { span class={ "swatch " (class) } {} (meaning) }
            }
        }
        @if !letters.is_empty() { p.aside { (message(&clause.sentence())) } }
    }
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
