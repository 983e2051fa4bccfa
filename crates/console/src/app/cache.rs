//! One reading of Slurm for all open pages. It is taken only while somebody looks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

const FRESH: Duration = Duration::from_secs(2);
/// For this much longer, a page gets the old reading while a new one is taken.
const USABLE: Duration = Duration::from_secs(30);

pub type Reading<T> = Result<Arc<T>, String>;
/// With the time until which it is fresh.
type Kept<T> = Option<(Instant, Reading<T>)>;

pub struct Cache<T> {
    last: Arc<Mutex<Kept<T>>>,
    reading: Arc<tokio::sync::Mutex<()>>,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self { last: Arc::default(), reading: Arc::default() }
    }
}

impl<T: Send + Sync + 'static> Cache<T> {
    pub async fn get(
        &self,
        read: impl Future<Output = anyhow::Result<T>> + Send + 'static,
    ) -> Reading<T> {
        let within = |grace: Duration| {
            let kept = self.last.lock().clone();
            kept.filter(|(fresh, _)| Instant::now() < *fresh + grace).map(|(_, reading)| reading)
        };
        let last = self.last.clone();
        let refresh = async move |_turn| {
            let began = Instant::now();
            let reading = read.await.map(Arc::new).map_err(|error| format!("{error:#}"));
            // A long queue is read less often, so that slurmctld spends little of its time on it.
            let rest = (began.elapsed() * 10).clamp(FRESH, USABLE);
            *last.lock() = Some((Instant::now() + rest, reading.clone()));
            reading
        };
        if let Some(reading) = within(USABLE) {
            if let Ok(turn) = self.reading.clone().try_lock_owned()
                && within(Duration::ZERO).is_none()
            {
                tokio::spawn(refresh(turn));
            }
            return reading;
        }
        let turn = self.reading.clone().lock_owned().await;
        match within(Duration::ZERO) {
            Some(reading) => reading,
            // In a task of its own, so that it is not lost with a page that is closed.
            None => tokio::spawn(refresh(turn)).await.map_err(|error| error.to_string())?,
        }
    }

    /// After a change that its author will look for.
    pub async fn forget(&self) {
        let _turn = self.reading.lock().await;
        *self.last.lock() = None;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use super::*;

    #[tokio::test]
    async fn a_hundred_pages_share_one_reading() {
        let (cache, readings) = (Cache::default(), Arc::new(AtomicU32::new(0)));
        let page = || {
            let readings = readings.clone();
            cache.get(async move { Ok(readings.fetch_add(1, Relaxed)) })
        };
        let seen = futures::future::join_all((0..100).map(|_| page())).await;
        assert!(seen.iter().all(|it| it.as_deref() == Ok(&0)));
        cache.forget().await;
        assert_eq!(page().await.as_deref(), Ok(&1));
    }
}
