//! The server behind the studio page.
