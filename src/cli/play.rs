//! Stepping through a game.

use std::io;

use super::script::Script;
use super::session::Session;
use super::terminal::Prompt;
use crate::calculator::Calculator;
use crate::calculator::game::request::{Author, Request};
use crate::calculator::game::{Next, Remark, Response};
use crate::render;
use crate::solver::game::Game;

/// Plays until someone has won, the user leaves or the input ends.
pub fn run(session: &mut Session, script: &mut Script<'_>, game: &mut Game) -> io::Result<()> {
    let mut host = Host { session, game };
    let has_begun = host.tell_all(Calculator::begin(host.game))? == Next::Request;
    // A script with nothing after its `play` is a way to start a game by hand.
    if has_begun && !host.take_requests(script)? && !script.is_standard_input() {
        let mut input = Script::of_the_user(host.session);
        host.take_requests(&mut input)?;
        script.put_back(input.into_unread());
    }
    let farewell = host.session.calculator.end(host.game);
    host.tell(&farewell)
}

struct Host<'a> {
    session: &'a mut Session,
    game: &'a mut Game,
}

impl Host<'_> {
    /// False if the script ended without any.
    fn take_requests(&mut self, script: &mut Script<'_>) -> io::Result<bool> {
        let author = if script.is_terminal() { Author::Person } else { Author::Script };
        let (mut has_asked, mut next) = (false, Next::Request);
        while next == Next::Request
            && let Some(line) = script.line(self.session, Prompt::Move)?
        {
            let request = Request::of(&line, author);
            if request == Request::Statement {
                script.put_back(Some(line));
                return Ok(true);
            }
            script.skip_line();
            has_asked |= request != Request::Nothing;
            next = self.step(|calculator, game| calculator.serve(game, request))?;
            if next == Next::OwnMove {
                next = self.step(Calculator::own_move)?;
            }
        }
        Ok(has_asked)
    }

    /// Ctrl-C ends only the thinking, in a script as at the prompt.
    fn step(
        &mut self,
        work: impl FnOnce(&mut Calculator, &mut Game) -> Response,
    ) -> io::Result<Next> {
        let signals = self.session.signals.clone();
        let response = signals.catching(|| self.session.think(|it| work(it, self.game)));
        self.tell_all(response)
    }

    fn tell_all(&mut self, Response { remarks, next }: Response) -> io::Result<Next> {
        remarks.iter().try_for_each(|remark| self.tell(remark)).map(|()| next)
    }

    fn tell(&mut self, remark: &Remark) -> io::Result<()> {
        self.session.talk(|prose| render::game::remark(prose, remark, self.game))?;
        let Remark::Answer(report) = remark else { return Ok(()) };
        let failure = self.session.save_figures(report).and_then(Result::err);
        failure.map_or(Ok(()), |cause| self.session.fail(&cause, None))
    }
}
