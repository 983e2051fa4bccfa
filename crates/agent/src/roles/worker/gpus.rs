//! Finds the GPUs that the pod was given, and tells Slurm of exactly those.

use std::fs;
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use slurmyard_protocol::{Gpus, Vendor, path};

use crate::os::disk;

const NVIDIA_CARDS: &str = "/proc/driver/nvidia/gpus";
const AMD_NODES: &str = "/sys/class/kfd/kfd/topology/nodes";

pub fn lay_out(gpus: &Gpus) -> Result<()> {
    let mut found = devices(Path::new("/dev"), gpus.vendor);
    if gpus.vendor == Vendor::Amd {
        keep_amd_gpus(&mut found, Path::new(AMD_NODES));
    }
    let own = choose(
        gpus,
        &found,
        &std::env::var("NVIDIA_VISIBLE_DEVICES").unwrap_or_default(),
        &nvidia_cards(),
    )?;
    // Slurm's cgroups deny a job only the GPUs that Slurm knows of.
    for (_, other) in found.iter().filter(|(_, device)| !own.contains(&device.as_path())) {
        fs::remove_file(other)
            .with_context(|| format!("cannot hide {}, which is another pod's", other.display()))?;
    }
    declare(gpus, &own)
}

/// Slurm drains a worker that registers with fewer GPUs than its record has, so a pod that only
/// stands in for one names as many devices.
pub fn lay_out_none(gpus: &Gpus) -> Result<()> {
    declare(gpus, &vec![Path::new("/dev/null"); gpus.count])
}

fn declare(gpus: &Gpus, own: &[&Path]) -> Result<()> {
    let flags = match gpus.vendor {
        Vendor::Nvidia => "nvidia_gpu_env",
        Vendor::Amd => "amd_gpu_env",
    };
    let mut text = String::new();
    for (index, device) in own.iter().enumerate() {
        let link = format!("{}/{index}", path::GPUS);
        disk::link(Path::new(&link), device)?;
        text += &format!("Name=gpu Type={} File={link} Flags={flags}\n", gpus.model);
    }
    Ok(disk::put(path::GRES_CONF, text, 0o644)?)
}

/// A vendor's GPUs under /dev, each with its number, in order.
fn devices(dev: &Path, vendor: Vendor) -> Vec<(u32, PathBuf)> {
    let (folder, prefix) = match vendor {
        Vendor::Nvidia => (dev.to_owned(), "nvidia"),
        Vendor::Amd => (dev.join("dri"), "renderD"),
    };
    let device = |entry: fs::DirEntry| {
        let number = entry.file_name().to_str()?.strip_prefix(prefix)?.parse().ok()?;
        fs::metadata(entry.path())
            .ok()?
            .file_type()
            .is_char_device()
            .then(|| (number, entry.path()))
    };
    let mut devices = Vec::from_iter(disk::entries(folder).filter_map(device));
    devices.sort();
    devices
}

/// An MI300 has a render node for each of the eight partitions that it could have, and a Node's
/// display adapter has one too. The driver's topology lists those that compute.
fn keep_amd_gpus(found: &mut Vec<(u32, PathBuf)>, topology: &Path) {
    let minor = |node: fs::DirEntry| {
        let properties = fs::read_to_string(node.path().join("properties")).ok()?;
        properties.lines().find_map(|line| line.strip_prefix("drm_render_minor ")?.parse().ok())
    };
    let nodes = disk::entries(topology);
    // A CPU is listed too, with 0.
    let minors: Vec<u32> = nodes.filter_map(minor).filter(|minor| *minor > 0).collect();
    found.retain(|(number, _)| minors.is_empty() || minors.contains(number));
}

/// The UUID and the device's number of each GPU of the Node.
pub fn nvidia_cards() -> Vec<(String, u32)> {
    let cards = disk::entries(NVIDIA_CARDS);
    cards
        .filter_map(|card| parse_card(&fs::read_to_string(card.path().join("information")).ok()?))
        .collect()
}

fn parse_card(information: &str) -> Option<(String, u32)> {
    let field =
        |name: &str| information.lines().find_map(|line| Some(line.strip_prefix(name)?.trim()));
    Some((field("GPU UUID:")?.to_owned(), field("Device Minor:")?.parse().ok()?))
}

