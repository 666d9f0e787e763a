# A median is the middle value, or the mean of the middle two. Quantiles interpolate linearly unless
# `method` says otherwise, and their axes come first in the result. One NaN makes its lane NaN.
kind: fallback
cases:
  - name: median_of_odd_and_even_counts
    each: {dtype: [bool, int8, uint8, int32, int64, float16, float32, float64, complex64]}
    given: x = np.array([[9, 0, 4, 1], [2, 7, 7, 100], [-3, 0, -8, -6]]).astype(dtype)
    program: return np.median(x), np.median(x, axis=0), np.median(x, axis=1)

  - name: median_ignores_infinite_outliers
    each: {f: [np.median, np.nanmedian]}
    given: x = np.array([[np.inf, 1, -np.inf, 2, 5], [np.inf, np.inf, 0, np.inf, 1]], dtype=np.float32)
    program: return f(x, axis=1)
    expect: [2, .inf]

  - name: median_of_a_lane_with_nan_is_nan
    each: {dtype: [float32, float64]}
    given: &with_nans |
      nan = np.nan
      x = np.array([[1, nan, 7, 3, 2], [4, 9, 0.5, 6, 8], [nan, nan, nan, nan, nan], [nan, 5, nan, -1, nan]], dtype=dtype)
    program: return np.median(x, axis=1)
    expect: [.nan, 6, .nan, .nan]

  - name: median_of_a_long_input
    each: {n: [1000, 20011]}
    given: x = (np.arange(n) * 7919 % n).astype(np.float32)
    program: return np.median(x)

  - name: result_dtype
    each:
      f, q: &thirty [[np.quantile, 0.3], [np.percentile, 30], [np.nanquantile, 0.3], [np.nanpercentile, 30]]
      dtype: [uint8, int32, float16, float32, float64]
    given: x = np.array([[9, 0, 4, 1], [2, 70, 7, 100]], dtype=dtype)
    program: return f(x, q), f(x, q, axis=1)

  - name: axes_and_keepdims
    each: {"f, q": *thirty}
    given: &block x = (np.arange(24).reshape(2, 3, 4) * 17 % 29 - 14).astype(np.float32)
    program: return f(x, q, axis=-2), f(x, q, axis=(0, 2)), f(x, q, axis=1, keepdims=True), f(x, q, keepdims=True)

  - name: the_axis_of_q_comes_first
    each: {"f, top": &scales [[np.quantile, 1], [np.percentile, 100], [np.nanquantile, 1], [np.nanpercentile, 100]]}
    given: |
      x = (np.arange(24).reshape(2, 3, 4) * 17 % 29 - 14).astype(np.float64)
      q = np.array([0.75, 0, 1, 0.1, 0.5]) * top
    program: return f(x, q), f(x, q, axis=1), f(x, q, axis=(0, 2), keepdims=True), f(x, q[:1], axis=0)

  - name: nan_spoils_its_lane_unless_it_is_skipped
    each: {"f, q": *thirty, dtype: [float32, float64]}
    given: *with_nans
    program: return f(x, q, axis=1), f(x, q, axis=0)

  - name: every_method
    each:
      f, top: [[np.quantile, 1], [np.percentile, 100]]
      method:
        [linear, lower, higher, midpoint, nearest, inverted_cdf, averaged_inverted_cdf, closest_observation,
         interpolated_inverted_cdf, hazen, weibull, median_unbiased, normal_unbiased]
    given: |
      five = np.array([7, 1, 30, 2, 15], dtype=np.float64)
      eight = np.array([7, 1, 30, 2, 15, -4, 64, 100], dtype=np.float64)
      q = np.array([0, 0.0625, 0.125, 0.1875, 0.25, 0.3125, 0.375, 0.5, 0.625, 0.9, 1]) * top
    program: return f(five, q, method=method), f(eight, q, method=method)

  - name: methods_count_only_the_numbers
    each:
      f, q: [[np.nanquantile, 0.4], [np.nanpercentile, 40]]
      method: [lower, higher, midpoint, nearest, hazen]
      dtype: [float32]
    given: *with_nans
    program: return f(x, q, axis=1, method=method)

  - name: quantile_that_picks_keeps_integers_whole
    each: {method: [lower, higher, nearest]}
    given: x = np.array([5, 1, 9, 3], dtype=np.int64) + 2**60
    program: return np.quantile(x, 0.4, method=method)

  - name: one_value_is_every_quantile
    each: {"f, q": *thirty}
    given: x = np.array([2.5], dtype=np.float32)
    program: return f(x, q)
    expect: 2.5

  - name: weights_count_as_repeats
    each: {"f, top": *scales}
    given: |
      x = np.array([[7, 1, 30, 2], [4, 9, -3, 5]], dtype=np.float64)
      w = np.array([[1, 0, 5, 2], [3, 3, 0, 2]], dtype=np.float64)
      q = np.array([0, 0.25, 0.3, 0.5, 1]) * top
    program: return f(x, q, axis=1, weights=w, method="inverted_cdf")

  - name: q_outside_its_range_is_refused
    each: {"f, q": [[np.quantile, 1.01], [np.quantile, -0.01], [np.percentile, 101], [np.percentile, -1], [np.nanquantile, 2.0], [np.nanpercentile, 101]]}
    given: *block
    program: return f(x, q)
    raises: ValueError

  - name: quantile_refuses_an_unknown_method
    given: *block
    program: return np.quantile(x, 0.5, method="cubic")
    raises: ValueError
