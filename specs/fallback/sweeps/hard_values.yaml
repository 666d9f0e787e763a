# NaN, infinities, tiny numbers and large integers keep their meaning in the functions that meet them least often.
kind: fallback
cases:
  - name: nan_and_infinity_reach_a_total_of_everything
    each:
      f: [np.sum, np.prod, np.mean, np.average, np.var, np.std, np.ptp, np.max, np.min, np.amax, np.amin, np.median,
          np.argmax, np.argmin, np.nansum, np.nanprod, np.nanmean, np.nanmax, np.nanmin, np.nanmedian, np.trace,
          np.linalg.norm, np.linalg.vector_norm]
    given: |
      rows = [[np.nan, 2], [-3, 5]], [[1, 2], [-3, np.nan]], [[1, 2], [-3, np.inf]], [[-np.inf, 2], [-3, 5]]
      xs = [np.array(x, dtype=t) for x in rows for t in (np.float32, np.float64)]
    program: return [f(x) for x in xs]

  - name: special_values_down_the_columns
    each:
      f: [np.sum, np.prod, np.mean, np.var, np.max, np.min, np.ptp, np.argmax, np.argmin, np.all, np.any, np.median,
          np.nansum, np.nanprod, np.nanmean, np.nanstd, np.nanmax, np.nanmin, np.nanargmax, np.nanargmin, np.nanmedian,
          np.cumsum, np.cumprod, np.nancumsum, np.nancumprod, np.maximum.accumulate, np.minimum.accumulate, np.sort]
    given: |
      rows = [[np.nan, 1, 0, -np.inf, -2, np.inf], [2, np.nan, 0, 3, -7, 0], [-3, 4, np.nan, np.inf, -1, 5]]
      x = np.array(rows, dtype=np.float32)
    program: return f(x, axis=0)

  - name: average_weighs_special_values
    given: x, w = np.array([[1, np.nan, 3], [np.inf, 2, 5]], dtype=np.float32), np.array([1, 0, 2], dtype=np.float32)
    program: return np.average(x, axis=1, weights=w), np.average(w, weights=x[0])

  - name: double_products_spread_nan_and_infinity_even_through_zero
    each: {f: [np.matmul, np.dot, np.inner, np.vdot, np.vecdot, np.outer, np.kron, np.correlate]}
    given: a, b, c = np.array([[0, 1, 2], [np.nan, 3, 4], [1, -np.inf, 2]], dtype=np.float64)
    program: return f(a, b), f(b, a), f(a, c), f(c, a)

  - name: divmod_of_special_values
    each: {dtype: [float32, float64]}
    given: a, b = np.array([[np.nan, 1, 7.5, -7.5, 1], [2, np.nan, -2, 2, 0.1]], dtype=dtype)
    program: return np.divmod(a, b)

  - name: a_tiny_number_is_true
    each: {f: [np.all, np.any, np.count_nonzero, np.nonzero, np.flatnonzero, np.argwhere, np.logical_not]}
    given: xs = [np.array([1e-300, -1e-60], dtype=np.float64), np.array([1e-30j, 1e-30], dtype=np.complex64)]
    program: return [f(x) for x in xs]

  - name: a_tiny_number_is_true_beside_another
    each: {f: [np.logical_and, np.logical_or, np.logical_xor]}
    given: a, b = np.array([[1e-300, 0, 1e-200], [0, 1e-300, 1e-200]], dtype=np.float64)
    program: return f(a, b)

  - name: the_sign_of_a_tiny_double_counts
    given: x = np.array([-1e-300, 1e-300], dtype=np.float64)
    program: return np.signbit(x), np.copysign(2.0, x), np.heaviside(x, 0.5), np.angle(x), np.isreal(x * 1j)

  - name: closeness_is_judged_in_double_precision
    each: {f: [np.isclose, np.allclose]}
    given: a, b = np.array([[1, 1e-60, 1e60], [1 + 1e-12, 2e-60, 2e60]], dtype=np.float64)
    program: return [f(a[i], b[i], rtol=1e-14, atol=0) for i in range(3)], f(a, a, rtol=1e-14, atol=0)

  - name: maths_of_large_integers
    each: {f: [np.cbrt, np.log1p, np.atan, np.asinh, np.acosh, np.deg2rad, np.rad2deg]}
    given: &large |
      xs = [np.array([200, 255], dtype=np.uint8), np.array([2**24 + 1, 2**31 - 1], dtype=np.int32)]
      xs += [np.array([2**31 + 1, 2**32 - 1], dtype=np.uint32), np.array([2**33 + 1, 2**50 + 1], dtype=np.int64)]
    program: return [f(x) for x in xs]

  - name: maths_of_two_large_integers
    each: {f: [np.hypot, np.atan2, np.logaddexp]}
    given: *large
    program: return [f(x, np.flip(x)) for x in xs]

  - name: a_matrix_of_large_integers
    each: {f: [np.trace, np.linalg.trace, np.linalg.norm, np.linalg.det, np.fft.fft, np.fft.rfft, np.cov, np.trapezoid]}
    given: |
      xs = [np.array([[2**24 + 1, -3], [5, 2**30 + 1]], dtype=np.int32), np.array([[130, 3], [5, 101]], dtype=np.uint8)]
    program: return [f(x) for x in xs]

  - name: joins_integer_extremes_and_subnormals
    each: {f: [np.concat, np.concatenate, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: |
      xs = [np.array([255, 128], dtype=np.uint8), np.array([np.nan, -0.0, 5e-324], dtype=np.float64)]
    program: return [f([x, x]) for x in xs]

  - name: float16_is_averaged_in_a_wider_type
    each: {f: [np.mean, np.average, np.nanmean]}
    program: return f(np.full(3000, 1.5, dtype=np.float16))
    expect: 1.5

  - name: float16_is_added_in_a_wider_type
    each: {f: [np.sum, np.nansum]}
    program: return f(np.ones((2, 3000), dtype=np.float16), axis=1)
    expect: [3000, 3000]

  - name: complex128_keeps_its_digits
    each:
      f: [np.var, np.std, np.cov, np.corrcoef, np.trace, np.linalg.trace, np.nan_to_num, np.sort, np.unique, np.diag]
    given: z = np.array([[0.1 + 0.7j, -1 / 3, 2.3j], [1.9 - 0.2j, 0.6 + 0.3j, -0.7 - 1.1j]], dtype=np.complex128)
    program: return f(z)

  - name: float64_keeps_its_digits_on_a_diagonal
    each: {f: [np.diag, np.diagflat, np.vander]}
    given: x = np.array([0.1, -1 / 3, 1e-60], dtype=np.float64)
    program: return f(x)

  - name: float64_keeps_its_digits_as_a_second_operand
    given: x, y = np.array([[1, 2, -4], [0.1, 1 / 3, 2.7]], dtype=np.float64)
    program: |
      chosen = np.append(x, y), np.clip(x, y, None), np.clip(x, None, y), np.select([x > 0], [y], 0.7), np.full(3, y)
      return chosen, np.trapezoid(x, y), np.percentile(x, y), np.diff(x, prepend=y), list(np.meshgrid(x, y))

  - name: select_passes_over_special_values
    given: a, b = np.array([[1, np.nan, np.inf, -0.0], [np.nan, 2, -np.inf, np.inf]], dtype=np.float32)
    program: return np.select([a == 1, b == 2, a == 0], [a, b, a], np.nan)
    expect: [1, 2, .nan, -0.0]

  - name: a_narrow_dtype_of_a_rare_function
    each: {dtype: [int8, uint8, int16, int64]}
    given: x = np.array([[100, 3, 27], [0, 90, 7]], dtype=dtype)
    program: |
      statistics = np.cov(x), np.corrcoef(x), np.histogram(x, bins=3), np.digitize(x, [5, 90]), np.vander(x[1], 2)
      return statistics, np.allclose(x, np.flip(x)), np.array_equal(x, x), np.linalg.solve(x[:, :2], x), np.round(x, -1)

  - name: a_matrix_of_negative_integers
    each: {f: [np.linalg.slogdet, np.linalg.inv, np.linalg.pinv, np.linalg.eigvalsh, np.linalg.svdvals]}
    given: &negative x = np.array([[-128, -30], [-30, 90]], dtype=np.int8)
    program: return f(x)

  - name: factors_of_a_matrix_of_negative_integers
    each: {f: [np.linalg.qr, np.linalg.eigh, np.linalg.svd]}
    given: *negative
    program: return [np.abs(part) for part in f(x)]

  - name: both_parts_of_complex128_are_tested_in_full
    given: a, b = np.array([[1 + 1j, 1 + 1j, 1e60j], [1 + 1e-12 + 1j, 1 + 1j + 1e-12j, 1e60j]], dtype=np.complex128)
    program: return np.equal(a, b), np.not_equal(a, b), np.isfinite(a), np.isinf(a), np.count_nonzero((a - b) * 1e-60)

  - name: special_values_as_a_second_operand
    given: x, y = np.array([[1, 2, -4], [np.nan, np.inf, -np.inf]], dtype=np.float32)
    program: return np.append(x, y), np.full(3, y), np.trapezoid(x, y), np.cov(x, y), x.clip(y, 9), x.dot(y)

  - name: float16_has_nan_too
    given: x = np.array([np.nan, 2, np.inf, 0, -np.inf], dtype=np.float16)
    program: |
      tests = np.nan_to_num(x), np.logical_not(x), np.nonzero(x), np.isin(x, x), np.searchsorted(np.sort(x), x)
      return tests, np.unique(x), np.dot(x, x), np.array_equal(x, x), np.allclose(x, x)
