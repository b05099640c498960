//! The module's functions. Arguments and results are strings of bytes, which the host queues.

#![allow(unsafe_code)]

use std::time::Duration;

use gridescape_studio::{Operation, Refusal, Reply};
use serde_json::json;

/// Pictures and their fonts are half of the full module.
const OPERATIONS: &[Operation] =
    if cfg!(feature = "full") { &Operation::ALL } else { &Operation::EDITING };

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    safe fn next_length() -> usize;
    /// Writes the next string of the queue, of `next_length` bytes.
    fn take(to: *mut u8);
    /// Only copies from the module's memory, within its bounds.
    safe fn give(from: *const u8, length: usize);
    /// Hands what was given to the page, and returns once the page's answer is in the queue.
    #[cfg(feature = "full")]
    safe fn ask();
}

fn receive() -> Vec<u8> {
    let mut bytes = vec![0; next_length()];
    // SAFETY: there is room for the `next_length` bytes that the host writes.
    unsafe { take(bytes.as_mut_ptr()) };
    bytes
}

fn receive_text() -> String {
    String::from_utf8_lossy(&receive()).into_owned()
}

fn send(bytes: &[u8]) {
    give(bytes.as_ptr(), bytes.len());
}

fn reply(Reply { status, media_type, body }: Reply) {
    let head = json!({ "status": status, "headers": { "content-type": media_type } });
    send(head.to_string().as_bytes());
    send(&body);
}

fn clock() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1e3)
}

/// Takes an operation's name, a query and a body. Gives the head and the body of a response.
#[unsafe(no_mangle)]
extern "C" fn operate() {
    let (name, query, body, began) = (receive_text(), receive_text(), receive(), clock());
    reply(match OPERATIONS.iter().find(|operation| operation.name == name) {
        Some(operation) => operation.run(&query, &body, &|| clock().saturating_sub(began)),
        None => Refusal::malformed(name).reply(&query),
    });
}

/// Takes the query and the body of a request for a hunt, asks the page for each run, and gives a response.
#[cfg(feature = "full")]
#[unsafe(no_mangle)]
extern "C" fn hunt() {
    let page = |question: serde_json::Value| {
        send(question.to_string().as_bytes());
        ask();
        receive()
    };
    let (query, body) = (receive_text(), receive());
    let report = crate::hunt::hunt(&query, &body, &page, &clock);
    reply(report.map_or_else(|refusal| refusal.reply(&query), Reply::json));
}

/// Takes a problem's name. Gives a response with an archive of its tests.
#[cfg(feature = "full")]
#[unsafe(no_mangle)]
extern "C" fn suite() {
    reply(match crate::suite::archive(&receive_text()) {
        Ok(body) => Reply { status: 200, media_type: "application/zip", body },
        Err(error) => Refusal::from(error).reply(""),
    });
}

/// Gives the name and the contents of each of the page's files of data.
#[cfg(feature = "full")]
#[unsafe(no_mangle)]
extern "C" fn data() {
    let start = ("start.json", gridescape_studio::start(gridescape_studio::Startup::NoFile));
    for (name, file) in gridescape_studio::page_data().into_iter().chain([start]) {
        send(name.as_bytes());
        send(&file.body);
    }
}
