//! A link as a QR code.

use fourfold_text::t;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

fn svg(text: &str) -> Option<String> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(format!(
        r#"<svg viewBox="-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"><path d="{path}"/></svg>"#
    ))
}

#[component]
pub fn Qr(text: Signal<String>) -> impl IntoView {
    let picture = move || svg(&text.read()).unwrap_or_default();
    view! { <div class="qr" role="img" aria-label=t!(live_qr_code) inner_html=picture></div> }
}
