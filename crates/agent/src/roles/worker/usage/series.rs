//! A job's samples, in bounded room however long it runs.

use slurmyard_jobs::{Summary, resample};

/// In a summary.
const POINTS: usize = 40;

pub struct Series {
    fold: fn(&[u64]) -> u64,
    points: Vec<u64>,
    /// How many samples each of those stands for.
    width: usize,
    /// Those that do not make a point yet.
    rest: Vec<u64>,
}

impl Series {
    pub fn of_means() -> Self {
        Self { fold: Summary::mean, points: Vec::new(), width: 1, rest: Vec::new() }
    }

    pub fn of_peaks() -> Self {
        Self { fold: Summary::peak, ..Self::of_means() }
    }

    pub fn push(&mut self, sample: u64) {
        self.rest.push(sample);
        if self.rest.len() == self.width {
            self.points.push((self.fold)(&std::mem::take(&mut self.rest)));
        }
        if self.points.len() == POINTS * 4 {
            (self.points, self.width) =
                (resample(&self.points, POINTS * 2, self.fold), self.width * 2);
        }
    }

    pub fn points(&self) -> Vec<u64> {
        let last = (!self.rest.is_empty()).then(|| (self.fold)(&self.rest));
        let all = Vec::from_iter(self.points.iter().copied().chain(last));
        resample(&all, all.len().min(POINTS), self.fold)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_keeps_its_one_peak_and_its_shape() {
        let (mut peaks, mut means, month) = (Series::of_peaks(), Series::of_means(), 518_400);
        for n in 0..month {
            peaks.push(if n == 12_345 { 900 } else { 1 });
            means.push(if n < month / 4 { 400 } else { 0 });
        }
        assert_eq!((peaks.points().len(), Summary::peak(&peaks.points())), (POINTS, 900));
        assert_eq!((means.points()[8], means.points()[11]), (400, 0));
        assert!(Summary::mean(&means.points()).abs_diff(100) <= 5);
    }
}
