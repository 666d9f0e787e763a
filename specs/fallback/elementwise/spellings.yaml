# The Array API's names and NumPy's second names are the same functions, with the same accuracy and special values.
kind: fallback
cases:
  - name: of_one_real_number
    each:
      f: [np.abs, np.acos, np.acosh, np.asin, np.asinh, np.atan, np.atanh, np.conj, np.degrees, np.radians]
      dtype: &floats [float32, float64]
    given: |
      x = np.array([0, 1e-12, 1e-4, 0.3, 0.7, 0.9999, 1, 1.0001, 2.7, 1e4, 1e30, np.inf, np.nan], dtype=dtype)
      x = np.stack([x, -x])
    program: return f(x)

  - name: of_one_complex_number
    each: {f: [np.abs, np.acos, np.acosh, np.asin, np.asinh, np.atan, np.atanh, np.conj]}
    given: z = np.array([[0.3 + 0.4j, -2 + 1.5j], [-0.1 - 3j, 3e25 - 4e25j]], dtype=np.complex64)
    program: return f(z)

  - name: of_one_integer
    each: {f: [np.abs, np.bitwise_invert, np.bitwise_not], dtype: [int8, uint8, int64]}
    given: x = np.array([[0, 5], [np.iinfo(dtype).min + 1, np.iinfo(dtype).max]], dtype=dtype)
    program: return f(x)

  - name: of_one_boolean
    each: {f: [np.bitwise_invert, np.bitwise_not]}
    given: x = np.array([True, False])
    program: return f(x)
    expect: [false, true]

  - name: of_two_real_numbers
    each: {f: [np.atan2, np.pow, np.mod, np.true_divide], dtype: *floats}
    given: a, b = np.meshgrid(np.array([0, 0.3, -7.5, 41, np.nan], dtype=dtype), np.array([2, -3, 1.7, 0], dtype=dtype))
    program: return f(a, b)

  - name: of_two_integers
    each:
      f: [np.bitwise_left_shift, np.bitwise_right_shift, np.pow, np.mod, np.true_divide]
      dtype: [int8, int32, int64]
    given: a, b = np.meshgrid(np.array([0, 3, -7, np.iinfo(dtype).max], dtype=dtype), np.array([1, 2, 5], dtype=dtype))
    program: return f(a, b)
