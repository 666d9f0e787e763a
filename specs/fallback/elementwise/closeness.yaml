# a is close to b if |a - b| <= atol + rtol * |b|, or if they are equal. NaN is close to nothing unless equal_nan is
# set. array_equal needs equal shapes, and never broadcasts.
kind: fallback
cases:
  - name: isclose_defaults
    each: {dtype: &floats [float32, float64]}
    given: |
      a = np.array([[1.000009, 1.00002, 9e-9, 2e-8], [1.000009e10, 1.00002e10, -1.000009, 1]], dtype=dtype)
      b = np.array([[1, 1, 0, 0], [1e10, 1e10, -1, -1]], dtype=dtype)
    program: return np.isclose(a, b)
    expect: [[true, false, true, false], [true, false, true, false]]

  - name: isclose_scales_rtol_by_the_second_operand
    each: {dtype: [float32, float64, int32, complex64]}
    given: a, b = np.array([[9, 12, -9, 8], [12, 9, -12, 12]], dtype=dtype)
    program: return np.isclose(a, b, rtol=0.25, atol=0)
    expect: [true, false, true, false]

  - name: isclose_adds_the_two_tolerances
    each: {dtype: *floats}
    given: a, b = np.array([[11, 11.5, 5, 1], [8, 8, 8, 0]], dtype=dtype)
    program: return np.isclose(a, b, 0.25, 1)
    expect: [true, false, true, true]

  - name: isclose_special_values
    each: {dtype: [float16, float32, float64], equal_nan: [false, true]}
    given: a, b = np.meshgrid(*[np.array([0.0, -0.0, 60000, np.inf, -np.inf, np.nan], dtype=dtype)] * 2)
    program: return np.isclose(a, b, equal_nan=equal_nan)

  - name: isclose_does_not_wrap_integers
    each: {dtype: [uint8, int8]}
    given: a, b = np.array([[3, 5, np.iinfo(dtype).min], [5, 3, np.iinfo(dtype).max]], dtype=dtype)
    program: return np.isclose(a, b, atol=2)
    expect: [true, true, false]

  - name: isclose_measures_complex_distance
    each: {dtype: [complex64, complex128]}
    given: a, b = np.array([[3 + 3j, 4 + 4j, 6j], [0, 0, 0]], dtype=dtype)
    program: return np.isclose(a, b, atol=5)
    expect: [true, false, false]

  - name: one_different_element_is_enough
    each:
      f: &whole [np.allclose, np.array_equal]
      size, position: [[6, 0], [6, 5], [4099, 2048], [4099, 4098]]
    given: |
      a = np.arange(size, dtype=np.float32)
      b = a + (np.arange(size) == position)
    program: return f(a, b)
    expect: false

  - name: equal_values_of_any_dtype
    each: {f: *whole, dtype: [bool, int32, float32, float64, complex64]}
    given: a, b = np.array([[[0, 1, 2], [3, 0, 5]]] * 2).astype(dtype)
    program: return f(a, b)
    expect: true

  - name: nan_counts_only_with_equal_nan
    each: {f: *whole, equal_nan: [false, true]}
    given: a, b = np.array([[0.0, np.inf, np.nan], [-0.0, np.inf, np.nan]], dtype=np.float32)
    program: return f(a, b, equal_nan=equal_nan)
    expect: $equal_nan

  - name: nan_is_unequal_by_default
    each: {f: *whole}
    given: x = np.array([1, np.nan], dtype=np.float32)
    program: return f(x, x)
    expect: false

  - name: equal_nan_needs_nan_on_both_sides
    each: {f: *whole}
    given: a, b = np.array([[1, np.nan], [1, 2]], dtype=np.float32)
    program: return f(a, b, equal_nan=True)
    expect: false

  - name: empty_arrays_are_equal
    each: {f: *whole}
    given: x = np.zeros((0, 3), dtype=np.float32)
    program: return f(x, x)
    expect: true

  - name: only_allclose_broadcasts
    each: {"f, result": [[np.allclose, true], [np.array_equal, false]]}
    given: a, b = np.ones((2, 3), dtype=np.float32), np.ones(3, dtype=np.float32)
    program: return f(a, b)
    expect: $result

  - name: allclose_tolerances
    each:
      rtol, atol, result: [[0.25, 0, true], [0.2, 0, false], [0, 3, true], [0, 2.5, false], [0.125, 1.5, true]]
    given: a, b = np.array([[9, 1], [12, 1]], dtype=np.float32)
    program: return np.allclose(a, b, rtol=rtol, atol=atol)
    expect: $result

  - name: allclose_defaults
    each: {"x, y, result": [[1.000009, 1, true], [1.00002, 1, false], [9.0e-9, 0, true], [2.0e-8, 0, false]]}
    given: a, b = np.array([[x], [y]], dtype=np.float32)
    program: return np.allclose(a, b)
    expect: $result

  - name: array_equal_is_exact
    each: {"dtype, x, y": [[float64, 1, 1.0000000000000002], [int64, 9007199254740992, 9007199254740993]]}
    given: a, b = np.array([[x], [y]], dtype=dtype)
    program: return np.array_equal(a, b)
    expect: false

  - name: array_equal_compares_shapes
    given: a, b = np.ones((2, 3), dtype=np.int32), np.ones((3, 2), dtype=np.int32)
    program: return np.array_equal(a, b)
    expect: false

  - name: array_equal_ignores_the_dtype
    given: a, b = np.array([1, 2], dtype=np.int32), np.array([1, 2], dtype=np.float32)
    program: return np.array_equal(a, b)
    expect: true
