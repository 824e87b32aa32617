//! How output should look.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
    /// Results with a line a diagnostic among them, as `carrel test` compares them.
    Golden,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Presentation {
    pub format: Format,
    pub results: StreamStyle,
    pub diagnostics: StreamStyle,
    /// Whether text confirms each change, as it does at the prompt.
    pub shows_confirmations: bool,
}

/// What one output stream can show.
#[derive(Debug, Clone, Copy, Default)]
pub struct StreamStyle {
    pub has_colour: bool,
    pub is_terminal: bool,
    /// Whether it is a terminal that obeys escape codes, which a dumb one does not.
    pub can_redraw: bool,
}

impl StreamStyle {
    /// The columns to fit, if it is a terminal. Asked afresh each time, as windows are resized.
    pub fn width(self) -> Option<usize> {
        if !self.is_terminal {
            return None;
        }
        let (width, _) = terminal_size::terminal_size()?;
        Some(width.0.into())
    }
}
