//! The textbook algorithms, run side by side.
