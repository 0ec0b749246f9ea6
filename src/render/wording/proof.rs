//! A proof in sentences.

use std::sync::Arc;

use itertools::Itertools;

use super::Composer;
use crate::proof::exposition::{Choice, Grounds, Link, Passage};
use crate::proof::{Argument, Derivation, Math, Message, message};
use crate::render::document::{Block, Inline, Reasoning, Step, Style, toned, words};
use crate::render::prose::Tone;

/// A calculation of more letters than this is set with one link on each line.
const LONGEST_IN_A_SENTENCE: usize = 56;

impl Composer<'_> {
    /// A proof. The `subject` follows that word, and says what is proved if that is not plain.
    pub fn proof(&mut self, subject: Option<Message>, passages: &[Passage]) {
        if !passages.iter().all(|it| matches!(it, Passage::Law(..))) {
            return self.blocks.push(proof_block(subject, passages));
        }
        for (place, passage) in passages.iter().enumerate() {
            let subject = match (passages.len(), place) {
                (1, _) => "this",
                (_, 0) => "one part",
                _ => "another part",
            };
            let Passage::Law(name, statement, proof) = passage else { continue };
            let opening = message!("{} {}:", subject, by_law(name, proof.is_some()));
            self.add(Style::Speech, message!("{}", Argument::Capitalized(opening)));
            self.add(Style::Detail, statement.sentence());
            self.blocks.extend(proof.iter().map(|proof| proof_block(None, proof)));
        }
    }

    /// Says where to find the laws that some proofs cite.
    pub(super) fn laws_behind(&mut self, proofs: &[&Derivation]) {
        let rules = proofs.iter().flat_map(|it| it.premises()).map(Derivation::rule);
        let rules = rules.filter(|it| !it.goes_without_saying()).unique_by(|it| it.statement);
        let entries = rules.map(|rule| (words(rule.name), rule.wording().into())).collect_vec();
        if entries.is_empty() {
        } else if self.audience.is_on_a_page() {
            self.blocks.push(Block::Glossary("The laws that it uses", entries));
        } else if self.audience.is_at_a_terminal() {
            let pointer = message!("`help NAME` states a law, and `explain \"NAME\"` proves it.");
            self.add(Style::Line, toned(Tone::Aside, pointer));
        }
    }
}

fn proof_block<'a>(subject: Option<Message>, passages: &[Passage]) -> Block<'a> {
    let is_opening = |it: &&Passage| matches!(it, Passage::Let(_) | Passage::Suppose(_));
    let place = passages.iter().take_while(is_opening).count();
    let (method, passages) = match passages.get(place) {
        Some(Passage::Induction(variable)) => (
            Some(message!(", by induction on {}", Argument::name(variable))),
            [&passages[..place], &passages[place + 1..]].concat(),
        ),
        _ => (None, passages.to_vec()),
    };
    Block::Proof(words("Proof") + subject + method, reasoning(&passages, None))
}

/// What comes before a passage, which decides the word that it begins with.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Supposition,
    Step,
    Case,
    AbsurdCase,
}

impl After {
    fn of(passage: &Passage) -> Self {
        match passage {
            Passage::Case(_, proof) if is_absurd(proof) => Self::AbsurdCase,
            Passage::Case(..) => Self::Case,
            Passage::Let(_)
            | Passage::Suppose(_)
            | Passage::Deny(_)
            | Passage::Take(_)
            | Passage::Put(_) => Self::Supposition,
            _ => Self::Step,
        }
    }

    fn lead(this: Option<Self>, follows: bool, place: usize) -> &'static str {
        match this {
            None => "we have",
            Some(Self::Supposition) => "then",
            Some(Self::Case) => "otherwise",
            Some(Self::Step) if !follows => ["now", "also"][place % 2],
            Some(Self::Step | Self::AbsurdCase) => ["so", "hence"][place % 2],
        }
    }
}

fn is_absurd(proof: &[Passage]) -> bool {
    let is_denial = |it: &Passage| matches!(it, Passage::Deny(_));
    matches!(proof.last(), Some(Passage::Contradiction(_))) && !proof.iter().any(is_denial)
}

