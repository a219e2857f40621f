//! Winning by a card's plan against Perfect, with the plan drawn on the board.

use super::drawn_plan::{DrawnPlan, marked_cell};
use crate::game::ConnectFour;
use crate::words::level_name;
use fourfold_common::Move;
use fourfold_common::engine::decode;
use fourfold_common::findings::{Grade, Mark, MarkKind};
use fourfold_connect_four_rules::messages::{Level, Messages, Reply, Request, Task};
use fourfold_connect_four_rules::{Column, Outcome as Ending, Player, Position};
use fourfold_core::game::Game;
use fourfold_play::command::Command;
use fourfold_play::engine::Job;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Look};
use fourfold_study::any::{AnyPosition, Frame, Highlights};
use fourfold_study::coach::Situation;
use fourfold_study::exercise::PAUSE_MS;
use fourfold_study::page::{Context, Event, Needs, Outcome, Page};
use fourfold_study::screen::{Gesture, Kind, Screen, Status};
use fourfold_study::tree::Seek;
use fourfold_text::t;

/// The page. Perfect moves first, since a plan is a set of answers.
pub struct PlayOut {
    start: Situation<ConnectFour>,
    marks: Vec<Mark>,
    plan: DrawnPlan,
    /// Each move since the start, with the position after it.
    played: Vec<(Column, Position)>,
    /// Perfect's next move, once the engine has chosen it.
    reply: Option<Column>,
    /// The end of the pause before that move.
    pause_until: Option<u64>,
}

impl PlayOut {
    pub fn new(start: Situation<ConnectFour>, marks: &[Mark], context: &Context) -> Self {
        let plan = DrawnPlan::read(&start.position, marks);
        let (marks, pause_until) = (marks.to_vec(), Some(context.now.ticks + PAUSE_MS));
        Self { start, marks, plan, played: Vec::new(), reply: None, pause_until }
    }

    fn side(&self) -> Player {
        self.start.position.to_move().other()
    }

    fn position_after(&self, moves: usize) -> Position {
        self.played[..moves].last().map_or(self.start.position, |last| last.1)
    }

    fn position(&self) -> Position {
        self.position_after(self.played.len())
    }

    fn is_turn_of(&self, side: Player) -> bool {
        self.position().outcome().is_none() && self.position().to_move() == side
    }

    fn is_on_plan(&self) -> bool {
        self.played.chunks_exact(2).all(|turn| self.plan.answers(&turn[0].1).contains(&turn[1].0))
    }

    fn play(&mut self, column: Column) {
        self.played.extend(self.position().play(column).map(|after| (column, after)));
    }

    /// How many moves there were before the player's last, if they have made one.
    fn before_own_move(&self) -> Option<usize> {
        (self.played.len() / 2 * 2).checked_sub(1)
    }

    fn status(&self) -> Status {
        let perfect = || level_name(Level::Perfect);
        let (title, grade) = match self.position().outcome() {
            Some(Ending::Win(side)) if side == self.side() => {
                (t!(status_you_win), Some(Grade::Good))
            }
            Some(Ending::Win(_)) => (t!(status_name_wins, name = perfect()), None),
            Some(Ending::Draw) => (t!(status_draw), None),
            None if self.is_turn_of(self.side()) => (t!(status_your_turn), None),
            None => (t!(status_thinking, name = perfect()), None),
        };
        let words = match self.is_on_plan() {
            _ if grade.is_some() => String::new(),
            true => t!(c4_dots),
            false => t!(c4_plan_left),
        };
        Status { title, words, grade }
    }

    /// The plan's marks while it holds, less those on cells that have been filled since.
    fn shown_marks(&self) -> Vec<Mark> {
        let position = self.position();
        if position.outcome().is_some() || !self.is_on_plan() {
            return Vec::new();
        }
        let is_dot = |mark: &Mark| matches!(mark.kind, MarkKind::RedGets | MarkKind::YellowGets);
        let is_filled = |mark: &Mark| position.disc(marked_cell(&position, mark)).is_some();
        self.marks.iter().filter(|mark| !(is_dot(mark) && is_filled(mark))).copied().collect()
    }
}

impl Page for PlayOut {
    fn update(&mut self, event: Event, context: &mut Context) {
        let before = self.played.len();
        match event {
            Event::Move(letter) if self.is_turn_of(self.side()) => {
                Column::from_letter(letter).into_iter().for_each(|column| self.play(column));
            }
            Event::Reply(reply) => {
                if let Ok(Reply::Move { column, .. }) = decode(reply) {
                    self.reply = Some(column);
                }
            }
            Event::Time => self.pause_until = None,
            _ if event.is(Gesture::Seek(Seek::Back)) => {
                self.played.truncate(self.before_own_move().unwrap_or(before));
            }
            _ => {}
        }
        if self.played.len() != before {
            self.reply = None;
            self.pause_until =
                self.is_turn_of(self.side().other()).then_some(context.now.ticks + PAUSE_MS);
        }
        if let Some(column) = self.reply.take_if(|_| self.pause_until.is_none()) {
            self.play(column);
        }
    }

    fn screen(&self) -> Option<Screen> {
        let erased = AnyPosition::new::<ConnectFour>;
        let came_from = self
            .played
            .last()
            .map(|last| (erased(self.position_after(self.played.len() - 1)), last.0.letter()));
        let frame = Frame { position: erased(self.position()), came_from };
        let marks = self.shown_marks();
        let highlights = Highlights { marks: marks.clone(), ..Highlights::default() };
        let mut screen = Screen::of_board(Kind::Exercise, ConnectFour::SLUG, frame, highlights);
        screen.draw_fours(&marks);
        screen.board.is_enabled = self.is_turn_of(self.side());
        let undo = Item::button(t!(undo), Some(Icon::Undo), Look::Plain, Command::Undo);
        Some(Screen {
            task: t!(
                c4_plan_task,
                side = self.side().colour(),
                spares = !self.plan.spares.is_empty()
            ),
            status: self.status(),
            toolbar: vec![undo.with(|it| it.is_disabled = self.before_own_move().is_none())],
            ..screen
        })
    }

    fn needs(&self) -> Needs {
        let job = (self.is_turn_of(self.side().other()) && self.reply.is_none()).then(|| {
            let mut moves = self.start.moves();
            moves.extend(self.played.iter().map(|it| it.0));
            let (setup, task) = (self.start.setup, Task::Move { level: Level::Perfect, seed: 0 });
            Job::new::<Messages>(&Request { size: setup.size, first: setup.first, moves, task })
        });
        Needs { job, wake_at: self.pause_until }
    }

    fn outcome(&self) -> Outcome {
        let ending = self.position().outcome();
        let is_solved = ending == Some(Ending::Win(self.side()));
        Outcome { was_unaided: None, is_over: ending.is_some(), is_solved }
    }
}
