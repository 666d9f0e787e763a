# A running total includes its own element. `cumsum` and `cumprod` flatten without an axis, while
# `cumulative_sum` and `cumulative_prod` need one. Dtypes follow `sum`; a running extreme keeps its own.
kind: fallback
cases:
  - name: result_dtype
    each:
      f: [np.cumsum, np.cumprod]
      dtype: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, float32, float64]
    given: x = np.array([[100, 3, 120], [2, 0, 5]]).astype(dtype)
    program: return f(x, axis=0), f(x, axis=1)

  - name: standard_result_dtype
    each: {f: [np.cumulative_sum, np.cumulative_prod], dtype: [int8, int32, uint8, float32, float64]}
    given: x = np.array([100, 3, 120, 0, 5], dtype=dtype)
    program: return f(x)

  - name: each_axis_of_three
    each:
      f: &scans
        [np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod, np.nancumsum, np.nancumprod, np.maximum.accumulate, np.minimum.accumulate]
    given: x = (np.arange(24).reshape(2, 3, 4) ** 2 % 11 - 4.5).astype(np.float32)
    program: return f(x, axis=0), f(x, axis=1), f(x, axis=-1), f(x, axis=-3)

  - name: empty_and_single_lanes
    each: {f: *scans}
    given: |
      empty = np.zeros((0, 3), dtype=np.float32)
      row = np.array([[4, -2, 7]], dtype=np.float32)
    program: return f(empty, axis=0), f(empty, axis=1), f(row, axis=0)

  - name: no_axis_flattens_in_row_major_order
    each: {f: [np.cumsum, np.cumprod, np.nancumsum, np.nancumprod]}
    given: |
      x = np.array([[1, 2, 3], [4, 5, -6]], dtype=np.float32)
      scalar = np.array(7, dtype=np.float32)
    program: return f(x), f(scalar)

  - name: a_matrix_needs_an_axis
    each: {f: [np.cumulative_sum, np.cumulative_prod]}
    given: x = np.ones((2, 3), dtype=np.float32)
    program: return f(x)
    raises: ValueError

  - name: include_initial_puts_the_identity_first
    each: {f: [np.cumulative_sum, np.cumulative_prod], dtype: [int32, float32]}
    given: x = np.array([[2, 3, -4], [5, 6, 7]], dtype=dtype)
    program: return f(x, axis=0, include_initial=True), f(x, axis=-1, include_initial=True), f(x[0, :0], include_initial=True)

  - name: dtype_is_the_accumulator
    each:
      f: &totals [np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod]
      source, dtype: [[int8, int8], [float32, int32], [float16, float64]]
    given: x = np.array([100.75, 90.75, 3.5, 7.25]).astype(source)
    program: return f(x, dtype=dtype)

  - name: wide_numbers_keep_every_digit
    each: {f: *totals, x: [{$array: [9007199254740993, 3, 5], dtype: int64}, {$array: [0.1, 2.7, -1.3, 0.7], dtype: float64}]}
    program: return f(x)

  - name: complex_parts_combine
    each: {f: *totals}
    given: x = np.array([1 + 2j, -3 + 1j, 2j, 0.5 - 1j], dtype=np.complex64)
    program: return f(x)

  - name: a_later_huge_element_does_not_disturb_earlier_totals
    each: {f: [np.cumsum, np.cumulative_sum]}
    given: x = np.array([1, 2, 3, 1e30], dtype=np.float32)
    program: return f(x)
    expect: [1, 3, 6, 1.0e+30]

  - name: special_values_affect_only_what_follows
    each: {f: [np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod, np.maximum.accumulate, np.minimum.accumulate], dtype: [float32, float64]}
    given: |
      nan, inf = np.nan, np.inf
      x = np.array([[2, nan, 7, 1], [-1, inf, 2, -inf], [3, 0, -2, inf], [nan, 1, 2, 3], [-inf, -inf, -5, -9]], dtype=dtype)
    program: return f(x, axis=1)

  - name: a_running_extreme_keeps_its_dtype
    each:
      f: [np.maximum.accumulate, np.minimum.accumulate]
      dtype: [bool, int8, uint8, int32, int64, uint64, float16, complex64]
    given: x = np.array([[-5, -7, -2, -3], [0, 9, 4, 12], [6, 0, 8, 1]]).astype(dtype)
    program: return f(x), f(x, axis=1)

  - name: out_may_be_the_input
    each: {f: [np.cumsum, np.cumprod, np.cumulative_sum, np.maximum.accumulate]}
    program: |
      x = np.array([2, 5, 3, 4], dtype=np.float32)
      f(x, out=x)
      return x
