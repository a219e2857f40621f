//! Keeps the open game in step with the address and with other tabs.

use super::{Play, opening};
use crate::platform::storage::{self, with_store};
use crate::platform::{clock, database};
use crate::ui::input::on_window;
use crate::ui::keys::HeldInput;
use crate::ui::reactive::effect_with_previous;
use crate::ui::timer::Timer;
use fourfold_saves::journal;
use fourfold_saves::session::{Session, Wanted};
use fourfold_saves::storable::Storable;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

impl<G: Storable> Play<G> {
    /// Opens each game that the address comes to name. `opened` is the link that the page opened
    /// on, and `is_named` whether that named a game.
    pub(super) fn follow_address(
        self,
        opened: String,
        is_named: bool,
        first_details: StoredValue<G::Details>,
    ) {
        let timer = Timer::new();
        // The router must finish navigating, or this would replace the previous page.
        let leave_own_link = move || timer.after(0, move || self.leave_own_link());
        is_named.then(leave_own_link);
        effect_with_previous(move |before: Option<String>| {
            let link = self.link.get();
            if link != *before.as_ref().unwrap_or(&opened) {
                let named = opening::wanted_by(&link, self.notices);
                let is_named = named.is_some();
                if let Some(wanted) =
                    named.or(untrack(|| self.is_visiting()).then_some(Wanted::Last))
                {
                    let opening = opening::open(wanted, first_details.get_value());
                    let (link, held) = (link.clone(), HeldInput::new());
                    spawn_local(async move {
                        let session = opening.await;
                        if self.link.try_get_untracked() == Some(link) {
                            self.replace(session);
                            is_named.then(leave_own_link);
                        }
                        drop(held);
                    });
                }
            }
            link
        });
    }

    pub(super) fn follow_other_tabs(self) {
        on_window("storage", move |event| {
            let changed = storage::changed_key(&event).unwrap_or_default();
            let Some((.., key)) = journal::parse_name(&changed) else { return };
            if self.session.read_untracked().holds(key) {
                self.session.maybe_update(|session| with_store(|store| session.catch_up(store)));
                // The write may have gone on to the database before this tab could read it.
                if with_store(|store| store.unsaved_since(key, 0)).is_empty() {
                    spawn_local(self.refresh());
                }
            }
        });
        effect_with_previous(move |has_run: Option<()>| {
            self.store.track_database();
            if has_run.is_some() {
                spawn_local(self.refresh());
            }
        });
    }

    async fn refresh(self) {
        let at = clock::environment();
        let refreshed = database::read(|transaction| {
            self.session.try_with_untracked(|session| session.refreshed(transaction, at))
        });
        if let Some(session) = refreshed.await {
            self.replace(session);
        }
    }

    fn replace(self, session: Session<G>) {
        *self.session.write_untracked() = session;
        self.change(Session::save_if_due);
    }
}
