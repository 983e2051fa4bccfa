# Builds only if the images hold what they should. The context holds the binaries as they were built.
ARG OPERATOR
ARG CLI
ARG SLURM
ARG MARIADB
FROM ${OPERATOR} AS operator
FROM ${CLI} AS cli

# It must make a database under a UID that has no name.
FROM ${MARIADB} AS mariadb
USER 12345:12345
RUN set -eux; \
    for program in mariadbd mariadb mariadb-dump mariadb-upgrade; do \
        command -v $program; \
    done; \
    test ! -e /var/lib/mysql; \
    mariadb-install-db --no-defaults --datadir=/tmp/data --skip-test-db --skip-name-resolve \
        --auth-root-authentication-method=normal

FROM ${SLURM}
# Every worker pulls it.
RUN set -eux; test "$(du -sx --apparent-size --block-size=MB / | cut -dM -f1)" -le 800
# A stage that nothing is copied from would be skipped.
COPY --from=mariadb /tmp/data/mysql/global_priv.frm /tmp/
COPY --from=operator / /pulled/
COPY --from=cli / /pulled/
COPY slurmyard slurmyard-operator slurmyard-agent slurmyard-console slurmyard-mail /built/

RUN set -eux; \
    for binary in slurmyard slurmyard-operator slurmyard-agent slurmyard-console slurmyard-mail; do \
        cmp /built/$binary /pulled/$binary; \
        test -x /pulled/$binary; \
        ldd /pulled/$binary 2>&1 | grep -E 'statically linked|not a dynamic executable'; \
    done; \
    for program in slurmctld slurmd sackd slurmrestd slurmdbd sacctmgr sbatch scontrol sinfo srun \
        bash getent hostname ps sshd ssh scp sudo sssd sss_ssh_authorizedkeys \
        mpicc mpirun gcc make apptainer ch-run curl less nano rsync; do \
        command -v $program; \
    done; \
    # auth_slurm.so is cred/slurm too.
    for plugin in auth_slurm auth_jwt cgroup_v1 cgroup_v2 job_submit_lua accounting_storage_mysql mpi_pmix; do \
        ls /usr/lib/*/slurm-wlm/$plugin.so; \
    done; \
    ls /usr/lib/*/liblua5*.so* /usr/lib/*/libpmix.so.2 /usr/lib/openssh/sftp-server; \
    ls /usr/lib/*/libnss_sss.so.2 /usr/lib/*/sssd/libsss_ldap.so; \
    find /usr/lib -name libnss_extrausers.so.2 | grep .; \
    test ! -e /etc/sssd/sssd.conf; \
    test ! -e /etc/machine-id; \
    test -z "$(find /etc -name '*.key' -o -name 'ssh_host_*')"
