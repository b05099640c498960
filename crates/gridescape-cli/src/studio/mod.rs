//! The studio's HTTP shell. The page and its operations are in `gridescape_studio`.

mod file;
mod guard;
mod hunt;
mod peer;
mod queue;
mod reply;
mod secret;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use axum::extract::Request;
use axum::http::{Method, Uri};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use gridescape::message;
use gridescape_studio::{Operation, Startup};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

pub use file::OpenFile;
pub use hunt::Hunter;
use queue::RequestQueue;
use reply::{not_found, refuse, respond};
use secret::Access;
pub use secret::Secret;

use crate::language::say;
use crate::report::print_note;

/// How long a connection may take to send a request's head.
const HEAD_TIME: Duration = Duration::from_secs(10);
const SIGNAL_POLL: Duration = Duration::from_millis(50);
/// GRID on a phone's keys. A browser stores work by address, so the address should stay the same.
const USUAL_PORT: u16 = 4743;

pub fn listen(port: Option<u16>) -> Result<TcpListener> {
    match port {
        Some(port) => bind(port).with_context(|| cannot_listen(port)),
        None => listen_preferring(USUAL_PORT),
    }
}

fn listen_preferring(port: u16) -> Result<TcpListener> {
    match bind(port) {
        // Windows denies the ports that it has reserved.
        Err(error)
            if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) =>
        {
            print_note(&say!(
                "studio-port-taken",
                "port {port} is taken; levels stored under it will not show here",
                port
            ));
            bind(0)
        }
        other => other,
    }
    .with_context(|| cannot_listen(port))
}

fn cannot_listen(port: u16) -> String {
    say!("studio-cannot-listen", "cannot listen on port {port}", port)
}

fn bind(port: u16) -> std::io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Serves until it is interrupted. Call it under [`supervise`](crate::signals::supervise).
pub fn serve(
    listener: TcpListener,
    file: Option<OpenFile>,
    hunter: Hunter,
    secret: Secret,
) -> Result<()> {
    let hunter = Arc::new(hunter);
    let guard = middleware::from_fn_with_state(listener.local_addr()?.port(), guard::admit);
    // A router's layers come after its routing, so the path is changed by a router of its own.
    let authorize = middleware::map_request_with_state(secret, secret::authorize);
    let outer =
        Router::new().fallback_service(routes(file, hunter.clone())).layer(authorize).layer(guard);
    let service = TowerToHyperService::new(outer);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME);

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    runtime.spawn(async move {
        loop {
            // This one waits out an error, such as having too many files open.
            let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
            let stranger = peer::stranger(&stream);
            let service = service.clone();
            let marking = service_fn(move |mut request: Request<_>| {
                stranger.map(|stranger| request.extensions_mut().insert(stranger));
                service.call(request)
            });
            tokio::spawn(http.serve_connection(TokioIo::new(stream), marking));
        }
    });
    runtime.block_on(async {
        while !gridescape_run::is_interrupted() {
            tokio::time::sleep(SIGNAL_POLL).await;
        }
    });
    // A search may be left behind, but no program and none of its files.
    runtime.shutdown_background();
    std::mem::forget(hunter.idle());
    Ok(())
}

fn routes(file: Option<OpenFile>, hunter: Arc<Hunter>) -> Router {
    let mut router = Router::new();
    for (name, reply) in gridescape_studio::page() {
        let path = format!("/{}", name.trim_end_matches("index.html"));
        router = router.route(&path, get(async move || respond(reply)));
    }
    let queue = Arc::new(RequestQueue::new());
    for operation in Operation::ALL {
        let queue = queue.clone();
        let job = move |query: &str, body: &[u8]| {
            let began = Instant::now();
            Ok(operation.run(query, body, &|| began.elapsed()))
        };
        let answer = async move |request| queue.run(job, request).await;
        router = router.route(&format!("/api/{}", operation.name), post(answer));
    }
    let file = file.map(Arc::new);
    let has_file = file.is_some();
    let writable = file.clone().filter(|file| file.is_writable());
    let save = async move |Extension(access), request: Request| match (access, writable) {
        (Access::Denied, _) if has_file => {
            let message = message!(
                "studio-no-secret",
                "the file needs the address that the studio printed this time, opened by the same user"
            );
            refuse(403, "no_secret", message, request.uri())
        }
        (Access::Granted, Some(file)) => {
            queue.run(move |query: &str, body: &[u8]| file.save(query, body), request).await
        }
        _ => not_found(request.uri()),
    };
    let hunt = async move |Extension(access), request: Request| {
        let query = request.uri().query().unwrap_or_default().to_owned();
        if matches!(access, Access::Denied) {
            let message = message!(
                "studio-hunt-no-secret",
                "to run code, open the whole address that the studio printed this time, as the same user"
            );
            return refuse(403, "no_rights", message, request.uri());
        }
        match queue::receive(request.into_body()).await {
            Ok(body) => hunter.respond(query, body.into()),
            Err(refusal) => respond(refusal.reply(&query)),
        }
    };
    let start = async move |Extension(access)| {
        respond(match (file, access) {
            (Some(file), Access::Granted) => file.start(),
            (Some(_), Access::Denied) => gridescape_studio::start(Startup::Withheld),
            (None, _) => gridescape_studio::start(Startup::NoFile),
        })
    };
    router
        .route("/api/save", post(save))
        .route("/api/hunt", post(hunt))
        .route("/start.json", get(start))
        .method_not_allowed_fallback(async |method: Method, uri: Uri| {
            let method = method.as_str();
            let message =
                message!("studio-wrong-method", "this route does not take {method}", method);
            refuse(405, "method_not_allowed", message, &uri)
        })
        .fallback(async |uri: Uri| not_found(&uri))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_taken_port_is_an_error_only_when_it_was_asked_for() {
        let taken = bind(0).unwrap();
        let port = taken.local_addr().unwrap().port();
        let address = listen_preferring(port).unwrap().local_addr().unwrap();
        assert_eq!(address.ip(), Ipv4Addr::LOCALHOST);
        assert_ne!(address.port(), port);
        assert_eq!(listen(Some(port)).unwrap_err().to_string(), cannot_listen(port));
    }
}
