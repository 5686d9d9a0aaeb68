//! Watches a process and its descendants: their time, their memory, and their end.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Listing every process is dear, so new descendants are looked for only at every so many samples.
const SAMPLES_PER_CENSUS: u32 = 8;
/// A tree that gets no processor time for this long is asleep, and not just on a busy machine.
const STALL: Duration = Duration::from_millis(300);

pub struct ProcessTree {
    system: System,
    /// The leader first.
    members: Vec<Pid>,
    samples: u32,
    /// Milliseconds of processor time, also of those that have ended.
    worked: HashMap<Pid, u64>,
    last_worked: Instant,
    slept: Duration,
    pub peak_bytes: u64,
}

impl ProcessTree {
    pub fn of(leader: u32) -> Self {
        Self {
            system: System::new(),
            members: vec![Pid::from_u32(leader)],
            samples: 0,
            worked: HashMap::new(),
            last_worked: Instant::now(),
            slept: Duration::ZERO,
            peak_bytes: 0,
        }
    }

    pub fn sample(&mut self) {
        self.samples += 1;
        if self.samples % SAMPLES_PER_CENSUS == 2 {
            self.census();
        }
        let kind = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, kind);
        let living = || self.members.iter().filter_map(|&id| self.system.process(id));
        self.peak_bytes = self.peak_bytes.max(living().map(Process::memory).sum());
        let is_waiting_to_run = living()
            .any(|member| member.status() == ProcessStatus::Run && cfg!(target_os = "linux"));
        let before = self.time();
        self.worked.extend(living().map(|member| (member.pid(), member.accumulated_cpu_time())));
        if self.time() > before || is_waiting_to_run {
            (self.slept, self.last_worked) = (self.asleep(), Instant::now());
        }
    }

    /// Processor time.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.worked.values().sum())
    }

    pub fn asleep(&self) -> Duration {
        self.slept
            + Some(self.last_worked.elapsed()).filter(|&stall| stall >= STALL).unwrap_or_default()
    }

    fn census(&mut self) {
        let kind = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, kind);
        let all = self.system.processes();
        let mut members = Vec::from_iter(all.get(&self.members[0]));
        let mut next = 0;
        while let Some(&parent) = members.get(next) {
            // Windows keeps the id of a parent that is long gone, and gives it out again.
            let is_child = |other: &&Process| {
                other.parent() == Some(parent.pid()) && other.start_time() >= parent.start_time()
            };
            members.extend(all.values().filter(is_child));
            next += 1;
        }
        self.members.splice(1.., members.iter().skip(1).map(|member| member.pid()));
    }

    /// This reaches those that left the process group too.
    pub fn kill(&mut self) {
        self.census();
        for member in self.members.iter().filter_map(|&id| self.system.process(id)) {
            member.kill();
        }
    }
}
