//! The inside of an image archive, which is laid out as `docker save` writes it.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::json::{items, text};
use crate::process::{Run, command};
use crate::{cache, files};

const MANIFEST: &str = "manifest.json";

/// Copies an archive, and gives its image another name. The layers stay as they are, which buildah
/// would unpack.
pub fn copy_as(archive: &Path, name: &str, copy: &Path) -> Result<()> {
    let parts = cache::scratch()?;
    files::extract(archive, parts.path())?;
    let [mut image]: [Value; 1] = serde_json::from_str(&files::read(parts.path().join(MANIFEST))?)?;
    image["RepoTags"] = json!([name]);
    files::write(parts.path().join(MANIFEST), &json!([image]).to_string())?;
    // The other files are an older index, with the old name.
    command("tar --create --owner=0 --group=0 --numeric-owner --mtime=@0 --file")
        .arg(copy)
        .arg("--directory")
        .arg(parts.path())
        .args([MANIFEST, text(&image["Config"])])
        .args(items(&image["Layers"]).iter().map(text))
        .run()
}
