//! `slurmyard diff`: runs the operator's planner on the live cluster, with a file's objects in
//! place of the live ones.

mod dry_run;
mod images;
mod replacements;
mod report;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use serde_json::Value;
use slurmyard_api::names::Component;
use slurmyard_client::cache::{Cache, ClusterId, Feed};
use slurmyard_client::kubernetes::{Kubernetes, collection, path};
use slurmyard_client::observe::Observer;
use slurmyard_client::pods::Route;
use slurmyard_plan::input::{Installation, Key, Kind, Parsed, data, text};
use slurmyard_plan::{Observed, plan};

use self::report::{ClusterDiff, Diff, Member};
use crate::support::forward::PortForward;
use crate::support::manifest;
use crate::support::output::{self, Format};
use crate::support::target::Target;

/// The kinds in a file that bear on a plan.
const KINDS: [Kind; 7] = [
    Kind::SlurmCluster,
    Kind::SlurmNodeSet,
    Kind::SlurmUser,
    Kind::SlurmAccount,
    Kind::SlurmHealthCheck,
    Kind::ConfigMap,
    Kind::Secret,
];
/// Kinds that no pod depends on, and that an older operator or a narrower role may lack.
const DISPENSABLE: [Kind; 4] =
    [Kind::SlurmUser, Kind::SlurmAccount, Kind::SlurmHealthCheck, Kind::NetworkPolicy];

#[derive(clap::Args)]
pub struct Args {
    /// A manifest, a folder of them, or - for standard input; may be repeated
    #[arg(short, long = "filename", value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Do not make the short-lived pod that checks whether a new image can be pulled
    #[arg(long)]
    no_pull: bool,
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let objects = manifest::read_whole(&args.files)?;
    let (kubernetes, default_namespace) = target.connect().await?;

    let claims = objects.iter().filter(|object| object["kind"] == "PersistentVolumeClaim");
    let claims =
        BTreeSet::from_iter(claims.map(|claim| text(&claim["metadata"]["name"]).to_owned()));
    let mut namespaces: BTreeMap<String, BTreeMap<Key, Value>> = BTreeMap::new();
    for object in objects {
        let is_kind = |kind: &Kind| {
            object["kind"] == kind.to_string() && object["apiVersion"] == kind.api_version()
        };
        let Some(kind) = KINDS.into_iter().find(is_kind) else { continue };
        let key = kind.named(text(&object["metadata"]["name"]));
        ensure!(!key.name.is_empty(), "a {kind} has no metadata.name");
        let namespace =
            object["metadata"]["namespace"].as_str().unwrap_or(&default_namespace).to_owned();
        let applied = dry_run::apply(&kubernetes, &namespace, &key, object)
            .await
            .with_context(|| format!("{key} would be refused"))?;
        namespaces.entry(namespace).or_default().insert(key, applied);
    }
    ensure!(
        !namespaces.is_empty(),
        "the file has no SlurmCluster, SlurmNodeSet, SlurmUser, SlurmAccount, SlurmHealthCheck, \
         ConfigMap or Secret"
    );

