//! Lengths of time, and weekly windows.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use jiff::tz::TimeZoneDatabase;
use jiff::{SignedDuration, Timestamp, ToSpan, civil};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::common::part;

/// A time as the API server will give it back.
pub fn stamp(time: Timestamp) -> Time {
    Time(Timestamp::from_second(time.as_second()).unwrap_or(time))
}

/// A length of time, such as `90s` or `1h30m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Duration(pub SignedDuration);

impl FromStr for Duration {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, jiff::Error> {
        text.parse().map(Self)
    }
}

impl TryFrom<String> for Duration {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, jiff::Error> {
        text.parse()
    }
}

impl From<Duration> for String {
    fn from(duration: Duration) -> Self {
        duration.to_string()
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{:#}", self.0).replace(' ', ""))
    }
}

impl JsonSchema for Duration {
    fn schema_name() -> Cow<'static, str> {
        "Duration".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "string",
            "maxLength": 32,
            "x-kubernetes-validations": [{
                "rule":
                    "self != '' && self.matches('^([0-9]{1,6}h)?([0-9]{1,6}m)?([0-9]{1,6}s)?$')",
                "message": "write hours, minutes and seconds, such as 48h, 1h30m or 90s",
            }],
        })
    }
}

/// A stretch of time that comes round every day, or on some days of the week.
#[apply(part!)]
pub struct Window {
    /// The days on which the window opens. Default: every day.
    pub days: Vec<Day>,
    /// When it opens, on the 24-hour clock and in quotes: `"02:00"`.
    #[schemars(length(max = 16))]
    pub start: String,
    /// How long it stays open, such as `4h`. It may run past midnight.
    pub duration: Duration,
    /// The IANA time zone of `start` and `days`, such as `Europe/Berlin`. Default: UTC.
    pub time_zone: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Day {
    Mon,
    Tue,
    Wed,
    Thu,
    Fri,
    Sat,
    Sun,
}

impl Window {
    /// When the window next opens, or `None` while it is open.
    pub fn closed_until(&self, now: Timestamp) -> Result<Option<Timestamp>, jiff::Error> {
        let zone = TimeZoneDatabase::bundled().get(self.time_zone.as_deref().unwrap_or("UTC"))?;
        let start: civil::Time = self.start.parse()?;
        let today = now.to_zoned(zone.clone()).date();
        for offset in -7..=7 {
            let date = today.checked_add(offset.days())?;
            let weekday = date.weekday().to_monday_zero_offset();
            if !self.days.is_empty() && !self.days.iter().any(|day| *day as i8 == weekday) {
                continue;
            }
            let opens = date.to_datetime(start).to_zoned(zone.clone())?.timestamp();
            if now < opens {
                return Ok(Some(opens));
            }
            if now.duration_since(opens) < self.duration.0 {
                break;
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saturday_night(zone: &str) -> Window {
        let duration = "4h".parse().unwrap();
        Window {
            days: vec![Day::Sat],
            start: "22:00".into(),
            duration,
            time_zone: Some(zone.into()),
        }
    }

    #[test]
    fn a_window_runs_past_midnight_and_follows_summer_time() {
        let at = |now: &str| {
            saturday_night("Europe/Berlin")
                .closed_until(now.parse().unwrap())
                .unwrap()
                .map(|t| t.to_string())
        };
        assert_eq!(at("2026-03-28T20:59:59Z").as_deref(), Some("2026-03-28T21:00:00Z"));
        assert_eq!(at("2026-03-28T21:00:00Z"), None);
        assert_eq!(at("2026-03-29T00:59:59Z"), None);
        assert_eq!(at("2026-03-29T01:00:00Z").as_deref(), Some("2026-04-04T20:00:00Z"));
    }

    #[test]
    fn an_unknown_zone_is_an_error() {
        assert!(saturday_night("Mars/Olympus").closed_until(Timestamp::UNIX_EPOCH).is_err());
    }

    #[test]
    fn durations_print_as_they_are_written() {
        for text in ["48h", "1h30m", "45s", "0s"] {
            assert_eq!(text.parse::<Duration>().unwrap().to_string(), text);
        }
    }
}
