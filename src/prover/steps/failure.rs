//! What to say of a step that the search could not justify.

use std::fmt;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use super::frame::Frame;
use super::outline::{Part, Role};
use super::thesis::conditions;
use crate::budget::{Stop, poll};
use crate::formula::{Element, Printer, Spell, formula, separated};
use crate::language::judgement::describe;
use crate::language::syntax::{Expr, first_word};
use crate::language::{Halt, Span};
use crate::laws::Theory;
use crate::ordinal::Ordinal;
use crate::proof::{Argument, Math, Message, Unknown, message};
use crate::prover::search::Draft;
use crate::term::{Proposition, Term, Variable};

/// `fault` says what is wrong at `place`. `denial` is the line that could not be refuted, if there is one.
pub fn failure(
    place: &Span,
    fault: Message,
    frame: &Frame,
    draft: &Draft,
    theory: Theory<'_>,
    denial: Option<usize>,
) -> Halt {
    let values = denial.and_then(|at| counterexample(frame, draft, at));
    let example = values.map(|values| {
        let names = frame.variables.iter().map(|it| it.name.to_string());
        let instance = names.zip(values.into_iter().map(|it| Arc::new(it) as Math)).collect_vec();
        match instance[..] {
            [] => message!("It is false"),
            _ => message!("It fails for {}", describe(&instance)),
        }
    });
    let opening = message!("the proof fails {}: {}", whereabouts(place), fault);
    let laws =
        denial.filter(|_| example.is_none()).and_then(|at| likely_laws(theory, draft.says(at)));
    let sentences = [opening].into_iter().chain(example).chain([known(frame)]).chain(laws);
    Unknown::no_theorem(Message::list(". ", sentences)).into()
}

fn likely_laws(theory: Theory<'_>, denial: &Proposition) -> Option<Message> {
    let laws = theory.resembling([denial], |_| true);
    let names = laws.iter().take(3).map(|law| message!("\"{}\"", law.name())).collect_vec();
    (!names.is_empty()).then(|| message!("Split the step, or look at {}", Message::series(names)))
}

/// A limit or an interrupt, with the step that it has cut short.
pub fn stopped(place: &Span, stop: Stop) -> Halt {
    let reword = |reason| message!("{}. The proof stopped {}", reason, whereabouts(place));
    Unknown::from(stop).reworded(reword).into()
}

/// The fault that a thesis is not shown. It does not repeat a step that says just that.
pub fn not_shown(place: &Span, thesis: &Expr) -> Message {
    if first_word(place.text()) == "have"
        && place.text()["have".len()..].trim() == thesis.span.text()
    {
        message!("this is not shown")
    } else {
        message!("{} is not shown", thesis)
    }
}

fn whereabouts(place: &Span) -> Message {
    let line = place.source.place(place.start);
    match place.text() {
        "}" => message!("on {}, at the closing brace", line),
        _ => message!("on {}, at {}", line, place.quote()),
    }
}

/// All that is supposed, and the last few things that were shown.
fn known(frame: &Frame) -> Message {
    const MOST_SHOWN: usize = 6;
    const MOST_FACTS: usize = 20;
    let said =
        frame.facts.iter().filter_map(|it| Some((it.role.clone(), it.said.clone()?))).collect_vec();
    let shown = said.iter().positions(|(role, _)| *role == Role::Shown);
    let oldest = shown.rev().take(MOST_SHOWN).last().unwrap_or_default();
    let kept =
        said.iter().enumerate().filter(|(at, (role, _))| *at >= oldest || *role != Role::Shown);
    let facts = kept.tail(MOST_FACTS).map(|(_, (role, said))| {
        let said = Argument::Math(said.clone());
        match role {
            Role::InductionHypothesis => message!("the induction hypothesis, {}", said),
            Role::Leastness(_) => message!("{} is the least such ordinal", said),
            Role::Supposed | Role::Shown => message!("{}", said),
        }
    });
    match (said.len() - facts.len(), Message::list("; ", facts)) {
        _ if said.is_empty() => message!("Nothing is supposed there"),
        (0, facts) => message!("Known there: {}", facts),
        (more, facts) => message!("Known there: {}; and {} more from earlier steps", facts, more),
    }
}

