//! Reads Slurm piece by piece where a list of thousands of nodes, or of a long queue, takes it
//! seconds.
//!
//! There are four kinds of reading. A confirmation is made at once, and the others on a budget.
//!
//! - A listing has every job and reservation, and the nodes whose records wait for that.
//! - A full read has every node.
//! - A partial read has the nodes of which the planner expects news, and each job's state if one
//!   has emptied.
//! - A confirmation has the nodes that steps wait for or have changed, and each job's state.
//!
//! Each node's record takes longer the more nodes there are. So between partial reads, the jobs'
//! states alone show when one of those nodes has emptied, and that node is then confirmed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use slurmyard_plan::input::{Memory, PartialRead, Reading};
use slurmyard_slurm::model::{Job, JobStates, Node, Phase};
use slurmyard_slurm::rest::{Client, Error, Transport};
use tokio::time::Instant;

use crate::queue::Queue;

/// From this many nodes on, a cluster is large, and from this many jobs on its queue is long.
pub const LARGE: usize = 250;
pub const LONG_QUEUE: usize = 5000;
/// Any more nodes or jobs than this are cheaper to list than to ask for singly.
const SINGLY: usize = 100;
const JOBS_SINGLY: usize = 20;
/// Each reading is followed by a rest this many times as long. The first two take 3% and 4% of
/// slurmrestd's time.
const FULL_READ_REST: u32 = 32;
const PARTIAL_READ_REST: u32 = 24;
const CONFIRMATION_REST: u32 = 2;
const STATES_REST: u32 = 6;
/// A lull counts as this much rest at most, so that a drain's confirmations can follow one another.
const REST_IN_HAND: Duration = Duration::from_secs(3);
/// For a listing that a step waits for. One that only names the jobs on nodes rests as long as a
/// full read.
const LISTING_REST: u32 = 6;
const BETWEEN_FULL_READS: Duration = Duration::from_secs(5);
const BETWEEN_PARTIAL_READS: Duration = Duration::from_millis(300);

/// All that is known of one Slurm.
pub struct SlurmCache {
    nodes: BTreeMap<String, Arc<Node>>,
    /// Those on nodes, and those that sit out a requeue.
    jobs: BTreeMap<u32, Job>,
    states: JobStates,
    /// When the queue may next be listed: for a step, and only to name the jobs on nodes.
    listing_due: (Instant, Instant),
    /// Workers to confirm.
    owed: BTreeSet<String>,
    confirmed_at: Timestamp,
    full_read_due: Instant,
    partial_read_due: Instant,
    confirmation_due: Instant,
    states_due: Instant,
}

impl SlurmCache {
    /// Starts from a list of nodes that was asked for at `begun`.
    pub fn new(nodes: Vec<Node>, queue_length: usize, begun: Instant) -> Self {
        Self {
            nodes: by_name(nodes),
            jobs: BTreeMap::new(),
            states: JobStates { total: queue_length, ..JobStates::default() },
            listing_due: (begun, begun),
            owed: BTreeSet::new(),
            confirmed_at: Timestamp::MIN,
            full_read_due: after(begun, FULL_READ_REST, BETWEEN_FULL_READS),
            partial_read_due: begun,
            confirmation_due: begun,
            states_due: begun,
        }
    }

    pub fn is_large(&self) -> bool {
        self.nodes.len() >= LARGE || self.states.total >= LONG_QUEUE
    }

    /// When there is next something to read, given what the last plan has asked for.
    pub fn next_due(&self, memory: &Memory) -> Instant {
        let confirmation = !(self.owed.is_empty() && memory.needs.to_confirm.is_empty());
        let due = [
            (confirmation, self.confirmation_due),
            (!memory.needs.to_watch.is_empty(), self.partial_read_due),
            (memory.needs.queue, self.listing_due.0),
        ];
        due.into_iter()
            .filter(|(is_wanted, _)| *is_wanted)
            .fold(self.full_read_due, |a, (_, b)| a.min(b))
    }

