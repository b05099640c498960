//! Doing jobs on several threads, with the result that doing them in order would give.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use rayon::iter::{IntoParallelIterator, ParallelBridge, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::program::Cancel;

/// A pool of threads, or else the caller's own.
pub struct Pool(Option<ThreadPool>);

impl Pool {
    pub fn new(threads: usize) -> Result<Self> {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        Ok(Self(pool.transpose()?))
    }

    pub fn count(&self) -> usize {
        self.0.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    /// The result of each job, in order.
    pub fn map<Job: Send, Done: Send>(
        &self,
        jobs: Vec<Job>,
        work: impl Fn(Job) -> Done + Sync,
    ) -> Vec<Done> {
        match &self.0 {
            Some(pool) => pool.install(|| jobs.into_par_iter().map(&work).collect()),
            None => jobs.into_iter().map(work).collect(),
        }
    }

    /// The first job for which `attempt` finds something or fails. Later jobs are cancelled then,
    /// and earlier ones are waited for.
    pub fn first<Job: Send, Found: Send>(
        &self,
        mut jobs: impl Iterator<Item = Job> + Send,
        attempt: impl Fn(Job, Cancel<'_>) -> Result<Option<Found>> + Sync,
    ) -> Result<Option<Found>> {
        let Some(pool) = &self.0 else {
            return jobs.find_map(|job| attempt(job, &|| false).transpose()).transpose();
        };
        let winner = AtomicUsize::new(usize::MAX);
        let jobs = jobs.enumerate().take_while(|_| winner.load(Relaxed) == usize::MAX);
        let results = jobs.par_bridge().filter_map(|(number, job)| {
            let result = attempt(job, &|| winner.load(Relaxed) < number).transpose()?;
            winner.fetch_min(number, Relaxed);
            Some((number, result))
        });
        let first = pool.install(|| results.min_by_key(|&(number, _)| number));
        first.map(|(_, result)| result).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_earlier_job_wins_though_it_ends_later() {
        let later_has_ended = std::sync::Barrier::new(2);
        let found = Pool::new(2).unwrap().first(0.., |job, _| {
            if job == 3 || job == 4 {
                later_has_ended.wait();
            }
            Ok((job >= 3).then_some(job))
        });
        assert_eq!(found.unwrap(), Some(3));
    }
}
