//! The examples for GitOps, clouds, OpenShift, teams and training, each as far as the sandbox can
//! take it.

mod clouds;
mod gitops;
mod manifests;
mod openshift;
mod teams;
mod training;
