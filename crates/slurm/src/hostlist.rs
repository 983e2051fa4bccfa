//! Slurm's host lists, such as `gpu-[0-3,7],cpu-1`.

use std::collections::{BTreeMap, BTreeSet};

/// The most names that a list may stand for, which is also the most nodes that Slurm can hold.
const MAX_HOSTS: usize = 65_536;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a host list of at most {MAX_HOSTS} names")]
pub struct Invalid(String);

pub fn expand(list: &str) -> Result<Vec<String>, Invalid> {
    let mut depth = 0;
    let terms = list.split(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    });
    let mut hosts = Vec::new();
    for term in terms.filter(|term| !term.is_empty()) {
        expand_term(term, &mut hosts).ok_or_else(|| Invalid(list.to_owned()))?;
    }
    Ok(hosts)
}

fn expand_term(term: &str, hosts: &mut Vec<String>) -> Option<()> {
    let Some((prefix, rest)) = term.split_once('[') else {
        hosts.push(term.to_owned());
        return (!term.contains(']') && hosts.len() <= MAX_HOSTS).then_some(());
    };
    let (ranges, suffix) = rest.split_once(']')?;
    for range in ranges.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (low, high, width) =
            (first.parse::<u64>().ok()?, last.parse::<u64>().ok()?, first.len());
        high.checked_sub(low)?;
        for number in low..=high {
            expand_term(&format!("{prefix}{number:0width$}{suffix}"), hosts)?;
        }
    }
    Some(())
}

/// A list for each group of hosts.
pub fn compress_groups<'a, Group: Ord, Name: AsRef<str> + ?Sized + 'a>(
    hosts: impl IntoIterator<Item = (Group, &'a Name)>,
) -> impl Iterator<Item = (Group, String)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    hosts.into_iter().for_each(|(group, host)| groups.entry(group).or_default().push(host));
    groups.into_iter().map(|(group, hosts)| (group, compress(hosts)))
}

/// The list that names these hosts, each once and in order.
pub fn compress<'a, Name: AsRef<str> + ?Sized + 'a>(
    hosts: impl IntoIterator<Item = &'a Name>,
) -> String {
    let mut numbered: BTreeMap<&str, BTreeSet<u64>> = BTreeMap::new();
    let mut terms = BTreeSet::new();
    for host in hosts.into_iter().map(Name::as_ref) {
        let (prefix, digits) =
            host.split_at(host.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        match digits.parse() {
            Ok(number) if digits == "0" || !digits.starts_with('0') => {
                numbered.entry(prefix).or_default().insert(number)
            }
            _ => terms.insert(host.to_owned()),
        };
    }
    for (prefix, numbers) in numbered {
        let numbers = Vec::from_iter(numbers);
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        let ranges = runs.collect::<Vec<_>>().join(",");
        terms.insert(if numbers.len() == 1 {
            format!("{prefix}{ranges}")
        } else {
            format!("{prefix}[{ranges}]")
        });
    }
    Vec::from_iter(terms).join(",")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn expands_ranges_padding_and_several_brackets() {
        assert_eq!(expand("gpu-[0-1,7],login").unwrap(), ["gpu-0", "gpu-1", "gpu-7", "login"]);
        assert_eq!(expand("r[1-2]n[09-10]").unwrap(), ["r1n09", "r1n10", "r2n09", "r2n10"]);
        assert_eq!(expand("").unwrap(), [""; 0]);
    }

    #[test]
    fn refuses_what_is_broken_or_huge() {
        for list in ["a[1", "a1]", "a[2-1]", "a[x]", "a[0-99999999999]"] {
            assert!(expand(list).is_err(), "{list}");
        }
    }

    #[test]
    fn compresses_as_slurm_does() {
        assert_eq!(compress(["gpu-2", "gpu-10", "gpu-1", "cpu-0", "gpu-3"]), "cpu-0,gpu-[1-3,10]");
    }

    proptest! {
        #[test]
        fn compressing_loses_nothing(
            hosts in prop::collection::btree_set("[ab]-?[0-9]{0,2}", 0..40)
        ) {
            let expanded = expand(&compress(hosts.iter())).unwrap();
            prop_assert_eq!(expanded.len(), hosts.len());
            prop_assert_eq!(BTreeSet::from_iter(expanded), hosts);
        }
    }
}
