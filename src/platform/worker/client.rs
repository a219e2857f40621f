//! Drives one engine's worker for the current request: starts it, downloads and sends it the data
//! files, and sends the request.
//!
//! A worker has one request at a time. A busy worker cannot receive messages, so one that does not
//! finish a cancelled request at once is terminated. Downloads run in parallel, and hold up only
//! the requests that need them.

use super::connection::{Connection, Message, SCRIPT};
use crate::platform::download::{self, DownloadError};
use fourfold_common::engine::EngineError;
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Blob;

/// How long a cancelled request may run on. One that ends in time keeps the worker and its tables.
const GRACE_MS: u32 = 60;

/// Why a request got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The engine's code or data did not arrive.
    Unreachable,
    /// The host has a newer build, and no longer this one's engine.
    Outdated,
    /// The worker crashed, or sent a reply that could not be read.
    Stopped,
    Refused(EngineError),
}

/// The state of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Downloading { received: u32, total: u32 },
    Working,
    Failed(Failure),
}

/// Decodes a reply and passes it on.
type ReplyReader = Rc<dyn Fn(&[u8]) -> Result<(), EngineError>>;

/// An encoded request, with its callbacks.
pub struct Job {
    pub request: Vec<u8>,
    /// The data files that the worker must load first.
    pub needs: Vec<&'static str>,
    pub on_reply: ReplyReader,
    pub on_activity: Rc<dyn Fn(Activity)>,
}

/// What a worker is doing.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Starting,
    Idle,
    Loading(&'static str),
    /// Working on the job with this number.
    Answering(u32),
}

/// A worker, and what the page knows of it.
struct Running {
    connection: Connection,
    phase: Phase,
    loaded: Vec<&'static str>,
    /// When to give up on its start, or on its cancelled request.
    deadline: Option<Timeout>,
}

/// A file that has been requested. It outlives a worker, so that the next needs no download. The
/// worker's script is fetched this way too, since `new Worker` can neither time out nor bypass a
/// bad cached copy.
struct Fetched {
    name: &'static str,
    /// `None` while it is on its way.
    data: Option<Blob>,
}

/// The worker, the files that it has been given, and its job.
#[derive(Default)]
struct State {
    worker: Option<Running>,
    files: Vec<Fetched>,
    job: Option<Job>,
    /// The number of the latest job.
    number: u32,
}

/// The page's only client of one engine's worker.
#[derive(Clone)]
pub struct Client {
    engine: &'static str,
    state: Rc<RefCell<State>>,
}

thread_local! {
    static CLIENTS: RefCell<Vec<Client>> = const { RefCell::new(Vec::new()) };
}

/// A job's hold on the worker. Dropping it cancels the job.
pub struct JobGuard {
    client: Client,
    number: u32,
}

impl Drop for JobGuard {
    fn drop(&mut self) {
        if self.client.state.borrow().number == self.number {
            self.client.replace_job(None);
        }
    }
}

impl Client {
    pub fn of(engine: &'static str) -> Self {
        CLIENTS.with_borrow_mut(|clients| {
            clients.iter().find(|client| client.engine == engine).cloned().unwrap_or_else(|| {
                let client = Self { engine, state: Rc::default() };
                clients.push(client.clone());
                client
            })
        })
    }

    pub fn ask(self, job: Job) -> JobGuard {
        let number = self.replace_job(Some(job));
        JobGuard { client: self, number }
    }

    fn replace_job(&self, job: Option<Job>) -> u32 {
        let mut state = self.state.borrow_mut();
        let number = state.number.wrapping_add(1);
        (state.job, state.number) = (job, number);
        if let Some(Running { phase: Phase::Answering(_), deadline: deadline @ None, .. }) =
            &mut state.worker
        {
            let client = self.clone();
            *deadline = Some(Timeout::new(GRACE_MS, move || {
                client.state.borrow_mut().worker = None;
                client.advance();
            }));
        }
        drop(state);
        self.advance();
        number
    }

    /// Takes every step towards the job that can be taken now.
    fn advance(&self) {
        let mut state = self.state.borrow_mut();
        let State { worker, files, job: Some(job), number } = &mut *state else { return };
        for &name in [SCRIPT].iter().chain(&job.needs) {
            if files.iter().all(|file| file.name != name) {
                files.push(Fetched { name, data: None });
                wasm_bindgen_futures::spawn_local(self.clone().fetch(name));
            }
        }
        if files.iter().any(|file| file.name == SCRIPT && file.data.is_none()) {
            drop(state);
            return self.report(Activity::Working);
        }
        *worker = worker.take().or_else(|| self.start());
        let Some(worker) = worker else {
            drop(state);
            return self.finish(Activity::Failed(Failure::Unreachable));
        };
        let unloaded = files
            .iter()
            .find(|file| job.needs.contains(&file.name) && !worker.loaded.contains(&file.name));
        match (worker.phase, unloaded) {
            (_, Some(Fetched { data: None, .. })) if worker.phase != Phase::Starting => return,
            (Phase::Idle, Some(Fetched { name, data: Some(data) })) => {
                worker.phase = Phase::Loading(name);
                worker.connection.send_file(name, data);
            }
            (Phase::Idle, None) => {
                worker.phase = Phase::Answering(*number);
                worker.connection.send_request(&job.request);
            }
            _ => {}
        }
        drop(state);
        self.report(Activity::Working);
    }

