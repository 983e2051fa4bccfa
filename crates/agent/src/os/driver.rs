//! GKE mounts NVIDIA's driver in a folder of its own, where neither the shell nor the linker looks.

use std::env;
use std::ffi::OsString;
use std::path::Path;

const FOLDER: &str = "/usr/local/nvidia";

/// The variables by which a program finds that driver, if the pod has it.
pub fn search_paths() -> Vec<(&'static str, OsString)> {
    let extend = |(name, below)| {
        let folder = Some(Path::new(FOLDER).join(below)).filter(|it| it.is_dir())?;
        Some((name, ending_with(env::var_os(name), &folder)?))
    };
    [("PATH", "bin"), ("LD_LIBRARY_PATH", "lib64")].into_iter().filter_map(extend).collect()
}

/// The folder comes last, so that a user's own libraries come first.
fn ending_with(list: Option<OsString>, folder: &Path) -> Option<OsString> {
    // An empty entry would stand for the current folder.
    let mut folders =
        Vec::from_iter(list.iter().filter(|it| !it.is_empty()).flat_map(env::split_paths));
    if !folders.iter().any(|it| it == folder) {
        folders.push(folder.to_owned());
    }
    env::join_paths(folders).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drivers_folder_is_added_once_and_last() {
        for (before, after) in
            [(None, "/d"), (Some(""), "/d"), (Some("/a:/b"), "/a:/b:/d"), (Some("/d:/a"), "/d:/a")]
        {
            let list = ending_with(before.map(OsString::from), Path::new("/d"));
            assert_eq!(list.unwrap(), after);
        }
    }
}
