//! QR codes, as SVG and for a terminal.

use askama::Template;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel, QrCode};

/// Empty if the text is too long for a code.
#[derive(Default, Template)]
#[template(path = "parts/qr.html")]
pub struct Qr {
    text: String,
    width: usize,
    path: String,
}

impl askama::filters::HtmlSafe for Qr {}

fn code(text: &str) -> Option<QrCode> {
    QrCode::with_error_correction_level(text, EcLevel::M).ok()
}

impl Qr {
    pub fn of(text: String) -> Self {
        let Some(code) = code(&text) else { return Self::default() };
        let mut path = String::new();
        for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
            path += &format!("M0 {y}.5");
            path.extend(row.chunk_by(|a, b| a == b).map(|run| {
                format!(
                    "{}{}{}",
                    if run[0] == Color::Dark { 'h' } else { 'm' },
                    run.len(),
                    if run[0] == Color::Dark { "" } else { " 0" }
                )
            }));
        }
        Self { text, width: code.width(), path }
    }
}

/// Light on dark, as most terminals are.
pub fn for_terminal(text: &str) -> String {
    code(text)
        .map(|code| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
        .unwrap_or_default()
}
