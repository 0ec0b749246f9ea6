//! Parsing a whole statement.

use std::sync::Arc;

use itertools::Itertools;
use pest::Parser;

use super::ambiguity::{self, comments};
use super::definitions::{Definitions, NoDefinitions};
use super::diagnose::diagnose;
use super::expression::{Builder, bindable};
use super::grammar::{Grammar, Pair, Rule, span_of};
use super::keywords::stray_continuation;
use super::limits::check_text;
use super::phrases::definition_without_let;
use super::proofs::unquote;
use super::tree::{Command, Expr, FileName, Prominence, Statement};
use super::words::{begins_statement, first_word, is_invisible};
use crate::language::{Error, Source, Span};
use crate::proof::{Message, message};

fn parse<'s>(
    source: &'s Arc<Source>,
    rule: Rule,
    names: &dyn Definitions,
) -> Result<Pair<'s>, Error> {
    check_text(source)?;
    stray_continuation(source).map_or(Ok(()), Err)?;
    let mut pairs =
        Grammar::parse(rule, &source.text).map_err(|failure| diagnose(source, &failure, names))?;
    Ok(pairs.next().expect("the grammar gives one statement or expression"))
}

/// Parses a statement, and refuses one that has two likely meanings. A bare expression whose comment
/// reads as a natural sum decides nothing, and only gets a note.
///
/// Invisible characters count as spaces. If that fails, one may be inside a word, so they are taken
/// out of the source.
pub fn parse_statement(
    source: &mut Arc<Source>,
    names: &dyn Definitions,
) -> Result<(Statement, Vec<Message>), Error> {
    let parsed = read_statement(source, names).or_else(|error| {
        if !source.text.contains(is_invisible) {
            return Err(error);
        }
        Arc::make_mut(source).remove(is_invisible);
        read_statement(source, names)
    });
    let statement = match (parsed, natural_sum(source, names)) {
        (Ok(statement), None) => statement,
        (Ok(statement @ Statement::Evaluate(_)), Some((_, advice))) => {
            ambiguity::check_statement(&statement, names)?;
            return Ok((statement, vec![message!("`#` starts a comment; {}", advice)]));
        }
        (Ok(_), Some((span, advice))) => {
            let message = message!("the `#` after this has two likely meanings");
            return Err(Error::new(&span, message).help(advice));
        }
        (Err(error), Some((_, advice))) => {
            return Err(error.help(message!("`#` starts a comment; {}", advice)));
        }
        (Err(error), None) => return Err(error),
    };
    ambiguity::check_statement(&statement, names)?;
    if let Statement::Evaluate(expr) = &statement {
        definition_without_let(expr, names).map_or(Ok(()), Err)?;
    }
    Ok((statement, Vec::new()))
}

fn read_statement(source: &Arc<Source>, names: &dyn Definitions) -> Result<Statement, Error> {
    statement(&mut Builder::new(source, names), parse(source, Rule::statement, names)?)
}

/// If the statement reads on into one of its comments once each `#` is taken for a sum: the place
/// before that comment, and advice.
fn natural_sum(source: &Arc<Source>, names: &dyn Definitions) -> Option<(Span, Message)> {
    // The formula may be followed by a real comment, another statement or a full stop.
    let readings = source.comments.iter().flat_map(|(offset, comment)| {
        let start = comment.split(['#', ';']).next().unwrap_or_default();
        [comment, start.trim_end().trim_end_matches('.')].map(|reading| (offset, reading))
    });
    readings.dedup().find_map(|(offset, comment)| {
        let written = format!("{} # {}", source.text.get(..*offset)?, comment.trim());
        let (before, after) = written.split_at(*offset);
        let joined = Source::lone(&format!("{before}{}", after.replace('#', "+")));
        let advice =
            comments::natural_sum(&read_statement(&joined, names).ok()?, &written, *offset)?;
        Some((Span::of_character(source, before.floor_char_boundary(offset - 1)), advice))
    })
}

/// Parses the program's own text, or a text whose form alone matters, without the check for ambiguity.
pub fn parse_expression(text: &str) -> Result<Expr, Error> {
    read_expression(text, &NoDefinitions)
}

/// Parses a user's expression, and refuses one that has two likely meanings.
pub fn parse_expression_with(text: &str, names: &dyn Definitions) -> Result<Expr, Error> {
    let expr = read_expression(text, names)?;
    ambiguity::check(&expr).map(|()| expr)
}

