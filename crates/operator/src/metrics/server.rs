//! Serves `/metrics` on a thread of its own, where parsing a long queue holds up no pass.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use http::header::CONTENT_TYPE;
use http::{HeaderMap, HeaderValue, Method, Request, Response, StatusCode};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use prometheus_client::encoding::prometheus_text;
use slurmyard_protocol::port::on_any_address;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::Metrics;

/// So that clients cannot use up the files that passes need.
const MAX_CONNECTIONS: usize = 32;
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(60);
const MAX_PATIENCE: Duration = Duration::from_secs(5);

pub fn start(metrics: Arc<Metrics>, port: u16) -> Result<()> {
    let listener = std::net::TcpListener::bind(&on_any_address(port)[..])
        .with_context(|| format!("cannot serve metrics on port {port}"))?;
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = {
        let _inside = runtime.enter();
        TcpListener::from_std(listener)?
    };
    std::thread::Builder::new()
        .name("metrics".into())
        .spawn(move || runtime.block_on(serve(listener, metrics)))?;
    Ok(())
}

async fn serve(listener: TcpListener, metrics: Arc<Metrics>) {
    let room = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(place) = Arc::clone(&room).acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let metrics = Arc::clone(&metrics);
        let service = service_fn(move |request: Request<_>| {
            let (metrics, request) = (Arc::clone(&metrics), request.map(drop));
            async move { Ok::<_, Infallible>(answer(&metrics, request).await) }
        });
        let connection = http1::Builder::new()
            .keep_alive(false)
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            let _ = timeout(CONNECTION_TIMEOUT, connection).await;
            drop(place);
        });
    }
}

async fn answer(metrics: &Metrics, request: Request<()>) -> Response<String> {
    let (status, body) = match (request.uri().path(), request.method()) {
        ("/metrics", &Method::GET | &Method::HEAD) => {
            match metrics.scrape(patience(request.headers())).await {
                Ok(page) => (StatusCode::OK, page),
                Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, format!("{error}\n")),
            }
        }
        _ => (StatusCode::NOT_FOUND, "There is only GET /metrics.\n".into()),
    };
    let mut response = Response::new(body);
    *response.status_mut() = status;
    response
        .headers_mut()
        .insert(CONTENT_TYPE, HeaderValue::from_static(prometheus_text::CONTENT_TYPE));
    response
}

/// At most half of the time that Prometheus says it will wait.
fn patience(headers: &HeaderMap) -> Duration {
    let stated = headers.get("x-prometheus-scrape-timeout-seconds");
    let stated = stated
        .and_then(|value| Duration::try_from_secs_f64(value.to_str().ok()?.parse().ok()?).ok());
    stated.map_or(MAX_PATIENCE, |stated| MAX_PATIENCE.min(stated / 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scrape_is_answered_before_it_times_out() {
        for (stated, millis) in
            [("1.5", 750), ("60", 5000), ("-1", 5000), ("NaN", 5000), ("soon", 5000)]
        {
            let request =
                Request::get("/").header("X-Prometheus-Scrape-Timeout-Seconds", stated).body(());
            assert_eq!(patience(request.unwrap().headers()).as_millis(), millis, "{stated}");
        }
    }
}
