//! Decides what to do with one engine's worker for the current job: start it, download and send it
//! the data files, and send the request. The app takes the steps, and reports what happens.
//!
//! A worker has one request at a time. A busy worker cannot receive messages, so one that does not
//! finish a cancelled request at once is terminated. Downloads run in parallel, and hold up only
//! the requests that need them.

use super::{Activity, Failure, Job};
use fourfold_common::engine::EngineError;

/// The worker's script. It is downloaded like a data file, since `new Worker` can neither time out
/// nor bypass a bad cached copy.
pub const SCRIPT: &str = "worker.js";
/// How long a cancelled request may run on. One that ends in time keeps the worker and its tables.
const GRACE_MS: u32 = 60;
/// How long a worker's code may go without a byte. `boot/download.js` has the same limit.
const STALL_MS: u32 = 12_000;

/// A message from the worker.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Its code is still arriving.
    Loading,
    Ready,
    Reply(Vec<u8>),
    /// It has finished with the last thing that it was sent.
    Finished(Result<(), EngineError>),
    /// It could not start, raised an error, or sent something unrecognised.
    Broken,
}

/// Something that the client has to hear of.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A job in place of any other, or none.
    Ask(Option<Job>),
    Progress {
        file: &'static str,
        received: u32,
        total: u32,
    },
    Downloaded(&'static str, Result<(), Failure>),
    Worker(Message),
    /// The time of the last [`Step::SetDeadline`] has passed.
    Deadline,
}

