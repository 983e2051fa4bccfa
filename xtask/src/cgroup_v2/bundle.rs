//! A pod as runc's bundles, with the volumes, namespaces and cgroup that a kubelet and containerd
//! give it on cgroup v2.
//!
//! The default seccomp profile, masked paths and CPU quotas are left out.

use std::fs::{File, Permissions};
use std::os::unix::fs::{PermissionsExt, chown, symlink};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::plan::Objects;
use crate::files;
use crate::json::{items, text};
use crate::process::{Run, command};

/// What Linux has had since 5.9.
const ALL_CAPABILITIES: &str = "CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER FSETID KILL SETGID \
    SETUID SETPCAP
    LINUX_IMMUTABLE NET_BIND_SERVICE NET_BROADCAST NET_ADMIN NET_RAW IPC_LOCK IPC_OWNER SYS_MODULE \
        SYS_RAWIO SYS_CHROOT
    SYS_PTRACE SYS_PACCT SYS_ADMIN SYS_BOOT SYS_NICE SYS_RESOURCE SYS_TIME SYS_TTY_CONFIG MKNOD \
        LEASE AUDIT_WRITE
    AUDIT_CONTROL SETFCAP MAC_OVERRIDE MAC_ADMIN SYSLOG WAKE_ALARM BLOCK_SUSPEND AUDIT_READ \
        PERFMON BPF CHECKPOINT_RESTORE";

/// Writes the bundles `init` and `main`, and the volumes, to what the guest knows as
/// `/guest/pods/NAME`.
pub fn write(objects: &Objects, name: &str, image: &Value, folder: &Path) -> Result<()> {
    let pod = objects.get("Pod", name)?;
    let group =
        pod["spec"]["securityContext"]["fsGroup"].as_u64().map(u32::try_from).transpose()?;
    for volume in items(&pod["spec"]["volumes"]) {
        lay_out(objects, volume, group, &folder.join("volumes").join(text(&volume["name"])))?;
    }
    for (bundle, list) in [("init", "initContainers"), ("main", "containers")] {
        let config = config(pod, &pod["spec"][list][0], image, bundle)?;
        files::write(folder.join(bundle).join("config.json"), &config.to_string())?;
    }
    Ok(())
}

/// A claim is an empty folder too. `group` is the pod's `fsGroup`.
fn lay_out(objects: &Objects, volume: &Value, group: Option<u32>, folder: &Path) -> Result<()> {
    files::create_folder(folder)?;
    std::fs::set_permissions(folder, Permissions::from_mode(0o777))?;
    // Of the projected ConfigMaps with the users, so few fill only the first.
    let config_map =
        volume.pointer("/projected/sources/0/configMap").unwrap_or(&volume["configMap"]);
    let (source, object) = match (&volume["secret"], config_map) {
        (Value::Null, Value::Null) => return Ok(()),
        (Value::Null, source) => (source, objects.get("ConfigMap", text(&source["name"]))?),
        (source, _) => (source, objects.get("Secret", text(&source["secretName"]))?),
    };
    let mode = u32::try_from(source["defaultMode"].as_u64().unwrap_or(0o644))?
        | group.map_or(0, |_| 0o440);
    files::create_folder(folder.join("..1"))?;
    symlink("..1", folder.join("..data"))?;
    for (key, content) in object["data"].as_object().into_iter().flatten() {
        let file = folder.join("..1").join(key);
        let decoder = if object["kind"] == "Secret" { "base64 --decode" } else { "cat" };
        command(decoder).input(text(content))?.stdout(File::create(&file)?).run()?;
        chown(&file, None, group)?;
        std::fs::set_permissions(&file, Permissions::from_mode(mode))?;
        symlink(format!("..data/{key}"), folder.join(key))?;
    }
    Ok(())
}

