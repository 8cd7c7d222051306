//! Games that are scripts. `docs/bundles.md` gives the file's format and the contract.
//!
//! A [`ScriptGame`] is a second kind of [`madang_engine::AnyGame`]. Its script is a pure function
//! of a state that is kept here as JSON. One call gives all that follows from an input, the views
//! too, and is checked as a whole before any of it is used. So nothing but that call can fail, and
//! a failed one has changed nothing.

mod bot;
mod fault;
mod field;
mod game;
mod intern;
pub mod limits;
mod manifest;
mod outcome;
mod quickjs;
mod schemas;
mod screen;
mod state;
mod step;
mod threads;
mod view;

pub use game::ScriptGame;
