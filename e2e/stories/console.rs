//! The console in Chromium, with a real OpenID provider, JupyterLab and code-server.

mod pages;
mod sign_in;

use slurmyard_e2e::{SLURM_26_05, Story, assert_has, cluster, node_set, sandbox_variable};

/// A cluster whose users have JupyterLab and code-server on their `PATH`, from a volume.
fn manifest(spec: &str) -> String {
    let tools = sandbox_variable("SLURMYARD_SANDBOX_PYTHON");
    let spec = format!(
        "volumes: [{{path: '{tools}', readOnly: true, source: {{hostPath: {{path: '{tools}'}}}}}}],
         files: [{{path: /etc/profile.d/tools.sh, text: 'PATH={tools}/bin:$PATH'}}], {spec}"
    );
    cluster("lab", &spec) + &workers()
}

fn workers() -> String {
    node_set(
        "cpu",
        "resources: {requests: {cpu: 0.05, memory: 64Mi}, limits: {cpu: 4, memory: 4Gi}}",
    )
}

#[test]
fn people_sign_in_work_and_leave() {
    let s = Story::new("console");
    s.start(&manifest("accounting: {}, console: {}"));
    let site = sign_in::Site::open(&s);
    let browser = s.browser();
    let (ada, bo) = (browser.of("ada"), browser.of("bo"));
    site.members_become_users(&browser);
    let job = pages::a_job_is_submitted_and_followed(&site.url, ada);
    pages::an_editor_has_a_terminal_in_its_job(&s, &site.url, ada, bo);
    let notebook = pages::a_notebook_runs_code(&s, &site.url, ada);
    pages::another_user_gets_at_neither(&s, &site.url, bo, &job, &notebook);
    pages::odd_output_is_explained(&site.url, ada);
    pages::a_job_is_plotted_cancelled_and_run_again(&site.url, ada, &job);
    pages::fair_share_is_slurms_own(&s, &site.url, ada);
    pages::a_port_that_another_user_has_taken_is_not_served(&s, &site.url, ada, &notebook);
    pages::an_administrator_sees_the_cluster(&s, &site.url, bo);
    let mut session = site.a_terminal_signs_in(ada);
    site.a_provider_that_is_down_ends_nothing(&browser, &mut session);
    site.who_leaves_is_locked_out_and_keeps_their_uid(&browser, session, &notebook);
}

/// With no provider and no accounting.
fn through_a_port_forward(name: &str, manifest: &str, more: impl FnOnce(&Story)) {
    let s = Story::new(name);
    s.enforce(if manifest.contains("Restricted") { "restricted" } else { "privileged" });
    s.start_with_users(manifest, &["ada"]);
    assert_has(&s.try_sh("slurmyard console").expect_err("no console"), &["add `console: {}`"]);
    let lives = s.pod_lives();
    s.sh("kubectl patch syc lab --type merge -p 'spec: {console: {}, networkPolicies: {}}'");
    s.settle();
    s.sh("xtask sandbox enforce-policies $NS");
    s.sh("kubectl get syc lab -o yaml | slurmyard diff -f -");

    let mut forward = s.background("slurmyard console --user ada --port 0");
    let link = forward.line_from("http://");
    let (url, _) = link.split_once("/enter").expect("a ticket");
    let browser = s.browser();
    let ada = browser.of("ada");
    assert_eq!(ada.goto(url), "401");
    assert_eq!(ada.goto(&format!("{link}x")), "401");
    s.until("the login pod to have the key", || {
        ada.goto(&link);
        ada.attempt(&["text", "text=You have no job"])
    });
    let job = pages::a_job_is_submitted_and_followed(url, ada);
    more(&s);
    ada.until_shows(&["Busy CPUs", "Memory in MiB", "MiB at most"]);
    ada.click("#again");
    assert_has(&ada.evaluate("document.querySelector('textarea').value"), &["echo begun"]);
    ada.goto(&format!("{url}/history"));
    ada.until_shows(&["keeps no history"]);
    assert_eq!(s.job(&job), "RUNNING 0");

    s.sh("kubectl patch syc lab --type merge -p 'spec: {console: null}'");
    s.until_prints("kubectl get all,secrets -o name | grep -c lab-console || true", "0");
    assert_eq!(s.pod_lives(), lives);
}

#[test]
fn it_works_in_a_restricted_cluster() {
    let manifest = cluster("lab", "security: Restricted") + &workers();
    through_a_port_forward("console-restricted", &manifest, |s| {
        // Its image has no JupyterLab, and the sandbox reaches no package index.
        let refusal = s.try_ssh("ada", "slurmyard notebook --mem=500M").expect_err("no JupyterLab");
        assert_has(&refusal, &["has ended", ".slurmyard/notebooks/"]);
        assert_has(&s.ssh("ada", "cat .slurmyard/notebooks/*.log"), &["could not be installed"]);
    });
}

#[test]
fn it_works_in_a_privileged_cluster_and_a_terminal_opens_a_notebook() {
    let manifest = manifest(&format!("security: Privileged, image: '{SLURM_26_05}'"));
    through_a_port_forward("console-privileged", &manifest, |s| {
        let mut forward = s.background("slurmyard notebook ada --port 0 -- --mem=1G");
        let link = forward.line_from("http://");
        let status = |url: &str| s.sh(&format!("curl -so /dev/null -w %{{http_code}} '{url}'"));
        let api = link.replace("/lab?", "/api/contents?");
        assert_eq!(
            (status(&api), status(&api.replace("token=", "token=x"))),
            ("200".into(), "403".into())
        );
    });
}
