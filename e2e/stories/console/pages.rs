//! What people do on the console's pages.

use slurmyard_e2e::{Story, Tab, assert_has};

const NAME: &str = "<img src=x onerror=alert(1)>";
const SCRIPT: &str = "#!/bin/bash
echo begun as $USER with $1
until [ -e go ]; do sleep 1; done
echo '<script>document.title=1</script>'
sleep 900";

/// Returns its ID.
fn submit(url: &str, tab: Tab, script: &str, options: &str) -> String {
    tab.goto(&format!("{url}/submit"));
    [("script", script), ("options", options), ("memory", "100M")]
        .iter()
        .for_each(|(field, text)| tab.fill(field, text));
    tab.click("button:text-is('Submit')");
    tab.until_shows(&["What it has used"]);
    tab.evaluate("location.pathname.split('/').pop()")
}

pub fn a_job_is_submitted_and_followed(url: &str, ada: Tab) -> String {
    ada.goto(&format!("{url}/submit"));
    ada.act(&["hosts"]);
    for (field, text) in
        [("script", SCRIPT), ("name", NAME), ("arguments", "x"), ("memory", "900 GB")]
    {
        ada.fill(field, text);
    }
    // By keyboard. What Slurm refuses comes back with all that was typed.
    ada.act(&["press", "Enter"]);
    ada.until_shows(&["Memory specification can not be satisfied"]);
    ada.fill("memory", "200M");
    ada.act(&["press", "Enter"]);
    ada.until_shows(&[NAME, "has been running", "begun as ada with x"]);
    let job = ada.evaluate("location.pathname.split('/').pop()");

    let held = submit(url, ada, "touch go", "--begin=now+8");
    ada.goto(url);
    ada.until_shows(&["1 running, 1 waiting", "its start time has not come"]);
    ada.click(&format!("#job-{job}"));
    ada.until_shows(&["<script>document.title=1</script>"]);
    assert_eq!(ada.evaluate("document.querySelectorAll('main img, main script').length"), "0");
    assert_eq!(ada.act(&["hosts"]), url.trim_start_matches("http://"), "after job {held}");
    job
}

pub fn a_notebook_runs_code(s: &Story, url: &str, ada: Tab) -> String {
    ada.goto(&format!("{url}/notebooks"));
    ada.click("text=Start JupyterLab");
    let launcher = ".jp-LauncherCard[data-category=Notebook]";
    s.until("JupyterLab", || ada.attempt(&["text", launcher]));
    let job = ada.evaluate("location.pathname.split('/')[2]");
    ada.click(launcher);
    ada.until_shows(&["| Idle"]);
    ada.click(".jp-Notebook .cm-content");
    ada.act(&["type", "import os; print(os.getuid(), 'in job', os.environ['SLURM_JOB_ID'])"]);
    ada.act(&["press", "Shift+Enter"]);
    ada.until_shows(&[&format!("100000 in job {job}")]);
    job
}

pub fn an_editor_has_a_terminal_in_its_job(s: &Story, url: &str, ada: Tab, bo: Tab) {
    ada.goto(&format!("{url}/notebooks"));
    ada.fill("memory", "2G");
    ada.click("text=Start code-server");
    s.until("code-server", || ada.attempt(&["text", ".monaco-workbench .statusbar"]));
    let job = ada.evaluate("location.pathname.split('/')[2]");
    s.until("its terminal", || {
        ada.attempt(&["text", ".xterm-screen"]).inspect_err(|_| {
            ada.act(&["press", "Control+Shift+Backquote"]);
        })
    });
    s.until("the command to have run", || {
        ada.click(".terminal-wrapper.active .xterm-screen");
        ada.act(&["type", "echo $USER in $SLURM_JOB_ID > ~/typed\n"]);
        s.try_login(&format!("grep -x 'ada in {job}' /home/ada/typed"))
    });

    assert_eq!(bo.goto(&format!("{url}/notebook/{job}/")), "404");
    let port = port_of(s, &job);
    let answer = s.login(&format!("curl -so /dev/null -w %{{redirect_url}} http://cpu-0:{port}/"));
    assert_eq!(answer, format!("http://cpu-0:{port}/login"));
    ada.goto(&format!("{url}/jobs/{job}"));
    ada.click("#cancel");
    ada.until_shows(&["was cancelled by its owner"]);
}

/// On which one of ada's notebooks listens.
fn port_of(s: &Story, job: &str) -> String {
    s.login(&format!("grep -o '[0-9]*,' /home/ada/.slurmyard/notebooks/{job}.json | tr -d ,"))
}

