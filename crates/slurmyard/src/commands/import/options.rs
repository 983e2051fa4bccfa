//! What the user says of the cluster beside its files.

#[derive(Default, clap::Args)]
pub struct Options {
    /// The new cluster's name [default: the old one's]
    #[arg(long, value_parser = crate::support::cluster::new_name)]
    pub name: Option<String>,
    /// Write `security: Privileged`, and carry the settings that need cgroups
    #[arg(long)]
    pub privileged: bool,
    /// The Slurm image of all pods [default: the operator's]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub image: Option<String>,
    /// Carry the images that Slinky's input names
    #[arg(long)]
    pub keep_images: bool,
}
