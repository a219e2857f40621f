//! A WebSocket to the broker that the site was built with.

use fourfold_friends::client::Event;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{BinaryType, MessageEvent, WebSocket};

/// The broker's address, or `None` in a build without live play.
pub fn relay_address() -> Option<String> {
    let window = web_sys::window()?;
    let tag = window.document()?.query_selector("meta[name=relay]").ok()??;
    let address = tag.get_attribute("content").filter(|address| !address.is_empty())?;
    // A broker on 0.0.0.0, as on a home computer, is reached at the page's own host.
    Some(address.replacen("//0.0.0.0", &format!("//{}", window.location().hostname().ok()?), 1))
}

/// A connection to the broker. Dropping it closes it, and no further events are delivered.
pub struct Socket {
    socket: WebSocket,
    listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Socket {
    /// Connects. `None` if the browser will not try, as with a `ws:` address on an `https:` page.
    pub fn open(address: &str, on_event: impl Fn(Event) + 'static) -> Option<Self> {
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
    pub fn send(&self, bytes: &[u8]) {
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
