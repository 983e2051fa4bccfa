//! Finding the key that opens a backup, or saying which one is missing.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Result, bail};
use slurmyard_doctor::printable::printable;

use crate::commands::backup::archive::Archive;
use crate::commands::backup::default_keys;
use crate::commands::backup::encryption::{self, Label};
use crate::commands::backup::keys::{self, Identity};
use crate::support::target::Target;

/// The length of a public key. A post-quantum one is thirty times as long, and is cut to this.
const KEY_LENGTH: usize = 62;

pub struct Keys<'a> {
    target: &'a Target,
    files: &'a [PathBuf],
    /// Those in the files, which may be pipes and so are read once.
    named: Vec<Identity>,
}

impl<'a> Keys<'a> {
    pub fn read(target: &'a Target, files: &'a [PathBuf]) -> Result<Self> {
        let named =
            files.iter().map(|file| keys::identities(file)).collect::<Result<Vec<_>>>()?.concat();
        Ok(Self { target, files, named })
    }

    pub async fn open(&self, file: File) -> Result<Archive> {
        let fits = |keys: &[Identity]| anyhow::Ok(encryption::decrypted(&file, keys)?.is_some());
        if fits(&self.named)? {
            return Archive::open(file, self.named.clone());
        }
        let label = Label::read(&file);
        if !self.files.is_empty() {
            let files =
                Vec::from_iter(self.files.iter().map(|file| file.display().to_string())).join(", ");
            bail!(refusal(label.as_ref(), &[other_keys(&files, &self.named)]));
        }

        // Only now, as in `backup - | restore -` the file may be new.
        let mut tried = Vec::new();
        if let Some(path) = default_keys::key_file() {
            match default_keys::exists(&path).then(|| keys::identities(&path)) {
                Some(Ok(keys)) if fits(&keys)? => return Archive::open(file, keys),
                Some(Ok(keys)) => tried.push(other_keys(&path.display().to_string(), &keys)),
                Some(Err(error)) => tried.push(format!("{error:#}")),
                None => tried.push(format!("there is no key file {}", path.display())),
            }
        }
        if let Some(label) =
            label.as_ref().filter(|it| is_name(&it.namespace) && is_name(&it.cluster))
        {
            match self.of_cluster(label).await {
                Ok(Some(key)) if fits(std::slice::from_ref(&key))? => {
                    return Archive::open(file, vec![key]);
                }
                Ok(Some(key)) => tried.push(other_keys("the cluster", &[key])),
                Ok(None) => {
                    tried.push("the cluster's key is gone with its JWT key's Secret".into())
                }
                Err(error) => tried.push(format!("the cluster's key is out of reach: {error:#}")),
            }
        }
        bail!(refusal(label.as_ref(), &tried))
    }

    async fn of_cluster(&self, label: &Label) -> Result<Option<Identity>> {
        let (kubernetes, _) = self.target.connect().await?;
        default_keys::of_cluster(&kubernetes, &label.namespace, &label.cluster).await
    }
}

/// A label is anybody's text until the backup is open, and these go into a request's path.
fn is_name(name: &str) -> bool {
    !name.is_empty()
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}

fn listed(keys: impl Iterator<Item = impl ToString>) -> String {
    printable(
        Vec::from_iter(keys.map(|key| format!("{:.KEY_LENGTH$}", key.to_string()))).join(", "),
    )
}

fn other_keys(place: &str, keys: &[Identity]) -> String {
    format!("{place} has another key: {}", listed(keys.iter().map(|key| &key.recipient)))
}

fn refusal(label: Option<&Label>, tried: &[String]) -> String {
    let advice = match label {
        Some(label) => format!(
            "Name the file with the private key of one of these, as --identity FILE: {}",
            listed(label.recipients.iter())
        ),
        None => "Name its key's file as --identity FILE, or pipe it in through `age -d`".into(),
    };
    format!("it is encrypted, and no key here opens it:\n  {}\n{advice}", tried.join("\n  "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::backup::format::Manifest;

    #[test]
    fn a_refusal_names_the_key_that_is_needed_and_the_one_that_was_found() {
        let [needed, found] = [(); 2].map(|()| Identity::generate().unwrap());
        let label = Label::new(&Manifest::default(), std::slice::from_ref(&needed.recipient));
        let expected = format!(
            "it is encrypted, and no key here opens it:\n  a.txt has another key: {}\n\
             Name the file with the private key of one of these, as --identity FILE: {}",
            found.recipient, needed.recipient
        );
        assert_eq!(refusal(Some(&label), &[other_keys("a.txt", &[found])]), expected);
    }
}
