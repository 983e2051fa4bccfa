//! The end of a job's output, read with its owner's rights.

use std::fs::OpenOptions;
use std::io::{ErrorKind, Read, Seek, SeekFrom};
use std::os::unix::fs::OpenOptionsExt;

use anyhow::{Context, Result, ensure};
use slurmyard_protocol::console::{TAIL_BYTES, Tail};

/// `null` for a file that is not there.
pub fn print(file: &str) -> Result<()> {
    println!("{}", serde_json::json!(read(file).with_context(|| format!("cannot read {file}"))?));
    Ok(())
}

fn read(path: &str) -> Result<Option<Tail>> {
    // A pipe would otherwise wait for a writer.
    let mut file = match OpenOptions::new().read(true).custom_flags(libc::O_NONBLOCK).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    let (metadata, mut bytes) = (file.metadata()?, Vec::new());
    ensure!(metadata.is_file(), "it is not a regular file");
    let from = file.seek(SeekFrom::Start(metadata.len().saturating_sub(TAIL_BYTES)))?;
    file.take(TAIL_BYTES).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    // A few stray bytes do not make a log unreadable.
    let is_text = text.matches(['\0', '\u{fffd}']).count() <= bytes.len() / 20;
    let whole_lines = text.split_once('\n').filter(|(_, rest)| from > 0 && !rest.is_empty());
    let text = is_text.then(|| whole_lines.map_or(&*text, |(_, rest)| rest).to_owned());
    Ok(Some(Tail { size: metadata.len(), text }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_lines_of_a_text_are_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out").display().to_string();
        let text_of = |content: &[u8]| {
            std::fs::write(&path, content).unwrap();
            read(&path).unwrap().unwrap().text
        };
        assert_eq!(read(&path).unwrap(), None);
        assert_eq!(
            text_of(b"the caf\xe9 is open all day\n").unwrap(),
            "the caf\u{fffd} is open all day\n"
        );
        assert_eq!(text_of(("x".repeat(1 << 20) + "\nlast\n").as_bytes()).unwrap(), "last\n");
        assert_eq!(text_of(b"\x7fELF\0\0\0\0"), None);
        assert!(read("/dev/zero").is_err());
    }
}
