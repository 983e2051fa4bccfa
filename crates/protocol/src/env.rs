//! The variables of a pod.

/// The kubelet fills in these two.
pub const POD_UID: &str = "SLURMYARD_POD_UID";
pub const NODE: &str = "SLURMYARD_NODE";

/// For an image that names no locale.
pub const DEFAULT_LANG: &str = "C.UTF-8";

/// What a session gets of the container's variables, by name or by prefix: the image's paths, a
/// proxy and its certificates, and what a cloud adds for its workload identity. Any other may be a
/// secret of the administrator's.
pub const PASSED_ON: [&str; 32] = [
    "ALL_PROXY",
    "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE",
    "AWS_CONTAINER_CREDENTIALS_FULL_URI",
    "AWS_DEFAULT_REGION",
    "AWS_REGION",
    "AWS_ROLE_ARN",
    "AWS_STS_REGIONAL_ENDPOINTS",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "AZURE_AUTHORITY_HOST",
    "AZURE_CLIENT_ID",
    "AZURE_FEDERATED_TOKEN_FILE",
    "AZURE_TENANT_ID",
    "CURL_CA_BUNDLE",
    "GOOGLE_APPLICATION_CREDENTIALS",
    "HTTPS_PROXY",
    "HTTP_PROXY",
    "LANG",
    "LD_LIBRARY_PATH",
    "MANPATH",
    "NODE_EXTRA_CA_CERTS",
    "NO_PROXY",
    "OMPI_MCA_",
    "PATH",
    "PMIX_MCA_",
    "REQUESTS_CA_BUNDLE",
    "SLURM_CONF",
    "SSL_CERT_FILE",
    "TZ",
    "all_proxy",
    "http_proxy",
    "https_proxy",
    "no_proxy",
];

pub fn is_passed_on(name: &str) -> bool {
    PASSED_ON
        .iter()
        .any(|listed| name == *listed || (listed.ends_with('_') && name.starts_with(listed)))
}
