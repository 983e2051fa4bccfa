//! Kubernetes quantities, such as `500m` and `1Ti`, with their values.

use std::borrow::Cow;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// An amount of a resource. Unlike in most custom resources, a bare `0.5` is accepted, as in a pod.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    text: String,
    value: f64,
}

impl Quantity {
    /// The amount in cores, bytes or pieces.
    pub fn value(&self) -> f64 {
        self.value
    }

    pub fn has_unit(&self) -> bool {
        self.text.ends_with(|c: char| c.is_ascii_alphabetic())
    }

    pub fn mebibytes(&self) -> u64 {
        (self.value / f64::from(1 << 20)) as u64
    }

    pub fn from_millicores(amount: u32) -> Self {
        Self { text: format!("{amount}m"), value: f64::from(amount) / 1e3 }
    }

    pub fn from_mebibytes(amount: u32) -> Self {
        Self { text: format!("{amount}Mi"), value: f64::from(amount) * f64::from(1 << 20) }
    }
}

impl std::fmt::Display for Quantity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl FromStr for Quantity {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let invalid = || format!("{text:?} is not a quantity: write one such as 2, 500m or 16Gi");
        let digits = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
        let (number, suffix) = text.split_at(digits);
        let number: f64 = number.parse().map_err(|_| invalid())?;
        let power = |prefix: &str| {
            (1..).zip(["K", "M", "G", "T", "P", "E"]).find(|it| it.1 == prefix).map(|it| it.0)
        };
        let value = match suffix {
            "m" => number / 1e3,
            "k" => number * 1e3,
            "M" | "G" | "T" | "P" | "E" if let Some(power) = power(suffix) => {
                number * 1e3_f64.powi(power)
            }
            _ if let Some(power) = suffix.strip_suffix('i').and_then(power) => {
                number * 1024_f64.powi(power)
            }
            _ => text.parse().map_err(|_| invalid())?,
        };
        Ok(Self { text: text.to_owned(), value })
    }
}

impl Serialize for Quantity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Quantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => text.parse(),
            other => other.to_string().parse(),
        }
        .map_err(de::Error::custom)
    }
}

impl JsonSchema for Quantity {
    fn schema_name() -> Cow<'static, str> {
        "Quantity".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "x-kubernetes-preserve-unknown-fields": true,
            "minimum": 0,
            "pattern": r"^([0-9]+\.?[0-9]*|\.[0-9]+)([mkMGTPE]|[KMGTPE]i|[eE][-+]?[0-9]+)?$",
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn reads_what_a_pod_accepts() {
        let cases = [
            (json!(96), 96.0),
            (json!(0.5), 0.5),
            (json!("3000m"), 3.0),
            (json!("1.5Gi"), 1_610_612_736.0),
            (json!("1Ti"), 1_099_511_627_776.0),
            (json!("2G"), 2e9),
            (json!("1E"), 1e18),
            (json!("12e3"), 12_000.0),
        ];
        for (input, value) in cases {
            assert_eq!(Quantity::deserialize(&input).unwrap().value(), value, "{input}");
        }
    }

    #[test]
    fn refuses_the_rest() {
        for input in
            [json!("16GB"), json!("1K"), json!(""), json!(-1), json!("inf"), json!({"a": 1})]
        {
            assert!(Quantity::deserialize(&input).is_err(), "{input}");
        }
    }
}
