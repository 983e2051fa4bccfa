//! One module for each kind of pod, and the loop that they share.

pub mod accounting;
pub mod controller;
pub mod database;
pub mod directory;
pub mod login;
pub mod rest;
pub mod run;
pub mod worker;