fn config(pod: &Value, container: &Value, image: &Value, bundle: &str) -> Result<Value> {
    let name = text(&pod["metadata"]["name"]);
    let is_privileged = container["securityContext"]["privileged"] == true;
    let memory = container["resources"]["limits"]["memory"].as_str().map(|limit| {
        let mebibytes = limit.strip_suffix("Mi").and_then(|number| number.parse::<i64>().ok());
        mebibytes.map(|number| number << 20).with_context(|| format!("{limit} is not in Mi"))
    });
    let memory = memory.transpose()?.unwrap_or(-1);

    let mut namespaces =
        Vec::from(["pid", "ipc", "uts", "mount"].map(|kind| json!({ "type": kind })));
    namespaces.push(json!({ "type": "network", "path": format!("/run/{name}.net") }));
    // containerd leaves a privileged container in the Node's cgroup namespace, where it can write
    // to the whole tree.
    namespaces.extend((!is_privileged).then(|| json!({ "type": "cgroup" })));
    let gpus = text(&container["resources"]["limits"]["nvidia.com/gpu"]).parse().unwrap_or(0);
    let gpu = |n: u32| {
        json!({
            "path": format!("/dev/nvidia{n}"),
            "type": "c",
            "major": 195,
            "minor": n,
            "fileMode": 0o666
        })
    };

    Ok(json!({
        "ociVersion": "1.1.0",
        "root": { "path": "root" },
        "hostname": pod["spec"]["hostname"],
        "process": process(pod, container, image, is_privileged),
        "mounts": mounts(pod, container, is_privileged),
        "linux": {
            "namespaces": namespaces,
            "devices": Value::from_iter((0..gpus).map(gpu)),
            "cgroupsPath": format!("/kubepods/{name}/{bundle}"),
            "resources": {
                "devices": [{ "allow": is_privileged, "access": "rwm" }],
                "memory": { "limit": memory, "swap": memory },
                "unified": { "memory.oom.group": "1" },
            },
        },
    }))
}

fn process(pod: &Value, container: &Value, image: &Value, is_privileged: bool) -> Value {
    let (own, shared) = (&container["securityContext"], &pod["spec"]["securityContext"]);
    let id = |field: &str| own.get(field).unwrap_or(&shared[field]);
    let capabilities = if is_privileged {
        Vec::from_iter(ALL_CAPABILITIES.split_whitespace())
    } else {
        Vec::from_iter(items(&own["capabilities"]["add"]).iter().map(text))
    };
    let capabilities = Value::from_iter(capabilities.iter().map(|name| format!("CAP_{name}")));
    let variables = items(&container["env"]).iter().map(|variable| {
        let value = match text(&variable["valueFrom"]["fieldRef"]["fieldPath"]) {
            "metadata.uid" => text(&pod["metadata"]["uid"]),
            "metadata.name" => text(&pod["metadata"]["name"]),
            "spec.nodeName" => "emulated",
            _ => text(&variable["value"]),
        };
        json!(format!("{}={value}", text(&variable["name"])))
    });
    json!({
        "args": ([items(&container["command"]), items(&container["args"])].concat()),
        "env": Value::from_iter(items(&image["config"]["Env"]).iter().cloned().chain(variables)),
        "cwd": container["workingDir"].as_str().unwrap_or("/"),
        "user": {
            "uid": id("runAsUser"),
            "gid": id("runAsGroup"),
            "additionalGids": Vec::from_iter(shared.get("fsGroup"))
        },
        "capabilities": {
            "bounding": capabilities,
            "effective": capabilities,
            "permitted": capabilities
        },
        "noNewPrivileges": own["allowPrivilegeEscalation"] == false,
        "oomScoreAdj": if pod["status"]["qosClass"] == "Guaranteed" { -997 } else { 1000 },
    })
}

fn mounts(pod: &Value, container: &Value, is_privileged: bool) -> Vec<Value> {
    let mount = |at: &str, kind: &str, source: &str, options: &str| {
        json!({
            "destination": at,
            "type": kind,
            "source": source,
            "options": Vec::from_iter(options.split(','))
        })
    };
    let system = if is_privileged { "rw" } else { "ro" };
    let mut mounts = vec![
        mount("/proc", "proc", "proc", "rw"),
        mount("/dev", "tmpfs", "tmpfs", "mode=755"),
        mount("/dev/pts", "devpts", "devpts", "newinstance,ptmxmode=0666"),
        mount("/sys", "sysfs", "sysfs", system),
        mount("/sys/fs/cgroup", "cgroup", "cgroup", system),
        mount("/etc/hosts", "bind", "/etc/hosts", "rbind"),
    ];
    for wanted in items(&container["volumeMounts"]) {
        let (at, name) = (text(&wanted["mountPath"]), text(&wanted["name"]));
        let is_memory =
            |volume: &Value| volume["name"] == name && volume["emptyDir"]["medium"] == "Memory";
        let folder = format!("/guest/pods/{}/volumes/{name}", text(&pod["metadata"]["name"]));
        let source =
            wanted["subPath"].as_str().map_or(folder.clone(), |path| format!("{folder}/{path}"));
        mounts.push(if items(&pod["spec"]["volumes"]).iter().any(is_memory) {
            mount(at, "tmpfs", "tmpfs", "mode=1777")
        } else {
            mount(
                at,
                "bind",
                &source,
                if wanted["readOnly"] == true { "rbind,ro" } else { "rbind" },
            )
        });
    }
    mounts
}
