//! What a submission and its compiler may read, beside their own files: the toolchain and the
//! system's libraries.
//!
//! A rule holds for all that lies beneath a folder, and Landlock knows no exceptions. So a folder
//! that holds something private is replaced by its other contents.

use std::fs;
use std::path::{Path, PathBuf};

/// Each is laid out as an installed program is.
const SYSTEM_PREFIXES: &str =
    "/ /usr /usr/local /opt/homebrew /opt/local /home/linuxbrew/.linuxbrew";

/// What a program needs of the folder that it is installed in. The folder may hold much else, as
/// `~/.local` does, or a course's folder that is also a venv.
const PARTS: &str = "bin include lib lib32 lib64 libexec lib-python lib_pypy Cellar conf jre \
    build.txt pyvenv.cfg release Python Resources";
/// A folder for one target has such a name as `x86_64-conda-linux-gnu`.
const TARGETS: [&str; 2] = ["-linux-", "-apple-"];

const LINUX: &str = "/usr/share /usr/local/share /nix/store /gnu/store /dev/random /dev/urandom \
    /dev/zero /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu \
    /sys/kernel/mm/transparent_hugepage";
/// `/System` as a whole would include the volume with the user's files.
const MACOS: &str = "/usr/share /nix/store /dev/random /dev/urandom /dev/zero /System/Library \
    /System/Cryptexes /System/Volumes/Preboot /Library/Apple /Library/Developer /Library/Frameworks \
    /Library/Java /Applications/Xcode.app /private/var/db/dyld /private/var/db/timezone \
    /Library/Preferences/com.apple.dt.Xcode.plist";

/// The settings of the loader and of the toolchains, by how their names in `/etc` begin.
const SETTINGS: &str = "clang crypto-policies gcc java ld- ld.so localtime pypy python timezone";

/// Canonical paths. The tools are installed in the `prefixes`, and need the `files` too. Nothing
/// beneath a `private` path is included, unless it is itself part of a tool.
pub fn paths(prefixes: &[PathBuf], files: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let system = if cfg!(target_os = "macos") { MACOS } else { LINUX };
    let mut wanted: Vec<_> = system.split_whitespace().map(PathBuf::from).collect();
    wanted.extend_from_slice(files);
    wanted.extend(children(Path::new("/etc"), is_setting));
    for prefix in SYSTEM_PREFIXES.split_whitespace() {
        wanted.extend(children(Path::new(prefix), is_part));
    }
    for prefix in prefixes {
        wanted.extend(children(prefix, is_part));
    }

    let private = canonical(private);
    let mut readable = Vec::new();
    for path in canonical(&wanted) {
        add_public(path, &private, &mut readable);
    }
    // After sorting, what lies beneath a folder follows it.
    readable.sort();
    readable.dedup_by(|path, earlier| path.starts_with(earlier));
    readable
}

fn is_part(name: &str) -> bool {
    PARTS.split_whitespace().any(|part| part == name)
        || TARGETS.iter().any(|target| name.contains(target))
}

fn is_setting(name: &str) -> bool {
    SETTINGS.split_whitespace().any(|start| name.starts_with(start))
}

fn canonical(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.iter().filter_map(|path| path.canonicalize().ok()).collect()
}

fn children(folder: &Path, is_wanted: fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    wanted.map(|entry| entry.path()).collect()
}

fn add_public(path: PathBuf, private: &[PathBuf], readable: &mut Vec<PathBuf>) {
    if !private.iter().any(|secret| secret.starts_with(&path)) {
        readable.push(path);
    } else if !private.contains(&path) {
        for child in children(&path, |_| true) {
            // A rule for a link would open whatever it leads to.
            if !child.is_symlink() {
                add_public(child, private, readable);
            }
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_class_may_hold_the_toolchain_or_lie_within_it() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for inside in ["venv/bin", "venv/notes", "venv/lib/python", "venv/lib/course/class"] {
            fs::create_dir_all(root.join(inside)).unwrap();
        }
        std::os::unix::fs::symlink("course/class", root.join("venv/lib/link")).unwrap();
        let private = [root.clone(), root.join("venv/lib/course/class")];
        let mut readable = paths(&[root.join("venv")], &[], &private);
        readable.retain(|path| path.starts_with(&root));
        assert_eq!(readable, [root.join("venv/bin"), root.join("venv/lib/python")]);
    }
}
