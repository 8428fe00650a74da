//! Which features a bundle is built with.
//!
//! A bundle never holds the editor, whatever the features. Turning that one off saves compiling it.

use super::FULL_FEATURE;
use super::package::{FRAMEWORK, Package};
use std::collections::BTreeSet;

/// Cargo's flags for the game's default features, with `wanted` in place of the framework's default ones.
///
/// A game that keeps those in the feature `full` has left some out only to build sooner.
pub(super) fn flags(package: &Package, wanted: &[&str]) -> Vec<String> {
    let listed = |feature: &str| package.features.get(feature).map_or(&[][..], Vec::as_slice);
    let chosen: BTreeSet<String> = match &package.framework {
        _ if package.name == FRAMEWORK => wanted.iter().map(|&feature| feature.to_owned()).collect(),
        // The command line cannot turn on a `dep:` or a `?/` by itself.
        Some(framework) if !listed("default").iter().any(|feature| feature.contains([':', '?'])) => {
            let brings_editor = |feature: &String| matches!(feature.split_once('/'), Some((owner, "default" | "editor")) if owner == framework);
            let has_full = matches!(listed(FULL_FEATURE), [only] if brings_editor(only));
            let is_frameworks = |feature: &String| feature.split_once('/').is_some_and(|(owner, _)| owner == framework);
            let replace = |feature: &String| match listed(feature) {
                [only] if brings_editor(only) => true,
                _ if has_full => is_frameworks(feature),
                _ => brings_editor(feature),
            };
            let (replaced, kept): (Vec<_>, Vec<_>) = listed("default").iter().cloned().partition(replace);
            if replaced.is_empty() {
                return Vec::new();
            }
            kept.into_iter().chain(wanted.iter().map(|feature| format!("{framework}/{feature}"))).collect()
        }
        _ => return Vec::new(),
    };
    vec!["--no-default-features".into(), format!("--features={}", Vec::from_iter(chosen).join(","))]
}
