//! A game against the calculator or between two people, and how the calculator chooses its moves.

#[cfg(test)]
mod tests;

use super::inquiry::Inquiry;
use crate::position::{ComplexError, IllegalMove, Move, PosetGame, Position};
use crate::proof::{Player, Proved, Unknown, Verdict, message};

const MOST_SMALL_BITES: usize = 12;

/// One of the two sides of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participant {
    /// The person who plays the calculator, or the first of two people.
    User,
    /// The calculator.
    Calculator,
    /// The second of two people.
    Guest,
}

/// A game with its moves so far. Either side may open, and then they alternate.
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    turns: Vec<Turn>,
    /// The names of the user and the guest, if the calculator only referees.
    players: Option<[String; 2]>,
}

/// One move of a [`Game`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// Who made it.
    pub side: Participant,
    /// The move itself.
    pub bite: Move,
    /// What it left.
    pub rest: Position,
}

impl Game {
    /// A game against the calculator.
    #[must_use]
    pub fn new(start: Position) -> Self {
        Self { start, turns: Vec::new(), players: None }
    }

    /// A game between the people of these names, the first of whom opens.
    #[must_use]
    pub fn between(players: [String; 2], start: Position) -> Self {
        Self { players: Some(players), ..Self::new(start) }
    }

    /// Their names, if two people play.
    #[must_use]
    pub fn players(&self) -> Option<&[String; 2]> {
        self.players.as_ref()
    }

    /// The person who makes the next move that a person makes.
    pub(crate) fn mover(&self) -> Participant {
        let is_guest = self.players.is_some() && self.turns.len() % 2 == 1;
        if is_guest { Participant::Guest } else { Participant::User }
    }

    /// Whether a person has moved, and the calculator is to reply.
    #[must_use]
    pub fn awaits_reply(&self) -> bool {
        let has_moved = self.turns.last().is_some_and(|turn| turn.side == Participant::User);
        has_moved && self.players.is_none() && self.winner().is_none()
    }

    /// Who plays against this side.
    #[must_use]
    pub fn opponent(&self, side: Participant) -> Participant {
        match side {
            Participant::User if self.players.is_some() => Participant::Guest,
            Participant::User => Participant::Calculator,
            Participant::Calculator | Participant::Guest => Participant::User,
        }
    }

    /// Each turn, with the position before it.
    pub(crate) fn history(&self) -> impl Iterator<Item = (&Position, &Turn)> {
        [&self.start].into_iter().chain(self.turns.iter().map(|turn| &turn.rest)).zip(&self.turns)
    }