/// A privileged pod sees every GPU of its Node, and is told its own by `visible`.
fn choose<'a>(
    gpus: &Gpus,
    found: &'a [(u32, PathBuf)],
    visible: &str,
    cards: &[(String, u32)],
) -> Result<Vec<&'a Path>> {
    let is_told = |number: &u32| {
        cards.iter().any(|(uuid, minor)| minor == number && visible.split(',').any(|it| it == uuid))
    };
    // With CDI, `visible` is `void`. With time-slicing, it can name fewer than were promised.
    let is_told_any = found.iter().any(|(number, _)| is_told(number));
    let own = found.iter().filter(|(number, _)| !is_told_any || is_told(number));
    let own = Vec::from_iter(own.map(|(_, device)| device.as_path()));
    let (promised, seen) = (gpus.count, own.len());
    ensure!(
        seen >= promised,
        "it has {seen} of the {promised} GPUs that it was promised: look at its Node's driver, \
         device plugin and container runtime; of GPUs that are shared by time-slicing or MIG, a \
         worker can have only one"
    );
    ensure!(
        seen == promised,
        "it sees {seen} GPUs and cannot tell which {promised} are its own: \
         ask for all of the Node's, or use a cluster that is not Privileged"
    );
    Ok(own)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbered_character_devices_count_and_in_the_order_of_their_numbers() {
        let dev = tempfile::tempdir().unwrap();
        for name in ["nvidia10", "nvidia2", "nvidiactl", "nvidia-uvm"] {
            disk::link(&dev.path().join(name), Path::new("/dev/null")).unwrap();
        }
        fs::write(dev.path().join("nvidia3"), "").unwrap();
        assert_eq!(
            Vec::from_iter(
                devices(dev.path(), Vendor::Nvidia).into_iter().map(|(number, _)| number)
            ),
            [2, 10]
        );
    }

    #[test]
    fn of_an_mi300s_render_nodes_only_those_that_compute_count() {
        let topology = tempfile::tempdir().unwrap();
        let mut found = Vec::from_iter((128..144).map(|minor| (minor, PathBuf::new())));
        keep_amd_gpus(&mut found, topology.path());
        assert_eq!(found.len(), 16);
        for (node, minor) in [0, 128, 136].into_iter().enumerate() {
            let folder = topology.path().join(node.to_string());
            fs::create_dir(&folder).unwrap();
            fs::write(
                folder.join("properties"),
                format!("simd_count 4\ndrm_render_minor {minor}\n"),
            )
            .unwrap();
        }
        keep_amd_gpus(&mut found, topology.path());
        assert_eq!(Vec::from_iter(found.iter().map(|(minor, _)| *minor)), [128, 136]);
    }

    #[test]
    fn among_a_whole_nodes_gpus_a_pod_takes_those_that_it_was_told() {
        let found = [0, 1, 2].map(|number| (number, PathBuf::from(format!("/dev/nvidia{number}"))));
        let card = |uuid, minor| {
            parse_card(&format!("Model: \t X\nGPU UUID: \t {uuid}\nDevice Minor: \t {minor}\n"))
                .unwrap()
        };
        let cards = [card("GPU-a", 2), card("GPU-b", 0), card("GPU-c", 1)];
        let gpus = Gpus { vendor: Vendor::Nvidia, count: 2, model: "x".into() };
        assert_eq!(
            choose(&gpus, &found, "GPU-a,GPU-b", &cards).unwrap(),
            ["/dev/nvidia0", "/dev/nvidia2"]
        );
        let refusal =
            |found, visible| choose(&gpus, found, visible, &cards).unwrap_err().to_string();
        for visible in ["all", "void", "MIG-x,MIG-y"] {
            assert!(refusal(&found, visible).contains("cannot tell"), "{visible}");
        }
        // With CDI, a pod that is not privileged has only its own.
        assert_eq!(choose(&gpus, &found[1..], "void", &cards).unwrap().len(), 2);
        // Two slices of one GPU, in a privileged pod on a Node that has two.
        assert!(refusal(&found[..2], "GPU-b").contains("it has 1 of the 2"));
        assert!(refusal(&found[..1], "MIG-x,MIG-y").contains("it has 1 of the 2"));
    }
}