/// The hypothesis of an induction on a variable, as in "α+ξ ≥ ξ for all ξ < β". `introduced` are the
/// variables and hypotheses before the thesis.
pub fn induction_hypothesis(
    variable: &Arc<str>,
    introduced: &[Part],
    thesis: &Expr,
    frame: &Frame,
) -> Math {
    let premises = introduced.iter().flat_map(|part| match part {
        Part::Fix(binder, _) => conditions(binder),
        Part::Hypothesis(hypothesis, _) => vec![hypothesis.clone()],
        _ => Vec::new(),
    });
    let premises = premises.filter(|it| it.mentions(|name| name == &**variable)).collect_vec();
    let is_taken = |name: &str| {
        frame.term(name).is_some()
            || premises.iter().chain([thesis]).any(|it| it.mentions(|own| own == name))
    };
    let smaller =
        Variable::named(if variable.is_ascii() { "k" } else { "ξ" }).primed(is_taken).name;
    let others = introduced.iter().filter_map(|part| match part {
        Part::Fix(binder, _) if binder.name != *variable => Some(binder.name.clone()),
        _ => None,
    });
    let (others, variable, thesis) =
        (others.collect_vec(), variable.clone(), thesis.clone().grouped());
    let premises = premises.iter().cloned().map(Expr::grouped).collect_vec();
    Arc::new(formula(move |printer| {
        let words = |text: &'static &'static str| Element::Words(text);
        let (own, smaller) = (Element::Variable(&variable), Element::Variable(&smaller));
        let mut renamed = Renamed { printer, from: &variable, to: smaller };
        thesis.print(&mut renamed)?;
        renamed.printer.row(&[&words(&" for all "), &smaller, &" < ", &own])?;
        if !premises.is_empty() {
            renamed.write(words(&" with "))?;
            separated(words(&" and "), || &premises).print(&mut renamed)?;
        }
        if !others.is_empty() {
            let others = separated(", ", || others.iter().map(|name| Element::Variable(name)));
            printer.row(&[&words(&", also at other values of "), &others])?;
        }
        Ok(())
    }))
}

/// Writes something else in the place of one variable.
struct Renamed<'a> {
    printer: &'a mut dyn Printer,
    from: &'a str,
    to: Element<'a>,
}

impl Printer for Renamed<'_> {
    fn write(&mut self, element: Element<'_>) -> fmt::Result {
        let Self { from, to, .. } = *self;
        match element {
            Element::Variable(name) if name == from => self.printer.write(to),
            Element::Script(tier, script, inline) => {
                let script = formula(|printer| script.print(&mut Renamed { printer, from, to }));
                self.printer.write(Element::Script(tier, &script, inline))
            }
            _ => self.printer.write(element),
        }
    }
}

/// Small values of the variables at which the denial holds, with all that is supposed. The other facts
/// follow from that and from the claim, so it is enough that none of them is seen to fail.
pub fn counterexample(frame: &Frame, draft: &Draft, denial: usize) -> Option<Vec<Ordinal>> {
    const MOST_TRIALS: usize = 20_000;
    static SMALL: LazyLock<Vec<Ordinal>> = LazyLock::new(|| {
        let (omega, two) = (Ordinal::omega(), Ordinal::from(2));
        let square = Ordinal::omega_to(two);
        let infinite = [
            omega.clone(),
            omega.successor(),
            &omega + &omega,
            square.clone(),
            &square + &omega,
            Ordinal::omega_to(omega),
        ];
        (0..5).map_into().chain(infinite).collect()
    });
    let (variables, denial) = (&frame.variables, draft.says(denial));
    let facts = || frame.facts.iter().map(|known| (&known.role, draft.says(known.line)));
    let supposed = facts().filter(|(role, _)| matches!(role, Role::Supposed | Role::Leastness(_)));
    let required = supposed.map(|(_, fact)| fact).chain([denial]).collect_vec();
    let mut waiting = vec![Vec::new()];
    for _ in (0..MOST_TRIALS).take_while(|_| poll(0).is_ok()) {
        let values = waiting.pop()?;
        let value =
            |own: &Variable| values.get(variables.iter().position(|it| it == own)?).cloned();
        let truth = |it: &Proposition| it.truth_value(&|term: &Term| term.value(&value));
        if facts().map(|(_, fact)| fact).chain([denial]).any(|it| truth(it) == Some(false)) {
            continue;
        }
        if values.len() < variables.len() {
            waiting.extend(
                SMALL.iter().rev().map(|next| [&values[..], std::slice::from_ref(next)].concat()),
            );
        } else if required.iter().all(|it| truth(it) == Some(true)) {
            return Some(values);
        }
    }
    None
}
