//! A checked proof as a book would give it: the cases, the witnesses, and each step with its law.

use std::collections::HashSet;

use itertools::Itertools;

use super::outline::Outline;
use super::rules::{ARITHMETIC, CASES, CONCLUSION, INDUCTION, SUPPOSITION, WITNESS};
use super::wording::{Chain, are_alike, is_evident, is_finite_by_form, plainly};
use crate::budget::poll;
use crate::language::rules::EVALUATION;
use crate::language::with_stack;
use crate::laws::rule_of;
use crate::logic::{Established, Law, Line, Reason};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Argument, Derivation, Message, Rule, message};
use crate::term::{Proposition, Shape, Term, Variable};

pub fn narrate(proof: &Established) -> Vec<Derivation> {
    let (told, known, required, steps) = Default::default();
    Narrator { proof, outline: Outline(proof.lines()), told, known, required, steps }
        .passage(proof.lines().len() - 1)
}

#[derive(Clone)]
struct Narrator<'a> {
    proof: &'a Established,
    outline: Outline<'a>,
    /// The lines that this case and those around it have dealt with.
    told: HashSet<usize>,
    /// What they have supposed.
    known: Vec<Proposition>,
    /// The denial of what they set out to show, if they have supposed it without saying so.
    required: Option<Proposition>,
    steps: Vec<Derivation>,
}

