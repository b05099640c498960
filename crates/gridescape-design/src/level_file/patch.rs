//! Carrying a change of meaning into a header as its author wrote it.

use std::collections::BTreeMap;

use gridescape::text::lines::split_lines;
use gridescape::text::typography;
use toml_edit::{Decor, DocumentMut, Item, RawString, Table, TableLike};

/// `written` means what `old` does. This changes in it the keys in which `new` differs from `old`.
pub(super) fn patched(written: &str, old: &str, new: &str, line_end: &str) -> String {
    let lines = split_lines(written).map(|line| line.trim_end_matches(['\r', '\n']));
    let plain = typography::plain(&String::from_iter(lines.flat_map(|line| [line, "\n"])));
    // The editor takes no whole number past 63 bits, as a par may be.
    let [Ok(mut document), Ok(old), Ok(new)] =
        [&plain[..], old, new].map(str::parse::<DocumentMut>)
    else {
        return new.replace('\n', line_end);
    };
    let comments = patch(document.as_table_mut(), old.as_table(), new.as_table());
    document.set_trailing(comments + document.trailing().as_str().unwrap_or_default());

    // A line that has not changed gets back its own end, quotes and spaces.
    let originals = BTreeMap::from_iter(plain.lines().zip(split_lines(written)));
    let restore = |line: &str| match originals.get(line) {
        Some(&original) => original.to_owned(),
        None => format!("{line}{line_end}"),
    };
    document.to_string().lines().map(restore).collect()
}

/// Returns the comments that stood above removed keys, and have no later key to stand above.
fn patch(table: &mut dyn TableLike, old: &Table, new: &Table) -> String {
    let (mut comments, empty) = (String::new(), Table::new());
    for (name, item) in new {
        let before = old.get(name);
        match (table.get_mut(name), item.as_table()) {
            _ if before.is_some_and(|before| before.to_string() == item.to_string()) => {}
            (Some(own), Some(entries)) => {
                let before = before.and_then(Item::as_table).unwrap_or(&empty);
                comments += &patch(own.as_table_like_mut().expect("a legend"), before, entries);
            }
            (Some(Item::Value(own)), None) => {
                let decor = own.decor().clone();
                *own = item.as_value().expect("all but the legend are values").clone();
                *own.decor_mut() = decor;
            }
            _ => {
                comments += &remove(table, name);
                let key = new.key(name).expect("its own key");
                table.entry_format(key).or_insert(item.clone());
            }
        }
    }
    for (name, item) in old.iter().filter(|(name, _)| !new.contains_key(name)) {
        comments +=
            &match table.get_mut(name).and_then(Item::as_table_like_mut).zip(item.as_table()) {
                Some((legend, entries)) => patch(legend, entries, &empty),
                None => remove(table, name),
            };
    }
    comments
}

/// Hands the comments above the key to the next one, or else returns them.
fn remove(table: &mut dyn TableLike, name: &str) -> String {
    let above = |decor: &Decor| decor.prefix().and_then(RawString::as_str).unwrap_or("").to_owned();
    let mut comments = String::new();
    with_decor(table, name, |decor| comments = above(decor));
    comments.truncate(if comments.contains('#') {
        comments.trim_end_matches(' ').len()
    } else {
        0
    });
    let names = table.iter().map(|(name, _)| name);
    let next = names.skip_while(|&other| other != name).nth(1).map(str::to_owned);
    table.remove(name);
    if let Some(next) = next.filter(|_| !comments.is_empty()) {
        with_decor(table, &next, |decor| {
            decor.set_prefix(std::mem::take(&mut comments) + &above(decor));
        });
    }
    comments
}

/// Hands `edit` what surrounds the line that begins the entry `name`.
fn with_decor(table: &mut dyn TableLike, name: &str, edit: impl FnOnce(&mut Decor)) {
    match table.get_key_value_mut(name) {
        Some((mut key, Item::Value(_))) => edit(key.leaf_decor_mut()),
        Some((_, Item::Table(inner))) if !inner.is_implicit() => edit(inner.decor_mut()),
        Some((_, Item::ArrayOfTables(list))) => edit(list.get_mut(0).expect("a table").decor_mut()),
        _ => {}
    }
}
