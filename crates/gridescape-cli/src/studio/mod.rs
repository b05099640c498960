//! The studio's server. It keeps no state: each request brings its level, and the engine answers.

mod api;
mod draft;
mod findings;
mod guard;
mod import;
mod limits;
mod look;
mod page;
mod refusal;
mod track;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Router, middleware};

pub use import::NamedFile;
use limits::Workers;
use refusal::Refusal;

use crate::report::print_note;

/// GRID on a phone's keys. A browser stores work by address, so the address should stay the same.
const USUAL_PORT: u16 = 4743;

pub fn listen(port: Option<u16>) -> Result<TcpListener> {
    match port {
        Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}")),
        None => listen_preferring(USUAL_PORT),
    }
}

fn listen_preferring(port: u16) -> Result<TcpListener> {
    match bind(port) {
        // Windows denies the ports that it has reserved.
        Err(error)
            if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) =>
        {
            print_note(&format!("port {port} is taken; levels stored under it will not show here"));
            bind(0)
        }
        other => other,
    }
    .context("cannot listen on 127.0.0.1")
}

fn bind(port: u16) -> std::io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Serves until the program is stopped.
pub fn serve(listener: TcpListener, file: Option<NamedFile>) -> Result<()> {
    let workers = Arc::new(Workers::new());
    let mut router = page::routes(file)?;
    for (path, job) in api::JOBS {
        let workers = workers.clone();
        router = router.route(path, post(async move |request| workers.run(job, request).await));
    }
    let router: Router = router
        .fallback(async || {
            Refusal::new(StatusCode::NOT_FOUND, "not_found", "there is no such page")
        })
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard::admit));

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await?)
    })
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
        assert_eq!(
            listen(Some(port)).unwrap_err().to_string(),
            format!("cannot listen on port {port}")
        );
    }
}
