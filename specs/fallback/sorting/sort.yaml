# Sorting is ascending along the last axis unless told otherwise, with NaN last and complex numbers by
# real part, then imaginary part. Only a stable sort fixes the order of equal elements.
kind: fallback
cases:
  - name: integers_to_their_limits
    each: {f: &sorts [np.sort, np.argsort], dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    given: |
      low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
      x = np.array([high, 3, low + 1, high - 1, low, high // 2 + 1, 10, high - 2], dtype=dtype)
    program: return f(x)

  - name: floats_with_nan_last
    each: {f: *sorts, dtype: [float16, float32, float64]}
    given: |
      info = np.finfo(dtype)
      x = np.array([1 + info.eps, np.nan, -2, np.inf, 1, -np.inf, info.max, -0.5, 0, -info.max, info.smallest_normal, -10], dtype=dtype)
    program: return f(x)

  - name: a_nan_with_its_sign_set_is_last_too
    each: {f: *sorts, dtype: [float32, float64]}
    given: x = -np.array([1, np.nan, np.inf, -3], dtype=dtype)
    program: return f(x)

  - name: subnormals_are_told_apart
    each: {f: *sorts}
    given: x = np.array([2e-42, 0, -1e-42, 1e-42], dtype=np.float32)
    program: return f(x)

  - name: sort_keeps_every_duplicate
    each: {dtype: [bool, int32, bfloat16, float32]}
    given: x = np.array([3, 0, 3, -1, 0, 3, -1]).astype(dtype)
    program: return np.sort(x)

  - name: sort_keeps_every_nan
    given: x = np.array([np.nan, np.inf, np.nan, 1, np.nan], dtype=np.float32)
    program: return np.sort(x)
    expect: [1, .inf, .nan, .nan, .nan]

  - name: complex_numbers
    each: {f: *sorts, dtype: [complex64, complex128]}
    given: x = np.array([2 + 1j, complex(np.nan, 0), -5 + 9j, 2 - 3j, complex(-7, np.nan), 1j], dtype=dtype)
    program: return f(x)

  - name: each_axis_of_three
    each: {f: *sorts, dtype: [int32, float32]}
    given: &block x = (np.arange(24).reshape(2, 3, 4) * 17 % 29 - 14).astype(dtype)
    program: return f(x), f(x, axis=0), f(x, axis=1), f(x, axis=-2)

  - name: no_axis_flattens
    each: {f: *sorts, dtype: [float32]}
    given: *block
    program: return f(x, axis=None)

  - name: empty_and_single_lanes
    each: {f: *sorts}
    given: |
      empty = np.zeros((0, 3), dtype=np.float32)
      column = np.array([[4], [-2], [7]], dtype=np.float32)
    program: return f(empty), f(empty, axis=0), f(column)

  - name: every_kind_sorts
    each: {f: *sorts, kind: [quicksort, heapsort, mergesort]}
    given: x = np.array([4, -2, 7, 0.5, np.nan, 1], dtype=np.float32)
    program: return f(x, kind=kind)

  - name: stable_argsort_keeps_ties_in_order
    each: {dtype: [bool, int8, int32, int64, float32, float64], n: [11, 300]}
    given: x = (np.arange(2 * n).reshape(2, n) ** 2 % 7 - 1).astype(dtype)
    program: return np.argsort(x, stable=True), np.argsort(x, axis=0, stable=True)

  - name: argsort_of_a_stable_kind_keeps_ties_in_order
    each: {kind: [stable, mergesort]}
    given: x = (np.arange(100) ** 2 % 7).astype(np.float32)
    program: return np.argsort(x, kind=kind)

  - name: zeros_and_nans_are_ties
    each: {f: *sorts}
    given: x = np.array([0.0, np.nan, -0.0, -1, np.nan, 0.0, -0.0], dtype=np.float32)
    program: return f(x, stable=True)

  - name: any_argsort_of_ties_is_a_sorting_permutation
    given: x = (np.arange(40) ** 2 % 7).astype(np.float32)
    program: |
      order = np.argsort(x)
      return np.take(x, order), np.sort(order)

  - name: long_inputs
    each:
      f: *sorts
      dtype, n: [[float32, 17], [int8, 67], [float64, 131], [int16, 263], [int64, 1031], [float32, 4099], [int32, 70001]]
    given: x = (np.arange(n) * 7919 % n - n // 2).astype(dtype)
    program: return f(x)

  - name: inputs_that_are_nearly_in_order
    each: {f: *sorts}
    given: |
      rising = np.arange(300, dtype=np.float32)
      x = np.stack([rising, -rising, np.roll(rising, 1), np.roll(rising, -1)])
    program: return f(x)

  - name: a_long_input_with_nans_and_ties
    each: {f: *sorts}
    given: x = np.where(np.arange(5003) % 97 == 0, np.nan, np.arange(5003) * 31 % 50 - 25).astype(np.float32)
    program: return f(x, stable=True)

  - name: sort_copies_even_what_is_sorted
    program: |
      x = np.array([1, 2, 3], dtype=np.int32)
      y = np.sort(x)
      y[0] = 9
      return x
    expect: [1, 2, 3]

  - name: sort_refuses_an_unknown_kind
    program: return np.sort(np.ones(2), kind="bubble")
    raises: ValueError
