//! The rules of the diff, one at a time.

mod histories;
mod world;

use slurmyard_slurm::accounting::{Edit, Limits, Qos};

use self::world::{World, names};
use crate::output::Problem;

fn codes(problems: &[Problem]) -> String {
    problems.iter().map(Problem::code).collect::<Vec<_>>().join(" ")
}

/// Ann, in the account `physics`.
fn lab() -> World {
    let mut world = World::new(0);
    world.account("physics", "");
    world.user("ann", "physics");
    world.settle();
    world
}

#[test]
fn nothing_is_written_before_the_cluster_is_registered() {
    let mut world = lab();
    world.accounting_db = Default::default();
    let outcome = world.diff();
    assert!(outcome.edits.is_empty() && !outcome.is_enforceable);
    assert_eq!(codes(&outcome.users["ann"].problems), "AccountingStarting");
}

#[test]
fn a_new_user_takes_one_round_and_four_hundred_one_request() {
    let mut world = lab();
    world.account("class", "members: {groups: [students]}");
    world.settle();
    world.user("bob", "physics class");
    assert!(!world.round().is_enforceable);
    assert_eq!(world.of("bob"), "class physics*");
    assert!(world.diff().is_enforceable);

    world.groups.insert("students".into(), Some((0..400).map(|n| format!("s{n}")).collect()));
    assert_eq!(world.round().edits.len(), 1);
    let outcome = world.diff();
    assert!(outcome.edits.is_empty() && outcome.accounts["class"].settled);
    assert_eq!(outcome.accounts["class"].members, 401);

    // They leave over several rounds.
    world.groups.insert("students".into(), Some(Vec::new()));
    assert_eq!(world.settle().accounts["class"].members, 1);
    assert_eq!(world.accounting_db.users.len(), 3);
}

#[test]
fn limits_are_in_slurms_units() {
    let mut world = lab();
    world
        .account("physics", "limits: {maxWall: 61s, grpTRES: {mem: 2Gi, cpu: 1500m, gres/gpu: 1}}");
    assert_eq!(codes(&world.settle().accounts["physics"].problems), "UnknownTRES");
    let grp_tres = [("cpu".into(), 2), ("mem".into(), 2048)].into();
    assert_eq!(
        world.find("physics", "").unwrap().limits,
        Limits { max_wall: Some(2), grp_tres, ..Limits::default() }
    );
}

#[test]
fn a_bare_amount_of_memory_is_in_mebibytes_as_in_slurm() {
    let mut world = lab();
    world.account("physics", "limits: {grpTRES: {mem: 512}}");
    world.settle();
    assert_eq!(world.find("physics", "").unwrap().limits.grp_tres["mem"], 512);
}

#[test]
fn root_is_only_for_those_who_ask_for_no_account() {
    let mut world = lab();
    world.user("bob", "");
    world.user("cy", "phisics");
    let outcome = world.settle();
    assert_eq!((world.of("bob"), world.of("cy")), ("root*".into(), String::new()));
    assert_eq!(codes(&outcome.users["cy"].problems), "UnknownAccount");
    world.account("physics", "members: {users: [bob]}");
    world.settle();
    assert_eq!(world.of("bob"), "physics*");
}

#[test]
fn names_resolve_by_object_and_the_oldest_wins() {
    let mut world = lab();
    world.account("z", "slurmName: chem, fairShare: 5");
    world.account("a", "slurmName: chem, fairShare: 9");
    world.account("organic", "parent: z");
    world.user("ann", "chem organic");
    assert_eq!(codes(&world.settle().accounts["a"].problems), "NameTaken");
    assert_eq!(world.find("chem", "").unwrap().shares, 5);
    assert_eq!(world.find("organic", "").unwrap().parent, "chem");
    assert_eq!(world.of("ann"), "chem* organic");
}

#[test]
fn what_cannot_be_placed_is_reported_and_not_made() {
    let mut world = World::new(0);
    world.set_qos("'12': {}, self: {preempt: [self, nosuch]}");
    let specs = [
        "parent: a1",
        "parent: a0",
        "parent: nosuch",
        "parent: a2",
        "qos: [nosuch]",
        "slurmName: \"a'b\"",
    ];
    for (n, spec) in specs.into_iter().enumerate() {
        world.account(&format!("a{n}"), spec);
    }
    let outcome = world.settle();
    let all: Vec<_> = outcome.accounts.values().map(|standing| codes(&standing.problems)).collect();
    assert_eq!(
        all,
        names("ParentCycle ParentCycle UnknownParent AccountPending UnknownQOS InvalidName")
    );
    assert_eq!(codes(&outcome.problems), "InvalidName PreemptCycle UnknownQOS");
    assert_eq!(world.accounting_db.accounts.len(), 1);
}

#[test]
fn what_is_unknown_removes_nobody() {
    let mut world = lab();
    world.account("class", "members: {groups: [students]}");
    world.groups.insert("students".into(), Some(names("bob o'neil")));
    assert_eq!(codes(&world.settle().accounts["class"].problems), "InvalidName");
    world.account("physics", "fairShare: many");
    world.user("ann", "");
    world.groups.clear();
    assert_eq!(world.diff().edits, []);
    world.account("physics", "");
    world.users.insert("ann".into(), None);
    world.groups.insert("students".into(), None);
    let outcome = world.diff();
    assert_eq!(outcome.edits, []);
    assert_eq!(codes(&outcome.accounts["class"].problems), "UnknownGroup");
}

