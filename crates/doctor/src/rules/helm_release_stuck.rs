//! A Helm release's last operation failed or never ended.

use super::cause::{self, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;
use crate::printable::printable;

pub const RULE: Rule = Rule {
    name: "helm-release-stuck",
    summary: "A Helm release's last operation failed or never ended.",
    page: r"A failed release is reported with the reason that Helm recorded. After Helm is killed,
its record stays pending, and every later command says that another operation is in progress. A Helm
that is still running looks the same, so that is a warning for 15 minutes.

Keep the record's Secret. It is Helm's only list of what the release made, and without it all of
that is left behind. Where a hook or a workload of the release is stuck, that is reported instead.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    trouble.item.helm_record()?;
    let reason = world.symptoms().of(&trouble.item).next().map(|it| it.message);
    let fix = recover(world, &trouble.item);
    Some(
        match reason.and_then(Sign::read) {
            Some(sign) => {
                finding(trouble, format!("{}: {}", trouble.words, sign.meaning)).fix(Fix {
                    summary: printable(format_args!("{}; then {}", sign.fix, fix.summary)),
                    ..fix
                })
            }
            None => finding(trouble, &trouble.words).fix(fix),
        }
        .because(reason),
    )
}

/// How to get Helm going again, once nothing else is in its way.
pub fn recover<'a>(world: &World<'a>, item: &Item<'a>) -> Fix {
    let Some(record) = item.object.helm_record() else { return Fix::default() };
    let all = world.live.within("Secret", item.namespace).filter_map(|it| it.object.helm_record());
    let good = all.filter(|it| {
        it.release() == record.release() && matches!(it.status(), "deployed" | "superseded")
    });
    let is_removal = record.status() == "uninstalling";
    let revision =
        good.map(|it| it.revision()).max().filter(|_| !is_removal).unwrap_or(record.revision());
    let rollback = format!("`helm rollback {} {revision}`", record.release());
    let words = [
        "helm",
        "rollback",
        &format!("--namespace={}", item.namespace),
        "--",
        record.release(),
        &revision.to_string(),
    ];
    match () {
        () if is_removal => Fix::new(format!(
            "to remove the release, run `helm uninstall {}` again; to keep it, {rollback}",
            record.release()
        )),
        () if record.is_under_way() => {
            Fix::new(format!("if no Helm is running, {rollback}, and upgrade again")).run(&words)
        }
        () => Fix::new("run the `helm upgrade` again"),
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::dump([&helm_record(1, "deployed"), &helm_record(2, "pending-upgrade")]).assert_cured_by(
        &RULE,
        "pending-upgrade",
        "deployed",
    );
}

#[test]
fn no_fix_deletes_a_record() {
    use super::fixture::*;
    for status in ["uninstalling", "pending-install", "pending-rollback", "failed"] {
        let found = Case::dump([&helm_record(1, status)]).findings(&RULE);
        assert!(!serde_json::json!(found[0].fix).to_string().contains("delete"), "{found:?}");
    }
}
