//! One story's namespace, a shell that points at it, and waiting for conditions.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Far more than anything should take, on a busy machine.
const DEADLINE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(300);
const LONGEST_POLL: Duration = Duration::from_millis(1500);
const SLOW_SECONDS: u64 = 5;

static SANDBOX: RwLock<()> = RwLock::new(());

enum Share {
    /// Another story of the same thread has it.
    Borrowed,
    Shared(#[expect(dead_code, reason = "held for its drop")] RwLockReadGuard<'static, ()>),
    Alone(#[expect(dead_code, reason = "held for its drop")] RwLockWriteGuard<'static, ()>),
}

pub struct Story {
    pub namespace: String,
    folder: TempDir,
    pub(crate) deadline: Duration,
    undo: std::sync::Mutex<Vec<String>>,
    _share: Share,
}

pub fn sandbox_variable(name: &str) -> String {
    std::env::var(name).expect("the stories run inside the sandbox: use `cargo xtask e2e`")
}

impl Story {
    /// A story that keeps to its own namespace.
    pub fn new(name: &str) -> Self {
        Self::begin(name, Share::Shared(SANDBOX.read().unwrap_or_else(PoisonError::into_inner)))
    }

    /// A second namespace for a story.
    pub fn beside(name: &str) -> Self {
        Self::begin(name, Share::Borrowed)
    }

    /// A story that disturbs the Nodes or the operator, so that no other runs beside it. Start its
    /// name with `alone_`, so that it runs after the others and they do not wait for it.
    pub fn alone(name: &str) -> Self {
        let alone = Share::Alone(SANDBOX.write().unwrap_or_else(PoisonError::into_inner));
        let story = Self::begin(name, alone);
        // The story before may have removed the CRDs for a while, and kubectl does not look for a
        // short name or a category again.
        story.sh("rm -rf \"${KUBECACHEDIR:?}/discovery\"");
        story
    }

    /// For a story that looks at the whole cluster, where the others' remains would show.
    pub fn alone_in_a_clean_sandbox(name: &str) -> Self {
        Self::alone(name).once_clean()
    }

    /// The same for a benchmark, whose thousands of objects take minutes to come and go.
    pub fn at_scale(name: &str) -> Self {
        let mut story = Self::alone(name);
        story.deadline *= 5;
        story.once_clean()
    }

    fn once_clean(self) -> Self {
        self.until_prints(
            "kubectl get namespaces --field-selector status.phase=Terminating -o name",
            "",
        );
        self
    }

    fn begin(name: &str, share: Share) -> Self {
        // Also a guard: outside the sandbox, KUBECONFIG would be somebody's real cluster.
        sandbox_variable("SLURMYARD_SANDBOX_ADDRESS");
        let folder = tempfile::tempdir().expect("a temporary folder");
        let namespace = format!("{name}-{:04x}", fastrand::u16(..));
        let config = std::fs::read_to_string(sandbox_variable("KUBECONFIG"))
            .expect("the sandbox's kubeconfig");
        let config =
            config.replace("- context:\n", &format!("- context:\n    namespace: {namespace}\n"));
        assert!(config.contains(&namespace), "the sandbox's kubeconfig has no context");
        std::fs::write(folder.path().join("kubeconfig"), config)
            .expect("a kubeconfig of the story's own");
        let story =
            Self { namespace, folder, deadline: DEADLINE, undo: Default::default(), _share: share };
        story.create_namespace();
        story
    }

    /// Scratch space, which is `$DIR` in the shell.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs this when the story ends, however it ends.
    pub fn afterwards(&self, script: &str) {
        self.undo.lock().unwrap_or_else(PoisonError::into_inner).push(script.to_owned());
    }

    /// Runs a script in which kubectl, helm and slurmyard mean the story's namespace, `$NS`. An
    /// error has all that it printed.
    pub fn try_with(&self, script: &str, input: &str) -> Result<String, String> {
        let mut shell = self.timed("bash");
        self.point(&mut shell).args(["-euo", "pipefail", "-c", script]);
        self.finish(shell, if input.is_empty() { script } else { input }, input)
    }

    pub(crate) fn point<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("KUBECONFIG", self.folder().join("kubeconfig"))
            .env("NS", &self.namespace)
            .env("DIR", self.folder())
            .env("XDG_CONFIG_HOME", self.folder().join("config"))
    }

    /// A command that is ended at the story's deadline.
    pub(crate) fn timed(&self, program: &str) -> Command {
        let mut command = Command::new("timeout");
        command.args([&self.deadline.as_secs().to_string(), program]);
        command
    }

    pub(crate) fn finish(
        &self,
        mut command: Command,
        what: &str,
        input: &str,
    ) -> Result<String, String> {
        let began = Instant::now();
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("coreutils' timeout");
        // A script that fails early does not read its input, and says why itself.
        let _ = child.stdin.take().expect("a pipe").write_all(input.as_bytes());
        let output = child.wait_with_output().expect("the script's output");
        self.note_if_slow(began, what);
        let (out, err) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        if output.status.success() {
            Ok(out.trim().to_owned())
        } else {
            Err(format!("{out}{err}({})", output.status))
        }
    }

    pub fn try_sh(&self, script: &str) -> Result<String, String> {
        self.try_with(script, "")
    }

    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        succeeded(script, self.try_sh(script))
    }

    /// Shows where a story's time goes, with `--nocapture` or when it fails.
    fn note_if_slow(&self, began: Instant, what: &str) {
        let seconds = began.elapsed().as_secs();
        if seconds >= SLOW_SECONDS {
            let what = Vec::from_iter(what.split_whitespace()).join(" ");
            eprintln!("{}: waited {seconds} s for {what:.120}", self.namespace);
        }
    }

