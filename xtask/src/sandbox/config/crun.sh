#!/bin/sh
# The seccomp profile of containerd 1.6 lacks a call that glibc tries first. runc answers such a
# call with ENOSYS and crun with EPERM, so it is allowed here, as later releases allow it. The story
# `restore` goes without, as backups must work on such a Node too.
allow='/sandbox-namespace":"restore-/!s/"fchmodat",/&"fchmodat2",/'
for word; do
    [ "${before-}" != --bundle ] || sed -i "$allow" "$word/config.json"
    before=$word
done
exec {{tools}}/crun/bin/crun "$@"
