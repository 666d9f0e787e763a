//! Building a profile from what a worker and its manifests say.

use itertools::Itertools;
use serde::Deserialize;

use crate::backend::{Devices, Layout, Loosening, Profile, Recipe, Rule};
use crate::engine::needs;
use crate::spec::Kind;

/// Changes to a [`Profile`], from a manifest or from a worker's account of itself.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ProfileEdits {
    name: Option<String>,
    version: Option<String>,
    kinds: Option<Vec<Kind>>,
    layouts: Option<Vec<Layout>>,
    error_classes: Option<bool>,
    wording: Option<bool>,
    devices: Option<Devices>,
    loosenings: Vec<Loosening>,
    extra_names: Vec<String>,
    reproducer: Option<Recipe>,
    /// Each takes the place of an earlier rule of its name.
    rules: Vec<Rule>,
    remove_rules: Vec<String>,
}

impl ProfileEdits {
    /// Makes the changes, or says what is wrong with them.
    pub fn apply(self, profile: &mut Profile) -> Result<(), String> {
        fn set<T>(field: &mut T, value: Option<T>) {
            value.into_iter().for_each(|value| *field = value);
        }
        set(&mut profile.name, self.name);
        set(&mut profile.version, self.version);
        set(&mut profile.kinds, self.kinds);
        set(&mut profile.layouts, self.layouts);
        set(&mut profile.error_classes, self.error_classes);
        set(&mut profile.wording, self.wording);
        set(&mut profile.devices, self.devices);
        set(&mut profile.reproducer, self.reproducer.map(Some));
        profile.extra_names.extend(self.extra_names);
        let mut own = Profile { rules: self.rules, loosenings: self.loosenings, ..Profile::default() };
        needs::resolve_names(&mut own)?;
        profile.loosenings.extend(own.loosenings);
        let position = |rules: &[Rule], name: &str| rules.iter().position(|rule| rule.name == name);
        for name in self.remove_rules {
            let names = profile.rules.iter().map(|rule| &rule.name).join(", ");
            let unknown = || format!("there is no rule `{name}` to remove; the rules are [{names}]");
            profile.rules.remove(position(&profile.rules, &name).ok_or_else(unknown)?);
        }
        for rule in own.rules {
            match position(&profile.rules, &rule.name) {
                Some(earlier) => profile.rules[earlier] = rule,
                None => profile.rules.push(rule),
            }
        }
        Ok(())
    }
}