#[test]
fn a_removal_closes_first_and_waits_for_jobs() {
    let mut world = lab();
    world.delete("physics");
    world.jobs = None;
    assert!(world.settle().wants_jobs);
    assert_eq!(world.of("ann"), "physics*!");
    // slurmrestd may know a user only by number.
    world.run("2001", "physics", "normal");
    let waiting = world.settle().problems[0].to_string();
    assert_eq!(waiting, "the membership of ann in physics is removed once its jobs have ended (7)");

    world.account("physics", "");
    world.settle();
    assert_eq!(world.of("ann"), "physics*");
    world.delete("physics");
    world.jobs = Some(Vec::new());
    world.settle();
    assert_eq!(world.accounting_db, World::new(0).accounting_db);
}

#[test]
fn an_administrators_work_is_left_alone() {
    let mut world = lab();
    world.find("physics", "ann").unwrap().limits.grp_submit_jobs = Some(0);
    world.find("physics", "").unwrap().other_tres[0].insert("cpu".into(), 9);
    world.by_hand("physics", "bob", "");
    world.by_hand("chem", "", "root");
    world.accounting_db.qos.insert("theirs".into(), Qos::default());
    world.set_qos("theirs: {priority: 5}");
    world.account("physics", "fairShare: 3");
    world.account("chem", "fairShare: 3, members: {users: [ann]}");
    let outcome = world.settle();
    assert_eq!(
        (codes(&outcome.problems), codes(&outcome.accounts["chem"].problems)),
        ("Conflict".into(), "Conflict".into())
    );
    assert_eq!(world.of("ann"), "chem physics*!");
    assert_eq!(
        (world.find("chem", "").unwrap().shares, world.accounting_db.qos["theirs"].priority),
        (1, 0)
    );
    assert_eq!(world.find("physics", "").unwrap().other_tres[0]["cpu"], 9);

    (world.accounts, world.users, world.qos) = Default::default();
    assert_eq!(codes(&world.settle().problems), "RemovalBlocked");
    assert_eq!((world.of("ann"), world.of("bob")), (String::new(), "physics*".into()));
}

#[test]
fn a_name_that_slurm_takes_for_a_pattern_removes_nothing_else() {
    let mut world = lab();
    world.account("a_b", "");
    world.account("a-b", "");
    world.settle();
    world.delete("a_b");
    let outcome = world.diff();
    assert_eq!((outcome.edits, codes(&outcome.problems)), (vec![], "RemovalBlocked".into()));
}

#[test]
fn an_account_that_drops_its_qos_follows_its_parent() {
    let mut world = lab();
    world.set_qos("low: {}, high: {preempt: [low]}");
    world.account("optics", "parent: physics, qos: [high]");
    world.settle();
    world.account("optics", "parent: physics");
    world.account("physics", "qos: [low, normal]");
    world.set_qos("low: {}");
    world.run("ann", "physics", "high");
    assert_eq!(codes(&world.settle().problems), "WaitingForJobs");
    let optics = world.find("optics", "").unwrap();
    assert_eq!(
        (Vec::from_iter(optics.qos.clone()), optics.default_qos.as_deref()),
        (names("low normal"), Some("low"))
    );
    world.jobs = Some(Vec::new());
    world.partition_qos.insert("high".into());
    assert_eq!(codes(&world.settle().problems), "RemovalBlocked");
    world.partition_qos.clear();
    assert_eq!(world.diff().edits, [Edit::RemoveQos("high".into())]);
}

#[test]
fn what_other_clusters_see_stays() {
    let mut world = lab();
    world.accounting_db.is_shared = true;
    let theirs = Qos { description: "managed by slurmyard for other".into(), ..Qos::default() };
    world.accounting_db.qos.insert("same".into(), theirs);
    world.set_qos("low: {}, same: {}");
    assert_eq!(world.settle().problems, []);
    (world.accounts, world.users, world.qos) = Default::default();
    assert_eq!(codes(&world.settle().problems), "RemovalBlocked");
    assert!(
        world.accounting_db.accounts.contains_key("physics")
            && world.accounting_db.users.contains_key("ann")
    );
    assert_eq!((world.accounting_db.qos.len(), world.accounting_db.associations.len()), (3, 2));
}

#[test]
fn slurmctld_is_reloaded_only_for_what_slurmdbd_does_not_pass_on() {
    let mut world = lab();
    world.account("optics", "parent: physics");
    world.settle();
    let mut reloads = |account: &str, spec: &str| {
        world.account(account, spec);
        matches!(world.round().edits[..], [Edit::SetAccount { reload: true, .. }])
    };
    assert!(!reloads("physics", "fairShare: 2, limits: {grpJobs: 1}"));
    assert!(!reloads("optics", "parent: physics, limits: {maxWall: 1h}"));
    assert!(reloads("physics", "limits: {maxWall: 1h}"));
    assert!(reloads("optics", "limits: {maxWall: 1h}"));
}

#[test]
fn a_record_stays_while_an_outdated_path_names_it() {
    let mut world = lab();
    world.account("science", "");
    world.settle();
    world.find("physics", "ann").unwrap().lineage = "/science/physics/0-ann/".into();
    world.delete("science");
    world.settle();
    assert!(
        world.find("science", "").is_none() && world.accounting_db.accounts.contains_key("science")
    );
}
