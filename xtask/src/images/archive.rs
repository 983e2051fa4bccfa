//! The inside of an image archive, which is laid out as `docker save` writes it.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::json::{items, text};
use crate::process::{Run, command};
use crate::{cache, files};

const MANIFEST: &str = "manifest.json";

/// Copies an archive, and gives its image another name. The layers stay as they are, which buildah
/// would unpack.
pub fn copy_as(archive: &Path, name: &str, copy: &Path) -> Result<()> {
    let (parts, mut image) = open(archive)?;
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

/// Unpacks the layers into `root`, and returns the image's configuration. What a later layer
/// deletes stays.
pub fn unpack_root(archive: &Path, root: &Path) -> Result<Value> {
    let (parts, image) = open(archive)?;
    for layer in items(&image["Layers"]) {
        files::extract(&parts.path().join(text(layer)), root, "--numeric-owner --exclude=.wh.*")?;
    }
    Ok(serde_json::from_str(&files::read(parts.path().join(text(&image["Config"])))?)?)
}

/// The archive's files, and what its manifest says of its one image.
fn open(archive: &Path) -> Result<(TempDir, Value)> {
    let parts = cache::scratch()?;
    files::extract(archive, parts.path(), "")?;
    let [image]: [Value; 1] = serde_json::from_str(&files::read(parts.path().join(MANIFEST))?)?;
    Ok((parts, image))
}
