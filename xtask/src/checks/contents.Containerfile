# Builds only if the two images hold what they should. The context holds the binaries as they were built.
ARG OPERATOR
ARG SLURM
FROM ${OPERATOR} AS operator

FROM ${SLURM}
COPY --from=operator / /pulled/
COPY slurmyard-operator slurmyard-agent /built/

RUN set -eux; \
    for binary in slurmyard-operator slurmyard-agent; do \
        cmp /built/$binary /pulled/$binary; \
        test -x /pulled/$binary; \
        ldd /pulled/$binary 2>&1 | grep -E 'statically linked|not a dynamic executable'; \
    done; \
    for program in slurmctld slurmd sackd slurmrestd sbatch scontrol sinfo srun bash getent hostname ps; do \
        command -v $program; \
    done; \
    # auth_slurm.so is cred/slurm too.
    for plugin in auth_slurm auth_jwt cgroup_v1 cgroup_v2 job_submit_lua; do \
        ls /usr/lib/*/slurm-wlm/$plugin.so; \
    done; \
    ls /usr/lib/*/liblua5*.so*; \
    test ! -e /etc/machine-id; \
    test -z "$(find /etc -name '*.key')"
