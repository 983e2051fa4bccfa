//! What is asked of a fake slurmrestd and its agent, and what comes of its answers.

use std::sync::Mutex;

use http::{Request, Response};
use serde_json::{Value, json};

use super::*;

/// It has the nodes `cpu-0` and `cpu-1`, and these jobs on the first.
#[derive(Default)]
struct Fake {
    jobs: Mutex<BTreeMap<u32, &'static str>>,
    asked: Mutex<Vec<String>>,
    /// How long the states of the jobs take, and when they were last asked for.
    delay: Duration,
    asked_at: Mutex<Option<Instant>>,
}

impl Transport for &Fake {
    async fn send(&self, request: Request<Vec<u8>>) -> Result<Response<Vec<u8>>, String> {
        let path = request.uri().path().trim_start_matches("/slurm/v0.0.45/");
        self.asked.lock().unwrap().push(path.to_owned());
        let node = |name: &str| {
            json!({ "name": name, "state": ["IDLE"], "reason": "", "instance_id": "", "address": "",
                    "instance_type": "", "features": [], "partitions": [] })
        };
        let job = |(id, state): (u32, &str)| {
            let phase = match state {
                "PENDING" => Phase::Pending,
                "COMPLETED" => Phase::Over,
                _ => Phase::OnNodes,
            };
            let nodes = Vec::from_iter((phase == Phase::OnNodes).then(|| "cpu-0".to_owned()));
            json!(Job {
                id,
                count: 1,
                phase,
                nodes,
                delayed: phase == Phase::Pending,
                ..Job::default()
            })
        };
        let jobs = self.jobs.lock().unwrap().clone().into_iter();
        let body = match path {
            "ping/" => json!({}),
            "nodes/" => json!({ "nodes": [node("cpu-0"), node("cpu-1")] }),
            "node/cpu-0" | "node/cpu-1" => json!({ "nodes": [node(&path[5..])] }),
            "node/gone" => json!({ "errors": [{ "error_number": 0, "error": "No error" }] }),
            "node/unlucky" => {
                json!({ "errors": [{ "error_number": 1800, "error": "Unable to contact" }] })
            }
            "reservations/" => {
                json!({ "reservations": [{ "name": "r", "node_list": "cpu-[0-1]" }] })
            }
            "/job-states" => {
                *self.asked_at.lock().unwrap() = Some(Instant::now());
                tokio::time::sleep(self.delay).await;
                json!(
                    slurmyard_slurm::queue::states(&String::from_iter(
                        jobs.map(|(id, state)| format!("{id}|{state}|\n"))
                    ))
                    .unwrap()
                )
            }
            _ => Value::from_iter(jobs.map(job)),
        };
        Ok(Response::new(body.to_string().into_bytes()))
    }
}

impl Fake {
    /// Returns the reading, and what was asked for it.
    async fn serve(
        &self,
        cache: &mut SlurmCache,
        memory: &Memory,
    ) -> Result<(Reading, String), Error> {
        let client = Client::connect(self, String::new(), None).await?;
        self.asked.lock().unwrap().clear();
        cache.confirmation_due = Instant::now();
        let reading =
            cache.read(&client, &Queue { agent: self, token: String::new() }, memory, None).await?;
        Ok((reading, self.asked.lock().unwrap().join(" ")))
    }
}

/// One whose next full read is far off.
fn cache() -> SlurmCache {
    let nodes =
        ["cpu-0", "cpu-1", "gone"].map(|name| Node { name: name.into(), ..Node::default() });
    let cache = SlurmCache::new(nodes.into(), 0, Instant::now());
    SlurmCache { full_read_due: Instant::now() + Duration::from_secs(3600), ..cache }
}

fn confirming(names: &[&str]) -> Memory {
    let mut memory = Memory::default();
    memory.needs.to_confirm.extend(names.iter().map(|name| name.to_string()));
    memory
}

