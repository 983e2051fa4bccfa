//! How busy the worker's GPUs are, in the order in which Slurm numbers them.

use std::cell::OnceCell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use slurmyard_protocol::{Vendor, path};

use crate::os::{disk, process};
use crate::roles::worker::{gpus, settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load {
    pub percent: u64,
    /// In MiB.
    pub memory: u64,
}

/// At one moment. They are read once, and only if a job has any.
pub struct Gpus {
    vendor: Option<Vendor>,
    loads: OnceCell<Vec<Option<Load>>>,
}

impl Gpus {
    pub fn new(vendor: Option<Vendor>) -> Self {
        Self { vendor, loads: OnceCell::new() }
    }

    pub fn exist(&self) -> bool {
        self.vendor.is_some()
    }

    /// `None` where the driver does not tell, as for a MIG instance.
    pub fn load(&self, index: usize) -> Option<Load> {
        let read = || {
            let links = (0..).map_while(|n| fs::read_link(format!("{}/{n}", path::GPUS)).ok());
            let devices =
                Vec::from_iter(links.filter_map(|it| Some(it.file_name()?.to_str()?.to_owned())));
            match self.vendor {
                Some(Vendor::Nvidia) => nvidia(&devices),
                _ => devices.iter().map(|it| amd(&Path::new("/sys/class/drm").join(it))).collect(),
            }
        };
        *self.loads.get_or_init(read).get(index)?
    }
}

fn nvidia(devices: &[String]) -> Vec<Option<Load>> {
    let query = ["--query-gpu=uuid,utilization.gpu,memory.used", "--format=csv,noheader,nounits"];
    let output = process::run("nvidia-smi", &query, Duration::from_secs(10)).unwrap_or_default();
    let cards = settings::uses_cgroups().then(gpus::nvidia_cards);
    in_slurms_order(&output, devices, cards.as_deref())
}

/// Where cgroups hold a job to its devices, their numbers decide, which `cards` gives by UUID.
/// Elsewhere CUDA's order does, which is nvidia-smi's.
fn in_slurms_order(
    output: &str,
    devices: &[String],
    cards: Option<&[(String, u32)]>,
) -> Vec<Option<Load>> {
    let rows = Vec::from_iter(output.lines().filter_map(parse_row));
    let Some(cards) = cards else { return rows.into_iter().map(|(_, load)| load).collect() };
    let of = |device: &String| {
        let (uuid, _) = cards.iter().find(|(_, minor)| *device == format!("nvidia{minor}"))?;
        rows.iter().find(|(it, _)| it == uuid)?.1
    };
    devices.iter().map(of).collect()
}

fn parse_row(row: &str) -> Option<(&str, Option<Load>)> {
    let [uuid, percent, memory] = Vec::from_iter(row.split(", "))[..] else { return None };
    let load =
        percent.parse().ok().map(|percent| Load { percent, memory: memory.parse().unwrap_or(0) });
    Some((uuid, load))
}

fn amd(node: &Path) -> Option<Load> {
    let number = |name| disk::text(node.join("device").join(name)).trim().parse::<u64>().ok();
    Some(Load { percent: number("gpu_busy_percent")?, memory: number("mem_info_vram_used")? >> 20 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_confined_job_has_the_load_of_its_device_wherever_nvidia_smi_lists_it() {
        let output = "GPU-a, 10, 0\nGPU-b, 20, 0\nGPU-c, 30, 0\n";
        let cards = [("GPU-a", 2), ("GPU-b", 0), ("GPU-c", 10)].map(|(id, n)| (id.to_owned(), n));
        let devices = ["nvidia0", "nvidia1", "nvidia10"].map(String::from);
        let percents = |cards| {
            let loads = in_slurms_order(output, &devices, cards);
            Vec::from_iter(loads.into_iter().map(|load| load.map(|it| it.percent)))
        };
        assert_eq!(percents(Some(&cards)), [Some(20), None, Some(30)]);
        assert_eq!(percents(None), [Some(10), Some(20), Some(30)]);
    }

    #[test]
    fn a_gpu_that_does_not_tell_its_load_is_not_an_idle_one() {
        let busy = Some(Load { percent: 97, memory: 2 });
        assert_eq!(parse_row("GPU-a, 97, 2"), Some(("GPU-a", busy)));
        assert_eq!(parse_row("GPU-b, [N/A], [Insufficient Permissions]"), Some(("GPU-b", None)));
        let node = tempfile::tempdir().unwrap();
        assert_eq!(amd(node.path()), None);
        disk::put(node.path().join("device/gpu_busy_percent"), "97\n", 0o644).unwrap();
        disk::put(node.path().join("device/mem_info_vram_used"), "2097152\n", 0o644).unwrap();
        assert_eq!(amd(node.path()), busy);
    }
}
