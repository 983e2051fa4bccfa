//! Keeps an open page current, by server-sent events.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures::{StreamExt, stream};
use maud::{Markup, html};
use serde_json::json;

use crate::problem::Problem;
use crate::session::Viewer;

const EVERY: Duration = Duration::from_secs(1);

/// By the ID of an element: its content.
pub type Parts = Vec<(&'static str, Markup)>;

pub trait Source: Send + 'static {
    fn parts(&mut self, viewer: &Viewer) -> impl Future<Output = Result<Parts, Problem>> + Send;
}

/// As a page first has them. `address` is that of their events, if they can change.
pub fn show(address: Option<&str>, parts: Parts) -> Markup {
    html! {
        div data-live=[address] { @for (id, content) in parts { section id=(id) { (content) } } }
    }
}

/// Each part is sent when it has changed.
pub fn events(viewer: Viewer, source: impl Source) -> Response {
    let start = Some((viewer, source, BTreeMap::<&str, String>::new()));
    let ticks = stream::unfold(start, async |state| {
        let (viewer, mut source, mut sent) = state?;
        tokio::time::sleep(EVERY).await;
        let event =
            |name, data: serde_json::Value| Event::default().event(name).data(data.to_string());
        let viewer = match viewer.again() {
            Ok(viewer) => viewer,
            Err(problem) => {
                let words = format!("{}. {}", problem.title, problem.message);
                return Some((vec![event("ended", json!(words))], None));
            }
        };
        let (parts, fault) = match source.parts(&viewer).await {
            Ok(parts) => (parts, String::new()),
            Err(problem) => (Vec::new(), format!("This page is not current: {}", problem.message)),
        };
        let all =
            parts.into_iter().map(|(id, it)| (id, it.into_string())).chain([("fault", fault)]);
        let new =
            all.filter(|(id, content)| sent.insert(id, content.clone()).as_ref() != Some(content));
        let events = Vec::from_iter(new.map(|(id, content)| match id {
            "fault" => event("fault", json!(content)),
            _ => event("part", json!([id, content])),
        }));
        Some((events, Some((viewer, source, sent))))
    });
    let events = ticks.flat_map(stream::iter).map(Ok::<_, Infallible>);
    // nginx would otherwise hold them back.
    ([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default()))
        .into_response()
}
