//! Accounting's part of the configuration: slurmdbd.conf, and turning accounting on without locking
//! anyone out.

use std::collections::BTreeMap;

use k8s_openapi::ByteString;
use serde_json::json;
use slurmyard_api::accounting::{Accounting, Database};
use slurmyard_api::cluster::Security;
use slurmyard_api::common::Source;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::{DATABASE_NAME, ENABLE_IPV6, SLURM_USER, key, path, port};
use slurmyard_slurm::conf::Pairs;

use crate::context::{Context, source};
use crate::input::Kind;
use crate::manifests::metadata::owned;
use crate::output::{Object, Reason};

/// How far slurm.conf has got. It does not go back, whatever becomes of the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Off,
    /// slurmctld that first meets slurmdbd answers nothing until it is there, so this waits for it.
    Recording,
    /// Jobs need an account, so this waits until the users have theirs.
    Enforcing,
}

impl Stage {
    pub fn of(cx: &Context, is_enforceable: bool) -> Self {
        let stored = cx.stored_config();
        let has_slurmdbd = cx.pods_of(Component::Accounting).any(|pod| cx.observed.is_serving(pod))
            || (!cx.has(Component::Accounting) && matches!(cx.observed.accounting_db, Some(Ok(_))));
        let has_nobody = cx.spec.security == Security::Restricted && cx.observed.users.is_empty();
        match stored.map(|stored| stored.meta.annotation(labels::ACCOUNTING)) {
            _ if cx.spec.accounting.is_none() => Self::Off,
            // Whoever works there is then Slurm's own user, whom an account would confuse with a
            // later SlurmUser.
            None | Some("Enforcing" | "Recording") if has_nobody => Self::Recording,
            // A new cluster has nobody to lock out, and its state may hold jobs that limits must go
            // on holding.
            None | Some("Enforcing") => Self::Enforcing,
            Some("Recording") if is_enforceable => Self::Enforcing,
            Some("Recording") => Self::Recording,
            Some(_) if has_slurmdbd => Self::Recording,
            Some(_) => Self::Off,
        }
    }

    pub fn annotation(self) -> Option<String> {
        (self != Self::Off).then(|| format!("{self:?}"))
    }

    pub fn configure(self, cx: &Context, conf: &mut Pairs) {
        let Some((host, port)) = cx.slurmdbd().filter(|_| self != Self::Off) else { return };
        conf.set("AccountingStorageType", "accounting_storage/slurmdbd");
        conf.set("AccountingStorageHost", host);
        conf.set("AccountingStoragePort", port);
        // The console runs an old job again from its stored script.
        let scripts = if cx.has(Component::Console) { ",job_script" } else { "" };
        conf.or_set("AccountingStoreFlags", format!("job_comment{scripts}"));
        // Slurm's own weights are 0, with which shares and QOS change no job's place in the queue.
        conf.or_set("PriorityWeightAge", 1000);
        conf.or_set("PriorityWeightFairshare", 10_000);
        conf.or_set("PriorityWeightQOS", 10_000);
        if self == Self::Enforcing {
            // Without `safe`, a job that uses up a budget is killed.
            conf.or_set("AccountingStorageEnforce", "associations,limits,qos,safe");
        }
    }
}

/// The Secret with slurmdbd.conf, and the files that it names.
pub fn secret(cx: &Context, wanted: &Accounting) -> Result<Object, Reason> {
    let (mut conf, mut files) = (Pairs::default(), BTreeMap::new());
    for (key, value) in &wanted.settings {
        conf.set(key, value);
    }
    conf.or_set("ArchiveDir", path::STATE);
    conf.set("DbdHost", "localhost");
    if cx.is_ipv6() {
        conf.include("CommunicationParameters", ENABLE_IPV6);
    }
    conf.set("DbdPort", port::SLURMDBD);
    conf.set("SlurmUser", SLURM_USER);
    conf.set("PidFile", format!("{}/slurmdbd.pid", path::RUN));
    conf.set("AuthType", "auth/slurm");
    conf.set("AuthAltTypes", "auth/jwt");
    conf.include("AuthInfo", "use_client_ids");
    conf.include("AuthAltParameters", &format!("jwt_key={}/{}", path::KEYS, key::JWT));
    conf.set("StorageType", "accounting_storage/mysql");
    let database = wanted.database.as_ref();
    conf.set(
        "StorageHost",
        database.map_or(cx.names.component(Component::Database), |it| it.host.clone()),
    );
    conf.set("StoragePort", database.and_then(|it| it.port).unwrap_or(port::DATABASE.into()));
    conf.set("StorageLoc", database.and_then(|it| it.name.as_deref()).unwrap_or(DATABASE_NAME));
    conf.set("StorageUser", database.and_then(|it| it.user.as_deref()).unwrap_or(SLURM_USER));
    conf.set("StoragePass", password(cx, database)?);

    if let Some(tls) = database.and_then(|database| database.tls.as_ref()) {
        let mut add = |parameter: &str, name: &'static str, content: &[u8]| {
            conf.include(
                "StorageParameters",
                &format!("{parameter}={}/{name}", path::SLURMDBD_CONF),
            );
            files.insert(name, ByteString(content.to_vec()));
        };
        add("SSL_CA", "ca.crt", source::text(cx, &tls.ca, "ca.crt")?.as_bytes());
        for (parameter, name) in [("SSL_CERT", "tls.crt"), ("SSL_KEY", "tls.key")]
            .into_iter()
            .filter(|_| tls.client_secret.is_some())
        {
            add(
                parameter,
                name,
                source::bytes(cx, &entry(Some(name)), tls.client_secret.as_deref(), name)?,
            );
        }
    }
    files.insert(key::SLURMDBD_CONF, ByteString((conf.join("\n") + "\n").into_bytes()));
    Ok(owned(cx, Kind::Secret.named(cx.names.accounting_config()), json!({ "data": files })))
}

fn entry(key: Option<&str>) -> Source {
    Source { key: key.map(str::to_owned), ..Source::default() }
}

fn password(cx: &Context, database: Option<&Database>) -> Result<String, Reason> {
    let bytes = match database.map(|database| &database.password) {
        Some(password) => source::secret(cx, password, key::PASSWORD)?,
        None => {
            let secret = Kind::Secret.named(cx.names.database_password());
            let stored =
                cx.observed.children.secret(&secret.name).and_then(|it| it.entry(key::PASSWORD));
            stored.ok_or_else(|| cx.why_missing(&secret))?.to_vec()
        }
    };
    // `echo` and editors end a file with a line break, which is never meant.
    let text = str::from_utf8(&bytes)
        .ok()
        .map(|text| text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']));
    let fits = |text: &&str| !text.contains(|c: char| c == '"' || c.is_control());
    text.filter(fits).map(str::to_owned).ok_or_else(|| {
        Reason::Invalid(
            "slurmdbd.conf cannot hold a password with a double quote or a line break in it: \
             choose another"
                .into(),
        )
    })
}
