# Does one step of filling the volume at $1. $2 is the step, $3 the daemon's folder, and $4 names the backup.
#
# The data is made under another name, and a step of its own puts it in place: a load whose input is cut off cannot tell.
cd "$1"
step=$2 data=$3 backup=$4
staged=$PWD/restoring

case $step in
look)
    content=
    [ ! -e "$data" ] || content=$(ls -A "$data")
    if [ -z "$content" ]; then
        echo empty
    elif [ "$(cat restored-from 2> /dev/null)" = "$backup" ] && [ -z "$(find "$data" -type f -newer restored-from)" ]; then
        echo restored
    else
        echo used
    fi
    ;;
unpack)
    rm -rf "$staged"
    mkdir "$staged"
    tar -xmf - -C "$staged"
    # A new slurmctld takes five minutes to write all of its files. Slurm 26.05 dies of a missing one if it finds a
    # clustername, and otherwise writes that anew, with the database's ID.
    for file in assoc_usage fed_mgr_state job_state node_state resv_state trigger_state; do
        [ -e "$staged/$data/$file" ] || rm -f "$staged/$data/clustername"
    done
    ;;
import)
    rm -rf "$staged"
    mkdir -p "$staged/$data"
    # As the agent makes it, with $5 as its administrator.
    mariadb-install-db --no-defaults --skip-test-db --skip-name-resolve --datadir="$staged/$data" \
        --auth-root-socket-user="$5" < /dev/null > /tmp/log 2>&1 || { tail /tmp/log >&2; exit 1; }
    mariadbd --no-defaults --datadir="$staged/$data" --socket=/tmp/socket --pid-file=/tmp/pid --skip-networking \
        --skip-grant-tables --max-allowed-packet=1G --innodb-flush-log-at-trx-commit=0 < /dev/null > /tmp/log 2>&1 &
    server=$!
    client="mariadb --no-defaults --socket=/tmp/socket --max-allowed-packet=1G --binary-mode --skip-print-query-on-error"
    until $client -e 'DO 1' < /dev/null 2> /dev/null; do
        kill -0 $server 2> /dev/null || { tail /tmp/log >&2; exit 1; }
        sleep 0.2
    done
    $client
    kill $server
    wait $server || { tail /tmp/log >&2; exit 1; }
    ;;
commit)
    echo "$backup" > restored-from
    sync -f .
    find "$staged" -maxdepth 1 -type f -exec mv {} . \;
    # This fails if a daemon has begun to use the volume meanwhile.
    mv -T "$staged/$data" "$data"
    rm -rf "$staged"
    sync -f .
    ;;
esac
