//! A document cannot be read, or may not mean what its author meant.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::load::ProblemKind;
use crate::model::world::World;
use crate::object::Id;

pub const RULE: Rule = Rule {
    name: "input",
    summary: "A document cannot be read, or may not mean what its author meant.",
    page: r"Broken YAML, an unrendered template, or an object with no name stops `kubectl apply`
and Helm. Of two equal keys only the later counts, and strict parsers refuse both. The file's
other documents are still checked.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for (problem, in_manifest) in &world.problems {
        let place = format!("{}:{}", problem.location.file, problem.location.line);
        if problem.kind == ProblemKind::Foreign {
            out.not_checked(format!("{place}: {}", problem.message));
            continue;
        }
        let severity = Severity::error_if(problem.kind == ProblemKind::Broken && *in_manifest);
        let object =
            Id { kind: "File".into(), name: crate::printable::printable(place), ..Id::default() };
        // The line may be part of a Secret that could not be recognized as one.
        let mut location = problem.location.clone();
        location.excerpt = location.excerpt.filter(|(_, text)| text.contains("{{"));
        out.add(
            Finding::about(severity, object, Some(location), &problem.message)
                .fix(Fix::new("correct the file")),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::apply(["{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Name }} }}"])
        .assert_cured_by(&RULE, "{{ .Name }}", "a");
}
