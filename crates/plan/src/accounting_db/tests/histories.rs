//! Seeded histories of changes, good and bad, after which the database must come to rest as wanted.

use slurmyard_slurm::accounting::NORMAL;

use super::world::{World, names};
use crate::accounting_db::qos::NOTHING;
use crate::accounting_db::wanted::MARK;

const ACCOUNTS: [&str; 5] = ["a", "b", "c", "d", "e"];
const USERS: [&str; 4] = ["ann", "bob", "cy", "dee"];
const QOS: [&str; 4] = ["normal", "low", "mid", "high"];

fn some(random: &mut fastrand::Rng, all: &[&'static str]) -> Vec<&'static str> {
    let mut all = all.to_vec();
    random.shuffle(&mut all);
    all.truncate(random.usize(..3));
    all
}

fn change(world: &mut World) {
    let r = &mut world.random.fork();
    let (account, user) = (r.choice(ACCOUNTS).unwrap(), r.choice(USERS).unwrap());
    match r.u8(..13) {
        0..4 => {
            let parent = r.choice(["root", "root", "root", "a", "b", "c", "d", "hand"]).unwrap();
            let (qos, users, groups) = (some(r, &QOS), some(r, &USERS), some(r, &["staff"]));
            let limits =
                ["{}", "{grpJobs: 2}", "{grpTRES: {cpu: 4}}", "unreadable"][r.usize(..10) / 3];
            let members = format!("{{users: {users:?}, groups: {groups:?}}}");
            world.account(
                account,
                &format!("parent: {parent}, qos: {qos:?}, members: {members}, limits: {limits}"),
            );
        }
        4 => world.delete(account),
        5 | 6 => world.user(user, &some(r, &["a", "b", "c", "hand"]).join(" ")),
        7 => _ = world.users.remove(user),
        8 | 9 => {
            let kept: Vec<_> = QOS.into_iter().filter(|_| r.u8(..5) > 0).collect();
            let all: Vec<_> = kept
                .iter()
                .map(|name| format!("{name}: {{preempt: {:?}}}", some(r, &QOS)))
                .collect();
            world.set_qos(&all.join(", "));
        }
        10 => world.groups = [("staff".into(), Some(names(&some(r, &USERS).join(" "))))].into(),
        11 => world.run(user, account, r.choice(QOS).unwrap()),
        _ => world.jobs = r.bool().then(Vec::new),
    }
}

#[test]
fn every_history_comes_to_rest_as_wanted_and_can_be_undone() {
    for seed in 0..500 {
        println!("seed {seed}");
        let mut world = World::new(seed);
        world.by_hand("hand", "", "root");
        world.by_hand("hand", "dee", "");
        let before = world.accounting_db.clone();
        for _ in 0..40 {
            change(&mut world);
            for _ in 0..world.random.u8(..3) {
                world.round();
            }
        }
        world.jobs = Some(Vec::new());
        let outcome = world.settle();
        assert!(!outcome.wants_jobs);
        assert_eq!(outcome, world.diff());
        for (name, standing) in &outcome.accounts {
            let spec = world.accounts.iter().find(|(object, _)| object == name).unwrap().1.clone();
            // A move can also wait for good on another account, which is stuck and says so.
            let is_explained = outcome.accounts.values().any(|other| !other.problems.is_empty());
            assert!(
                standing.settled || is_explained || world.accounts.len() > outcome.accounts.len(),
                "{name}"
            );
            if standing.settled {
                assert_eq!(world.find(name, "").unwrap().parent, spec["parent"]);
                for user in spec["members"]["users"].as_array().unwrap() {
                    let member = world.find(name, user.as_str().unwrap()).unwrap();
                    assert_eq!(
                        (member.comment.as_str(), member.limits.grp_submit_jobs),
                        (MARK, None)
                    );
                }
            }
        }
        for (name, standing) in &outcome.users {
            assert!(standing.settled || !standing.problems.is_empty(), "{name}");
            assert_eq!(
                world.of(name).matches('*').count(),
                usize::from(standing.settled),
                "{name}"
            );
        }

        (world.accounts, world.users, world.qos) = Default::default();
        assert_eq!(world.settle().problems, []);
        // Once `normal` has preempted another, its list cannot be emptied.
        if world.accounting_db.qos.get_mut(NORMAL).unwrap().preempt.remove(NOTHING) {
            world.accounting_db.qos.remove(NOTHING);
        }
        assert_eq!(world.accounting_db, before);
    }
}
