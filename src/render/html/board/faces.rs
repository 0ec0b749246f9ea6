//! A complex. Its drawing serves a pointer. Its list has every face, and serves the keyboard too.

use itertools::Itertools;
use maud::{Markup, html};

use super::classes;
use crate::position::Move;
use crate::render::html::math::math;
use crate::render::picture::bites::{FaceButton, FaceButtons, FaceShape, Presence};
use crate::render::picture::geometry::{Point, inset, ring};

/// Pixels between the nearest two vertices, around the outermost, and around a triangle.
const SPACING: f64 = 90.0;
const MARGIN: f64 = 20.0;
const GROOVE: f64 = 7.0;

pub fn web(web: &FaceButtons, hint: Option<&Move>) -> Markup {
    let is_hinted = |it: &FaceButton| matches!(hint, Some(Move::Face(face)) if *face == it.face);
    let group = |shape: &FaceShape, draw: fn(&FaceShape) -> Markup| {
        let button = &web.faces[shape.face];
        let spot = (button.presence == Presence::Left).then_some(shape.face);
        html! {
            g.(classes(button.presence)).hinted[is_hinted(button)] data-spot=[spot] { (draw(shape)) }
        }
    };
    let [width, height] = [web.size.x, web.size.y].map(|it| (it * SPACING + 2.0 * MARGIN).round());
    html! {
        @if !web.shapes.is_empty() {
            .web aria-hidden="true" {
                svg.graph viewBox=(format!("-{MARGIN} -{MARGIN} {width} {height}")) {
                    @for shape in &web.shapes { (group(shape, in_place)) }
                }
                @for shape in &web.apart {
                    svg.apart viewBox="-46 -54 92 88" { (group(shape, apart)) }
                }
            }
        }
        @if !web.apart.is_empty() {
            p.aside { "Overlapping triangles are drawn apart." }
        }
        .faces { @for (spot, button) in web.faces.iter().enumerate() {
            @let bite = Move::Face(button.face.clone());
            @if button.presence == Presence::Left {
                button.face.hinted[is_hinted(button)] type="button" data-spot=(spot)
                    data-above=(button.above.iter().join(" ")) data-move=(bite)
                    aria-label={ "Erase " (bite) } { (math(&bite)) }
            } @else {
                span.face.(classes(button.presence)) aria-hidden="true" { (math(&bite)) }
            }
        } }
    }
}

fn in_place(FaceShape { corners, names, .. }: &FaceShape) -> Markup {
    html! {
        @match corners.iter().map(|&at| at * SPACING).collect_vec()[..] {
            [at] => {
                circle cx=(at.x.round()) cy=(at.y.round()) r="16" {}
                text x=(at.x.round()) y=(at.y.round()) { (names[0]) }
            },
            [a, b] => { polyline.reach points=(points([a, b])) {} polyline points=(points([a, b])) {} },
            [a, b, c] => polygon points=(points(inset([a, b, c], GROOVE))) {},
            _ => {},
        }
    }
}

fn apart(FaceShape { names, .. }: &FaceShape) -> Markup {
    let around = |radius| ring(3).into_iter().map(move |at| at * radius);
    html! {
        polygon points=(points(around(33.0))) {}
        @for (at, name) in around(44.0).zip(names) {
            text x=(at.x.round()) y=(at.y.round()) { (name) }
        }
    }
}

fn points(all: impl IntoIterator<Item = Point>) -> String {
    all.into_iter().map(|at| format!("{:.0},{:.0}", at.x, at.y)).join(" ")
}
