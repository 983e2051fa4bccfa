//! Whole imports, of the fixtures that the story uses too.

use serde_json::json;

use super::*;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../../e2e/stories/import/", $name))
    };
}

fn import_with(files: &[&str], options: &Options) -> Result<(Vec<Value>, Listing)> {
    let mut input = Input::default();
    files.iter().try_for_each(|text| input.add("in", text))?;
    convert(&input, options, None)
}

fn parsed(text: &str) -> Vec<Value> {
    let mut input = load::Input::default();
    input.add("in", text.into());
    input.objects.iter().map(|object| object.to_json()).collect()
}

/// The specs, and where what was left is written.
fn import(text: &str) -> (Vec<Value>, Vec<String>) {
    let (objects, listing) = import_with(&[text], &Options::default()).unwrap();
    assert_eq!(parsed(&render(&objects).unwrap()), objects, "kubectl must read what was meant");
    let mut left = Vec::from_iter(listing.left.values().flatten());
    left.sort();
    let left = left.iter().map(|place| format!("{} {}", place.line, place.path));
    (objects.iter().map(|object| object["spec"].clone()).collect(), left.collect())
}

fn refusal(text: &str) -> String {
    import_with(&[text], &Options::default())
        .and_then(|(objects, _)| render(&objects))
        .unwrap_err()
        .to_string()
}

/// The JSON pointer of each scalar, and its path as a listing has it.
fn leaves(value: &Value, pointer: &str, path: &str) -> Vec<(String, String)> {
    match value {
        Value::Array(items) => (items.iter().enumerate())
            .flat_map(|(n, it)| leaves(it, &format!("{pointer}/{n}"), &format!("{path}[{n}]")))
            .collect(),
        Value::Object(fields) => (fields.iter())
            .flat_map(|(key, it)| {
                leaves(
                    it,
                    &format!("{pointer}/{}", key.replace('/', "~1")),
                    &format!("{path}.{key}"),
                )
            })
            .collect(),
        _ => vec![(pointer.to_owned(), path.trim_start_matches('.').to_owned())],
    }
}

/// A converter could read a field and then forget it, which only this would show.
#[test]
fn each_value_is_listed_or_has_an_effect() {
    let values = format!(
        "apiVersion: v1\nkind: V\nmetadata: {{name: v}}\n{}",
        fixture!("slinky-values.yaml")
    );
    let mut values = parsed(&values).remove(0);
    values
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !["apiVersion", "kind", "metadata"].contains(&key.as_str()));
    for documents in
        [parsed(fixture!("slinky.yaml")), parsed(fixture!("soperator.yaml")), vec![values]]
    {
        let run = |documents: &[Value]| {
            let text = Vec::from_iter(documents.iter().map(Value::to_string)).join("\n---\n");
            import_with(&[&text], &Options::default()).ok()
        };
        let (objects, _) = run(&documents).unwrap();
        for (index, document) in documents.iter().enumerate() {
            let root = document["kind"]
                .as_str()
                .map(|kind| format!("{kind}/{}", slurmyard_view::object::name(document)));
            for (pointer, path) in leaves(document, "", &root.unwrap_or_default()) {
                let mut changed = documents.clone();
                let leaf = changed[index].pointer_mut(&pointer).unwrap();
                *leaf = match &*leaf {
                    _ if ["/apiVersion", "/metadata/name"].contains(&pointer.as_str()) => continue,
                    Value::Bool(flag) => json!(!flag),
                    Value::String(text) => json!(format!("{text}x")),
                    number => json!(number.as_f64().unwrap() + 1.0),
                };
                let Some((after, listing)) = run(&changed) else { continue };
                let mut left = listing
                    .left
                    .values()
                    .flatten()
                    .filter_map(|place| place.path.split(' ').next());
                let is_told = left.any(|left| path.starts_with(left));
                assert!(after != objects || is_told, "{path} is lost");
            }
        }
    }
}

