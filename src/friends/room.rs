//! A room's page: the play page, with a match for its controller and a socket among its inputs.

use super::{courier, new_identity, on_network_change};
use crate::boards::DrawBoard;
use crate::driver::{Sender, now};
use crate::platform::page;
use crate::platform::socket::{Wire, broker_login};
use crate::play::{self};
use crate::ui::input::on_window;
use crate::ui::store::use_store;
use fourfold_core::route::Address;
use fourfold_friends::client::{self, Event};
use fourfold_friends::device::Device;
use fourfold_friends::envelope::Identity;
use fourfold_friends::game::AnyGame;
use fourfold_friends::link::Invitation;
use fourfold_friends::page::{Browser, MatchPage, Own};
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_saves::seats::seat_name;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

#[derive(Default)]
struct Tab {
    wire: Wire,
    /// `None` before the page has been built, and after it has been left.
    send: RefCell<Option<Sender>>,
}

impl Tab {
    fn listener(&self) -> Rc<dyn Fn(Event)> {
        let send = self.send.borrow().clone();
        Rc::new(move |event| {
            send.iter().for_each(|send| send(Input::Read(Box::new(event.clone()))))
        })
    }
}

impl Browser for Tab {
    fn use_socket(&self, command: client::Command) {
        self.wire.carry_out(command, self.listener());
    }

    fn set_title(&self, title: &str) {
        if document().title() != title {
            document().set_title(title);
        }
    }

    fn full_url(&self, address: &Address) -> String {
        page::full_url(&address.to_string())
    }

    fn new_identity(&self) -> Option<Identity> {
        new_identity()
    }

    fn update_site(&self) {
        page::tell_boot_script("fourfold:accept-update");
        // With no service worker, that event has no listener.
        set_timeout(|| _ = location().reload(), Duration::from_secs(2));
    }
}

/// Selects the whole of a link that is on show when it is focused.
pub fn select_links_on_focus() {
    on_window("focusin", |event| {
        if page::is_within(&event, ".invitation input") {
            event_target::<web_sys::HtmlInputElement>(&event).select();
        }
    });
}

/// `None` if the browser has no random numbers.
pub fn room(game: AnyGame, draw_board: DrawBoard, invitation: Invitation) -> Option<AnyView> {
    let (tab, identity, now) = (Rc::new(Tab::default()), new_identity()?, now());
    courier::leave_to_page(seat_name(game.slug, &invitation.secret));
    let controller = use_store().without_notifying(|store| {
        let device = Device::enter(game, invitation, identity, broker_login(), store, now.at)?;
        Some(MatchPage::new(tab.clone(), device, store, now))
    })?;
    let (view, send) = play::page_of(game.slug, Box::new(controller), draw_board);
    tab.send.replace(Some(send.clone()));

    let listener = tab.listener();
    on_network_change(move |event| listener(event));
    select_links_on_focus();
    let on_enter = send.clone();
    on_window("keydown", move |event| {
        let is_enter = event.dyn_ref().map(KeyboardEvent::key).as_deref() == Some("Enter");
        if is_enter && page::is_within(&event, ".dock input") {
            on_enter(Input::Command(Command::own(Own::Join)));
            page::focus("main");
        }
    });
    on_window("copy", move |_| send(Input::Command(Command::own(Own::Copied))));
    let tab = SendWrapper::new(tab);
    on_cleanup(move || {
        tab.wire.close();
        tab.send.take();
    });
    Some(view)
}
