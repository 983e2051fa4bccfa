//! Which login pods take no new logins, such that the wanted number still do.

use super::pod::Login;
use crate::input::Trouble;
use crate::output::Leave;

pub struct Closing {
    pub indices: Vec<usize>,
    /// As many as cover the spares.
    pub replicas: usize,
}

impl Closing {
    /// `taken` are the indices of all pods, also of those that are ending.
    pub fn choose(all: &[Login], taken: &[usize], target: usize, template_is_live: bool) -> Self {
        let (regular, mut surplus): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.index < target);
        // The StatefulSet fills a gap below a spare, which must go on serving meanwhile.
        surplus.sort_by_key(|it| !it.pod.ready);
        let is_stale = |it: &&&Login| it.unfit.is_some() && it.pod.running && !it.is_opaque;
        let mut stale = Vec::from_iter(regular.iter().filter(is_stale));
        let sound = regular.iter().filter(|it| it.unfit.is_none() && it.pod.ready).count();
        let spares =
            surplus.iter().filter(|it| it.unfit.is_none()).take(target - sound).enumerate();
        // With the wanted number short for another cause, a spare that has not started would be no
        // better off.
        let spares = Vec::from_iter(
            spares.filter(|(n, it)| it.pod.running || *n < stale.len()).map(|(_, it)| it),
        );
        let missing = if template_is_live { stale.len().saturating_sub(spares.len()) } else { 0 };
        let coming = (target..).filter(|index| !taken.contains(index)).take(missing);
        let replicas = spares
            .iter()
            .map(|it| it.index)
            .chain(coming)
            .map(|it| it + 1)
            .fold(target, usize::max);

        // A spare that is open again is ready only a moment later.
        let open =
            sound + spares.iter().filter(|it| it.pod.ready && it.pod.closes_at.is_none()).count();
        let may_close =
            if template_is_live { (open + stale.len()).saturating_sub(target) } else { 0 };
        let has_no_room =
            spares.iter().any(|it| matches!(it.pod.trouble, Some(Trouble::Unschedulable(_))));
        stale.sort_by_key(|it| (it.pod.closes_at.is_none(), it.users != Some(&[])));
        let stale = stale.iter().enumerate().filter(|(rank, it)| {
            *rank < may_close || (it.unfit == Some(Leave::NodeLeaving) && has_no_room)
        });
        let surplus =
            surplus.iter().filter(|it| spares.iter().all(|spare| spare.index != it.index));
        Self {
            indices: stale.map(|(_, it)| it.index).chain(surplus.map(|it| it.index)).collect(),
            replicas,
        }
    }
}
