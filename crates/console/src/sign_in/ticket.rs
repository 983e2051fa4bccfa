//! Lets in whoever brings a ticket from `slurmyard console`.

use std::sync::Arc;

use anyhow::Context;
use axum::extract::{Query, State};
use axum::response::Redirect;
use axum_extra::extract::CookieJar;
use jiff::SignedDuration;
use serde::Deserialize;
use slurmyard_jobs::inquiry::{Slurm, words};
use slurmyard_protocol::console::Ticket;
use slurmyard_protocol::seal::Sealed;

use crate::app::App;
use crate::problem::Problem;
use crate::session::{self, Session};
use crate::slurm::As;

const LIFETIME: SignedDuration = SignedDuration::from_hours(12);

#[derive(Deserialize)]
pub struct Offer {
    #[serde(default)]
    ticket: String,
}

pub async fn enter(
    State(app): State<Arc<App>>,
    Query(offer): Query<Offer>,
    jar: CookieJar,
) -> Result<(CookieJar, Redirect), Problem> {
    let files = app.files.get();
    let ticket = Ticket::open(&files.key, &offer.ticket).map_err(|_| {
        session::signed_out(&app, "This link is no longer good", "It has expired, or is not whole.")
    })?;
    let session = match ticket.user {
        None => Session::Administrator,
        Some(name) => {
            let uid =
                As { app: app.clone(), user: Some(name.clone()) }.run(words(&["id", "-u"])).await?;
            let is_listed = app.identities.get().users.iter().any(|user| user.name == name);
            Session::User {
                name,
                uid: uid.trim().parse().context("the user has no UID")?,
                is_listed,
            }
        }
    };
    let cookie =
        session::cookie(session::cookie_name(&app), session.seal(&files.key, LIFETIME), false);
    Ok((jar.add(cookie), Redirect::to("/")))
}