/// Something for the app to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Download(&'static str),
    Start,
    Terminate,
    SendFile(&'static str),
    SendRequest(Vec<u8>),
    /// Sets the one timer to this many milliseconds, or clears it.
    SetDeadline(Option<u32>),
    KeepOffline(&'static str),
    /// Passes a reply to whoever gave the current job.
    Reply(Vec<u8>),
    /// Tells them how it is getting on.
    Report(Activity),
}

/// What a worker is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Absent,
    Starting,
    Idle,
    Loading(&'static str),
    Answering,
    /// Still at a request that is no longer wanted.
    Cancelled,
}

/// The page's only client of one engine's worker.
#[derive(Default)]
pub struct Client {
    job: Option<Job>,
    phase: Phase,
    /// Each file that has been asked for, and whether it has come. Files outlive a worker.
    files: Vec<(&'static str, bool)>,
    /// The files that this worker has taken.
    loaded: Vec<&'static str>,
    steps: Vec<Step>,
}

impl Client {
    pub fn handle(&mut self, event: Event) -> Vec<Step> {
        match event {
            Event::Ask(job) => {
                self.job = job;
                if self.phase == Phase::Answering {
                    self.set_phase(Phase::Cancelled, Some(GRACE_MS));
                }
                self.advance();
            }
            Event::Progress { file, received, total } => {
                if file != SCRIPT && self.needs(file) {
                    self.steps.push(Step::Report(Activity::Downloading { received, total }));
                }
            }
            Event::Downloaded(name, Ok(())) => {
                self.files.iter_mut().filter(|file| file.0 == name).for_each(|file| file.1 = true);
                if name != SCRIPT && self.needs(name) {
                    self.steps.push(Step::Report(Activity::Working));
                }
                self.advance();
            }
            Event::Downloaded(name, Err(failure)) => self.drop_file(name, failure),
            Event::Worker(_) | Event::Deadline if self.phase == Phase::Absent => {}
            Event::Worker(message) => self.hear(message),
            Event::Deadline if self.phase == Phase::Cancelled => {
                self.terminate();
                self.advance();
            }
            Event::Deadline => self.give_up(Failure::Unreachable),
        }
        std::mem::take(&mut self.steps)
    }

    fn hear(&mut self, message: Message) {
        let phase = self.phase;
        match message {
            Message::Loading => self.set_phase(phase, Some(STALL_MS)),
            Message::Ready => {
                self.set_phase(Phase::Idle, None);
                self.advance();
            }
            Message::Reply(bytes) if phase == Phase::Answering => {
                self.steps.push(Step::Reply(bytes))
            }
            Message::Reply(_) => {}
            Message::Finished(outcome) => {
                self.set_phase(Phase::Idle, None);
                match (phase, outcome.map_err(Failure::Refused)) {
                    (Phase::Loading(name), Ok(())) => {
                        self.loaded.push(name);
                        self.steps.push(Step::KeepOffline(name));
                        self.advance();
                    }
                    (Phase::Loading(name), Err(failure)) => self.drop_file(name, failure),
                    (Phase::Answering, Ok(())) => self.finish(Activity::Idle),
                    (Phase::Answering, Err(failure)) => self.finish(Activity::Failed(failure)),
                    _ => self.advance(),
                }
            }
            Message::Broken if phase == Phase::Starting => self.give_up(Failure::Unreachable),
            Message::Broken => self.give_up(Failure::Stopped),
        }
    }

    /// Takes every step towards the job that can be taken now.
    fn advance(&mut self) {
        let Some(job) = &self.job else { return };
        for &name in [SCRIPT].iter().chain(&job.needs) {
            if self.files.iter().all(|file| file.0 != name) {
                self.files.push((name, false));
                self.steps.push(Step::Download(name));
            }
        }
        let has_come = |name| self.files.contains(&(name, true));
        let unloaded = job.needs.iter().copied().find(|name| !self.loaded.contains(name));
        match (self.phase, unloaded) {
            (Phase::Absent, _) if has_come(SCRIPT) => {
                self.set_phase(Phase::Starting, Some(STALL_MS));
                self.steps.push(Step::Start);
            }
            (Phase::Idle, Some(name)) if has_come(name) => {
                self.phase = Phase::Loading(name);
                self.steps.push(Step::SendFile(name));
            }
            (Phase::Idle, None) => {
                self.phase = Phase::Answering;
                self.steps.push(Step::SendRequest(job.request.clone()));
            }
            _ => {}
        }
    }

    fn needs(&self, name: &'static str) -> bool {
        name == SCRIPT || self.job.as_ref().is_some_and(|job| job.needs.contains(&name))
    }

    /// Forgets a file, so that the next request fetches it again, and fails the job if it needs it.
    fn drop_file(&mut self, name: &'static str, failure: Failure) {
        self.files.retain(|file| file.0 != name);
        if self.needs(name) { self.finish(Activity::Failed(failure)) } else { self.advance() }
    }

    fn set_phase(&mut self, phase: Phase, deadline: Option<u32>) {
        self.phase = phase;
        self.steps.push(Step::SetDeadline(deadline));
    }

    fn finish(&mut self, activity: Activity) {
        if self.job.take().is_some() {
            self.steps.push(Step::Report(activity));
        }
    }

    fn terminate(&mut self) {
        self.set_phase(Phase::Absent, None);
        self.loaded.clear();
        self.steps.push(Step::Terminate);
    }

    fn give_up(&mut self, failure: Failure) {
        self.terminate();
        self.drop_file(SCRIPT, failure);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOOK: &str = "book";

    fn ask(request: u8, needs: &[&'static str]) -> Event {
        Event::Ask(Some(Job { engine: "test", request: vec![request], needs: needs.to_vec() }))
    }

    fn finished() -> Event {
        Event::Worker(Message::Finished(Ok(())))
    }

    /// A client whose worker is at request 1, with the book loaded.
    fn busy() -> Client {
        let mut client = Client::default();
        assert_eq!(client.handle(ask(1, &[BOOK])), [Step::Download(SCRIPT), Step::Download(BOOK)]);
        assert!(client.handle(Event::Downloaded(SCRIPT, Ok(()))).contains(&Step::Start));
        assert_eq!(client.handle(Event::Worker(Message::Ready)), [Step::SetDeadline(None)]);
        assert!(client.handle(Event::Downloaded(BOOK, Ok(()))).contains(&Step::SendFile(BOOK)));
        let steps = client.handle(finished());
        assert!(
            steps.contains(&Step::KeepOffline(BOOK)) && steps.contains(&Step::SendRequest(vec![1]))
        );
        client
    }

    #[test]
    fn a_reply_reaches_only_the_job_that_asked_for_it() {
        let (mut client, reply) = (busy(), || Event::Worker(Message::Reply(vec![7])));
        assert_eq!(client.handle(reply()), [Step::Reply(vec![7])]);
        assert_eq!(client.handle(ask(2, &[BOOK])), [Step::SetDeadline(Some(GRACE_MS))]);
        assert_eq!(client.handle(reply()), []);
        assert!(client.handle(finished()).contains(&Step::SendRequest(vec![2])));
        assert!(client.handle(finished()).contains(&Step::Report(Activity::Idle)));
    }

    #[test]
    fn a_worker_that_stays_busy_is_replaced_without_a_second_download() {
        let mut client = busy();
        client.handle(ask(2, &[BOOK]));
        assert_eq!(client.handle(ask(3, &[BOOK])), [], "a further job does not extend the grace");
        let steps = client.handle(Event::Deadline);
        assert!(steps.contains(&Step::Terminate) && steps.ends_with(&[Step::Start]));
        assert!(client.handle(Event::Worker(Message::Ready)).contains(&Step::SendFile(BOOK)));
        assert!(client.handle(finished()).contains(&Step::SendRequest(vec![3])));
    }

    #[test]
    fn a_download_holds_up_and_fails_only_the_job_that_needs_it() {
        let mut client = busy();
        client.handle(finished());
        assert_eq!(client.handle(ask(2, &["weights"])), [Step::Download("weights")]);
        assert!(client.handle(ask(3, &[])).contains(&Step::SendRequest(vec![3])));
        assert_eq!(client.handle(Event::Progress { file: "weights", received: 1, total: 9 }), []);
        assert_eq!(client.handle(Event::Downloaded("weights", Err(Failure::Unreachable))), []);
        client.handle(finished());

        assert_eq!(client.handle(ask(4, &["weights"])), [Step::Download("weights")]);
        let steps = client.handle(Event::Downloaded("weights", Err(Failure::Outdated)));
        assert_eq!(steps, [Step::Report(Activity::Failed(Failure::Outdated))]);
    }

    #[test]
    fn after_a_crash_the_next_job_fetches_the_script_again() {
        let mut client = busy();
        let steps = client.handle(Event::Worker(Message::Broken));
        assert!(
            steps.ends_with(&[Step::Terminate, Step::Report(Activity::Failed(Failure::Stopped))])
        );
        assert_eq!(client.handle(ask(2, &[BOOK])), [Step::Download(SCRIPT)]);
    }
}
