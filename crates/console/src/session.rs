//! Who is looking. A session is a signed cookie, which is held against the cluster's users at each
//! request.

use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use slurmyard_jobs::Job;
use slurmyard_protocol::identities::User;
use slurmyard_protocol::seal::{Broken, Sealed};

use crate::app::App;
use crate::html;
use crate::problem::Problem;
use crate::slurm::As;

/// Starts the name of every cookie of ours.
pub const COOKIES: &str = "slurmyard-";

#[derive(Serialize, Deserialize)]
pub enum Session {
    /// By a ticket with no user.
    Administrator,
    /// By a ticket. One who is not listed is a directory's.
    User {
        name: String,
        uid: u32,
        is_listed: bool,
    },
    Person {
        subject: String,
        since: i64,
    },
}

impl Sealed for Session {
    const PURPOSE: &str = "session";
}

/// Browsers keep no cookies apart by port, so the name has the cluster's.
pub fn cookie_name(app: &App) -> String {
    format!("{COOKIES}{}", app.files.get().settings.cluster)
}

pub fn cookie(name: String, value: String, is_secure: bool) -> Cookie<'static> {
    let cookie = Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax);
    cookie.secure(is_secure).build()
}

#[derive(Clone)]
pub struct Viewer {
    pub slurm: As,
    pub uid: Option<u32>,
    pub is_admin: bool,
    sealed: String,
}

impl FromRequestParts<Arc<App>> for Viewer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let jar = CookieJar::from_headers(&parts.headers);
        let sealed = jar.get(&cookie_name(app)).map_or("", Cookie::value);
        Self::of(app, sealed).map_err(|mut problem| {
            if let Some((_, address)) = problem.link.as_mut().filter(|(_, it)| it == "/sign-in")
                && parts.method.is_safe()
            {
                *address += &format!("?then={}", parts.uri.path().replace('+', "%2B"));
            }
            problem
        })
    }
}

pub fn signed_out(app: &App, title: &'static str, why: &str) -> Problem {
    let has_provider = app.files.get().settings.sign_in.is_some();
    let way = if has_provider {
        ""
    } else {
        " Run `slurmyard console`, and open the address that it prints."
    };
    Problem {
        link: has_provider.then(|| ("Sign in", "/sign-in".into())),
        ..Problem::new(StatusCode::UNAUTHORIZED, title, format!("{why}{way}"))
    }
}

impl Viewer {
    fn of(app: &Arc<App>, sealed: &str) -> Result<Self, Problem> {
        let (files, identities) = (app.files.get(), app.identities.get());
        let ended = |why| signed_out(app, "Your session has ended", why);
        let session = Session::open(&files.key, sealed).map_err(|broken| match broken {
            Broken::Expired => ended("It has expired. Your jobs go on."),
            Broken::Forged => signed_out(
                app,
                "Welcome",
                &format!("This is the Slurm cluster {}.", files.settings.cluster),
            ),
        })?;
        let viewer = |name: Option<&str>, uid, is_admin| Self {
            slurm: As { app: app.clone(), user: name.map(str::to_owned) },
            uid,
            is_admin,
            sealed: sealed.to_owned(),
        };
        let listed = |user: &User, is_admin: bool| match user.locked {
            true => Err(Problem {
                link: None,
                ..Problem::forbidden("Your user on this cluster is locked.")
            }),
            false => Ok(viewer(Some(&user.name), Some(user.uid), is_admin || user.sudo)),
        };
        match session {
            Session::Administrator => Ok(viewer(None, None, true)),
            Session::User { name, uid, is_listed: false } => {
                Ok(viewer(Some(&name), Some(uid), false))
            }
            Session::User { name, uid, is_listed: true } => {
                let user = identities.users.iter().find(|it| it.name == name && it.uid == uid);
                listed(user.ok_or_else(|| ended("Your user has been removed."))?, false)
            }
            Session::Person { subject, since } => {
                let known = app.people.all.lock().get(&subject).cloned();
                let (known, wanted) = known
                    .zip(files.settings.sign_in.as_ref())
                    .ok_or_else(|| ended("Sign in again."))?;
                let is_in = known.person.groups.iter().any(|it| wanted.groups.contains(it));
                if known.person.refused || known.refused_at >= since || !is_in {
                    return Err(ended(
                        "Your company's login no longer vouches for it. Your jobs go on.",
                    ));
                }
                let is_theirs =
                    |it: &&User| it.person.as_ref().is_some_and(|it| it.subject == subject);
                let is_stale = |it: &User| it.locked && it.person.as_ref() != Some(&known.person);
                match (
                    identities.users.iter().find(is_theirs),
                    files.settings.refusals.get(&subject),
                ) {
                    (Some(user), _) if !is_stale(user) => listed(
                        user,
                        known.person.groups.iter().any(|it| wanted.admin_groups.contains(it)),
                    ),
                    (_, Some(why)) => Err(Problem {
                        link: Some(("Sign in again", "/sign-in".into())),
                        ..Problem::forbidden(format!("You cannot be given a user here, as {why}."))
                    }),
                    (None, None) if known.has_had_user => Err(ended("Your user has been removed.")),
                    _ => Err(Problem::pending(
                        "Setting up your user",
                        "This takes a few seconds. If it does not end, the cluster's operator is \
                         not running.",
                    )),
                }
            }
        }
    }

    /// For what lasts longer than a request.
    pub fn again(&self) -> Result<Self, Problem> {
        Self::of(self.app(), &self.sealed)
    }

    pub fn app(&self) -> &Arc<App> {
        &self.slurm.app
    }

    pub fn owns(&self, job: &Job) -> bool {
        self.uid == Some(job.uid)
    }

    pub fn name(&self) -> Result<&str, Problem> {
        let why =
            "This page is a user's own. Run `slurmyard console --user NAME` to see it as one.";
        let link = Some(("The cluster", "/cluster".into()));
        self.slurm.user.as_deref().ok_or(Problem { link, ..Problem::forbidden(why) })
    }

    /// A page, under the menu's entry at `section`.
    pub fn page(&self, section: &str, title: &str, main: Markup) -> Markup {
        let own = [
            ("/", "My jobs"),
            ("/submit", "Submit"),
            ("/notebooks", "Notebook"),
            ("/history", "History"),
            ("/limits", "Limits"),
        ];
        let own = own.into_iter().filter(|_| self.uid.is_some());
        let menu = own.chain(self.is_admin.then_some(("/cluster", "Cluster")));
        let header = html! {
            strong { (self.app().files.get().settings.cluster) }
            nav aria-label="Pages" {
                @for (address, words) in menu {
                    a href=(address) aria-current=[(address == section).then_some("page")] {
                        (words)
                    }
                }
            }
            form method="post" action="/sign-out" {
                span { (self.slurm.user.as_deref().unwrap_or("administrator")) }
                button.quiet { "Sign out" }
            }
        };
        html::document(title, html! {}, header, main)
    }
}

pub async fn sign_out(State(app): State<Arc<App>>, jar: CookieJar) -> impl IntoResponse {
    let farewell = signed_out(&app, "You have signed out", "Your jobs go on.");
    let jar = jar.remove(cookie(cookie_name(&app), String::new(), false));
    (jar, Problem { status: StatusCode::OK, ..farewell })
}
