# No function passes its data through a narrower type on the way: not a float through fewer digits,
# and not a 64-bit integer through a double.
kind: fallback
cases:
  - name: results_keep_the_digits_of_their_dtype
    each:
      f: [np.amax, np.amin, np.ptp, np.median, np.trace, np.linalg.trace, np.diff, np.trapezoid, np.cumprod,
          np.cov, np.corrcoef, np.unique, np.unique_all, np.unique_counts, np.unique_inverse]
      dtype: [float32, float64]
    given: &fractions x = (np.array([[-22, 5, 37], [13, -8, 19], [2, 29, -4]]) / 7.1).astype(dtype)
    program: return f(x)

  - name: standard_running_totals_keep_the_digits_of_float32
    each: {f: [np.cumulative_sum, np.cumulative_prod], dtype: [float32]}
    given: *fractions
    program: return f(x, axis=1)

  - name: skipping_nan_keeps_the_digits_of_float32
    each:
      f: [np.nansum, np.nanprod, np.nanmax, np.nanmin, np.nanmean, np.nanmedian, np.nancumsum, np.nancumprod]
    given: x = np.array([0.1, np.nan, 1 / 3, 2.7, -1.9], dtype=np.float32)
    program: return f(x)

  - name: quantiles_keep_the_digits_of_their_dtype
    each:
      f, q: [[np.quantile, 0.3], [np.percentile, 30], [np.nanquantile, 0.3], [np.nanpercentile, 30]]
      dtype: [float32, float64]
    given: *fractions
    program: return f(x, q)

  - name: neighbours_stay_apart
    each:
      f: [np.nanargmax, np.nanargmin, np.unique_inverse, np.unique_all]
      x: &neighbours
        - {$array: [1.0000001, 1.0000002, 1], dtype: float32}
        - {$array: [1.0000000000000002, 1.0000000000000004, 1], dtype: float64}
        - {$array: [4611686018427387905, 4611686018427387906, 4611686018427387904], dtype: int64}
    program: return f(x)

  - name: unique_values_keeps_neighbours_apart
    each: {x: *neighbours}
    program: return np.sort(np.unique_values(x))

  - name: looking_up_keeps_neighbours_apart
    each: {f: [np.digitize, np.isin, np.histogram], x: *neighbours}
    given: edges = np.sort(x)[1:]
    program: return f(x, edges)

  - name: searchsorted_keeps_neighbours_apart
    each: {x: *neighbours}
    given: a = np.sort(x)
    program: return np.searchsorted(a, x)
    expect: [1, 2, 0]

  - name: integers_keep_digits_that_a_double_lacks
    each:
      f: [np.amax, np.amin, np.ptp, np.trace, np.linalg.trace, np.nansum, np.nanprod, np.nanmax, np.nanmin, np.nancumsum, np.nancumprod]
    given: x = np.array([[2**55 + 3, 1], [-(2**54) - 1, 2]], dtype=np.int64)
    program: return f(x)

  - name: bincount_keeps_the_digits_of_its_weights
    each: {dtype: [float32, float64]}
    given: |
      x = np.array([1, 0, 1])
      w = np.array([0.1, -1 / 3, 2.7], dtype=dtype)
    program: return np.bincount(x, weights=w)
