//! Debian's docker-registry, on loopback.

use std::fs::File;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Child;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::process::{Run, command};
use crate::{files, tools, wait};

pub const USER: &str = "release";
pub const PASSWORD: &str = "release-password";
const PASSWORD_BY_BCRYPT: &str = "$2b$05$slurmyardreleasetestsOxplI5Lxc4FJFVfKQiIaT7YXKjEJgBV2";

/// It ends when it is dropped.
pub struct Registry {
    process: Child,
    address: SocketAddr,
}

impl Registry {
    pub fn plain(folder: &Path) -> Result<Self> {
        Self::start(folder, json!({}))
    }

    /// With TLS, for [`USER`] alone. Its certificate is put in the folder `trusted`.
    pub fn with_login(folder: &Path, trusted: &Path) -> Result<Self> {
        let (certificate, key) = (trusted.join("registry.pem"), folder.join("registry.key"));
        files::create_folder(trusted)?;
        command(
            "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=registry \
             -addext subjectAltName=IP:127.0.0.1 -out",
        )
        .args([&certificate, Path::new("-keyout"), &key])
        .run()?;
        let users = folder.join("htpasswd");
        files::write(&users, &format!("{USER}:{PASSWORD_BY_BCRYPT}\n"))?;
        let settings = json!({
            "http": {"tls": {"certificate": certificate, "key": key}},
            "auth": {"htpasswd": {"realm": "registry", "path": users}},
        });
        Self::start(folder, settings)
    }

    /// What `--registry` is given.
    pub fn prefix(&self) -> String {
        format!("{}/hpc", self.address)
    }

    fn start(folder: &Path, mut settings: Value) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let (config, log) = (folder.join("config.yaml"), folder.join("registry.log"));
        settings["version"] = json!("0.1");
        settings["http"]["addr"] = json!(address);
        settings["storage"] = json!({"filesystem": {"rootdirectory": folder.join("data")}});
        files::write(&config, &settings.to_string())?;
        let output = File::create(&log)?;
        let process = command(&tools::path("debian/usr/bin/docker-registry"))
            .arg("serve")
            .arg(config)
            .env_clear()
            .stdout(output.try_clone()?)
            .stderr(output)
            .spawn()
            .context("cannot start docker-registry")?;
        let registry = Self { process, address };
        wait::until("the registry to listen", 30, || Ok(TcpStream::connect(address)?))
            .with_context(|| format!("the registry did not start{}", wait::quote_logs([log])))?;
        Ok(registry)
    }
}

impl Drop for Registry {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