    let mut diff = Diff::default();
    for (namespace, applied) in &namespaces {
        diff.clusters
            .extend(in_namespace(&kubernetes, namespace, applied, &claims, !args.no_pull).await?);
    }
    args.output.print(&diff)?;
    Ok(if diff.clusters.iter().all(ClusterDiff::is_empty) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

async fn in_namespace(
    kubernetes: &Kubernetes,
    namespace: &str,
    applied: &BTreeMap<Key, Value>,
    claims: &BTreeSet<String>,
    may_pull: bool,
) -> Result<Vec<ClusterDiff>> {
    let (cache, live) = load(kubernetes, namespace).await?;
    let mut names: BTreeSet<&str> =
        live.keys().filter(|key| key.kind == Kind::SlurmCluster).map(|key| &*key.name).collect();
    let mut named = BTreeSet::new();
    for (key, object) in applied.iter().filter(|(key, _)| Kind::CUSTOM.contains(&key.kind)) {
        named.insert(object["spec"]["cluster"].as_str().unwrap_or(&key.name));
        cache.insert(Feed::Namespaced(key.kind), object.clone());
    }
    names.extend(&named);

    let mut diffs = Vec::new();
    for name in names {
        let Some((mut observed, _)) =
            cache.snapshot(&ClusterId { namespace: namespace.into(), name: name.into() })
        else {
            continue;
        };
        let sources = observed.wanted_sources();
        if !named.contains(name) && !sources.iter().any(|source| applied.contains_key(source)) {
            continue;
        }
        for source in sources {
            let object = match applied.get(&source) {
                Some(object) => Some(object.clone()),
                None => kubernetes
                    .get(&path(namespace, &source))
                    .await
                    .with_context(|| format!("cannot read {source}"))?,
            };
            observed.sources.extend(object.map(|object| (source, Ok(Arc::new(data(&object))))));
        }
        (observed.memory.needs.jobs, observed.memory.needs.queue) = (true, true);
        // Policies that are in force block the API server's proxy, whatever the file says of them.
        let live_cluster = live.get(&Kind::SlurmCluster.named(name));
        let route = match live_cluster {
            Some(cluster) if cluster["spec"]["networkPolicies"].is_object() => {
                Route::Tunnel(Arc::new(PortForward(kubernetes.client.clone())))
            }
            _ => Route::Proxy(kubernetes.client.clone()),
        };
        Observer::new(kubernetes.clone(), route).complete(&mut observed).await;
        if let Some(error) = &observed.namespace_error {
            bail!("cannot read the namespace: {error}");
        }
        keep_console_image(&mut observed);
        let paused = look_ahead(&mut observed);
        let planned = plan(&observed, Timestamp::now());
        let mut diff = ClusterDiff::new(&observed, &planned, live_cluster.is_some(), paused);
        let running = observed.pods.values().filter(|pod| pod.running).map(|pod| pod.image.clone());
        let known =
            may_pull.then(|| running.chain([observed.installation.agent_image.clone()]).collect());
        diff.problems
            .extend(replacements::check(kubernetes, namespace, &planned, claims, known).await?);
        let members = applied.iter().filter(|(key, object)| {
            matches!(key.kind, Kind::SlurmUser | Kind::SlurmAccount | Kind::SlurmHealthCheck)
                && object["spec"]["cluster"] == name
        });
        diff.members.extend(
            members.filter_map(|(key, object)| Member::between(key, live.get(key), object)),
        );
        diffs.push(diff);
    }
    Ok(diffs)
}

/// A paused cluster's plan has no steps, and a new image is kept from most pods at first. Returns
/// whether it was paused.
fn look_ahead(observed: &mut Observed) -> bool {
    let Some(Parsed::Valid(cluster)) = &mut observed.cluster else { return false };
    let cluster = Arc::make_mut(cluster);
    cluster.status.iter_mut().for_each(|status| status.image = None);
    std::mem::take(&mut cluster.spec.paused)
}

/// The console runs the operator's image, which is not known here but from the console itself.
fn keep_console_image(observed: &mut Observed) {
    let key = Key::of_workload(observed.names(), Component::Console);
    if let Some(console) = observed.children.workloads.get(&key) {
        Arc::make_mut(&mut observed.installation).agent_image = console.image.clone();
    }
}

/// Lists what the operator would be watching. Returns it with the objects of Slurmyard's own kinds.
async fn load(kubernetes: &Kubernetes, namespace: &str) -> Result<(Cache, BTreeMap<Key, Value>)> {
    // A cluster that has run has recorded its image, and nothing else of the operator's is part of
    // a revision. The rest stands in for it, so that a pod is whole enough to be checked.
    let installation = Installation {
        agent_image: "slurmyard-operator".into(),
        agent_pull_policy: "IfNotPresent".into(),
        cluster_domain: "cluster.invalid".into(),
        ..Installation::default()
    };
    let cache = Cache::new(installation, &[]);
    let mut custom = BTreeMap::new();
    for feed in Feed::CLUSTER_WIDE.into_iter().chain(Feed::namespaced()) {
        let (resource, is_namespaced) = (feed.resource(), !Feed::CLUSTER_WIDE.contains(&feed));
        let query = format!(
            "{}?labelSelector={}",
            collection(&resource, is_namespaced.then_some(namespace)),
            feed.label_selector()
        );
        let is_dispensable =
            feed == Feed::LimitRanges || DISPENSABLE.map(Feed::Namespaced).contains(&feed);
        let objects = match kubernetes.list(&query).await {
            // A namespace's own administrator may not see Nodes, which only `perNode` sets depend
            // on.
            Err(error) if error.code == Some(403) && (!is_namespaced || is_dispensable) => {
                output::warn(format_args!(
                    "you may not list {}, so what depends on them may be wrong",
                    resource.plural
                ));
                continue;
            }
            Err(error) if error.code == Some(404) && is_dispensable => continue,
            objects => objects.with_context(|| format!("cannot list {}", resource.plural))?,
        };
        for mut object in objects {
            (object["apiVersion"], object["kind"]) =
                (resource.api_version.as_str().into(), resource.kind.as_str().into());
            if let Feed::Namespaced(kind) = feed
                && Kind::CUSTOM.contains(&kind)
            {
                custom.insert(kind.named(text(&object["metadata"]["name"])), object.clone());
            }
            cache.insert(feed, object);
        }
    }
    Ok((cache, custom))
}
