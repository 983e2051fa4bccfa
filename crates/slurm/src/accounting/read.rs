//! Reading the accounting database. Every field is required, so that a change of format never reads
//! as "no limit".

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::layout::{self, Layout};
use super::{AccountingDb, Association, IDS_PER_URL, Limits, Qos, Tres};
use crate::rest::{Client, Error, Plugin, Transport};
use crate::wire::Number;

impl<T: Transport> Client<T> {
    pub async fn accounting_db(&self, cluster: &str) -> Result<AccountingDb, Error> {
        let clusters: Vec<String> =
            self.list("clusters", "", |record| field(record, "/name")).await?;
        if !clusters.iter().any(|name| name == cluster) {
            return Ok(AccountingDb::default());
        }
        let own = format!("?cluster={cluster}&Exclude%20limits%20from%20parents=true");
        let users: BTreeMap<_, _> = self.list("users", "?with_coords=true", user).await?;
        let mut associations = Vec::new();
        for page in self.pages(cluster, users.len()).await? {
            associations.extend(
                self.list::<_, Vec<_>>("associations", &format!("{own}{page}"), association)
                    .await?,
            );
        }
        let accounting_db = AccountingDb {
            is_registered: true,
            is_shared: clusters.len() > 1,
            tres: self.list("TRES", "", |record| Ok(field::<Amount>(record, "")?.name())).await?,
            qos: self.list("qos", "", qos).await?,
            accounts: self.list("accounts", "", account).await?,
            associations,
            users,
        };
        // slurmrestd answers some failed queries with an empty list.
        if accounting_db.associations.is_empty()
            || accounting_db.accounts.is_empty()
            || accounting_db.tres.is_empty()
        {
            return Err(Error::Unreadable(
                "it lacks the root account, or the list of resources".into(),
            ));
        }
        Ok(accounting_db)
    }

    /// Queries that together find every association. slurmrestd builds a whole answer in memory,
    /// and they are large.
    async fn pages(&self, cluster: &str, users: usize) -> Result<Vec<String>, Error> {
        if users <= IDS_PER_URL {
            return Ok(vec![String::new()]);
        }
        let keys = |record: &Value| field::<Vec<Key>>(record, "/associations");
        let all: Vec<_> = self.list("accounts", "?WithAssociations=true", keys).await?;
        let ids = Vec::from_iter(
            all.iter().flatten().filter(|it| it.cluster == cluster).map(|it| it.id.to_string()),
        );
        Ok(ids.chunks(IDS_PER_URL).map(|ids| format!("&id={}", ids.join("%2C"))).collect())
    }

    /// The IDs of some users' associations with an account, where the empty name means the
    /// account's own. In 24.11's list of associations, every ID is 0.
    pub(super) async fn ids(
        &self,
        cluster: &str,
        account: &str,
        users: &[String],
    ) -> Result<Vec<u32>, Error> {
        let answer =
            self.get(Plugin::Database, &format!("account/{account}?with_assocs=true")).await?;
        let mut ids = Vec::new();
        for record in records(&answer, "accounts")? {
            let all = field::<Vec<Key>>(record, "/associations")?.into_iter();
            let here = all.filter(|it| {
                it.cluster == cluster && it.account == account && it.partition.is_empty()
            });
            ids.extend(here.filter(|it| users.contains(&it.user)).map(|it| it.id));
        }
        Ok(ids)
    }

    async fn list<R, C: FromIterator<R>>(
        &self,
        key: &str,
        query: &str,
        read: fn(&Value) -> Result<R, Error>,
    ) -> Result<C, Error> {
        let answer = self.get(Plugin::Database, &format!("{}/{query}", key.to_lowercase())).await?;
        records(&answer, key)?.iter().map(read).collect()
    }
}

fn records<'a>(answer: &'a Value, key: &str) -> Result<&'a Vec<Value>, Error> {
    answer[key].as_array().ok_or_else(|| Error::Unreadable(format!("it has no list of {key}")))
}

