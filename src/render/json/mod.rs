//! Reports as JSON, one object a line.

#[cfg(feature = "cli")]
pub mod command;
mod data;
mod teaching;
mod tree;

use std::io::{self, Write};

use self::data::{Data, Expansion, type_of};
use self::tree::{Fields, Json, coordinates};
use super::wording::{Audience, compose};
use super::{Prose, deadline, text};
use crate::calculator::certify::Certificate;
use crate::calculator::drawing::Drawing;
use crate::calculator::plot::Plot;
use crate::calculator::report::{Analysis, Claim, Evaluation, Factorization, Outcome, Report};
use crate::calculator::table::{Summary, Table, TableCell};
use crate::language::Error;
use crate::language::syntax::Prominence;
use crate::language::value::Value;
use crate::position::Position;
use crate::proof::{Answer, Basis, Derivation, Evidence, Message, Moves, Unknown};
use crate::solver::game::{Game, Participant, Turn};

/// The fields of one object.
struct Object<'a> {
    prose: Prose,
    fields: Fields<'a>,
    expansion: Expansion,
}

pub fn report(prose: Prose, report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let file = report.source.file.as_deref();
    let mut object = Object::new(prose);
    object.set("file", file).set("line", report.line()).set("kind", kind(&report.outcome));
    object.outcome(&report.outcome);
    if !report.notes.is_empty() {
        let notes = report.notes.iter().map(move |note| prose.message(note).into());
        object.set("notes", Json::list(notes));
    }
    let cut_short = move || deadline::missed().map(|why| prose.message(&why.reason).into());
    object.set("cut_short", Json::later(cut_short));
    Json::Object(object.fields).write_line(prose.ascii, out)
}

fn kind(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Value(_) => "value",
        Outcome::Position(..) => "position",
        Outcome::Let(..) | Outcome::Define(_) => "let",
        Outcome::Claim(Claim { expected: true, .. }) => "claim",
        Outcome::Claim(_) => "refute",
        Outcome::Explain(..) => "explain",
        Outcome::Show(..) => "show",
        Outcome::Strategy(_) => "strategy",
        Outcome::Draw(_) => "draw",
        Outcome::Print(..) => "print",
        Outcome::Replay(_) => "replay",
        Outcome::Play(_) => "play",
        Outcome::Table(_) => "table",
        Outcome::Plot(_) => "plot",
        Outcome::Certificate(_) => "certify",
        Outcome::Factor(_) => "factor",
        Outcome::Load(_) => "load",
        Outcome::Set(..) => "set",
        Outcome::Help(_) => "help",
        Outcome::Quit => "quit",
        Outcome::Error(_) => "error",
    }
}

fn steps(prose: Prose, premises: &[Derivation]) -> Json<'_> {
    Json::long_list(premises.iter().map(move |step| {
        let (rule, words) = (step.rule(), move |text| prose.words(text).into());
        let theorems = move || Json::list(rule.lean.iter().map(move |name| words(name)));
        Json::object([
            ("rule", words(rule.name)),
            ("statement", words(rule.statement)),
            ("source", words(rule.source)),
            ("standing", rule.standing.to_string().into()),
            ("lean", Json::later(move || (!rule.lean.is_empty()).then(theorems))),
            ("idea", Json::later(move || Some(prose.message(&Message::marked(rule.idea?)).into()))),
            ("about", prose.message(step.message()).into()),
            ("steps", steps(prose, step.premises())),
            ("proof", Json::later(move || Some(teaching::proof(prose, step.text()?)))),
        ])
    }))
}

impl<'a> Object<'a> {
    fn new(prose: Prose) -> Self {
        Self { prose, fields: Fields::default(), expansion: Expansion::default() }
    }

    fn set(&mut self, field: &'a str, value: impl Into<Json<'a>>) -> &mut Self {
        self.fields.set(field, value.into());
        self
    }

    fn typed(&mut self, value: Value) -> &mut Self {
        let data = Data(value, self.expansion.clone());
        self.set("type", type_of(&data.0)).set("data", Json::Data(data))
    }

    fn position(&mut self, position: &'a Position) -> &mut Self {
        self.set("value", Json::Math(position)).typed(Value::Position(position.clone()))
    }

    fn reason(&mut self, unknown: Option<&Unknown>) -> &mut Self {
        let reason = unknown.map(|unknown| self.prose.message(&unknown.reason));
        reason.into_iter().fold(self, |object, reason| object.set("reason", reason))
    }

    fn rests_on(&mut self, basis: Option<Basis>) -> &mut Self {
        self.set("rests_on", basis.map(|basis| basis.standing.to_string()))
    }

