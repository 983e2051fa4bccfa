//! One row of the results.

use serde_json::{Value, json};

pub struct Figure {
    what: String,
    unit: &'static str,
    /// The most that the median should be.
    goal: Option<f64>,
    samples: Vec<f64>,
}

impl Figure {
    pub fn new(
        what: impl Into<String>,
        unit: &'static str,
        goal: Option<f64>,
        samples: impl IntoIterator<Item = f64>,
    ) -> Self {
        let mut samples = Vec::from_iter(samples);
        samples.sort_by(f64::total_cmp);
        Self { what: what.into(), unit, goal, samples }
    }

    pub fn median(&self) -> f64 {
        self.samples[self.samples.len() / 2]
    }

    pub fn json(&self, benchmark: &str) -> Value {
        let Self { what, unit, goal, samples } = self;
        json!({
            "benchmark": benchmark,
            "measure": what,
            "unit": unit,
            "median": self.median(),
            "goal": goal,
            "samples": samples
        })
    }

    pub fn line(&self) -> String {
        let Self { what, unit, goal, samples } = self;
        let verdict = goal.map(|goal| {
            format!("  goal {goal}: {}", if self.median() <= goal { "met" } else { "MISSED" })
        });
        let range = format!(
            "{:.2} to {:.2}, {} runs",
            samples[0],
            samples[samples.len() - 1],
            samples.len()
        );
        format!(
            "{what:<66} {:>7.2} {unit:<4} ({range}){}",
            self.median(),
            verdict.unwrap_or_default()
        )
    }
}

/// Ours, what it is set against, and their ratio run by run.
pub fn compare(
    names: [&str; 2],
    unit: &'static str,
    goal: f64,
    runs: &[(f64, f64)],
) -> Vec<Figure> {
    vec![
        Figure::new(names[0], unit, None, runs.iter().map(|run| run.0)),
        Figure::new(names[1], unit, None, runs.iter().map(|run| run.1)),
        Figure::new(
            "The first over the second",
            "x",
            Some(goal),
            runs.iter().map(|run| run.0 / run.1),
        ),
    ]
}
