//! CustomResourceDefinitions, of `v1` and of the `v1beta1` that old releases still ship.

use super::item::Item;
use super::world::World;
use crate::node::{NULL, Node};
use crate::object::Object;

pub const CRD: &str = "CustomResourceDefinition";

impl Object {
    pub(crate) fn served_versions(&self) -> impl Iterator<Item = &str> + Clone {
        let served =
            self["spec"]["versions"].items().filter(|version| !version["served"].is_false());
        served.map(|version| version["name"].text()).chain(self["spec"]["version"].filled())
    }

    pub(crate) fn schema(&self, version: &str) -> &Node {
        let own = self["spec"]["versions"]
            .items()
            .find(|entry| entry["name"] == version)
            .unwrap_or(&NULL);
        own["schema"]["openAPIV3Schema"].or(&self["spec"]["validation"]["openAPIV3Schema"])
    }

    /// The `clientConfig` of its conversion webhook.
    pub(crate) fn conversion(&self) -> &Node {
        let conversion = &self["spec"]["conversion"];
        if conversion["strategy"] == "Webhook" {
            conversion["webhook"]["clientConfig"].or(&conversion["webhookClientConfig"])
        } else {
            &NULL
        }
    }
}

impl<'a> World<'a> {
    pub fn crd_named(&self, group: &str, plural: &str) -> Option<&Item<'a>> {
        self.after.get(CRD, "", self.crd_names.get(&format!("{plural}.{group}"))?)
    }
}
