# The largest and smallest elements keep their dtype, and a NaN wins. Their positions are those of
# the first tie, or of the first NaN. Nothing has no extreme, unless `initial` supplies one.
kind: fallback
cases:
  - name: integers_to_their_limits
    each:
      f: &ends [np.max, np.min, np.argmax, np.argmin]
      dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    given: |
      low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
      x = np.array([[high - 1, high, high - 2], [low + 1, low + 2, low], [7, high, low]], dtype=dtype)
    program: return f(x), f(x, axis=0), f(x, axis=1)

  - name: floats_of_one_sign_and_infinities
    each: {f: *ends, dtype: [float16, bfloat16, float32, float64]}
    given: |
      inf = np.inf
      x = np.array([[-3, -0.5, -7], [4, 9, 0.25], [-inf, -inf, -inf], [inf, inf, inf], [1, inf, -inf]]).astype(dtype)
    program: return f(x, axis=1), f(x, axis=0)

  - name: neighbouring_floats_are_told_apart
    each: {f: *ends, dtype: [float32, float64]}
    given: |
      info = np.finfo(dtype)
      steps = np.array([2, 3, 1, 2], dtype=dtype)
      x = np.stack([1 + steps * info.eps, steps * (info.max / 4), -steps * (info.max / 4), steps * info.smallest_normal])
    program: return f(x, axis=1)

  - name: subnormals_are_not_zero
    each: {f: *ends}
    given: x = np.array([0, 2e-42, -1e-42, 1e-42], dtype=np.float32)
    program: return f(x)

  - name: booleans
    each: {f: *ends}
    given: x = np.array([[False, True, True], [False, False, False], [True, True, True], [True, False, False]])
    program: return f(x, axis=1), f(x)

  - name: complex_numbers_go_by_real_then_imaginary_part
    each: {f: *ends}
    given: x = np.array([[2 + 1j, 2 + 3j, -9j], [-1 + 5j, 1 + 9j, -1 - 2j]], dtype=np.complex64)
    program: return f(x, axis=1)

  - name: nan_wins_wherever_it_stands
    each: {f: [np.max, np.min, np.amax, np.amin, np.argmax, np.argmin, np.ptp], dtype: [float16, float32, float64]}
    given: |
      nan, inf = np.nan, np.inf
      x = np.array([[nan, 1, 2, 0], [inf, -inf, nan, 1], [1, 2, 0, nan], [3, nan, 9, nan], [4, 6, 2, 5]], dtype=dtype)
    program: return f(x, axis=1), f(x[1:], axis=0), f(x)

  - name: the_first_tie_wins
    each: {f: [np.argmax, np.argmin, np.nanargmax, np.nanargmin], dtype: [int32, float32]}
    given: x = np.array([[1, 5, 5, 1], [5, 1, 1, 5], [1, 5, 1, 5]], dtype=dtype)
    program: return f(x), f(x, axis=0), f(x, axis=1)

  - name: the_two_zeros_are_a_tie
    each: {f: [np.argmax, np.argmin]}
    given: x = np.array([[-0.0, 0.0], [0.0, -0.0]], dtype=np.float32)
    program: return f(x, axis=1)
    expect: [0, 0]

  - name: a_lone_negative_zero_keeps_its_sign
    each: {"f, other": [[np.max, -1], [np.min, 1]]}
    given: x = np.array([other, -0.0, other], dtype=np.float32)
    program: return f(x)
    expect: -0.0

  - name: positions_along_each_axis
    each: {f: &positions [np.argmax, np.argmin, np.nanargmax, np.nanargmin]}
    given: &block x = ((np.arange(24).reshape(2, 3, 4) + 3) * 17 % 29 - 14).astype(np.float32)
    program: return f(x), f(x, axis=0), f(x, axis=-2), f(x, axis=2)

  - name: positions_with_keepdims
    each: {f: *positions}
    given: *block
    program: return f(x, keepdims=True), f(x, axis=1, keepdims=True), f(x, axis=-1, keepdims=True)

  - name: positions_in_one_element_and_in_no_lanes
    each: {f: [np.argmax, np.argmin]}
    given: |
      scalar = np.array(4, dtype=np.float32)
      column = np.array([[2], [7], [1]], dtype=np.float32)
      empty = np.zeros((0, 3), dtype=np.float32)
    program: return f(scalar), f(column, axis=1), f(empty, axis=1)

  - name: positions_take_only_one_axis
    each: {f: [np.argmax, np.argmin]}
    given: x = np.ones((2, 3), dtype=np.float32)
    program: return f(x, axis=(0, 1))
    raises: TypeError

  - name: nothing_has_no_extreme
    each: {f: [np.max, np.min, np.argmax, np.argmin, np.ptp, np.nanmax, np.nanmin], axis: [null, 0]}
    given: x = np.zeros((0, 3), dtype=np.float32)
    program: return f(x, axis=axis)
    raises: ValueError

  - name: initial_competes
    each: {f: [np.max, np.min, np.nanmax, np.nanmin], dtype: [int32, float32]}
    given: x = np.array([[1, 2], [8, 9], [3, 7]], dtype=dtype)
    program: return f(x, axis=1, initial=5), f(x[:0], initial=-4)

  - name: where_leaves_elements_out
    each: {f: [np.max, np.min, np.nanmax]}
    given: |
      x = np.array([[-9, 3, 20], [np.nan, 6, 8], [1, 2, 3]], dtype=np.float32)
      mask = np.array([[True, True, False], [False, True, True], [False, False, False]])
    program: return f(x, axis=1, where=mask, initial=5)

  - name: where_needs_initial
    each: {f: [np.max, np.min]}
    given: |
      x = np.ones(2, dtype=np.float32)
      mask = np.array([True, False])
    program: return f(x, where=mask)
    raises: ValueError

  - name: ptp_keeps_the_dtype_and_wraps
    each: {dtype: [int8, uint8, int32, int64, float16, float64]}
    given: x = np.array([[-100, 100, 3], [7, 2, 5], [-8, -3, -4]]).astype(dtype)
    program: return np.ptp(x, axis=1)

  - name: max_subtracted_in_a_softmax
    given: x = np.array([[1000, 1001, 999], [-1000, -1002, -1001]], dtype=np.float32)
    program: |
      e = np.exp(x - np.max(x, axis=1, keepdims=True))
      return e / np.sum(e, axis=1, keepdims=True)

  - name: a_negated_operand_does_not_swap_the_ends
    each: {f: *ends, dtype: [int8, uint8]}
    given: x = np.array([3, 0, -128, 5, 0]).astype(dtype)
    program: return f(-x)
