//! Starting a notebook from a login pod, and being one in its job.

use std::fs::{self, File};
use std::net::{IpAddr, TcpListener};
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use slurmyard_jobs::inquiry::words;
use slurmyard_jobs::notebook::{self, Contact, FOLDER, Kind, Progress};
use slurmyard_protocol::port;
use slurmyard_slurm::keys;

use crate::os::identity::Identity;
use crate::os::{disk, process};
use crate::slurm_cli::local::Local;

/// In the home, for a user who has no JupyterLab on their `PATH`.
const OWN_JUPYTERLAB: &str = ".slurmyard/jupyterlab";

fn home() -> Result<PathBuf> {
    env::home_dir().context("HOME is not set")
}

pub async fn start(options: &[&str]) -> Result<String> {
    let id = match options {
        ["--job", id] => id.to_string(),
        ["--code-server", options @ ..] => submit(Kind::CodeServer, options).await?,
        options => submit(Kind::Jupyterlab, options).await?,
    };
    let mut last = String::new();
    let (job, kind, contact) = loop {
        match notebook::progress(&Local, &id).await? {
            Progress::Ready(job, kind, contact) => break (job, kind, contact),
            Progress::Starting(wait) if wait != last => {
                eprintln!("{wait}");
                last = wait;
            }
            Progress::Starting(_) => {}
        }
        thread::sleep(Duration::from_secs(2));
    };
    Ok(format!(
        "Job {id} runs {name} on {worker}. Open it from the console, or run this on your own \
         machine:\n  ssh -N -L 8888:{worker}:{port} {user}@LOGIN-ADDRESS\nand go to:\n  \
         http://localhost:8888{page}\nTo end it: scancel {id}\n",
        name = kind.name(),
        worker = job.first_worker,
        port = contact.port,
        user = job.user,
        page = kind.page(job.number, &contact),
    ))
}

async fn submit(kind: Kind, options: &[&str]) -> Result<String> {
    let mut sbatch = process::command("sbatch")?;
    sbatch.args(&kind.sbatch(&Local, &words(options)).await[1..]).current_dir(home()?);
    let (status, output, complaint) = process::attempt(&mut sbatch, Duration::from_secs(60))?;
    ensure!(status.success(), "{complaint}");
    notebook::submitted(&output)
}

/// The job's script. It leaves word once the server listens, and ends with the server.
pub fn serve(kind: &str) -> Result<ExitCode> {
    let kind = Kind::named(kind).with_context(|| format!("{kind} is no kind of notebook"))?;
    let job: u32 = env::var("SLURM_JOB_ID").context("run this in a job")?.parse()?;
    let file = home()?.join(FOLDER).join(format!("{job}.json"));
    let _ = fs::remove_file(&file);
    let mut command = match kind {
        Kind::Jupyterlab => Command::new(jupyterlab()?),
        Kind::CodeServer => process::command("code-server").ok().context(
            "code-server is not on your PATH: install it in your home, and add it to ~/.profile",
        )?,
    };
    let address = TcpListener::bind(&port::on_any_address(0)[..])?.local_addr()?;
    let contact = Contact { port: address.port(), secret: keys::new_password()? };
    match kind {
        Kind::Jupyterlab => command.env("JUPYTER_TOKEN", &contact.secret).args([
            "--no-browser",
            if matches!(address.ip(), IpAddr::V6(_)) { "--ip=*" } else { "--ip=0.0.0.0" },
            "--ServerApp.port_retries=0",
            "--ServerApp.allow_remote_access=True",
            &format!("--port={}", contact.port),
            &format!("--ServerApp.base_url={}", notebook::base_url(job)),
        ]),
        Kind::CodeServer => command
            .env("HASHED_PASSWORD", contact.hashed())
            .args(["--auth=password", "--disable-telemetry", "--disable-update-check"])
            .arg(format!("--bind-addr={address}")),
    };
    let mut server = command.spawn().with_context(|| format!("cannot run {}", kind.name()))?;
    // Another user could take the port first.
    while !process::listeners(contact.port).contains(&Identity::current().uid)
        && !process::wait_for(&mut server, Duration::from_millis(200))
    {}
    disk::put(&file, serde_json::to_vec(&contact)?, 0o600).context("cannot write to your home")?;
    let status = server.wait()?;
    let _ = fs::remove_file(&file);
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn jupyterlab() -> Result<PathBuf> {
    if let Ok(program) = process::find("jupyter-lab") {
        return Ok(program);
    }
    let folder = home()?.join(OWN_JUPYTERLAB);
    fs::create_dir_all(&folder)?;
    let (lock, done) = (File::create(folder.join("lock"))?, folder.join("installed"));
    lock.lock().context("cannot lock a file in your home")?;
    if !done.exists() {
        println!(
            "jupyter-lab is not on your PATH, so it is being installed in ~/{OWN_JUPYTERLAB}."
        );
        let succeeds = |command: &mut Command| command.status().is_ok_and(|it| it.success());
        let pip = ["install", "--quiet", "--retries=1", "jupyterlab"];
        ensure!(
            succeeds(Command::new("python3").args(["-m", "venv"]).arg(&folder))
                && succeeds(Command::new(folder.join("bin/pip")).args(pip)),
            "JupyterLab could not be installed: put jupyter-lab on your PATH in ~/.profile"
        );
        File::create(done)?;
    }
    Ok(folder.join("bin/jupyter-lab"))
}