    fn start(&self) -> Option<Running> {
        let client = self.clone();
        let connection = Connection::open(self.engine, move |message| client.on_message(message))?;
        let deadline = Some(self.stall_deadline());
        Some(Running { connection, phase: Phase::Starting, loaded: Vec::new(), deadline })
    }

    fn stall_deadline(&self) -> Timeout {
        let client = self.clone();
        Timeout::new(download::STALL_MS, move || client.give_up(Failure::Unreachable))
    }

    fn is_needed(&self, name: &'static str) -> bool {
        name == SCRIPT
            || self.state.borrow().job.as_ref().is_some_and(|job| job.needs.contains(&name))
    }

    async fn fetch(self, name: &'static str) {
        let client = self.clone();
        let on_progress = move |received, total| {
            if name != SCRIPT && client.is_needed(name) {
                client.report(Activity::Downloading { received, total });
            }
        };
        match download::fetch(name, on_progress).await {
            Ok(data) => {
                if let Some(file) = self.state.borrow_mut().file(name) {
                    file.data = Some(data);
                }
                self.advance();
            }
            Err(DownloadError::Gone) => self.drop_file(name, Failure::Outdated),
            Err(DownloadError::Interrupted) => self.drop_file(name, Failure::Unreachable),
        }
    }

    /// Forgets a file, so that the next request fetches it again, and fails the job if it needs it.
    fn drop_file(&self, name: &'static str, failure: Failure) {
        self.state.borrow_mut().files.retain(|file| file.name != name);
        if self.is_needed(name) { self.finish(Activity::Failed(failure)) } else { self.advance() }
    }

    fn on_message(&self, message: Message) {
        let Some(phase) = self.state.borrow().worker.as_ref().map(|worker| worker.phase) else {
            return;
        };
        let is_wanted = phase == Phase::Answering(self.state.borrow().number);
        match (message, phase) {
            (Message::Loading, _) => self.set_phase(phase, Some(self.stall_deadline())),
            (Message::Ready, _) => {
                self.set_phase(Phase::Idle, None);
                self.advance();
            }
            (Message::Reply(bytes), _) => {
                let on_reply = self.state.borrow().job.as_ref().map(|job| job.on_reply.clone());
                if is_wanted && on_reply.is_some_and(|on_reply| on_reply(&bytes).is_err()) {
                    self.give_up(Failure::Stopped);
                }
            }
            (Message::Finished(outcome), _) => {
                self.set_phase(Phase::Idle, None);
                match (phase, outcome.map_err(Failure::Refused)) {
                    (Phase::Loading(name), Ok(())) => self.note_loaded(name),
                    (Phase::Loading(name), Err(failure)) => self.drop_file(name, failure),
                    _ if !is_wanted => self.advance(),
                    (_, Ok(())) => self.finish(Activity::Idle),
                    (_, Err(failure)) => self.finish(Activity::Failed(failure)),
                }
            }
            (Message::Broken, Phase::Starting) => self.give_up(Failure::Unreachable),
            (Message::Broken, _) => self.give_up(Failure::Stopped),
        }
    }

    fn set_phase(&self, phase: Phase, deadline: Option<Timeout>) {
        if let Some(worker) = &mut self.state.borrow_mut().worker {
            (worker.phase, worker.deadline) = (phase, deadline);
        }
    }

    fn note_loaded(&self, name: &'static str) {
        if let Some(worker) = &mut self.state.borrow_mut().worker {
            worker.loaded.push(name);
        }
        download::add_to_offline_copy(name);
        self.advance();
    }

    fn report(&self, activity: Activity) {
        let listener = self.state.borrow().job.as_ref().map(|job| job.on_activity.clone());
        if let Some(listener) = listener {
            listener(activity);
        }
    }

    fn finish(&self, activity: Activity) {
        let job = self.state.borrow_mut().job.take();
        if let Some(job) = job {
            (job.on_activity)(activity);
        }
    }

    fn give_up(&self, failure: Failure) {
        self.state.borrow_mut().worker = None;
        self.drop_file(SCRIPT, failure);
    }
}

impl State {
    fn file(&mut self, name: &str) -> Option<&mut Fetched> {
        self.files.iter_mut().find(|file| file.name == name)
    }
}
