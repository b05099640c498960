//! For level designers: analysis and generation.