#[tokio::test]
async fn only_what_was_asked_for_is_read_and_confirmed() {
    let (slurm, mut cache) = (Fake::default(), cache());
    let (reading, asked) = slurm.serve(&mut cache, &Memory::default()).await.unwrap();
    assert_eq!((&*asked, reading.nodes.len(), reading.confirms("cpu-0")), ("", 3, false));

    let mut watching = Memory::default();
    watching.needs.to_watch.insert("cpu-0".into());
    let (reading, asked) = slurm.serve(&mut cache, &watching).await.unwrap();
    assert_eq!((&*asked, reading.confirms("cpu-0")), ("node/cpu-0", false));

    let (reading, asked) = slurm.serve(&mut cache, &confirming(&["cpu-0", "gone"])).await.unwrap();
    assert_eq!(asked, "/job-states node/cpu-0 node/gone /job-states");
    assert_eq!(
        (reading.nodes.len(), reading.confirms("cpu-0"), reading.confirms("cpu-1")),
        (2, true, false)
    );
    assert!(reading.whole_queue().is_none());
}

#[tokio::test]
async fn a_watched_node_is_rid_of_an_ended_job_without_waiting_for_a_full_read() {
    let (slurm, mut cache, mut watching) = (Fake::default(), cache(), Memory::default());
    watching.needs.to_watch.insert("cpu-0".into());
    cache.jobs.insert(
        5,
        Job { id: 5, phase: Phase::OnNodes, nodes: vec!["cpu-0".into()], ..Job::default() },
    );
    slurm.jobs.lock().unwrap().insert(5, "COMPLETED");
    for expected in ["node/cpu-0 /job-states", "node/cpu-0"] {
        cache.partial_read_due = Instant::now();
        let (reading, asked) = slurm.serve(&mut cache, &watching).await.unwrap();
        assert_eq!((&*asked, reading.jobs), (expected, Some(Vec::new())));
    }
}

#[tokio::test]
async fn a_job_that_has_ended_does_not_delay_the_next_drain_and_a_suspended_one_is_on_the_budget() {
    let (delay, mut watching) = (Duration::from_millis(50), Memory::default());
    watching.needs.to_watch.insert("cpu-0".into());
    for state in ["COMPLETED", "SUSPENDED"] {
        let (slurm, mut cache) = (Fake { delay, ..Fake::default() }, cache());
        let nodes = vec!["cpu-0".into()];
        cache.jobs.insert(5, Job { id: 5, phase: Phase::OnNodes, nodes, ..Job::default() });
        slurm.jobs.lock().unwrap().insert(5, state);
        let begun = Instant::now();
        slurm.serve(&mut cache, &watching).await.unwrap();
        // Both bounds hold on a machine of any speed.
        let nodes_read_at = slurm.asked_at.lock().unwrap().unwrap();
        let rest = cache.partial_read_due - nodes_read_at;
        let for_nodes = ((nodes_read_at - begun) * PARTIAL_READ_REST).max(BETWEEN_PARTIAL_READS);
        match state {
            "COMPLETED" => assert!(rest <= for_nodes, "{rest:?}"),
            _ => assert!(rest >= delay * PARTIAL_READ_REST, "{rest:?}"),
        }
    }
}

#[tokio::test]
async fn among_many_nodes_one_is_confirmed_as_soon_as_its_last_job_has_ended() {
    let (slurm, mut cache, mut watching) = (Fake::default(), cache(), Memory::default());
    cache.nodes.extend((0..LARGE).map(|it| (format!("big-{it}"), Arc::default())));
    cache.partial_read_due = cache.full_read_due;
    watching.needs.to_watch.insert("cpu-0".into());
    for id in [5, 6] {
        let nodes = vec!["cpu-0".into()];
        cache.jobs.insert(id, Job { id, phase: Phase::OnNodes, nodes, ..Job::default() });
    }
    let confirmation = "/job-states /job-states node/cpu-0 /job-states";
    for (states, expected) in [
        (["RUNNING", "RUNNING"], "/job-states"),
        (["COMPLETED", "COMPLETING"], "/job-states"),
        (["COMPLETED", "COMPLETED"], confirmation),
        (["COMPLETED", "COMPLETED"], ""),
    ] {
        cache.states_due = Instant::now();
        slurm.jobs.lock().unwrap().extend([5, 6].into_iter().zip(states));
        let (reading, asked) = slurm.serve(&mut cache, &watching).await.unwrap();
        assert_eq!((&*asked, reading.confirms("cpu-0")), (expected, expected == confirmation));
    }
}

