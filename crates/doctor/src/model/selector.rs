//! Label selectors.

use super::Answer;
use crate::node::Node;

/// `label` gives a label's value, or `None` if it cannot be known.
pub fn evaluate<'a>(selector: &Node, label: impl Fn(&str) -> Option<Option<&'a str>>) -> Answer {
    let test = |key: &str, holds: &dyn Fn(Option<&str>) -> bool| {
        label(key).map_or(Answer::Maybe, |value| holds(value).into())
    };
    let equalities = selector["matchLabels"]
        .entries()
        .map(|(key, wanted)| test(key, &|value| value == Some(wanted.text())));
    let expressions = selector["matchExpressions"]
        .items()
        .map(|expression| test(expression["key"].text(), &|value| satisfies(expression, value)));
    equalities.chain(expressions).min().unwrap_or(Answer::Yes)
}

pub fn satisfies(expression: &Node, value: Option<&str>) -> bool {
    let is_listed = expression["values"].texts().any(|listed| Some(listed) == value);
    match expression["operator"].text() {
        "In" => is_listed,
        "NotIn" => !is_listed,
        "Exists" => value.is_some(),
        "DoesNotExist" => value.is_none(),
        _ => false,
    }
}

pub fn selects(selector: &Node, labels: &Node) -> bool {
    evaluate(selector, |key| Some(labels[key].as_text())) == Answer::Yes
}

/// A Service's selector, which is a bare map, and chooses nothing when it is empty.
pub fn service_selects(service: &Node, labels: &Node) -> bool {
    let mut selector = service["spec"]["selector"].entries().peekable();
    selector.peek().is_some() && selector.all(|(key, value)| labels[key] == *value)
}
