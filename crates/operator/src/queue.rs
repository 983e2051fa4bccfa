//! Slurm's jobs, from the agent beside slurmrestd, which runs `squeue`.

use http::Request;
use serde::de::DeserializeOwned;
use slurmyard_agent::header;
use slurmyard_slurm::model::{Job, JobStates};
use slurmyard_slurm::rest::{Error, Transport};

pub struct Queue<T> {
    pub agent: T,
    /// For Slurm.
    pub token: String,
}

impl<T: Transport> Queue<T> {
    pub async fn jobs(&self) -> Result<Vec<Job>, Error> {
        self.get("/jobs").await
    }

    pub async fn job(&self, id: u32) -> Result<Option<Job>, Error> {
        Ok(self.get::<Vec<Job>>(&format!("/jobs/{id}")).await?.pop())
    }

    /// At a small part of the cost of [`Self::jobs`].
    pub async fn states(&self) -> Result<JobStates, Error> {
        self.get("/job-states").await
    }

    async fn get<R: DeserializeOwned>(&self, path: &str) -> Result<R, Error> {
        let failed = |why: String| Error::NoJobs(why);
        let request = Request::get(path).header(header::SLURM_TOKEN, &self.token).body(Vec::new());
        let response =
            self.agent.send(request.map_err(|error| failed(error.to_string()))?).await.map_err(failed)?;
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
