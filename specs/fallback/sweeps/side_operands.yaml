# Weights, bounds, bins and sample points are operands too: they have dtypes and shapes of their own.
kind: fallback
cases:
  - name: weights_of_an_average
    each: {dtype: &dtypes [uint8, int16, int32, uint32, uint64, float16]}
    given: &weighted x, w = np.array([1.5, -4, 8], dtype=np.float32), np.array([120, 3, 200], dtype=dtype)
    program: return np.average(x, weights=w)

  - name: weights_of_counts
    each: {dtype: *dtypes}
    given: i, w = np.array([2, 0, 2], dtype=np.int64), np.array([120, 3, 200], dtype=dtype)
    program: return np.bincount(i, weights=w)
    expect: [3, 0, 320]

  - name: weights_of_a_histogram
    each: {dtype: [int16, int64, float16]}
    given: *weighted
    program: return np.histogram(x, bins=2, weights=w)

  - name: edges_of_bins
    each: {dtype: [uint8, int16, uint32, uint64]}
    given: x, edges = np.array([-1.5, 3, 3.5, 199.5, 300], dtype=np.float32), np.array([0, 3, 200], dtype=dtype)
    program: return np.digitize(x, edges), np.histogram(x, bins=edges)[0]

  - name: points_of_an_integral
    each: {dtype: [uint8, int16, int64, uint64]}
    given: y, x = np.array([1.5, -4, 8], dtype=np.float32), np.array([3, 120, 200], dtype=dtype)
    program: return np.trapezoid(y, x)

  - name: bounds_of_a_clip
    each: {dtype: [int8, uint16, uint32, int64, uint64, float16]}
    given: |
      x = np.array([[[0, 50, 127]], [[90, 3, 20]]], dtype=dtype)
      low, high = np.array([[[5]], [[25]]], dtype=dtype), np.array([[30, 60, 100], [80, 40, 70]], dtype=dtype)
    program: return np.clip(x, low, high), x.clip(low, high)

  - name: bounds_past_a_double
    given: x, high = np.array([2**62 + 3, 2**62 - 3], dtype=np.int64), np.array([2**62 + 1, 2**62 + 1], dtype=np.int64)
    program: return np.clip(x, high - 2, high), x.clip(high - 2, high)

  - name: ends_of_a_difference
    each: {dtype: [int8, uint8, int64, float64]}
    given: x, end = np.array([100, 3, 7], dtype=dtype), np.array([120, 1], dtype=dtype)
    program: return np.diff(x, prepend=end, append=end)

  - name: a_default_for_each_element
    each: {dtype: [bool, uint8, int64, float16, complex64]}
    given: a, b = np.array([[1, 0, 7], [0, 5, 2]]).astype(dtype), np.array([9, 4, 0]).astype(dtype)
    program: return np.select([np.array([[True, False, False], [False, False, True]])], [a], default=b)

  - name: a_fill_of_another_dtype
    each: {dtype: [bool, uint8, int64, float64]}
    given: x, fill = np.ones((2, 3), dtype=np.float32), np.array([0, 200, 3]).astype(dtype)
    program: return np.full_like(x, fill), np.full((2, 3), fill)

  - name: ends_of_a_progression
    each: {f: [np.linspace, np.logspace, np.geomspace], dtype: [uint8, int32]}
    given: start, stop = np.array([9, 1], dtype=dtype), np.array([2, 4], dtype=dtype)
    program: return f(start, stop, 3)

  - name: exponents_of_two
    each: {dtype: [int8, uint8, int16]}
    given: x, n = np.array([1.5, -3, 0.75], dtype=np.float32), np.array([0, 100, 7], dtype=dtype)
    program: return np.ldexp(x, n)

  - name: a_second_variable
    each: {f: [np.cov, np.corrcoef], dtype: [uint8, int32]}
    given: x, y = np.array([1.5, -4, 8, 2], dtype=np.float64), np.array([120, 3, 200, 9], dtype=dtype)
    program: return f(x, y)

  - name: positions_of_take
    each: {dtype: [uint8, int16, int32]}
    given: x, i = np.array([1.5, -4, 8], dtype=np.float32), np.array([[[2, 0]], [[1, 2]]], dtype=dtype)
    program: return np.take(x, i), x.take(i)

  - name: counts_of_repeat_as_a_method
    given: x, n = np.array([1.5, -4, 8], dtype=np.float32), np.array([2, 0, 3], dtype=np.int64)
    program: return x.repeat(n), x.repeat(0)

  - name: both_operands_broadcast_over_four_axes
    each:
      f: [np.true_divide, np.floor_divide, np.mod, np.fmod, np.divmod, np.pow, np.power, np.float_power, np.minimum,
          np.fmax, np.fmin, np.hypot, np.arctan2, np.copysign, np.heaviside, np.logaddexp, np.logaddexp2, np.nextafter,
          np.not_equal, np.greater, np.greater_equal, np.less_equal, np.isclose, np.logical_and, np.logical_or,
          np.logical_xor]
    given: |
      a = np.array([0, 1.5, 2, 7, 3, 0.25], dtype=np.float32).reshape(2, 1, 3)
      b = np.array([2, 0.5, 3, 7], dtype=np.float32).reshape(2, 1, 2, 1)
    program: return f(a, b), f(a, b[:0, ...])

  - name: both_integer_operands_broadcast_over_four_axes
    each:
      f: [np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.left_shift, np.right_shift, np.bitwise_left_shift,
          np.bitwise_right_shift, np.gcd, np.lcm]
    given: |
      a = np.array([0, 12, -9, 7, 30, 5], dtype=np.int32).reshape(2, 1, 3)
      b = np.array([2, 6, 3, 9], dtype=np.int32).reshape(2, 1, 2, 1)
    program: return f(a, b), f(a, b[:0, ...])

  - name: all_three_operands_of_where_broadcast
    given: |
      mask = np.array([True, False, False, True]).reshape(2, 1, 2, 1)
      a, b = np.arange(6, dtype=np.int32).reshape(2, 1, 3), -np.arange(4, dtype=np.int32).reshape(2, 2, 1, 1)
    program: return np.where(mask, a, b), np.where(mask[0, 0, 1, 0], a, b)

  - name: a_fraction_beside_integers_is_not_truncated
    each: {dtype: [uint8, int32, int64]}
    given: x, half = np.array([1, 4, 9], dtype=dtype), np.array([0.5], dtype=np.float32)
    program: |
      ends = [(np.diff(x, prepend=end), np.diff(x, append=end), np.append(x, end)) for end in (0.5, half)]
      return ends, np.select([x > 1], [x], default=0.5), np.trapezoid(x, dx=0.5), np.histogram(x, bins=[0.5, 1.5, 8.5])

  - name: a_wider_end_of_a_difference_keeps_its_value
    each:
      dtype, wider, value: [[int8, int32, 70000], [uint8, int8, -3], [float32, float64, 0.1], [float32, complex64, 2]]
    given: x, end = np.array([1, 4, 9], dtype=dtype), np.array([value], dtype=wider)
    program: return np.diff(x, prepend=end), np.diff(x, append=end)

  - name: fractional_weights_of_integers_are_not_truncated
    each: {dtype: [bool, uint8, int32, int64]}
    given: |
      x = np.array([[1, 0, 9], [0, 4, 2]]).astype(dtype)
      weights = [np.array(w, dtype=np.float64) for w in ([1.75, 2.5, 1.25], [0.25, 0.5, 0.125])]
    program: |
      means = [(np.average(x, axis=1, weights=w, returned=True), np.average(x[0], weights=w)) for w in weights]
      counts = [(np.bincount(x[1], weights=w), np.histogram(x[0] * 1, bins=2, weights=w)) for w in weights]
      return means, counts, [np.cov(x, aweights=w) for w in weights]

  - name: fractional_points_beside_integers_are_not_truncated
    each: {dtype: [uint8, int32, int64]}
    given: x, points = np.array([1, 4, 9], dtype=dtype), np.array([1.5, 4.25, 8.5], dtype=np.float32)
    program: |
      places = np.digitize(x, points), np.digitize(points, x, right=True), np.histogram(x, bins=2, range=(1.5, 9.5))
      spreads = np.var(x, mean=points[1:2]), np.std(x, mean=points[1:2]), np.cov(x, points), np.corrcoef(x, points)
      return places, spreads, np.trapezoid(x, points), np.isclose(x, points, atol=0.375), np.linspace(x, points, 3)

  - name: a_vector_of_quantiles_of_any_length_leads_the_result
    each:
      f, whole: [[np.quantile, 1], [np.nanquantile, 1], [np.percentile, 100], [np.nanpercentile, 100]]
    given: |
      x = np.array([[4, -1, 9, 2], [0, 8, 3, 3]], dtype=np.float64)
      q = np.array([0.5, 0, 0.25, 1, 0.75, 0.125], dtype=np.float64) * whole
    program: return f(x, q), f(x, q, axis=1), f(x, q[:1], axis=0), f(x, q[:1]), f(x, q[:0], axis=1)

  - name: a_second_operand_keeps_its_shape_at_any_rank
    each: {shape: [[], [1], [1, 1], [2, 3], [2, 1, 2]]}
    given: |
      x = np.array([0, 2, 3, 5, 7, 11], dtype=np.int64)
      i = np.arange(np.prod(shape, dtype=np.int64)).reshape(shape)
    program: |
      found = np.take(x, i), x.take(i), np.searchsorted(x, i), np.digitize(i, x), np.isin(i, x)
      spaced = np.linspace(0, i, 2), np.geomspace(1, i + 1, 2), np.logspace(0, 1, 2, base=i + 1)
      return found, spaced, np.unravel_index(i, (2, 3))

  - name: negative_positions_are_not_rewritten
    each: {dtype: [int32, int64]}
    given: x, i = np.array([10, 20, 30], dtype=np.float32), np.array([-1, 0, -3], dtype=dtype)
    program: |
      read = [(np.take(x, i, mode=m), x.take(i, mode=m)) for m in ("raise", "wrap", "clip")]
      put, assigned = np.zeros_like(x), np.zeros_like(x)
      np.put_along_axis(put, i[:2], 1, axis=0)
      assigned[i] = 1
      return read, np.take_along_axis(x, i, axis=0), x[i], put, assigned, i

  - name: a_list_of_axes_or_lengths_is_not_rewritten
    given: x = np.arange(6, dtype=np.float32).reshape(2, 3)
    program: |
      axes, shape, counts = [-1, -2], [-1, 2], [2]
      moved = np.transpose(x, axes), np.moveaxis(x, axes, [0, 1]), np.flip(x, axes), np.roll(x, counts, axes)
      made = np.reshape(x, shape), np.tile(x, counts), np.split(x, counts, axis=1), np.tensordot(x, x, [axes, axes])
      return moved, made, np.fft.fftn(x, axes=axes), axes, shape, counts
