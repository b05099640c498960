//! The other files that a source needs: its headers, its modules, and the files with its classes.
//!
//! They are copied to the build, so a compiler never has to see the folder that they are in.

use std::path::{Component, Path, PathBuf};

use crate::imports::Linking;
use crate::language::is_header;
use crate::source::SourceFile;
use crate::toolchain::entries;

/// More than any solution has.
const MOST_COMPANIONS: usize = 200;

#[derive(Clone)]
pub struct Companion {
    pub source: SourceFile,
    /// Its path from the folder of the source that it goes with.
    pub place: PathBuf,
}

impl SourceFile {
    /// Of the files that it `may_use`, those that it needs, directly or through another.
    pub fn companions(&self, may_use: &dyn Fn(&Self) -> bool) -> Vec<Companion> {
        let mut found = vec![Companion { source: self.clone(), place: self.name().into() }];
        let mut next = 0;
        while next < found.len() && found.len() <= MOST_COMPANIONS {
            match self.language.linking {
                Linking::Paths(paths) => self.follow_paths(&mut found, next, paths, may_use),
                Linking::Types => follow_types(&mut found, next, may_use),
            }
            next += 1;
        }
        found.split_off(1)
    }

    fn follow_paths(
        &self,
        found: &mut Vec<Companion>,
        user: usize,
        paths: fn(&[&str]) -> Vec<String>,
        may_use: &dyn Fn(&Self) -> bool,
    ) {
        let named = paths(&found[user].source.tokens());
        let from_user = Vec::from_iter(named.iter().map(|it| found[user].place.with_file_name(it)));
        let places = from_user.into_iter().chain(named.iter().map(PathBuf::from));
        for place in places.filter_map(|it| simplified(&it)) {
            // Code in another folder may be another solution, but a header there is a library.
            let is_own = self.language.fits(&place) && !place.starts_with("..");
            let is_library = is_header(&place) && self.language.has_headers;
            if (is_own || is_library) && found.iter().all(|it| it.place != place) {
                let source = Self::read_in(self.language, &self.path.with_file_name(&place));
                found.extend(source.ok().filter(may_use).map(|source| Companion { source, place }));
            }
        }
    }

    /// The sources beside it, and in the packages that it imports.
    fn neighbors(&self) -> Vec<Self> {
        let outline = self.outline();
        let root = self.folder().join("../".repeat(outline.package.matches('.').count()));
        let imported = outline.imports.iter().filter_map(|name| name.split_last());
        let packages = imported.map(|(_, package)| root.join(package.join("/")));
        let folders = packages.chain([self.folder().to_owned()]);
        let mut paths = Vec::from_iter(folders.flat_map(|folder| entries(&folder)));
        paths.retain(|path| path.extension() == self.path.extension());
        paths.sort();
        paths.iter().filter_map(|path| Self::read_in(self.language, path).ok()).collect()
    }
}

fn follow_types(found: &mut Vec<Companion>, user: usize, may_use: &dyn Fn(&SourceFile) -> bool) {
    let user = found[user].source.clone();
    let mut candidates = user.neighbors();
    candidates.retain(may_use);
    loop {
        let declared: Vec<&str> = found.iter().flat_map(|it| it.source.outline().types).collect();
        let mut missing = user.tokens();
        missing.retain(|name| !declared.contains(name));
        // Other solutions may declare the same type, so a file of its name comes first.
        let is_named = |it: &SourceFile| {
            missing.iter().any(|&name| it.path.file_stem() == Some(name.as_ref()))
        };
        let declares =
            |it: &SourceFile| it.outline().types.iter().any(|name| missing.contains(name));
        let best = (candidates.iter().position(|it| is_named(it) && declares(it)))
            .or_else(|| candidates.iter().position(|it| !it.may_have_main() && declares(it)));
        let Some(source) = best.map(|index| candidates.remove(index)) else { return };
        found.push(Companion { place: source.name().into(), source });
    }
}

/// A relative path with `..` only at its start.
fn simplified(path: &Path) -> Option<PathBuf> {
    let mut simple = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Prefix(_) | Component::RootDir => return None,
            Component::CurDir => {}
            Component::ParentDir if simple.file_name().is_some() => _ = simple.pop(),
            Component::ParentDir | Component::Normal(_) => simple.push(component),
        }
    }
    Some(simple)
}