impl Narrator<'_> {
    /// The steps that lead to a contradiction.
    fn passage(mut self, end: usize) -> Vec<Derivation> {
        self.introduce(end);
        self.tell(end);
        self.steps
    }

    fn said(&self, proposition: &Proposition) -> Message {
        message!("{}", &self.renamed(&plainly(proposition, &self.known)))
    }

    /// The proposition with a name of its own for each quantified variable.
    fn renamed(&self, proposition: &Proposition) -> Proposition {
        let mut outer = proposition.clone();
        if let Proposition::Forall(variable, body) | Proposition::Exists(variable, body) =
            &mut outer
        {
            let new = self.distinct(variable, body);
            *body = body.substitute(variable, &new.bound()).into();
            *variable = new;
        }
        outer.map_parts(|part| self.renamed(part))
    }

    /// A quantified variable, with primes if its name is that of a variable from outside its body.
    fn distinct(&self, variable: &Variable, body: &Proposition) -> Variable {
        let chosen =
            self.outline.0.iter().enumerate().filter_map(|(at, line)| match &line.reason {
                Reason::Choice(own) => Some((&own.name, self.told.contains(&at))),
                _ => None,
            });
        // The variables of enclosing quantifiers have lower indices.
        let in_body = body.subterms().filter_map(|term| match term.shape() {
            Shape::Bound(own) => Some((&own.name, own.index < variable.index)),
            Shape::Chosen(own) => Some((&own.name, true)),
            _ => None,
        });
        let names = chosen.chain(in_body).collect_vec();
        if !names.contains(&(&variable.name, true)) {
            return variable.clone();
        }
        variable.primed(|name| names.iter().any(|(own, _)| ***own == *name))
    }

    fn is_known(&self, proposition: &Proposition) -> bool {
        self.known.iter().any(|known| are_alike(known, proposition))
    }

    /// Whether a supposition can go unsaid, because the passage will end by showing its opposite "as
    /// required". That can be so of only one, which this records.
    fn leave_unsaid(&mut self, supposed: &Proposition) -> bool {
        self.outline.is_goal(supposed)
            && self.required.get_or_insert_with(|| supposed.clone()) == supposed
    }

    fn is_unsaid(&self, at: usize) -> bool {
        self.required.as_ref() == Some(self.outline.says(self.outline.original(at)))
    }

    /// Whether the proposition was supposed as one of several alternatives that were open at the time.
    fn is_alternative(&self, proposition: &Proposition) -> bool {
        let mut supposed = self.known.iter().enumerate();
        supposed.any(|(at, known)| {
            matches!(plainly(known, &self.known[..at]), Proposition::Or(parts)
                if parts.iter().any(|part| are_alike(part, proposition)))
        })
    }

    /// Names the claim's variables that this passage is the first to have, with what is supposed of them.
    fn introduce(&mut self, end: usize) {
        let outline = self.outline;
        let is_due = |root| {
            outline.is_denial(root)
                || matches!(outline.line(root).reason, Reason::Assumption)
                    && self.told.contains(&root)
        };
        let choices = (0..end).filter_map(|at| match &outline.line(at).reason {
            Reason::Choice(name) if !self.told.contains(&at) && is_due(outline.origin(at)) => {
                Some((at, Argument::name(&name.name)))
            }
            _ => None,
        });
        let (choices, names): (Vec<_>, Vec<_>) = choices.unzip();
        self.told.extend(&choices);
        let supposed = choices.iter().flat_map(|&at| outline.says(at).conjuncts()[0].conjuncts());
        let mut given =
            supposed.filter(|part| !matches!(part, Proposition::Exists(..))).collect_vec();
        let Some(denied) = given.pop() else { return };
        let with = if given.is_empty() {
            message!("")
        } else {
            let parts = given.iter().map(|part| self.renamed(&plainly(part, &self.known)));
            message!(" with {}", &Proposition::all(parts))
        };
        self.known.extend(given.into_iter().cloned());
        let shown = plainly(denied, &self.known);
        let fails = if let Proposition::Compare(..) = shown {
            message!("{}", &shown)
        } else {
            message!("the claim fails")
        };
        let least = choices
            .iter()
            .position(|&at| outline.uses(&outline.says(at).conjuncts()[1]).next().is_some());
        let (least, names) = (least.map(|at| names[at].clone()), Message::list(", ", names));
        let step = match least {
            Some(least) => INDUCTION.step(message!(
                "suppose that {} for some {}{}, and take the least such {}",
                fails,
                names,
                with,
                least
            )),
            None if self.leave_unsaid(denied) || matches!(denied, Proposition::Forall(..)) => {
                SUPPOSITION.step(message!("take any {}{}", names, with))
            }
            None => {
                SUPPOSITION.step(message!("take any {}{}, and suppose that {}", names, with, fails))
            }
        };
        self.steps.push(step);
    }

    fn tell(&mut self, at: usize) {
        if !self.told.insert(at) || poll(0).is_err() {
            return;
        }
        let line = self.outline.line(at);
        with_stack(|| match &line.reason {
            Reason::Cases => self.tell_cases(line),
            Reason::Choice(name) => {
                let about = message!(
                    "some {} has {}",
                    Argument::name(&name.name),
                    self.said(&line.proposition.conjuncts()[0])
                );
                let (source, given) = self.outline.source(line.premises[0]);
                self.tell_part(source, &given, &line.proposition, about);
            }
            Reason::Connectives | Reason::Instance(_) | Reason::Law(..) | Reason::Theorem(_) => {
                let (source, mut given) = self.outline.source(at);
                if line.proposition.is_false()
                    && let Some(step) = self.tell_witness(source, &given)
                {
                    return self.steps.push(step);
                }
                // Where every part is ruled out, the last one is the conclusion.
                let denied = given.pop_if(|_| line.proposition.is_false());
                let conclusion = denied.map_or_else(
                    || line.proposition.clone(),
                    |it| self.outline.says(it).negation(),
                );
                self.tell_all(denied.as_slice());
                self.tell_part(source, &given, &conclusion, self.said(&conclusion));
                self.steps
                    .extend(denied.map(|denied| self.conclusion(self.said(&conclusion), denied)));
            }
            Reason::Evaluation if self.proof.evidence(at).is_empty() => {}
            Reason::Evaluation => self.steps.push(
                EVALUATION.step(self.said(&line.proposition)).resting_on(self.proof.evidence(at)),
            ),
            Reason::Arithmetic(_) => {
                let mut inputs = self.outline.inputs(at);
                self.tell_all(&inputs);
                // The rule speaks of natural numbers, so it goes without saying that plain ones are finite.
                inputs.retain(|&at| {
                    !matches!(self.outline.says(at), said @ Proposition::Compare(term, ..)
                        if *said == term.is_finite() && is_finite_by_form(term, &self.known))
                });
                let reasons = self.reasons(&inputs);
                self.steps.push(ARITHMETIC.step(match reasons {
                    Some(reasons) if line.proposition.is_false() => {
                        message!("no natural numbers have {}", reasons)
                    }
                    reasons => since(self.said(&line.proposition), reasons),
                }));
            }
            Reason::Trichotomy if line.proposition.is_false() => {
                self.tell_all(&line.premises);
                let [first, second] = [0, 1].map(|at| self.outline.original(line.premises[at]));
                let denies_first =
                    self.is_unsaid(first) || self.is_supposed(first) && !self.is_unsaid(second);
                let (shown, denied) = if denies_first { (second, first) } else { (first, second) };
                let is_trivial = |at| matches!(plainly(self.outline.says(at), &[]), Proposition::Compare(a, _, b) if a == b);
                self.steps.push(if is_trivial(shown) || is_trivial(denied) {
                    let absurd = if is_trivial(shown) { denied } else { shown };
                    CONCLUSION.step(message!("so {}, which is impossible", self.chain(absurd)))
                } else {
                    self.conclusion(self.chain(shown), denied)
                });
            }
            Reason::Trichotomy
                if pins_a_variable(&line.proposition) && !self.is_known(&line.proposition) =>
            {
                self.tell_all(&line.premises);
                self.steps.push(CONCLUSION.step(message!("so {}", self.said(&line.proposition))));
            }
            Reason::Assumption
            | Reason::Contradiction
            | Reason::ExcludedMiddle
            | Reason::Chain
            | Reason::Trichotomy
            | Reason::Congruence => self.tell_all(&line.premises),
        });
    }

    fn tell_all(&mut self, lines: &[usize]) {
        for &line in lines {
            self.tell(line);
        }
    }

    /// Tells a conclusion as one step of the law, theorem or supposition that it is a part of.
    fn tell_part(
        &mut self,
        source: usize,
        given: &[usize],
        conclusion: &Proposition,
        about: Message,
    ) {
        self.tell_all(given);
        let reasons = self.reasons(given);
        let is_rewording = given.iter().any(|&at| are_alike(self.outline.says(at), conclusion))
            || is_evident(conclusion);
        let step = match &self.outline.line(source).reason {
            Reason::Law(law, terms) => (!is_rewording && !is_routine(law, terms, conclusion))
                .then(|| law.rule().step(since(about, reasons))),
            Reason::Theorem(theorem) => Some(
                rule_of(theorem)
                    .step(since(about, reasons))
                    .resting_on(self.proof.evidence(source)),
            ),
            Reason::Instance(term) => {
                let (rule, values) = self.instance(source, term);
                let about = since(about, reasons);
                Some(rule.step(match rule.name {
                    name if name == INDUCTION.name => {
                        message!("the claim holds with {}, so {}", values, about)
                    }
                    name if name == SUPPOSITION.name => {
                        message!("at {} it gives {}", values, about)
                    }
                    _ if self.leave_unsaid(conclusion) => message!("take {}", values),
                    _ => {
                        message!("take {}, and suppose that it fails there: then {}", values, about)
                    }
                }))
            }
            _ => {
                self.tell(source);
                let is_news = given.iter().any(|&at| !self.is_known(self.outline.says(at)))
                    || self.is_alternative(conclusion) && !self.is_known(conclusion);
                is_news.then(|| {
                    SUPPOSITION.step(message!("it follows that {}", since(about, reasons)))
                })
            }
        };
        self.steps.extend(step);
    }

    /// The step that ends a passage with a witness, of which the given lines show all that is asked.
    fn tell_witness(&mut self, source: usize, given: &[usize]) -> Option<Derivation> {
        let Reason::Instance(term) = &self.outline.line(source).reason else { return None };
        self.tell_all(given);
        let (rule, values) = self.instance(source, term);
        let shown = self.reasons(given).unwrap_or_else(|| message!("it holds there"));
        std::ptr::eq(rule, &raw const WITNESS)
            .then(|| rule.step(message!("take {}; then {}, as required", values, shown)))
    }

    /// What kind of "for all" a line is an instance of, and the values that it and the instances
    /// before it give to the variables.
    fn instance(&mut self, at: usize, term: &Term) -> (&'static Rule, Message) {
        let outline = self.outline;
        let universal = outline.line(at).premises[0];
        let Proposition::Forall(variable, body) = outline.says(universal) else {
            unreachable!("it was checked")
        };
        let (source, given) = outline.source(universal);
        self.tell_all(&given);
        let own = if outline.is_hypothesis(universal) {
            message!("{} in place of {}", term, Argument::name(&variable.name))
        } else {
            message!("${} = {}$", Argument::name(&self.distinct(variable, body).name), term)
        };
        if let Reason::Instance(outer) = &outline.line(source).reason {
            let (rule, values) = self.instance(source, outer);
            return (rule, message!("{}, {}", values, own));
        }
        self.tell(source);
        let is_given = self.known.iter().any(|known| has_part(known, outline.says(universal)));
        (
            if outline.is_hypothesis(universal) {
                &INDUCTION
            } else if is_given {
                &SUPPOSITION
            } else {
                &WITNESS
            },
            own,
        )
    }

    /// The comparisons among these lines that a reader would not see at a glance.
    fn reasons(&self, lines: &[usize]) -> Option<Message> {
        let mut reasons: Vec<&Proposition> = Vec::new();
        for said in lines.iter().map(|&at| self.outline.says(at)) {
            if !is_evident(said) && !reasons.iter().any(|earlier| are_alike(earlier, said)) {
                reasons.push(said);
            }
        }
        (!reasons.is_empty())
            .then(|| Message::list(" and ", reasons.into_iter().map(|it| self.said(it))))
    }

    /// Whether the line only repeats a part of the claim's denial, or of a case.
    fn is_supposed(&self, at: usize) -> bool {
        let origin = self.outline.line(self.outline.origin(at));
        matches!(origin.reason, Reason::Assumption | Reason::Instance(_))
    }

    /// The last step of a passage, in which something is shown that a line denies.
    fn conclusion(&self, shown: Message, denied: usize) -> Derivation {
        CONCLUSION.step(if self.is_unsaid(denied) {
            message!("so {}, as required", shown)
        } else {
            message!(
                "so {}, which contradicts {}",
                shown,
                self.chain(self.outline.original(denied))
            )
        })
    }

    /// A comparison, with the terms that it passes through if it is a chain.
    fn chain(&self, at: usize) -> Message {
        let line = self.outline.line(at);
        let links = line.premises.iter().map(|&link| self.outline.says(link));
        let chain = matches!(line.reason, Reason::Chain)
            .then(|| Chain::new(&line.proposition, links))
            .flatten();
        chain.map_or_else(|| self.said(&line.proposition), |chain| message!("{}", &chain))
    }

    /// The special case comes first, and a split within the other one continues the list.
    fn tell_cases(&mut self, split: &Line) {
        let (outline, disjunction) = (self.outline, split.premises[0]);
        self.tell(disjunction);
        let is_dichotomy = matches!(outline.line(disjunction).reason, Reason::ExcludedMiddle);
        let mut cases =
            outline.says(disjunction).disjuncts().iter().zip(&split.premises[1..]).collect_vec();
        if is_dichotomy {
            cases.reverse();
        }
        let cases = cases.into_iter().take_while(|_| poll(0).is_ok());
        for (index, (case, &end)) in cases.enumerate() {
            let mut inner = Self { steps: Vec::new(), ..self.clone() };
            inner.told.extend(outline.0.iter().positions(|line| {
                matches!(line.reason, Reason::Assumption) && line.proposition == *case
            }));
            inner.known.extend(case.conjuncts().iter().cloned());
            if is_dichotomy && index == 1 && matches!(outline.line(end).reason, Reason::Cases) {
                self.steps.push(CASES.step(message!("from here on {}", self.said(case))));
                self.steps.extend(inner.passage(end));
            } else {
                self.steps.push(
                    CASES.step(message!("where {}", self.said(case))).using(inner.passage(end)),
                );
            }
        }
    }
}

