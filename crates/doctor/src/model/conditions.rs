//! A webhook's `matchConditions`, which are CEL.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cel::{Context, Program, Value};
use serde_json::json;

use super::Answer;
use super::request::Request;
use crate::kinds::MatchCondition;
use crate::view::{List, View};

/// The parser and the interpreter recurse, and have no cost limit of their own. Real conditions are
/// far smaller.
const MAX_LENGTH: usize = 2000;
const MAX_OPERATORS: usize = 100;
const MAX_LOOPS: usize = 3;

/// An expression that needs what is not known here, such as the authorizer or who is asking, may be
/// either.
pub fn hold(conditions: &List<MatchCondition>, request: &Request) -> Answer {
    conditions
        .iter()
        .map(|condition| evaluate(condition.expression().text(), request))
        .min()
        .unwrap_or(Answer::Yes)
}

fn evaluate(expression: &str, request: &Request) -> Answer {
    let loops: usize = ["all", "exists", "map", "filter"]
        .iter()
        .map(|name| expression.matches(name).count())
        .sum();
    let operators = expression.matches(|c| "([{.?+-*/%<>!|&".contains(c)).count();
    if expression.len() > MAX_LENGTH || operators > MAX_OPERATORS || loops > MAX_LOOPS {
        return Answer::Maybe;
    }
    let (group, version) = request.group_version;
    let mut object = request.object.node().to_json();
    if let Some(metadata) = object
        .get_mut("metadata")
        .and_then(serde_json::Value::as_object_mut)
        .filter(|_| !request.namespace.is_empty())
    {
        metadata.insert("namespace".into(), json!(request.namespace));
    }
    let mut asked = json!({
        "operation": request.operation,
        "namespace": request.namespace,
        "name": request.object.metadata().name().text(),
        "kind": { "group": group, "version": version, "kind": request.kind },
        "resource": { "group": group, "version": version, "resource": request.resource },
        "subResource": "",
        "dryRun": false,
    });
    if let Some(controller) = request.controller {
        let groups = [
            "system:serviceaccounts",
            "system:serviceaccounts:kube-system",
            "system:authenticated",
        ];
        asked["userInfo"] = json!({
            "username": format!("system:serviceaccount:kube-system:{controller}"),
            "groups": groups
        });
    }
    let run = || {
        let mut context = Context::default();
        context.add_variable("object", &object).ok()?;
        context.add_variable("request", &asked).ok()?;
        Program::compile(expression).ok()?.execute(&context).ok()
    };
    match catch_unwind(AssertUnwindSafe(run)) {
        Ok(Some(Value::Bool(holds))) => holds.into(),
        _ => Answer::Maybe,
    }
}
