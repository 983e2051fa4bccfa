//! The web console of one cluster.
//!
//! Its pod has no Kubernetes token, no key of Slurm's and no user's file. Whatever it does for
//! somebody, a login pod's agent does as that user, on a signed order.

mod app;
mod guard;
mod html;
mod live;
mod mounted;
mod notebook;
mod operator_port;
mod pages;
mod problem;
mod session;
mod sign_in;
mod slurm;

use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{any, get, post};
use slurmyard_protocol::port;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

use crate::app::App;
use crate::pages::{cluster, history, job, jobs, limits, submit};
use crate::problem::Problem;

fn main() -> Result<()> {
    slurmyard_protocol::resolver::use_no_modules();
    tracing_subscriber::fmt().with_ansi(false).with_target(false).init();
    #[expect(deprecated, reason = "all of our TLS is ring's")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
    runtime.block_on(serve())
}

async fn serve() -> Result<()> {
    let app = Arc::new(App::new()?);
    tokio::spawn(sign_in::checks::run(app.clone()));
    let listen = async |number| {
        let listener = TcpListener::bind(&port::on_any_address(number)[..]).await;
        listener.with_context(|| format!("cannot listen on port {number}"))
    };
    let people = axum::serve(listen(port::CONSOLE).await?, routes(app.clone()));
    let operator = axum::serve(listen(port::AGENT).await?, operator_port::routes(app));
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        ended = people => Ok(ended?),
        ended = operator => Ok(ended?),
        _ = terminate.recv() => Ok(()),
    }
}

fn routes(app: Arc<App>) -> Router {
    let asset =
        |kind: &'static str, text: &'static str| get(async move || ([(CONTENT_TYPE, kind)], text));
    let own = Router::new()
        .route("/", get(jobs::page))
        .route("/live/jobs", get(jobs::live))
        .route("/jobs/{id}", get(job::page))
        .route("/live/jobs/{id}", get(job::live))
        .route("/jobs/{id}/cancel", post(job::cancel))
        .route("/submit", get(submit::page).post(submit::script))
        .route("/notebooks", get(submit::notebook_page).post(submit::notebook))
        .route("/history", get(history::page))
        .route("/limits", get(limits::page))
        .route("/cluster", get(cluster::page))
        .route("/live/cluster", get(cluster::live))
        .route("/enter", get(sign_in::ticket::enter))
        .route("/sign-in", get(sign_in::browser::begin))
        .route("/sign-in/done", get(sign_in::browser::finish))
        .route("/sign-out", post(session::sign_out))
        .route("/device", post(sign_in::device::begin))
        .route("/device/{handle}", get(sign_in::device::poll))
        .route("/console.css", asset("text/css", include_str!("../assets/console.css")))
        .route("/console.js", asset("text/javascript", include_str!("../assets/console.js")))
        .route("/icon.svg", asset("image/svg+xml", include_str!("../assets/icon.svg")))
        .fallback(async || Problem::not_found("There is no such page."))
        .layer(axum::middleware::map_response(async |it| html::confine(it)));
    own.route("/notebook/{id}/", any(notebook::proxy))
        .route("/notebook/{id}/{*rest}", any(notebook::proxy))
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard::same_origin))
        .with_state(app)
}
