//! Taking the moves of a game from a script.

use super::host::Host;
use super::script::Script;
use crate::calculator::Calculator;
use crate::calculator::game::request::{Author, Request, resembles_a_statement};
use crate::calculator::game::{Next, Response};
use crate::proof::{Message, message};
use crate::solver::game::Game;

/// A game between the lines of a script and the calculator, or between those lines.
pub struct Play<'a> {
    calculator: &'a mut Calculator,
    host: &'a mut dyn Host,
    game: &'a mut Game,
    next: Next,
    /// Whether the game has been given anything to do.
    has_input: bool,
    /// The first line since the last move that the game could not use. It may have been meant as a
    /// statement.
    stray_line: Option<usize>,
    /// The first such line that is so like a statement that no later move excuses it.
    lost_line: Option<usize>,
    /// The first line with a statement that ran inside the game and did not do its work.
    failed_line: Option<usize>,
}

impl<'a> Play<'a> {
    pub fn begin(
        calculator: &'a mut Calculator,
        host: &'a mut dyn Host,
        game: &'a mut Game,
    ) -> Self {
        let greeting = Response::greeting(game);
        let mut play = Self {
            calculator,
            host,
            game,
            next: Next::Request,
            has_input: false,
            stray_line: None,
            lost_line: None,
            failed_line: None,
        };
        play.say(&greeting);
        play
    }

    /// Plays until someone has won or has left, or until the script ends or goes on to a statement.
    pub fn follow(&mut self, script: &mut Script<'_>) {
        let author = if script.is_person() { Author::Person } else { Author::Script };
        while self.next == Next::Request
            && let Some(line) = script.peek_move(self.calculator)
            && self.host.may_proceed(self.calculator.solver())
        {
            let request = Request::of(&line, author);
            self.has_input |= request != Request::Nothing;
            if request == Request::Statement {
                break;
            }
            script.take_move(self.calculator, &mut |prompt, line| self.host.echo(prompt, line));
            let response = self.calculator.serve(self.game, request);
            if response.follows_a_move() {
                self.stray_line = None;
            } else if response.is_refusal() && matches!(request, Request::Aside(_)) {
                self.failed_line.get_or_insert(script.line());
            } else if response.is_refusal() && author == Author::Script && !line.contains('?') {
                self.stray_line.get_or_insert(script.line());
                if resembles_a_statement(&line) {
                    self.lost_line.get_or_insert(script.line());
                }
            }
            self.say(&response);
            if self.next == Next::OwnMove && self.host.may_proceed(self.calculator.solver()) {
                let response = self.calculator.make_own_move(self.game);
                self.say(&response);
            }
        }
    }

    /// Whoever the host has for a game that is still waiting for its first line.
    pub fn other_player(&mut self) -> Option<Script<'static>> {
        let is_waiting = self.next == Next::Request && !self.has_input;
        (is_waiting && self.host.may_proceed(self.calculator.solver()))
            .then(|| self.host.player())?
    }

    /// Ends the game, and says what its lines have left undone.
    pub fn end(mut self) -> Option<Message> {
        let farewell = self.calculator.end(self.game, self.next);
        self.say(&farewell);
        match (self.failed_line, self.lost_line.or(self.stray_line)) {
            (Some(line), _) => {
                Some(message!("line {}, inside this game, did not do its work", line))
            }
            (None, Some(line)) => Some(message!(
                "line {} did not run: it is not a move, and the game before it is unfinished; end the game with `quit`",
                line
            )),
            (None, None) => None,
        }
    }

    fn say(&mut self, response: &Response) {
        self.next = response.next();
        self.host.say(response, self.game);
    }
}
