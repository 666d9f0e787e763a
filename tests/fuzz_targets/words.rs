//! Mutating a whole word at a time. Changing bytes seldom arrives at an extreme number or another function.

use tenspec::value::DType;

/// They read alike in Python, YAML and JSON.
pub const NUMBERS: &str = "0 1 2 -1 -2 63 64 65 100 255 65536 2147483647 -2147483648 4294967296 4611686018427387904 \
    9223372036854775807 -9223372036854775807 -9223372036854775808 18446744073709551615 \
    170141183460469231731687303715884105727 0.0 -0.0 0.5 1e308 -1e308 5e-324 1e19 [] [0] [0,4611686018427387904]";
const DTYPES: [DType; 9] = {
    use DType::*;
    [Bool, Int8, Int64, UInt64, Float16, BFloat16, Float64, Complex64, S1]
};

/// Replaces one word of the `size` bytes in `data`, or else leaves them to libFuzzer. Gives their new size.
///
/// Numbers and dtypes are replaced by their like, and any word by what `other` offers for it.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32, other: Offer) -> usize {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let mutated = str::from_utf8(&data[..size]).ok().filter(|_| rng.bool()).and_then(|text| {
        let words: Vec<&str> = text.split_inclusive(|c| !is_in_word(c)).collect();
        let (at, replacement) = (0..words.len()).find_map(|_| {
            let at = rng.usize(..words.len());
            let word = words[at].trim_end_matches(|c| !is_in_word(c));
            let new = other(word, &mut rng).or_else(|| like(word, &mut rng))?;
            Some((at, new + &words[at][word.len()..]))
        })?;
        Some([words[..at].concat(), replacement, words[at + 1..].concat()].concat())
    });
    mutated
        .and_then(|text| store(&text, &mut data[..max_size]))
        .unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(data, size, max_size))
}

/// Puts `text` at the start of `data` and gives its size, if it fits.
pub fn store(text: &str, data: &mut [u8]) -> Option<usize> {
    data.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    Some(text.len())
}

/// One of the words of `list`.
pub fn any_of(list: &'static str, rng: &mut fastrand::Rng) -> &'static str {
    rng.choice(list.split(' ').collect::<Vec<_>>()).unwrap_or_default()
}

/// What a target would put in the place of a word.
pub type Offer = fn(&str, &mut fastrand::Rng) -> Option<String>;

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '.'
}

fn like(word: &str, rng: &mut fastrand::Rng) -> Option<String> {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return Some(any_of(NUMBERS, rng).into());
    }
    let name = word.trim_start_matches("np.");
    name.parse::<DType>().ok().and(rng.choice(DTYPES)).map(|dtype| word.replace(name, dtype.name()))
}
