//! The answer to one statement.

use maud::{Markup, PreEscaped, html};

use super::math::{math, whole};
use super::words::{message, paragraphs, quote, rests_on, runs, sentence, words};
use super::{diagnostic, help, steps, table};
use crate::calculator::certify::Certificate;
use crate::calculator::report::{Analysis, Claim, Evaluation, Outcome, Report};
use crate::formula::{Name, Spell};
use crate::language::syntax::Prominence;
use crate::proof::{Message, Proved, Unknown, message};
use crate::render::{FigureFormat, Format, Prose, figures, latex, strategy, text, wording};

pub fn report(report: &Report) -> Markup {
    html! { (diagnostic::remarks(report)) (answer(&report.outcome))
    @if let Some(it) = crate::render::deadline::notice() { p.note { (sentence(&it)) } } }
}

/// What copying an answer gives, if it is one.
pub fn latex(report: &Report) -> Option<String> {
    let text = match &report.outcome {
        Outcome::Certificate(it) => latex::paragraph(&latex::message(&certified(it))),
        _ => report.render(Format::Latex).ok()?,
    };
    (!text.is_empty()).then(|| text.trim_end().to_owned())
}

fn answer(outcome: &Outcome) -> Markup {
    html! {
        @match outcome {
            Outcome::Value(evaluation) => (value(evaluation, None)),
            Outcome::Let(name, evaluation) => (value(evaluation, Some(name))),
            Outcome::Define(function) => p { code { (quote(&function.signature())) } " is defined." },
            Outcome::Position(analysis, evidence) => {
                (headline(analysis))
                (paragraphs(&wording::reasons(analysis)))
                (rests_on(wording::standing(analysis, evidence)))
                (further(analysis))
            },
            Outcome::Claim(it) => (claim(it)),
            Outcome::Explain(subject, derivation, working) => {
                @if let Outcome::Position(analysis, _) = &**subject {
                    (headline(analysis))
                    (paragraphs(wording::lack_of_move(analysis).as_slice()))
                    (steps::derivation(derivation))
                    @if let Some(pointer) = strategy::pointer(analysis) { p { (sentence(&pointer)) } }
                } @else {
                    (answer(subject))
                    (working.as_ref().map_or_else(|| steps::derivation(derivation), steps::working))
                }
            },
            Outcome::Strategy(playbook) => {
                (headline(&playbook.opening))
                @match &playbook.defence {
                    Some(defence) => (table::defence(defence)),
                    None => (paragraphs(wording::lack_of_move(&playbook.opening).as_slice())),
                }
                (rests_on(playbook.basis()))
            },
            Outcome::Show(..) | Outcome::Draw(_) | Outcome::Replay(_) | Outcome::Plot(_) => {
                .figures { @for svg in figures(outcome, FigureFormat::Svg { ascii: false }) {
                    figure { (PreEscaped(svg)) }
                } }
            },
            Outcome::Print(Prominence::Line, text) => p { (Prose::default().words(text)) },
            Outcome::Print(_, text) => h3 { (Prose::default().words(text)) },
            Outcome::Table(it) => (table::table(it)),
            Outcome::Certificate(it) => {
                p.headline { (message(&certified(it))) }
                p { code { "chomp --check" } " verifies the file by the rules of the game alone." }
                (rests_on(it.basis))
            },
            Outcome::Set(settings, _) => pre { (text::settings(settings)) },
            Outcome::Help(page) => .help { (help::page(page)) },
            Outcome::Play(_) | Outcome::Load(_) | Outcome::Quit | Outcome::Error(_) => {},
        }
    }
}

/// The subject of an answer, which is only cut short if it would fill many screens.
fn subject(formula: &dyn Spell) -> Markup {
    let (markup, is_cut) = whole(formula);
    html! { (markup) @if is_cut { span.aside { " (cut short; the text file has all of it)" } } }
}

fn value(Evaluation { value, evidence }: &Evaluation, name: Option<&str>) -> Markup {
    html! {
        @match value {
            Ok(value) => {
                @match name {
                    Some(name) => p { (math(&Name(name.into()))) " is " (math(value)) "." },
                    None => p.headline { (subject(value)) },
                }
                @if let Some(why) = value.doubt() { p { "There may be more: " (message(&why.reason)) "." } }
                (rests_on(evidence.basis()))
            },
            Err(why) => (unknown(&html! {}, why)),
        }
    }
}

fn unknown(lead: &Markup, why: &Unknown) -> Markup {
    html! { p.headline { (lead) strong.doubtful { "unknown" } "." } p { (sentence(&why.reason)) } }
}

fn headline(Analysis { position, winner, bite }: &Analysis) -> Markup {
    let lead = html! { (subject(position)) ": " };
    let winner = match winner {
        Ok(winner) => winner,
        Err(why) => return unknown(&lead, why),
    };
    html! {
        p.headline {
            (lead) "the " strong { (winner.value) " player" } " wins"
            @match bite {
                Some(Ok(Proved { value: bite, .. })) => {
                    " by biting " (math(bite))
                    @if let Ok(rest) = position.bite(bite) { ", which leaves " (math(&rest)) }
                    "."
                },
                Some(Err(_)) => {
                    ", by " (words(&wording::method(&winner.derivation))) ". That proof names no move."
                },
                None => ".",
            }
        }
    }
}

/// What else can be asked about a position that is short to write.
fn further(Analysis { position, winner, .. }: &Analysis) -> Markup {
    let spelled = Prose::default().brief(position);
    let verbs = ["explain", "strategy", "show", "play"];
    html! {
        @if spelled.len() < Prose::LONGEST_QUOTE {
            p.further { @for verb in &verbs[if winner.is_ok() { 0 } else { 2 }..] {
                (runs(&format!("{verb} {spelled}"), verb))
            } }
        }
    }
}

fn claim(claim: &Claim) -> Markup {
    let tone = match claim.truth {
        Err(_) => "doubtful",
        Ok(_) if claim.went_as_expected() => "good",
        Ok(_) => "bad",
    };
    html! {
        p.headline {
            strong class=(tone) { (claim.verdict()) } (wording::expectation(claim))
            @if let Some(label) = &claim.label { ": " (quote(label)) }
        }
        @match &claim.truth {
            Ok(truth) => (paragraphs(&wording::particulars(claim, *truth))),
            Err(why) => p { (sentence(&why.reason)) },
        }
        (rests_on(claim.basis))
    }
}

fn certified(Certificate { position, winner, lines, .. }: &Certificate) -> Message {
    let members = lines.len() - 1;
    let noun = if members == 1 { "P-position" } else { "P-positions" };
    message!("{}: the {} player wins. The certificate has {} {}.", position, *winner, members, noun)
}
