//! Reading the objects in a manifest.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

pub fn read(path: &Path) -> Result<Vec<Value>> {
    let text =
        if path == "-" { std::io::read_to_string(std::io::stdin()) } else { std::fs::read_to_string(path) };
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    let options = serde_saphyr::options! { legacy_octal_numbers: true };
    let documents: Vec<Value> = serde_saphyr::from_str_multiple_with_options(&text, options)
        .with_context(|| format!("cannot parse {}", path.display()))?;
    let objects = documents
        .into_iter()
        .flat_map(|document| document["items"].as_array().cloned().unwrap_or_else(|| vec![document]));
    Ok(objects.filter(Value::is_object).collect())
}