fn reasoning<'a>(passages: &[Passage], mut after: Option<After>) -> Vec<Reasoning<'a>> {
    let mut all = Vec::new();
    for (place, passage) in passages.iter().enumerate() {
        let lead = |follows| After::lead(after, follows, place);
        let otherwise = if after == Some(After::Case) { "otherwise " } else { "" };
        let sentence = |clause: Message| Reasoning::Sentence(clause.sentence().into());
        let part = |head: Message, proof, after| {
            Reasoning::Part(
                message!("{}", Argument::Capitalized(head)).into(),
                reasoning(proof, after),
            )
        };
        match passage {
            Passage::Calculation(start, links) if inline(start, links).is_none() => {
                let is_second = matches!(all.last(), Some(Reasoning::Calculation(_)));
                let lead = (is_second || !otherwise.is_empty())
                    .then(|| message!("{}:", lead(links[0].grounds.follows)));
                all.extend(lead.map(|it| {
                    Reasoning::Sentence(message!("{}", Argument::Capitalized(it)).into())
                }));
                all.push(Reasoning::Calculation(calculation(start, links)));
            }
            Passage::Case(condition, proof) => all.push(match in_one_sentence(proof) {
                Some(rest) => sentence(message!("if {}, {}", condition.clone(), rest)),
                None => {
                    part(message!("if {}:", condition.clone()), proof, Some(After::Supposition))
                }
            }),
            Passage::Direction { is_converse, proof } => {
                let (opening, rest) = match &proof[..] {
                    [first @ Passage::Suppose(_), rest @ ..] => (clause(first, ""), rest),
                    _ => (None, &proof[..]),
                };
                let head = match (is_converse, opening) {
                    (false, Some(opening)) if !otherwise.is_empty() => message!("{}.", opening),
                    (false, Some(opening))
                        if place > 0
                            && matches!(passages[place - 1], Passage::Direction { .. }) =>
                    {
                        message!("next {}.", opening)
                    }
                    (false, Some(opening)) => message!("first {}.", opening),
                    (true, Some(opening)) => message!("conversely, {}.", opening),
                    (false, None) => message!("in one direction:"),
                    (true, None) => message!("conversely:"),
                };
                all.push(part(message!("{}{}", otherwise, head), rest, Some(After::Supposition)));
            }
            Passage::Claim(statement, proof) => {
                all.push(part(
                    message!("{}we show that {}.", otherwise, statement.clone()),
                    proof,
                    None,
                ));
            }
            Passage::Assert(_, grounds)
            | Passage::Choose(Choice { grounds: Some(grounds), .. }) => {
                all.extend(clause(passage, lead(grounds.follows)).map(sentence));
            }
            Passage::Calculation(_, links) => {
                all.extend(clause(passage, lead(links[0].grounds.follows)).map(sentence));
            }
            Passage::Law(..) => all.extend(clause(passage, "this").map(sentence)),
            Passage::Suppose(more)
                if place > 0 && matches!(passages[place - 1], Passage::Suppose(_)) =>
            {
                all.push(sentence(message!("suppose also that {}", Message::series(more.clone()))));
            }
            _ => {
                all.extend(clause(passage, "").map(|it| sentence(message!("{}{}", otherwise, it))));
            }
        }
        after = Some(After::of(passage));
    }
    all
}

/// The proof of a case, if it is short enough to follow its condition.
fn in_one_sentence(proof: &[Passage]) -> Option<Message> {
    match proof {
        [] => Some(message!("there is nothing to show")),
        [Passage::Contradiction(grounds)] => {
            Some(message!("we have a contradiction{}", reasons(grounds)))
        }
        [only @ (Passage::Assert(..) | Passage::Calculation(..))] => clause(only, "then"),
        [
            only @ (Passage::Assert(..) | Passage::Calculation(..)),
            Passage::Contradiction(grounds),
        ] if grounds.since.is_empty() => {
            Some(message!("{}, which is impossible{}", clause(only, "then")?, reasons(grounds)))
        }
        _ => None,
    }
}

