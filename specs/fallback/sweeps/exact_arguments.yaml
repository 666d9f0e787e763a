# A number that is passed beside the data keeps all its digits. None of these fits in a float32, which is what many
# kernels take their parameters as.
kind: fallback
cases:
  - name: replacements_for_special_values
    given: x = np.array([np.nan, np.inf, -np.inf, 2], dtype=np.float64)
    program: return [np.nan_to_num(x, nan=v, posinf=3 * v, neginf=-v) for v in (0.1, 1e300, 1e-300, 2**24 + 1)]

  - name: replacements_in_both_parts_of_a_complex_number
    given: z = np.array([complex(np.nan, np.inf), complex(-np.inf, np.nan)], dtype=np.complex128)
    program: return np.nan_to_num(z, nan=0.1, posinf=1e300, neginf=-0.7)

  - name: initial_values
    each: &numbers
      dtype, v: [[float64, 0.1], [int64, 9007199254740993]]
    given: x = np.array([[1, 0], [0, 0]], dtype=dtype)
    program: |
      highest = [f(x, axis=1, initial=v) for f in (np.sum, np.nansum, np.max, np.amax, np.nanmax)]
      lowest = [f(x, axis=1, initial=-v) for f in (np.min, np.amin, np.nanmin)]
      products = [f(x[:1, :1], axis=1, initial=v) for f in (np.prod, np.nanprod)]
      return highest, lowest, products

  - name: initial_values_of_methods
    each: *numbers
    given: x = np.array([0, 0], dtype=dtype)
    program: return x.sum(initial=v), x.max(initial=v), x.min(initial=-v), (x + 1).prod(initial=v)

  - name: fills_and_ends
    each: *numbers
    given: x = np.array([0, 1], dtype=dtype)
    program: |
      fills = np.full(2, v, dtype=dtype), np.full_like(x, v), np.select([x > 0], [x], default=v)
      pads = np.pad(x, 1, constant_values=v), np.pad(x, 1, constant_values=(v, -v))
      return fills, pads, np.diff(x, prepend=v), np.diff(x, append=v), np.append(x, v)

  - name: spacings
    given: y = np.array([1, 4, 2], dtype=np.float64)
    program: return np.trapezoid(y, dx=0.1), np.fft.fftfreq(5, d=0.1), np.fft.rfftfreq(5, d=0.1)

  - name: ends_of_ramps_and_ranges
    given: x = np.array([0.15, 0.6], dtype=np.float64)
    program: |
      ramp = np.pad(x, 2, mode="linear_ramp", end_values=(0.1, 0.7))
      return ramp, np.histogram(x, bins=2, range=(0.1, 0.7)), np.logspace(1, 3, 3, base=1.1), np.kaiser(4, 5.1)

  - name: degrees_of_freedom_and_means
    each: {f: [np.var, np.std, np.nanvar, np.nanstd]}
    given: x = np.array([1, 4, 2], dtype=np.float64)
    program: return f(x, ddof=1.1), f(x, correction=1.1), f(x, mean=2.1)

  - name: orders_of_norms
    each: {f: [np.linalg.norm, np.linalg.vector_norm]}
    given: x = np.array([1, -4, 2], dtype=np.float64)
    program: return f(x, ord=1.1), f(x, ord=-0.7)

  - name: tolerances
    each: {f: [np.isclose, np.allclose]}
    given: a, b = np.array([[1.100000001], [1]], dtype=np.float64)
    program: return f(a, b, rtol=0, atol=0.1), f(a, b, rtol=0.1, atol=0), f(a * 1e-60, 0, atol=1e-59)

  - name: quantiles
    each:
      f, q: [[np.quantile, 0.3], [np.nanquantile, 0.3], [np.percentile, 30.1], [np.nanpercentile, 30.1]]
    given: x = np.array([0, 8, 1], dtype=np.float64)
    program: return f(x, q), f(x, [q, 2 * q]), f(x, q, method="hazen")
