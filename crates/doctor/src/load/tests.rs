//! The same objects, however they were saved; and any bytes at all, without a crash.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::limits::MAX_DEPTH;
use super::{Input, ProblemKind};

const TWO: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  text: \
    |\n    é\n    😀\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: b}\n";

/// It must come out the same if it is taken for a large file.
fn load(bytes: impl Into<Vec<u8>>) -> Input {
    let (bytes, mut small, mut large) = (bytes.into(), Input::default(), Input::default());
    small.add_file("f", false, bytes.clone());
    large.add_file("f", true, bytes);
    assert_eq!((objects(&large), problems(&large)), (objects(&small), problems(&small)));
    small
}

fn objects(input: &Input) -> Vec<Value> {
    input.objects.iter().map(|object| object.to_json()).collect()
}

fn problems(input: &Input) -> Vec<String> {
    input
        .problems
        .iter()
        .map(|problem| format!("{}: {}", problem.location.line, problem.message))
        .collect()
}

#[test]
fn every_way_of_saving_gives_the_same_objects() {
    let expected = objects(&load(TWO));
    assert_eq!(expected[0]["data"]["text"], "é\n😀\n");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let bare: Vec<_> = expected
        .iter()
        .map(|object| json!({ "metadata": object["metadata"], "data": object["data"] }))
        .collect();
    let forms: Vec<Vec<u8>> = vec![
        format!("\u{feff}{}", TWO.replace("---", "\u{feff}---")).into(),
        TWO.replace('\n', "\r\n").into(),
        utf16(&format!("\u{feff}{}", TWO.replace('\n', "\r\n")), u16::to_le_bytes),
        utf16(TWO, u16::to_be_bytes),
        format!(
            "%YAML 1.1\n---\n# Source: c/templates/empty.yaml\n--- # a comment\n{TWO}...\n---\n\n"
        )
        .into(),
        json!({ "apiVersion": "v1", "kind": "List", "items": expected })
            .to_string()
            .replace('😀', r"\ud83d\ude00")
            .into(),
        format!("{:#}", json!(expected)).replace("  ", "\t").into(),
        format!(
            "{:#}\n==== START logs for container c ====\n{{ \"\n\
            ==== END logs for container c ====\n{}",
            expected[0], expected[1]
        )
        .into(),
        json!({ "apiVersion": "v1", "kind": "ConfigMapList", "items": bare })
            .to_string()
            .replace("\"data\":null,", "")
            .into(),
        "kind: List\napiVersion: v1\nitems:\n- &a {apiVersion: v1, kind: ConfigMap, metadata: \
         {name: a}, data: {text: \"é\\n😀\\n\"}}\n\
         - {<<: [{apiVersion: v1}, {apiVersion: v2, kind: ConfigMap, metadata: *a}], metadata: \
         {name: b}}"
            .into(),
    ];
    for form in forms {
        let (input, text) = (load(form.clone()), String::from_utf8_lossy(&form));
        assert_eq!((objects(&input), problems(&input)), (expected.clone(), vec![]), "{text}");
    }
}

#[test]
fn words_mean_what_they_do_to_kubectl() {
    let input = load(
        "{apiVersion: v1, kind: X, metadata: {name: a}, v: [0644, NO, 'NO', 1e3, 0x1f, 1.2.3, 0.5, \
         ~, !!str 1, 12:30]}",
    );
    assert_eq!(
        objects(&input)[0]["v"],
        json!([420, false, "NO", 1000, 31, "1.2.3", 0.5, null, "1", "12:30"])
    );
}

