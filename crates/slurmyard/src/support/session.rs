//! The command line that starts a user's login session in a pod.

use anyhow::{Result, bail};
use slurmyard_plan::input::Pod;
use slurmyard_protocol::{env, path};

use super::cluster::Cluster;
use super::{output, remote};

/// Prints the pod's own UID, and the passwd entry of the user, who by default is that UID.
const LOOK_UP: &str = r#"id -u && getent passwd -- "${1:-$(id -u)}""#;
/// A session for the UID that the pod runs as already. Its arguments are a home, a name and a
/// shell.
const STAY: &str =
    r#"export HOME="$1" USER="$2" LOGNAME="$2" SHELL="$3"; shift 3; cd; exec "$SHELL" -l "$@""#;
/// Below this, users are the image's own.
const FIRST_PERSON: u32 = 1000;

/// With no `command`, the session is the user's shell.
pub async fn of(
    cluster: &Cluster,
    pod: &Pod,
    user: Option<&str>,
    command: &[String],
    tty: bool,
) -> Result<Vec<String>> {
    let user = user.unwrap_or_default();
    let answer = remote::capture(cluster, pod, &["sh", "-c", LOOK_UP, "sh", user]).await?.stdout;
    let (own_uid, entry) = answer.split_once('\n').unwrap_or_default();
    let [name, _, uid, _, _, home, shell] = Vec::from_iter(entry.trim_end().split(':'))[..] else {
        bail!(
            "pod {} knows no user {user:?}: `kubectl get slurmusers` lists the users, \
             and `{}` makes one",
            pod.name,
            cluster.command("user add NAME --key FILE")
        );
    };
    let line = format!("exec {}", output::quoted(command.iter().map(String::as_str)));
    // runuser always sets PATH itself.
    let kept = format!("--whitelist-environment={}", env::PASSED_ON.join(","));
    let (mut words, option) = if uid == own_uid {
        (vec!["sh", "-c", STAY, "sh", home, name, shell], "-c")
    } else if own_uid == "0" {
        if uid.parse().is_ok_and(|uid: u32| uid >= FIRST_PERSON)
            && name != slurmyard_protocol::SLURM_USER
        {
            let made = remote::capture(cluster, pod, &[path::AGENT, "home", name]).await?;
            if made.status != 0 {
                output::warn(format_args!("{home} could not be made: {}", made.stderr.trim()));
            }
        }
        // `--command` would take the terminal from the session, and with it Ctrl-C.
        (
            vec!["runuser", "--login", &kept, name],
            if tty { "--session-command" } else { "--command" },
        )
    } else {
        bail!("pod {} does not run as root, and so cannot become {name}: name no user", pod.name);
    };
    if !command.is_empty() {
        words.extend([option, &line]);
    }
    Ok(words.into_iter().map(str::to_owned).collect())
}
