# Every reduction and running total is right in every dtype, for lanes of hard values, and along any axis of any shape.
kind: fallback
cases:
  - name: of_integer_extremes
    each:
      f: &reductions
        [np.sum, np.prod, np.max, np.min, np.amax, np.amin, np.ptp, np.argmax, np.argmin, np.all, np.any,
         np.count_nonzero, np.mean, np.average, np.var, np.std, np.median, np.nansum, np.nanprod, np.nanmax, np.nanmin,
         np.nanargmax, np.nanargmin, np.nanmean, np.nanvar, np.nanstd, np.nanmedian, np.cumsum, np.cumprod,
         np.cumulative_sum, np.cumulative_prod, np.nancumsum, np.nancumprod, np.maximum.accumulate,
         np.minimum.accumulate, np.diff]
    given: &integers |
      def lanes(dtype):
          low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
          rows = [[high - 2, high, high - 1, high - 4], [low + 3, low + 1, low + 2, low + 5], [3, high // 2 + 2, 0, 7]]
          return np.array(rows, dtype=dtype)

      xs = [lanes(t) for t in (np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64)]
    program: return [f(x, axis=1) for x in xs], [f(x[0]) for x in xs]

  - name: of_lanes_of_special_values
    each: {f: *reductions}
    given: &floats |
      rows = [
          [-2.3, -0.7, -5.1, -1.9], [0.1, np.inf, -3.3, 2.7], [1.1, 0.3, -np.inf, 4.9], [0.6, np.nan, 2.2, -1.3],
          [np.nan, 1.7, -0.4, 0.9], [2.9, -0.2, 1.4, np.nan], [0, 1.5, np.inf, np.nan], [np.inf, 1, -np.inf, 2],
          [-np.inf] * 4, [np.inf] * 4, [-1.5, -0.0, -2, -3], [1.5, -0.0, 2, 3], [0.3, 0.2, 0.4, 0.1],
      ]
      xs = [np.array(rows, dtype=t) for t in (np.float16, np.float32, np.float64)]
    program: return [f(x, axis=1) for x in xs]

  - name: along_each_axis_of_any_shape
    each: {f: *reductions}
    given: &shapes |
      deep = (np.arange(48).reshape(2, 2, 1, 3, 4) ** 2 % 13 % 7 - 2).astype(np.float32)
      same_rows = np.tile(np.array([3, -1, 2, 5], dtype=np.float32), (3, 1))
      same_columns = np.copy(same_rows.T)
      no_lanes = np.ones((0, 3), dtype=np.float32)
    program: |
      along_five = [f(deep, axis=axis) for axis in (0, 2, -2, -4)]
      return along_five, [f(x, axis=axis) for x in (same_rows, same_columns) for axis in (0, -1)]

  - name: trapezoid_along_each_axis_of_any_shape
    given: *shapes
    program: return [np.trapezoid(x, axis=axis) for x in (deep, same_rows, same_columns) for axis in (0, -1, -2)]

  - name: of_no_lanes
    given: *shapes
    program: |
      extremes = np.amax, np.amin, np.ptp, np.argmax, np.argmin, np.nanmax, np.nanmin, np.nanargmax, np.nanargmin
      totals = np.nansum, np.nanprod, np.nanmean, np.nanvar, np.nanstd, np.cumprod, np.nancumsum, np.diff, np.trapezoid
      return [f(no_lanes, axis=1) for f in extremes + totals]

  - name: along_both_axes_of_a_large_matrix
    each: {f: *reductions}
    given: &large |
      x = np.array([1, -1, 2, 0.5, 1, -1, 1], dtype=np.float32)[np.arange(67 * 131) % 7].reshape(67, 131)
      x[-1, ::2], x[1::2, -1], x[65, 5], x[3, 129] = 4, -3, np.nan, np.nan
    program: return f(x, axis=0), f(x, axis=1)

  - name: of_complex_numbers_in_both_widths
    each:
      f: [np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod, np.nansum, np.nanprod, np.nancumsum,
          np.nancumprod, np.nanmean, np.nanvar, np.nanstd, np.diff, np.trapezoid]
    given: |
      rows = [[0.3 + 0.4j, -2.1 + 1.7j, 0.7j], [-0.1 - 3.3j, 0.6, 1.9 - 0.2j]]
      zs = [np.array(rows, dtype=t) for t in (np.complex64, np.complex128)]
    program: return [f(z, axis=1) for z in zs]

  - name: tells_neighbouring_doubles_apart
    each:
      f: [np.max, np.min, np.amax, np.amin, np.ptp, np.argmax, np.argmin, np.nanmax, np.nanmin, np.nanargmax,
          np.nanargmin, np.median, np.nanmedian, np.maximum.accumulate, np.minimum.accumulate, np.diff]
    given: x = 1 + np.array([2, 0, 4, 1, 3], dtype=np.float64) * 2.0**-52
    program: return f(x)

  - name: does_not_cancel_far_from_zero
    each: {f: [np.var, np.std, np.nanvar, np.nanstd, np.cov, np.corrcoef]}
    given: |
      xs = [np.array([[1, 2, 4, 9], [7, 3, 2, 4]], dtype=t) + far for t, far in ((np.float32, 1e4), (np.float64, 1e9))]
    program: return [f(x) for x in xs]

  - name: quantile_of_integer_extremes
    each: {"f, q": &quantiles [[np.quantile, 0.3], [np.percentile, 30], [np.nanquantile, 0.3], [np.nanpercentile, 30]]}
    given: *integers
    program: return [f(x, q, axis=1) for x in xs]

  - name: quantile_along_each_axis_of_any_shape
    each: {"f, q": *quantiles}
    given: *shapes
    program: return [f(deep, q, axis=axis) for axis in (0, 2, -1, -4, (1, -2))], f(same_rows, q, axis=0)

  - name: quantile_along_both_axes_of_a_large_matrix
    each: {"f, q": *quantiles}
    given: *large
    program: return f(x, q, axis=0), f(x, q, axis=1)

  - name: quantile_by_each_method
    each: {"f, q": *quantiles}
    given: x = np.array([-2.3, -0.7, -5.1, -1.9, -8.2, -0.1, -3.4], dtype=np.float64)
    program: return [f(x, q, method=method) for method in ("linear", "lower", "higher", "nearest", "midpoint")]

  - name: quantiles_keep_their_order
    each: {"f, q": *quantiles}
    given: |
      x, qs = np.array([[4, -1, 9, 2], [0, 8, 3, 3]], dtype=np.float64), np.array([3, 0, 2, 1], dtype=np.float64) * q
    program: return f(x, qs, axis=1), f(x, qs, axis=0, keepdims=True)

  - name: degrees_of_freedom_over_any_axes
    each: {f: [np.var, np.std, np.nanvar, np.nanstd]}
    given: *shapes
    program: return [f(deep, axis=axis, ddof=1, keepdims=axis == -1) for axis in (None, -1, (0, 3), (-1, 1))]

  - name: keeps_the_reduced_axis_of_a_position
    each: {f: [np.argmax, np.argmin, np.nanargmax, np.nanargmin]}
    given: *shapes
    program: return [f(deep, axis=axis, keepdims=True) for axis in (None, 0, -2)]

  - name: starts_from_the_initial_value_and_obeys_the_mask
    each: {f: [np.amax, np.amin, np.nanmax, np.nanmin]}
    given: x, mask = np.array([[3, -9, 1], [9, -2, 0]], dtype=np.float32), np.array([False, True, True])
    program: return f(x, axis=1, initial=0.5, where=mask)

  - name: includes_the_initial_value_on_any_axis
    each: {f: [np.cumulative_sum, np.cumulative_prod]}
    given: *shapes
    program: |
      return (
          [f(deep, axis=axis, include_initial=True) for axis in (0, -1, -2)], f(no_lanes, axis=0, include_initial=True),
      )

  - name: accumulates_in_the_given_dtype
    each: {f: [np.nanvar, np.nanstd, np.nanmean, np.nansum, np.nancumsum, np.maximum.accumulate, np.minimum.accumulate]}
    given: x = np.array([16777216, 1, 3, -0.5], dtype=np.float32)
    program: return f(x, dtype=np.float64)

  - name: an_axis_past_the_end_is_refused
    each:
      f: [np.amax, np.amin, np.count_nonzero, np.nansum, np.nanprod, np.nanvar, np.nanstd, np.nanmedian, np.cumprod,
          np.nancumsum, np.nancumprod, np.maximum.accumulate, np.minimum.accumulate, np.argsort]
    given: x = np.ones((2, 3), dtype=np.float32)
    program: return f(x, axis=2)
    raises: AxisError

  - name: the_same_axis_twice_is_refused
    each: {f: [np.sum, np.mean, np.max, np.all, np.std]}
    given: x = np.ones((2, 3), dtype=np.float32)
    program: return f(x, axis=(0, 0))
    raises: ValueError

  # A count kept in 8 or 16 bits comes round to zero.
  - name: of_a_round_number_of_booleans
    each: {f: [np.any, np.all, np.count_nonzero, np.sum, np.max]}
    given: xs = [np.full(n, value) for n in (256, 65536) for value in (True, False)]
    program: return [f(x) for x in xs]

  - name: an_average_does_not_overflow_where_the_sum_would
    each: {f: [np.mean, np.average, np.median]}
    given: x = np.array([[60000, 50000, 40000, 64000], [-60000, -50000, -40000, -64000]], dtype=np.float16)
    program: return f(x[0]), f(x, axis=1)

  - name: cov_takes_its_keywords_beside_a_second_operand
    given: x, y = np.array([[1, 4, 2], [0, 3, 9]], dtype=np.float64), np.array([[5, 1, 1], [2, 7, 3]], dtype=np.float64)
    program: return np.cov(x, y, bias=True), np.cov(x, y, ddof=0), np.cov(x, y, rowvar=False)