fn field<R: DeserializeOwned>(record: &Value, pointer: &str) -> Result<R, Error> {
    let value = record
        .pointer(pointer)
        .ok_or_else(|| Error::Unreadable(format!("{pointer} is missing")))?;
    R::deserialize(value).map_err(|error| Error::Unreadable(format!("{pointer}: {error}")))
}

#[derive(Deserialize)]
struct Key {
    id: u32,
    cluster: String,
    account: String,
    user: String,
    partition: String,
}

#[derive(Deserialize)]
struct Amount {
    r#type: String,
    name: String,
    count: i64,
}

impl Amount {
    fn name(&self) -> String {
        if self.name.is_empty() {
            self.r#type.clone()
        } else {
            format!("{}/{}", self.r#type, self.name)
        }
    }
}

fn count(record: &Value, pointer: &str) -> Result<Option<u32>, Error> {
    field(record, pointer).map(Number::count)
}

fn tres(record: &Value, pointer: &str) -> Result<Tres, Error> {
    let amounts: Vec<Amount> = field(record, pointer)?;
    Ok(amounts
        .iter()
        .filter_map(|amount| Some((amount.name(), amount.count.try_into().ok()?)))
        .collect())
}

fn limits(record: &Value, layout: &Layout) -> Result<Limits, Error> {
    let [jobs, submitted, jobs_each, submitted_each, wall] =
        layout.counts.map(|at| count(record, at));
    let [total, minutes, per_job] = layout.amounts.map(|at| tres(record, at));
    Ok(Limits {
        grp_jobs: jobs?,
        grp_submit_jobs: submitted?,
        max_jobs_per_user: jobs_each?,
        max_submit_jobs_per_user: submitted_each?,
        max_wall: wall?,
        grp_tres: total?,
        grp_tres_mins: minutes?,
        max_tres_per_job: per_job?,
    })
}

fn qos(record: &Value) -> Result<(String, Qos), Error> {
    let qos = Qos {
        description: field(record, "/description")?,
        priority: count(record, "/priority")?.unwrap_or(0),
        preempt: field(record, "/preempt/list")?,
        limits: limits(record, &layout::QOS)?,
        flags: field(record, "/flags")?,
        preempt_mode: field(record, "/preempt/mode")?,
    };
    Ok((field(record, "/name")?, qos))
}

fn account(record: &Value) -> Result<(String, String), Error> {
    Ok((field(record, "/name")?, field(record, "/description")?))
}

fn user(record: &Value) -> Result<(String, bool), Error> {
    let levels: BTreeSet<String> = field(record, "/administrator_level")?;
    let coordinates: Vec<Value> = field(record, "/coordinators")?;
    Ok((
        field(record, "/name")?,
        levels.iter().any(|level| level != "None") || !coordinates.is_empty(),
    ))
}

fn association(record: &Value) -> Result<Association, Error> {
    let [running, running_each, per_job, per_node] = layout::OTHER_TRES.map(|at| tres(record, at));
    Ok(Association {
        account: field(record, "/account")?,
        user: field(record, "/user")?,
        partition: field(record, "/partition")?,
        parent: field(record, "/parent_account")?,
        lineage: field(record, "/lineage")?,
        comment: field(record, "/comment")?,
        is_default: field(record, "/is_default")?,
        shares: field(record, "/shares_raw")?,
        qos: field(record, "/qos")?,
        default_qos: Some(field::<String>(record, "/default/qos")?).filter(|name| !name.is_empty()),
        limits: limits(record, &layout::ASSOCIATION)?,
        grp_jobs_accrue: count(record, layout::GRP_JOBS_ACCRUE)?,
        other_tres: [running?, running_each?, per_job?, per_node?],
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_answer_without_its_list_is_not_an_empty_database() {
        assert!(records(&json!({ "errors": [] }), "associations").is_err());
        assert!(records(&json!({ "associations": null }), "associations").is_err());
    }

    #[test]
    fn a_record_without_its_limits_is_not_unlimited() {
        let error = limits(&json!({ "name": "normal" }), &layout::QOS).unwrap_err();
        assert!(error.to_string().ends_with("/limits/max/active_jobs/count is missing"), "{error}");
    }
}
