//! A list of values as a table.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use serde_json::value::RawValue;

use crate::files::StagedFile;
use crate::syntax::{Diagnostic, FileCode, Result};
use crate::table::{escape_formula, escape_unless_number, spreadsheet_writer};
use crate::text::listed;
use crate::value::Value;

/// A list in a result. Its items stay as JSON, as a long list would be far larger once parsed.
pub struct ResultList<'a> {
    /// The field that holds it, unless it is the whole result.
    pub name: String,
    pub items: Vec<&'a RawValue>,
}

/// The one list in a result, or the one in its `table_field`.
pub fn list_in<'a>(result: &'a RawValue, table_field: Option<&str>) -> Result<ResultList<'a>> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(result.get())
        .unwrap_or_else(|_| BTreeMap::from([(String::new(), result)]));
    let mut lists = Vec::new();
    for (name, field) in fields {
        if table_field.is_none_or(|wanted| wanted == name)
            && let Ok(items) = serde_json::from_str(field.get())
        {
            lists.push(ResultList { name, items });
        }
    }
    let found = match lists.len() {
        0 => "none".to_owned(),
        1 => return Ok(lists.remove(0)),
        _ => listed(lists.iter().map(|list| &list.name), "and"),
    };
    let message = format!("a table needs a result with just one list, and this has {found}");
    Err(Diagnostic::error(FileCode::Format, message).with_help("write it as .json or .txt"))
}

/// Rows that wait in a file of their own, since the header cannot be known until the last is seen.
pub struct CsvRows {
    /// Each column's position, in the order in which they were first met.
    columns: HashMap<String, usize>,
    waiting: csv::Writer<StagedFile>,
}

impl CsvRows {
    /// `scratch` is never put in place.
    pub fn new(scratch: StagedFile) -> Self {
        let waiting = csv::WriterBuilder::new().flexible(true).from_writer(scratch);
        Self { columns: HashMap::new(), waiting }
    }

    /// Adds a row for each item.
    pub fn push_list(&mut self, list: &ResultList) -> io::Result<()> {
        for item in &list.items {
            self.push(&list.name, &serde_json::from_str(item.get())?)?;
        }
        Ok(())
    }

    /// Adds an item of the list called `name` as a row.
    pub fn push(&mut self, name: &str, item: &Value) -> io::Result<()> {
        let mut cells = Vec::new();
        match item {
            Value::Record(_) => self.place("", item, &mut cells),
            // A grid's rows keep their shape.
            Value::List(values) => {
                for (number, value) in (1_usize..).zip(values.iter()) {
                    self.place(&number.to_string(), value, &mut cells);
                }
            }
            _ => self.place(name, item, &mut cells),
        }
        Ok(self.waiting.write_record(&cells)?)
    }

    /// Puts a value in its column or, if it is a record, each of its fields in theirs.
    fn place(&mut self, column: &str, value: &Value, cells: &mut Vec<String>) {
        if let Value::Record(fields) = value {
            let dot = if column.is_empty() { "" } else { "." };
            for field in fields.iter() {
                self.place(&format!("{column}{dot}{}", field.name), &field.value, cells);
            }
            return;
        }
        let next_position = self.columns.len();
        let position = *self.columns.entry(column.to_owned()).or_insert(next_position);
        if cells.len() <= position {
            cells.resize(position + 1, String::new());
        }
        cells[position] = cell_of(value);
    }

    pub fn write_table(self, out: &mut dyn Write) -> io::Result<()> {
        let mut header = vec![String::new(); self.columns.len()];
        for (name, position) in self.columns {
            header[position] = escape_formula(&name).into_owned();
        }
        if header.is_empty() {
            return Ok(());
        }
        let scratch = self.waiting.into_inner().map_err(|error| error.into_error())?;
        let mut rows = csv::ReaderBuilder::new()
            .flexible(true)
            .has_headers(false)
            .from_reader(scratch.read_back()?);

        let mut table = spreadsheet_writer(out)?;
        table.write_record(&header)?;
        for row in rows.records() {
            table.write_record(row?.iter().chain(std::iter::repeat("")).take(header.len()))?;
        }
        table.flush()
    }
}

fn cell_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A negative coordinate is text in a result, but is no formula.
        Value::Text(text) => escape_unless_number(text).into_owned(),
        _ => value.to_string(),
    }
}
