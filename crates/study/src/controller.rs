//! Runs the page that the address names, and keeps the engine, the timer and the address in step
//! with it.

use crate::any::{Change, Frame};
use crate::page::{Context, Event, Page};
use crate::screen::{Gesture, Screen};
use crate::tree::Seek;
use crate::viewer::Memory;
use fourfold_core::playthrough::Environment;
use fourfold_play::command::Command;
use fourfold_play::controller::{Controller, Effect, Input, Now};
use fourfold_play::engine::{Activity, Job};
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use std::cell::RefCell;
use std::rc::Rc;

/// Safari throws if the address changes 100 times in 30 seconds. So each change uses up this much
/// time, of which `ADDRESS_RESERVE_MS` can be saved up.
const ADDRESS_COST_MS: u64 = 500;
const ADDRESS_RESERVE_MS: u64 = 15_000;

/// Makes the page for an address's query and fragment.
pub type Open = Box<dyn Fn(&str, &mut Context) -> Box<dyn Page>>;

/// Makes the controller of one route. Its first input is [`Input::Link`].
pub fn start(open: Open, memory: Rc<RefCell<Memory>>) -> Box<dyn Controller<Screen>> {
    Box::new(StudyController {
        open,
        memory,
        page: None,
        link: String::new(),
        is_address_stale: false,
        address_paid_until: 0,
        job: None,
        engine: Activity::Idle,
        timer: None,
        shown: None,
        screen: None,
    })
}

struct StudyController {
    open: Open,
    memory: Rc<RefCell<Memory>>,
    page: Option<Box<dyn Page>>,
    /// The address's query and fragment, as last read or written.
    link: String,
    is_address_stale: bool,
    /// The moment until which earlier changes of the address have used up the time.
    address_paid_until: u64,
    job: Option<Job>,
    engine: Activity,
    /// The moment that the one timer is set for.
    timer: Option<u64>,
    shown: Option<(Frame, Change)>,
    screen: Option<Screen>,
}

impl Controller<Screen> for StudyController {
    fn handle(&mut self, input: Input, store: &mut Store, now: Now) -> Vec<Effect> {
        let (memory, writes) = (self.memory.clone(), store.writes_made());
        let memory = &mut *memory.borrow_mut();
        let is_address_stale = self.is_address_stale;
        let mut context = Context { store, now, memory, effects: Vec::new(), is_address_stale };
        // The router is still on its way here, and a change would replace the page before.
        let is_arriving = matches!(input, Input::Link(_));
        let can_wait = matches!(input, Input::Command(Command::Move(_)));
        self.pass_on(input, &mut context);

        self.is_address_stale = context.is_address_stale;
        let mut effects = context.effects;
        if store.writes_made() > writes {
            effects.insert(0, Effect::Commit { can_wait });
        }
        let is_leaving = effects.iter().any(|effect| matches!(effect, Effect::Go(_)));
        if is_leaving || (!is_arriving && self.address_due().is_some_and(|due| due <= now.ticks)) {
            self.write_address(now.ticks).into_iter().for_each(|it| effects.insert(0, it));
        }
        self.follow_needs(now.ticks, &mut effects);
        self.screen = self.page.as_ref().and_then(|page| page.screen());
        self.complete_screen();
        effects
    }

    /// Nothing on these pages follows other tabs' games.
    fn refresh(&self, _: &mut Transaction, _: Environment) -> Input {
        Input::Written
    }

    fn screen(&self) -> Option<Screen> {
        self.screen.clone()
    }
}

