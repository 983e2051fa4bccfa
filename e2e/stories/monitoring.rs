//! Metrics, alerts and the dashboard on a real Prometheus, and JSON logs.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::{Child, Command};

use serde_json::{Value, json};
use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set};

const ALERTS: &str = "charts/slurmyard/files/alerts.yaml";

/// Finds the operator by its Service's name: Debian builds Prometheus without discovery by
/// Kubernetes' API.
struct Prometheus<'a> {
    story: &'a Story,
    process: Child,
    address: String,
}

impl<'a> Prometheus<'a> {
    fn start(story: &'a Story) -> Self {
        let service = "slurmyard-metrics.slurmyard-system.svc.sandbox.test";
        let config = json!({
            "global": { "scrape_interval": "2s", "evaluation_interval": "2s" },
            "rule_files": [fs::canonicalize(ALERTS).expect("the alert rules")],
            "scrape_configs": [{
                "job_name": "slurmyard",
                "honor_labels": true,
                "dns_sd_configs": [{ "names": [service], "type": "A", "port": 8080 }],
                // As the Prometheus Operator labels every target.
                "relabel_configs": [{
                    "target_label": "namespace",
                    "replacement": "slurmyard-system"
                }],
            }],
        });
        fs::write(story.folder().join("prometheus.yml"), config.to_string())
            .expect("Prometheus' configuration");
        let process = Command::new("prometheus")
            .args([
                "--config.file=prometheus.yml",
                "--storage.tsdb.path=data",
                "--web.listen-address=127.0.0.1:0",
            ])
            .current_dir(story.folder())
            .stderr(File::create(story.folder().join("prometheus.log")).expect("Prometheus' log"))
            .spawn()
            .expect("Prometheus, which `cargo xtask e2e` puts on PATH");
        let mut prometheus = Self { story, process, address: String::new() };
        prometheus.address = story.until("Prometheus to listen", || {
            story.try_sh(
                "grep -o 'Listening on.*127.0.0.1:[1-9][0-9]*' $DIR/prometheus.log | \
                grep -o '127.*' || ! cat $DIR/prometheus.log",
            )
        });
        prometheus
    }

    fn ask(&self, path: &str, parameter: &str, value: &str) -> Result<Value, String> {
        let curl = format!(
            "curl -sS --get --data-urlencode '{parameter}@-' {}/api/v1/{path}",
            self.address
        );
        let text = self.story.try_with(&curl, &value.replace("$NS", &self.story.namespace))?;
        let answer: Value = serde_json::from_str(&text).unwrap_or_default();
        if answer["status"] == "success" { Ok(answer["data"].clone()) } else { Err(text) }
    }

    /// Waits until a query gives a number.
    #[track_caller]
    fn until(&self, query: &str) {
        self.story.until(query, || {
            let found = self.ask("query", "query", query)?;
            if items(&found["result"]).any(|sample| sample["value"][1] != "NaN") {
                return Ok(());
            }
            let all = self.ask("query", "query", "{namespace='$NS',le=''} > 0")?;
            Err(items(&all["result"])
                .map(|sample| format!("{} {}\n", sample["metric"], sample["value"][1]))
                .collect())
        });
    }

    /// Waits for each of these to hold of the story's cluster.
    #[track_caller]
    fn until_all(&self, facts: &[&str]) {
        for fact in facts {
            self.until(&format!(
                "slurmyard_{}",
                fact.replace('{', "{namespace='$NS',slurm_cluster='lab',")
            ));
        }
    }
}

impl Drop for Prometheus<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn page(namespace: &str, pod: &str) -> String {
    format!("kubectl get --raw /api/v1/namespaces/{namespace}/pods/{pod}:8080/proxy/metrics")
}

/// Two CPUs and two GPUs, for which device files stand in.
fn gpu_set(s: &Story) -> String {
    s.offer_gpus();
    let pod = s.pod_with_gpus(&["nvidia0", "nvidia1"]);
    let resources = "{requests: {cpu: 0.01}, limits: {cpu: 2, nvidia.com/gpu: 2}}";
    node_set("gpu", &format!("gpuType: h100, resources: {resources}, podTemplate: {{spec: {pod}}}"))
}

