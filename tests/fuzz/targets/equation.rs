//! Any line as an equation and as an inequality.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if !text.contains(['\n', '\r']) && !text.to_uppercase().contains("LOAD") {
        carrel::Interpreter::new()
            .run(&format!("LINE {text}\nSHAPE {text}\nLINE\nPOINTS (0.1, -3) (1/3, 1e20)"));
    }
});
