//! What a rule is made of.

use crate::findings::Findings;
use crate::model::world::World;

pub struct Rule {
    pub name: &'static str,
    pub summary: &'static str,
    /// In Markdown.
    pub page: &'static str,
    pub(crate) check: fn(&World, &mut Findings),
}
