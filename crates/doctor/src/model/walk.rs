//! The walk from what the user waits for down to the first thing that is wrong.

use std::collections::BTreeSet;

use super::item::Item;
use super::sign::Sign;
use super::trouble::{Trouble, Troubles, Weight};
use super::waits::Candidates;
use super::world::World;
use crate::kinds::Event;
use crate::object::Id;
use crate::view::View;

impl<'a> World<'a> {
    pub fn troubles(&self) -> &Troubles<'a> {
        self.troubles.get_or_init(|| {
            let mut troubles = self.gather();
            self.ask_controllers(&mut troubles);
            let needs = self.link(&troubles);
            settle(&mut troubles.all, &needs);
            for (index, needs) in needs.iter().enumerate() {
                troubles.all[index].is_cause |= self.has_own_fault(&troubles, index, needs);
            }
            troubles
        })
    }

    fn gather(&self) -> Troubles<'a> {
        let mut troubles = Troubles::default();
        let mut warnings = Vec::from_iter(
            self.live.of("Event").filter(|it| it.view::<Event>().kind() == "Warning"),
        );
        warnings.sort_by_key(|it| std::cmp::Reverse(it.view::<Event>().last_timestamp().time()));
        for warning in warnings {
            let event = warning.object.view::<Event>();
            if let Some(subject) = self.live.referred(event.subject(), warning.namespace) {
                troubles.events.entry(subject.id()).or_default().push(event);
            }
        }
        self.live
            .of("Pod")
            .for_each(|pod| troubles.pods.entry(self.top(pod).id()).or_default().push(*pod));
        let own = self.live.all.iter().filter_map(|item| self.trouble_of(item, &troubles));
        let all = Vec::from_iter(own.chain(self.releases().filter_map(|it| self.of_release(it))));
        for trouble in all {
            let weight = if self.is_superseded(&trouble.item) {
                trouble.weight.max(Weight::Doubtful)
            } else {
                trouble.weight
            };
            troubles.add(Trouble { weight, ..trouble });
        }
        troubles
    }

    /// An attempt that has failed for good, under an owner that has since come to work.
    fn is_superseded(&self, item: &Item<'a>) -> bool {
        let (failed, ready) = (item.condition("Failed"), item.condition("Ready"));
        let end = [(failed, failed.status() == "True"), (ready, ready.reason() == "Failed")];
        let ended =
            end.iter().find(|(_, has_ended)| *has_ended).and_then(|(it, _)| it.since().time());
        let owner = self.owner(item).filter(|owner| owner.is_failing() == Some(false));
        ended.is_some()
            && owner.is_some_and(|owner| owner.condition("Ready").since().time() > ended)
    }

    /// All that an object, or its controller, has said of its trouble.
    pub fn said_of(&self, trouble: &Trouble<'a>) -> Vec<String> {
        let own = self.symptoms().of(&trouble.item).map(|symptom| symptom.message);
        let all = own.chain(trouble.logged.iter().map(|(_, line)| *line));
        [trouble.words.clone()]
            .into_iter()
            .chain(all.map(str::to_owned))
            .chain(trouble.item.bad_parts())
            .collect()
    }

    /// For each trouble, those that it waits for.
    fn link(&self, troubles: &Troubles<'a>) -> Vec<BTreeSet<usize>> {
        let others = Candidates::new(&troubles.all);
        let place = |id: Id| troubles.by_id.get(&id).copied();
        let mut needs = vec![BTreeSet::new(); troubles.all.len()];
        for (index, trouble) in troubles.all.iter().enumerate() {
            let item = &trouble.item;
            let own = trouble.controllers.iter();
            let down = own.clone().filter(|_| own.clone().all(|it| it.counts().2 == 0)).copied();
            let wanted =
                self.needs(trouble, &self.said_of(trouble), &others).into_iter().chain(down);
            needs[index].extend(wanted.filter_map(|it| place(it.id())));
            // What may well be as it should is not held against the release that brought it.
            if trouble.weight != Weight::IfAwaited
                || item.is_hook()
                || item.is_deleted()
                || self.owner(item).is_some()
            {
                for holder in self.holders(trouble, &others).iter().filter_map(|it| place(it.id()))
                {
                    needs[holder].insert(index);
                }
            }
        }
        // A part does not wait for its holder, whatever it refers to.
        for (index, trouble) in troubles.all.iter().enumerate() {
            let holders = Vec::from_iter(
                self.holders(trouble, &others).iter().filter_map(|it| place(it.id())),
            );
            needs[index].retain(|need| *need != index && !holders.contains(need));
        }
        // The shortcuts go, so that a chain shows every link.
        let remote = |index: usize| {
            BTreeSet::from_iter(needs[index].iter().flat_map(|it| &needs[*it]).copied())
        };
        let direct = |index: usize| {
            let direct = &needs[index] - &remote(index);
            if direct.is_empty() { needs[index].clone() } else { direct }
        };
        (0..needs.len()).map(direct).collect()
    }

    /// It waits for something, but also tells of a fault that nothing below it has.
    fn has_own_fault(
        &self,
        troubles: &Troubles<'a>,
        index: usize,
        needs: &BTreeSet<usize>,
    ) -> bool {
        let trouble = &troubles.all[index];
        if trouble.is_cause || trouble.item.is_workload() {
            return false;
        }
        let kind = |trouble: &Trouble<'a>| {
            let said = self.said_of(trouble);
            Sign::among(said.iter().map(String::as_str))
                .filter(|it| !it.is_of_a_peer())
                .map(|it| it.kind)
        };
        let is_of_secret =
            |it: &String| it.to_ascii_lowercase().contains("secret") && it.contains("not found");
        let own = kind(trouble).filter(|_| !self.said_of(trouble).iter().any(is_of_secret));
        let only_waits = |need: &usize| {
            let (pods, is_silent) =
                (&troubles.all[*need].pods, kind(&troubles.all[*need]).is_none());
            let runs = |pod| {
                self.failing_container(pod)
                    .is_some_and(|it| it.end().is_null() && it.status.running().is_set())
            };
            is_silent && !pods.is_empty() && pods.iter().all(runs)
        };
        // Its pods may be unready for the very thing that it reports.
        let is_invalid = trouble.item.bad_conditions().any(|it| it.blames_the_spec());
        (own.is_some() && needs.iter().all(|need| kind(&troubles.all[*need]) != own))
            || (is_invalid && needs.iter().all(only_waits))
    }
}

/// What a stuck object waits for is stuck too. A cause waits for nothing, or is the first of a
/// circle.
fn settle(all: &mut [Trouble], needs: &[BTreeSet<usize>]) {
    for weight in [Weight::Stuck, Weight::Doubtful] {
        let mut next = Vec::from_iter((0..all.len()).filter(|index| all[*index].weight == weight));
        while let Some(index) = next.pop() {
            for need in &needs[index] {
                if all[*need].weight > weight {
                    all[*need].weight = weight;
                    next.push(*need);
                }
            }
        }
    }
    for (index, needs) in needs.iter().enumerate() {
        needs.iter().for_each(|need| all[*need].waiters.push(index));
        all[index].is_cause = false;
    }
    let mut is_reached = vec![false; all.len()];
    let ends = (0..all.len()).filter(|index| needs[*index].is_empty());
    let workloads = Vec::from_iter((0..all.len()).filter(|index| all[*index].item.is_workload()));
    for first in ends.chain(workloads).chain(0..all.len()) {
        all[first].is_cause |= !is_reached[first];
        let mut next = vec![first];
        while let Some(index) = next.pop() {
            if !std::mem::replace(&mut is_reached[index], true) {
                next.extend(&all[index].waiters);
            }
        }
    }
}
