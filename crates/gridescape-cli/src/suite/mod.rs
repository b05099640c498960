//! Families of maps that exercise a problem's rules.
