//! From what one run printed and how it ended to an answer, a habit or a cause.

mod cause;
mod effects;
pub(crate) mod experiment;
mod habit;
mod machine;
mod paths;
mod run;
pub mod stand_ins;
mod together;
mod workarounds;

pub use cause::{Cause, JUDGE_OUTPUT};
pub use effects::Effect;
pub use experiment::FailedRun;
pub use habit::{Habit, JAVA_RELEASE};
pub use machine::{Built, Machine, Recipe};
pub use run::{
    Ending, FILE_LIMIT, FOLDER_DEPTH, File, Job, Limits, OUTPUT_KEPT, OUTPUT_LIMIT, Run,
};
pub(crate) use together::build_together;
pub use workarounds::{Workarounds, input_line};
