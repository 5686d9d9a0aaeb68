//! The command line's machine: it builds and runs a user's program as processes.

mod confine;
mod error;
mod machine;
mod pool;
mod process;
mod program;
mod tail;
mod toolchain;
mod tools;
mod tree;

pub use machine::LocalMachine;
pub use pool::Pool;
pub use program::Program;