#[tokio::test]
async fn a_node_is_confirmed_next_if_a_reading_of_another_finds_its_last_job_ended() {
    let (slurm, mut cache, mut memory) = (Fake::default(), cache(), confirming(&["cpu-1"]));
    cache.nodes.extend((0..LARGE).map(|it| (format!("big-{it}"), Arc::default())));
    cache.partial_read_due = cache.full_read_due;
    memory.needs.to_watch.insert("cpu-0".into());
    Arc::make_mut(cache.nodes.get_mut("cpu-0").unwrap()).allocated = true;
    let nodes = vec!["cpu-0".into()];
    cache.jobs.insert(5, Job { id: 5, phase: Phase::OnNodes, nodes, ..Job::default() });
    slurm.jobs.lock().unwrap().insert(5, "COMPLETED");
    for expected in ["/job-states node/cpu-1 /job-states", "/job-states node/cpu-0 /job-states", ""]
    {
        assert_eq!(slurm.serve(&mut cache, &memory).await.unwrap().1, expected);
        memory.needs.to_confirm.clear();
    }
}

#[tokio::test]
async fn a_failure_is_not_taken_for_a_missing_node() {
    let failure = Fake::default().serve(&mut cache(), &confirming(&["unlucky"])).await.unwrap_err();
    assert!(failure.to_string().contains("Unable to contact"));
}

#[tokio::test]
async fn a_job_that_no_full_read_has_seen_is_found_when_it_is_suspended_or_requeued() {
    let (slurm, mut cache) = (Fake::default(), cache());
    for (state, known) in [
        ("RUNNING", Some((Phase::OnNodes, 1))),
        ("PENDING", Some((Phase::Pending, 0))),
        ("SUSPENDED", Some((Phase::OnNodes, 1))),
        ("RUNNING", Some((Phase::OnNodes, 1))),
        ("COMPLETED", None),
    ] {
        slurm.jobs.lock().unwrap().insert(5, state);
        let jobs = slurm.serve(&mut cache, &confirming(&["cpu-0"])).await.unwrap().0.jobs.unwrap();
        assert_eq!(jobs.first().map(|job| (job.phase, job.nodes.len())), known, "{state}");
    }
}

#[tokio::test]
async fn a_drain_never_waits_for_a_list_of_a_long_queue() {
    let (slurm, mut cache, mut memory) = (Fake::default(), cache(), confirming(&["cpu-0"]));
    memory.needs.jobs = true;
    slurm.jobs.lock().unwrap().extend((0..6000).map(|id| (id, "PENDING")));
    let (reading, asked) = slurm.serve(&mut cache, &memory).await.unwrap();
    assert_eq!((&*asked, reading.confirms("cpu-0")), ("/job-states node/cpu-0 /job-states", true));
    (cache.full_read_due, memory.needs.to_confirm) = (Instant::now(), BTreeSet::new());
    let (reading, asked) = slurm.serve(&mut cache, &memory).await.unwrap();
    assert_eq!((&*asked, reading.confirms("cpu-1")), ("/job-states nodes/ /job-states", true));
}

#[tokio::test]
async fn a_listing_has_the_whole_queue_and_confirms_the_records_that_wait_for_it() {
    let (slurm, mut cache, mut memory) = (Fake::default(), cache(), Memory::default());
    memory.needs.queue = true;
    memory.needs.to_confirm_with_queue.insert("cpu-1".into());
    slurm.jobs.lock().unwrap().insert(5, "RUNNING");
    let (reading, asked) = slurm.serve(&mut cache, &memory).await.unwrap();
    assert_eq!(asked, "/jobs reservations/ /job-states node/cpu-1 /job-states");
    assert!(reading.confirms("cpu-1") && reading.whole_queue().unwrap().0.len() == 1);
    assert_eq!(reading.reservations.unwrap()[0].nodes, ["cpu-0", "cpu-1"]);
}

#[test]
fn a_confirmation_after_a_lull_needs_no_rest_and_a_run_of_them_keeps_to_the_budget() {
    let (start, cost) = (Instant::now(), Duration::from_secs(1));
    let (mut now, mut due, mut begun) = (start + cost * 60, start, Vec::new());
    for _ in 0..4 {
        now = now.max(due);
        begun.push((now - start).as_secs());
        (due, now) = (after_confirmation(due, now, cost), now + cost);
    }
    assert_eq!(begun, [60, 61, 63, 66]);
}
