//! Reading and changing the caller's mount table.

use anyhow::Result;

use crate::files;
use crate::process::{Run, command};

#[derive(Debug, PartialEq)]
pub struct Mount {
    pub point: String,
    pub kind: String,
    pub options: String,
}

pub fn list() -> Result<Vec<Mount>> {
    Ok(files::read("/proc/self/mounts")?.lines().filter_map(parse).collect())
}

fn parse(line: &str) -> Option<Mount> {
    let mut fields = line.split(' ').skip(1).map(str::to_owned);
    Some(Mount { point: fields.next()?, kind: fields.next()?, options: fields.next()? })
}

pub fn mount(arguments: &str) -> Result<()> {
    command(&format!("mount --no-mtab {arguments}")).run()
}

pub fn bind(source: &str, target: &str) -> Result<()> {
    mount(&format!("--bind {source} {target}"))
}

pub fn unmount(point: &str) -> Result<()> {
    command(&format!("umount --no-mtab --lazy {point}")).run()
}
