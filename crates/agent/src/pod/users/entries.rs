//! The lines of passwd and group files. Ours are told from the image's by their password field.

use std::collections::BTreeMap;

use slurmyard_protocol::SLURM_USER;
use slurmyard_protocol::identities::User;

/// No password matches it, and unlike `!` it does not make sshd refuse the user's keys.
const MARK: &str = "*slurmyard";

/// The lines that are not ours, each with its name and ID.
fn others(file: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    file.lines().filter_map(|line| {
        let mut fields = line.split(':');
        let (name, password, id) =
            (fields.next()?, fields.next(), fields.next().unwrap_or_default());
        (password != Some(MARK)).then_some((line, name, id))
    })
}

/// A file without our lines, of which there may be tens of thousands.
pub fn of_image(file: &str) -> String {
    others(file).flat_map(|(line, ..)| [line, "\n"]).collect()
}

/// Why a user cannot be added to this passwd file. In `Restricted` the user shares Slurm's UID on
/// purpose.
pub fn clash(passwd: &str, user: &User) -> Option<String> {
    let uid = user.uid.to_string();
    let (_, name, id) = others(passwd)
        .find(|(_, name, id)| *name == user.name || (*id == uid && *name != SLURM_USER))?;
    Some(format!("the image already has the user {name}, with UID {id}"))
}

pub fn group_clashes(groups: &str, user: &User) -> impl Iterator<Item = String> {
    user.groups.iter().filter_map(move |(group, gid)| {
        let (_, _, id) =
            others(groups).find(|(_, name, id)| name == group && *id != gid.to_string())?;
        Some(format!(
            "the image has a group {group} too, with ID {id}, which is what that name then means"
        ))
    })
}

/// Users come before Slurm's own, so that a UID which they share has the user's name.
pub fn passwd(old: &str, users: &[User]) -> String {
    let (slurm, image): (Vec<_>, Vec<_>) =
        others(old).partition(|(_, name, _)| *name == SLURM_USER);
    let ours = users.iter().map(|User { name, uid, gid, home, shell, .. }| {
        format!("{name}:{MARK}:{uid}:{gid}::{home}:{shell}")
    });
    let text = |(line, ..): (&str, _, _)| line.to_owned();
    image
        .into_iter()
        .map(text)
        .chain(ours)
        .chain(slurm.into_iter().map(text))
        .map(|line| line + "\n")
        .collect()
}

pub fn group(old: &str, users: &[User]) -> String {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for user in users {
        user.groups
            .iter()
            .for_each(|group| groups.entry(group).or_default().push(user.name.as_str()));
    }
    let ours = groups
        .iter()
        .map(|((name, gid), members)| format!("{name}:{MARK}:{gid}:{}", members.join(",")));
    others(old).map(|(line, ..)| line.to_owned()).chain(ours).map(|line| line + "\n").collect()
}

pub fn parse(line: &str) -> Option<User> {
    let [name, _, uid, gid, _, home, shell] = Vec::from_iter(line.trim_end().split(':'))[..] else {
        return None;
    };
    Some(User {
        name: name.into(),
        uid: uid.parse().ok()?,
        gid: gid.parse().ok()?,
        home: home.into(),
        shell: shell.into(),
        ..User::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const IMAGE: &str = "root:x:0:0::/root:/bin/sh\nslurm:x:7000:7000::/:\n\
        ubuntu:x:1000:1000::/home/ubuntu:/bin/sh\n";

    fn user(name: &str, uid: u32) -> User {
        User {
            groups: vec![("lab".into(), 3000)],
            ..parse(&format!("{name}:x:{uid}:{uid}::/home/{name}:/bin/sh")).unwrap()
        }
    }

    #[test]
    fn dropping_a_user_takes_only_their_lines() {
        let both = passwd(IMAGE, &[user("ada", 2001), user("bo", 2002)]) + "added:x:999:999::/:\n";
        let expected = "root:x:0:0::/root:/bin/sh\nubuntu:x:1000:1000::/home/ubuntu:/bin/sh\n\
            added:x:999:999::/:\n\
                        bo:*slurmyard:2002:2002::/home/bo:/bin/sh\nslurm:x:7000:7000::/:\n";
        assert_eq!(passwd(&both, &[user("bo", 2002)]), expected);

        let both = group("root:x:0:\n", &[user("ada", 2001), user("bo", 2002)]);
        assert_eq!(both, "root:x:0:\nlab:*slurmyard:3000:ada,bo\n");
        assert_eq!(group(&both, &[]), "root:x:0:\n");
    }

    #[test]
    fn a_name_or_uid_of_the_images_is_refused() {
        let with_ada = passwd(IMAGE, &[user("ada", 2001)]);
        for (user, is_refused) in [
            (user("ubuntu", 2001), true),
            (user("bo", 1000), true),
            (user("ada", 2001), false),
            (user("solo", 7000), false),
        ] {
            assert_eq!(clash(&with_ada, &user).is_some(), is_refused, "{user:?}");
        }
    }
}