    /// Reads what is due, which may be nothing. `changed_at` is when the operator last changed
    /// Slurm.
    pub async fn read(
        &mut self,
        client: &Client<impl Transport>,
        queue: &Queue<impl Transport>,
        memory: &Memory,
        changed_at: Option<Timestamp>,
    ) -> Result<Reading, Error> {
        self.owed.extend(memory.needs.to_confirm.iter().cloned());
        let were_busy = self.busy(&memory.needs.to_watch, |_| true);
        if self.nodes.len() >= LARGE && self.owed.is_empty() && Instant::now() >= self.states_due {
            self.owed = self.emptied(queue, &were_busy).await?;
        }
        let (begun, mut taken_at) = (Instant::now(), Timestamp::now());
        let mut partial_read =
            PartialRead { confirmed: Some(BTreeSet::new()), jobs_listed_at: None };
        let is_behind = !self.owed.is_empty() || changed_at >= Some(self.confirmed_at);
        let (mut listed, mut reservations) = (None, None);
        let unnamed = self.states.on_nodes.iter().filter(|id| !self.jobs.contains_key(id)).count();
        let wants_names = memory.needs.jobs && unnamed > JOBS_SINGLY && begun >= self.listing_due.1;
        if (memory.needs.queue && begun >= self.listing_due.0 || wants_names)
            && !(is_behind && begun >= self.confirmation_due)
        {
            listed = Some(self.list_jobs(queue).await?);
            reservations = Some(client.reservations().await?);
            partial_read.jobs_listed_at = Some(std::mem::replace(&mut taken_at, Timestamp::now()));
            let owed = &std::mem::take(&mut self.owed) | &memory.needs.to_confirm_with_queue;
            partial_read.confirmed = self.confirm(client, queue, Some(owed)).await?;
            self.listing_due = (
                after(begun, LISTING_REST, BETWEEN_PARTIAL_READS),
                after(begun, FULL_READ_REST, BETWEEN_FULL_READS),
            );
        } else if begun >= self.full_read_due {
            self.owed.clear();
            partial_read.confirmed = self.confirm(client, queue, None).await?;
            self.full_read_due = after(begun, FULL_READ_REST, BETWEEN_FULL_READS);
        } else if is_behind && begun >= self.confirmation_due {
            let owed = std::mem::take(&mut self.owed);
            partial_read.confirmed = self.confirm(client, queue, Some(owed)).await?;
            self.confirmation_due =
                after_confirmation(self.confirmation_due, begun, begun.elapsed());
        } else if !memory.needs.to_watch.is_empty() && begun >= self.partial_read_due {
            self.partial_read_due = self.watch(client, queue, &memory.needs.to_watch).await?;
        }
        // Any reading may have dropped a node's last job, which `emptied` then cannot see leave.
        let emptied = &were_busy - &self.busy(&were_busy, |_| true);
        let unread = Vec::from_iter(emptied.into_iter().filter(|name| !self.is_idle(name)));
        self.owed.extend(unread);
        Ok(Reading {
            taken_at,
            release: client.dialect().release.clone(),
            nodes: self.nodes.values().cloned().collect(),
            jobs: Some(match listed {
                Some(all) => all
                    .into_iter()
                    .filter(|job| !self.jobs.contains_key(&job.id) || job.count > 1)
                    .chain(self.jobs.values().cloned())
                    .collect(),
                None => self.jobs.values().cloned().collect(),
            }),
            reservations,
            placeholders: Vec::new(),
            partial_read: Some(partial_read),
        })
    }

    /// Those of `names` that have a job which `counts`.
    fn busy(&self, names: &BTreeSet<String>, counts: impl Fn(&Job) -> bool) -> BTreeSet<String> {
        let nodes = self.jobs.values().filter(|job| counts(job)).flat_map(|job| &job.nodes);
        nodes.filter(|name| names.contains(*name)).cloned().collect()
    }

    fn is_idle(&self, name: &str) -> bool {
        self.nodes.get(name).is_some_and(|node| !node.is_busy())
    }

    /// Those of `busy` whose jobs have all left.
    async fn emptied(
        &mut self,
        queue: &Queue<impl Transport>,
        busy: &BTreeSet<String>,
    ) -> Result<BTreeSet<String>, Error> {
        if busy.is_empty() {
            return Ok(BTreeSet::new());
        }
        let begun = Instant::now();
        let on_nodes = queue.states().await?.on_nodes;
        self.states_due = after(begun, STATES_REST, Duration::ZERO);
        Ok(busy - &self.busy(busy, |job| on_nodes.contains(&job.id)))
    }

