//! CustomResourceDefinitions, of `v1` and of the `v1beta1` that old releases still ship.

use super::item::Item;
use super::world::World;
use crate::kinds::{ClientConfig, Crd, Schema};
use crate::object::Object;
use crate::view::View;

pub const CRD: &str = "CustomResourceDefinition";

impl Object {
    pub(crate) fn crd(&self) -> &Crd {
        self.view()
    }

    pub(crate) fn served_versions(&self) -> impl Iterator<Item = &str> + Clone {
        let served = self.crd().versions().iter().filter(|version| !version.served().is_false());
        served.map(|version| version.name().text()).chain(self.crd().only_version().filled())
    }

    pub(crate) fn schema(&self, version: &str) -> &Schema {
        let own = self.crd().versions().iter().find(|entry| entry.name() == version);
        own.unwrap_or(View::null()).schema().or(self.crd().only_schema())
    }

    /// How its conversion webhook is called.
    pub(crate) fn conversion(&self) -> &ClientConfig {
        let conversion = self.crd().conversion();
        if conversion.strategy() == "Webhook" { conversion.client_config() } else { View::null() }
    }
}

impl<'a> World<'a> {
    pub fn crd_named(&self, group: &str, plural: &str) -> Option<&Item<'a>> {
        self.after.get(CRD, "", self.crd_names.get(&format!("{plural}.{group}"))?)
    }
}
