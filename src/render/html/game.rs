//! The calculator's side of the conversation in a game.

use maud::{Markup, html};

use super::answer;
use super::math::math;
use super::words::{message, paragraphs, rests_on, sentence};
use crate::calculator::game::Remark;
use crate::proof::Evidence;
use crate::render::record::{Persona, result};
use crate::render::{game, wording};
use crate::solver::game::{Game, Turn};

/// The board, the [`status`] and the [`history`] are always in view, so no remark repeats them.
pub fn remark(remark: &Remark, game: &Game) -> Markup {
    html! {
        @if let Some(said) = game::sentence(remark, game) {
            p.guess[matches!(remark, Remark::Doubt(_))] { (message(&said)) }
        }
        @match remark {
            Remark::Welcome => p { (game::goal(game.position())) },
            Remark::Moved => @if let Some(last) = game.turns().last() { p { (turn(game, last)) } },
            Remark::Why(analysis) | Remark::WhatIf(_, analysis) => {
                (paragraphs(&wording::reasons(analysis)))
                (rests_on(wording::standing(analysis, &Evidence::default())))
            },
            Remark::Answer(report) => (answer::report(report)),
            _ => (rests_on(game::standing(remark))),
        }
    }
}

/// Whose move it is, or who has won.
pub fn status(game: &Game, is_own_turn: bool) -> Markup {
    html! {
        p { @match result(game) {
            (state, Some(wins)) => { (sentence(&state)) " " strong { (wins) "." } },
            _ => {
                (math(game.position())) ": "
                strong {
                    @match Persona::of(game, game.mover()) {
                        _ if is_own_turn => "my move",
                        Persona::You => "your move",
                        mover => { (mover.subject()) " to move" },
                    }
                }
                "."
            },
        } }
    }
}

pub fn history(game: &Game) -> Markup {
    html! {
        p { "The game began with " (math(game.start())) "." }
        ol { @for each in game.turns() { li { (turn(game, each)) } } }
    }
}

fn turn(game: &Game, Turn { side, bite, rest }: &Turn) -> Markup {
    let bites = Persona::of(game, *side).says("bite", "bites");
    html! { (bites) " " (math(bite)) ", which leaves " (math(rest)) "." }
}
