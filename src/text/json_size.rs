//! How much some JSON holds, which a reader must know before it builds a tree of it.

/// The number of values in the lists and objects of some JSON, found without parsing it. An empty
/// list or object counts as holding one.
pub fn count_json_values(json: &str) -> usize {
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
