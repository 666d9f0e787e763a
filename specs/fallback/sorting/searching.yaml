# `searchsorted` finds where values would go in a sorted vector: before their equals, or after them
# on the right side. `isin` tests by equality, so NaN is never found. Both compare in the common dtype.
kind: fallback
cases:
  - name: searchsorted_on_each_side_of_ties
    each: {dtype: [int8, uint8, int16, int32, uint32, int64, uint64, float16, float32, float64, complex64]}
    given: |
      a = np.array([1, 3, 3, 3, 7, 9, 9], dtype=dtype)
      v = np.array([[9, 0, 3], [10, 1, 4]], dtype=dtype)
    program: return np.searchsorted(a, v), np.searchsorted(a, v, side="right")
    expect: {$tuple: [[[5, 0, 1], [7, 0, 4]], [[7, 0, 4], [7, 1, 4]]]}

  - name: searchsorted_among_special_values
    each: {dtype: [float32, float64], side: &sides [left, right]}
    given: |
      a = np.array([-np.inf, -2, -0.0, 0.0, 5, np.inf, np.nan, np.nan], dtype=dtype)
      v = np.array([np.nan, 0.0, -0.0, np.inf, -np.inf, -3], dtype=dtype)
    program: return np.searchsorted(a, v, side=side)

  - name: searchsorted_keeps_every_digit
    each: {"dtype, base, step": [[int64, 4611686018427387904, 1], [uint64, 9223372036854775806, 1], [float64, 1, 1.0e-12]]}
    given: |
      a = np.array([base + k * step for k in [0, 1, 2, 4]], dtype=dtype)
      v = np.array([base + k * step for k in [3, 1]], dtype=dtype)
    program: return np.searchsorted(a, v)
    expect: [3, 1]

  - name: searchsorted_does_not_cast_the_values_to_the_array
    each: {"dtype, values": [[float32, [1.5, -0.5, 2.5]], [int32, [2, -200, 300]]]}
    given: |
      a = np.array([0, 1, 2], dtype=np.int8)
      v = np.array(values, dtype=dtype)
    program: return np.searchsorted(a, v)
    expect: [2, 0, 3]

  - name: searchsorted_takes_a_python_number
    each: {side: *sides}
    given: a = np.array([1, 2, 2, 4], dtype=np.float32)
    program: return np.searchsorted(a, 2, side=side), np.searchsorted(a, 2.5, side=side)

  - name: searchsorted_with_nothing_or_one_element
    each: {side: *sides}
    given: |
      empty = np.zeros(0, dtype=np.float32)
      v = np.array([2, 1, 3], dtype=np.float32)
    program: return np.searchsorted(empty, v, side=side), np.searchsorted(v[:1], v, side=side), np.searchsorted(v[:1], empty, side=side)

  - name: searchsorted_follows_a_sorter
    each: {side: *sides}
    given: |
      a = np.array([7, 1, 9, 3], dtype=np.float32)
      order = np.array([1, 3, 0, 2])
      v = np.array([3, 8, 0, 9], dtype=np.float32)
    program: return np.searchsorted(a, v, side=side, sorter=order)

  - name: searchsorted_in_a_long_vector
    each: {n: [64, 257, 70001], side: *sides}
    given: |
      a = (np.arange(n) // 3).astype(np.int32)
      v = np.append(np.arange(130) * 7919 % (n // 3), [-1, (n - 1) // 3, n]).astype(np.int32)
    program: return np.searchsorted(a, v, side=side)

  - name: searchsorted_refuses
    each: {"shape, side": [[[2, 2], left], [[2], middle]]}
    given: a = np.ones(shape, dtype=np.float32)
    program: return np.searchsorted(a, 1.0, side=side)
    raises: ValueError

  - name: isin_has_the_shape_of_its_elements
    each: {dtype: [bool, int8, uint8, int32, int64, uint64, float16, float32, float64, complex64]}
    given: |
      x = np.array([[4, 0, -3], [7, 4, 100]]).astype(dtype)
      members = np.array([[100, 4], [4, -5]]).astype(dtype)
    program: return np.isin(x, members), np.isin(x, members, invert=True)

  - name: isin_never_finds_nan_and_takes_both_zeros_as_one
    each: {padding: [0, 100]}
    given: |
      x = np.array([np.nan, 0.0, np.inf, -np.inf, np.nan], dtype=np.float32)
      members = np.append([np.nan, -0.0, np.inf], np.arange(padding) + 1).astype(np.float32)
    program: return np.isin(x, members)
    expect: [false, true, true, false, false]

  - name: isin_compares_in_the_common_dtype
    each:
      x, members:
        - [{$array: [1, 2], dtype: int32}, {$array: [1.5, 2], dtype: float32}]
        - [{$array: [44, 2], dtype: int8}, {$array: [300, 2], dtype: int32}]
        - [{$array: [255, 2], dtype: uint8}, {$array: [-1, 2], dtype: int8}]
        - [{$array: [9007199254740993, 2], dtype: int64}, {$array: [9007199254740992, 2], dtype: int64}]
        - [{$array: [1.000000000001, 2], dtype: float64}, {$array: [1, 2], dtype: float64}]
        - [{$array: ["1+1j", "2"], dtype: complex64}, {$array: ["1-1j", "2"], dtype: complex64}]
    program: return np.isin(x, members)
    expect: [false, true]

  - name: isin_with_nothing_or_one_number
    given: |
      x = np.array([1, 2], dtype=np.int32)
      empty = np.zeros(0, dtype=np.int32)
    program: return np.isin(x, empty), np.isin(empty, x), np.isin(x, 2), np.isin(x[0], x)

  - name: isin_may_assume_unique_elements
    given: |
      x = np.array([5, 1, 9], dtype=np.float32)
      members = np.arange(50, dtype=np.float32) * 3
    program: return np.isin(x, members, assume_unique=True)
    expect: [false, false, true]

  - name: many_values_up_to_the_last
    each: {f: [np.digitize, np.isin]}
    given: &many |
      a = np.array([0, 2, 5, 9], dtype=np.float32)
      v = (np.arange(70001)[::-1] % 7).astype(np.float32)
    program: return f(v, a)

  - name: searchsorted_for_many_values
    given: *many
    program: return np.searchsorted(a, v)

  - name: isin_of_long_inputs
    each: {dtype: [int32, float32]}
    given: |
      x = (np.arange(4099) * 31 % 1500 - 100).astype(dtype)
      members = (np.arange(1031) ** 2 % 1201).astype(dtype)
    program: return np.isin(x, members)