    fn outcome(&mut self, outcome: &'a Outcome) -> &mut Self {
        match outcome {
            Outcome::Value(evaluation) => self.evaluation(evaluation),
            Outcome::Position(analysis, evidence) => self.analysis(analysis, evidence),
            Outcome::Let(name, evaluation) => {
                self.set("name", name.as_str()).evaluation(evaluation)
            }
            Outcome::Claim(claim) => self.claim(claim),
            Outcome::Explain(subject, premises, working) => {
                let steps = steps(self.prose, premises);
                self.outcome(subject).set("steps", steps).set("terms", teaching::terms(premises));
                working.iter().fold(self, |object, it| object.set("working", teaching::working(it)))
            }
            Outcome::Strategy(playbook) => {
                self.analysis(&playbook.opening, &Evidence::default());
                let fields = teaching::defence(self.prose, playbook.defence.as_ref());
                let object =
                    fields.into_iter().fold(self, |object, (name, it)| object.set(name, it));
                object.rests_on(playbook.basis())
            }
            Outcome::Show(position, moves) => self.position(position).moves(moves),
            Outcome::Draw(Drawing::Position(position, bite)) => {
                self.position(position).set("bite", bite.as_ref().map(coordinates))
            }
            Outcome::Draw(Drawing::Ordinal(ordinal)) => {
                self.set("value", Json::Math(ordinal)).typed(ordinal.clone().into())
            }
            Outcome::Print(prominence, text) => self.set("text", text.as_str()).set(
                "style",
                match prominence {
                    Prominence::Line => "line",
                    Prominence::Heading => "heading",
                    Prominence::Title => "title",
                },
            ),
            Outcome::Play(game) | Outcome::Replay(game) => self.game(game),
            Outcome::Table(table) => self.table(table),
            Outcome::Plot(plot) => self.plot(plot),
            Outcome::Certificate(certificate) => self.certificate(certificate),
            Outcome::Factor(factorization) => self.factorization(factorization),
            Outcome::Load(file) => self.set("path", file.text.as_str()),
            Outcome::Define(function) => {
                let parameters = function.parameters.iter().map(|name| Json::from(&**name));
                self.set("name", function.name.as_str()).set("parameters", Json::list(parameters))
            }
            Outcome::Set(settings, _) => self
                .set("time_limit", settings.time_limit.unwrap_or_default().as_secs_f64())
                .set("memory_limit", settings.memory_limit)
                .set("cited", settings.cited),
            Outcome::Help(page) => {
                let document = compose(Audience::Prompt, |it| it.help(page));
                self.set("text", text::to_string(Prose { color: false, ..self.prose }, &document))
            }
            Outcome::Quit => self,
            Outcome::Error(error) => self.error(error),
        }
    }

    fn evaluation(&mut self, Evaluation { value, evidence }: &'a Evaluation) -> &mut Self {
        let doubt = value.as_ref().map_or_else(Some, |value| value.doubt());
        match value {
            Ok(Value::AtLeast(set)) => {
                self.set("value", Json::NULL).set("at_least", Json::Math(&set.found))
            }
            Ok(value) => self.set("value", Json::Math(value)).typed(value.clone()),
            Err(_) => self.set("value", Json::NULL),
        };
        self.rests_on(evidence.basis()).reason(doubt)
    }

    fn factorization(&mut self, whole: &'a Factorization) -> &mut Self {
        let factors = whole.powers.iter().map(|power| {
            Json::object([
                ("prime", Json::Math(&power.prime)),
                ("copies", power.copies.to_string().into()),
                ("probable", power.prime.is_beyond_certain_test().into()),
            ])
        });
        self.set("value", Json::Math(&whole.product))
            .typed(whole.ordinal.clone().into())
            .set("factors", Json::long_list(factors))
            .rests_on(whole.evidence.basis())
    }

    fn analysis(&mut self, analysis: &'a Analysis, evidence: &Evidence) -> &mut Self {
        let Analysis { position, winner, bite } = analysis;
        let unknown = winner.as_ref().err().or(bite.as_ref().and_then(|bite| bite.as_ref().err()));
        self.position(position)
            .set(
                "winner",
                winner
                    .as_ref()
                    .map_or_else(|_| "unknown".to_owned(), |winner| winner.value.to_string()),
            )
            .set("move", bite.iter().flatten().next().map(|bite| coordinates(&bite.value)))
            .rests_on(Basis::all([analysis.basis(), evidence.basis()]))
            .reason(unknown)
    }

    /// As with a value, only a set that is known to be complete goes by the plain name.
    fn moves(&mut self, moves: &'a Answer<Moves>) -> &mut Self {
        let doubt = moves.as_ref().map_or_else(Some, |moves| moves.value.incomplete.as_ref());
        let moves = moves.as_ref().ok();
        let found = moves.map(|moves| Json::long_list(moves.value.found.iter().map(coordinates)));
        if doubt.is_none() {
            self.set("moves", found);
        } else {
            let found = found.unwrap_or_else(|| Json::list(std::iter::empty()));
            self.set("moves", Json::NULL).set("at_least", found);
        }
        self.rests_on(moves.map(|moves| moves.derivation.basis())).reason(doubt)
    }

    fn claim(&mut self, claim: &'a Claim) -> &mut Self {
        self.set("verdict", claim.verdict()).set("label", claim.label.as_deref());
        if !claim.instance.is_empty() {
            let role = if matches!(claim.truth, Ok(true)) { "witness" } else { "counterexample" };
            let values = claim.instance.iter().map(|(name, value)| (&**name, Json::Math(&**value)));
            self.set(role, Json::object(values));
        }
        self.rests_on(claim.basis).reason(claim.truth.as_ref().err())
    }

