//! Times the check of a class.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::PROGRAMS;
use crate::check::YUT;

/// Forty programs: so many from each folder of `styles`, evenly spaced.
const CLASS: [(&str, usize); 4] =
    [("seen/wrong", 14), ("unseen/wrong", 8), ("usual/right", 14), ("seen/right", 4)];

pub fn time() {
    let class = tempfile::tempdir().expect("a folder");
    let sources = CLASS.into_iter().flat_map(|(folder, count)| {
        let files = fs::read_dir(format!("{PROGRAMS}/styles/{folder}")).expect("a folder");
        let mut files: Vec<_> = files.map(|entry| entry.expect("a file").path()).collect();
        files.sort();
        (0..count).map(move |nth| files[nth * files.len() / count].clone())
    });
    for (nth, path) in sources.enumerate() {
        let name = Path::new(&nth.to_string()).with_extension(path.extension().expect("a source"));
        fs::copy(&path, class.path().join(name)).expect("a copy");
    }
    let seconds = |yut: &OsStr| {
        let began = Instant::now();
        Command::new(yut).arg("check").arg(class.path()).output().expect("yut");
        began.elapsed().as_secs_f64()
    };
    let ours = seconds(YUT.as_ref());
    println!("the class takes {ours:.0} s");
    if let Some(peer) = std::env::var_os("YUT_PEER").map(|peer| seconds(&peer)) {
        println!("that is {:.2} of the peer's {peer:.0} s", ours / peer);
    }
}
