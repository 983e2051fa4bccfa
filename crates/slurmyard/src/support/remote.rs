//! Running a program in a pod, as `kubectl exec` does.
//!
//! kube's `AttachedProcess` reads no output while it sends input, which hangs a filter that is
//! given much of it. So this reads and writes the WebSocket's channels itself, each direction on
//! its own.

use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures::{Sink, SinkExt, Stream, StreamExt};
use hyper::body::Bytes;
use kube::api::AttachParams;
use serde_json::{Value, json};
use slurmyard_client::kubernetes::{Kubernetes, collection, resource};
use slurmyard_doctor::printable::printable;
use slurmyard_plan::input::{Pod, items, text};
use tokio::io::AsyncReadExt;
use tokio::signal::unix::{SignalKind, signal};

use super::cluster::{Cluster, container};
use super::{failure, output, terminal};

/// The first byte of each message. Standard error is 2.
mod channel {
    pub const STDIN: u8 = 0;
    pub const STDOUT: u8 = 1;
    pub const STATUS: u8 = 3;
    pub const RESIZE: u8 = 4;
    pub const CLOSE: u8 = 255;
}

/// Longer than Slurm's commands take to give up on a controller.
const PATIENCE: Duration = Duration::from_secs(30);
/// Less than load balancers let a connection be idle.
const KEEP_ALIVE: Duration = Duration::from_secs(30);
/// Bytes of input in one message.
const PIECE: usize = 32 << 10;
/// Bytes kept of a failed script's last words.
const LAST_WORDS: usize = 1000;
/// What a shell reports of a program that SIGPIPE or SIGTERM ended.
const PIPE_CLOSED: u8 = 141;
const TERMINATED: u8 = 143;
/// containerd never reports the end of a program that leaves much of its input unread, as `head`
/// does.
const DISCARD_THE_REST: &str =
    r#"(exec "$@"); status=$?; exec 3<&0; cat <&3 >/dev/null 2>&1 & exit $status"#;

pub struct Output {
    pub status: u8,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a program with no input, and collects what it prints.
pub async fn capture(cluster: &Cluster, pod: &Pod, command: &[&str]) -> Result<Output> {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let run = async {
        let (_input, messages) =
            Shell::of(cluster, pod).connect(command, AttachParams::default()).await?;
        receive(messages, |channel, bytes| {
            if channel == channel::STDOUT { &mut stdout } else { &mut stderr }.extend(bytes);
            Ok(true)
        })
        .await
    };
    let status = tokio::time::timeout(PATIENCE, run).await.with_context(|| {
        cluster.not_ready(&format!(
            "pod {} did not answer within {} s",
            pod.name,
            PATIENCE.as_secs()
        ))
    })??;
    let lossy = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Output { status, stdout: lossy(&stdout), stderr: lossy(&stderr) })
}

/// Runs a program on this one's input and output, and returns its exit status.
pub async fn attach(
    cluster: &Cluster,
    pod: &Pod,
    command: &[String],
    tty: bool,
) -> Result<ExitCode> {
    let term = format!("TERM={}", terminal::kind());
    let start = if tty { vec!["env", &term] } else { vec!["sh", "-c", DISCARD_THE_REST, "sh"] };
    let command = Vec::from_iter(start.into_iter().chain(command.iter().map(String::as_str)));
    let streams = AttachParams::default().stdin(true).stderr(!tty).tty(tty);
    let (input, messages) = Shell::of(cluster, pod).connect(&command, streams).await?;
    let mut terminate = signal(SignalKind::terminate())?;
    let _raw = tty.then(terminal::Raw::begin).transpose()?;
    let show = receive(messages, |channel, bytes| match channel {
        channel::STDOUT => output::write(bytes),
        _ => Ok(std::io::stderr().write_all(bytes).is_ok()),
    });
    let status = tokio::select! {
        status = show => status?,
        Err(error) = send(input, tty) => return Err(error),
        // Ending here, and not by the signal, gives the terminal back as it was.
        _ = terminate.recv() => TERMINATED,
    };
    Ok(status.into())
}

/// Runs scripts in a pod that need not be a cluster's, for as long as they take.
#[derive(Clone, Copy)]
pub struct Shell<'a> {
    pub kubernetes: &'a Kubernetes,
    pub namespace: &'a str,
    pub pod: &'a Pod,
}

impl<'a> Shell<'a> {
    pub fn of(cluster: &'a Cluster, pod: &'a Pod) -> Self {
        Self { kubernetes: &cluster.kubernetes, namespace: &cluster.namespace, pod }
    }

    /// What a script prints, trimmed.
    pub async fn read(self, script: &str, arguments: &[&str]) -> Result<String> {
        let mut printed = Vec::new();
        self.pipe(script, arguments, [], |bytes| Ok(printed.write_all(bytes)?)).await?;
        Ok(String::from_utf8_lossy(&printed).trim().to_owned())
    }

