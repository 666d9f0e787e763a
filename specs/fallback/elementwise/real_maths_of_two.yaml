# arctan2, hypot and logaddexp are accurate for operands of any size, and follow C for zeros, infinities and NaN.
kind: fallback
cases:
  - name: everyday_arguments
    each:
      f: &functions [np.arctan2, np.hypot, np.logaddexp, np.logaddexp2]
      dtype: [float16, bfloat16, float32, float64]
    given: |
      a = ((np.arange(96) * 37 % 96 - 47.3) / 7).astype(dtype).reshape(8, 12)
      b = ((np.arange(96) * 53 % 96 - 45.6) / 9).astype(dtype).reshape(8, 12)
    program: return f(a, b)

  - name: every_pair_of_special_values
    each: {f: *functions, dtype: [float16, float32, float64]}
    given: a, b = np.meshgrid(*[np.array([0.0, -0.0, 1, -1, np.inf, -np.inf, np.nan], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: no_needless_overflow_or_underflow
    each:
      f: *functions
      dtype, huge: [[float16, 9000.0], [float32, 1.0e+30], [float64, 1.0e+200]]
    given: |
      a = np.array([3 * huge, -3 * huge, 3 / huge, -3 / huge, huge, 1, 1000, -1000, -100], dtype=dtype)
      b = np.array([4 * huge, -4 * huge, 4 / huge, 4 / huge, 1, -huge, 1000, -1001, -99], dtype=dtype)
    program: return f(a, b)

  - name: a_small_term_still_counts
    each: {f: [np.logaddexp, np.logaddexp2], dtype: [float32, float64]}
    given: |
      a = np.array([0, 0, -20, -60, 1e-12], dtype=dtype)
      b = np.array([-10, -40, 0, 0, -30], dtype=dtype)
    program: return f(a, b)

  - name: integers_become_floats
    each: {f: *functions, dtype: [int16, int64]}
    given: |
      a = np.array([3, -5, 0, 30000], dtype=dtype)
      b = np.array([4, 12, -1, 30000], dtype=dtype)
    program: return f(a, b)

  - name: refuses_complex_numbers
    each: {f: *functions}
    given: z = np.array([1 + 2j], dtype=np.complex64)
    program: return f(z, z)
    raises: TypeError
