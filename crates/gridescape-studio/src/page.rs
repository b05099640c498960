//! The files of the page.

use gridescape_words::Language;
use include_dir::{Dir, include_dir};

use crate::look;
use crate::reply::{Reply, by_language};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

const MEDIA_TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

/// The files of the page that are made from the other crates.
pub fn page_data() -> Vec<(&'static str, Reply)> {
    let words = Reply::json(by_language(Language::page_words));
    vec![("look.json", Reply::json(look::to_json())), ("words.json", words)]
}

/// Each file of the page by its path from `index.html`, but for [`start.json`](crate::start).
pub fn page() -> Vec<(&'static str, Reply)> {
    let mut files = page_data();
    let mut folders = vec![&FOLDER];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|file| {
            let name = file.path().to_str()?;
            let (_, media_type) = MEDIA_TYPES.iter().find(|(ending, _)| name.ends_with(ending))?;
            Some((name, Reply::file(media_type, file.contents())))
        }));
    }
    files
}