    /// Streams `input` to a script and its output to `take`. If it fails, the error quotes it.
    pub async fn pipe(
        self,
        script: &str,
        arguments: &[&str],
        input: impl IntoIterator<Item = Result<Vec<u8>>>,
        mut take: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let command =
            [&["sh", "-c", DISCARD_THE_REST, "sh", "sh", "-euc", script, "sh"], arguments].concat();
        let (sink, messages) = self.connect(&command, AttachParams::default().stdin(true)).await?;
        let mut complaint = Vec::new();
        let output = receive(messages, |channel, bytes| {
            if channel == channel::STDOUT {
                take(bytes)?;
            } else {
                complaint.extend(bytes);
                complaint.drain(..complaint.len().saturating_sub(LAST_WORDS));
            }
            Ok(true)
        });
        let status = tokio::select! {
            status = output => status?,
            Err(error) = feed(sink, input) => return Err(error),
        };
        let complaint = String::from_utf8_lossy(&complaint);
        let complaint = printable(Vec::from_iter(complaint.lines()).join("; "));
        ensure!(
            status == 0,
            "a script in pod {} ended with status {status}: {complaint}",
            self.pod.name
        );
        Ok(())
    }

    async fn connect(
        self,
        command: &[&str],
        mut streams: AttachParams,
    ) -> Result<(impl Sink<Vec<u8>> + Unpin + use<>, impl Stream<Item = Bytes> + Unpin + use<>)>
    {
        let Self { kubernetes, namespace, pod } = self;
        streams.container = container(pod);
        let pods = kube::core::Request::new(collection(&resource("v1", "Pod"), Some(namespace)));
        let request = pods.exec(&pod.name, command.iter().copied(), &streams)?;
        let connection = kubernetes.client.connect(request).await.map_err(failure::of_request);
        let connection =
            connection.with_context(|| format!("cannot run a program in pod {}", pod.name))?;
        let (input, messages) = connection.into_stream().split();
        let input = input
            .sink_map_err(drop)
            .with(|bytes: Vec<u8>| std::future::ready(Ok::<_, ()>(bytes.into())));
        let messages =
            messages.scan((), |(), message| std::future::ready(message.ok())).filter_map(
                |message| std::future::ready(message.is_binary().then(|| message.into_data())),
            );
        Ok((input, messages))
    }
}

/// Sends all of `input`, and then keeps the connection alive. It stops when the pod takes no more.
async fn feed(
    mut sink: impl Sink<Vec<u8>> + Unpin,
    input: impl IntoIterator<Item = Result<Vec<u8>>>,
) -> Result<()> {
    for bytes in input {
        for piece in bytes?.chunks(PIECE) {
            if sink.send([&[channel::STDIN], piece].concat()).await.is_err() {
                return Ok(());
            }
        }
    }
    let mut message = vec![channel::CLOSE, channel::STDIN];
    while sink.send(std::mem::take(&mut message)).await.is_ok() {
        tokio::time::sleep(KEEP_ALIVE).await;
    }
    Ok(())
}

/// Hands over output until the program has ended, or `take` wants no more. Returns the exit status.
async fn receive(
    mut messages: impl Stream<Item = Bytes> + Unpin,
    mut take: impl FnMut(u8, &[u8]) -> Result<bool>,
) -> Result<u8> {
    while let Some(message) = messages.next().await {
        match &message[..] {
            [] | [_] => {}
            [channel::STATUS, status @ ..] => return exit_status(&serde_json::from_slice(status)?),
            [channel, bytes @ ..] => {
                if !take(*channel, bytes)? {
                    return Ok(PIPE_CLOSED);
                }
            }
        }
    }
    bail!(
        "the connection to the pod was lost, and the program may still be running: \
         look before you run it again"
    )
}

fn exit_status(status: &Value) -> Result<u8> {
    if status["status"] == "Success" {
        return Ok(0);
    }
    let code =
        items(&status["details"]["causes"]).iter().find(|cause| cause["reason"] == "ExitCode");
    code.and_then(|cause| text(&cause["message"]).parse().ok()).with_context(|| {
        format!("the pod could not start the program: {}", text(&status["message"]))
    })
}

/// Passes on standard input and the window's size. It stops when the pod takes no more, which is no
/// error.
async fn send(mut input: impl Sink<Vec<u8>> + Unpin, tty: bool) -> Result<()> {
    let (mut stdin, mut buffer, mut is_open) = (tokio::io::stdin(), vec![0; PIECE], true);
    let (mut resized, mut idle) =
        (signal(SignalKind::window_change())?, tokio::time::interval(KEEP_ALIVE));
    let size = || {
        let (rows, columns) = terminal::size().unwrap_or((24, 80));
        [&[channel::RESIZE], json!({ "Width": columns, "Height": rows }).to_string().as_bytes()]
            .concat()
    };
    // An empty message, which the server skips, keeps the connection alive.
    let mut message = if tty { size() } else { Vec::new() };
    while input.send(message).await.is_ok() {
        message = tokio::select! {
            read = stdin.read(&mut buffer), if is_open => match read.context(
                "cannot read the input"
            )? {
                0 => {
                    is_open = false;
                    vec![channel::CLOSE, channel::STDIN]
                }
                length => [&[channel::STDIN], &buffer[..length]].concat(),
            },
            _ = resized.recv(), if tty => size(),
            _ = idle.tick() => Vec::new(),
        };
    }
    Ok(())
}
