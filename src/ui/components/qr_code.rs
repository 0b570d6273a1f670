use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// A reader needs this many blank squares all round.
const MARGIN: i32 = 4;

/// A QR code, or nothing for a text that is too long for any code.
#[component]
pub fn QrCode(label: String, text: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_text(&text, QrCodeEcc::Medium).ok()?;
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        squares.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * MARGIN;
    Some(view! {
        <svg class="qr-code" role="img" aria-label=label viewBox=format!("-{MARGIN} -{MARGIN} {side} {side}")>
            <path d=path />
        </svg>
    })
}
