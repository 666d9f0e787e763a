# Comparisons are exact and give booleans. NaN is unequal to everything, the two zeros are equal, integers compare
# by value whatever their dtypes, and complex numbers by real part, then imaginary part.
kind: fallback
cases:
  - name: neighbouring_integers
    each:
      f: &comparisons [np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal]
      dtype: [int8, int32, int64, uint8, uint32, uint64]
    given: |
      low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
      a, b = np.meshgrid(*[np.array([low, low + 1, 3, high // 2 + 1, high - 1, high], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: neighbouring_and_special_floats
    each: {f: *comparisons, dtype: [float16, float32, float64]}
    given: |
      after_one = 1 + float(np.finfo(dtype).eps)
      values = np.array([-np.inf, -after_one, -1, -0.0, 0.0, 1, after_one, np.inf, np.nan], dtype=dtype)
      a, b = np.meshgrid(values, values)
    program: return f(a, b)

  - name: bfloat16
    each: {f: *comparisons}
    given: a, b = np.meshgrid(*[np.array([-2, -1, -0.0, 0.0, 3, np.nan]).astype('bfloat16')] * 2)
    program: return f(a, b)

  - name: a_subnormal_is_not_zero
    each: {f: *comparisons}
    given: a, b = np.meshgrid(*[np.array([-1e-42, 0, 1e-42], dtype=np.float32)] * 2)
    program: return f(a, b)

  - name: false_is_less_than_true
    each: {f: *comparisons}
    given: a, b = np.array([[False, False, True, True], [False, True, False, True]])
    program: return f(a, b)

  - name: complex_numbers
    each: {f: *comparisons}
    given: a, b = np.meshgrid(*[np.array([1 + 5j, 1 - 5j, 2 - 9j, -3, complex(np.nan, 0)], dtype=np.complex64)] * 2)
    program: return f(a, b)

  - name: signed_against_unsigned
    each:
      f: *comparisons
      signed, unsigned: [[int8, uint8], [int64, uint64]]
    given: |
      high = np.iinfo(signed).max
      a = np.array([-1, -1, high, high, high - 1], dtype=signed)
      b = np.array([0, 2 * high + 1, high, high + 1, high], dtype=unsigned)
    program: return f(a, b)

  - name: a_python_integer_outside_the_dtype_compares_by_value
    each:
      f: *comparisons
      dtype, outsider: [[uint8, 263], [uint8, -1]]
    given: x = np.array([0, 7, 255], dtype=dtype)
    program: return f(x, outsider)

  - name: a_python_float_is_rounded_to_the_arrays_dtype
    each: {f: *comparisons}
    given: x = np.array([0.05, 0.1, 0.2], dtype=np.float32)
    program: return f(x, 0.1)

  - name: a_python_float_is_not_truncated_for_integers
    each: {f: *comparisons}
    given: x = np.array([-3, 2, 3], dtype=np.int32)
    program: return f(x, 2.5)
