//! The command reaches the API server wherever kubectl does.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use slurmyard_e2e::{Story, assert_has};

static TUNNELS: AtomicUsize = AtomicUsize::new(0);

/// Serves one request, by HTTP's CONNECT or by SOCKS 5 for an IPv4 address.
fn tunnel(mut client: TcpStream) -> io::Result<()> {
    let mut bytes = [0; 10];
    client.peek(&mut bytes)?;
    let (mut server, answer) = if let [5, methods, ..] = bytes {
        client.read_exact(&mut bytes[..2 + usize::from(methods)])?;
        client.write_all(&[5, 0])?;
        client.read_exact(&mut bytes)?;
        let [.., a, b, c, d, high, low] = bytes;
        let address = SocketAddr::from(([a, b, c, d], u16::from_be_bytes([high, low])));
        (TcpStream::connect(address)?, &[5, 0, 0, 1, 0, 0, 0, 0, 0, 0][..])
    } else {
        let lines = BufReader::new(&client).lines().map_while(Result::ok);
        let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        let address = head[0].split(' ').nth(1).expect("a host and a port");
        (TcpStream::connect(address)?, &b"HTTP/1.1 200 OK\r\n\r\n"[..])
    };
    TUNNELS.fetch_add(1, Ordering::SeqCst);
    client.write_all(answer)?;
    let (mut from, mut to) = (client.try_clone()?, server.try_clone()?);
    thread::spawn(move || io::copy(&mut from, &mut to));
    io::copy(&mut server, &mut client).map(drop)
}

#[test]
fn through_a_proxy_past_one_by_oidc_and_whatever_nsswitch_names() {
    let s = Story::new("proxies");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let proxy = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        listener.incoming().flatten().for_each(|client| drop(thread::spawn(|| tunnel(client))));
    });
    // That there is no cluster is the API server's answer.
    let tunnels_with = |setup: &str| {
        let before = TUNNELS.load(Ordering::SeqCst);
        let said = s.try_sh(&format!("{setup} slurmyard status")).unwrap_err();
        assert_has(&said, &["there is no SlurmCluster"]);
        TUNNELS.load(Ordering::SeqCst) - before
    };
    assert_eq!(tunnels_with(&format!("HTTPS_PROXY={proxy} NO_PROXY='*'")), 0);
    assert!(tunnels_with(&format!("HTTPS_PROXY={proxy} NO_PROXY= no_proxy=")) > 0);
    let in_kubeconfig = format!("kubectl config set-cluster sandbox --proxy-url {proxy}");
    assert!(tunnels_with(&format!("{in_kubeconfig}; NO_PROXY= no_proxy=")) > 0);

    let by_socks = in_kubeconfig.replace("http://", "socks5://");
    assert!(tunnels_with(&format!("{by_socks}; NO_PROXY= no_proxy=")) > 0);

    // A ServiceAccount's token stands in for the one that an OIDC provider would have given.
    let as_oidc_user = "kubectl create serviceaccount ada
        kubectl create rolebinding ada --clusterrole view --serviceaccount $NS:ada
        kubectl config set-credentials ada --auth-provider oidc \
            --auth-provider-arg id-token=$(kubectl create token ada) \
            --auth-provider-arg client-id=lab --auth-provider-arg idp-issuer-url=https://localhost:1
        kubectl config set-context --current --user ada
        kubectl auth whoami | grep -q :ada; NO_PROXY= no_proxy=";
    assert!(tunnels_with(as_oidc_user) > 0);

    // A static program crashes on loading a module such as this one.
    let lookup = "kubectl config set-cluster sandbox --proxy-url= --server https://api.localhost:1
        echo 'hosts: myhostname files' > $DIR/nsswitch.conf
        unshare --mount sh -c 'mount --bind $DIR/nsswitch.conf /etc/nsswitch.conf
                               slurmyard status'";
    assert_has(&s.try_sh(lookup).unwrap_err(), &["cannot reach the API server", "exit status: 2"]);
}