fn read_expression(text: &str, names: &dyn Definitions) -> Result<Expr, Error> {
    let source = Source::lone(text);
    Builder::new(&source, names).expression(parse(&source, Rule::lone_expression, names)?)
}

/// A name or a label that a statement sets.
pub enum Target {
    Value(String),
    Function(String),
    Label(String),
}

/// The name that a statement sets, as far as can be told even if the rest is faulty.
pub fn bound_name(source: &Arc<Source>) -> Option<Target> {
    let text = &source.text;
    if !begins_statement(first_word(text)) {
        return Some(Target::Value("ans".to_owned()));
    }
    if let Ok(parts) = Grammar::parse(Rule::claim_start, text) {
        return parts.last().map(|label| Target::Label(unquote(&label)));
    }
    let mut parts = Grammar::parse(Rule::binding_start, text).ok()?.skip(1);
    let name = bindable(&span_of(source, &parts.next()?)).ok()?;
    Some(if parts.next().is_some() { Target::Function(name) } else { Target::Value(name) })
}

fn file_name(builder: &Builder<'_>, label: &Pair<'_>) -> Result<FileName, Error> {
    let (text, span) = (unquote(label), builder.span(label));
    if text.is_empty() {
        return Err(Error::new(&span, message!("the name of the file is empty")));
    }
    Ok(FileName { text, span })
}

fn statement(builder: &mut Builder<'_>, pair: Pair<'_>) -> Result<Statement, Error> {
    let rule = pair.as_rule();
    if rule == Rule::expression {
        return Ok(Statement::Evaluate(builder.expression(pair)?));
    }
    let mut parts = pair.into_inner().collect_vec();
    let opening = parts.remove(0);
    let keyword = opening.as_rule();
    let mut body = || parts.pop().expect("the grammar ends this statement with an expression");
    Ok(match rule {
        Rule::binding => {
            let (value, name) = (body(), bindable(&builder.span(&parts[0]))?);
            match parts.get(1).cloned() {
                Some(parameters) => {
                    Statement::Define(builder.function(name, parameters, value)?.into())
                }
                None => Statement::Let(name, builder.expression(value)?),
            }
        }
        Rule::claim => Statement::Claim {
            expected: keyword == Rule::claim_word,
            assertion: builder.assertion(parts)?.into(),
        },
        Rule::explain => Statement::Explain(builder.assertion(parts)?.into()),
        Rule::recall => Statement::Recall(builder.label(&body())),
        Rule::show => Statement::Command(Command::Show, builder.expression(body())?),
        Rule::strategy => Statement::Command(Command::Strategy, builder.expression(body())?),
        Rule::table | Rule::plot => {
            let values = body().into_inner();
            let listing = builder.comprehension(&parts, values)?;
            if rule == Rule::table { Statement::Table(listing) } else { Statement::Plot(listing) }
        }
        Rule::factor => Statement::Factor {
            subject: builder.expression(body())?,
            is_explained: keyword == Rule::explain_word,
        },
        Rule::load => Statement::Load(file_name(builder, &body())?),
        Rule::certify => {
            let file = parts.get(1).map(|label| file_name(builder, label)).transpose()?;
            Statement::Certify(builder.expression(parts.remove(0))?, file)
        }
        Rule::setting => Statement::Set(
            parts.first().map(|pair| builder.span(pair)),
            parts.get(1).map(|pair| builder.span(pair)),
        ),
        Rule::draw => {
            let mut parts = parts.into_iter().map(|part| builder.expression(part));
            let subject = parts.next().expect("the grammar gives `draw` a subject")?;
            Statement::Draw(subject, parts.next().transpose()?)
        }
        Rule::play => {
            let position = builder.expression(parts.remove(0))?;
            Statement::Play(position, parts.iter().map(unquote).collect_array())
        }
        Rule::replay => {
            let record = parts.into_iter().map(|part| builder.expression(part)).try_collect()?;
            Statement::Replay(builder.span(&opening), record)
        }
        Rule::print => {
            let text = unquote(&body());
            let prominence = match parts.first().map(Pair::as_rule) {
                Some(Rule::heading_word) => Prominence::Heading,
                Some(_) => Prominence::Title,
                None => Prominence::Line,
            };
            Statement::Print(prominence, text)
        }
        Rule::help => Statement::Help(parts.first().map(|pair| builder.span(pair))),
        _ => Statement::Quit,
    })
}
