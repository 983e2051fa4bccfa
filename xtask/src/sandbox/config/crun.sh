#!/bin/sh
# The seccomp profile of containerd 1.6 lacks a call that glibc tries first. runc answers such a
# call with ENOSYS and crun with EPERM, so it is allowed here, as later releases allow it.
for word; do
    [ "${before-}" != --bundle ] || sed -i 's/"fchmodat",/&"fchmodat2",/' "$word/config.json"
    before=$word
done
exec {{tools}}/crun/bin/crun "$@"
