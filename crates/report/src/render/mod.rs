//! Reports as text, JSON, SVG and HTML. Whatever a user wrote stays text in each.

mod data;
mod page;
pub mod picture;
mod terminal;

pub use data::{json, toml};
pub use page::{fragment, html};
pub use picture::svg;
pub use terminal::text;
