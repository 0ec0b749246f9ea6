//! Proofs that use, outside a case, something that holds only inside it.

use itertools::Itertools;

use super::{is_in_the_library, reading, with_context};
use crate::laws::{Theory, named};
use crate::logic::{Boxes, GameTheorem, Line, Reason, check};
use crate::term::{Proposition, Question, Term, Variable};

/// A comparison in n and x, without the conditions for its terms to be defined.
fn says(text: &str) -> Proposition {
    let mut whole = reading(&format!("forall n, x: {text}")).showing(true).clone();
    while let Proposition::Forall(own, body) = &whole {
        whole = body.substitute(own, &own.chosen());
    }
    whole.conjuncts().last().unwrap().clone()
}

fn term(text: &str) -> Term {
    says(&format!("{text} = ω^ω")).comparisons()[0].0.clone()
}

fn law(name: &str, terms: &[&str]) -> Reason {
    let law = named(name).next().unwrap().law().clone();
    Reason::Law(law, terms.iter().map(|text| term(text)).collect())
}

fn line(sides: &[&str], reason: Reason, premises: &[usize]) -> Line {
    Line {
        proposition: Proposition::any(sides.iter().map(|side| says(side))),
        reason,
        premises: premises.into(),
    }
}

/// The steps follow the denial of the conclusion, as line 1, and the condition, as line 2. They prove
/// the conclusion under the condition, and no way of writing them may prove it outright.
fn needs(condition: &str, conclusion: &Proposition, steps: &[Line]) {
    let proof = |goal: &Proposition, reason: Reason, premises: &[usize], ending: &[Line]| {
        let denial =
            Line { proposition: goal.negation(), reason: Reason::Assumption, premises: Vec::new() };
        let denied = Line {
            proposition: conclusion.negation(),
            reason: Reason::Connectives,
            premises: vec![0],
        };
        let lines =
            [&[denial, denied, line(&[condition], reason, premises)], steps, ending].concat();
        with_context(|context| {
            check(goal, lines, &is_in_the_library, context)
                .map(drop)
                .map_err(|rejection| rejection.0)
        })
    };
    let (last, otherwise) = (steps.len() + 2, format!("not {condition}"));
    assert_eq!(
        proof(&says(condition).implies(conclusion.clone()), Reason::Connectives, &[0], &[]),
        Ok(())
    );
    assert_eq!(proof(conclusion, Reason::Connectives, &[0], &[]), Err(2));
    assert_eq!(proof(conclusion, Reason::Assumption, &[], &[]), Err(last));
    let split = line(&[condition, &otherwise], Reason::ExcludedMiddle, &[]);
    for cases in [&[last + 1, last][..], &[last + 1, last, last]] {
        assert_eq!(
            proof(
                conclusion,
                Reason::Assumption,
                &[],
                &[split.clone(), line(&[], Reason::Cases, cases)]
            ),
            Err(last + 2)
        );
    }
}

fn some(body: impl Fn(&Term) -> Proposition) -> Proposition {
    let variable = Variable { index: 2, name: "m".into() };
    Proposition::Exists(variable.clone(), body(&variable.bound()).into())
}

#[test]
fn a_predecessor_is_not_named_where_there_may_be_none() {
    let conclusion = some(|m| m.is(crate::ordinal::Relation::LESS, &term("n")));
    needs(
        "is_successor(n)",
        &conclusion,
        &[
            line(&["not is_successor(n)", "pred(n)+1 = n"], law("Predecessors", &["n"]), &[]),
            line(&["pred(n)+1 = n"], Reason::Connectives, &[3, 2]),
            line(&["pred(n) < pred(n)+1"], law("The next ordinal", &["pred(n)", "pred(n)+1"]), &[]),
            line(&["pred(n) < n"], Reason::Chain, &[5, 4]),
            line(&["pred(n) ≥ n"], Reason::Instance(term("pred(n)")), &[1]),
            line(&[], Reason::Trichotomy, &[6, 7]),
        ],
    );
}

