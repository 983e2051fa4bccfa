//! A page that says why there is no other.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::html;

use crate::html;

#[derive(Debug)]
pub struct Problem {
    pub status: StatusCode,
    pub title: &'static str,
    pub message: String,
    /// The words and the address of the way on.
    pub link: Option<(&'static str, String)>,
}

impl Problem {
    pub fn new(status: StatusCode, title: &'static str, message: impl ToString) -> Self {
        Self { status, title, message: message.to_string(), link: Some(("My jobs", "/".into())) }
    }

    pub fn not_found(message: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, "Not found", message)
    }

    pub fn forbidden(message: impl ToString) -> Self {
        Self::new(StatusCode::FORBIDDEN, "Not allowed", message)
    }

    /// It loads itself again until what it waits for has come.
    pub fn pending(title: &'static str, message: impl ToString) -> Self {
        Self { link: None, ..Self::new(StatusCode::ACCEPTED, title, message) }
    }

    pub fn of_slurm(message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_GATEWAY, "That did not work", message)
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        Self::of_slurm(format!("{error:#}"))
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let head = html! {
            @if self.status == StatusCode::ACCEPTED { meta http-equiv="refresh" content="2"; }
        };
        let main = html! {
            h1 { (self.title) }
            p.message { (self.message) }
            @if let Some((words, address)) = &self.link {
                p { a.button href=(address) { (words) } }
            }
        };
        let page = html::document(self.title, head, html! { strong { "Slurmyard" } }, main);
        html::confine((self.status, page).into_response())
    }
}
