# Integer powers are exact and wrap. Real powers follow C's pow: a negative base needs a whole exponent, and
# x ** 0 and 1 ** y are 1 even for NaN. float_power computes in double precision whatever it is given.
kind: fallback
cases:
  - name: power_of_integers_is_exact_and_wraps
    each: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    given: |
      bases = np.array([0, 1, -1, 2, -2, 3, -7, 10]).astype(dtype)
      a, b = np.meshgrid(bases, np.array([0, 1, 2, 5, 19, 39, 63], dtype=dtype))
    program: return np.power(a, b)

  - name: power_refuses_a_negative_integer_exponent
    each: {dtype: [int8, int64]}
    given: a, b = np.array([[2, 1], [2, -1]], dtype=dtype)
    program: return np.power(a, b)
    raises: ValueError

  - name: fractional_exponents
    each: {f: &powers [np.power, np.float_power], dtype: [float16, bfloat16, float32, float64]}
    given: |
      a = ((np.arange(96) * 37 % 96 + 2.3) / 17).astype(dtype).reshape(8, 12)
      b = ((np.arange(96) * 53 % 96 - 45.6) / 13).astype(dtype).reshape(8, 12)
    program: return f(a, b)

  - name: a_negative_base_needs_a_whole_exponent
    each: {f: *powers, dtype: &floats [float32, float64]}
    given: |
      bases = np.array([-2, -0.3, -1], dtype=dtype)
      a, b = np.meshgrid(bases, np.array([2, 3, -1, -4, 0.5, 1 / 3, 1e30], dtype=dtype))
    program: return f(a, b)

  - name: zeros_and_infinities
    each: {f: *powers, dtype: [float16, float32, float64]}
    given: |
      bases = np.array([0.0, -0.0, 0.5, 2, -2, np.inf, -np.inf, np.nan], dtype=dtype)
      exponents = np.array([0, 2, 3, -2, -3, 1.5, np.inf, -np.inf], dtype=dtype)
      a, b = np.meshgrid(bases, exponents)
    program: return f(a, b)

  - name: one_to_any_power_is_one
    each: {f: *powers, dtype: *floats}
    given: |
      a = np.array([1, 1, 1, -1, -1, 2], dtype=dtype)
      b = np.array([np.nan, np.inf, -np.inf, np.inf, np.nan, np.nan], dtype=dtype)
    program: return f(a, b)
    expect: [1.0, 1.0, 1.0, 1.0, .nan, .nan]

  # exp(y * log(x)) in working precision is tens of ULPs off here.
  - name: power_with_a_large_result_is_accurate
    each: {"dtype, scale": [[float32, 1], [float64, 8]]}
    given: |
      a = np.array([10, 1.0001, 3.7, 0.9, 1.4, 1e-3], dtype=dtype)
      b = np.array([37.3, 800000, -61.9, -777, 251, 11.1], dtype=dtype) * scale
    program: return np.power(a, b)

  - name: power_with_a_python_exponent
    each: {exponent: [0, 1, 2, 3, -1, -2, 0.5, -0.5, 2.5], dtype: *floats}
    given: x = np.array([[0, 0.3, 1.7, 40], [-0.3, -5, np.inf, np.nan]], dtype=dtype)
    program: return np.power(x, exponent)

  - name: power_with_a_python_base
    each: {base: [2, 10, -2, 0.5], dtype: [int64, float32]}
    given: x = np.array([0, 1, 3, 17], dtype=dtype)
    program: return np.power(base, x)

  - name: complex_powers
    each: {f: *powers, dtype: &complexes [complex64, complex128]}
    given: |
      bases = np.array([1.1 + 2.3j, -4, -0.3j], dtype=dtype)
      exponents = np.array([0, 2, 5, -3, 0.5, 0.7 - 1.2j], dtype=dtype)
      a, b = np.meshgrid(bases, exponents)
    program: return f(a, b)

  - name: power_of_complex_zero
    each: {dtype: *complexes}
    given: a, b = np.array([[0, 0, 0], [0, 2, 0.5]], dtype=dtype)
    program: return np.power(a, b)

  - name: float_power_of_integers_neither_wraps_nor_refuses
    each: {dtype: [int8, int64]}
    given: a, b = np.array([[2, 2, -4], [70, -2, -1]], dtype=dtype)
    program: return np.float_power(a, b)
    expect: [1180591620717411303424.0, 0.25, -0.25]
