//! The commands in a page of the manual.

/// The programs whose mention in a sentence, with an argument, is a command for the reader.
const PROGRAMS: [&str; 11] = [
    "cargo",
    "helm",
    "kubectl",
    "sacct",
    "sbatch",
    "scancel",
    "sinfo",
    "slurmyard",
    "squeue",
    "srun",
    "ssh",
];

pub struct Block {
    /// The heading that it stands under.
    pub section: &'static str,
    /// The words after its opening fence.
    pub kind: &'static str,
    pub text: &'static str,
}

/// The fenced blocks.
pub fn blocks(page: &'static str) -> Vec<Block> {
    let (parts, mut section) = (Vec::from_iter(page.split("```")), "");
    assert!(
        parts.len() % 2 == 1 && !page.contains("~~~"),
        "a fence is not closed, or not of backticks"
    );
    let block = |pair: &[&'static str]| {
        let mut headings = pair[0].lines().filter(|line| line.starts_with('#'));
        section =
            headings.next_back().map_or(section, |heading| heading.trim_start_matches(['#', ' ']));
        let (kind, text) = pair[1].split_once('\n').expect("a block of lines");
        Block { section, kind, text }
    };
    parts.chunks_exact(2).map(block).collect()
}

/// The commands within sentences. Tables only name what other pages describe.
pub fn inline_commands(page: &'static str) -> Vec<&'static str> {
    let lines =
        page.split("```").step_by(2).flat_map(str::lines).filter(|line| !line.starts_with('|'));
    let spans = lines.flat_map(|line| line.split('`').skip(1).step_by(2));
    spans
        .filter(|span| span.split_once(' ').is_some_and(|(program, _)| PROGRAMS.contains(&program)))
        .collect()
}

/// Each line with one space between its words.
pub fn words(text: &str) -> Vec<String> {
    Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")))
}
