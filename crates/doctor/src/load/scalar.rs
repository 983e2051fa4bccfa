//! What an unquoted word means to kubectl and Helm, which read YAML 1.1.

use crate::node::{At, Node};

/// `None` for a string.
pub fn resolve(word: &str, at: At) -> Option<Node> {
    Some(match word {
        "" | "~" | "null" | "Null" | "NULL" => Node::Null(at),
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => {
            Node::Bool(true, at)
        }
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => {
            Node::Bool(false, at)
        }
        _ => number(word, at)?,
    })
}

fn number(word: &str, at: At) -> Option<Node> {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let digits = unsigned.replace('_', "");
    let (radix, body) = match digits.as_bytes() {
        [b'0', b'x', ..] => (16, &digits[2..]),
        [b'0', b'o', ..] => (8, &digits[2..]),
        [b'0', b'b', ..] => (2, &digits[2..]),
        [b'0', ..] => (8, &digits[..]),
        _ => (10, &digits[..]),
    };
    let sign = if word.starts_with('-') { -1 } else { 1 };
    if let Some(number) =
        i64::from_str_radix(body, radix).ok().filter(|_| !body.starts_with(['-', '+']))
    {
        return Some(Node::Int(sign * number, at));
    }
    let number = digits.parse::<f64>().ok().filter(|number| number.is_finite())? * sign as f64;
    // On its way through JSON, 2.0 becomes 2.
    Some(if number.fract() == 0.0 && number.abs() < 1e15 {
        Node::Int(number as i64, at)
    } else {
        Node::Float(number, at)
    })
}
