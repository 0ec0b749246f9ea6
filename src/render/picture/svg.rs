//! Pictures as SVG.

use std::io;

use itertools::Itertools;
use quick_xml::events::{BytesText, Event};

use super::geometry::{Point, point, rounded};
use super::labels::{LETTER_WIDTH, advance};
use super::rich_text::{Place, RichText};
use super::scene::{Anchor, FONT_SIZE, Ink, Primitive, SLANT, Scene};
use super::{Figure, Subject};
use crate::render::Prose;

/// The most marks in a plot. So many make a file of a few megabytes.
const MOST_MARKS: usize = 120_000;
const MARGIN: f64 = 16.0;
const LINE_HEIGHT: f64 = 19.0;
const LEAST_CAPTION_WIDTH: f64 = 380.0;
const FONTS: &str = "'STIX Two Text', 'Times New Roman', Times, serif";

type Writer = quick_xml::Writer<Vec<u8>>;

/// A whole file. In ASCII it looks the same, by way of character references.
pub fn draw(ascii: bool, subject: &Subject<'_>) -> String {
    Figure::draw(subject, MOST_MARKS, |figure| file(ascii, figure))
}

fn file(ascii: bool, figure: &Figure) -> String {
    let mut writer = Writer::new(Vec::new());
    document(&mut writer, figure).expect("writing to memory does not fail");
    let spell = |c: char| match c {
        _ if ascii && !c.is_ascii() => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    String::from_utf8_lossy(writer.get_ref()).chars().chain(['\n']).map(spell).collect()
}

fn document(writer: &mut Writer, figure: &Figure) -> io::Result<()> {
    let prose = Prose::default();
    let blank = Scene::default();
    let scene = figure.scene.as_ref().unwrap_or(&blank);
    let measure = scene.size.x.max(LEAST_CAPTION_WIDTH);
    let title = prose.message(&figure.title.sentence());
    let lines = [std::slice::from_ref(&figure.title), &figure.caption].map(|clauses| {
        RichText::of_sentences(clauses).wrap((0.95 * measure / LETTER_WIDTH) as usize)
    });
    let lines = lines.iter().flatten().collect_vec();
    let width =
        lines.iter().map(|line| line.characters().map(advance).sum()).fold(measure, f64::max);
    let width = width.ceil();

    let top = if scene.shapes.is_empty() { 0.0 } else { scene.size.y.ceil() + 14.0 };
    let size = point(width, top + LINE_HEIGHT * lines.len() as f64) + point(MARGIN, MARGIN) * 2.0;
    let root = writer.create_element("svg").with_attributes([
        ("xmlns", "http://www.w3.org/2000/svg"),
        ("width", &*size.x.to_string()),
        ("height", &size.y.to_string()),
        ("viewBox", &format!("-{MARGIN} -{MARGIN} {} {}", size.x, size.y)),
        ("font-family", FONTS),
        ("font-size", &FONT_SIZE.to_string()),
        ("role", "img"),
        ("xml:space", "preserve"),
    ]);
    root.write_inner_content(|writer| {
        new_line(writer)?;
        writer.create_element("title").write_text_content(BytesText::new(&title))?;
        // A white background keeps the picture legible on a dark page.
        let centre = size * 0.5 - point(MARGIN, MARGIN);
        shape(writer, &Primitive::Block { centre, size, rounding: 8.0 }, Ink::Paper)?;
        let shift = format!("translate({})", ((width - scene.size.x) / 2.0).round());
        new_line(writer)?;
        element(writer, "g", &[("transform", shift)]).write_inner_content(|writer| {
            scene.shapes.iter().try_for_each(|(each, ink)| shape(writer, each, *ink))?;
            new_line(writer)
        })?;
        for (index, line) in lines.iter().enumerate() {
            let at = point(width / 2.0, top + LINE_HEIGHT * (index as f64 + 0.5));
            text(writer, line, at, Anchor::Middle, Ink::Text)?;
        }
        new_line(writer)
    })?;
    Ok(())
}

fn shape(writer: &mut Writer, shape: &Primitive, ink: Ink) -> io::Result<()> {
    let (name, numbers, paint) = match *shape {
        Primitive::Block { centre, size, rounding } => {
            let Point { x, y } = centre - size * 0.5;
            let numbers =
                [("x", x), ("y", y), ("width", size.x), ("height", size.y), ("rx", rounding)];
            ("rect", numbers.to_vec(), "fill")
        }
        Primitive::Disc { centre, radius } => {
            ("circle", vec![("cx", centre.x), ("cy", centre.y), ("r", radius)], "fill")
        }
        Primitive::Line { ends: [a, b], width } => {
            let numbers =
                [("x1", a.x), ("y1", a.y), ("x2", b.x), ("y2", b.y), ("stroke-width", width)];
            ("line", numbers.to_vec(), "stroke")
        }
        Primitive::Dots { radius, .. } => ("path", vec![("stroke-width", 2.0 * radius)], "stroke"),
        Primitive::Tiles(_) => ("path", Vec::new(), "fill"),
        Primitive::Polygon { .. } => ("polygon", Vec::new(), "fill"),
        Primitive::Label { at, anchor, text: ref label } => {
            return text(writer, &RichText::of(label), at, anchor, ink);
        }
    };
    let mut attributes =
        numbers.into_iter().map(|(key, n)| (key, rounded(n).to_string())).collect_vec();
    let at = |at: &Point| format!("{},{}", rounded(at.x), rounded(at.y));
    attributes.extend(match shape {
        Primitive::Polygon { corners, opacity } => {
            vec![
                ("points", corners.iter().map(at).join(" ")),
                ("fill-opacity", format!("{opacity:.2}")),
            ]
        }
        Primitive::Dots { centres, .. } => {
            let path = centres.iter().map(|centre| format!("M{}h.01", at(centre))).join("");
            vec![("d", path), ("stroke-linecap", "round".to_owned())]
        }
        Primitive::Tiles(tiles) => {
            let tile = |[from, to]: &[Point; 2]| {
                format!("M{}H{}V{}H{}", at(from), rounded(to.x), rounded(to.y), rounded(from.x))
            };
            vec![
                ("d", tiles.iter().map(tile).join("")),
                ("shape-rendering", "crispEdges".to_owned()),
            ]
        }
        _ => Vec::new(),
    });
    attributes.push((paint, format!("#{}", ink.hex())));
    new_line(writer)?;
    element(writer, name, &attributes).write_empty().map(drop)
}

fn text(
    writer: &mut Writer,
    text: &RichText,
    at: Point,
    anchor: Anchor,
    ink: Ink,
) -> io::Result<()> {
    let (x, y) = (rounded(at.x), rounded(at.y));
    let baseline = rounded(y + FONT_SIZE / 3.0);
    let mut attributes = vec![
        ("x", x.to_string()),
        ("y", baseline.to_string()),
        ("fill", format!("#{}", ink.hex())),
    ];
    let (alignment, angle) = match anchor {
        Anchor::Start => (None, None),
        Anchor::Middle => (Some("middle"), None),
        Anchor::End => (Some("end"), None),
        Anchor::Slanted => (None, Some(SLANT)),
        Anchor::Upright => (Some("middle"), Some(90.0)),
    };
    attributes.extend(alignment.map(|it| ("text-anchor", it.to_owned())));
    attributes.extend(angle.map(|angle| ("transform", format!("rotate(-{angle} {x} {y})"))));
    new_line(writer)?;
    let content = |writer: &mut Writer| spans(writer, text);
    element(writer, "text", &attributes).write_inner_content(content).map(drop)
}

/// Viewers disagree on `baseline-shift`, so each span moves by hand from the last.
fn spans(writer: &mut Writer, text: &RichText) -> io::Result<()> {
    let mut last = Place::default();
    for (run, place) in text.runs() {
        if place == Place::default() && last == place {
            writer.write_event(Event::Text(BytesText::new(&run)))?;
        } else {
            let size = rounded(FONT_SIZE * 0.75f64.powi(place.depth.min(2)));
            let shift = (last.rise - place.rise) * 5;
            let attributes = [("dy", shift.to_string()), ("font-size", size.to_string())];
            element(writer, "tspan", &attributes).write_text_content(BytesText::new(&run))?;
        }
        last = place;
    }
    Ok(())
}

fn element<'a>(
    writer: &'a mut Writer,
    name: &'a str,
    attributes: &[(&str, String)],
) -> quick_xml::ElementWriter<'a, Vec<u8>> {
    writer
        .create_element(name)
        .with_attributes(attributes.iter().map(|(key, value)| (*key, &**value)))
}

/// The writer's own indentation would put spaces between the spans of a text.
fn new_line(writer: &mut Writer) -> io::Result<()> {
    writer.write_event(Event::Text(BytesText::new("\n")))
}
