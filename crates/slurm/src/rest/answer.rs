//! Tells what slurmrestd has answered from its errors, which a status of 200 does not rule out.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use http::{Response, StatusCode};
use serde::de::DeserializeOwned;

use super::error::Error;
use crate::wire;

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        if error.is_io() {
            Self::Unreachable(error.to_string())
        } else {
            Self::Unreadable(error.to_string())
        }
    }
}

pub fn check(response: &Response<Vec<u8>>) -> Result<wire::Envelope, Error> {
    judge(response.status(), response.body())
}

pub fn read_list<I: DeserializeOwned>(
    status: StatusCode,
    body: &mut dyn Read,
) -> Result<Vec<I>, Error> {
    // Slurm passes on whatever bytes a person gave it.
    let mut body = DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).build(body);
    if !status.is_success() {
        judge(status, io::read_to_string(&mut body).unwrap_or_default().as_bytes())?;
    }
    let list: wire::List<I> = serde_json::from_reader(BufReader::new(body))?;
    refuse(&list.errors)?;
    list.items.ok_or_else(|| Error::Unreadable("it has no list".into()))
}

fn judge(status: StatusCode, body: &[u8]) -> Result<wire::Envelope, Error> {
    let envelope: wire::Envelope = serde_json::from_slice(body).map_err(|_| {
        let text: String = String::from_utf8_lossy(body).chars().take(200).collect();
        Error::Refused(format!("{status} {}", text.trim()))
    })?;
    refuse(&envelope.errors)?;
    if status.is_success() { Ok(envelope) } else { Err(Error::Refused(status.to_string())) }
}

fn refuse(errors: &[wire::Failure]) -> Result<(), Error> {
    errors
        .first()
        .map_or(Ok(()), |it| Err(Error::Refused(format!("{} ({})", it.error, it.description))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(status: u16, body: &str) -> Result<(), String> {
        let response = Response::builder().status(status).body(body.into()).unwrap();
        let verdict = check(&response).map(drop).map_err(|error| error.to_string());
        assert_eq!(nodes(status, body), verdict);
        verdict
    }

    fn nodes(status: u16, body: &str) -> Result<(), String> {
        let list = read_list::<wire::Node>(status.try_into().unwrap(), &mut body.as_bytes());
        list.map(drop).map_err(|error| error.to_string())
    }

    #[test]
    fn an_error_counts_whatever_the_status() {
        let body = r#"{"nodes": [],
            "errors": [{"error": "Unable to contact", "description": "query nodes"}]}"#;
        assert_eq!(verdict(200, body), Err("Slurm says: Unable to contact (query nodes)".into()));
        assert_eq!(
            verdict(401, "Authentication failure"),
            Err("Slurm says: 401 Unauthorized Authentication failure".into())
        );
        assert_eq!(verdict(500, "{}"), Err("Slurm says: 500 Internal Server Error".into()));
        assert_eq!(verdict(200, r#"{"nodes": [], "errors": []}"#), Ok(()));
    }

    #[test]
    fn a_reason_in_latin_1_or_with_control_codes_is_read_as_plain_text() {
        let node = b"{\"nodes\": [{\"name\": \"cpu-0\", \"state\": [\"IDLE\", \"DRAIN\"], \
            \"reason\": \"d\xe9faut\\u001b[2J\", \"instance_id\": \"\", \"address\": \"\", \
            \"instance_type\": \"\", \"features\": [], \"partitions\": []}]}";
        let mut nodes = read_list::<wire::Node>(StatusCode::OK, &mut &node[..]).unwrap();
        assert_eq!(crate::model::Node::from(nodes.remove(0)).reason, "d\u{fffd}faut [2J");
    }

    #[test]
    fn a_list_that_is_missing_cut_short_or_without_states_is_not_one_of_empty_nodes() {
        for body in
            ["", "{}", r#"{"nodes": ["#, r#"{"nodes": []"#, r#"{"nodes": [{"name": "cpu-0"}]}"#]
        {
            assert!(
                nodes(200, body).unwrap_err().starts_with("cannot read slurmrestd's answer"),
                "{body}"
            );
        }
    }
}