    /// The game as one summand of a sum has seen it. A move in another is a turn that changes nothing.
    pub(crate) fn in_summand(&self, number: usize) -> Option<Self> {
        let own = |position: &Position| match position {
            Position::Sum(sum) => sum.summand(number).ok().cloned(),
            _ => None,
        };
        let turn = |Turn { side, bite, rest }: &Turn| {
            Some(Turn {
                side: *side,
                bite: bite.within(number).unwrap_or(bite).clone(),
                rest: own(rest)?,
            })
        };
        let turns = self.turns.iter().map(turn).collect::<Option<_>>()?;
        Some(Self { start: own(&self.start)?, turns, players: self.players.clone() })
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves so far.
    #[must_use]
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position as it stands.
    #[must_use]
    pub fn position(&self) -> &Position {
        self.turns.last().map_or(&self.start, |turn| &turn.rest)
    }

    /// Some legal move, to show how one is written. It need not be a good one.
    #[must_use]
    pub fn sample_move(&self) -> Option<Move> {
        self.position().small_bites().find(|bite| self.position().allows(bite))
    }

    /// Makes a move for this side.
    ///
    /// # Errors
    /// If the position has no such move.
    pub fn play(&mut self, side: Participant, bite: Move) -> Result<&Turn, IllegalMove> {
        let rest = after(self.position(), &bite)?;
        Ok(self.turns.push_mut(Turn { side, bite, rest }))
    }

    /// Makes the move that the calculator has chosen in the present position.
    pub(crate) fn follow(&mut self, Choice { bite, rest, .. }: Choice) -> &Turn {
        self.turns.push_mut(Turn { side: Participant::Calculator, bite, rest })
    }

    /// Goes back to before the last move that a person made, or else to the start.
    pub(crate) fn undo(&mut self) {
        let last = self.turns.iter().rposition(|turn| turn.side != Participant::Calculator);
        self.turns.truncate(last.unwrap_or(0));
    }

    /// Whoever moved last, once no move is left. If there never was one, the user is stuck first.
    #[must_use]
    pub fn winner(&self) -> Option<Participant> {
        let last = || self.turns.last().map_or(self.opponent(Participant::User), |turn| turn.side);
        self.position().is_over().then(last)
    }
}

/// What a move leaves, ready to print, since that too must be done within the limits.
fn after(position: &Position, bite: &Move) -> Result<Position, IllegalMove> {
    let rest = position.bite(bite)?;
    rest.prepare_to_print().map_err(ComplexError::Stopped)?;
    Ok(rest)
}

/// The best move that the solver can find.
#[derive(Clone, Debug)]
pub struct Choice {
    pub bite: Move,
    pub rest: Position,
    pub outlook: Outlook,
}

/// What is known of a chosen move.
#[derive(Clone, Debug)]
pub enum Outlook {
    Wins,
    /// So does every other.
    Loses,
    /// It is a guess. Some move wins, but none could be named.
    Unnamed(Unknown),
    /// It is a guess, and even the winner is unknown.
    Unsolved(Unknown),
}

/// How hard a move makes life for the opponent. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Replies {
    None,
    Unknown,
    /// So many winning replies were found, which is 0 if they only have to exist.
    Found(usize),
}

impl Inquiry<'_> {
    /// A winning move if one is known, and otherwise a small bite that is hard to answer. It fails
    /// if no move is left, or none can be made within the limits.
    pub fn choose(&mut self, position: &Position) -> Result<Choice, Unknown> {
        let mut obstacle = Unknown::no_theorem(message!("none is left"));
        let made = |bite| {
            let rest = after(position, &bite).map_err(|fault| obstacle = fault.into()).ok()?;
            Some((bite, rest))
        };
        let mut small_bites = position.small_bites().filter_map(made).take(MOST_SMALL_BITES);
        // Once the time is up a large complex cannot be bitten, so one guess is made ready first.
        let ready = small_bites.next();
        let outlook = match self.verdict(position) {
            Err(unknown) => Outlook::Unsolved(unknown),
            Ok(verdict) if verdict.value.is_p() => Outlook::Loses,
            Ok(verdict) => match self.winning_choice(position, verdict) {
                Ok(choice) => return Ok(choice),
                Err(unknown) => Outlook::Unnamed(unknown),
            },
        };
        let budget = self.budget.clone();
        let further = std::iter::from_fn(|| budget.check().ok().and_then(|()| small_bites.next()));
        let options = ready.into_iter().chain(further).map(|(bite, rest)| {
            (
                self.under(budget.with_step_budget(0.05), |inquiry| inquiry.replies(&rest)),
                bite,
                rest,
            )
        });
        let best = options.min_by_key(|&(replies, ..)| replies);
        drop(small_bites);
        let (replies, bite, rest) = best.ok_or(obstacle)?;
        let outlook = if replies == Replies::None { Outlook::Wins } else { outlook };
        Ok(Choice { bite, rest, outlook })
    }

    fn winning_choice(
        &mut self,
        position: &Position,
        verdict: Proved<Verdict<Move>>,
    ) -> Result<Choice, Unknown> {
        let bite = self.move_for(position, verdict)?.value;
        Ok(Choice { rest: after(position, &bite)?, bite, outlook: Outlook::Wins })
    }

    fn replies(&mut self, rest: &Position) -> Replies {
        match self.winner(rest).map(|winner| winner.value) {
            Ok(Player::Second) => Replies::None,
            Ok(Player::First) => {
                Replies::Found(self.moves(rest).map_or(0, |moves| moves.value.found.len()))
            }
            Err(_) => Replies::Unknown,
        }
    }
}
