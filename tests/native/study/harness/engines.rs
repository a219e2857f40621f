//! The real engines, answering a page's jobs as the worker does.

use fourfold_common::engine::{Engine, Protocol, decode, encode};
use fourfold_connect_four_rules::messages::Messages as DiscMessages;
use fourfold_engines::{connect_four, twenty48};
use fourfold_play::engine::Job;
use fourfold_twenty48_rules::messages::Messages as TileMessages;
use std::cell::RefCell;
use std::collections::HashMap;

/// An engine, with the files that it has loaded and the answers that it has given.
#[derive(Default)]
struct Worker<E> {
    engine: E,
    files: Vec<&'static str>,
    answers: HashMap<Vec<u8>, Vec<Vec<u8>>>,
}

thread_local! {
    static DISCS: RefCell<Worker<connect_four::Engine>> = RefCell::default();
    static TILES: RefCell<Worker<twenty48::Engine>> = RefCell::default();
}

pub fn replies(job: &Job) -> Vec<Vec<u8>> {
    match job.engine {
        DiscMessages::NAME => DISCS.with_borrow_mut(|it| it.replies::<DiscMessages>(job)),
        _ => TILES.with_borrow_mut(|it| it.replies::<TileMessages>(job)),
    }
}

impl<E> Worker<E> {
    fn replies<P: Protocol>(&mut self, job: &Job) -> Vec<Vec<u8>>
    where
        E: Engine<P>,
    {
        for &name in &job.needs {
            if !self.files.contains(&name) {
                let data = std::fs::read(format!("public/engines/{name}")).unwrap();
                self.engine.load(name.parse().ok().unwrap(), &data).unwrap();
                self.files.push(name);
            }
        }
        let answer = || {
            let (request, mut replies) = (decode(&job.request).unwrap(), Vec::new());
            // The clock stands still, so that no answer depends on the machine's speed.
            let result = self.engine.answer(request, &|| 0.0, &mut |it| replies.push(encode(&it)));
            result.expect("a page asks only what its engine can answer");
            replies
        };
        self.answers.entry(job.request.clone()).or_insert_with(answer).clone()
    }
}
