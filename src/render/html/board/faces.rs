//! A complex. Its drawing serves a pointer. Its list has every face, and serves the keyboard too.

use itertools::Itertools;
use maud::{Markup, html};

use super::spots::{group, list, points};
use crate::position::Move;
use crate::render::picture::bites::{FaceButtons, FaceShape};
use crate::render::picture::geometry::{inset, ring};

/// Pixels between the nearest two vertices, around the outermost, and around a triangle.
const SPACING: f64 = 90.0;
const MARGIN: f64 = 20.0;
const GROOVE: f64 = 7.0;

pub fn web(web: &FaceButtons, hint: Option<&Move>) -> Markup {
    let group = |shape: &FaceShape, draw: fn(&FaceShape) -> Markup| {
        group(&web.faces, shape.face, hint, &draw(shape))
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
        (list(&web.faces, "Erase", hint))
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
