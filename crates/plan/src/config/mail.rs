//! Has Slurm's mail go to the controller's agent, and tells that of the relay.

use std::collections::BTreeMap;

use slurmyard_api::mail as api;
use slurmyard_protocol::{Encryption, Relay, hook, key, path};
use slurmyard_slurm::conf::Pairs;

use crate::context::{Context, source};
use crate::output::Reason;

pub fn configure(cx: &Context, conf: &mut Pairs, files: &mut BTreeMap<String, String>) {
    let Some(mail) = &cx.spec.mail else { return conf.or_set("MailProg", "/bin/true") };
    files.insert(hook::MAIL.into(), hook::script(hook::MAIL));
    conf.or_set("MailProg", path::in_conf(hook::MAIL));
    conf.or_set("MailDomain", mail.from.rsplit('@').next().unwrap_or_default());
}

pub fn relay(cx: &Context) -> Result<Option<Relay>, Reason> {
    let Some(mail) = &cx.spec.mail else { return Ok(None) };
    let (encryption, port) = match mail.encryption {
        api::Encryption::StartTls => (Encryption::StartTls, 587),
        api::Encryption::Tls => (Encryption::Tls, 465),
        api::Encryption::None => (Encryption::None, 25),
    };
    let password = mail.password.as_ref().map(|it| source::password(cx, it, key::PASSWORD));
    Ok(Some(Relay {
        host: mail.relay.clone(),
        port: mail.port.unwrap_or(port),
        from: mail.from.clone(),
        encryption,
        ca: mail.ca.as_ref().map(|ca| source::text(cx, ca, "ca.crt")).transpose()?,
        login: mail.user.clone().zip(password.transpose()?),
    }))
}
