//! Where output ends up.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Results,
    Diagnostics,
}

pub trait Sink {
    fn write(&mut self, stream: Stream, text: &str) -> io::Result<()>;
}

/// Standard output and standard error.
pub struct StandardStreams;

impl Sink for StandardStreams {
    fn write(&mut self, stream: Stream, text: &str) -> io::Result<()> {
        match stream {
            Stream::Results => {
                io::stdout().write_all(text.as_bytes())?;
                io::stdout().flush()
            }
            Stream::Diagnostics => io::stderr().write_all(text.as_bytes()),
        }
    }
}

/// Both streams, in memory. Clones share them.
#[derive(Clone, Default)]
pub struct Capture {
    results: Rc<RefCell<String>>,
    diagnostics: Rc<RefCell<String>>,
}

impl Capture {
    /// What has been written to a stream since it was last taken.
    pub fn take(&self, stream: Stream) -> String {
        self.buffer(stream).take()
    }

    fn buffer(&self, stream: Stream) -> &RefCell<String> {
        match stream {
            Stream::Results => &self.results,
            Stream::Diagnostics => &self.diagnostics,
        }
    }
}

impl Sink for Capture {
    fn write(&mut self, stream: Stream, text: &str) -> io::Result<()> {
        self.buffer(stream).borrow_mut().push_str(text);
        Ok(())
    }
}
