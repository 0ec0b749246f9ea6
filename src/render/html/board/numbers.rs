//! A Hasse diagram, which serves a pointer. The list under it serves the keyboard too.

use maud::{Markup, html};

use super::spots::{group, list, points};
use crate::position::Move;
use crate::render::picture::bites::NumberButtons;
use crate::render::picture::hasse::Hasse;

pub fn diagram(NumberButtons { buttons, diagram }: &NumberButtons, hint: Option<&Move>) -> Markup {
    let drawing = |hasse: &Hasse| {
        let radius = (4.5 * hasse.widest as f64 + 7.0).max(16.0);
        let (scale, margin) = (hasse.scale(radius), radius + 4.0);
        let size = hasse.size.stretched(scale);
        let [width, height] = [size.x, size.y].map(|it| (it + 2.0 * margin).round());
        let spot =
            |bite: &Move| buttons.iter().position(|button| button.bite == *bite).unwrap_or(0);
        html! {
            .web aria-hidden="true" {
                svg.hasse width=(width) viewBox=(format!("-{margin} -{margin} {width} {height}")) {
                    @for edge in &hasse.edges {
                        @let path = points(edge.path.iter().map(|at| at.stretched(scale)));
                        (group(buttons, spot(&edge.upper), None, &html! { polyline points=(path) {} }))
                    }
                    @for node in &hasse.nodes {
                        @let at = node.at.stretched(scale);
                        (group(buttons, spot(&node.bite), hint, &html! {
                            circle cx=(at.x.round()) cy=(at.y.round()) r=(radius) {}
                            text x=(at.x.round()) y=(at.y.round()) { (node.label) }
                        }))
                    }
                }
            }
        }
    };
    html! {
        @if let Some(hasse) = diagram { (drawing(hasse)) }
        (list(buttons, "Take", hint))
    }
}
