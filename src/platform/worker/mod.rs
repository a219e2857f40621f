//! Takes the steps that an engine's client decides on: downloads, the worker and a timer.

mod connection;

use super::download::{self, DownloadError};
use connection::Connection;
use fourfold_play::engine::client::{Client, Event, Message, Step};
use fourfold_play::engine::{Activity, Failure, Job};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::Blob;

/// What whoever gave a job hears of it.
pub enum News {
    Reply(Vec<u8>),
    Activity(Activity),
}

pub type Listener = Rc<dyn Fn(News)>;

/// The page's only connection to one engine.
#[derive(Default)]
struct Engine {
    name: &'static str,
    client: RefCell<Client>,
    listener: RefCell<Option<Listener>>,
    worker: RefCell<Option<Connection>>,
    files: RefCell<Vec<(&'static str, Blob)>>,
    deadline: Cell<Option<Timeout>>,
}

thread_local! {
    static ENGINES: RefCell<Vec<Rc<Engine>>> = const { RefCell::new(Vec::new()) };
}

/// Keeps a request alive. Dropping it cancels the request, whose listener is not called again.
pub struct RequestGuard {
    engine: Rc<Engine>,
    listener: Listener,
}

impl Drop for RequestGuard {
    fn drop(&mut self) {
        let own = self.engine.listener.borrow_mut().take_if(|it| Rc::ptr_eq(it, &self.listener));
        if own.is_some() {
            self.engine.handle(Event::Ask(None));
        }
    }
}

/// Gives an engine a job, in place of any earlier one.
pub fn ask(job: Job, listener: Listener) -> RequestGuard {
    let engine = ENGINES.with_borrow_mut(|engines| {
        engines.iter().find(|engine| engine.name == job.engine).cloned().unwrap_or_else(|| {
            let engine = Rc::new(Engine { name: job.engine, ..Engine::default() });
            engines.push(engine.clone());
            engine
        })
    });
    engine.listener.replace(Some(listener.clone()));
    engine.handle(Event::Ask(Some(job)));
    RequestGuard { engine, listener }
}

impl Engine {
    fn handle(self: &Rc<Self>, event: Event) {
        let steps = self.client.borrow_mut().handle(event);
        steps.into_iter().for_each(|step| self.take(step));
    }

    fn take(self: &Rc<Self>, step: Step) {
        let engine = self.clone();
        match step {
            Step::Download(name) => wasm_bindgen_futures::spawn_local(engine.download(name)),
            Step::Start => {
                match Connection::open(self.name, move |it| engine.handle(Event::Worker(it))) {
                    Some(worker) => _ = self.worker.replace(Some(worker)),
                    None => self.handle(Event::Worker(Message::Broken)),
                }
            }
            Step::Terminate => _ = self.worker.take(),
            Step::SendFile(name) => {
                let files = self.files.borrow();
                let file = files.iter().find(|file| file.0 == name);
                self.worker
                    .borrow()
                    .iter()
                    .zip(file)
                    .for_each(|(worker, file)| worker.send_file(name, &file.1));
            }
            Step::SendRequest(bytes) => {
                self.worker.borrow().iter().for_each(|it| it.send_request(&bytes))
            }
            Step::SetDeadline(ms) => {
                self.deadline
                    .set(ms.map(|ms| Timeout::new(ms, move || engine.handle(Event::Deadline))));
            }
            Step::KeepOffline(name) => download::add_to_offline_copy(name),
            Step::Reply(bytes) => self.tell(News::Reply(bytes)),
            Step::Report(activity) => self.tell(News::Activity(activity)),
        }
    }

    fn tell(&self, news: News) {
        let listener = self.listener.borrow().clone();
        if let Some(listener) = listener {
            listener(news);
        }
    }

    async fn download(self: Rc<Self>, file: &'static str) {
        let engine = self.clone();
        let on_progress =
            move |received, total| engine.handle(Event::Progress { file, received, total });
        let outcome = match download::fetch(file, on_progress).await {
            Ok(data) => {
                let mut files = self.files.borrow_mut();
                files.retain(|kept| kept.0 != file);
                files.push((file, data));
                Ok(())
            }
            Err(DownloadError::Gone) => Err(Failure::Outdated),
            Err(DownloadError::Interrupted) => Err(Failure::Unreachable),
        };
        self.handle(Event::Downloaded(file, outcome));
    }
}