pub fn another_user_gets_at_neither(s: &Story, url: &str, bo: Tab, job: &str, notebook: &str) {
    bo.goto(url);
    bo.until_shows(&["You have no job"]);
    bo.goto(&format!("{url}/jobs/{job}"));
    assert!(!bo.until_shows(&["has been running", "Permission denied"]).contains("begun"));
    let cancel = format!("fetch('/jobs/{job}/cancel', {{method: 'POST'}}).then(it => it.status)");
    assert_eq!((bo.evaluate(&cancel), s.job(job)), ("403".into(), "RUNNING 0".into()));
    assert_eq!(bo.goto(&format!("{url}/notebook/{notebook}/api/contents")), "404");
    bo.goto(&format!("{url}/submit?again={job}"));
    assert_eq!(bo.evaluate("document.querySelector('textarea').value"), "");

    // Nor does its port let in somebody who has no secret.
    let port = port_of(s, notebook);
    let ask = |address: &str| s.login(&format!("curl -so /dev/null -w %{{http_code}} {address}"));
    assert_eq!(ask(&format!("http://cpu-0:{port}/notebook/{notebook}/api/contents")), "403");
    assert_eq!(ask("-d unsigned http://lab-console-login:6821/order"), "403");
    assert_eq!(ask("-XPOST -H Origin:http://other.example http://lab-console/sign-out"), "403");

    s.sh("kubectl patch syc lab --type merge -p 'spec: {settings: {PrivateData: jobs}, \
          accounting: {settings: {PrivateData: jobs}}}'");
    s.until("the job to be hidden", || match &*bo.goto(&format!("{url}/jobs/{job}")) {
        "404" => Ok(()),
        other => Err(other.to_owned()),
    });
    s.settle();
}

/// Its job goes on, as it seems to for a moment after it has been cancelled.
pub fn a_port_that_another_user_has_taken_is_not_served(s: &Story, url: &str, ada: Tab, job: &str) {
    let port = port_of(s, job);
    ada.goto(url);
    s.in_pod("lab-worker-cpu-0", "pkill -STOP -f '[s]erve-notebook'; pkill -KILL jupyter-lab");
    s.sh(&format!(
        "slurmyard exec -u bo -- sbatch --mem=100M --wrap \
         'until python3 -m http.server {port}; do sleep 1; done'"
    ));
    s.until("bo's server", || s.try_login(&format!("curl -s http://cpu-0:{port}")));
    assert_eq!(ada.goto(&format!("{url}/notebook/{job}/lab")), "410");
}

pub fn odd_output_is_explained(url: &str, ada: Tab) {
    submit(url, ada, "seq 10000000", "");
    ada.until_shows(&["The file has 75 MiB. This is its last 64 KiB.", "9999999\n10000000"]);
    submit(url, ada, "head -c 100K /dev/urandom", "");
    ada.until_shows(&["This file of 100 KiB is not text"]);
}

pub fn a_job_is_plotted_cancelled_and_run_again(url: &str, ada: Tab, job: &str) {
    ada.goto(&format!("{url}/jobs/{job}"));
    ada.until_shows(&["Busy CPUs", "Memory in MiB"]);
    ada.click("#cancel");
    ada.until_shows(&["was cancelled by its owner"]);
    ada.click("#again");
    ada.click("button:text-is('Submit')");
    ada.until_shows(&[NAME, "begun as ada with x", "200 MiB"]);
    assert_ne!(ada.evaluate("location.pathname"), format!("/jobs/{job}"));

    let look =
        "[getComputedStyle(document.body).backgroundColor, document.body.scrollWidth].join(' ')";
    assert_eq!(ada.evaluate(look), "rgb(255, 255, 255) 1280");
    ada.act(&["size", "360", "740"]);
    ada.act(&["scheme", "dark"]);
    for (page, words) in [
        ("/history", &[NAME, "cancelled", "completed"][..]),
        ("/limits", &["physics", "Your running jobs", "20", "Everybody in physics", "cpu=64"]),
        ("/", &["jupyterlab", "Open"]),
    ] {
        ada.goto(&format!("{url}{page}"));
        ada.until_shows(words);
        assert_eq!(ada.evaluate(look), "rgb(20, 23, 28) 360", "{page}");
    }
    ada.act(&["press", "Tab"]);
    assert_has(&ada.evaluate("document.activeElement.innerText"), &["Skip to the content"]);
    assert_eq!(ada.goto(&format!("{url}/cluster")), "403");
}

/// She has used the cluster, so by Slurm's next count she no longer has the highest.
pub fn fair_share_is_slurms_own(s: &Story, url: &str, ada: Tab) {
    s.sh("kubectl patch syc lab --type merge -p 'spec: {settings: {PriorityCalcPeriod: 1}}'");
    s.settle();
    s.until("her fair share", || {
        let counted = s.login("sshare -nPU -u ada -A physics -o FairShare");
        let share: f64 = counted.parse().expect("one number");
        ada.goto(&format!("{url}/limits"));
        let row = ada.attempt(&["text", "tr:has(progress)"])?;
        let is_shown = row.split_whitespace().take(2).eq(["physics", &format!("{share:.2}")]);
        if is_shown && 0.0 < share && share < 1.0 { Ok(()) } else { Err(row + " for " + &counted) }
    });
}

pub fn an_administrator_sees_the_cluster(s: &Story, url: &str, bo: Tab) {
    bo.goto(&format!("{url}/cluster"));
    bo.until_shows(&["1 busy", "no rollout or drain"]);
    s.sh("kubectl patch syn cpu --type merge -p 'spec: {features: [new]}'");
    bo.until_shows(&["SlurmNodeSet cpu", "1 draining or drained", "cpu-0"]);
    s.sh("kubectl patch syn cpu --type merge -p 'spec: {features: null}'");
    bo.until_shows(&["1 busy", "no rollout or drain"]);
}
