# Prints a tar file of a running slurmctld's state. $1 is the volume, and $2 a place for scratch files.
#
# slurmctld replaces each state file whole, and writes a job's script before the file that lists the job. So the
# files are copied first, and then every job in them has its script in the folders.
cd "$1"
umask 077
copy=$(mktemp -d "$2/backup.XXXXXX")
trap 'rm -rf "$copy"' EXIT
mkdir "$copy/slurmctld"
take() { cat "$1" > "$copy/$file"; }
for file in configurations.json slurmctld/*; do
    case $file in *.new) continue ;; esac
    file=${file%.old}
    [ -f "$file" ] || [ -f "$file.old" ] || continue
    [ ! -e "$copy/$file" ] || continue
    # A file has no name for a moment while it is replaced.
    take "$file" || { sleep 1; take "$file"; } || { [ ! -e "$file" ] && take "$file.old"; } || exit 1
done

set -- -C "$copy" $(ls "$copy")
for folder in slurmctld/*; do
    [ ! -d "$folder" ] || set -- "$@" -C "$PWD" "$folder"
done
# Status 1 says that jobs came or went meanwhile.
tar -cf - "$@" || [ $? = 1 ]
