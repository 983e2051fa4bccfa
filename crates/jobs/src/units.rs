//! Times and sizes, as Slurm prints them and as people read them.

use jiff::Timestamp;

/// From `[DAYS-][HOURS:]MINUTES:SECONDS[.MILLISECONDS]`.
pub fn read_seconds(text: &str) -> Option<f64> {
    let (days, clock) = text.split_once('-').unwrap_or(("0", text));
    let seconds =
        clock.split(':').try_fold(0.0, |sum, it| Some(sum * 60.0 + it.parse::<f64>().ok()?));
    Some(days.parse::<f64>().ok()? * 86_400.0 + seconds?)
}

/// In MiB, from a size such as `1.5G`. With no unit it is in bytes.
pub fn read_size(text: &str) -> Option<u64> {
    let number = text.trim_end_matches(['K', 'M', 'G', 'T', 'P']);
    let power = ["", "K", "M", "G", "T", "P"].iter().position(|it| *it == &text[number.len()..])?;
    Some((number.parse::<f64>().ok()? * 1024_f64.powi(power as i32 - 2)).round() as u64)
}

/// In its two largest units.
pub fn span(seconds: u64) -> String {
    let (days, hours, minutes) = (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60);
    let all = [(days, "d"), (hours, "h"), (minutes, "min"), (seconds % 60, "s")];
    let largest = all.iter().skip_while(|(count, _)| *count == 0).take(2);
    let words =
        largest.filter(|(count, _)| *count > 0).map(|(count, unit)| format!("{count} {unit}"));
    Some(Vec::from_iter(words).join(" ")).filter(|it| !it.is_empty()).unwrap_or("0 s".into())
}

pub fn size(mebibytes: u64) -> String {
    match mebibytes {
        ..1024 => format!("{mebibytes} MiB"),
        _ => format!("{:.1} GiB", mebibytes as f64 / 1024.0).replace(".0 ", " "),
    }
}

pub fn moment(second: i64) -> String {
    Timestamp::from_second(second).unwrap_or_default().strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// As `--time` takes it.
pub fn time_option(seconds: u64) -> String {
    let minutes = seconds.div_ceil(60);
    let clock = format!("{}:{:02}:00", minutes / 60 % 24, minutes % 60);
    if minutes < 1440 { clock } else { format!("{}-{clock}", minutes / 1440) }
}

pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slurms_times_and_sizes_are_read_in_every_form() {
        let times = ["00:01.500", "2:03", "01:00:00", "2-00:00:01", "UNLIMITED", ""];
        let seconds = [Some(1.5), Some(123.0), Some(3600.0), Some(172_801.0), None, None];
        assert_eq!(times.map(read_seconds), seconds);
        let sizes = ["500M", "1.50G", "2048K", "3145728", "", "5KM"].map(read_size);
        assert_eq!(sizes, [Some(500), Some(1536), Some(2), Some(3), None, None]);
        assert_eq!([0, 61, 3605, 90_061].map(span), ["0 s", "1 min 1 s", "1 h", "1 d 1 h"]);
        assert_eq!([61, 90_000].map(time_option), ["0:02:00", "1-1:00:00"]);
    }
}
