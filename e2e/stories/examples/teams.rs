//! The example of two teams in one namespace.

use slurmyard_e2e::{ON_SHARED_STORAGE, Story};

#[test]
fn two_teams_share_only_the_namespace() {
    let s = Story::new("teams");
    s.enforce("baseline");
    s.sh(&format!("{ON_SHARED_STORAGE} examples/two-teams.yaml | kubectl apply -f -"));
    s.settle();
    s.until_ready("slurmuser/physics-ada");
    s.until_ready("slurmuser/biology-bo");
    s.sh("kubectl wait --for condition=Ready --timeout 100s pods --all; xtask sandbox \
        enforce-policies $NS");

    for (team, user, other, stranger) in
        [("physics", "ada", "biology", "bo"), ("biology", "bo", "physics", "ada")]
    {
        let job = s.try_with(
            &format!("slurmyard shell {user} --cluster {team}"),
            "srun sh -c 'echo $(id -un) $(hostname) $(ls /home)'",
        );
        assert_eq!(job.unwrap(), format!("{user} cpu-0 {user}"));
        let login = format!("{team}-login-0");
        assert!(s.try_in(&login, &format!("id {stranger}")).is_err());
        let reaches = |team: &str| {
            s.try_in(&login, &format!("timeout 10 bash -c ': < /dev/tcp/{team}-controller/6817'"))
                .is_ok()
        };
        assert_eq!((reaches(team), reaches(other)), (true, false));
    }
}
