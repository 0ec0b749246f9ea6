//! Arithmetic step by step, each step with its law.

mod compound;
mod identities;
mod rewrite;

pub use self::compound::{Compound, Operation};
pub use self::rewrite::Rewriting;
use crate::budget::poll;
use crate::formula::{Clipped, Notation};

/// After so many steps, one more goes to the result.
const MOST_STEPS: usize = 60;
/// In bytes. Nobody would follow a step that is longer.
const LONGEST_LINE: usize = 360;

#[derive(Clone, Debug)]
pub struct Working {
    pub start: Compound,
    /// Each has the whole of what is left to do, so all have one value. The last is that value.
    pub steps: Vec<Rewriting>,
}

impl Working {
    /// `None` if there is nothing to work out, or too much to show.
    pub fn new(start: Compound, value: Compound) -> Option<Self> {
        let (mut present, mut shown, mut steps) = (start.clone(), line(&start)?, Vec::new());
        let end = line(&value)?;
        'working: while let Some(next) = advance(&mut present) {
            for step in next {
                let fits = steps.len() < MOST_STEPS && poll(0).is_ok();
                let Some(line) = line(&step.result).filter(|_| fits) else { break 'working };
                // A step that changes nothing on the page only reads a normal form as one.
                if line != shown {
                    shown = line;
                    steps.push(step);
                }
            }
        }
        if shown != end {
            steps.push(Rewriting { result: value, law: &identities::AND_SO_ON, since: None });
        }
        (!steps.is_empty()).then_some(Self { start, steps })
    }

    /// Whether the steps are propositions, and so equivalent and not equal.
    pub fn is_comparison(&self) -> bool {
        matches!(self.start, Compound::Binary(Operation::Compare(_), _))
    }
}

fn line(compound: &Compound) -> Option<String> {
    let mut line = Clipped::to(LONGEST_LINE);
    Notation::Unicode.write(compound, &mut line).ok().map(|()| line.text)
}

/// Works on the leftmost operation whose operands are values, and gives the whole after each step.
fn advance(whole: &mut Compound) -> Option<Vec<Rewriting>> {
    let waiting = whole.parts_mut().iter().position(|part| part.value().is_none());
    let steps = match waiting {
        None => rewrite::rewrite(whole)?,
        Some(index) => {
            let mut steps = advance(&mut whole.parts_mut()[index])?;
            for step in &mut steps {
                let part = std::mem::replace(&mut step.result, whole.clone());
                step.result.parts_mut()[index] = part;
            }
            steps
        }
    };
    *whole = steps.last()?.result.clone();
    Some(steps)
}