#[test]
fn slinkys_resources() {
    let (specs, left) = import(fixture!("slinky.yaml"));
    let cluster = json!({
        "accounting": {
            "database": {
                "host": "db.example.com",
                "port": 3307,
                "user": "books",
                "password": { "secret": "db", "key": "pw" }
            },
            "settings": { "PurgeJobAfter": "12month" },
        },
        "controller": {
            "podTemplate": {
                "spec": {
                    "priorityClassName": "critical",
                    "tolerations": [{ "key": "system", "operator": "Exists" }]
                }
            },
            "resources": { "limits": { "memory": "2Gi" } },
            "storage": { "storageClassName": "fast" },
        },
        "directory": { "secret": "ldap" },
        "login": { "replicas": 2, "service": { "type": "NodePort", "nodePort": 32222 } },
        "partitions": {
            "long": {
                "default": true,
                "nodeSets": ["big", "each"],
                "settings": { "MaxTime": "7-00:00:00" }
            }
        },
        "scripts": { "epilog": [{ "text": "#!/bin/sh\nrm -rf /tmp/$SLURM_JOB_ID\n" }] },
        "settings": { "MinJobAge": 600 },
        "sshToWorkers": true,
    });
    assert_eq!(specs[0], cluster);
    assert_eq!(
        specs[1]["volumeClaims"],
        json!([{ "name": "local", "path": "/local", "size": "100Gi" }])
    );
    assert_eq!(specs[2], json!({ "cluster": "north", "features": ["each"], "perNode": {} }));
    let expected = [
        "5 Controller/north.spec.slurmKeyRef",
        "8 Controller/north.spec.configFileRefs[0]",
        "11 Controller/north.spec.extraConf SlurmctldLogFile",
        "14 Controller/north.spec.slurmctld.image",
        "62 NodeSet/north-worker-big.spec.fieldOfTomorrow",
    ];
    assert_eq!(left, expected);
}

#[test]
fn slinkys_values_merge_as_in_helm() {
    let (specs, left) = import(fixture!("slinky-values.yaml"));
    let settings = json!({
        "EnforcePartLimits": "NO",
        "MaxArraySize": 77,
        "SchedulerParameters": "bf_continue,bf_window=600"
    });
    assert_eq!(specs[0]["settings"], settings);
    assert_eq!(
        specs[2]["resources"]["limits"],
        json!({ "cpu": 2, "memory": "512Mi", "nvidia.com/gpu": 4 })
    );
    assert_eq!((specs.len(), &specs[2]["gpuType"]), (3, &json!("h100")));
    assert!(left.contains(&"67 nodesets.spare".to_owned()), "{left:#?}");

    let later = "nodesets: {cpu: {replicas: 5}, gpu: {partition: null}}";
    let options = Options { privileged: true, keep_images: true, ..Options::default() };
    let (objects, listing) =
        import_with(&[fixture!("slinky-values.yaml"), later], &options).unwrap();
    let cluster = &objects[0]["spec"];
    assert_eq!(
        (&objects[1]["spec"]["replicas"], &cluster["partitions"]["gpu"]),
        (&json!(5), &Value::Null)
    );
    assert_eq!(cluster["settings"]["TaskPlugin"], "task/cgroup");
    assert_eq!(cluster["controller"]["image"], "registry.example.com/slurmctld:25.11");
    assert!(listing.to_string().contains("in:52: nodesets.cpu.replicas"), "{listing}");
}

#[test]
fn soperators_resources() {
    let (specs, left) = import(fixture!("soperator.yaml"));
    assert_eq!(
        specs[0]["settings"],
        json!({ "MaxArraySize": 9000, "MaxJobCount": 5000, "PriorityWeightAge": 50 })
    );
    assert_eq!(
        specs[0]["volumes"],
        json!([{ "path": "/home", "claim": "jail", "subPath": "home" }])
    );
    assert_eq!(specs[0]["partitions"]["any"], json!({}));
    assert_eq!(
        (&specs[1]["elastic"], &specs[1]["gpuType"]),
        (&json!({ "max": 16 }), &json!("h100"))
    );
    assert_eq!(specs[1]["volumeClaims"][0]["path"], "/images");
    assert!(left.contains(&"17 SlurmCluster/south.spec.k8sNodeFilters[1]".to_owned()), "{left:#?}");
}

#[test]
fn hosts_become_node_sets_that_keep_partitions_apart() {
    let (specs, left) = import(fixture!("slurm.conf"));
    let partitions = json!({
        "batch": {
            "nodeSets": ["a100", "node", "node-2"],
            "settings": { "MaxTime": "1-00:00:00", "State": "UP" }
        },
        "debug": {
            "default": true,
            "nodeSets": ["node"],
            "settings": { "MaxTime": 15, "State": "UP" }
        },
    });
    assert_eq!(specs[0]["partitions"], partitions);
    let limits = json!({ "limits": { "cpu": 2, "memory": "300Mi" } });
    assert_eq!(
        specs[2],
        json!({ "cluster": "lab", "features": ["old"], "replicas": 3, "resources": limits })
    );
    assert_eq!(specs[3]["elastic"], json!({ "max": 2 }));
    assert!(left.contains(&"22 NodeName=node[02-04] Weight".to_owned()), "{left:#?}");

    let (specs, left) = import(
        "MinJobAge=1\nminjobage=2\nNodeName=n1\nPartitionName=closed Nodes=\"\"\n\
         Licenses=\"a \\# b\"",
    );
    assert_eq!(specs[0], json!({ "settings": { "minjobage": 2, "Licenses": "a # b" } }));
    assert_eq!(left, ["1 MinJobAge", "4 PartitionName", "4 PartitionName=closed Nodes"]);
}

