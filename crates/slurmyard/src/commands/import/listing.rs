//! What an import tells beside its result. It names fields, and never quotes one that it leaves.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Result, ensure};
use serde_json::Value;
use slurmyard_doctor::printable::printable;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: String,
    /// 0 for a whole file.
    pub line: usize,
    pub path: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, path } = self;
        f.write_str(&printable(if *line == 0 {
            file.clone()
        } else {
            format!("{file}:{line}: {path}")
        }))
    }
}

#[derive(Debug, Default)]
pub struct Listing {
    /// Both by what is said of them.
    pub left: BTreeMap<String, BTreeSet<Place>>,
    remarks: BTreeMap<String, BTreeSet<Place>>,
    faults: BTreeSet<(Place, String)>,
    /// The objects that the result refers to.
    needs: BTreeSet<String>,
}

impl Listing {
    pub fn leave(&mut self, place: &Place, why: &str) {
        self.left.entry(why.to_owned()).or_default().insert(place.clone());
    }

    pub fn remark(&mut self, place: Option<&Place>, remark: &str) {
        self.remarks.entry(remark.to_owned()).or_default().extend(place.cloned());
    }

    pub fn refuse(&mut self, place: &Place, fault: &str) {
        self.faults.insert((place.clone(), fault.to_owned()));
    }

    pub fn ensure_sound(&self) -> Result<()> {
        let faults =
            self.faults.iter().map(|(place, fault)| format!("\n  {place} {}", printable(fault)));
        ensure!(
            self.faults.is_empty(),
            "nothing was imported, so correct the input:{}",
            String::from_iter(faults)
        );
        Ok(())
    }

    pub fn add_needs(&mut self, values: &[Value]) {
        for (key, value) in values.iter().filter_map(Value::as_object).flatten() {
            let inner = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            self.add_needs(inner);
            let kind = match key.as_str() {
                "secret" | "secretName" | "clientSecret" | "secretRef" | "secretKeyRef"
                | "imagePullSecrets" => "Secret",
                "configMap" | "configMapRef" | "configMapKeyRef" => "ConfigMap",
                "claim" | "claimName" => "PersistentVolumeClaim",
                "priorityClassName" => "PriorityClass",
                "serviceAccountName" => "ServiceAccount",
                "storageClassName" => "StorageClass",
                _ => continue,
            };
            let names = inner.iter().filter_map(|it| it.as_str().or(it["name"].as_str()));
            self.needs.extend(names.map(|name| format!("{kind} {name}")));
        }
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count: usize = self.left.values().map(BTreeSet::len).sum();
        writeln!(f, "Not carried: {count}")?;
        let groups = |f: &mut fmt::Formatter<'_>, groups: &BTreeMap<String, BTreeSet<Place>>| {
            let mut groups = Vec::from_iter(groups);
            groups.sort_by_key(|(_, places)| places.first());
            groups.into_iter().try_for_each(|(text, places)| {
                writeln!(f, "  {}", printable(text))?;
                places.iter().try_for_each(|place| writeln!(f, "    {place}"))
            })
        };
        groups(f, &self.left)?;
        if !self.remarks.is_empty() {
            writeln!(f, "\nCheck before you apply:")?;
            groups(f, &self.remarks)?;
        }
        if !self.needs.is_empty() {
            writeln!(f, "\nThese must exist, also once the old cluster is uninstalled:")?;
            self.needs.iter().try_for_each(|need| writeln!(f, "  {}", printable(need)))?;
        }
        Ok(())
    }
}
