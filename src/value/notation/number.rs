//! Floats and complex numbers as text.

use crate::value::{C128, DType, rounded};

/// The number with the fewest digits that reads back as `x` in `dtype`.
pub fn shortest(x: f64, dtype: DType) -> f64 {
    let reads_back = |text: String| text.parse().ok().filter(|&short| rounded(short, dtype) == x);
    match dtype.real_part() {
        DType::Float64 => None,
        // Reading rounds twice, by way of float64, so even Rust's shortest digits need the check.
        DType::Float32 => reads_back(format!("{:e}", x as f32)),
        _ => (0..5).find_map(|decimals| reads_back(format!("{x:.decimals$e}"))),
    }
    .unwrap_or(x)
}

/// A float as Python writes the parts of a complex number: `2`, `0.5`, `1e20`, `nan`, `-inf`.
pub(super) fn python_text(x: f64) -> String {
    let text = format!("{x:?}").to_lowercase();
    text.strip_suffix(".0").unwrap_or(&text).to_owned()
}

/// A float as both YAML 1.1 and 1.2 read it: the former needs a point and a signed exponent.
pub(super) fn yaml_text(x: f64) -> String {
    if !x.is_finite() {
        return python_text(x).replace("inf", ".inf").replace("nan", ".nan");
    }
    let text = format!("{x:?}");
    let Some((digits, exponent)) = text.split_once('e') else { return text };
    let point = if digits.contains('.') { "" } else { ".0" };
    let sign = if exponent.starts_with('-') { "" } else { "+" };
    format!("{digits}{point}e{sign}{exponent}")
}

/// Both parts, so that the sign of each zero survives: `1+2j`, `-0-0.5j`.
pub(super) fn complex_text(z: C128, dtype: DType) -> String {
    let [re, im] = [z.re, z.im].map(|part| python_text(shortest(part, dtype)));
    format!("{re}{}{im}j", if im.starts_with('-') { "" } else { "+" })
}

/// Reads what Python's `float()` does, except digits that overflow.
pub(super) fn parse_float(text: &str) -> Option<f64> {
    text.parse().ok().filter(|x: &f64| x.is_finite() || !text.contains(|c: char| c.is_ascii_digit()))
}

/// Reads what Python's `complex()` does.
pub(super) fn parse_complex(text: &str) -> Option<C128> {
    let text = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text).trim();
    let Some(parts) = text.strip_suffix(['j', 'J']) else { return Some(C128::new(parse_float(text)?, 0.0)) };
    let mut signs = parts.rmatch_indices(['+', '-']).map(|(at, _)| at);
    let (re, im) = parts.split_at(signs.find(|&at| !parts[..at].ends_with(['e', 'E'])).unwrap_or(0));
    let im = match im {
        "" | "+" => 1.0,
        "-" => -1.0,
        digits => parse_float(digits)?,
    };
    Some(C128::new(if re.is_empty() { 0.0 } else { parse_float(re)? }, im))
}