#[test]
fn included_files_are_read_once_and_companions_by_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let mut input = Input::default();
    std::fs::write(
        folder.path().join("nodes.conf"),
        "NodeName=n[1-2] Weight=1\ninclude slurm.conf\n",
    )
    .unwrap();
    for (name, text) in [
        ("slurm.conf", "Include /nosuch/nodes.conf\nInclude gone.conf\nJobSubmitPlugins=lua"),
        ("slurmdbd.conf", "StoragePass=hunter2\nPurgeJobAfter=1month"),
        ("job_submit.lua", "-- nothing"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
        input.read(&folder.path().join(name)).unwrap();
    }
    let (objects, listing) = convert(&input, &Options::default(), None).unwrap();
    let spec = json!({
        "accounting": { "settings": { "PurgeJobAfter": "1month" } },
        "configFiles": { "job_submit.lua": { "text": "-- nothing" } },
        "settings": { "JobSubmitPlugins": "lua" },
    });
    assert_eq!((&objects[0]["spec"], &objects[1]["spec"]["replicas"]), (&spec, &json!(2)));
    let listing = listing.to_string();
    let places = [
        "nodes.conf:1: NodeName=n[1-2] Weight",
        "slurm.conf:2: Include",
        "slurmdbd.conf:1: StoragePass",
    ];
    assert!(
        places.iter().all(|place| listing.contains(place)) && !listing.contains("hunter2"),
        "{listing}"
    );
}

/// Imports the first of these files, each with its path in `folder`.
fn import_from(folder: &std::path::Path, files: &[(&str, &[u8])]) -> Result<(Vec<Value>, Listing)> {
    for (name, bytes) in files {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let mut input = Input::default();
    input.read(&folder.join(files[0].0))?;
    convert(&input, &Options::default(), None)
}

#[test]
fn an_included_file_with_its_includers_name_is_not_taken_for_that() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("Include {}/shared/slurm.conf\n", folder.path().display()).repeat(2);
    let files = [("slurm.conf", line.as_bytes()), ("shared/slurm.conf", b"MinJobAge=7")];
    let (objects, listing) = import_from(folder.path(), &files).unwrap();
    assert_eq!(objects[0]["spec"]["settings"], json!({ "MinJobAge": 7 }));
    assert!(
        listing.to_string().contains("shared/slurm.conf, which is read only once"),
        "{listing}"
    );
}

#[test]
fn an_included_file_may_have_another_encoding_only_in_its_comments() {
    let folder = tempfile::tempdir().unwrap();
    let with = |more: &[u8]| {
        import_from(folder.path(), &[("slurm.conf", b"Include more"), ("more", more)])
    };
    assert_eq!(
        with(b"MinJobAge=7 # f\xfcr").unwrap().0[0]["spec"]["settings"],
        json!({ "MinJobAge": 7 })
    );
    let refusal = with(b"MailDomain=z\xfcrich").unwrap_err().to_string();
    assert!(refusal.contains("more:1: MailDomain is not UTF-8"), "{refusal}");
}

#[test]
fn a_password_is_not_quoted_in_a_refusal_and_is_told_of_in_the_result() {
    for (line, place) in [
        ("JobCompPass=open sesame", "in:2: what follows JobCompPass is not"),
        ("JobCompPass=\"sesame", "in:2: JobCompPass= is not"),
    ] {
        let refusal = refusal(&format!("ClusterName=a\n{line}"));
        assert!(refusal.contains(place) && !refusal.contains("sesame"), "{refusal}");
    }
    let values = "configFiles: {acct_gather.conf: ProfileInfluxDBPass=sesame}";
    let listing = import_with(&[values], &Options::default()).unwrap().1.to_string();
    assert!(listing.contains("It may have a password") && !listing.contains("sesame"), "{listing}");
}

