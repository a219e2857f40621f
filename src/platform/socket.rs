//! A WebSocket to the broker that the site was built with.

use super::page;
use fourfold_friends::client::{Command, Event, Login};
use js_sys::Uint8Array;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{BinaryType, MessageEvent, Url, WebSocket};

fn broker_url() -> Option<Url> {
    Url::new(&page::broker_address()?).ok()
}

/// The login that is written in the broker's address. `None` in a build without a broker.
pub fn broker_login() -> Option<Login> {
    let url = broker_url()?;
    let decoded = |text: String| js_sys::decode_uri_component(&text).map_or(text, String::from);
    Some(Login { user: decoded(url.username()), password: decoded(url.password()) })
}

fn socket_address() -> Option<String> {
    let url = broker_url()?;
    url.set_username("");
    url.set_password("");
    // A broker on 0.0.0.0, as on a home computer, is reached at the page's own host.
    if url.hostname() == "0.0.0.0" {
        url.set_hostname(&web_sys::window()?.location().hostname().ok()?);
    }
    Some(url.href())
}

/// A client's socket, whichever one is open at the time.
#[derive(Default)]
pub struct Wire(RefCell<Option<Socket>>);

impl Wire {
    /// `on_event` hears of a socket that this command opens, and never before this has returned.
    pub fn carry_out(&self, command: Command, on_event: Rc<dyn Fn(Event)>) {
        match command {
            Command::Send(bytes) => self.0.borrow().iter().for_each(|socket| socket.send(&bytes)),
            Command::Close => self.close(),
            Command::Open => {
                let listener = on_event.clone();
                let socket =
                    socket_address().and_then(|it| Socket::open(&it, move |event| listener(event)));
                if socket.is_none() {
                    wasm_bindgen_futures::spawn_local(async move { on_event(Event::Closed) });
                }
                self.0.replace(socket);
            }
        }
    }

    pub fn close(&self) {
        self.0.take();
    }
}

/// A connection to the broker. Dropping it closes it, and no further events are delivered.
struct Socket {
    socket: WebSocket,
    listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Socket {
    /// Connects. `None` if the browser will not try, as with a `ws:` address on an `https:` page.
    fn open(address: &str, on_event: impl Fn(Event) + 'static) -> Option<Self> {
        let socket = WebSocket::new_with_str(address, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listener = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
            let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
            on_event(match data.map(JsCast::dyn_into::<js_sys::ArrayBuffer>) {
                Some(Ok(buffer)) => Event::Received(Uint8Array::new(&buffer).to_vec()),
                None if event.type_() == "open" => Event::Opened,
                _ => Event::Closed,
            });
        });
        let socket = Self { socket, listener };
        socket.listen(Some(socket.listener.as_ref().unchecked_ref()));
        Some(socket)
    }

    /// Sends if the socket is open. A failure is reported later, as `Event::Closed`.
    fn send(&self, bytes: &[u8]) {
        if self.socket.ready_state() == WebSocket::OPEN {
            let _ = self.socket.send_with_u8_array(bytes);
        }
    }

    fn listen(&self, listener: Option<&js_sys::Function>) {
        self.socket.set_onopen(listener);
        self.socket.set_onmessage(listener);
        self.socket.set_onclose(listener);
        self.socket.set_onerror(listener);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.listen(None);
        let _ = self.socket.close();
    }
}
