//! The studio's server, through its socket. The page's own tests are in `gridescape-studio/browser-tests`.

mod files;
mod guards;
mod hunt;
mod routes;
mod secret;
mod server;