/// Whether a reader takes this use of a law for granted.
fn is_routine(law: &Law, terms: &[Term], conclusion: &Proposition) -> bool {
    if law.name() == "The next ordinal" {
        // It only counts on, as from a > 2 to a ≥ 3.
        terms[0].as_constant().is_some() || terms[1].as_constant().is_some_and(Ordinal::is_finite)
    } else if law.name() == "Finite arithmetic is finite" {
        // Its contrapositive, which shows that an operand is infinite, is a real step.
        matches!(conclusion, Proposition::Compare(term, ..) if *conclusion == term.is_finite())
    } else {
        ["Zero is least", "Finite subtraction"].contains(&law.name())
    }
}

/// Whether `part` is the whole, or is joined to the rest of it by "and" and "or".
fn has_part(whole: &Proposition, part: &Proposition) -> bool {
    whole == part
        || matches!(whole, Proposition::And(parts) | Proposition::Or(parts)
            if parts.iter().any(|own| has_part(own, part)))
}

fn pins_a_variable(proposition: &Proposition) -> bool {
    matches!(proposition, Proposition::Compare(a, Relation::EQUAL, b) if a.size() + b.size() == 2)
}

fn since(conclusion: Message, reasons: Option<Message>) -> Message {
    match reasons {
        Some(reasons) => message!("{}, since {}", conclusion, reasons),
        None => conclusion,
    }
}
