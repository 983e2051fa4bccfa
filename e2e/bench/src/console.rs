//! The console in Chromium, beside a real slurmctld with 10,000 jobs and the records of 5,000
//! workers, which have no pods.

use std::thread::sleep;
use std::time::Duration;

use slurmyard_e2e::{Story, cluster, node_set};

use crate::figure::Figure;
use crate::process::Process;
use crate::reactions::RUNS;

const WATCHED: Duration = Duration::from_secs(40);
/// Longer than the console keeps a reading.
const UNWATCHED: Duration = Duration::from_secs(65);

pub fn run() -> Vec<Figure> {
    let s = Story::at_scale("bench-console");
    let spec = "console: {}, settings: {MaxJobCount: 20000, MaxArraySize: 10000},
                partitions: {all: {nodeSets: [cpu], features: [far]}}";
    s.start(&(cluster("lab", spec) + &node_set("cpu", "") + &s.user("ada", 2001, "sudo: true")));
    s.until_ready("slurmuser/ada");
    s.login(
        "scontrol create 'NodeName=far-[1-4999]' State=CLOUD CPUs=64 RealMemory=9000 Feature=far",
    );
    // An update makes a record of each task, as if it had been submitted by itself.
    let job = s.sh("slurmyard exec -u ada -- sbatch --parsable -H -a 0-9999 --wrap true");
    s.login(&format!("scontrol update job={job}_[0-9998] comment=x"));
    assert_eq!(s.login("squeue -h -o %A | sort -u | wc -l; sinfo -hN | wc -l"), "10000\n5000");

    let address = s.sh("kubectl get service lab-console -o jsonpath={.spec.clusterIP}");
    let link = s.background("slurmyard console --user ada --port 0").line_from("/enter");
    let (url, browser) = (format!("http://{address}"), s.browser());
    let tab = browser.of("ada");
    s.until("the console", || {
        tab.goto(&format!("{url}{link}"));
        tab.attempt(&["text", "text=10000 waiting"])
    });
    let load = |page: &str, words: &str| {
        tab.goto(&format!("{url}{page}"));
        tab.until_shows(&[words]);
        let time = tab.evaluate("performance.getEntriesByType('navigation')[0].loadEventEnd");
        time.parse::<f64>().expect("milliseconds") / 1000.0
    };
    let mut figures = Vec::new();
    for (name, page, words) in
        [("My jobs", "/", "10000 waiting"), ("The cluster", "/cluster", "4999 ")]
    {
        tab.goto("about:blank");
        sleep(UNWATCHED);
        let first = [load(page, words)];
        figures.push(Figure::new(
            format!("{name}, when nobody has looked for a minute"),
            "s",
            Some(1.0),
            first,
        ));
        figures.push(Figure::new(
            format!("{name}, otherwise"),
            "s",
            Some(1.0),
            (0..RUNS).map(|_| load(page, words)),
        ));
    }
    tab.goto("about:blank");

    s.sh(&format!("curl -so /dev/null -c $DIR/cookies '{url}{link}'"));
    let requests = |pages: usize| {
        let streams = format!(
            "curl -sNZ --no-progress-meter --parallel-max 200 --parallel-immediate -b $DIR/cookies \
             '{url}/live/jobs?[1-{pages}]' > $DIR/events"
        );
        let _open = s.background(&streams);
        s.until_prints("grep -ac '10000 waiting' $DIR/events", &pages.to_string());
        s.login("sdiag --reset");
        sleep(WATCHED);
        let count = s.login("sdiag | sed -n 's/.*REQUEST_JOB_INFO .* count:\\([0-9]*\\).*/\\1/p'");
        count.parse::<f64>().expect("a count") * 60.0 / WATCHED.as_secs_f64()
    };
    for (what, pages) in [("one open page", 1), ("a hundred", 100)] {
        figures.push(Figure::new(
            format!("Lists of jobs that slurmctld makes for {what}"),
            "/min",
            None,
            [requests(pages)],
        ));
    }
    let pod = s.sh("kubectl get pods -l app.kubernetes.io/component=console -o \
     jsonpath={.items[0].metadata.name}");
    let peak = Process::in_pod(&s, &pod, "slurmyard-console").into_iter().map(Process::peak);
    figures.push(Figure::new("The console's peak memory", "MiB", None, peak));
    figures
}
