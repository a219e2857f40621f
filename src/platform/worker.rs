//! The page's side of an engine's worker: starting it, feeding it its data, asking and cancelling.
//!
//! A worker has one request at a time. A busy worker hears nothing, so one that does not finish a
//! cancelled request at once is terminated.

use super::{download, page};
use gloo_timers::callback::Timeout;
use js_sys::Array;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker};

/// How long a cancelled request may run on, which keeps the worker's tables when it is nearly done.
const GRACE_MS: u32 = 60;
const WORKER_FILES: [&str; 2] = ["worker.js", "worker.wasm"];
const UNREACHABLE: &str = "The engine could not be loaded. Check your connection.";

/// One game's engine.
pub struct Source {
    pub game: &'static str,
    pub data_file: &'static str,
    /// An old page may meet a new worker, and can use it only if they agree on this.
    pub protocol: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub request: String,
    pub needs_data: bool,
}

pub enum Event {
    Downloading { received: u32, total: u32 },
    Working,
    Reply(String),
    Done,
    Failed(String),
}

enum Phase {
    Starting,
    Idle,
    Fetching,
    Loading(Blob),
    /// On the request with this number.
    Busy(u32),
}

struct Connection {
    worker: Worker,
    phase: Phase,
    has_data: bool,
    grace: Option<Timeout>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

struct Wanted {
    number: u32,
    job: Job,
    listener: Rc<dyn Fn(Event)>,
}

#[derive(Default)]
struct State {
    connection: Option<Connection>,
    wanted: Option<Wanted>,
    requests: u32,
}

#[derive(Clone)]
struct Client {
    source: &'static Source,
    state: Rc<RefCell<State>>,
}

thread_local! {
    static CLIENTS: RefCell<Vec<Client>> = const { RefCell::new(Vec::new()) };
}

/// Dropping it cancels its request, and its listener hears no more.
pub struct Ticket {
    client: Client,
    number: u32,
}

/// Replaces any earlier request to the same engine.
pub fn ask(source: &'static Source, job: Job, listener: Rc<dyn Fn(Event)>) -> Ticket {
    let client = CLIENTS.with_borrow_mut(|clients| {
        clients.iter().find(|client| client.source.game == source.game).cloned().unwrap_or_else(
            || {
                clients.push(Client { source, state: Rc::default() });
                clients[clients.len() - 1].clone()
            },
        )
    });
    let number = client.state.borrow().requests.wrapping_add(1);
    client.state.borrow_mut().requests = number;
    client.want(Some(Wanted { number, job, listener }));
    Ticket { client, number }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if self
            .client
            .state
            .borrow()
            .wanted
            .as_ref()
            .is_some_and(|wanted| wanted.number == self.number)
        {
            self.client.want(None);
        }
    }
}

impl Client {
    fn want(&self, wanted: Option<Wanted>) {
        let mut state = self.state.borrow_mut();
        state.wanted = wanted;
        if let Some(Connection { phase: Phase::Busy(_), grace: grace @ None, .. }) =
            &mut state.connection
        {
            let client = self.clone();
            *grace = Some(Timeout::new(GRACE_MS, move || {
                client.state.borrow_mut().connection = None;
                client.advance();
            }));
        }
        drop(state);
        self.advance();
    }

    /// Takes the next step towards the wanted request, if the worker is free for one.
    fn advance(&self) {
        let mut state = self.state.borrow_mut();
        let State { connection, wanted: Some(wanted), .. } = &mut *state else { return };
        match connection {
            None => *connection = self.connect(),
            Some(Connection { phase: phase @ Phase::Idle, has_data: false, .. })
                if wanted.job.needs_data =>
            {
                *phase = Phase::Fetching;
                wasm_bindgen_futures::spawn_local(self.clone().fetch_data());
            }
            Some(Connection { phase: phase @ Phase::Idle, worker, .. }) => {
                *phase = Phase::Busy(wanted.number);
                self.post(worker, &wanted.job.request.as_str().into());
            }
            Some(_) => {}
        }
        let has_failed = connection.is_none();
        drop(state);
        if has_failed { self.fail(UNREACHABLE) } else { self.tell(Event::Working) }
    }

