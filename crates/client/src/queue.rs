//! Slurm's jobs, from the agent beside slurmrestd, which runs `squeue` and `scontrol`.

use http::{Method, Request};
use serde::de::DeserializeOwned;
use slurmyard_protocol::header;
use slurmyard_slurm::model::{Job, JobStates};
use slurmyard_slurm::rest::{Error, Transport};

pub struct Queue<T> {
    pub agent: T,
    /// For Slurm.
    pub token: String,
}

impl<T: Transport> Queue<T> {
    pub async fn jobs(&self) -> Result<Vec<Job>, Error> {
        self.ask(Method::GET, "/jobs").await
    }

    pub async fn job(&self, id: u32) -> Result<Option<Job>, Error> {
        Ok(self.ask::<Vec<Job>>(Method::GET, &format!("/jobs/{id}")).await?.pop())
    }

    /// The jobs that stand for pods.
    pub async fn placeholders(&self) -> Result<Vec<Job>, Error> {
        self.ask(Method::GET, "/placeholders").await
    }

    /// At a small part of the cost of [`Self::jobs`].
    pub async fn states(&self) -> Result<JobStates, Error> {
        self.ask(Method::GET, "/job-states").await
    }

    /// Cancels it if Slurm says that it cannot be requeued.
    pub async fn requeue(&self, id: u32) -> Result<(), Error> {
        self.ask(Method::POST, &format!("/jobs/{id}/requeue")).await
    }

    async fn ask<R: DeserializeOwned>(&self, method: Method, path: &str) -> Result<R, Error> {
        let failed = |why: String| Error::NoJobs(why);
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header(header::SLURM_TOKEN, &self.token)
            .body(Vec::new());
        let response = self
            .agent
            .send(request.map_err(|error| failed(error.to_string()))?)
            .await
            .map_err(failed)?;
        if !response.status().is_success() {
            return Err(failed(format!(
                "{} {}",
                response.status(),
                String::from_utf8_lossy(response.body())
            )));
        }
        serde_json::from_slice(response.body()).map_err(|error| failed(error.to_string()))
    }
}