/// Leaves a job running on gpu-0.
fn figures_follow_the_cluster(s: &Story, prometheus: &Prometheus, image: &str) -> String {
    let cpu = node_set("cpu", "resources: {requests: {cpu: 0.01}, limits: {cpu: 2}}");
    let lab = format!("image: '{image}', settings: {{SchedulerParameters: bf_interval=1}}");
    s.start(&(cluster("lab", &lab) + &cpu + &gpu_set(s)));
    let (_, version) = image.split_once(':').expect("an image with a tag");
    prometheus.until_all(&[
        &format!("slurm_info{{version=~'{version}.+'}}"),
        "slurm_nodes{state='idle'} == 2",
        "slurm_cpus{state='idle'} == 4",
        "slurm_gpus{state='idle'} == 2",
        "cluster_condition{condition='Ready',reason='Ready'} == 1",
        "node_set_condition{node_set='gpu',condition='Degraded'} == 0",
        "node_set_workers{node_set='cpu',state='ready'} == 1",
        "actions_total{target='kubernetes',outcome='success'} > 5",
    ]);

    let (on_gpu, filler) =
        (s.hold_job("-p gpu --gpus 1 --mem 10M"), s.hold_job("-p cpu -c 2 --mem 10M"));
    s.login(
        "sbatch -p cpu --wrap true; sbatch -p gpu --hold --array $(for n in {10..29}; \
        do echo $((n * n)); done | paste -sd,) --wrap true",
    );
    prometheus.until_all(&[
        "slurm_jobs{partition='gpu',state='pending'} == 20",
        "slurm_jobs{partition='gpu',state='running'} == 1",
        "slurm_pending_jobs{partition='gpu',reason='held'} == 20",
        "slurm_pending_jobs{partition='cpu',reason='resources'} == 1",
        "slurm_longest_wait_seconds{partition='cpu'} >= 2",
        "slurm_longest_wait_seconds{partition='gpu'} == 0",
        "slurm_nodes{state='mixed'} == 1",
        "slurm_partition_nodes{partition='cpu',state='allocated'} == 1",
        "slurm_cpus{state='allocated'} == 3",
        "slurm_partition_cpus{partition='all',state='idle'} == 1",
        "slurm_gpus{state='allocated'} == 1",
        "slurm_partition_gpus{partition='gpu',state='idle'} == 1",
        "slurm_memory_bytes{state='allocated'} == 20 * 2^20",
        "slurm_scheduler_cycles_total{scheduler='backfill'} > 0",
        "slurm_scheduler_last_cycle_seconds{scheduler='main'} > 0 < 10",
    ]);
    s.release(&filler);
    prometheus.until_all(&[
        "slurm_jobs{partition='cpu',state='completed'} == 2",
        "slurm_job_events_total{event='started'} == 3",
        "slurm_job_wait_seconds_count{partition='cpu'} == 2",
        "slurm_job_wait_seconds_sum{partition='cpu'} >= 2",
    ]);
    every_query_of_the_dashboard_has_data(s, prometheus);
    on_gpu
}

fn every_query_of_the_dashboard_has_data(s: &Story, prometheus: &Prometheus) {
    let mut text =
        fs::read_to_string("charts/slurmyard/files/dashboard.json").expect("the dashboard");
    let values = [
        ("namespace", &*s.namespace),
        ("slurm_cluster", "lab"),
        ("partition", ".+"),
        ("__rate_interval", "10m"),
    ];
    for (variable, value) in values {
        text = text.replace(&format!("${variable}"), value);
    }
    let dashboard: Value = serde_json::from_str(&text).expect("the dashboard's JSON");
    let variables =
        items(&dashboard["templating"]["list"]).filter(|variable| variable["type"] == "query");
    let variables = Vec::from_iter(
        variables.map(|variable| variable["query"].as_str().expect("a variable's query")),
    );
    assert_eq!(variables.len(), 3);
    for (query, expected) in variables.iter().zip([&s.namespace, "lab", "gpu"]) {
        let (series, label) = query["label_values(".len()..query.len() - 1]
            .rsplit_once(", ")
            .expect("a series and a label");
        let offered = prometheus
            .ask(&format!("label/{label}/values"), "match[]", series)
            .expect("a label's values");
        assert!(items(&offered).any(|value| value == expected), "{query} offers {offered}");
    }
    let queries =
        Vec::from_iter(items(&dashboard["panels"]).flat_map(|panel| items(&panel["targets"])));
    assert_eq!(queries.len(), text.matches("\"expr\"").count());
    queries
        .iter()
        .for_each(|query| prometheus.until(query["expr"].as_str().expect("a panel's query")));
}

#[test]
fn slurm_24_11_is_reported_and_a_reading_that_hangs_holds_up_no_drain() {
    let s = Story::new("metrics");
    let prometheus = Prometheus::start(&s);
    let job = figures_follow_the_cluster(&s, &prometheus, SLURM_24_11);

    let signal = |name| {
        s.in_pod("deploy/lab-rest", &format!("kill -{name} $(pgrep -f 'slurmrestd .*:6822$')"))
    };
    signal("STOP");
    s.sh("kubectl scale syn/cpu syn/gpu --replicas=0");
    s.until_nodes("gpu-0 draining");
    prometheus
        .until_all(&["node_set_workers{node_set='gpu',state='draining'} == 1", "slurm_up{} == 0"]);
    prometheus.until("absent(slurmyard_slurm_nodes{namespace='$NS'})");
    prometheus.until("ALERTS{namespace='$NS',alertname='SlurmUnreadable'}");
    signal("CONT");
    prometheus
        .until_all(&["slurm_nodes{state='draining'} == 1", "slurm_gpus{state='unavailable'} == 1"]);
    s.release(&job);
}

