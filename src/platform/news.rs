//! Tells this tab and the others what has been committed to the database.

use fourfold_saves::record::PROGRESS_PREFIX;
use fourfold_saves::transaction::Transaction;
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

/// What a commit has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// Only how far a game under way has come.
    Moves,
    Games,
    /// Perhaps games, and the progress whose keys start with this.
    Progress(String),
}

impl News {
    pub fn of(transaction: &Transaction) -> Self {
        let keys = transaction.writes().iter().map(|row| &row.key);
        let mut progress = keys.filter(|key| key.starts_with(PROGRESS_PREFIX));
        match (progress.next(), progress.next()) {
            (None, _) => Self::Games,
            (Some(only), None) => Self::Progress(only.clone()),
            _ => Self::everything(),
        }
    }

    pub fn everything() -> Self {
        Self::Progress(PROGRESS_PREFIX.to_owned())
    }

    fn to_message(&self) -> &str {
        match self {
            Self::Moves => "moves",
            Self::Games => "games",
            Self::Progress(prefix) => prefix,
        }
    }

    fn from_message(message: String) -> Self {
        match message.as_str() {
            "moves" => Self::Moves,
            "games" => Self::Games,
            _ => Self::Progress(message),
        }
    }
}

type Listener = Box<dyn Fn(News)>;

thread_local! {
    static LISTENER: OnceCell<Listener> = const { OnceCell::new() };
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("fourfold").ok();
}

/// Sets the one listener to the commits of this tab and the others.
pub fn listen(listener: Listener) {
    let _ = LISTENER.with(|cell| cell.set(listener));
    let hear = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        tell_listener(News::from_message(event.data().as_string().unwrap_or_default()));
    });
    let hear = hear.into_js_value();
    CHANNEL
        .with(|channel| channel.iter().for_each(|it| it.set_onmessage(Some(hear.unchecked_ref()))));
}

fn tell_listener(news: News) {
    LISTENER.with(|listener| listener.get().map(|listener| listener(news)));
}

/// Tells of one commit. This tab already has whatever progress it wrote.
pub fn announce(news: &News) {
    tell_everyone(news, News::Games);
}

fn tell_everyone(to_other_tabs: &News, to_this_tab: News) {
    let message = to_other_tabs.to_message().into();
    CHANNEL.with(|channel| channel.as_ref().map(|channel| channel.post_message(&message)));
    tell_listener(to_this_tab);
}

/// Tells every tab that anything may have changed.
pub fn announce_batches() {
    tell_everyone(&News::everything(), News::everything());
}
