//! Named rules, and the trees of their applications.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use super::exposition::Passage;
use super::{Basis, Message, Proved, Standing, message};
use crate::position::board::Orientation;

/// A theorem or a method, as a reader would look it up.
///
/// ```
/// let winner = ordinal_chomp::Solver::new().winner(&"40×41".parse()?)?;
/// let rule = winner.derivation.rule();
/// assert_eq!(rule.name, "Strategy stealing");
/// assert!(rule.statement.ends_with("The proof names no move."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Rule {
    /// What it is called.
    pub name: &'static str,
    /// What it says, and why if that is short.
    pub statement: &'static str,
    /// Where it comes from.
    pub source: &'static str,
    /// How far it can be trusted.
    pub standing: Standing,
    /// For a [formal](Standing::Formal) rule, its theorems in `docs/proofs/Theorems.lean`.
    pub lean: &'static [&'static str],
    /// An expression in the calculator's language whose explanation uses it.
    pub example: &'static str,
    /// The statement with its mathematics marked. `None` if it is one formula throughout.
    pub(crate) marked: Option<&'static str>,
    /// The idea of a proof that is too long for the statement, with its mathematics marked.
    pub(crate) idea: Option<&'static str>,
}

impl Rule {
    /// The source of such steps as "suppose" and "hence".
    pub(crate) const PLAIN_REASONING: &str = "plain reasoning";

    /// The statement, for a format that sets mathematics apart.
    pub(crate) fn wording(&self) -> Message {
        self.marked.map_or_else(|| message!("${}$", self.statement), Message::marked)
    }

    /// All that a reader is told of it, in which there may be terms to explain.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        [self.statement, self.standing.phrase()].into_iter().chain(self.idea)
    }

    /// Whether a book would use it without stating it.
    pub(crate) fn goes_without_saying(&self) -> bool {
        self.source == Self::PLAIN_REASONING
    }

    /// A step that applies this rule. `about` says how, in a clause without its full stop.
    pub(crate) fn step(&'static self, about: Message) -> Derivation {
        let (premises, basis) = (Vec::new(), Basis::of(self.standing));
        Derivation(Arc::new(Inference {
            rule: self,
            about,
            premises,
            turn: None,
            basis,
            size: 1,
            text: None,
        }))
    }

    pub(crate) fn proves<T>(&'static self, value: T, about: Message) -> Proved<T> {
        Proved { value, derivation: self.step(about) }
    }

    /// Like [`proves`](Self::proves), for a theorem that gives its answer only through a search.
    pub(crate) fn finds<T>(&'static self, value: T, about: Message) -> Proved<T> {
        Proved { value, derivation: self.step(about).weakened(Basis::of(Standing::Computed)) }
    }
}

/// One application of a rule, with the derivations that it uses. Clones share them.
///
/// ```
/// use ordinal_chomp::{Solver, Standing};
///
/// let step = Solver::new().winner(&"3×ω²".parse()?)?.derivation;
/// assert_eq!(step.rule().name, "Unique height");
/// assert!(step.about().to_string().starts_with("3×ω² differs from 3×ω^ω in one side"));
/// assert_eq!(step.premises()[0].rule().name, "P boxes");
/// assert_eq!(step.rests_on(), Standing::Formal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Derivation(Arc<Inference>);

#[derive(Clone, Debug)]
struct Inference {
    rule: &'static Rule,
    about: Message,
    premises: Vec<Derivation>,
    /// Present if the premises are about a turned board.
    turn: Option<Box<Turn>>,
    basis: Basis,
    /// The steps in the whole tree, counting shared ones each time.
    size: u64,
    /// The proof as a reader is shown it, if the step is a checked proof.
    text: Option<Arc<[Passage]>>,
}

/// Most derivations are never read, so their premises are turned back only on demand.
#[derive(Clone, Debug)]
struct Turn {
    orientation: Orientation,
    restored: OnceLock<Vec<Derivation>>,
}

impl Derivation {
    /// The rule of the last step.
    #[must_use]
    pub fn rule(&self) -> &'static Rule {
        self.0.rule
    }

    /// How the rule applies here.
    #[must_use]
    pub fn about(&self) -> impl Display {
        &self.0.about
    }

    /// The derivations that this step uses.
    #[must_use]
    pub fn premises(&self) -> &[Self] {
        let Some(turn) = &self.0.turn else { return &self.0.premises };
        let restore = |premise: &Self| premise.restored(&turn.orientation);
        turn.restored.get_or_init(|| self.0.premises.iter().map(restore).collect())
    }

    /// The weakest standing of any rule in the tree.
    #[must_use]
    pub fn rests_on(&self) -> Standing {
        self.0.basis.standing
    }

    pub(crate) fn basis(&self) -> Basis {
        self.0.basis
    }

    pub(crate) fn message(&self) -> &Message {
        &self.0.about
    }

    pub(crate) fn size(&self) -> u64 {
        self.0.size
    }

    pub(crate) fn text(&self) -> Option<&[Passage]> {
        self.0.text.as_deref()
    }

    #[must_use]
    pub(crate) fn told_as(mut self, passages: Vec<Passage>) -> Self {
        Arc::make_mut(&mut self.0).text = Some(passages.into());
        self
    }

    /// Whether the two are one and the same derivation, and not just alike.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn is_by(&self, rule: &Rule) -> bool {
        std::ptr::eq(self.rule(), rule)
    }

    #[must_use]
    pub(crate) fn using(mut self, premises: impl IntoIterator<Item = Self>) -> Self {
        if self.0.turn.is_some() {
            let premises = self.premises().to_vec();
            self.0 = Arc::new(Inference { premises, turn: None, ..Inference::clone(&self.0) });
        }
        let step = Arc::make_mut(&mut self.0);
        for premise in premises {
            step.basis = step.basis.and(premise.basis());
            step.size = step.size.saturating_add(premise.size());
            step.premises.push(premise);
        }
        self
    }

    /// This step, whose premises are about a board that was turned to this orientation.
    #[must_use]
    pub(crate) fn with_turned_premises(mut self, orientation: Orientation) -> Self {
        let turn = Turn { orientation, restored: OnceLock::new() };
        Arc::make_mut(&mut self.0).turn = Some(Box::new(turn));
        self
    }

    /// This derivation about a turned board, as it reads for the original.
    #[must_use]
    pub(crate) fn restored(&self, orientation: &Orientation) -> Self {
        let (about, premises) = (self.0.about.restored(orientation), self.premises().to_vec());
        Self(Arc::new(Inference { about, premises, turn: None, text: None, ..*self.0 }))
            .with_turned_premises(orientation.clone())
    }

    /// This step, resting also on something that it does not keep as a premise.
    #[must_use]
    pub(super) fn weakened(mut self, basis: Basis) -> Self {
        let step = Arc::make_mut(&mut self.0);
        step.basis = step.basis.and(basis);
        self
    }
}
