//! A slurm.conf of plain machines. Hosts that are alike, and in the same partitions, become one
//! node set.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use slurmyard_doctor::load;
use slurmyard_slurm::hostlist;

use super::conf::{self, Pair};
use super::draft::{Draft, OLD_DATABASE};
use super::edit::put;
use super::field::Field;
use super::hosts::Hosts;
use super::input::Input;
use super::node;
use super::options::Options;

pub fn convert<'a>(input: &Input, options: &'a Options) -> Option<Draft<'a>> {
    if input.confs.is_empty() {
        return None;
    }
    let mut read =
        Vec::from_iter(input.confs.iter().filter_map(|(path, _)| std::fs::canonicalize(path).ok()));
    let lines =
        input.confs.iter().flat_map(|(path, file)| with_includes(Path::new(path), file, &mut read));
    let (nodes, lines): (Vec<_>, Vec<_>) = lines.partition(|line| line[0].is("NodeName"));
    let name = lines.iter().flatten().rfind(|pair| pair.is("ClusterName"));
    let mut draft = Draft::new(options, name.map_or("slurm", Pair::take), "");
    for mut line in lines {
        line.retain(|pair| !pair.is("ClusterName"));
        draft.add_line(line);
    }
    add_sets(&mut draft, &nodes);
    for (name, file) in &input.companions {
        if name == "slurmdbd.conf" {
            add_accounting(&mut draft, conf::lines(file).concat());
        } else {
            draft.add_config_file(name, file);
        }
    }
    Some(draft)
}

/// A copy of /etc/slurm is as likely as the real one, so an included file is looked for beside its
/// includer first. One that has been `read` is not read again.
fn with_includes(path: &Path, file: &Field, read: &mut Vec<PathBuf>) -> Vec<Vec<Pair>> {
    let (folder, mut lines) = (path.parent().unwrap_or(path), Vec::new());
    for line in conf::lines(file) {
        let named = Path::new(&line[0].value);
        let beside =
            named.file_name().filter(|_| named.is_absolute()).map(|name| folder.join(name));
        // A slurm.conf may be no more than a pointer to one of the same name on shared storage.
        let mut candidates =
            beside.filter(|beside| beside != path).into_iter().chain([folder.join(named)]);
        let found = line[0].is("Include").then(|| candidates.find(|path| path.is_file())).flatten();
        let Some((bytes, path)) = found.and_then(|path| Some((std::fs::read(&path).ok()?, path)))
        else {
            lines.push(line);
            continue;
        };
        line[0].take();
        if let Some(real) = std::fs::canonicalize(&path).ok().filter(|real| !read.contains(real)) {
            read.push(real);
            let included = Field::of_file(&path.display().to_string(), &load::decode(bytes).0);
            line[0].field.adopt(&included);
            lines.extend(with_includes(&path, &included, read));
        } else {
            line[0]
                .field
                .remark(format!("It is taken to mean {}, which is read only once", path.display()));
        }
    }
    lines
}

