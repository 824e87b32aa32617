//! Lenient readings of JSON values, since the programs that write ipuz differ in what they put.

use serde_json::Value;

/// A string or a number as text. The format treats `1` and `"1"` alike.
pub fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// The items of a list. Any other value has none.
pub fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        _ => &[],
    }
}

/// Whether nothing is lost by dropping a value: it is null, `""`, or an object of empty lists.
pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Object(fields) => {
            fields.values().all(|field| field.as_array().is_some_and(Vec::is_empty))
        }
        _ => false,
    }
}
