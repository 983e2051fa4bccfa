//! Choosing a new user's UID.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde_json::Value;
use slurmyard_plan::input::items;

use crate::support::cluster::Cluster;
use crate::support::{output, remote};

/// Above an image's own first users, and below Slurm's and `nobody`.
const UIDS: Range<i64> = 2001..60000;

/// `users` are those of the whole namespace, whose clusters may share a volume.
pub async fn choose(cluster: &Cluster, users: &[Value], name: &str) -> i64 {
    if cluster.object["spec"]["directory"].is_object() {
        output::warn(
            "the directory's UIDs are not known here: give one with --uid if it has any from 2001 \
             up",
        );
    }
    next(users, &homes(cluster).await, name)
}

/// The owner of each folder in /home, where a removed user's files stay. Empty if it cannot be
/// seen.
async fn homes(cluster: &Cluster) -> BTreeMap<String, i64> {
    let list = ["find", "/home/", "-mindepth", "1", "-maxdepth", "1", "-printf", "%U %f\\n"];
    let output = async { remote::capture(cluster, &cluster.login_pod().await?, &list).await }.await;
    let lines = output.map(|output| output.stdout).unwrap_or_default();
    let homes = lines.lines().filter_map(|line| line.split_once(' '));
    homes.filter_map(|(uid, name)| Some((name.to_owned(), uid.parse().ok()?))).collect()
}

fn next(users: &[Value], homes: &BTreeMap<String, i64>, name: &str) -> i64 {
    let specs = || users.iter().map(|user| &user["spec"]);
    let uids = BTreeSet::from_iter(specs().filter_map(|spec| spec["uid"].as_i64()));
    // Somebody who comes back gets their files back.
    if let Some(uid) = homes.get(name).filter(|uid| UIDS.contains(uid) && !uids.contains(uid)) {
        return *uid;
    }
    // The UID is also the ID of the user's own group.
    let groups = specs().flat_map(|spec| items(&spec["groups"]).iter().chain([spec]));
    let gids = BTreeSet::from_iter(groups.filter_map(|group| group["gid"].as_i64()));
    let highest = uids.iter().chain(homes.values()).filter(|uid| UIDS.contains(uid)).max();
    let mut uid = highest.map_or(UIDS.start, |uid| uid + 1);
    while uids.contains(&uid) || gids.contains(&uid) {
        uid += 1;
    }
    uid
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn no_uid_is_given_that_owns_another_home_or_is_a_group() {
        let users = [
            json!({ "spec": { "uid": 2001, "gid": 2008, "groups": [{ "gid": 2009 }] } }),
            json!({ "spec": { "uid": 1_000_000 } }),
        ];
        let homes = [("gone", 2007), ("lost+found", 0), ("squashed", 65534), ("taken", 2001)];
        let homes = homes.map(|(name, uid)| (name.to_owned(), uid)).into();
        assert_eq!(next(&[], &BTreeMap::new(), "new"), 2001);
        assert_eq!(
            ["new", "gone", "squashed", "taken"].map(|name| next(&users, &homes, name)),
            [2010, 2007, 2010, 2010]
        );
    }
}
