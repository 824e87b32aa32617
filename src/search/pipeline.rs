//! Work spread over threads, with results in the order of the jobs and only a few in flight.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// Jobs in flight for each thread, so that none idles while a slow job holds up the results.
const DEPTH: usize = 4;

pub struct Pipeline<'a, Job, Output> {
    work: &'a (dyn Fn(Job) -> Output + Sync),
    /// None if the work is done on the calling thread.
    jobs: Option<Sender<(Job, Sender<Output>)>>,
    pending: VecDeque<Receiver<Output>>,
    capacity: usize,
}

impl<Job: Send, Output: Send> Pipeline<'_, Job, Output> {
    /// Lends `drive` a pipeline whose jobs go through `work`.
    pub fn run<T>(
        threads: usize,
        work: impl Fn(Job) -> Output + Sync,
        drive: impl FnOnce(&mut Pipeline<Job, Output>) -> T,
    ) -> T {
        let (jobs, queue) = mpsc::channel::<(Job, Sender<Output>)>();
        let queue = Mutex::new(queue);
        let next_job = || queue.lock().ok()?.recv().ok();
        let serve =
            || std::iter::from_fn(next_job).for_each(|(job, reply)| drop(reply.send(work(job))));
        thread::scope(|scope| {
            // If the system refuses a thread, fewer do the same work.
            let wanted = if threads > 1 { threads } else { 0 };
            let workers = (0..wanted)
                .take_while(|_| thread::Builder::new().spawn_scoped(scope, serve).is_ok())
                .count();
            drive(&mut Pipeline {
                work: &work,
                jobs: (workers > 0).then_some(jobs),
                pending: VecDeque::new(),
                capacity: DEPTH * workers,
            })
        })
    }

    /// Adds a job. If that fills the pipeline, waits for the oldest result and returns it.
    pub fn push(&mut self, job: Job) -> Option<Output> {
        let Some(jobs) = &self.jobs else { return Some((self.work)(job)) };
        let (reply, result) = mpsc::channel();
        jobs.send((job, reply)).ok()?;
        self.pending.push_back(result);
        if self.pending.len() > self.capacity { self.pop() } else { None }
    }

    /// Waits for the oldest result, if any job is in flight.
    pub fn pop(&mut self) -> Option<Output> {
        self.pending.pop_front()?.recv().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_at_any_thread_count() {
        let uneven = |job: u64| {
            thread::sleep(std::time::Duration::from_micros(job * 37 % 200));
            job
        };
        for threads in [1, 2, 7] {
            let results: Vec<u64> = Pipeline::run(threads, uneven, |pipeline| {
                let early: Vec<u64> = (0..100).filter_map(|job| pipeline.push(job)).collect();
                early.into_iter().chain(std::iter::from_fn(|| pipeline.pop())).collect()
            });
            assert!(results.into_iter().eq(0..100));
        }
    }
}
