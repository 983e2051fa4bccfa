//! Sends Slurm's mail. It is a program of its own, so that the agent in every other pod carries no
//! TLS. The agent runs it, as `post OUTBOX SUBJECT RECIPIENTS` and as `deliver OUTBOX`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, SystemTime};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use lettre::message::header::ContentType;
use lettre::transport::smtp::client::{Certificate, Tls, TlsParameters};
use lettre::{Message, SmtpTransport, Transport};
use serde::{Deserialize, Serialize};
use slurmyard_protocol::{Encryption, FileIndex, Relay, key, path};
use slurmyard_slurm::printable;

const MAX_WAITING: usize = 10_000;
const PATIENCE: Duration = Duration::from_secs(15);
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

fn main() -> ExitCode {
    slurmyard_protocol::resolver::use_no_modules();
    let run = |words: &[&str]| match words {
        ["post", outbox, subject, recipients] => post(outbox.as_ref(), subject, recipients),
        ["deliver", outbox] => deliver_all(outbox.as_ref()),
        _ => bail!("this program is started by Slurmyard's agent"),
    };
    let words = Vec::from_iter(env::args().skip(1));
    run(&Vec::from_iter(words.iter().map(String::as_str))).map_or_else(
        |error| {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The oldest first.
fn letters(outbox: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(outbox).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut whole = Vec::from_iter(all.filter(|file| file.extension() == Some("json".as_ref())));
    whole.sort();
    whole
}

fn post(outbox: &Path, subject: &str, recipients: &str) -> Result<()> {
    ensure!(letters(outbox).len() < MAX_WAITING, "too much mail is waiting for the relay");
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let facts =
        FACTS.map(|(word, name)| variable(name).map(|it| format!("{word}: {}\n", printable(&it))));
    let job = variable("SLURM_JOB_ID").unwrap_or_default();
    let body = String::from_iter(facts.into_iter().flatten())
        + &format!("\nFor what it used, run `slurmyard job {job}` on a login pod.\n");
    let letter = Letter { recipients: recipients.into(), subject: printable(subject), body };
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_nanos();
    let file = outbox.join(format!("{now}-{}", std::process::id()));
    fs::create_dir_all(outbox)?;
    fs::write(&file, serde_json::to_vec(&letter)?)?;
    Ok(fs::rename(&file, file.with_extension("json"))?)
}

/// It prints what it drops.
fn deliver_all(outbox: &Path) -> Result<()> {
    let index = fs::read_to_string(Path::new(path::FILES_MOUNT).join(key::FILE_INDEX))?;
    let Some(relay) = serde_json::from_str::<FileIndex>(&index)?.mail else { return Ok(()) };
    let transport = transport(&relay).context("cannot use spec.mail")?;
    let unreachable =
        || format!("it waits, as the relay {}:{} does not take it", relay.host, relay.port);
    // It also logs in, so that what is refused after this is refused for its own sake.
    transport.test_connection().with_context(unreachable)?;
    let mut failure = Ok(());
    for file in letters(outbox) {
        let age = file.metadata()?.modified()?.elapsed().unwrap_or_default();
        match compose(&relay, &serde_json::from_str(&fs::read_to_string(&file)?)?)
            .map(|it| transport.send(&it))
        {
            Ok(Ok(_)) => {}
            // One user's mistyped address is no fault of the cluster's.
            Ok(Err(error)) if age > GIVE_UP || is_unknown_recipient(&error) => {
                println!("a mail is dropped: {error}")
            }
            Err(error) => println!("a mail is dropped: {error:#}"),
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
    transport = transport.timeout(Some(PATIENCE)).tls(match relay.encryption {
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
