//! The engine of the static site. `site/engine.js` in gridescape-studio is the other side.

#[cfg(target_family = "wasm")]
mod exports;
#[cfg(all(feature = "full", any(target_family = "wasm", test)))]
mod hunt;
#[cfg(all(feature = "full", any(target_family = "wasm", test)))]
mod suite;