impl StudyController {
    fn pass_on(&mut self, input: Input, context: &mut Context) {
        let seeking = |seek| Input::Command(Command::own(Gesture::Seek(seek)));
        let event = match &input {
            Input::Link(link) => return self.follow_link(link, context),
            Input::Leave => return self.leave(context),
            Input::Command(Command::Undo) => return self.pass_on(seeking(Seek::Back), context),
            Input::Command(Command::Redo) => return self.pass_on(seeking(Seek::Forward), context),
            Input::Command(Command::RetryEngine) => return self.job = None,
            Input::Engine(_) if matches!(self.engine, Activity::Failed(_)) => return,
            Input::Engine(activity) => return self.engine = *activity,
            Input::Command(Command::Move(letter)) => Event::Move(*letter),
            Input::Command(Command::Own(command)) => Event::Command(command),
            Input::Command(Command::CloseSheet) => Event::SheetClosed,
            Input::Command(Command::Set(name, value)) => {
                context.store.set_setting(name, value);
                Event::StoreChanged
            }
            Input::SettingsChanged => Event::StoreChanged,
            Input::Reply(reply) => Event::Reply(reply),
            Input::Read(found) => Event::Read(&**found),
            Input::Wake => {
                let due = self.page.as_ref().and_then(|page| page.needs().wake_at);
                let set_for = self.timer.take();
                if due.is_none() || due > set_for {
                    return;
                }
                Event::Time
            }
            _ => return,
        };
        self.page.iter_mut().for_each(|page| page.update(event, context));
    }

    fn follow_link(&mut self, link: &str, context: &mut Context) {
        // The page's own changes of the address come back too.
        if self.page.is_some() && link == self.link {
            return;
        }
        self.leave(context);
        let unwritten = context.memory.unwritten.take_if(|(written, _)| written == link);
        context.is_address_stale = unwritten.is_some();
        self.page = Some((self.open)(unwritten.as_ref().map_or(link, |it| &it.1), context));
        // The same job for a new page has to be done again.
        (self.link, self.job) = (link.to_owned(), None);
        context.emit(Effect::Ask(None));
    }

    fn leave(&mut self, context: &mut Context) {
        let Some(mut page) = self.page.take() else { return };
        // The address is already the next page's, so Back will bring an earlier state of this one.
        if let Some(address) = page.address().filter(|_| context.is_address_stale) {
            let latest = format!("#{}", address.fragment);
            context.memory.unwritten = Some((self.link.clone(), latest));
        }
        page.update(Event::Leave, context);
        context.is_address_stale = false;
        context.emit(Effect::Alert(None));
    }

    /// When the address may next be brought up to date, if it is behind.
    fn address_due(&self) -> Option<u64> {
        self.is_address_stale.then(|| self.address_paid_until.saturating_sub(ADDRESS_RESERVE_MS))
    }

    fn write_address(&mut self, ticks: u64) -> Option<Effect> {
        std::mem::take(&mut self.is_address_stale).then_some(())?;
        let address = self.page.as_ref()?.address()?;
        self.link = format!("#{}", address.fragment);
        self.address_paid_until = self.address_paid_until.max(ticks) + ADDRESS_COST_MS;
        Some(Effect::Replace(address))
    }

    fn follow_needs(&mut self, ticks: u64, effects: &mut Vec<Effect>) {
        let needs = self.page.as_ref().map(|page| page.needs()).unwrap_or_default();
        if needs.job != self.job {
            effects.push(Effect::Ask(needs.job.clone()));
            (self.job, self.engine) = (needs.job, Activity::Idle);
        }
        let wake_at = needs.wake_at.into_iter().chain(self.address_due()).min();
        if let Some(moment) = wake_at.filter(|_| wake_at != self.timer) {
            effects.push(Effect::WakeIn(moment.saturating_sub(ticks) as u32));
            self.timer = wake_at;
        }
    }

    /// Adds the pieces' motions, and the engine's download or failure.
    fn complete_screen(&mut self) {
        let Some(screen) = &mut self.screen else { return };
        if let Some(line) = self.engine.line().filter(|_| self.job.is_some()) {
            screen.controls.insert(0, line);
            if screen.is_waiting {
                screen.status.words.clear();
            }
        }
        let Some(frame) = screen.frame.take() else { return self.shown = None };
        let before = self.shown.take();
        let change = match before {
            Some((before, change)) if before.position == frame.position => change,
            _ => {
                let before = before.as_ref().map(|(frame, change)| (frame, &change.scene));
                frame.position.change(&frame, before)
            }
        };
        (screen.board.scene, screen.board.cue) = (change.scene.clone(), change.cue);
        screen.announcement.clone_from(&change.announcement);
        self.shown = Some((frame, change));
    }
}
