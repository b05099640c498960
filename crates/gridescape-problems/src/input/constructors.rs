//! What Rust, Kotlin, Java and NumPy write in place of a plain opening bracket.

/// Each with the bracket that it stands for. None comes after one that it ends with.
const CONSTRUCTORS: [(&str, char); 11] = [
    ("vec![", '['),
    ("arrayOf(", '['),
    ("intArrayOf(", '['),
    ("charArrayOf(", '['),
    ("listOf(", '['),
    ("mutableListOf(", '['),
    ("List.of(", '['),
    ("Arrays.asList(", '['),
    ("numpy.array(", '('),
    ("np.array(", '('),
    ("array(", '('),
];

/// The length of the one that `text` begins with, and its bracket.
pub(super) fn leading(text: &str) -> Option<(usize, char)> {
    let (name, bracket) = CONSTRUCTORS.iter().find(|(name, _)| text.starts_with(name))?;
    Some((name.len(), *bracket))
}

/// Where the one that ends with the bracket at `at` begins, or else `at`.
pub(super) fn start(text: &str, at: usize) -> usize {
    let found = CONSTRUCTORS.iter().find(|(name, _)| text[..=at].ends_with(name));
    found.map_or(at, |(name, _)| at + 1 - name.len())
}

pub(super) fn occurs_in(text: &str) -> bool {
    CONSTRUCTORS.iter().any(|(name, _)| text.contains(name))
}
