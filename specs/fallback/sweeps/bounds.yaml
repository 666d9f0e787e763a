# An argument at or past its bound has the limiting effect: nothing is left, or everything is.
kind: fallback
cases:
  - name: a_diagonal_at_and_past_each_corner
    each: {f: [np.tril, np.triu, np.diag, np.diagonal, np.trace]}
    given: &oblong |
      wide = np.arange(1, 11, dtype=np.float32).reshape(2, 5)
      tall = np.copy(wide.T)
    program: return [f(x, k) for x in (wide, tall) for k in (-6, -4, -2, 2, 4, 5)]

  - name: an_offset_at_and_past_each_corner
    each: {f: [np.linalg.diagonal, np.linalg.trace]}
    given: *oblong
    program: return [f(x, offset=k) for x in (wide, tall) for k in (-6, -4, -2, 2, 4, 5)]

  - name: ones_at_and_past_each_corner
    each: {f: [np.eye, np.tri]}
    program: return [f(n, m, k=k, dtype=np.int8) for n, m in ((2, 5), (5, 2)) for k in (-6, -4, -2, 2, 4, 5)]

  - name: diff_of_an_order_at_and_past_the_length
    given: *oblong
    program: return [np.diff(wide * wide * wide, n=n) for n in (4, 5, 6)], np.diff(wide, n=2, axis=0)

  - name: roll_by_whole_turns_and_more
    given: *oblong
    program: return [np.roll(wide, n, axis=1) for n in (-11, -5, 5, 10, 2**31 + 1)], np.roll(tall, (-7, 3), axis=(0, 1))

  - name: the_first_and_the_last_quantile_are_the_extremes
    each: {"f, top": [[np.quantile, 1], [np.percentile, 100], [np.nanquantile, 1], [np.nanpercentile, 100]]}
    given: x = np.array([[3, -1, 7, 2], [-4, -9, -2, -6]], dtype=np.float32)
    program: return f(x, 0.0, axis=1), f(x, 1.0 * top, axis=1)
    expect: {$tuple: [[-1, -9], [7, -2]]}

  - name: round_to_more_or_fewer_digits_than_there_are
    each: {dtype: [float32, float64]}
    given: x = np.array([0.375, -12.5, 250, 3500, 96], dtype=dtype)
    program: return [np.round(x, decimals) for decimals in (-5, -3, -2, 1, 4)]

  - name: clip_to_equal_or_infinite_bounds
    given: x = np.array([-np.inf, -3, 0.5, np.inf, np.nan], dtype=np.float32)
    program: return np.clip(x, 2, 2), np.clip(x, -np.inf, np.inf), np.clip(x, 0, None), np.clip(x, None, 0)

  - name: a_bound_of_zero_is_a_bound
    each: {dtype: [int8, int64, float64]}
    given: x = np.array([-3, 0, 5], dtype=dtype)
    program: return np.clip(x, 0, 4), np.clip(x, -2, 0), np.clip(x, 0, 0)
    expect: {$tuple: [[0, 0, 4], [-2, 0, 0], [0, 0, 0]]}

  - name: an_initial_value_of_zero_counts
    each: {"f, sign": [[np.max, -1], [np.amax, -1], [np.nanmax, -1], [np.min, 1], [np.amin, 1], [np.prod, 1]]}
    given: x = np.array([2, 3], dtype=np.int32) * sign
    program: return f(x, initial=0)
    expect: 0

  - name: a_tolerance_of_zero_is_not_the_default
    each: {f: [np.isclose, np.allclose]}
    given: zero, one = np.zeros(1, dtype=np.float32), np.ones(1, dtype=np.float32)
    program: return f(zero, zero + 1e-9, atol=0), f(one, one + 1e-6, rtol=0)

  - name: nan_to_num_takes_zero_for_an_infinity
    given: x = np.array([np.inf, -np.inf, np.nan], dtype=np.float32)
    program: return np.nan_to_num(x, nan=1, posinf=0, neginf=0)
    expect: [0, 0, 1]

  - name: a_count_of_zero_is_not_the_default
    given: x = np.array([2, 3], dtype=np.int32)
    program: return np.eye(2, 0, dtype=np.int32), np.tile(x, (0,)), np.tile(x, (2, 0)), np.repeat(x, 0)

  - name: a_width_of_zero_is_not_the_default
    given: x = np.array([2, 3], dtype=np.int32)
    program: return np.vander(x, 0), np.tri(2, 0, dtype=np.int32), np.fromiter([1, 2], np.int32, count=0)

  - name: a_shift_by_the_width_or_more_leaves_only_the_sign
    each: {dtype: &integers [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    given: |
      bits = np.iinfo(dtype).bits
      x, counts = np.array([[5], [-5]]).astype(dtype), np.array([bits, bits + 1, 2 * bits - 1], dtype=dtype)
    program: |
      left, right = x.copy(), x.copy()
      left <<= bits
      right >>= bits
      shifts = np.left_shift, np.right_shift, np.bitwise_left_shift, np.bitwise_right_shift
      operators = x << counts, x >> counts, 5 << counts, 5 >> counts, left, right
      return [(f(x, counts), f(x, bits)) for f in shifts], operators

  - name: a_power_past_the_width_wraps
    each: {dtype: *integers}
    given: |
      bits = np.iinfo(dtype).bits
      x, counts = np.array([[0], [1], [2], [3]], dtype=dtype), np.array([0, bits - 1, bits, bits + 1], dtype=dtype)
    program: return np.power(x, counts), np.pow(x, bits), x**counts, 2**counts
