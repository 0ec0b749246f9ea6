//! Strategies and worked arithmetic as JSON.

use super::tree::{Json, coordinates};
use crate::proof::Derivation;
use crate::proof::exposition::Passage;
use crate::proof::glossary::terms_of;
use crate::render::wording::{Audience, compose};
use crate::render::{Prose, text};
use crate::solver::strategy::rules::{Pattern, ReplyRule};
use crate::solver::strategy::{Defence, Exchange, Extent};
use crate::working::Working;

pub fn terms(steps: &[Derivation]) -> Json<'_> {
    Json::object(terms_of(steps).into_iter().map(|gloss| (gloss.term, gloss.meaning.into())))
}

/// The lines of a proof, as plain text sets them.
pub fn proof<'a>(prose: Prose, passages: &[Passage]) -> Json<'a> {
    let document = compose(Audience::Script, |it| it.proof(None, passages));
    let text = text::to_string(Prose { color: false, ..prose }, &document);
    Json::list(text.lines().map(Json::from).collect::<Vec<_>>().into_iter())
}

pub fn working(working: &Working) -> Json<'_> {
    let start = Json::object([("value", Json::Math(&working.start)), ("law", Json::NULL)]);
    let steps = working.steps.iter().map(|step| {
        Json::object([
            ("value", Json::Math(&step.result)),
            ("law", step.justification.name().into()),
            ("statement", step.justification.statement().into()),
            ("since", step.since.as_ref().map(|since| Json::Math(since)).into()),
        ])
    });
    Json::list([start].into_iter().chain(steps))
}

pub fn defence(prose: Prose, defence: Option<&Defence>) -> [(&str, Json<'_>); 5] {
    let rules = defence.into_iter().flat_map(|it| it.pairs.iter().chain(&it.nim)).map(rule);
    let replies = defence.into_iter().flat_map(|it| &it.tables).flat_map(move |table| {
        table.rows.iter().map(move |Exchange { bite, reply }| {
            let known = reply.as_ref().ok();
            let reason =
                reply.as_ref().err().map(|why| ("reason", prose.message(&why.reason).into()));
            let fields = [
                ("position", Json::Math(&table.position)),
                ("bite", coordinates(bite)),
                ("reply", known.map(|(reply, _)| coordinates(reply)).into()),
                ("leaves", known.map(|(_, rest)| Json::Math(rest)).into()),
            ];
            Json::object(fields.into_iter().chain(reason))
        })
    });
    let copies = defence.into_iter().flat_map(|it| &it.copies);
    let covers = defence.map(|defence| match defence.extent {
        Extent::SomeBites => "some bites",
        Extent::EveryBite => "every bite",
        Extent::WholeGame => "whole game",
    });
    [
        ("leaves", defence.map(|defence| Json::Math(&defence.position)).into()),
        ("rules", Json::list(rules)),
        ("copies", Json::list(copies.map(|pair| Json::list(pair.iter().map(|&it| it.into()))))),
        ("replies", Json::long_list(replies)),
        ("covers", covers.into()),
    ]
}

fn rule(ReplyRule { bite, reply, condition }: &ReplyRule) -> Json<'_> {
    fn cell(pattern: &Pattern) -> Json<'_> {
        Json::list(pattern.0.iter().map(|coordinate| Json::Math(coordinate)))
    }
    let condition = condition.as_ref().map(|condition| Json::Math(condition));
    Json::object([("bite", cell(bite)), ("reply", cell(reply)), ("if", condition.into())])
}
