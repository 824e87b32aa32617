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
pub struct Terminal;

impl Sink for Terminal {
    fn write(&mut self, stream: Stream, text: &str) -> io::Result<()> {
        match stream {
            Stream::Results => {
                io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush())
            }
            Stream::Diagnostics => io::stderr().write_all(text.as_bytes()),
        }
    }
}

/// Both streams, in memory. Clones share them.
#[derive(Clone, Default)]
pub struct Capture(Rc<RefCell<[String; 2]>>);

impl Capture {
    /// What has been written to a stream since it was last taken.
    pub fn take(&self, stream: Stream) -> String {
        std::mem::take(&mut self.0.borrow_mut()[stream as usize])
    }
}

impl Sink for Capture {
    fn write(&mut self, stream: Stream, text: &str) -> io::Result<()> {
        self.0.borrow_mut()[stream as usize].push_str(text);
        Ok(())
    }
}
