//! docs/guides/tutorial.md, run as it is written.

use slurmyard_e2e::{Story, assert_has};

use crate::support::markdown::{self, Block, words};

const TUTORIAL: &str = include_str!("../../docs/guides/tutorial.md");

fn log_in(user: &str) -> String {
    format!("slurmyard ssh {user} -i {user}")
}

/// `sh` runs on the reader's own machine, and `sh NAME` in that user's session. `text` is what the
/// block before prints.
#[test]
fn works_as_written() {
    let s = Story::new("tutorial");
    s.enforce("baseline");
    s.sh("kubectl apply -f images/fixtures/apt.yaml");
    let (blocks, mut compared) = (markdown::blocks(TUTORIAL), 0);
    for (index, Block { kind, text: script, .. }) in
        blocks.iter().enumerate().filter(|(_, block)| block.kind != "text")
    {
        // The sandbox has no uplink, so apt is pointed at a mirror with the package.
        if script.contains("apt-get") {
            s.login(
                "rm -f /etc/apt/sources.list.d/*; echo 'deb [trusted=yes] http://apt ./' > \
                /etc/apt/sources.list",
            );
        }
        let expected =
            blocks.get(index + 1).filter(|next| next.kind == "text").map(|next| next.text);
        // Where the page shows no output, no line may fail.
        let input = format!("{}{script}", if expected.is_none() { "set -e\n" } else { "" });
        let run = || match kind.strip_prefix("sh ") {
            Some(user) => {
                s.try_with(&format!("cd $DIR; {} 'eval \"$(cat)\"' 2>&1", log_in(user)), &input)
            }
            None => s.try_with("cd $DIR; eval \"$(cat)\"", &input),
        };
        let Some(expected) = expected else {
            run().unwrap_or_else(|output| panic!("this failed:\n{script}\n{output}"));
            continue;
        };
        // Only a look at the records may be taken twice: they arrive a moment after the job ends.
        let matches = || {
            let (Ok(output) | Err(output)) = run();
            let output =
                output.rsplit_once("(exit status").map_or(output.as_str(), |(output, _)| output);
            if words(output) == words(expected) { Ok(()) } else { Err(output.to_owned()) }
        };
        if script.starts_with("sacct") {
            s.until("the records", matches);
        } else {
            matches().unwrap_or_else(|output| {
                panic!("{script}\nprinted:\n{output}\nand not:\n{expected}")
            });
        }
        compared += 1;
    }
    assert_eq!((compared, blocks.iter().filter(|block| block.kind == "text").count()), (4, 4));

    let inline = markdown::inline_commands(TUTORIAL).into_iter();
    let printed = inline.map(|command| s.sh(&format!("cd $DIR; {command} <<< id")));
    assert_has(&String::from_iter(printed), &["/lab: Ready", "uid=2001(ada)", "uid=2002(bo)"]);
}
