# `diff` subtracts each element from the next, in the array's own dtype. `trapezoid` adds up the
# areas between neighbours.
kind: fallback
cases:
  - name: diff_keeps_the_dtype_and_wraps
    each: {dtype: [bool, int8, uint8, int16, int32, uint32, int64, uint64, float16, float32, float64, complex64]}
    given: x = np.array([100, -100, 0, 0, 7, 3]).astype(dtype)
    program: return np.diff(x)

  - name: diff_along_each_axis
    each: {n: [1, 2]}
    given: x = (np.arange(36).reshape(3, 3, 4) ** 3 % 17).astype(np.float32)
    program: return np.diff(x, n=n), np.diff(x, n=n, axis=0), np.diff(x, n=n, axis=-2)

  - name: diff_repeats_until_nothing_is_left
    each: {"n, result": [[0, [1, 8, 27, 64]], [2, [12, 18]], [3, [6]], [4, []], [9, []]]}
    given: x = np.array([1, 8, 27, 64], dtype=np.int32)
    program: return np.diff(x, n=n)
    expect: $result

  - name: diff_of_booleans_repeats_as_inequality
    given: x = np.array([True, False, False, True, False])
    program: return np.diff(x, n=2)
    expect: [true, true, false]

  - name: diff_keeps_every_digit
    each: {x: [{$array: [1, 9007199254740994, 9007199254740997], dtype: int64}, {$array: [1, 1.0000000001, 0.1], dtype: float64}]}
    program: return np.diff(x)

  - name: diff_of_special_values
    given: x = np.array([np.inf, np.inf, 1, np.nan, 0, -0.0, -np.inf], dtype=np.float32)
    program: return np.diff(x)
    expect: [.nan, -.inf, .nan, .nan, -0.0, -.inf]

  - name: diff_joins_prepend_and_append_first
    each: {n: [1, 2]}
    given: |
      x = np.array([[1, 4, 9], [2, 3, 7]], dtype=np.float32)
      before = np.array([[10], [20]], dtype=np.float32)
      after = np.array([[0, 5], [6, 1]], dtype=np.float32)
    program: return np.diff(x, n=n, prepend=before), np.diff(x, n=n, append=after), np.diff(x, n=n, prepend=before, append=after)

  - name: diff_broadcasts_a_scalar_edge
    given: x = np.array([[1, 4], [2, 3]], dtype=np.int64)
    program: return np.diff(x, axis=0, prepend=0, append=0.5)
    expect: [[1, 4], [1, -1], [-1.5, -2.5]]

  - name: diff_refuses
    each: {"shape, n": [[[3], -1], [[], 1]]}
    given: x = np.ones(shape, dtype=np.float32)
    program: return np.diff(x, n=n)
    raises: ValueError

  - name: trapezoid_halves_the_ends
    each: {dtype: [int32, uint8, float16, float32, float64, complex64]}
    given: y = np.array([[1, 4, 9, 2], [3, 0, 5, 8]], dtype=dtype)
    program: return np.trapezoid(y), np.trapezoid(y, axis=0)

  - name: trapezoid_scales_by_dx
    each: {dx: [0.1, -2], dtype: [float32, float64]}
    given: y = np.array([1, 4, 9, 2], dtype=dtype)
    program: return np.trapezoid(y, dx=dx)

  - name: trapezoid_follows_uneven_and_falling_points
    each: {dtype: [float32, float64]}
    given: |
      y = np.array([[1, 4, 9], [3, 0, 5], [2, 7, 6]], dtype=dtype)
      x = np.array([0, 2.5, 1], dtype=dtype)
      grid = np.array([[0, 1, 3], [2, 6, 7], [5, 4, 0.5]], dtype=dtype)
    program: return np.trapezoid(y, x), np.trapezoid(y, x, axis=0), np.trapezoid(y, grid), np.trapezoid(y, grid, axis=0)

  - name: trapezoid_of_fewer_than_two_points_is_zero
    each: {n: [0, 1]}
    given: y = np.ones(n, dtype=np.float32)
    program: return np.trapezoid(y)
    expect: 0

  - name: trapezoid_of_special_values
    given: y = np.array([[1, np.nan, 2], [1, 2, -np.inf], [np.inf, 0, -np.inf]], dtype=np.float32)
    program: return np.trapezoid(y)
    expect: [.nan, -.inf, .nan]
