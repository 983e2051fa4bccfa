//! Carrying out an edit.

use http::Method;
use serde_json::{Value, json};

use super::layout::{self, Layout};
use super::{Association, Edit, IDS_PER_URL, Limits, Qos, Tres};
use crate::rest::{Client, Error, Plugin, Transport};

impl<T: Transport> Client<T> {
    pub async fn edit(&self, cluster: &str, edit: &Edit) -> Result<(), Error> {
        let (path, body) = match edit {
            Edit::SetQos { name, qos, old } => {
                ("qos/", json!({ "qos": [qos_record(name, qos, old)] }))
            }
            Edit::AddAccount { association, description } => {
                let record = new_account(association);
                let which = json!({
                    "accounts": [association.account],
                    "clusters": [cluster],
                    "association": record
                });
                let account = json!({ "description": description });
                (
                    "accounts_association/",
                    json!({ "association_condition": which, "account": account }),
                )
            }
            Edit::SetAccount { association, .. } => (
                "associations/",
                json!({ "associations": [changed_account(cluster, association)] }),
            ),
            Edit::AddMembers { accounts, default, users, comment } => {
                let mut which =
                    json!({ "accounts": accounts, "users": users, "clusters": [cluster] });
                which["association"] = json!({ "comment": comment });
                let user =
                    default.as_ref().map_or(json!({}), |name| json!({ "defaultaccount": name }));
                ("users_association/", json!({ "association_condition": which, "user": user }))
            }
            Edit::SetMembers { associations, .. } => {
                let records: Vec<_> = associations.iter().map(|it| change(cluster, it)).collect();
                ("associations/", json!({ "associations": records }))
            }
            Edit::RemoveQos(name) => return self.delete(&format!("qos/{name}")).await,
            Edit::RemoveAccount(name) => {
                return self.dissociate(cluster, name, &[String::new()]).await;
            }
            Edit::ForgetAccount(name) => return self.delete(&format!("account/{name}")).await,
            Edit::RemoveMembers { account, users, forget } => {
                let kept = Vec::from_iter(users.iter().filter(|it| !forget.contains(it)).cloned());
                if !kept.is_empty() {
                    self.dissociate(cluster, account, &kept).await?;
                }
                // slurmctld gives a default account to the first record with the user's UID, and
                // does so again when an association goes. So the record must not outlast that.
                for user in forget {
                    self.delete(&format!("user/{user}")).await?;
                }
                return Ok(());
            }
        };
        self.write(Plugin::Database, Method::POST, path, Some(body)).await
    }

    /// By ID, as a query cannot say "no user" or "no partition". One without an ID would mean all.
    async fn dissociate(
        &self,
        cluster: &str,
        account: &str,
        users: &[String],
    ) -> Result<(), Error> {
        for ids in self.ids(cluster, account, users).await?.chunks(IDS_PER_URL) {
            let ids: Vec<_> = ids.iter().map(u32::to_string).collect();
            self.delete(&format!(
                "associations/?cluster={cluster}&account={account}&id={}",
                ids.join("%2C")
            ))
            .await?;
        }
        Ok(())
    }

    async fn delete(&self, path: &str) -> Result<(), Error> {
        self.write(Plugin::Database, Method::DELETE, path, None).await
    }
}

fn qos_record(name: &str, qos: &Qos, old: &Limits) -> Value {
    let mut record = json!({
        "name": name,
        "description": qos.description,
        "priority": count(Some(qos.priority)),
        "preempt": { "list": qos.preempt, "mode": qos.preempt_mode },
        "flags": qos.flags,
    });
    put_limits(&mut record, &layout::QOS, &qos.limits, old);
    record
}

fn new_account(association: &Association) -> Value {
    let mut record = json!({
        "parent": association.parent,
        "comment": association.comment,
        "fairshare": association.shares,
    });
    if let Some(default) = &association.default_qos {
        record["defaultqos"] = json!(default);
        record["qoslevel"] = json!(association.qos);
    }
    put_limits(&mut record, &layout::NEW_ASSOCIATION, &association.limits, &Limits::default());
    record
}

fn changed_account(cluster: &str, association: &Association) -> Value {
    let mut record = change(cluster, association);
    record["parent_account"] = json!(association.parent);
    record["shares_raw"] = json!(association.shares);
    record["qos"] = json!(association.qos);
    record["default"] = json!({ "qos": association.default_qos.as_deref().unwrap_or_default() });
    record
}

fn change(cluster: &str, association: &Association) -> Value {
    let mut record = json!({
        "cluster": cluster,
        "account": association.account,
        "user": association.user,
        "partition": association.partition,
        "comment": association.comment,
        // An empty list changes nothing. With none at all, the inherited list would become its own.
        "qos": [],
    });
    if association.is_default {
        record["is_default"] = json!(true);
    }
    // Here slurmrestd itself removes the resources that are left out.
    put_limits(&mut record, &layout::ASSOCIATION, &association.limits, &Limits::default());
    put(&mut record, layout::GRP_JOBS_ACCRUE, count(association.grp_jobs_accrue));
    for (pointer, amounts) in layout::OTHER_TRES.iter().zip(&association.other_tres) {
        put(&mut record, pointer, tres(amounts, &Tres::new()));
    }
    record
}

fn put_limits(record: &mut Value, layout: &Layout, limits: &Limits, old: &Limits) {
    for (pointer, limit) in layout.counts.iter().zip(limits.counts()) {
        put(record, pointer, count(limit));
    }
    for ((pointer, amounts), old) in layout.amounts.iter().zip(limits.amounts()).zip(old.amounts())
    {
        put(record, pointer, tres(amounts, old));
    }
}

fn put(record: &mut Value, pointer: &str, value: Value) {
    *pointer.split('/').skip(1).fold(record, |place, key| &mut place[key]) = value;
}

/// Infinity clears a limit, whereas an unset number leaves it as it is.
fn count(limit: Option<u32>) -> Value {
    json!({ "set": limit.is_some(), "infinite": limit.is_none(), "number": limit.unwrap_or(0) })
}

/// A count of -1 removes each resource that only `old` has.
fn tres(amounts: &Tres, old: &Tres) -> Value {
    let gone = old.keys().filter(|name| !amounts.contains_key(*name)).map(|name| (name, json!(-1)));
    let all = amounts.iter().map(|(name, count)| (name, json!(count))).chain(gone);
    all.map(|(name, count)| match name.split_once('/') {
        Some((kind, name)) => json!({ "type": kind, "name": name, "count": count }),
        None => json!({ "type": name, "count": count }),
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resource_that_is_no_longer_limited_is_named_for_removal() {
        let (new, old) =
            ([("cpu".into(), 4)].into(), [("cpu".into(), 2), ("gres/gpu".into(), 1)].into());
        let expected =
            json!([{ "type": "cpu", "count": 4 }, { "type": "gres", "name": "gpu", "count": -1 }]);
        assert_eq!(tres(&new, &old), expected);
    }
}