#[test]
fn slurm_26_05_is_reported_as_documented_until_it_is_deleted() {
    let s = Story::new("metrics-new");
    let prometheus = Prometheus::start(&s);
    figures_follow_the_cluster(&s, &prometheus, SLURM_26_05);

    s.sh(&format!(
        "{} > $DIR/page; promtool check metrics < $DIR/page",
        page("slurmyard-system", &s.leader())
    ));
    let names = |script: &str| BTreeSet::from_iter(s.sh(script).lines().map(String::from));
    let served = names("awk '/^# TYPE/ {print $3}' $DIR/page");
    assert_eq!(
        served,
        names("grep '^| `slurmyard_' docs/reference/metrics.md | grep -o 'slurmyard_[a-z_]*'")
    );
    assert_eq!(
        names(&format!("grep -o 'slurmyard_[a-z_]*' {ALERTS}")).difference(&served).next(),
        None
    );

    // Its node sets stay.
    s.sh("kubectl delete slurmcluster/lab");
    prometheus.until(
        "absent({__name__=~'slurmyard_.+',namespace='$NS'}) and on () slurmyard_leader == 1",
    );
}

#[test]
fn only_the_leader_reports_and_logs_are_json_under_restricted() {
    let s = Story::new("standby");
    // Paused, it is harmless that the sandbox's own operator serves it too.
    s.apply(&cluster("lab", "paused: true"));
    s.afterwards("helm uninstall own --ignore-not-found");
    let notes = s.sh("kubectl label namespace $NS pod-security.kubernetes.io/enforce=restricted
         helm install own charts/slurmyard --values $SLURMYARD_SANDBOX_VALUES --wait --set \
             watchNamespaces={$NS} --set crds.install=false,replicas=2,logFormat=json --set \
             metrics.serviceMonitor.enabled=true,metrics.prometheusRule.enabled=true --set \
             metrics.dashboard.enabled=true");
    assert_has(
        &notes,
        &["no ServiceMonitor, because the cluster lacks its CRD", "no PrometheusRule"],
    );
    s.sh("kubectl get configmaps -l grafana_dashboard=1 -o jsonpath='{..slurmyard\\.json}' | \
        cmp - charts/slurmyard/files/dashboard.json");

    let lease = "kubectl get lease own-leader -o jsonpath={.spec.holderIdentity} | grep .";
    let leader = s.until("a leader", || s.try_sh(lease));
    let standby = s.sh(&format!("kubectl get pods -o name | cut -d/ -f2 | grep -vx {leader}"));
    s.until_prints(&format!("{} | grep -c '^slurmyard_slurm_up.* 0'", page("$NS", &leader)), "1");
    let aside = format!("{} | grep -v -e '^#' -e build_info", page("$NS", &standby));
    let aside = s.until("the standby to serve its page", || s.try_sh(&aside));
    assert!(aside.starts_with("slurmyard_leader") && aside.lines().count() == 1, "{aside}");
    s.sh(&format!("{} | grep -c '^slurmyard_leader.* 0'", page("$NS", &standby)));

    s.until("the reason to be logged", || {
        let log = s.sh(&format!("kubectl logs {leader}"));
        let lines = Vec::from_iter(
            log.lines().map(|line| serde_json::from_str::<Value>(line).expect(line)),
        );
        let is_it = |line: &Value| {
            line["level"] == "WARN"
                && line["message"] == "cannot read Slurm for its metrics: slurmctld is not running"
                && (line["span"]["namespace"] == s.namespace && line["span"]["cluster"] == "lab")
        };
        if lines.iter().any(is_it) { Ok(()) } else { Err(log) }
    });
}

#[test]
fn the_chart_has_custom_resources_only_on_request_and_where_their_crds_are() {
    let s = Story::new("monitors");
    let offered =
        "-a monitoring.coreos.com/v1/ServiceMonitor -a monitoring.coreos.com/v1/PrometheusRule";
    let wanted = "--set metrics.serviceMonitor.enabled=true,metrics.prometheusRule.enabled=true";
    for helm in ["helm", "helm3"] {
        let render = |flags: &str| {
            s.sh(&format!("{helm} template 1.x charts/slurmyard --set crds.install=false {flags}"))
        };
        assert!(!render(offered).contains("coreos") && !render(wanted).contains("coreos"));
        assert!(
            !render(&format!("{offered} {wanted} --set metrics.enabled=false")).contains("metrics")
        );
        assert_has(
            &render(&format!(
                "{offered} {wanted} --set \
                 metrics.serviceMonitor.labels.release=kps,metrics.serviceMonitor.interval=1m"
            )),
            &[
                "kind: ServiceMonitor",
                "release: kps",
                "interval: \"1m\"",
                "kind: PrometheusRule",
                "alert: SlurmyardNoLeader",
            ],
        );
    }
    s.sh("helm template 1.x charts/slurmyard -n $NS -s templates/monitoring.yaml | \
        kubectl apply --dry-run=server -f -");
    s.sh(&format!(
        "helm template x charts/slurmyard {offered} {wanted} -s templates/monitoring.yaml |
             sed -n '/^kind: PrometheusRule/,$ p' | sed '1,/^spec:/ d' > $DIR/rules.yaml
         promtool check rules $DIR/rules.yaml | grep 'SUCCESS: [1-9]'"
    ));
}
