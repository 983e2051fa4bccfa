//! Reading an example's objects, and checking those of other projects' kinds.

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use slurmyard_e2e::{Story, assert_has};

/// Other projects' CRDs, which are not ours to keep in the repository.
const PLATFORM: &str = "../shared/manifests/platform";

/// The objects in a file, whether or not the API server knows their kinds.
pub fn objects(s: &Story, file: &str) -> Vec<Value> {
    let text = s.sh(&format!("kubectl label --local -f {file} unset- -o json"));
    serde_json::Deserializer::from_str(&text).into_iter().map(Result::unwrap).collect()
}

pub fn of_kind(s: &Story, file: &str, kind: &str) -> Vec<Value> {
    objects(s, file).into_iter().filter(|object| object["kind"] == kind).collect()
}

/// Has the API server check objects against their CRD. That is installed under a group of the
/// story's own, as the doctor would take a sandbox with OpenShift's or Flux's for one that runs
/// them.
pub fn validate(s: &Story, crd_file: &str, objects: &[Value]) {
    let file = format!("{PLATFORM}/{crd_file}");
    if !Path::new(&file).exists() {
        // The test harness hides `eprintln!`.
        let kind = text(&objects[0]["kind"]);
        writeln!(std::io::stderr(), "NOT CHECKED: the example's {kind}, as there is no {file}")
            .ok();
        return;
    }
    let mut crd = of_kind(s, &file, "CustomResourceDefinition").remove(0);
    let (group, names) = (format!("{}.example", s.namespace), crd["spec"]["names"].take());
    let name = format!("{}.{group}", text(&names["plural"]));
    crd["metadata"] = json!({ "name": name });
    crd["spec"]["group"] = json!(group);
    crd["spec"]["names"] = json!({ "kind": names["kind"], "plural": names["plural"] });
    s.try_with("kubectl create -f -", &crd.to_string()).expect("a valid CRD");
    let remove = format!("kubectl delete crd {name} --ignore-not-found");
    s.afterwards(&remove);
    for mut object in objects.iter().cloned() {
        object["apiVersion"] = json!(format!(
            "{group}/{}",
            text(&object["apiVersion"]).split_once('/').expect("a group").1
        ));
        object["metadata"]["namespace"] = json!(s.namespace);
        let check = |object: &Value| {
            s.try_with(
                "kubectl create --dry-run=server --validate=strict -f -",
                &object.to_string(),
            )
        };
        s.until("the CRD to accept the example", || check(&object));
        object["mistyped"] = json!(true);
        assert_has(&check(&object).expect_err("a strict check"), &["mistyped"]);
    }
    s.sh(&remove);
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string"))
}
