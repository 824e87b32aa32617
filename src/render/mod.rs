//! Results and diagnostics as text or JSON.

mod diagnostic;
mod json;
mod notice;
mod progress;
mod table;
mod text;

pub use diagnostic::Renderer;
pub use json::Record;
pub use notice::Notice;
pub use progress::Progress;
pub use table::Column;
pub use text::{Style, Text};

/// What a command has to say: text for people, and the fields of `result` for programs.
pub trait Report: erased_serde::Serialize {
    fn write(&self, text: &mut Text);
}

erased_serde::serialize_trait_object!(Report);
