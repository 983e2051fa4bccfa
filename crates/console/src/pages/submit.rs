//! The forms that submit a script and start a notebook. `sbatch` does both, as after a login.

mod again;
mod request;

use anyhow::Result;
use axum::Form;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;
use slurmyard_jobs::notebook::{self, Kind};
use slurmyard_protocol::console::Order;

use self::request::Request;
use crate::problem::Problem;
use crate::session::Viewer;

#[derive(Deserialize)]
pub struct Again {
    again: Option<String>,
}

pub async fn page(viewer: Viewer, Query(query): Query<Again>) -> Result<Markup, Problem> {
    viewer.name()?;
    let (request, note) = match &query.again {
        Some(id) => again::request(&viewer.slurm, id).await?,
        None => (Request { script: "#!/bin/bash\n".into(), ..Request::default() }, None),
    };
    Ok(script_form(&viewer, &request, note))
}

pub async fn notebook_page(viewer: Viewer) -> Result<Markup, Problem> {
    viewer.name()?;
    Ok(notebook_form(&viewer, &Request::default(), None))
}

pub async fn script(viewer: Viewer, Form(request): Form<Request>) -> Result<Response, Problem> {
    viewer.name()?;
    Ok(match sbatch(&viewer, request.for_script()).await {
        Ok(id) => Redirect::to(&format!("/jobs/{id}")).into_response(),
        Err(error) => refused(script_form(&viewer, &request, Some(format!("{error:#}")))),
    })
}

pub async fn notebook(viewer: Viewer, Form(request): Form<Request>) -> Result<Response, Problem> {
    viewer.name()?;
    let kind = request.kind.unwrap_or(Kind::Jupyterlab);
    let order = match request.options() {
        Ok(it) => Ok(Order { command: kind.sbatch(&viewer.slurm, &it).await, ..Order::default() }),
        Err(error) => Err(error),
    };
    Ok(match sbatch(&viewer, order).await {
        Ok(id) => Redirect::to(&format!("/notebook/{id}/")).into_response(),
        Err(error) => refused(notebook_form(&viewer, &request, Some(format!("{error:#}")))),
    })
}

async fn sbatch(viewer: &Viewer, order: Result<Order>) -> Result<String> {
    let output = viewer.slurm.order(Order { as_after_login: true, ..order? }).await?;
    viewer.app().queue.forget().await;
    notebook::submitted(&output)
}

/// The form comes back with all that was typed.
fn refused(form: Markup) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, form).into_response()
}

fn field(name: &str, label: &str, value: &str, example: &str) -> Markup {
    html! {
        label {
            (label)
            input name=(name) value=(value) placeholder=(example)
                autocapitalize="off" spellcheck="false";
        }
    }
}

fn resources(request: &Request, time: &str) -> Markup {
    html! {
        div.fields {
            (field("cpus", "CPUs for each task", &request.cpus, "1"))
            (field("memory", "Memory", &request.memory, "such as 4G"))
            (field("gpus", "GPUs", &request.gpus, "none"))
            (field("time", "Time limit", &request.time, time))
            (field("partition", "Partition", &request.partition, "the default"))
            (field("account", "Account", &request.account, "your default"))
        }
        (field("options", "More options for sbatch", &request.options, "such as --qos=high"))
    }
}

fn script_form(viewer: &Viewer, request: &Request, note: Option<String>) -> Markup {
    let main = html! {
        h1 { "Submit a job" }
        @if let Some(note) = note { p.note.message role="alert" { (note) } }
        form.wide method="post" action="/submit" {
            label {
                "Script"
                textarea name="script" rows="12" required spellcheck="false" autocapitalize="off" {
                    (request.script)
                }
            }
            div.fields {
                (field("name", "Name", &request.name, ""))
                (field("folder", "Folder", &request.folder, "your home"))
                (field("arguments", "The script's arguments", &request.arguments, ""))
            }
            p.faint { "A field that you leave empty is left to the script's #SBATCH lines." }
            (resources(request, "such as 2:00:00"))
            div.actions { button { "Submit" } }
        }
    };
    viewer.page("/submit", "Submit", main)
}

fn notebook_form(viewer: &Viewer, request: &Request, note: Option<String>) -> Markup {
    let main = html! {
        h1 { "Start a notebook" }
        p.faint {
            "It is a job like any other, which only you can open. Cancel it when you are done."
        }
        @if let Some(note) = note { p.note.message role="alert" { (note) } }
        form.wide method="post" action="/notebooks" {
            (resources(request, "4 hours, or the partition's limit"))
            div.actions {
                button name="kind" value="jupyterlab" { "Start JupyterLab" }
                button.quiet name="kind" value="code-server" { "Start code-server" }
            }
        }
    };
    viewer.page("/notebooks", "Notebook", main)
}
