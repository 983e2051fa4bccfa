//! The complaints that are known: a pattern, what it means, and the fix. `{}` stands for the first
//! group that has matched. The first pattern that matches counts.

pub const OF_ITS_OWN: &[[&str; 3]] = &[
    // What the API server, Helm or a sync tool says of an object that is applied.
    [
        r#"admission webhook "([^"]+)" denied|ValidatingAdmissionPolicy '([^']+)'.* denied"#,
        "the admission check {} denies it",
        "change what the denial names; if the policy is not meant for this, ask its owner for an \
         exception, and leave it on for the rest",
    ],
    [
        r#"(?:Deployment|DaemonSet)\.apps "([^"]+)" is invalid: spec\.selector: .*is immutable"#,
        "the upgrade changes the selector of {}, which is immutable",
        "keep the old selector; or delete only {}, whose pods are then down until it is made again",
    ],
    [
        r#"Job\.batch "([^"]+)" is invalid: spec\.(?:template|selector)\b"#,
        "the upgrade changes the Job {}, which is immutable",
        "delete {} once it has ended, so that it is made again",
    ],
    [
        r"updates to statefulset spec for fields other than",
        "the upgrade changes a StatefulSet's volumeClaimTemplates, selector, serviceName or \
         podManagementPolicy, which cannot be changed",
        "compare `helm get manifest` with what is rendered now, and restore the value that has \
         changed. To change it, delete the StatefulSet with --cascade=orphan, which keeps its pods \
         and claims",
    ],
    [
        r"is immutable|may not change once set",
        "the upgrade changes a field that cannot be changed",
        "keep the old value. To change it, the object must be made again, but never delete a claim \
         or a CRD, whose data goes with it",
    ],
    [
        r"invalid ownership metadata|exists and cannot be imported|resource that already exists",
        "an object of the chart exists already, and is not this release's",
        "leave that object out of this release; or, if nothing else manages it, adopt it with \
         `helm upgrade --install --take-ownership`",
    ],
    [
        r#"(?:Apply failed with \d+ conflicts?: )?conflicts? with "([^"]+)""#,
        "a field that it applies is managed by {}",
        "leave that field out of the manifest, or take it over with --force-conflicts",
    ],
    [
        r#"Secret "sh\.helm\.release[^"]*" is invalid: data: Too long"#,
        "the release is too large for the 1 MiB of Helm's record",
        "install the CRDs apart from the chart, and keep large files out of it with .helmignore",
    ],
    [
        r"another operation \(install/upgrade/rollback\) is in progress",
        "Helm's record of an earlier operation is still pending",
        "if no Helm is running, `helm rollback` to the last deployed revision",
    ],
    [
        concat!(
            r"status\.storedVersions\[\d+\]: Invalid value: .?(v\w+)",
            r"|removes version (v\w+) that is listed as a stored",
        ),
        "the new CRD drops {}, in which objects may still be stored",
        "rewrite every object in the current version, and then remove {} from the CRD's \
         status.storedVersions. Do not delete the CRD, as its objects would go with it",
    ],
    [
        concat!(
            r#"strict decoding error: unknown field "([^"]+)""#,
            r#"|(\S+): field not declared in schema|ValidationError.*unknown field "([^"]+)""#,
        ),
        "the cluster's schema has no field {}",
        "apply the CRDs of this version first, as Helm does not upgrade them; or remove the field",
    ],
    [
        r"exceeded quota: ([\w.-]+)",
        "it would exceed the ResourceQuota {}",
        "lower what it asks for, or have the quota {} raised",
    ],
    [
        r"failed quota: ([\w.-]+): must specify",
        "the ResourceQuota {} needs requests or limits that it does not state",
        "set the requests and limits that the refusal lists on every container, init containers \
         and hooks too",
    ],
    [
        r"insufficient quota to match these scopes",
        "the namespace has no ResourceQuota for its priority class",
        "remove the priorityClassName, or add a ResourceQuota for that class to the namespace",
    ],
    [
        r"(?:maximum|minimum) (\S+) usage per|(\S+) max limit to request ratio",
        "its {} is outside what the namespace's LimitRange allows",
        "bring its requests and limits within the LimitRange",
    ],
    [
        r#"no (PriorityClass with name \S+) was found|(RuntimeClass "[^"]+") not found"#,
        "there is no {}",
        "create that class, or name one that exists",
    ],
    [
        r"must be no more than (\d+) (?:characters|bytes)",
        "a name or label that is made of its name is over {} characters",
        "give it a shorter name, as by the chart's fullnameOverride",
    ],
    [
        r#"(\S+ "[^"]+") is invalid: "#,
        "the API server refuses {} as invalid",
        "correct the field that the refusal names, where it comes from",
    ],
    [
        r#"can't evaluate field (\w+) in type (?:\*?chart|interface)|function "(\w+)" not defined"#,
        "the chart uses {}, which this Helm or these values do not have",
        "upgrade Helm, or the controller that runs it; or give that value the form that the chart \
         expects",
    ],
    [
        concat!(
            r"execution error at|values don't meet the specifications|nil pointer evaluating",
            r"|YAML parse error on",
        ),
        "the chart cannot be rendered with these values",
        "correct the value that the message names, and check with `helm template`",
    ],
    [
        r"timeout waiting for: \[.*?(\S+) status: 'NotFound'",
        "its health check waits for {}, which does not exist",
        "correct that name and namespace in spec.healthChecks, or have it apply that object",
    ],
    [
        r"chart requires kubeVersion|no chart (?:version|name) found|no '[^']+' chart with version",
        "that version of the chart is not to be had for this cluster",
        "choose a version that the repository has, and that supports this Kubernetes",
    ],
    [
        r#"is forbidden: User "([^"]+)" cannot"#,
        "{} is refused a right",
        "grant it the one verb and resource that the refusal names",
    ],
    [
        r"Policy rule not satisfied for service account",
        "its ServiceAccount lacks a right that it declares",
        "restore the RoleBinding or ClusterRoleBinding that its install plan lists, \
         or subscribe again",
    ],
    [
        r"intersecting operatorgroups|multiple operatorgroups|more than one operator ?group",
        "another OperatorGroup has the same namespaces or APIs",
        "keep one install of this operator, and one OperatorGroup in a namespace: remove the \
         Subscription, ClusterServiceVersion and OperatorGroup that are left over",
    ],
    [
        r"no operator ?group|InstallModeType not supported",
        "its namespace has no OperatorGroup that suits its install modes",
        "give the namespace one OperatorGroup, whose targetNamespaces the operator supports",
    ],
    [
        r"constraints not satisfiable: no operators found",
        "its catalog does not have what it subscribes to",
        "name a package, channel and startingCSV that `kubectl get packagemanifest` shows",
    ],
    [
        r#"(?:jobs\.batch|pods) "([^"]+)" already exists"#,
        "{} is left from an earlier attempt",
        "delete {} once it has ended, and give such a hook the policy before-hook-creation",
    ],
    // What a program says as it starts.
    [
        concat!(
            r#"(?:flag provided but not defined|unknown (?:long |short |shorthand )?(?:flag"#,
            r#"|option|argument)|unrecogni[sz]ed (?:option|flag|arguments?)|unexpected argument"#,
            r#"|no such option):? +['"`]?(-*[\w.-]*\w)"#,
        ),
        "its program does not know the flag {}",
        "take {} out of its arguments, or run the version of the image that its chart is made for",
    ],
    [
        r#"invalid (?:boolean )?(?:value|argument) "[^"]*" for (?:flag )?"?(-[\w.-]+)"#,
        "its program refuses the value of {}",
        "give {} a value that this version accepts",
    ],
    [
        r#"unknown (?:sub)?command:? ['"]([^'"]+)"#,
        "its program has no command {}",
        "correct the command, or run the version of the image that its chart is made for",
    ],
    [
        r"exec format error",
        "its image is built for another CPU architecture than the Node's",
        "use an image for the Node's architecture, or add a nodeSelector for kubernetes.io/arch",
    ],
    [
        r"x86-64-v\d|illegal instruction|with AVX support",
        "its image needs instructions that the Node's CPU lacks",
        "give the Nodes a newer CPU model, or use an image that is built for this one",
    ],
    [
        r"bus error|SIGBUS",
        "it dies of a bus error, as from huge pages that it has not requested or a full /dev/shm",
        "request huge pages for it or turn them off in its settings, or give it a larger /dev/shm",
    ],
    [
        r"version `(GLIBC\w*_[\d.]+)' not found|loading shared librar\w+:? ([^\s:]+)",
        "its program needs {}, which its image lacks",
        "run it in the image that it is built for; if it is copied from another, pin that one",
    ],
    [
        concat!(
            r#"exec: "([^"]+)": (?:executable file not found|stat )|\b(?:sh"#,
            r#"|bash): (?:line )?(?:\d+: )?(?:exec: )?(\S+): (?:command )?not found"#,
        ),
        "its image has no program {}",
        "use an image that has {}, or correct the command",
    ],
    [
        r"container has runAsNonRoot and image|runAsUser breaks non-root policy",
        "it must not run as root, and its image has root or a name as its user",
        "set securityContext.runAsUser to the number of a user that is not root",
    ],
    [
        concat!(
            r"signed by unknown authority|PKIX path|CERTIFICATE_VERIFY_FAILED",
            r"|unable to get local issuer|self.signed certificate|UnknownIssuer",
        ),
        "it does not trust the authority that signed a server's certificate",
        "give it that authority's certificate, or issue the server's from one that it trusts. Do \
         not turn verification off",
    ],
    [
        r"certificate is (?:not )?valid for|contain any IP SANs|No subject alternative",
        "a server's certificate is for another name than the one that it calls",
        "call the server by a name in its certificate, or issue that again with this name",
    ],
    [
        r"certificate has expired or is not yet valid|certificate (?:has )?expired",
        "a certificate has expired, or a clock is wrong",
        "renew that certificate, and restart what serves it",
    ],
    [
        concat!(
            r"x509: |tls: (?:bad|failed to|private key)|HTTP response to HTTPS",
            r"|not look like a TLS handshake",
        ),
        "it cannot set up TLS",
        "make the two sides agree on TLS, and on the certificate and key",
    ],
    [
        r"(/[^\s:'\x22]+)['\x22]?: read-only file system|read-only file system: ['\x22]([^'\x22]+)",
        "it writes to {}, which is read-only",
        "mount an emptyDir where it writes, and keep the root file system read-only",
    ],
    [
        r"bind(?:\(\) to \S+ failed \(13| \S*:\d+)?: permission denied",
        "it is not root, and may not listen on a port below 1024",
        "have it listen on a port from 1024 up, and map that in its Service; or give the pod the \
         sysctl net.ipv4.ip_unprivileged_port_start=0",
    ],
    [
        r"chown\b[^\n]*operation not permitted",
        "it runs chown, which needs root with the capability CHOWN",
        "leave that step out and set securityContext.fsGroup, so that the kubelet does it; or run \
         only this container as root, with that one capability",
    ],
    [
        r"libnvidia-ml\.so\S* cannot open|(?:could not|failed to) (?:load|initialize) NVML",
        "it is not given NVIDIA's driver",
        "run it with NVIDIA's container runtime, by a runtimeClassName or as the Nodes' default, \
         and only on Nodes that have the driver",
    ],
    [
        concat!(
            r"(/[^\s:'\x22]+)['\x22]?:? (?:failed \(13: |\()?permission denied",
            r"|permission denied:? ['\x22]?(/[^\s'\x22]+)|AccessDeniedException: (/\S+)",
        ),
        "its user may not use {}",
        "set securityContext.fsGroup, or runAsUser, to match the owner of {}; or mount an \
         emptyDir there if it is only scratch space",
    ],
    [
        r"operation not permitted|permission denied",
        "it lacks a permission on the Node or on a file",
        "give it the user, group or single capability that the quoted call needs, in its \
         securityContext",
    ],
    [
        r":(\d+)\D*address already in use|address already in use",
        "its port {} is taken, on the Node or by another container of the pod",
        "give one of the two another port",
    ],
    [
        r"address family not supported",
        "it listens on IPv6, which the Node does not have",
        "have it listen on 0.0.0.0",
    ],
    [
        r"need to insmod|modprobe: (?:FATAL|ERROR)|module \S+ not found in|unknown filesystem type",
        "its Node's kernel lacks a module that it needs",
        "load that module on the Nodes, at each boot, or choose a mode that does without it",
    ],
    [
        r"(vm\.max_map_count|aio-max-nr)",
        "its Node's {} is too low",
        "raise that sysctl on the Nodes, at each boot",
    ],
    [
        concat!(
            r"database files are incompatible|(?:initiali[sz]ed|created|written|laid out) (?:by",
            r"|with) \D*\d+.* (?:not compatible|incompatible|running|this (?:version|is))",
            r"|featureCompatibilityVersion|cannot (?:up|down)grade (?:a node |directly )?from",
        ),
        "the data on its volume is of a version that this one cannot open",
        "go back to the image that wrote the data, and migrate it as the upgrade notes say. Keep \
         the volume",
    ],
    [r"no space left on device", "its disk is full", "enlarge the volume, or free space on it"],
    [
        r"too many open files",
        "it has run into the Node's limit on open files or inotify instances",
        "raise fs.inotify.max_user_instances, or the runtime's limit on open files, on the Nodes",
    ],
    [
        r"OutOfMemoryError|heap out of memory",
        "its heap is too small",
        "raise its heap, and its memory limit with that",
    ],
    [
        r"ec2 ?(?:imds|metadata).*(?:\b401\b|deadline exceeded|timeout)",
        "the instance's metadata does not answer its pod, as with a hop limit of 1",
        "bind its ServiceAccount to a cloud role, and state its region and whatever else it looks \
         up there. A hop limit of 2 would give every pod on the Node the Node's own role",
    ],
    [
        r"base64 data at input byte|illegal base64|invalid base64|incorrect padding",
        "a value that it is given is not the base64 that it expects",
        "encode that value once more, as Kubernetes has decoded a Secret's data once already",
    ],
    [
        concat!(
            r"NoCredentialProviders|failed to (?:refresh cached|retrieve) credentials",
            r"|AssumeRoleWithWebIdentity|not authorized to perform",
            r"|could not find default credentials|ec2 ?(?:imds|metadata)",
        ),
        "it has no cloud identity or metadata, or not the right one",
        "bind its ServiceAccount to a cloud role with the rights that it needs, \
         and state its region",
    ],
    [
        concat!(
            r"authentication (?:failed|required)|access denied for user|WRONGPASS|NOAUTH",
            r"|bad credentials|\bunauthorized\b|InvalidAccessKeyId|SignatureDoesNotMatch",
        ),
        "its credentials are refused",
        "put the credentials that the server has into the Secret that it reads. A chart that makes \
         a new password at each install does not change the one on a volume that was kept",
    ],
    [
        r#"((?:secret|configmap|service|serviceaccount|namespace)s? "[^"]+") not found"#,
        "it needs the {}, which does not exist",
        "create it, or correct the name and namespace that it is looked for under",
    ],
    [
        concat!(
            r"pod[ _-]?(?:cidr|address range|subnet)s? (?:is )?(?:not (?:assigned|set|available)",
            r"|empty)|no pod[ _-]?(?:cidr|address range|subnet)",
        ),
        "its Node has no spec.podCIDR",
        "run the controller manager with --allocate-node-cidrs and --cluster-cidr, or use a \
         network plugin that allots its own addresses",
    ],
    [
        r"providerID (?:is |cannot be )?(?:empty|not set|missing)|(?:no|empty|missing) providerID",
        "the Nodes have no providerID",
        "run the cloud controller manager, and the kubelets with --cloud-provider=external. It \
         sets the ID only on Nodes with the taint node.cloudprovider.kubernetes.io/uninitialized",
    ],
    [
        r"NetworkPluginNotReady|cni plugin not initialized",
        "the Node has no network plugin that works",
        "install a network plugin, or get the pod of its DaemonSet running there",
    ],
    [
        r"([\w.-]*/[^\s:'\x22]+)['\x22]?: no such file or directory",
        "it needs {}, which is not there",
        "mount or create what belongs at {}, or correct the path",
    ],
    [
        concat!(
            r"unmarshal|invalid keys|not found in type|invalid config|(?:pars|load|decod)(?:e",
            r"|ing)? (?:the )?config",
        ),
        "its program refuses its configuration",
        "correct the setting that it names, which this version may have renamed or removed",
    ],
];