#[test]
fn bad_input_is_refused_with_its_line() {
    for (text, expected) in [
        (
            "---\ncontroller:\n  persistence:\n    storageClassName:\n      storageClassName: fast",
            "in:4: controller.persistence.storageClassName must be a string, \
             and is a map that repeats its own key: write `storageClassName: fast`",
        ),
        (
            "nodesets:\n  a: {replicas: -1}",
            "in:2: nodesets.a.replicas must be a whole number from 0 to",
        ),
        ("nodesets: [a]", "in:1: nodesets must be a map, and is a list"),
        (
            "nodesets:\n  a: {podSpec: {nodeSelector: {gpu: true}}}",
            "read as true: put it in quotes",
        ),
        ("nodesets:\n  a: [\n", "this is not valid YAML"),
        ("ClusterName=a\nNodeName=n[1- CPUs=2", "in:2: NodeName must be a host list"),
        ("ClusterName=a\nNodeName=n CPUs=many", "in:2: NodeName=n CPUs must be a whole number"),
        ("ClusterName=a\n\nnonsense", "in:3: nonsense is not Key=value"),
        (
            "accounting: {enabled: true, storageConfig: {host: 'a b'}}",
            "spec.accounting.database.host must match",
        ),
        ("ClusterName=a\nNodeName= CPUs=2", "in:2: NodeName= is not Key=value"),
        ("NodeName=n\n  RealMemory=5", "in:2: RealMemory belongs to a NodeName"),
        ("NodeName=nœud", "in:1: NodeName must be a host list"),
        ("slurmNodes: {}", "values of Soperator's chart"),
        ("colour: blue", "is neither"),
        ("# nothing\n", "in is empty"),
    ] {
        let refusal = refusal(text);
        assert!(refusal.contains(expected), "{text}: {refusal}");
    }
}

#[test]
fn an_older_sites_file_keeps_only_what_slurm_takes_in_a_pod() {
    let (specs, left) = import(fixture!("older-site.conf"));
    let settings = json!({
        "MaxArraySize": 66,
        "PriorityType": "priority/multifactor",
        "SchedulerType": "sched/backfill",
        "SelectTypeParameters": "CR_Core_Memory,CR_LLN",
        "SwitchType": "switch/none",
    });
    assert_eq!(specs[0]["settings"], settings);
    assert_eq!(specs[0]["partitions"]["work"]["settings"], json!({ "Shared": "NO" }));
    assert_eq!((specs.len(), &specs[1]["replicas"]), (2, &json!(2)), "{left:?}");
    let (_, listing) = import_with(&[fixture!("older-site.conf")], &Options::default()).unwrap();
    assert!(listing.to_string().contains("2 hosts, n[9-10]"), "{listing}");
}

#[test]
fn a_space_from_a_web_page_is_a_space_or_is_named() {
    let clean = "NodeName=a CPUs=2\nPartitionName=p Nodes=a MaxTime = 5\n";
    assert_eq!(import(&clean.replace(' ', "\u{a0}")), import(clean));
    assert!(
        refusal("controller:\n\u{a0}\u{a0}extraConf: x\n")
            .contains("in:2: this line has a no-break space")
    );
}

#[test]
fn hosts_are_counted_over_the_whole_input_and_each_line_has_some() {
    let many = String::from_iter((0..400).map(|n| format!("NodeName=r{n}n[1-65536]\n")));
    assert_eq!(refusal(&many).lines().skip(1).count(), 1);
    assert!(refusal(&many).contains("in:2: NodeName brings the hosts to over 65536"));
    let partitions =
        String::from_iter((0..400).map(|n| format!("PartitionName=p{n} Nodes=n[1-65536]\n")));
    assert!(refusal(&partitions).contains("over a million"));
    assert!(refusal("NodeName=a\nNodeName=\n").contains("in:2: NodeName is empty"));
}

#[test]
fn the_values_of_slinky_0_3() {
    let (specs, left) = import(fixture!("slinky-0.3-values.yaml"));
    let (cluster, set) = (&specs[0], &specs[1]);
    assert_eq!(
        cluster["settings"],
        json!({ "MaxArraySize": 88, "SchedulerParameters": "bf_continue,bf_interval=20" })
    );
    assert_eq!(
        cluster["controller"],
        json!({ "storage": { "size": "2Gi", "storageClassName": "standard" } })
    );
    assert_eq!(
        cluster["partitions"],
        json!({
            "cpu": { "nodeSets": ["cpu"], "settings": { "MaxTime": 45 } },
            "everything": { "default": true }
        })
    );
    assert_eq!(
        set["volumeClaims"],
        json!([{ "name": "scratch", "path": "/scratch", "size": "1Gi" }])
    );
    assert_eq!(
        set["podTemplate"]["spec"]["containers"][0]["volumeMounts"][0]["mountPath"],
        "/notes"
    );
    assert_eq!((specs.len(), &set["features"]), (2, &json!(["cpu", "fast"])));
    assert_eq!(
        left,
        [
            "9 accounting.enabled",
            "10 mariadb",
            "14 login.rootSshAuthorizedKeys",
            "16 compute.image",
            "30 compute.nodesets[1]"
        ]
    );
}