    pub fn try_apply(&self, manifest: &str) -> Result<String, String> {
        self.try_with("kubectl apply -f -", manifest)
    }

    #[track_caller]
    pub fn apply(&self, manifest: &str) {
        succeeded(manifest, self.try_apply(manifest));
    }

    /// Empty if there is no such object.
    pub fn uid(&self, object: &str) -> String {
        self.get(object)["metadata"]["uid"].as_str().unwrap_or_default().to_owned()
    }

    /// Changes when any pod of the namespace is replaced or any container restarts.
    pub fn pod_lives(&self) -> String {
        let pods = self.get("pods");
        let lives = pods["items"].as_array().into_iter().flatten().map(|pod| {
            let (metadata, first) = (&pod["metadata"], &pod["status"]["containerStatuses"][0]);
            format!("{} {} {}", metadata["name"], metadata["uid"], first["restartCount"])
        });
        Vec::from_iter(lives).join("\n")
    }

    /// Waits for a check to pass. What it fails with is shown if it never does.
    #[track_caller]
    pub fn until<T>(&self, what: &str, mut check: impl FnMut() -> Result<T, String>) -> T {
        let began = Instant::now();
        loop {
            let looked = Instant::now();
            match check() {
                Ok(found) => {
                    self.note_if_slow(began, what);
                    return found;
                }
                Err(last) => {
                    assert!(
                        began.elapsed() < self.deadline,
                        "gave up waiting for {what}; last seen:\n{last}"
                    )
                }
            }
            // A look takes time from the cluster, so a dear one is repeated less often.
            thread::sleep((POLL + looked.elapsed() * 4).min(LONGEST_POLL));
        }
    }

    /// Waits until a script prints exactly this.
    #[track_caller]
    pub fn until_prints(&self, script: &str, expected: &str) {
        self.until(&format!("`{script}` to print {expected:?}"), || {
            self.try_sh(script).and_then(exactly(expected))
        });
    }

    /// Waits until what a script prints has every one of the parts.
    #[track_caller]
    pub fn until_has(&self, script: &str, parts: &[&str]) {
        self.until(&format!("`{script}` to print {parts:?}"), || {
            self.try_sh(script).and_then(having(parts))
        });
    }

    /// Checks again and again, for what must not happen.
    pub fn throughout(&self, seconds: u64, mut check: impl FnMut()) {
        let began = Instant::now();
        while began.elapsed().as_secs() < seconds {
            check();
            thread::sleep(POLL);
        }
    }

    /// Waits for a condition of the object's current generation to read like this, as in
    /// `False ImagePullFailed: pod …`, and returns the whole of it.
    #[track_caller]
    pub fn until_condition(&self, object: &str, kind: &str, parts: &[&str]) -> String {
        self.until(&format!("{kind} of {object} to have {parts:?}"), || {
            condition(&self.get(object), kind).and_then(having(parts))
        })
    }

    /// Waits until every cluster and node set is Ready with nothing under way.
    #[track_caller]
    pub fn settle(&self) {
        // Node sets come first, as a cluster's status is written after theirs.
        for kind in ["slurmnodesets", "slurmclusters"] {
            let all = self.get(kind);
            for item in all["items"].as_array().into_iter().flatten() {
                let object =
                    format!("{kind}/{}", item["metadata"]["name"].as_str().unwrap_or_default());
                // What a fault blocks is not under way either, and goes on only once the fault has
                // been mended.
                self.until(&format!("{object} to be Ready with nothing under way"), || {
                    let object = self.get(&object);
                    condition(&object, "Ready").and_then(having(&["True Ready"]))?;
                    condition(&object, "Progressing").and_then(having(&["False Settled"]))
                });
            }
        }
    }

    /// Applies a manifest and waits for it to take effect.
    #[track_caller]
    pub fn start(&self, manifest: &str) {
        self.apply(manifest);
        self.settle();
    }
}

/// A condition of the object's current generation, as one line.
fn condition(object: &Value, kind: &str) -> Result<String, String> {
    let conditions = object["status"]["conditions"].as_array().into_iter().flatten();
    let mut current =
        conditions.filter(|it| it["observedGeneration"] == object["metadata"]["generation"]);
    let condition =
        current.find(|condition| condition["type"] == kind).ok_or("no current condition")?;
    let field = |name: &str| condition[name].as_str().unwrap_or_default();
    Ok(format!("{} {}: {}", field("status"), field("reason"), field("message")))
}

pub(crate) fn having(parts: &[&str]) -> impl Fn(String) -> Result<String, String> {
    move |text| if parts.iter().all(|part| text.contains(part)) { Ok(text) } else { Err(text) }
}

pub(crate) fn exactly(expected: &str) -> impl Fn(String) -> Result<(), String> {
    move |text| if text == expected { Ok(()) } else { Err(text) }
}

#[track_caller]
pub(crate) fn succeeded<T>(what: &str, result: Result<T, String>) -> T {
    match result {
        Ok(output) => output,
        Err(output) => panic!("this failed:\n{what}\n{output}"),
    }
}

impl Drop for Story {
    fn drop(&mut self) {
        if thread::panicking() {
            let state = self.try_sh(include_str!("describe.sh"));
            eprintln!("{}", state.unwrap_or_else(|output| output));
        }
        let undo = std::mem::take(self.undo.get_mut().unwrap_or_else(PoisonError::into_inner));
        for script in undo.iter().rev() {
            if let Err(output) = self.try_sh(script) {
                eprintln!("cleaning up with `{script}` failed: {output}");
            }
        }
        if let Err(error) = self.delete_namespace() {
            eprintln!("deleting the namespace failed: {error}");
        }
    }
}