    fn connect(&self) -> Option<Connection> {
        let worker = Worker::new(&page::engine_file(WORKER_FILES[0]).0).ok()?;
        let client = self.clone();
        let listen = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            event.prevent_default();
            match event.dyn_ref::<MessageEvent>().map(|event| Array::from(&event.data())) {
                Some(message) => {
                    client.hear(&message.get(0).as_string().unwrap_or_default(), message.get(1))
                }
                None => client.hear("error", JsValue::NULL),
            }
        });
        let listen = listen.into_js_value();
        worker.set_onmessage(Some(listen.unchecked_ref()));
        worker.set_onerror(Some(listen.unchecked_ref()));
        Some(Connection { worker, phase: Phase::Starting, has_data: false, grace: None })
    }

    fn post(&self, worker: &Worker, payload: &JsValue) {
        let _ = worker.post_message(&Array::of2(&self.source.game.into(), payload));
    }

    async fn fetch_data(self) {
        let progress = |received, total| self.tell(Event::Downloading { received, total });
        let Ok(bytes) = download::fetch(self.source.data_file, &progress).await else {
            return self.fail("The engine’s data could not be downloaded. Check your connection.");
        };
        if let Some(Connection { phase: phase @ Phase::Fetching, worker, .. }) =
            &mut self.state.borrow_mut().connection
        {
            self.post(worker, &bytes);
            *phase = Phase::Loading(bytes);
        }
    }

    fn hear(&self, kind: &str, payload: JsValue) {
        let text = payload.as_string().unwrap_or_default();
        let mut state = self.state.borrow_mut();
        let wanted_number = state.wanted.as_ref().map(|wanted| wanted.number);
        let Some(connection) = &mut state.connection else { return };
        let is_wanted =
            matches!(connection.phase, Phase::Busy(number) if Some(number) == wanted_number);
        let mut event = None;
        let outcome = match (kind, &connection.phase) {
            ("reply", _) => {
                drop(state);
                return if is_wanted {
                    self.tell(Event::Reply(text))
                };
            }
            ("ready", _) if text.contains(&self.source.protocol.to_string()) => {
                WORKER_FILES.into_iter().for_each(|name| download::keep(name, None));
                Ok(())
            }
            ("ready", _) => Err("The engine has a newer version. Update the page to use it."),
            ("done", Phase::Loading(bytes)) => {
                download::keep(self.source.data_file, Some(bytes.clone()));
                connection.has_data = true;
                Ok(())
            }
            ("refused", Phase::Loading(_)) => {
                download::forget(self.source.data_file);
                Err(text.as_str())
            }
            ("done" | "refused", _) => {
                event = is_wanted.then(|| {
                    if kind == "done" { Event::Done } else { Event::Failed(text.clone()) }
                });
                Ok(())
            }
            (_, Phase::Starting) => {
                WORKER_FILES.into_iter().for_each(download::forget);
                Err(UNREACHABLE)
            }
            _ => Err("The engine stopped unexpectedly."),
        };
        (connection.phase, connection.grace) = (Phase::Idle, None);
        drop(state);
        match (outcome, event) {
            (Err(cause), _) => self.fail(cause),
            (Ok(()), Some(event)) => self.finish(event),
            (Ok(()), None) => self.advance(),
        }
    }

    fn tell(&self, event: Event) {
        let listener = self.state.borrow().wanted.as_ref().map(|wanted| wanted.listener.clone());
        if let Some(listener) = listener {
            listener(event);
        }
    }

    fn finish(&self, event: Event) {
        let wanted = self.state.borrow_mut().wanted.take();
        if let Some(wanted) = wanted {
            (wanted.listener)(event);
        }
    }

    fn fail(&self, cause: &str) {
        self.state.borrow_mut().connection = None;
        self.finish(Event::Failed(cause.to_owned()));
    }
}
