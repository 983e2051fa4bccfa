//! What bindings give to whom.

use std::collections::HashMap;

use super::item::Item;

#[derive(Default)]
pub struct Rbac<'a> {
    /// By the user or group that they name.
    pub grants: HashMap<String, Vec<Grant<'a>>>,
}

/// One binding.
#[derive(Clone)]
pub struct Grant<'a> {
    /// Empty for all.
    pub namespace: &'a str,
    pub role_name: &'a str,
    /// The roles that its rules come from. Empty if the input lacks the role.
    pub roles: Vec<Item<'a>>,
}
