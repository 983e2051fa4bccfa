//! Makes a worker's record again with other resources, and keeps its place in reservations and
//! queued jobs.
//!
//! Slurm can change a record's resources in no other way. A reconfigure that finds a record missing
//! fails the jobs that name it and deletes its reservations, so this is done by the one who also
//! runs the reconfigures. Meanwhile a stand-in holds the worker's place in each reservation, and
//! its name says whose place that is.

use anyhow::Result;
use slurmyard_protocol::{
    AWAY, REASON_PREFIX, REASON_STARTING, Replacement, field_of, record_mark,
};
use slurmyard_slurm::hostlist;

use crate::log::log;
use crate::slurm_cli::record::{Record, scontrol};

/// At a reconfigure, Slurm hides a record whose address does not resolve.
const NOWHERE: &str = "NodeAddr=localhost";

#[derive(Debug, PartialEq)]
struct Reservation {
    name: String,
    nodes: Vec<String>,
    is_of_all: bool,
}

fn parse(shown: &str) -> Vec<Reservation> {
    let reservation = |line: &str| {
        let (name, rest) = line.strip_prefix("ReservationName=")?.split_once(" StartTime=")?;
        let field = |key| field_of(rest, key);
        let is_of_all =
            field("Flags=")?.split(',').any(|flag| ["ALL_NODES", "PART_NODES"].contains(&flag));
        Some(Reservation {
            name: name.to_owned(),
            nodes: hostlist::expand(field("Nodes=")?).ok()?,
            is_of_all,
        })
    };
    shown.lines().filter_map(reservation).collect()
}

fn reservations() -> Result<Vec<Reservation>> {
    Ok(parse(&scontrol(&["--oneliner", "show", "reservation"])?))
}

fn set_nodes(reservation: &Reservation, nodes: &str) -> Result<()> {
    scontrol(&[
        "update",
        &format!("ReservationName={}", reservation.name),
        &format!("Nodes={nodes}"),
    ])
    .map(drop)
}

fn swap(reservation: &Reservation, old: &str, new: &str) -> Result<()> {
    set_nodes(
        reservation,
        &hostlist::compress(reservation.nodes.iter().map(|it| if it == old { new } else { it })),
    )
}

/// Sets `has_changed` if Slurm must be reconfigured, which makes queued jobs find the new record by
/// its name.
pub fn replace(wanted: &Replacement, has_changed: &mut bool) -> Result<()> {
    let (worker, away) = (&wanted.new.workers, format!("{}{AWAY}", wanted.new.workers));
    let Some(old) = Record::read_many(worker)?.pop().filter(|record| mark(record) == wanted.old)
    else {
        return Ok(());
    };
    if !old.is_closed() && !old.is(&["POWERED_DOWN"]) {
        return Ok(());
    }
    log!("making the record of {worker} again");
    let holding =
        Vec::from_iter(reservations()?.into_iter().filter(|it| it.nodes.contains(worker)));
    let (node, cpus) = (format!("NodeName={worker}"), format!("CPUs={}", old.field("CPUTot")));
    let mut make = || {
        if !holding.is_empty() {
            // One may be left from an attempt that was cut short.
            let _ =
                scontrol(&["create", &format!("NodeName={away}"), &cpus, NOWHERE, "State=FUTURE"]);
        }
        holding.iter().try_for_each(|reservation| swap(reservation, worker, &away))?;
        scontrol(&["delete", &node])?;
        let state = if wanted.instance_type.is_some() {
            &["State=FUTURE", NOWHERE][..]
        } else {
            &["State=CLOUD"]
        };
        scontrol(
            &[&["create", &node], state, &Vec::from_iter(wanted.new.conf.split(' '))].concat(),
        )?;
        *has_changed = true;
        if let Some(kind) = &wanted.instance_type {
            scontrol(&[
                "update",
                &node,
                "State=DOWN",
                &format!("Reason={REASON_STARTING}"),
                &format!("InstanceType={kind}"),
            ])?;
        }
        // An administrator may have drained it since this was asked for.
        let theirs =
            Some(old.reason()).filter(|it| old.is(&["DRAIN"]) && !it.starts_with(REASON_PREFIX));
        let reason = theirs
            .or(wanted.new.hold.as_deref())
            .or(wanted.instance_type.as_ref().map(|_| REASON_STARTING));
        reason.map_or(Ok(()), |it| {
            scontrol(&["update", &node, "State=DRAIN", &format!("Reason=\"{it}\"")]).map(drop)
        })
    };
    let made = make();
    give_back()?;
    holding
        .iter()
        .filter(|it| it.is_of_all)
        .try_for_each(|reservation| set_nodes(reservation, "ALL"))?;
    made
}

fn mark(record: &Record) -> String {
    let number = |key| record.field(key).parse().unwrap_or_default();
    // What follows in brackets is "null", or the sockets that the devices are near.
    let gres = record.field("Gres").split('(').next().unwrap_or_default();
    record_mark(
        record.field("InstanceId"),
        record.field("InstanceType"),
        number("CPUTot"),
        number("RealMemory"),
        gres,
    )
}

/// Puts each worker back where a stand-in has its place. It fails while such a worker has no
/// record.
pub fn give_back() -> Result<()> {
    let stand_in = |it: &Reservation| {
        it.nodes.iter().find(|name| name.ends_with(AWAY) && is_worker(name)).cloned()
    };
    while let Some(away) = reservations()?.iter().find_map(stand_in) {
        for reservation in reservations()?.iter().filter(|it| it.nodes.contains(&away)) {
            swap(reservation, &away, away.trim_end_matches(AWAY))?;
        }
        scontrol(&["delete", &format!("NodeName={away}")])?;
    }
    Ok(())
}

fn is_worker(away: &str) -> bool {
    away.trim_end_matches(AWAY)
        .rsplit_once('-')
        .is_some_and(|(_, index)| index.parse::<u32>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reservation_is_read_whatever_its_name() {
        let shown = "ReservationName=a Nodes=b StartTime=1 Nodes=cpu-[0-1] NodeCnt=2 \
            Flags=MAINT,ALL_NODES\nNo more\n";
        let nodes = vec!["cpu-0".to_owned(), "cpu-1".to_owned()];
        assert_eq!(
            parse(shown),
            [Reservation { name: "a Nodes=b".into(), nodes, is_of_all: true }]
        );
    }
}
