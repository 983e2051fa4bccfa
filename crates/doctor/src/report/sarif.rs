//! The report as SARIF 2.1.0, for code scanning.

use serde_json::{Value, json};

use super::Report;
use crate::finding::Finding;
use crate::rules;

pub fn render(report: &Report) -> Value {
    let rule = |rule: &rules::Rule| {
        json!({
            "id": rule.name,
            "shortDescription": { "text": rule.summary },
            "help": { "text": rule.page, "markdown": rule.page }
        })
    };
    let notification = |entry: &super::NotChecked| {
        json!({
            "level": "note",
            "message": { "text": entry.reason },
            "associatedRule": { "id": entry.rule }
        })
    };
    let driver = json!({
        "name": "slurmyard doctor",
        "version": env!("CARGO_PKG_VERSION"),
        "rules": rules::ALL.iter().map(rule).collect::<Value>()
    });
    json!({
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": driver },
            "invocations": [{
                "executionSuccessful": true,
                "toolExecutionNotifications":
                    report.not_checked.iter().map(notification).collect::<Value>()
            }],
            "results": report.findings.iter().map(result).collect::<Value>(),
        }],
    })
}

fn result(finding: &Finding) -> Value {
    let mut lines = vec![format!("{}: {}", finding.object, finding.message)];
    lines.extend((!finding.chain.is_empty()).then(|| finding.chain_in_words()));
    lines.extend(
        finding
            .evidence
            .iter()
            .cloned()
            .chain([format!("Fix: {}", finding.fix.summary)])
            .chain(finding.fix.commands()),
    );
    let mut place = json!({
        "logicalLocations": [{
            "fullyQualifiedName": finding.object.to_string(),
            "kind": "resource"
        }]
    });
    if let Some(location) = &finding.location {
        let encode = |byte: u8| {
            if byte.is_ascii_alphanumeric() || b"-._~/".contains(&byte) {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        };
        let uri: String = location.file.bytes().map(encode).collect();
        place["physicalLocation"] = json!({
            "artifactLocation": { "uri": uri },
            "region": { "startLine": location.line, "startColumn": location.column }
        });
    }
    json!({
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": { "text": lines.join("\n") },
        "locations": [place]
    })
}
