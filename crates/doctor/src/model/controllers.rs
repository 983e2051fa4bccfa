//! Which workloads serve a custom resource, and what they say of it.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use super::item::Item;
use super::log::ContainerLog;
use super::rbac::Account;
use super::trouble::{PATIENCE, Trouble, Troubles, Weight};
use super::world::World;
use crate::kinds::Role;
use crate::object::is_built_in;
use crate::view::View;

impl<'a> World<'a> {
    /// Those whose roles name the kind's group and let them write its objects or their status.
    /// Where the input has no roles, those that are named after the group, or came with its CRD.
    pub fn controllers_of(&self, item: &Item<'a>) -> Vec<Item<'a>> {
        let (group, plural) = (item.object.group(), item.plural());
        let candidates = self.workloads(&self.live).filter(|workload| {
            matches!(workload.kind(), "Deployment" | "StatefulSet" | "DaemonSet")
                && self.owner(workload).is_none_or(|owner| owner.kind() != item.kind())
        });
        let writes = |workload: &&Item<'a>| {
            let rights = ["update", "patch"].into_iter().flat_map(|verb| {
                [plural.clone(), format!("{plural}/status")].map(|resource| (verb, resource))
            });
            let mut roles = rights.filter_map(|(verb, resource)| {
                self.granting_role(Account::from(*workload), verb, group, &resource)
            });
            roles.any(|role| {
                role.view::<Role>()
                    .rules()
                    .iter()
                    .any(|rule| rule.api_groups().texts().any(|it| it == group))
            })
        };
        let by_roles = Vec::from_iter(candidates.clone().filter(writes).copied());
        if !by_roles.is_empty() {
            return by_roles;
        }
        let release = self.crd_of(item.object).and_then(|crd| crd.object.release());
        let is_kin = |workload: &&Item<'a>| {
            let name = workload.name();
            let is_named =
                group.split('.').rev().skip(1).any(|word| word.len() > 3 && name.contains(word));
            (is_named || (release.is_some() && workload.release() == release))
                && is_named_like_one(workload)
        };
        candidates.filter(is_kin).copied().collect()
    }

    /// Whether a custom resource is meant to have a status.
    pub fn has_status(&self, item: &Item<'a>) -> bool {
        let crd = self.crd_of(item.object);
        crd.is_some_and(|crd| {
            crd.crd().versions().iter().any(|it| it.status_subresource().is_set())
        })
    }

    /// A custom resource that shows nothing, or nothing of its latest change.
    pub fn is_unanswered(&self, item: &Item<'a>) -> bool {
        let seen = item.status().observed_generation().int();
        let is_behind = seen.is_some() && seen < item.metadata().generation().int();
        !is_built_in(item.group())
            && (item.status().node().entries().next().is_none() || is_behind)
            && !item.is_resting()
    }

    /// The complaints, or else the excuses, that name a custom resource.
    fn logged_of(
        &self,
        item: &Item<'a>,
        controllers: &[Item<'a>],
        of_excuses: bool,
    ) -> Vec<(Item<'a>, &'a str)> {
        let names_it = |line: &&str| {
            names(line).any(|word| word == item.name())
                || (item.name().contains('.') && line.contains(item.name()))
        };
        let key = format!("{}/{}", item.namespace, item.name());
        let is_namesake = |it: &&Item| {
            it.name() == item.name() && it.namespace == item.namespace && it.group() == item.group()
        };
        let is_only_one = LazyCell::new(|| self.live.all.iter().filter(is_namesake).count() == 1);
        let pods = self.live.of("Pod").filter(|pod| !self.logs_of(pod).is_empty());
        let of_pod = |pod: &Item<'a>| {
            let top = self.top(pod);
            let is_controller = controllers.iter().any(|it| it.is(&top));
            let is_own = self.owner(&top).is_some_and(|owner| owner.is(item));
            let logs = self.logs_of(pod).iter().filter(|log| !log.previous && !is_own);
            let is_about_it = |line: &&str| {
                let names_kind =
                    || line.to_ascii_lowercase().contains(&item.kind().to_ascii_lowercase());
                // One that shows no trouble may only have the same name as one that does.
                let is_distinct = item.name() != item.namespace || line.contains(&key);
                let is_by_key = is_controller && line.contains(&key) && *is_only_one;
                let is_plain = is_distinct && (of_excuses || !item.says_it_works() || is_by_key);
                names_it(line)
                    && (names_kind()
                        || is_plain
                            && (is_controller
                                || is_named_like_one(&top)
                                || line.contains(item.namespace)))
            };
            let complaints = logs.flat_map(|log| {
                if of_excuses {
                    log.excuses_about(is_about_it)
                } else {
                    log.complaints_about(is_about_it)
                }
            });
            Vec::from_iter(complaints.map(|line| (top, line)))
        };
        pods.flat_map(of_pod).collect()
    }

    /// Adds to each custom resource in trouble its controllers, and what their logs say of it. Adds
    /// those that show no trouble themselves, because no controller gets as far as writing it.
    pub(super) fn ask_controllers(&self, troubles: &mut Troubles<'a>) {
        let resources = self.live.all.iter().filter(|item| !is_built_in(item.group()));
        let kind_of = |item: &Item<'a>| (item.object.group(), item.object.kind());
        let answered = HashSet::<_>::from_iter(
            resources
                .clone()
                .filter(|it| it.status().node().entries().next().is_some())
                .map(kind_of),
        );
        let complained_of = HashSet::<_>::from_iter(
            self.logs.all().flat_map(ContainerLog::complaints).flat_map(names),
        );
        let spoken_of = HashSet::<_>::from_iter(
            self.logs.all().flat_map(|log| &log.lines).flat_map(|it| names(it)),
        );
        let mut by_kind = HashMap::new();
        for item in resources {
            let known = troubles.by_id.get(&item.id()).copied();
            let is_logged = names(item.object.name()).all(|word| complained_of.contains(word));
            let is_waiting = self.is_unanswered(item)
                && !item.is_deleted()
                && self.has_lasted(item.metadata().creation_timestamp().time(), PATIENCE);
            if known.is_none() && !is_logged && !is_waiting {
                continue;
            }
            let mut controllers: Vec<_> =
                by_kind.entry(kind_of(item)).or_insert_with(|| self.controllers_of(item)).clone();
            let mut logged =
                if is_logged { self.logged_of(item, &controllers, false) } else { Vec::new() };
            let is_open = known.is_some() || is_waiting;
            if logged.is_empty()
                && is_open
                && names(item.object.name()).all(|word| spoken_of.contains(word))
            {
                logged = self.logged_of(item, &controllers, true);
            }
            controllers
                .extend(logged.first().filter(|_| controllers.is_empty()).map(|(who, _)| *who));
            let is_new = item.status().node().entries().next().is_none();
            let is_down =
                !controllers.is_empty() && controllers.iter().all(|it| it.counts().2 == 0);
            let should_answer = self.has_status(item) || answered.contains(&kind_of(item));
            let words = match () {
                () if logged.len() > usize::from(item.says_it_works() && !is_waiting) => {
                    Some("its controller gets no further with it")
                }
                () if !is_waiting => None,
                () if is_down && should_answer => Some("no controller has answered it"),
                () if (is_new && answered.contains(&kind_of(item)))
                    || self.blind_spot(item, &controllers).is_some() =>
                {
                    Some("no controller has answered it")
                }
                () => None,
            };
            // Nothing shows how long ago that change was made.
            let is_behind = (is_waiting && !is_new)
                .then_some((Weight::Doubtful, "its controller has not seen its latest change"));
            // Many a kind is only read by its controller.
            let is_unserved = (is_waiting && controllers.is_empty() && self.has_status(item))
                .then_some((Weight::IfAwaited, "no operator has answered it"));
            let verdict = words.map(|words| (Weight::Stuck, words)).or(is_behind).or(is_unserved);
            let index = known.or_else(|| {
                verdict.map(|(weight, words)| troubles.add(Trouble::new(item, weight, words)))
            });
            if let Some(trouble) = index.map(|index| &mut troubles.all[index]) {
                trouble.weight = if words.is_some() && trouble.weight == Weight::IfAwaited {
                    Weight::Stuck
                } else {
                    trouble.weight
                };
                (trouble.controllers, trouble.logged) = (controllers, logged);
            }
        }
    }

    /// The controller, and the sign that it watches other namespaces than a resource's, if every
    /// one of its controllers does.
    pub fn blind_spot(
        &self,
        item: &Item<'a>,
        controllers: &[Item<'a>],
    ) -> Option<(Item<'a>, String)> {
        let has_it = |text: &str| names(text).any(|word| word == item.namespace);
        let is_scope = |name: &str| {
            let name = name.to_ascii_lowercase();
            name.contains("namespace")
                && (name.contains("watch") || name.ends_with("namespaces"))
                && !["ignore", "exclude", "deny", "all", "selector"]
                    .iter()
                    .any(|word| name.contains(word))
        };
        let sign = |controller: &Item<'a>| {
            let flag = controller
                .flags()
                .into_iter()
                .find(|(name, value, _)| is_scope(name) && !value.is_empty());
            let flag = flag.filter(|(_, value, _)| !has_it(value) && !value.contains(['*', '(']));
            let mut variables = controller.containers().flat_map(|it| it.env().iter());
            let own =
                variables.find(|it| is_scope(it.name()) && it.field_path() == "metadata.namespace");
            let is_confined = |name: &str, value: &str| {
                let name = name.to_ascii_lowercase();
                name.contains("namespace")
                    && ["only", "own", "single", "current", "scoped"]
                        .iter()
                        .any(|it| name.contains(it))
                    && value == "true"
            };
            let switch = controller
                .containers()
                .flat_map(|it| it.env().iter())
                .find(|it| is_confined(it.name(), it.value()));
            let pods = self
                .live
                .within("Pod", controller.namespace)
                .filter(|pod| self.top(pod).is(controller));
            let lines =
                Vec::from_iter(pods.flat_map(|pod| self.logs_of(pod)).flat_map(|log| &log.lines));
            let told = lines.iter().find(|line| {
                let lower = line.to_ascii_lowercase();
                lower.contains("namespace")
                    && ["watch", "informer", "cache"].iter().any(|it| lower.contains(it))
                    && !lower.contains("all namespaces")
                    && names(line).any(|word| word == controller.namespace)
            });
            let is_elsewhere = controller.namespace != item.namespace;
            flag.map(|(name, value, _)| format!("it has {name}={value}"))
                .or(switch.filter(|_| is_elsewhere).map(|it| format!("it has {}=true", it.name())))
                .or(own
                    .filter(|_| is_elsewhere)
                    .map(|it| format!("its {} is its own namespace", it.name())))
                .or(told
                    .filter(|_| is_elsewhere && !lines.iter().any(|it| has_it(it)))
                    .map(|line| format!("it logs: {line}")))
        };
        let signs =
            controllers.iter().map(|it| Some((*it, sign(it)?))).collect::<Option<Vec<_>>>()?;
        signs.into_iter().next().filter(|_| !item.namespace.is_empty())
    }
}

fn is_named_like_one(workload: &Item) -> bool {
    ["operator", "controller", "manager"].iter().any(|word| workload.name().contains(word))
}

/// The words of a text that can be names.
fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
}
