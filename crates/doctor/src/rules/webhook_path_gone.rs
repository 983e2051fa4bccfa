//! A webhook calls a path that its server does not have.

use super::rule::Rule;
use crate::finding::Finding;
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::Container;
use crate::model::callee::{Backend, Hook};
use crate::model::item::Item;
use crate::model::release::numbers;
use crate::model::workload::split_image;
use crate::model::world::World;
use crate::view::{Text, View};

pub const RULE: Rule = Rule {
    name: "webhook-path-gone",
    summary: "A webhook calls a path that its server does not have.",
    page: r"The server answers 404, which the API server reports as `the server could not find the
requested resource`. Either the configuration is left over from an older release, or the server's
image is older than its chart. cert-manager is not the cause.

Live, the path is called to be sure. In a dump the signs are that error, a version label behind
the server's, or a path that names an API version which the CRD no longer serves.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (hook, backend) in world.served_hooks() {
        let (Some(server), reference) = (backend.servers.first(), backend.reference) else {
            continue;
        };
        let probe = world.probe(&reference);
        let is_gone = is_gone(world, hook, backend);
        if out.is_explained(&hook.config)
            || (out.is_accounted_for(&hook.config)
                && !is_gone
                && hook.config.is_live
                && !backend.servers[0].is_live)
            || (probe.result() == "answers" && !is_gone)
        {
            continue;
        }
        let lag = hook.config.lags_behind(server).filter(|_| hook.config.is_live);
        let lag = lag.map(|(old, new)| {
            format!("it is labelled as of {old}, and its server, {server}, as of {new}")
        });
        let unserved =
            unserved_version(world, hook, reference.path).filter(|_| hook.config.is_live);
        let call = is_gone.then(|| format!("{reference} answers 404 at {}", reference.path));
        let finding = if let Some((image, chart)) = old_image(server).filter(|_| lag.is_none()) {
            let message = format!(
                "its image, {image}, is older than its chart's version, {chart}, \
                 and may lack the path {}",
                reference.path
            );
            Finding::new(hook.severity(is_gone), server, image, message).fix(Fix::new(
                "run the image that the chart was made for, or install the chart of that image",
            ))
        } else if is_gone
            || hook.failures(world).any(|symptom| says_404(symptom.message))
            || lag.is_some()
            || unserved.is_some()
        {
            let is_ours = |other: &(&Hook, &Backend)| other.0.config.is(&hook.config);
            let is_all_gone = world
                .served_hooks()
                .filter(is_ours)
                .all(|(other, backend)| self::is_gone(world, other, backend));
            let fix = if is_all_gone || !is_gone {
                Fix::new("delete this one configuration, which the current release does not have")
                    .delete(&hook.config)
                    .safe_if(is_gone)
            } else {
                Fix::new(format!("remove the webhook {} from it, or correct its path", hook.name))
            };
            let verb = if is_gone { "does not have" } else { "probably no longer has" };
            Finding::new(
                hook.severity(is_gone),
                &hook.config,
                reference.node.path(),
                format!("it calls {}, which its server {verb}", reference.path),
            )
            .fix(fix)
        } else {
            continue;
        };
        let victims = hook.victims(world);
        out.add(
            finding
                .because([hook.describe()].into_iter().chain(call).chain(lag).chain(unserved))
                .because(hook.failures(world).take(1))
                .affects(victims.iter().chain([&hook.config])),
        );
    }
}

fn says_404(message: &str) -> bool {
    message.contains("could not find the requested resource")
        || message.contains("404 page not found")
}

fn is_gone<'a>(world: &World<'a>, hook: &Hook<'a>, backend: &Backend) -> bool {
    match world.probe(&backend.reference).result().text() {
        "not-found" => true,
        "answers" => false,
        _ => hook.failures(world).any(|symptom| symptom.is_current && says_404(symptom.message)),
    }
}

/// The API version in a path such as `/mutate-example-com-v1alpha1-widget`, if the CRD does not
/// serve it.
fn unserved_version(world: &World, hook: &Hook, path: &str) -> Option<String> {
    let is_version = |word: &&str| {
        word.strip_prefix('v').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let version = path.split(['/', '-']).find(is_version)?;
    let rule = hook.node.rules().first();
    let crd = world.crd_named(rule.api_groups().first().text(), rule.resources().first().text())?;
    let is_about_it = path.contains(&crd.crd().names().kind().to_lowercase());
    (is_about_it && !crd.served_versions().any(|served| served == version))
        .then(|| format!("the path is for {version}, which {crd} does not serve"))
}

/// The image, if its tag is a minor release or more behind the label, and no container's is in
/// step.
fn old_image<'a>(server: &Item<'a>) -> Option<(&'a Text, &'a str)> {
    let (label, object) = (server.object.app_version()?, server.object);
    let minor = |text| numbers(text).map(|parts| (parts[0], parts[1]));
    let tag = |container: &'a Container| minor(split_image(container.image().text()).1);
    let main = object
        .containers()
        .find(|container| container.ports().is_set() && !container.image().contains("proxy"))?;
    (tag(main)? < minor(label)?
        && object.containers().all(|container| tag(container) != minor(label)))
    .then_some((main.image(), label))
}

#[test]
fn example() {
    use super::fixture::*;
    let hook = webhook(WIDGETS, "").replace("/check", "/mutate-example-com-v1alpha1-widget");
    Case::new([WIDGET], [CRD_V1, SERVICE, &hook, &server(1)]).assert_cured_by(
        &RULE,
        "v1alpha1-widget",
        "v1-widget",
    );
}