    /// A partial read. Returns when the next is due.
    ///
    /// Where a node is idle by its record, its jobs have ended, moved or been suspended, and must
    /// be asked for again. That can take a second, which would hold up the next drain for a long
    /// rest. So it counts only if a job is still there, as only then will it be needed again.
    async fn watch(
        &mut self,
        client: &Client<impl Transport>,
        queue: &Queue<impl Transport>,
        names: &BTreeSet<String>,
    ) -> Result<Instant, Error> {
        let begun = Instant::now();
        self.read_nodes(client, Some(names.clone())).await?;
        let due = || after(begun, PARTIAL_READ_REST, BETWEEN_PARTIAL_READS);
        let due_for_nodes = due();
        let idle = BTreeSet::from_iter(names.iter().filter(|name| self.is_idle(name)));
        let is_doubtful = |job: &Job| job.nodes.iter().any(|name| idle.contains(name));
        if self.jobs.extract_if(.., |_, job| is_doubtful(job)).count() > 0 {
            self.follow_jobs(queue).await?;
        }
        Ok(if self.jobs.values().any(is_doubtful) { due() } else { due_for_nodes })
    }

    /// A node whose jobs are suspended can look idle. One that is resumed or suspended just then
    /// shows in one of the two looks at the jobs.
    async fn confirm(
        &mut self,
        client: &Client<impl Transport>,
        queue: &Queue<impl Transport>,
        names: Option<BTreeSet<String>>,
    ) -> Result<Option<BTreeSet<String>>, Error> {
        self.confirmed_at = Timestamp::now();
        self.follow_jobs(queue).await?;
        let read = self.read_nodes(client, names).await?;
        self.follow_jobs(queue).await?;
        Ok(read)
    }

    /// Returns the names that it has read. As in the argument, `None` is for all.
    async fn read_nodes(
        &mut self,
        client: &Client<impl Transport>,
        names: Option<BTreeSet<String>>,
    ) -> Result<Option<BTreeSet<String>>, Error> {
        let Some(names) = names.filter(|names| names.len() <= SINGLY) else {
            self.nodes = by_name(client.nodes().await?);
            return Ok(None);
        };
        for name in &names {
            match client.node(name).await? {
                Some(node) => self.nodes.insert(name.clone(), node.into()),
                None => self.nodes.remove(name),
            };
        }
        Ok(Some(names))
    }

    /// Returns all jobs as they were listed, but without their nodes: it keeps those that have any,
    /// and follows them.
    async fn list_jobs(&mut self, queue: &Queue<impl Transport>) -> Result<Vec<Job>, Error> {
        let mut jobs = queue.jobs().await?;
        self.jobs =
            jobs.iter().filter(|job| is_followed(job)).map(|job| (job.id, job.clone())).collect();
        jobs.iter_mut().for_each(|job| (job.nodes, job.delayed) = (Vec::new(), false));
        Ok(jobs)
    }

    /// Drops the jobs that have left their nodes, and asks for those that are suspended or newly
    /// requeued, and for those that have started if they are few.
    async fn follow_jobs(&mut self, queue: &Queue<impl Transport>) -> Result<(), Error> {
        let before = std::mem::replace(&mut self.states, queue.states().await?);
        let JobStates { on_nodes, suspended, over, .. } = &self.states;
        let was_followed = before.on_nodes.iter().chain(self.jobs.keys());
        let mut news = BTreeSet::from_iter(
            was_followed.filter(|id| !on_nodes.contains(id) && !over.contains(id)).copied(),
        );
        news.extend(suspended);
        if news.len() > SINGLY {
            return self.list_jobs(queue).await.map(drop);
        }
        self.jobs.retain(|id, job| on_nodes.contains(id) && job.phase == Phase::OnNodes);
        // Of the others, only the nodes' records tell.
        let started = Vec::from_iter(on_nodes.iter().filter(|id| !self.jobs.contains_key(id)));
        news.extend(started.iter().copied().filter(|_| started.len() <= JOBS_SINGLY));
        for id in news {
            match queue.job(id).await?.filter(is_followed) {
                Some(job) => self.jobs.insert(id, job),
                None => self.jobs.remove(&id),
            };
        }
        Ok(())
    }
}

fn is_followed(job: &Job) -> bool {
    job.phase == Phase::OnNodes || job.delayed
}

fn by_name(nodes: Vec<Node>) -> BTreeMap<String, Arc<Node>> {
    nodes.into_iter().map(|node| (node.name.clone(), node.into())).collect()
}

/// The end of the rest after a reading that began at `begun` and has just ended.
fn after(begun: Instant, times: u32, at_least: Duration) -> Instant {
    Instant::now() + (begun.elapsed() * times).max(at_least)
}

/// When the next confirmation is due, after one that was `due` and has taken `cost` since `begun`.
fn after_confirmation(due: Instant, begun: Instant, cost: Duration) -> Instant {
    begun.checked_sub(REST_IN_HAND).map_or(due, |earliest| earliest.max(due))
        + cost * (1 + CONFIRMATION_REST)
}

#[cfg(test)]
mod tests;
