//! The command line's machine: it builds and runs a user's program as processes.

mod confine;
mod environment;
mod error;
mod machine;
mod pool;
mod process;
mod program;
mod readable;
mod seclusion;
mod tail;
mod toolchain;
mod tools;
mod tree;

#[cfg(target_os = "linux")]
pub use confine::act_as_launcher;
pub use machine::LocalMachine;
pub use pool::Pool;
pub use program::Program;
pub use seclusion::Seclusion;
