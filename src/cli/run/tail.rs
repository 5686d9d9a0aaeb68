//! Drains a pipe, and keeps only the end of what came through.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, PipeWriter, Write};
use std::path::Path;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard};

#[derive(Clone)]
pub struct Tail(Arc<Mutex<Seen>>);

#[derive(Default)]
struct Seen {
    end: VecDeque<u8>,
    total: u64,
    /// How many bytes of the end are wanted.
    kept: usize,
}

impl Tail {
    fn new(kept: usize) -> Self {
        Self(Arc::new(Mutex::new(Seen { kept, ..Seen::default() })))
    }

    /// `open` is dropped once nothing more can come.
    pub fn of_pipe(open: Sender<()>, kept: usize) -> io::Result<(Self, PipeWriter)> {
        let ((mut reader, writer), tail) = (io::pipe()?, Self::new(kept));
        let mut sink = tail.clone();
        std::thread::Builder::new().spawn(move || {
            // A pipe that cannot be read has no more to give.
            let _ = io::copy(&mut reader, &mut sink);
            drop(open);
        })?;
        Ok((tail, writer))
    }

    /// `None` unless it is a plain file. A program may have left a link or a pipe there.
    pub fn of_file(path: &Path, kept: usize) -> Option<Self> {
        let mut tail = Self::new(kept);
        path.symlink_metadata().ok().filter(|file| file.is_file())?;
        io::copy(&mut File::open(path).ok()?, &mut tail).ok().map(|_| tail)
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.0.lock().expect("nothing panics with the lock")
    }

    pub fn total(&self) -> u64 {
        self.seen().total
    }

    pub fn text(&self) -> String {
        let mut seen = self.seen();
        let is_cut = seen.total > seen.kept as u64;
        let end = seen.end.make_contiguous();
        // Half a character would pass for another encoding.
        let whole = end.iter().position(|byte| !is_cut || byte.is_ascii()).unwrap_or(0);
        yut_input::decode(&end[whole..]).into()
    }
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut seen = self.seen();
        seen.total += bytes.len() as u64;
        seen.end.extend(bytes);
        let excess = seen.end.len().saturating_sub(seen.kept);
        seen.end.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
