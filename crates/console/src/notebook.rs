//! Leads a notebook's owner to it, and nobody else.
//!
//! A notebook runs its owner's code under the console's origin. That gives it nothing, as only its
//! owner's browser ever loads it, and it never sees the console's cookie.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Context;
use axum::body::Body;
use axum::extract::{Path, Request};
use axum::http::header::{AUTHORIZATION, COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::Response;
use hyper_util::rt::TokioIo;
use slurmyard_jobs::Job;
use slurmyard_jobs::notebook::{self, Contact, FOLDER, Kind};
use slurmyard_protocol::{header, port};

use crate::app::App;
use crate::problem::Problem;
use crate::session::{COOKIES, Viewer};
use crate::slurm;

const CODE_SERVER_COOKIE: &str = "code-server-session";
const ENDED: &str = "Your notebook has ended";
const STARTING: &str = "Your notebook is starting";

pub async fn proxy(
    viewer: Viewer,
    Path(path): Path<BTreeMap<String, String>>,
    mut request: Request,
) -> Result<Response, Problem> {
    let (job, kind, contact) = find(&viewer, path.get("id").map_or("", String::as_str)).await?;
    let asked = request.uri().path_and_query().map_or("/", |it| it.as_str());
    let asked = match kind {
        Kind::Jupyterlab => asked,
        Kind::CodeServer => {
            asked.trim_start_matches(notebook::base_url(job.number).trim_end_matches('/'))
        }
    };
    // The host is Slurm's word, so a user's file cannot lead the console anywhere else.
    let hosts = viewer.app().files.get().settings.hosts.clone();
    let host = format!("{}.{hosts}", job.first_worker);
    let address = format!("http://{host}:{}{asked}", contact.port);
    *request.uri_mut() = address.parse().context("the notebook has no address")?;
    vouch(request.headers_mut(), kind, &contact).context("the notebook's secret is damaged")?;

    let browser = hyper::upgrade::on(&mut request);
    let response = viewer.app().http.request(request).await;
    let mut response = response.ok().context("the notebook does not answer")?;
    // Once a notebook has ended, another user can listen on its port, and their page must not run
    // under the console's origin. So this is asked after the answer has come.
    let listeners = listeners(viewer.app(), &host, contact.port).await;
    let listeners = listeners.context("the notebook's worker does not answer")?;
    if listeners.is_empty() || listeners.iter().any(|uid| *uid != job.uid) {
        return Err(Problem::new(StatusCode::GONE, ENDED, "Its server does not run any more."));
    }
    disarm(response.headers_mut(), job.number);
    if response.status() == StatusCode::SWITCHING_PROTOCOLS {
        let notebook = hyper::upgrade::on(&mut response);
        tokio::spawn(async move {
            let Ok((browser, notebook)) = tokio::try_join!(browser, notebook) else { return };
            let (mut browser, mut notebook) = (TokioIo::new(browser), TokioIo::new(notebook));
            let signed_out = async {
                while viewer.again().is_ok() {
                    tokio::time::sleep(Duration::from_secs(5)).await;
                }
            };
            tokio::select! {
                _ = tokio::io::copy_bidirectional(&mut browser, &mut notebook) => {}
                () = signed_out => {}
            }
        });
    }
    Ok(response.map(Body::new))
}

/// Their UIDs, by the worker's agent.
async fn listeners(app: &App, host: &str, number: u16) -> anyhow::Result<Vec<u32>> {
    let request = Request::get(format!("http://{host}:{}/listeners/{number}", port::AGENT));
    let request = request.header(header::TOKEN, &app.files.get().agent_token[..]);
    let body = Body::new(app.http.request(request.body(Body::empty())?).await?.into_body());
    Ok(serde_json::from_slice(&axum::body::to_bytes(body, 1 << 20).await?)?)
}

async fn find(viewer: &Viewer, id: &str) -> Result<(Job, Kind, Contact), Problem> {
    let app = viewer.app();
    let queue = slurm::queue(app).await.map_err(Problem::of_slurm)?;
    let job = queue.iter().find(|job| viewer.owns(job) && job.id == id);
    let found = job.and_then(|job| Some((job, Kind::named(&job.name)?)));
    let (job, kind) =
        found.ok_or_else(|| Problem::not_found(format!("You have no notebook {id}.")))?;
    let link = Some(("See the job", format!("/jobs/{id}")));
    if job.is_over() || job.state == "COMPLETING" {
        let words = format!("Job {id} is over. Its output is in ~/{FOLDER}/{id}.log.");
        return Err(Problem { link, ..Problem::new(StatusCode::GONE, ENDED, words) });
    }
    if job.is_waiting() {
        let words = format!("Job {id} waits because {}.", job.why_waiting());
        return Err(Problem { link, ..Problem::pending(STARTING, words) });
    }
    let run = (job.number, job.started);
    let known = app.notebooks.lock().get(&run).cloned();
    let contact = match known {
        Some(contact) => contact,
        None => {
            let words = format!(
                "Job {id} is starting {}. The first time, it may be installed.",
                kind.name()
            );
            let contact = notebook::contact(&viewer.slurm, job.number).await?;
            let contact = contact.ok_or(Problem { link, ..Problem::pending(STARTING, words) })?;
            let mut all = app.notebooks.lock();
            all.retain(|(number, _), _| queue.iter().any(|job| job.number == *number));
            all.insert(run, contact.clone());
            contact
        }
    };
    Ok((job.clone(), kind, contact))
}

/// Puts the notebook's secret in the place of whatever the browser has sent for the console.
fn vouch(headers: &mut HeaderMap, kind: Kind, contact: &Contact) -> anyhow::Result<()> {
    let sent = headers.get_all(COOKIE).iter().filter_map(|it| it.to_str().ok());
    let is_theirs = |it: &&str| !it.starts_with(COOKIES) && !it.starts_with(CODE_SERVER_COOKIE);
    let mut cookies = Vec::from_iter(
        sent.flat_map(|it| it.split(';')).map(str::trim).filter(is_theirs).map(String::from),
    );
    headers.remove(AUTHORIZATION);
    match kind {
        Kind::Jupyterlab => {
            _ = headers.insert(AUTHORIZATION, format!("token {}", contact.secret).parse()?)
        }
        Kind::CodeServer => cookies.push(format!("{CODE_SERVER_COOKIE}={}", contact.hashed())),
    }
    headers.insert(COOKIE, cookies.join("; ").parse()?);
    Ok(())
}

/// Takes out what would reach beyond the notebook's own pages.
fn disarm(headers: &mut HeaderMap, job: u32) {
    let is_theirs = |it: &&HeaderValue| it.to_str().is_ok_and(|it| !it.contains(COOKIES));
    let cookies = Vec::from_iter(headers.get_all(SET_COOKIE).iter().filter(is_theirs).cloned());
    for name in [SET_COOKIE.as_str(), "clear-site-data"] {
        headers.remove(name);
    }
    cookies.into_iter().for_each(|cookie| _ = headers.append(SET_COOKIE, cookie));
    if let Some(scope) = headers.get_mut("service-worker-allowed") {
        *scope = notebook::base_url(job).parse().unwrap_or(HeaderValue::from_static("."));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notebook_neither_sees_nor_sets_the_consoles_cookie() {
        let mut headers = HeaderMap::new();
        headers.insert(COOKIE, "a=1; slurmyard-lab=session;_xsrf=2".parse().unwrap());
        vouch(&mut headers, Kind::Jupyterlab, &Contact { port: 1, secret: "s".into() }).unwrap();
        assert_eq!(headers[COOKIE], "a=1; _xsrf=2");
        assert_eq!(headers[AUTHORIZATION], "token s");
        for cookie in ["slurmyard-lab=mine; Path=/", "_xsrf=3"] {
            headers.append(SET_COOKIE, cookie.parse().unwrap());
        }
        disarm(&mut headers, 7);
        assert_eq!(Vec::from_iter(headers.get_all(SET_COOKIE)), ["_xsrf=3"]);
    }
}
