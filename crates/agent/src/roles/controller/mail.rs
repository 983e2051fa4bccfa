//! Sends Slurm's mail. `MailProg` only leaves each message in a folder, so that a slow relay holds
//! up nothing, and one that is down loses nothing.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use lettre::message::header::ContentType;
use lettre::transport::smtp::client::{Certificate, Tls, TlsParameters};
use lettre::{Message, SmtpTransport, Transport};
use serde::{Deserialize, Serialize};
use slurmyard_protocol::{Encryption, FileIndex, Relay, key, path};
use slurmyard_slurm::printable;

use crate::log::log;
use crate::os::disk;
use crate::status::SharedStatus;

const OUTBOX: &str = "/run/slurmyard/outbox";
const MAX_WAITING: usize = 10_000;
const LOOK_EVERY: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_secs(15);
const GIVE_UP: Duration = Duration::from_secs(24 * 3600);
/// What Slurm tells `MailProg`, under a word for people.
const FACTS: [(&str, &str); 7] = [
    ("Cluster", "SLURM_CLUSTER_NAME"),
    ("Job", "SLURM_JOB_ID"),
    ("Name", "SLURM_JOB_NAME"),
    ("State", "SLURM_JOB_STATE"),
    ("Exit status", "SLURM_JOB_EXIT_CODE_MAX"),
    ("Run time", "SLURM_JOB_RUN_TIME"),
    ("Workers", "SLURM_JOB_NODELIST"),
];

#[derive(Serialize, Deserialize)]
struct Letter {
    /// Separated by commas.
    recipients: String,
    subject: String,
    body: String,
}

/// In `MailProg`'s own process.
pub fn post(subject: &str, recipients: &str) -> Result<()> {
    ensure!(disk::entries(OUTBOX).count() < MAX_WAITING, "too much mail is waiting for the relay");
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let facts =
        FACTS.map(|(word, name)| variable(name).map(|it| format!("{word}: {}\n", printable(&it))));
    let job = variable("SLURM_JOB_ID").unwrap_or_default();
    let body = String::from_iter(facts.into_iter().flatten())
        + &format!("\nFor what it used, run `slurmyard job {job}` on a login pod.\n");
    let letter = Letter { recipients: recipients.into(), subject: printable(subject), body };
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_nanos();
    let file = Path::new(OUTBOX).join(format!("{now}-{}.json", std::process::id()));
    Ok(disk::put(file, serde_json::to_vec(&letter)?, 0o600)?)
}

pub fn deliver_in_background(shared: SharedStatus) {
    thread::spawn(move || {
        loop {
            let failure = deliver_all().err();
            let pause = if failure.is_some() { RETRY } else { LOOK_EVERY };
            shared.post_part("mail", failure);
            thread::sleep(pause);
        }
    });
}

fn deliver_all() -> Result<()> {
    let mut waiting = Vec::from_iter(disk::entries(OUTBOX).map(|entry| entry.path()));
    waiting.retain(|file| file.extension().is_some_and(|it| it == "json"));
    if waiting.is_empty() {
        return Ok(());
    }
    waiting.sort();
    let index = disk::text(Path::new(path::FILES_MOUNT).join(key::FILE_INDEX));
    let Some(relay) = serde_json::from_str::<FileIndex>(&index)?.mail else { return Ok(()) };
    let transport = transport(&relay).context("cannot use spec.mail")?;
    let unreachable =
        || format!("it waits, as the relay {}:{} does not take it", relay.host, relay.port);
    // It also logs in, so that what is refused after this is refused for its own sake.
    transport.test_connection().with_context(unreachable)?;
    let mut failure = Ok(());
    for file in waiting {
        let age = file.metadata()?.modified()?.elapsed().unwrap_or_default();
        match compose(&relay, &serde_json::from_str(&disk::text(&file))?)
            .map(|it| transport.send(&it))
        {
            Ok(Ok(_)) => {}
            // One user's mistyped address is no fault of the cluster's.
            Ok(Err(error)) if age > GIVE_UP || is_unknown_recipient(&error) => {
                log!("a mail is dropped: {error}")
            }
            Err(error) => log!("a mail is dropped: {error:#}"),
            Ok(Err(error)) => {
                failure = Err(error).with_context(unreachable);
                continue;
            }
        }
        fs::remove_file(file)?;
    }
    failure
}

fn is_unknown_recipient(error: &lettre::transport::smtp::Error) -> bool {
    error.status().is_some_and(|code| ["501", "550", "551", "553"].contains(&&*code.to_string()))
}

fn transport(relay: &Relay) -> Result<SmtpTransport> {
    let tls = || {
        let mut parameters = TlsParameters::builder(relay.host.clone());
        if let Some(ca) = &relay.ca {
            parameters = parameters.add_root_certificate(Certificate::from_pem(ca.as_bytes())?);
        }
        parameters.build()
    };
    let mut transport = SmtpTransport::builder_dangerous(&relay.host).port(relay.port);
    transport = transport.timeout(Some(RETRY)).tls(match relay.encryption {
        Encryption::StartTls => Tls::Required(tls()?),
        Encryption::Tls => Tls::Wrapper(tls()?),
        Encryption::None => Tls::None,
    });
    if let Some(login) = relay.login.clone() {
        transport = transport.credentials(login.into());
    }
    Ok(transport.build())
}

fn compose(relay: &Relay, letter: &Letter) -> Result<Message> {
    let mut message = Message::builder().from(relay.from.parse()?).subject(&letter.subject);
    for recipient in letter.recipients.split(',') {
        let address = recipient.trim().parse();
        message = message.to(address.with_context(|| format!("{recipient:?} is no address"))?);
    }
    let id = format!("<{}.{}>", slurmyard_slurm::keys::new_password()?, relay.from);
    Ok(message.message_id(Some(id)).header(ContentType::TEXT_PLAIN).body(letter.body.clone())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jobs_name_adds_no_header() {
        let relay = Relay {
            host: "relay".into(),
            port: 25,
            from: "slurm@example.com".into(),
            encryption: Encryption::None,
            ca: None,
            login: None,
        };
        let letter = |recipients: &str| Letter {
            recipients: recipients.into(),
            subject: "Name=a\r\nBcc: eve@example.com".into(),
            body: String::new(),
        };
        let message = compose(&relay, &letter("ada@example.com, bo@example.com")).unwrap();
        assert_eq!(message.envelope().to().len(), 2);
        assert!(!String::from_utf8_lossy(&message.formatted()).contains("\nBcc"));
        assert!(compose(&relay, &letter("ada@example.com\r\nBcc: eve@example.com")).is_err());
    }
}