#[test]
fn a_bad_document_is_named_by_its_line_and_the_others_are_read() {
    let cases = [
        ("a: [1,\nb: }", "not valid YAML"),
        ("kind: X\nmetadata:\n  name: {{ .Release.Name }}", "16: this is a template"),
        ("{{- if .Values.x }}\nkind: X\n{{- end }}", "14: this is a template"),
        ("apiVersion: v1\nkind: X\nmetadata:\n  name: app-${ENV}", "17: this is a template"),
        ("apiVersion:\u{a0}v1\nkind: X", "14: this line has a no-break space"),
        ("```yaml\nkind: X\n```", "14: this line is a Markdown code fence"),
        ("kind: X\nmetadata: {name: a}", "14: this object has no apiVersion"),
        ("apiVersion: v1\nkind: X\nmetadata:\n  name: 1", "17: metadata.name must be a string"),
        ("replicas: 2\nreplicas: 3", "15: the key replicas is written twice"),
    ];
    for (bad, expected) in cases {
        let input = load(format!("{TWO}---\n{bad}\n---\n{TWO}"));
        assert_eq!(input.objects.len(), 4, "{bad}");
        assert!(
            problems(&input).iter().any(|problem| problem.contains(expected)),
            "{:?}",
            problems(&input)
        );
    }
}

#[test]
fn a_column_counts_characters_however_long_its_line_and_its_file() {
    let (lines, line) = ("# é😀\n".repeat(9000), "é".repeat(500));
    let input = load(format!("{lines}{TWO}---\n{{{line}: 1, a: 2, a: 3}}"));
    assert_eq!(objects(&input), objects(&load(TWO)));
    let twice = &input.problems[1].location;
    assert_eq!((twice.line, twice.column), (9014, 513));
    assert_eq!(twice.excerpt.as_ref().unwrap().1, "a: 3}");
}

#[test]
fn limits_are_refused_by_name() {
    let laughs: String =
        (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let tower: String = (1..5)
        .map(|n| format!("a{n}: &a{n} {}*a{}{}\n", "[".repeat(90), n - 1, "]".repeat(90)))
        .collect();
    let cases = [
        (format!("a0: &a0 x\n{laughs}"), "limit of 64 MiB"),
        (format!("a0: &a0 x\n{tower}"), "limit of 200 levels"),
        ("[".repeat(100_000), "limit of 200 levels"),
        ("- ".repeat(MAX_DEPTH + 1), "limit of 200 levels"),
    ];
    for (text, limit) in cases {
        let input = load(text);
        assert!(
            matches!(
                &input.problems[..],
                [problem] if problem.kind == ProblemKind::Broken && problem.message.contains(limit)
            ),
            "{:?}",
            problems(&input)
        );
    }
}

#[test]
fn a_folder_is_searched_for_manifests() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("ns/pod")).unwrap();
    std::fs::write(folder.path().join("ns/a.YAML"), TWO).unwrap();
    std::fs::write(folder.path().join("ns/pod/logs.txt"), "[").unwrap();
    std::os::unix::fs::symlink(folder.path(), folder.path().join("ns/loop")).unwrap();
    let mut input = Input::default();
    input.read(folder.path()).unwrap();
    assert_eq!((input.objects.len(), input.problems.len()), (2, 0));
}

proptest! {
    #![
        proptest_config(
            ProptestConfig {
                cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None,
                ..ProptestConfig::default()
            }
        )
    ]

    #[test]
    fn damage_to_one_document_spares_the_next(pieces in prop::collection::vec(prop_oneof![
        prop::sample::select(
            vec![
                "{", "}", "[", "]", "\"", "{\"", "\\", ": ", "- ", "\n", "  ", "&a ", "*a", "<<: ",
                "|", "---", "...", "{{", "é", "kind: List\nitems:", "==== START logs"
            ]
        ).prop_map(str::to_owned),
        "\\PC{0,4}",
    ], 0..40)) {
        let input = load(format!("# first\n---\n{}\n---\n{TWO}", pieces.concat()));
        prop_assert!(objects(&input).ends_with(&objects(&load(TWO))));
    }

    #[test]
    fn any_bytes_are_survived(bytes: Vec<u8>) {
        let input = load(bytes);
        prop_assert!(input.problems.iter().all(|problem| problem.location.line > 0));
    }
}
