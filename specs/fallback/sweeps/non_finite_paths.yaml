# A keyword, a rank or a second operand can take a function down another path, where NaN and the infinities must still
# keep their meaning.
kind: fallback
cases:
  - name: round_scales_only_finite_numbers
    each: {decimals: [-1, 2], dtype: [float32, float64]}
    given: x = np.array([np.inf, -np.inf, np.nan, -0.0, 12.5], dtype=dtype)
    program: return np.round(x, decimals), x.round(decimals)

  - name: an_operand_of_no_axes
    each:
      f: [np.nan_to_num, np.isnan, np.isinf, np.isfinite, np.isposinf, np.isneginf, np.sign, np.round, np.nansum,
          np.nanprod, np.nancumsum, np.max, np.mean, np.count_nonzero, np.all]
    given: values = [np.array(value, dtype=np.float32) for value in (np.nan, np.inf, -np.inf)]
    program: return [f(x) for x in values]

  - name: nan_on_the_right_reaches_the_result
    each: {f: [np.linalg.solve, np.matmul, np.dot, np.inner, np.kron, np.outer]}
    given: a, b = np.array([[4, 1], [2, 3]], dtype=np.float32), np.array([np.nan, 1], dtype=np.float32)
    program: return f(a, b)

  - name: nan_in_one_right_hand_side_spares_the_other
    given: a, b = np.array([[4, 1], [2, 3]], dtype=np.float32), np.array([[1, 6], [np.nan, 8]], dtype=np.float32)
    program: return np.linalg.solve(a, b)
    expect: [[.nan, 1], [.nan, 2]]

  - name: a_fill_value_need_not_be_finite
    given: x = np.array([1, 2], dtype=np.float32)
    program: |
      values = np.nan, np.inf, -np.inf
      return [(np.full_like(x, v), np.pad(x, 1, constant_values=v), np.where(x > 1, x, v)) for v in values]

  - name: a_vector_with_an_infinity_has_an_infinite_norm
    each: {f: [np.linalg.norm, np.linalg.vector_norm]}
    given: &infinite |
      xs = [np.array([[3, -np.inf], [np.inf, np.inf], [3, 4]], dtype=t) for t in (np.float32, np.float64)]
    program: |
      by_rows = [f(x, ord=order, axis=1) for x in xs for order in (2, 1, 3, 0, -1, np.inf, -np.inf)]
      return by_rows, [(f(x), f(x[0])) for x in xs]

  - name: a_matrix_with_an_infinity_has_an_infinite_norm
    each: {f: [np.linalg.norm, np.linalg.matrix_norm]}
    given: *infinite
    program: return [f(x, ord=order) for x in xs for order in ("fro", 1, np.inf, -np.inf)]

  - name: an_infinity_with_no_nan_beside_it_stays_infinite
    each: {f: [np.sum, np.prod, np.mean, np.average, np.nanmean, np.nanprod, np.median, np.cumsum, np.trapezoid]}
    given: |
      rows = [[np.inf, 2, 3], [2, -np.inf, 3], [2, 3, np.inf], [np.inf, np.inf, np.inf]]
      xs = [np.array(rows, dtype=t) for t in (np.float16, np.float32, np.float64)]
    program: return [(f(x, axis=1), f(x[0]), f(x[3])) for x in xs]
