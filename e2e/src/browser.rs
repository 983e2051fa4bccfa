//! Chromium, with a profile for each person.

use std::cell::RefCell;

use serde_json::json;

use crate::background::Background;
use crate::story::{Story, having, succeeded};

pub struct Browser<'a> {
    story: &'a Story,
    driver: RefCell<Background>,
}

#[derive(Clone, Copy)]
pub struct Tab<'a> {
    browser: &'a Browser<'a>,
    who: &'a str,
}

impl Story {
    pub fn browser(&self) -> Browser<'_> {
        Browser { story: self, driver: self.background("node e2e/browser/driver.cjs").into() }
    }
}

impl<'a> Browser<'a> {
    pub fn of(&'a self, who: &'a str) -> Tab<'a> {
        Tab { browser: self, who }
    }
}

impl Tab<'_> {
    /// One of the verbs of `e2e/browser/driver.cjs`, with its arguments.
    pub fn attempt(self, words: &[&str]) -> Result<String, String> {
        let mut driver = self.browser.driver.borrow_mut();
        driver.send(&json!([&[self.who], words].concat()).to_string());
        serde_json::from_str(&driver.line_from("{")).expect("the driver's answer")
    }

    #[track_caller]
    pub fn act(self, words: &[&str]) -> String {
        let page = || self.attempt(&["text", "body"]).unwrap_or_default();
        succeeded(&words.join(" "), self.attempt(words).map_err(|error| error + "\n" + &page()))
    }

    /// Returns the status.
    #[track_caller]
    pub fn goto(self, url: &str) -> String {
        self.act(&["goto", url])
    }

    #[track_caller]
    pub fn click(self, selector: &str) {
        self.act(&["click", selector]);
    }

    #[track_caller]
    pub fn fill(self, field: &str, text: &str) {
        self.act(&["fill", &format!("[name={field}]"), text]);
    }

    #[track_caller]
    pub fn evaluate(self, script: &str) -> String {
        self.act(&["evaluate", script])
    }

    /// Waits until the page has every one of the parts, without loading it again.
    #[track_caller]
    pub fn until_shows(self, parts: &[&str]) -> String {
        self.browser.story.until(&format!("{}'s page to show {parts:?}", self.who), || {
            self.attempt(&["text", "body"]).and_then(having(parts))
        })
    }
}
