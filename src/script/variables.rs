//! The variables of a run.

use std::collections::BTreeMap;
use std::fmt;

use crate::limits;
use crate::syntax::{self, Diagnostic, LimitCode, Result, Rule};

/// Roughly the bytes that a variable takes beyond its name and its value.
const OVERHEAD: usize = 128;

/// A variable's value.
#[derive(Debug, Clone)]
pub struct Binding {
    value: String,
    /// Set on the command line, so `LET` only supplies its default.
    is_fixed: bool,
}

/// Every variable in force.
pub struct Variables {
    bindings: BTreeMap<String, Binding>,
    /// Roughly the memory that the bindings take.
    bytes: usize,
    /// Asked only when `${today}` is used, as finding the time zone is slow.
    today: Box<dyn Fn() -> String>,
}

impl Variables {
    pub fn new<D: fmt::Display>(today: impl Fn() -> D + 'static) -> Self {
        Self { bindings: BTreeMap::new(), bytes: 0, today: Box::new(move || today().to_string()) }
    }

    pub fn is_name(name: &str) -> bool {
        syntax::matches(Rule::lone_name, name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.bindings.keys().map(String::as_str).chain(["today"])
    }

    pub fn get(&self, name: &str) -> Option<String> {
        match self.bindings.get(name) {
            Some(binding) => Some(binding.value.clone()),
            None if name == "today" => Some((self.today)()),
            None => None,
        }
    }

    /// What `LET name = value` would leave the variable holding.
    pub fn value_after_let(&self, name: &str, value: String) -> Result<String> {
        if let Some(fixed) = self.fixed_value(name) {
            return Ok(fixed.to_owned());
        }
        if self.bytes + bytes_of(name, &value) > limits::WHOLE_BYTES {
            let limit = limits::in_mebibytes(limits::WHOLE_BYTES);
            let message = format!("the variables would hold more than the limit of {limit}");
            return Err(Diagnostic::error(LimitCode::Variables, message));
        }
        Ok(value)
    }

    /// `LET`: sets a variable unless the command line has.
    pub fn assign(&mut self, name: &str, value: String) {
        if self.fixed_value(name).is_none() {
            self.replace(name, Some(Binding { value, is_fixed: false }));
        }
    }

    /// `--set`: sets a variable for good.
    pub fn fix(&mut self, name: &str, value: String) {
        self.replace(name, Some(Binding { value, is_fixed: true }));
    }

    /// `FOR`: sets a variable, and returns what to [`Variables::restore`] after the loop.
    pub fn shadow(&mut self, name: &str, value: String) -> Option<Binding> {
        self.replace(name, Some(Binding { value, is_fixed: false }))
    }

    pub fn restore(&mut self, name: &str, shadowed: Option<Binding>) {
        self.replace(name, shadowed);
    }

    fn fixed_value(&self, name: &str) -> Option<&str> {
        let binding = self.bindings.get(name)?;
        binding.is_fixed.then_some(&binding.value)
    }

    /// Sets or removes a variable, and returns what it was.
    fn replace(&mut self, name: &str, binding: Option<Binding>) -> Option<Binding> {
        let previous = match binding {
            Some(binding) => {
                self.bytes += bytes_of(name, &binding.value);
                self.bindings.insert(name.to_owned(), binding)
            }
            None => self.bindings.remove(name),
        };
        if let Some(previous) = &previous {
            self.bytes -= bytes_of(name, &previous.value);
        }
        previous
    }
}

fn bytes_of(name: &str, value: &str) -> usize {
    name.len() + value.len() + OVERHEAD
}
