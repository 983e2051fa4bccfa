//! Label selectors.

use super::Answer;
use crate::kinds::{Requirement, Selector, Service};
use crate::object::Object;
use crate::view::{Map, Text};

/// `label` gives a label's value, or `None` if it cannot be known.
pub fn evaluate<'a>(
    selector: &Selector,
    label: impl Fn(&str) -> Option<Option<&'a str>>,
) -> Answer {
    let test = |key: &str, holds: &dyn Fn(Option<&str>) -> bool| {
        label(key).map_or(Answer::Maybe, |value| holds(value).into())
    };
    let equalities = selector
        .match_labels()
        .entries()
        .map(|(key, wanted)| test(key, &|value| value == Some(wanted.text())));
    let expressions = selector
        .match_expressions()
        .iter()
        .map(|expression| test(expression.key().text(), &|value| satisfies(expression, value)));
    equalities.chain(expressions).min().unwrap_or(Answer::Yes)
}

pub fn satisfies(expression: &Requirement, value: Option<&str>) -> bool {
    let is_listed = expression.values().texts().any(|listed| Some(listed) == value);
    match expression.operator().text() {
        "In" => is_listed,
        "NotIn" => !is_listed,
        "Exists" => value.is_some(),
        "DoesNotExist" => value.is_none(),
        _ => false,
    }
}

pub fn selects(selector: &Selector, labels: &Map<Text>) -> bool {
    evaluate(selector, |key| Some(labels[key].as_text())) == Answer::Yes
}

/// A Service's selector, which is a bare map, and chooses nothing when it is empty.
pub fn service_selects(service: &Object, labels: &Map<Text>) -> bool {
    let mut selector = service.view::<Service>().selector().entries().peekable();
    selector.peek().is_some() && selector.all(|(key, value)| labels[key] == *value)
}
