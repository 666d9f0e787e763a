# maximum, minimum and clip pass on a NaN from any operand; fmax and fmin skip it. clip applies the lower bound and
# then the upper, so the upper wins if they cross.
kind: fallback
cases:
  - name: neighbouring_integers
    each:
      f: &extremes [np.maximum, np.minimum, np.fmax, np.fmin]
      dtype: [int8, int32, int64, uint8, uint64]
    given: |
      low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
      a, b = np.meshgrid(*[np.array([low, low + 1, 3, high - 1, high], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: nan_and_infinities_on_either_side
    each: {f: *extremes, dtype: &floats [float16, bfloat16, float32, float64]}
    given: a, b = np.meshgrid(*[np.array([-np.inf, -2.7, -0.1, 0, 1e4, np.inf, np.nan], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: booleans
    each: {f: *extremes}
    given: a, b = np.array([[False, False, True, True], [False, True, False, True]])
    program: return f(a, b)

  - name: complex_numbers_by_real_then_imaginary_part
    each: {f: *extremes}
    given: a, b = np.meshgrid(*[np.array([1 + 5j, 1 - 5j, -9 + 9j, complex(0, np.nan)], dtype=np.complex64)] * 2)
    program: return f(a, b)

  - name: clip_between_python_numbers
    each: {dtype: [int8, uint8, int32, int64, float16, float32, float64]}
    given: x = np.array([[0, 2, 3], [7, 8, 100]], dtype=dtype)
    program: return np.clip(x, 2, 7)
    expect: [[2, 2, 3], [7, 7, 7]]

  - name: clip_between_arrays_that_broadcast
    each: {dtype: &common [int32, float32, float64]}
    given: |
      x = np.array([[-9, 0, 9], [5, -5, 1]], dtype=dtype)
      low = np.array([-4, -3, 2], dtype=dtype)
      high = np.array([[6], [3]], dtype=dtype)
    program: return np.clip(x, low, high)
    expect: [[-4, 0, 6], [3, -3, 2]]

  - name: clip_bounds_may_enlarge_the_shape
    given: x, low, high = [np.array(values, dtype=np.float32) for values in ([1, 5], [[0], [2]], 4)]
    program: return np.clip(x, low, high)
    expect: [[1, 4], [2, 4]]

  - name: clip_with_a_bound_left_out
    each:
      dtype: [int32, float32]
      low, high, result: [[0, null, [0, 0, 5]], [null, 0, [-5, 0, 0]], [null, null, [-5, 0, 5]]]
    given: x = np.array([-5, 0, 5], dtype=dtype)
    program: return np.clip(x, low, high)
    expect: $result

  - name: clip_takes_min_and_max_by_keyword
    given: x = np.array([-5, 0, 5], dtype=np.float32)
    program: return np.clip(x, min=-1), np.clip(x, max=1), np.clip(x, max=1, min=-2)
    expect: {$tuple: [[-1, 0, 5], [-5, 0, 1], [-2, 0, 1]]}

  - name: clip_with_crossed_bounds_gives_the_upper
    each: {dtype: *common}
    given: x = np.array([0, 4, 9], dtype=dtype)
    program: return np.clip(x, 6, 2)
    expect: [2, 2, 2]

  - name: clip_keeps_nan_and_limits_infinities
    each: {dtype: [float16, float32, float64]}
    given: x = np.array([np.nan, np.inf, -np.inf, 0.1], dtype=dtype)
    program: return np.clip(x, -1.5, 1.5)
    expect: [.nan, 1.5, -1.5, 0.1]

  - name: clip_passes_on_a_nan_bound
    each: {dtype: [float32, float64]}
    given: x, low, high = np.array([[1, 1, 1], [np.nan, 0, -np.inf], [2, np.nan, np.inf]], dtype=dtype)
    program: return np.clip(x, low, high)
    expect: [.nan, .nan, 1.0]

  - name: clip_keeps_the_digits_of_wide_integers
    given: x = np.array([2**53 + 1, 2**62 + 9, -(2**62) - 9], dtype=np.int64)
    program: return np.clip(x, -(2**62) - 1, 2**62 + 1)
    expect: [9007199254740993, 4611686018427387905, -4611686018427387905]

  - name: clip_ignores_a_python_bound_outside_the_dtype
    given: x = np.array([0, 100, 255], dtype=np.uint8)
    program: return np.clip(x, -1, 300)
    expect: {$array: [0, 100, 255], dtype: uint8}

  - name: clip_of_integers_between_floats_gives_floats
    given: x = np.array([0, 2, 5], dtype=np.int32)
    program: return np.clip(x, 0.5, 2.5)
    expect: {$array: [0.5, 2.0, 2.5], dtype: float64}

  - name: clip_method
    each: {dtype: [int32, float32]}
    given: x = np.array([-5, 0, 5], dtype=dtype)
    program: return x.clip(-1, 2), x.clip(1), x.clip(max=1)
    expect: {$tuple: [[-1, 0, 2], [1, 1, 5], [-5, 0, 1]]}

  - name: clip_of_a_long_array
    each: {size: [33, 4099]}
    given: x = (np.arange(size) * 7919 % 1009 - 504).astype(np.float32)
    program: return np.clip(x, -300, 200)

  - name: clip_into_its_own_operand
    given: x = np.array([-5, 0, 5], dtype=np.float32)
    program: |
      np.clip(x, -1, 1, out=x)
      return x
    expect: [-1, 0, 1]
