//! The JSON of an .ipuz file, whatever kind of puzzle it holds.

use serde::de::DeserializeOwned;

use super::located::Located;
use crate::limits;
use crate::text::trim;

/// A file may wrap its JSON in a function call, as JSONP does, which begins like this.
const CALL_START: &str = "ipuz(";

/// Why a file's JSON was not parsed. Each puzzle's reader words it as its own error.
pub enum IpuzJsonError {
    TooManyValues,
    Malformed,
}

/// Whether text begins as an .ipuz file does, with a JSON object or a call round one.
pub fn starts_as_ipuz(text: &str) -> bool {
    let text = trim(text);
    text.starts_with('{') || text.starts_with(CALL_START)
}

/// Parses a file's JSON, unless its tree would be too large.
pub fn parse_ipuz_json<T, E>(text: &str) -> Result<T, Located<E>>
where
    T: DeserializeOwned,
    E: From<IpuzJsonError>,
{
    let json = match trim(text).strip_prefix(CALL_START) {
        Some(rest_of_call) => rest_of_call.trim_end_matches([')', ';']),
        None => text,
    };
    if count_json_values(json) > limits::IPUZ_VALUES {
        return Err(Located::nowhere(IpuzJsonError::TooManyValues));
    }
    serde_json::from_str(json).map_err(|error| {
        Located::at_line(text, json, error.line(), error.column(), IpuzJsonError::Malformed)
    })
}

/// The number of values in the lists and objects of some JSON, found without parsing it. An empty
/// list or object counts as holding one.
fn count_json_values(json: &str) -> usize {
    let mut count = 0;
    let mut is_in_string = false;
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => {
                bytes.next();
            }
            b'[' | b'{' | b',' if !is_in_string => count += 1,
            _ => {}
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_in_a_string_begins_no_value() {
        assert_eq!(count_json_values(r#"{"a": [1, "\",[{\\"], "b": 2}"#), 4);
    }
}
