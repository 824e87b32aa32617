//! Any line as an equation and as an inequality.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let could_be_more_commands = text.contains(['\n', '\r']);
    let could_read_a_file = text.to_uppercase().contains("LOAD");
    if could_be_more_commands || could_read_a_file {
        return;
    }
    let script = format!(
        "LINE {text}\n\
         SHAPE {text}\n\
         LINE\n\
         POINTS (0.1, -3) (1/3, 1e20)"
    );
    carrel::Interpreter::new().run(&script);
});