pub const OF_A_PEER: &[[&str; 3]] = &[
    [
        concat!(
            r"lookup ([\w.-]+)[^\n]*(?:no such host|server misbehaving|i/o timeout)",
            r"|UnknownHostException: ([\w.-]+)|(?:translate host name|resolve(?: host)?:?",
            r"|bad address|ENOTFOUND) ['\x22]?([\w-]+\.[\w.-]+)",
        ),
        "it cannot resolve {}",
        "correct that name, with its namespace, or install what it names. If that Service exists, \
         the cluster has another DNS domain, which the chart must be told, or its DNS is down",
    ],
    [
        concat!(
            r"([\w.\[\]:-]+:\d+)\S* (?:connect: |failed: )?connection refused",
            r"|ECONNREFUSED (\S+:\d+)|failed to connect to (\S+ port \d+)",
            r#"|server at "([^"]+)".*connection refused"#,
        ),
        "nothing answers it at {}",
        "start what should listen there, or correct the address and port",
    ],
    [
        concat!(
            r"dial (?:tcp|udp) (\S+): (?:i/o timeout|connect: (?:no route|network is unreach",
            r"|connection timed out))",
        ),
        "it cannot reach {}",
        "open the way there, in NetworkPolicies, the firewall or the proxy's settings, or correct \
         the address",
    ],
];
