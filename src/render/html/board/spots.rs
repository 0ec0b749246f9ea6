//! The moves of a finite position: as a list of buttons, and as shapes in a drawing.

use itertools::Itertools;
use maud::{Markup, html};

use super::classes;
use crate::position::Move;
use crate::render::html::math::math;
use crate::render::picture::bites::{Button, Presence};
use crate::render::picture::geometry::Point;

pub fn list(buttons: &[Button], verb: &str, hint: Option<&Move>) -> Markup {
    html! {
        .faces { @for (spot, Button { bite, presence, above }) in buttons.iter().enumerate() {
            @if *presence == Presence::Left {
                button.face.hinted[hint == Some(bite)] type="button" data-spot=(spot)
                    data-above=(above.iter().join(" ")) data-move=(bite)
                    aria-label={ (verb) " " (bite) } { (math(bite)) }
            } @else {
                span.face.(classes(*presence)) aria-hidden="true" { (math(bite)) }
            }
        } }
    }
}

/// Shapes that stand for the button at `spot`.
pub fn group(buttons: &[Button], spot: usize, hint: Option<&Move>, shapes: &Markup) -> Markup {
    let Button { bite, presence, .. } = &buttons[spot];
    let spot = (*presence == Presence::Left).then_some(spot);
    html! { g.(classes(*presence)).hinted[hint == Some(bite)] data-spot=[spot] { (shapes) } }
}

pub fn points(all: impl IntoIterator<Item = Point>) -> String {
    all.into_iter().map(|at| format!("{:.0},{:.0}", at.x, at.y)).join(" ")
}