#[test]
fn a_height_is_no_witness_where_its_base_may_be_empty() {
    let poison = Boxes::new([vec![1.into(), 1.into()]]).unwrap();
    let unique = |base, height| {
        Reason::Theorem(GameTheorem::UniqueHeight {
            base: Boxes::line(term(base)),
            rest: poison.clone(),
            height: term(height),
        })
    };
    let [board, other] = [["height(n)", "n"], ["n", "height(n)"]]
        .map(|sides| Boxes::new([sides.map(term).to_vec()]).unwrap());
    let turned = board.ask(Question::IsP).equals(&other.ask(Question::IsP));
    let symmetry = Reason::Theorem(GameTheorem::Symmetry {
        question: Question::IsP,
        board,
        other,
        axes: vec![1, 0],
    });
    let [wins, mirrored] = ["winner(n×height(n)) = second", "winner(height(n)×n) = second"];
    let conclusion = some(|m| term("n").equals(&Boxes::line(m.clone()).height(&poison).unwrap()));
    needs(
        "n ≥ 1",
        &conclusion,
        &[
            line(&["n < 1", "height(n) ≥ 1"], unique("n", "height(n)"), &[]),
            line(&["height(n) ≥ 1"], Reason::Connectives, &[3, 2]),
            line(&["n < 1", "height(n) < 1", wins], unique("n", "height(n)"), &[]),
            line(&[wins], Reason::Connectives, &[5, 2, 4]),
            Line { proposition: turned, reason: symmetry, premises: Vec::new() },
            line(&[mirrored], Reason::Chain, &[7, 6]),
            line(
                &["height(n) < 1", "n < 1", "winner(height(n)×n) = first", "n = height(height(n))"],
                unique("height(n)", "n"),
                &[],
            ),
            line(&["n ≠ height(height(n))"], Reason::Instance(term("height(n)")), &[1]),
            line(&[], Reason::Connectives, &[9, 4, 2, 8, 10]),
        ],
    );
}

#[test]
fn a_power_does_not_grow_where_its_base_may_be_one() {
    needs(
        "n ≥ 2",
        &says("x ≤ n^x"),
        &[
            line(&["n < 2", "x ≤ n^x"], law("A power bounds its parts", &["n", "x"]), &[]),
            line(&[], Reason::Connectives, &[3, 2, 1]),
        ],
    );
}

#[test]
fn a_name_is_chosen_only_once() {
    let (n, zero) = (Variable { index: 0, name: "n".into() }, some(|m| m.equals(&0.into())));
    let Proposition::Exists(variable, body) = &zero else { unreachable!() };
    let goal = zero.implies(says("n = 0"));
    let part = |proposition| Line { proposition, reason: Reason::Connectives, premises: vec![0] };
    let lines = vec![
        Line { proposition: goal.negation(), reason: Reason::Assumption, premises: Vec::new() },
        part(zero.clone()),
        part(says("n ≠ 0")),
        Line {
            proposition: crate::logic::least_witness(variable, body, &n),
            reason: Reason::Choice(n),
            premises: vec![1],
        },
        line(&[], Reason::Connectives, &[3, 2]),
    ];
    assert_eq!(
        with_context(|context| check(&goal, lines, &is_in_the_library, context)
            .err()
            .map(|it| it.0))
        .into_iter()
        .collect_vec(),
        [3]
    );
}

#[test]
fn a_contradiction_lifts_only_the_assumption_that_it_denies() {
    // The absurdity of line 3 rests on both assumptions, so one of them always remains.
    let rejection = |goal: &str, denied: &str, absurdity: usize| {
        let goal = says(goal);
        let lines = vec![
            Line { proposition: goal.negation(), reason: Reason::Assumption, premises: Vec::new() },
            line(&["n = 0"], Reason::Assumption, &[]),
            line(&["n ≠ 0"], Reason::Assumption, &[]),
            line(&[], Reason::Connectives, &[1, 2]),
            line(&[denied], Reason::Contradiction, &[absurdity]),
            line(&[], Reason::Connectives, &[4, 0]),
        ];
        with_context(|context| {
            check(&goal, lines, &is_in_the_library, context).err().map(|it| it.0)
        })
    };
    assert_eq!(rejection("n ≠ 0", "n ≠ 0", 3), Some(5));
    assert_eq!(rejection("n = 0", "n = 0", 3), Some(5));
    assert_eq!(rejection("n = 7", "n = 7", 3), Some(5));
    assert_eq!(rejection("n = 7", "n = 7", 0), Some(4));
}

#[test]
fn a_law_cannot_be_cited_before_its_place() {
    let (goal, entry) = (says("n+0 = n"), named("The sum at zero").next().unwrap());
    let lines = vec![
        line(&["n+0 ≠ n"], Reason::Assumption, &[]),
        line(&["n+0 = n"], law("The sum at zero", &["n"]), &[]),
        line(&[], Reason::Connectives, &[1, 0]),
    ];
    let rejection = |theory: Theory<'_>| {
        with_context(|context| {
            check(&goal, lines.clone(), &|law| theory.has(law), context).err().map(|it| it.0)
        })
    };
    assert_eq!(rejection(Theory::LIBRARY), None);
    assert_eq!(rejection(Theory::before(entry)), Some(1));
}
