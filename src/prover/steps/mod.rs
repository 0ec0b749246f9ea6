//! Proofs in steps. Like the search, this is not trusted: it only writes lines for the checker.
//!
//! A proof supposes that its thesis fails, and each step adds to what is known until that is absurd.
//! The search fills the gap before each step. It is not given the denial of the thesis there, so a step
//! holds on its own merits. Where the steps end, the thesis is taken apart by its form, and the search
//! shows each part. So a proof with no steps at all still has the structure that a reader expects.

mod detours;
mod failure;
mod frame;
mod gaps;
mod induction;
mod moves;
pub mod outline;
pub mod thesis;
mod writer;

use rustc_hash::FxHashMap;

use self::frame::{Frame, Goal};
use self::outline::{Part, Role};
use self::writer::Writer;
use super::goal::checked;
use crate::budget::Stop;
use crate::language::Halt;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Expr, Justification};
use crate::laws::Theory;
use crate::logic::{Established, Reason};
use crate::term::Proposition;

/// A checked proof with its structure.
pub struct Structured {
    pub proof: Established,
    pub parts: Vec<Part>,
    /// The place in the proof of each line that the parts refer to.
    pub places: FxHashMap<usize, usize>,
    /// The lines that the gaps take as known, by their places.
    pub roles: FxHashMap<usize, Role>,
}

/// Proves the thesis as the justification says. If a step fails, the reason says which.
pub fn prove(
    evaluator: &mut Evaluator<'_>,
    theory: Theory<'_>,
    thesis: &Expr,
    justification: &Justification,
) -> Result<Structured, Halt> {
    let (mut writer, frame) = (Writer::new(evaluator, theory, &thesis.span), Frame::default());
    let goal = writer.read(&frame, thesis)?;
    let denial = writer.draft().assume(goal.negation());
    let (end, parts) =
        writer.argue(frame, Goal { thesis: thesis.clone(), denial }, justification)?;
    let last = writer.draft().push(Proposition::truth(false), Reason::Connectives, vec![end]);
    // The checker sees every step, also one that nothing uses.
    writer.ends.push(last);
    let (lines, places) = writer.filler.draft.finish(&writer.ends);
    let roles = writer
        .roles
        .iter()
        .filter_map(|(at, role)| Some((*places.get(at)?, role.clone())))
        .collect();
    let proof = checked(theory, &goal, lines, &mut evaluator.context);
    evaluator.budget().check()?;
    Ok(Structured { proof: proof.ok_or(Stop::OutOfSteps)?, parts, places, roles })
}