fn add_sets(draft: &mut Draft, lines: &[Vec<Pair>]) {
    let (nodes, listed) = (Hosts::of_nodes(), Hosts::of_partitions());
    let lists =
        draft.partitions.iter().chain(&draft.groups).flatten().filter(|pair| pair.is("Nodes"));
    let mut memberships = BTreeMap::<String, Vec<usize>>::new();
    for (index, list) in lists.enumerate() {
        listed
            .expand(list)
            .into_iter()
            .for_each(|host| memberships.entry(host).or_default().push(index));
    }
    let (mut defaults, mut kinds, mut sets) = (Vec::new(), BTreeMap::new(), Vec::new());
    for (head, own) in lines.iter().filter_map(|line| line.split_first()) {
        if head.value.trim().is_empty() {
            head.field.refuse("is empty: name its hosts, or remove the line");
            continue;
        }
        if head.take().eq_ignore_ascii_case("default") {
            defaults.extend_from_slice(own);
            continue;
        }
        let pairs = [&defaults, own].concat();
        if conf::find(&pairs, &["State"]).is_some_and(|it| it.value.eq_ignore_ascii_case("future"))
        {
            [head].into_iter().chain(own).for_each(|pair| {
                pair.field.leave(
                    "These hosts are not there yet: raise a node set's replicas when they are",
                )
            });
            continue;
        }
        let spec = shape(&pairs);
        let written = spec.to_string();
        for host in nodes.expand(head) {
            let stem = host.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
            // `a100-01` is a name with a number, and `r1n01` a place in a rack.
            let stem = host
                .rsplit_once('-')
                .filter(|(_, end)| end.parse::<u32>().is_ok())
                .map_or(stem, |it| it.0);

            let index = *kinds
                .entry((stem.to_owned(), written.clone(), memberships.get(&host)))
                .or_insert_with(|| {
                    sets.push((stem.to_owned(), spec.clone(), BTreeSet::new()));
                    sets.len() - 1
                });
            sets[index].2.insert(host);
        }
    }
    for (stem, mut spec, hosts) in sets {
        let count = if spec["elastic"].is_object() { "elastic.max" } else { "replicas" };
        put(&mut spec, count, hosts.len());
        let list = hostlist::compress(hosts.iter());
        let old = if hosts.len() == 1 { list } else { format!("{} hosts, {list}", hosts.len()) };
        let name = draft.add_set(&stem, hosts, spec);
        draft.remarks.push(format!("The node set {name} stands for {old}"));
    }
    if !draft.sets.is_empty() {
        draft.remarks.push(
            "Each worker asks for all that its machine had: lower its resources to what a Node has \
             left for pods"
                .to_owned(),
        );
    }
}

/// A node set's spec, but for its size.
fn shape(pairs: &[Pair]) -> Value {
    let number = |keys: &[&str]| {
        conf::find(pairs, keys).and_then(|pair| pair.field.number(1..=i32::MAX.into()))
    };
    let layout = ["Boards", "Sockets", "SocketsPerBoard", "CoresPerSocket", "ThreadsPerCore"];
    let cpus = number(&["CPUs", "Procs"]).unwrap_or_else(|| {
        let per_board =
            number(&["SocketsPerBoard"]).map(|it| it * number(&["Boards"]).unwrap_or(1));
        let sockets = per_board.or_else(|| number(&["Sockets"])).or_else(|| number(&["Boards"]));
        let factors = [sockets, number(&["CoresPerSocket"]), number(&["ThreadsPerCore"])];
        factors.into_iter().flatten().fold(1, i64::saturating_mul)
    });
    let mut spec = json!({ "resources": { "limits": { "cpu": cpus } } });
    put(
        &mut spec,
        "resources.limits.memory",
        number(&["RealMemory"]).map(|mebibytes| format!("{mebibytes}Mi")),
    );
    if let Some(features) = conf::find(pairs, &["Feature", "Features"]) {
        node::add_features(&mut spec, features.take(), &features.field);
    }
    if let Some((gres, (kind, count))) =
        conf::find(pairs, &["Gres"]).and_then(|it| Some((it, node::gpus(it)?)))
    {
        gres.field
            .remark("slurm.conf does not tell the GPUs' vendor: for AMD's, write amd.com/gpu");
        spec["resources"]["limits"]["nvidia.com/gpu"] = count.into();
        put(&mut spec, "gpuType", kind);
    }
    if let Some(state) = conf::find(pairs, &["State"]) {
        match state.take().to_ascii_lowercase().as_str() {
            "cloud" => spec["elastic"] = json!({}),
            "unknown" | "idle" => {}
            _ => state.field.leave("Workers start in service: take one out with `slurmyard drain`"),
        }
    }
    for pair in pairs.iter().filter(|pair| layout.iter().any(|key| pair.is(key))) {
        pair.field.leave(
            "A worker has a count of CPUs, which is carried, and no sockets, cores or threads",
        );
    }
    spec
}

fn add_accounting(draft: &mut Draft, mut pairs: Vec<Pair>) {
    draft.spec["accounting"] = json!({});
    for pair in pairs.extract_if(.., |pair| pair.key.to_ascii_lowercase().starts_with("storage")) {
        pair.field
            .leave(format!("To keep the database, write spec.accounting.database. {OLD_DATABASE}"));
    }
    draft.accounting_settings = pairs;
}
