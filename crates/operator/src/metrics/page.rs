//! The answer to one scrape.

use std::collections::BTreeMap;
use std::fmt;

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, prometheus_text};
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::{Metric, Registry};

/// A metric's name, without the prefix or a counter's `_total`, and its help.
pub type Name = (&'static str, &'static str);
type Labels<'a> = &'a [(&'static str, &'a str)];

#[derive(Debug, Default)]
pub struct Page {
    families: BTreeMap<Name, Vec<Series>>,
    cluster: Vec<(&'static str, String)>,
}

#[derive(Debug)]
struct Series {
    labels: Vec<(&'static str, String)>,
    metric: Box<dyn Metric>,
}

impl Page {
    /// Labels all that follows as this cluster's. Plain `cluster` is commonly taken, for the
    /// Kubernetes cluster.
    pub fn turn_to(&mut self, namespace: &str, cluster: &str) {
        self.cluster =
            vec![("namespace", namespace.to_owned()), ("slurm_cluster", cluster.to_owned())];
    }

    pub fn gauge(&mut self, name: Name, labels: Labels, value: f64) {
        self.add(name, labels, ConstGauge::new(value));
    }

    pub fn counter(&mut self, name: Name, labels: Labels, value: f64) {
        self.add(name, labels, ConstCounter::new(value));
    }

    pub fn add(&mut self, name: Name, labels: Labels, metric: impl Metric) {
        let own = labels.iter().map(|(key, value)| (*key, value.to_string()));
        let labels = self.cluster.iter().cloned().chain(own).collect();
        self.families.entry(name).or_default().push(Series { labels, metric: Box::new(metric) });
    }

    pub fn render(self) -> Result<String, fmt::Error> {
        let (mut registry, mut text) = (Registry::with_prefix("slurmyard"), String::new());
        registry.register_collector(Box::new(self));
        prometheus_text::encode(&mut text, &registry).map(|()| text)
    }
}

impl Collector for Page {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        for ((name, help), family) in &self.families {
            let Some(first) = family.first() else { continue };
            let mut encoder =
                encoder.encode_descriptor(name, help, None, first.metric.metric_type())?;
            for series in family {
                series.metric.encode(encoder.encode_family(&series.labels)?)?;
            }
        }
        Ok(())
    }
}
