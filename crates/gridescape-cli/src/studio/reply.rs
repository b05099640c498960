//! The studio's replies as HTTP responses.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use gridescape::{Message, message};
use gridescape_studio::{Refusal, Reply};

pub fn not_found(uri: &Uri) -> Response {
    refuse(404, "not_found", message!("studio-not-found", "there is no such page"), uri)
}

pub fn respond(Reply { status, media_type, body }: Reply) -> Response {
    let status = StatusCode::from_u16(status).expect("the studio gives real statuses");
    (status, [(header::CONTENT_TYPE, media_type)], body).into_response()
}

pub fn refuse(status: u16, code: &'static str, message: Message, uri: &Uri) -> Response {
    respond(Refusal::new(status, code, message).reply(uri.query().unwrap_or_default()))
}