/// A passage that is one sentence, without its capital and its full stop. An assertion begins with `lead`.
fn clause(passage: &Passage, lead: &str) -> Option<Message> {
    let each = |all: &[Math]| {
        Message::series(all.iter().map(|it| message!("{}", Argument::Math(it.clone()))).collect())
    };
    Some(match passage {
        Passage::Let(ranges) => message!("let {} be given", each(ranges)),
        Passage::Suppose(all) => message!("suppose that {}", Message::series(all.clone())),
        Passage::Deny(all) => {
            message!("suppose, for a contradiction, that {}", Message::series(all.clone()))
        }
        Passage::Induction(variable) => message!("use induction on {}", Argument::name(variable)),
        Passage::Put(definitions) => {
            message!("put {}", Message::series(definitions.iter().map(equation).collect()))
        }
        Passage::Take(witnesses) => {
            let (same, others): (Vec<_>, Vec<_>) =
                witnesses.iter().partition(|(name, value)| format!("{value:?}") == **name);
            let same = same.into_iter().map(|it| it.1.clone()).collect_vec();
            let same = (!same.is_empty()).then(|| message!("the same {}", each(&same)));
            message!(
                "take {}",
                Message::series(others.into_iter().map(equation).chain(same).collect())
            )
        }
        Passage::Choose(Choice { names, is_least, grounds: None, .. }) => {
            let article = match names.len() {
                1 if *is_least => "the least such",
                1 => "one such",
                _ => "such",
            };
            message!("choose {} {}", article, each(names))
        }
        Passage::Choose(Choice { names, property, is_least, grounds: Some(grounds) }) => {
            let lead = if lead == "we have" { message!("") } else { message!("{} ", lead) };
            let verb = match names.len() {
                1 if *is_least => "is a least",
                1 => "is",
                _ => "are",
            };
            message!(
                "{}there {} {} such that {}{}",
                lead,
                verb,
                each(names),
                property.clone(),
                reasons(grounds)
            )
        }
        Passage::Assert(statement, grounds) => {
            let has_a_verb = statement.words().iter().any(|it| it.contains(" is "));
            let lead = if lead == "we have" && has_a_verb { "note that" } else { lead };
            message!("{} {}{}", lead, statement.clone(), reasons(grounds))
        }
        Passage::Calculation(start, links) => message!("{} {}", lead, inline(start, links)?),
        Passage::Contradiction(grounds) => message!("this is impossible{}", reasons(grounds)),
        Passage::Law(name, _, proof) => message!("{} {}", lead, by_law(name, proof.is_some())),
        Passage::Case(..) | Passage::Direction { .. } | Passage::Claim(..) => return None,
    })
}

fn by_law(name: &str, has_a_proof: bool) -> Message {
    let kind = if has_a_proof { "follows at once from the law" } else { "holds by the axiom" };
    message!("{} \"{}\"", kind, name)
}

fn equation((name, value): &(Arc<str>, Math)) -> Message {
    message!("${} = {}$", Argument::name(name), Argument::Math(value.clone()))
}

/// A calculation for the middle of a sentence, if it is short and has at most one reason.
fn inline(start: &Math, links: &[Link]) -> Option<Message> {
    let link = |Link { sign, term, .. }: &Link| {
        message!(" {} {}", Argument::Math(sign.clone()), Argument::Math(term.clone()))
    };
    let chain = message!(
        "${}{}$",
        Argument::Math(start.clone()),
        Message::list("", links.iter().map(link))
    );
    let cited = links.iter().flat_map(|it| it.grounds.cited.clone()).unique_by(ToString::to_string);
    let grounds = Grounds { cited: cited.collect(), ..Grounds::default() };
    let is_short = links.len() <= 4 && chain.to_string().chars().count() <= LONGEST_IN_A_SENTENCE;
    (is_short && grounds.cited.len() <= 1).then(|| message!("{}{}", chain, reasons(&grounds)))
}

fn calculation<'a>(start: &Math, links: &[Link]) -> Vec<Step<'a>> {
    let math = |math: &Math| Inline::from(message!("{}", Argument::Math(math.clone())));
    let step = |Link { sign, term, grounds }: &Link| {
        let since = (!grounds.since.is_empty())
            .then(|| message!("since {}", Message::series(grounds.since.clone())));
        let cited = (!grounds.cited.is_empty()).then(|| Message::list("; ", grounds.cited.clone()));
        let reasons = cited.into_iter().chain(since).collect_vec();
        let reason = (!reasons.is_empty()).then(|| Message::list(", ", reasons).into());
        Step { sign: math(sign), formula: math(term), reason }
    };
    let first = Step { sign: Inline::EMPTY, formula: math(start), reason: None };
    [first].into_iter().chain(links.iter().map(step)).collect()
}

/// What follows an assertion: the facts that it uses, and then the laws, in brackets.
fn reasons(Grounds { since, cited, .. }: &Grounds) -> Message {
    let since = (!since.is_empty()).then(|| message!(", since {}", Message::series(since.clone())));
    let cited = (!cited.is_empty()).then(|| message!(" [{}]", Message::list("; ", cited.clone())));
    Message::list("", since.into_iter().chain(cited))
}