    fn game(&mut self, game: &'a Game) -> &mut Self {
        let name = move |side| match side {
            Participant::User if game.players().is_some() => "first",
            Participant::Guest => "second",
            Participant::User => "user",
            Participant::Calculator => "calculator",
        };
        if let Some(players) = game.players() {
            self.set("players", Json::list(players.iter().map(|name| name.as_str().into())));
        }
        let turns = game.turns().iter().map(move |Turn { side, bite, rest }| {
            let by = name(*side).into();
            Json::object([("by", by), ("move", coordinates(bite)), ("leaves", Json::Math(rest))])
        });
        self.position(game.start())
            .set("moves", Json::long_list(turns))
            .set("won_by", game.winner().map(name))
    }

    fn table(&mut self, table: &'a Table) -> &mut Self {
        let (prose, expansion) = (self.prose, self.expansion.clone());
        let cell = move |(keys, (expression, cell)): (Vec<_>, (&'a String, &'a TableCell))| {
            let mut object = Self { expansion: expansion.clone(), ..Self::new(prose) };
            let keys =
                keys.into_iter().map(|key: Option<&'a Value>| key.map(|it| Json::Math(it)).into());
            object.set("at", Json::object(table.variables().zip(keys)));
            if table.expressions.len() > 1 {
                object.set("expression", expression.as_str());
            }
            match cell {
                Ok(evaluation) => object.evaluation(evaluation.as_ref()?),
                Err(error) => object.set("value", Json::NULL).error(error),
            };
            Some(Json::Object(object.fields))
        };
        let cells = table.instances().flat_map(|(keys, cells)| {
            std::iter::repeat(keys).zip(table.expressions.iter().zip(cells))
        });
        let rows = table.instances().map(|(keys, cells)| {
            let values = cells.iter().map(|it| it.as_ref().ok()?.as_ref()?.value.as_ref().ok());
            keys.into_iter().chain(values).map(Option::<&Value>::cloned).collect()
        });
        let columns = table.variables().chain(table.expressions.iter().map(String::as_str));
        self.set("cells", Json::list(deadline::in_time(cells).filter_map(cell))).frame(
            columns,
            rows,
            &table.summary,
        )
    }

    fn plot(&mut self, plot: &'a Plot) -> &mut Self {
        let point = |index| plot.series.iter().map(|it| it.value(it.coordinates[index])).collect();
        let rows = (0..plot.series[0].coordinates.len()).map(point);
        self.frame(plot.series.iter().map(|series| &*series.label), rows, &plot.summary);
        let doubt = plot.summary.doubts.first().filter(|_| !plot.summary.is_unfinished());
        self.reason(doubt.map(|doubt| &doubt.reason))
    }

    /// The data of all instances, as a data frame takes them.
    fn frame(
        &mut self,
        columns: impl Iterator<Item = &'a str> + 'a,
        rows: impl Iterator<Item = Vec<Option<Value>>> + 'a,
        summary: &Summary,
    ) -> &mut Self {
        let expansion = self.expansion.clone();
        let row = move |values: Vec<Option<Value>>| {
            let expansion = expansion.clone();
            let known = values.into_iter().map(|value| value.filter(|it| it.doubt().is_none()));
            Json::list(
                known.map(move |it| it.map(|it| Json::Data(Data(it, expansion.clone()))).into()),
            )
        };
        let is_finished = !summary.is_unfinished();
        let is_complete = move || Some((is_finished && deadline::missed().is_none()).into());
        self.set("columns", Json::list(columns.map(Json::from)))
            .set("rows", Json::list(deadline::in_time(rows).map(row)))
            .set("complete", Json::later(is_complete))
            .rests_on(summary.basis)
            .reason(summary.why_unfinished())
    }

    fn certificate(&mut self, certificate: &'a Certificate) -> &mut Self {
        let Certificate { position, winner, lines, file, basis } = certificate;
        let line = |line: &String| Json::Scalar(line.parse().expect("each line is JSON"));
        self.set("value", Json::Math(position))
            .typed(position.clone().into())
            .set("winner", winner.to_string())
            .set("path", file.as_ref().map(|file| file.text.as_str()))
            .set("certificate", Json::long_list(lines.iter().map(line)))
            .rests_on(*basis)
    }

    /// `line` is where the statement starts, so the error's own line has a field to itself.
    fn error(&mut self, error: &Error) -> &mut Self {
        let fault = error.fault();
        let parts =
            [&fault.message].into_iter().chain(&fault.help).map(|part| self.prose.message(part));
        let (message, (line, column)) =
            (parts.collect::<Vec<_>>().join("; "), fault.span.source.locate(fault.span.start));
        self.set("message", message).set("column", column).set("error_line", line);
        let elsewhere = fault.caller.as_ref().map(|_| fault.span.source.file.as_deref());
        elsewhere.into_iter().fold(self, |object, file| object.set("error_file", file))
    }
}
