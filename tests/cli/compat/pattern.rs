//! Holding JSON to a recorded pattern.
//!
//! A pattern is JSON that the actual value must equal, except that:
//!
//! - an object may gain fields;
//! - `"<null|string>"` stands for any value of the types named;
//! - `{"<each>": pattern}` stands for a list or map of any size whose items all fit;
//! - `{"<including>": [patterns]}` stands for a list in which some item fits each of them.

use serde_json::{Value, json};

/// Checks that `actual` fits `pattern`. The error names the first field that does not.
pub fn check(pattern: &Value, actual: &Value) -> Result<(), String> {
    if let Some(item_pattern) = pattern.get("<each>") {
        return check_each(item_pattern, actual);
    }
    if let Some(Value::Array(item_patterns)) = pattern.get("<including>") {
        return check_including(item_patterns, actual);
    }
    match (pattern, actual) {
        (Value::Object(patterns), Value::Object(fields)) => {
            for (name, pattern) in patterns {
                let Some(field) = fields.get(name) else {
                    return Err(format!("{name}: is missing"));
                };
                check(pattern, field).map_err(|fault| format!("{name}: {fault}"))?;
            }
            Ok(())
        }
        (Value::Array(patterns), Value::Array(items)) if patterns.len() == items.len() => {
            for (index, pattern) in patterns.iter().enumerate() {
                check(pattern, &items[index]).map_err(|fault| format!("[{index}]: {fault}"))?;
            }
            Ok(())
        }
        _ if pattern == actual || names_type_of(pattern, actual) => Ok(()),
        _ => Err(format!("was {pattern}, and is {actual}")),
    }
}

fn check_each(pattern: &Value, actual: &Value) -> Result<(), String> {
    let items: Vec<&Value> = match actual {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => return Err(format!("was a list or map, and is {actual}")),
    };
    for item in items {
        check(pattern, item).map_err(|fault| format!("an item: {fault}"))?;
    }
    Ok(())
}

fn check_including(patterns: &[Value], actual: &Value) -> Result<(), String> {
    let Value::Array(items) = actual else {
        return Err(format!("was a list, and is {actual}"));
    };
    for pattern in patterns {
        if !items.iter().any(|item| check(pattern, item).is_ok()) {
            return Err(format!("had an item {pattern}, and has none"));
        }
    }
    Ok(())
}

fn names_type_of(pattern: &Value, actual: &Value) -> bool {
    let Some(text) = pattern.as_str() else { return false };
    let Some(names) = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) else {
        return false;
    };
    let actual_type = match actual {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    names.split('|').any(|name| name == actual_type || name == "any")
}

#[test]
fn a_value_may_gain_fields_but_not_lose_or_change_them() {
    let pattern = json!({"a": [1, null], "b": "<null|string>", "c": {"<each>": "<number>"}});
    let fitting = json!({"a": [1, null], "b": "any words", "c": [5, 6], "new": true});
    assert_eq!(check(&pattern, &fitting), Ok(()));

    let breaks = [
        json!({"a": [1, null], "c": []}),
        json!({"a": [2, null], "b": null, "c": []}),
        json!({"a": [1], "b": null, "c": []}),
        json!({"a": [1, null, 3], "b": null, "c": []}),
        json!({"a": [1, null], "b": 7, "c": []}),
        json!({"a": [1, null], "b": null, "c": ["5"]}),
        json!({"a": [1, null], "b": null, "c": null}),
    ];
    for broken in breaks {
        assert!(check(&pattern, &broken).is_err(), "{broken}");
    }
}

#[test]
fn an_including_list_may_gain_items_but_not_lose_them() {
    let pattern = json!({"<including>": [1, 2]});
    assert_eq!(check(&pattern, &json!([3, 2, 1])), Ok(()));
    assert!(check(&pattern, &json!([1, 3])).is_err());
    assert!(check(&pattern, &Value::Null).is_err());
}
