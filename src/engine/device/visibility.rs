//! Which GPUs the visibility variables leave, and in what order.

use std::collections::BTreeMap;

use itertools::Itertools;

const CUDA: &str = "CUDA_VISIBLE_DEVICES";
const HIP: &str = "HIP_VISIBLE_DEVICES";
const ROCR: &str = "ROCR_VISIBLE_DEVICES";
const UUID_PREFIX: &str = "GPU-";

/// The positions in `uuids` of the GPUs that `env` leaves visible, in the order of their ids.
///
/// `ROCR_VISIBLE_DEVICES` selects first. `HIP_VISIBLE_DEVICES`, or else `CUDA_VISIBLE_DEVICES`,
/// then selects among those.
///
/// ```
/// use tenspec::engine::device::visible_gpus;
/// let env = [("CUDA_VISIBLE_DEVICES".to_owned(), "2,0,-1,1".to_owned())].into();
/// assert_eq!(visible_gpus(&["GPU-a", "GPU-b", "GPU-c"], &env), [2, 0]);
/// ```
pub fn visible_gpus(uuids: &[impl AsRef<str>], env: &BTreeMap<String, String>) -> Vec<usize> {
    let mut visible: Vec<usize> = (0..uuids.len()).collect();
    for list in [env.get(ROCR), env.get(HIP).or(env.get(CUDA))].into_iter().flatten() {
        let candidates: Vec<&str> = visible.iter().map(|&position| uuids[position].as_ref()).collect();
        visible = select(list, &candidates).into_iter().map(|chosen| visible[chosen]).collect();
    }
    visible
}

/// The first entry decides between indices and UUIDs, an invalid entry ends the list, and a
/// repeated one hides everything.
fn select(list: &str, uuids: &[&str]) -> Vec<usize> {
    let entries = list.split(',');
    let named: Vec<usize> = match list.starts_with(UUID_PREFIX) {
        true => entries.map_while(|entry| only_match(entry, uuids)).collect(),
        false => entries.map_while(leading_index).collect(),
    };
    if !named.iter().all_unique() {
        return Vec::new();
    }
    named.into_iter().take_while(|&index| index < uuids.len()).collect()
}

fn only_match(prefix: &str, uuids: &[&str]) -> Option<usize> {
    let matches = uuids.iter().positions(|uuid| prefix.starts_with(UUID_PREFIX) && uuid.starts_with(prefix));
    matches.exactly_one().ok()
}

/// Reads an entry as C's `strtoul` does: spaces and a sign may come first, and anything after.
fn leading_index(entry: &str) -> Option<usize> {
    let entry = entry.trim_start();
    let sign = usize::from(entry.starts_with(['+', '-']));
    let digits = entry[sign..].bytes().take_while(u8::is_ascii_digit).count();
    entry[..sign + digits].parse::<i64>().ok()?.try_into().ok()
}
