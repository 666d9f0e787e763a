# Operands that are rare for a function still get NumPy's answer. Each case takes a family at a time.
kind: fallback
cases:
  - name: functions_of_booleans
    given: &flags x = np.array([[True, False, True], [True, True, False]])
    program: |
      maths = np.exp, np.expm1, np.exp2, np.log1p, np.cos, np.cosh, np.sinh, np.tan, np.tanh, np.asin, np.acos, np.atan
      return [f(x) for f in maths + (np.abs, np.floor, np.ceil, np.trunc, np.rint, np.signbit, np.nan_to_num, np.real)]

  - name: reductions_of_booleans
    given: *flags
    program: |
      extremes = np.amax, np.amin, np.nanmax, np.nanmin, np.nanargmax, np.nanargmin
      totals = (
          np.nansum, np.nanprod, np.nanmean, np.nanvar, np.nanstd, np.cumulative_sum, np.cumulative_prod, np.nancumsum,
      )
      return [f(x, axis=1) for f in extremes + totals]

  - name: products_of_booleans
    given: *flags
    program: return np.linalg.matmul(x, x.T), np.tensordot(x, x), np.linalg.vecdot(x, x), np.einsum("ij,kj", x, x)

  - name: nan_reaches_every_frequency
    given: x = np.array([1, np.nan, 3, 4, 2], dtype=np.float32)
    program: |
      transforms = (
          np.fft.fft, np.fft.ifft, np.fft.rfft, np.fft.irfft, np.fft.hfft, np.fft.ihfft, np.fft.fftn, np.fft.rfftn,
      )
      return [np.isnan(f(x)) for f in transforms]

  - name: nan_reaches_a_summary_of_a_matrix
    given: x = np.array([[1, 2], [3, np.nan]], dtype=np.float64)
    program: return np.linalg.det(x), np.linalg.matrix_norm(x), np.linalg.matrix_power(x, 2), np.einsum("ij->i", x)

  - name: rearranges_no_elements
    given: x, i = np.ones((2, 0, 2), dtype=np.float32), np.zeros(0, dtype=np.int64)
    program: |
      same = [f(x) for f in (np.array, np.asarray, np.ascontiguousarray, np.atleast_1d, np.linalg.matrix_transpose)]
      parts = [list(f(x, 2)) for f in (np.vsplit, np.hsplit, np.dsplit)]
      pairs = list(np.meshgrid(i, i)), list(np.broadcast_arrays(x, x[:1])), np.broadcast_to(x, (3, 2, 0, 2))
      return same, parts, pairs, np.append(x, x), np.take(x, i, axis=1), np.linalg.outer(i, i), np.digitize(x, [0, 1])

  - name: functions_of_one_element
    given: v, m = np.array([-2.5], dtype=np.float32), np.array([[-2.5]], dtype=np.float32)
    program: |
      of_one = np.argsort, np.diff, np.diag, np.vander, np.nanargmax, np.maximum.accumulate, np.fft.fft, np.fft.rfft
      of_two = np.matmul, np.inner, np.vdot, np.vecdot, np.tensordot, np.append, np.linalg.solve
      return [f(v) for f in of_one], [f(m, m) for f in of_two], np.correlate(v, v), np.trace(m), np.concat([v, v])

  - name: functions_of_no_axes
    given: x, bins = np.array(-2.5, dtype=np.float32), np.array([-3, 0], dtype=np.float32)
    program: |
      of_one = np.asarray, np.nanargmax, np.nanargmin, np.linalg.vector_norm, np.cumulative_sum, np.cumulative_prod
      of_two = np.append, np.inner, np.vdot
      return [f(x) for f in of_one], [f(x, x) for f in of_two], np.searchsorted(bins, x), np.quantile(x, 0.3)

  - name: where_of_five_axes
    given: a, mask = np.arange(12, dtype=np.uint8).reshape(2, 1, 2, 1, 3), np.array([[True], [False]])
    program: return np.where(mask, a, np.uint32(7))

  - name: einsum_over_a_long_axis
    given: x = (np.arange(2 * 4099) % 5 + 1).astype(np.float32).reshape(2, -1)
    program: return np.einsum("ij,kj->ik", x, x)

  - name: unique_along_a_negative_axis
    given: x = np.array([[[3, 1], [0, 2], [3, 1]]], dtype=np.int32)
    program: return np.unique(x, axis=-2)

  - name: concat_takes_a_dtype
    given: x = np.array([1, 100], dtype=np.int8)
    program: return np.concat([x, x], dtype=np.float32)

  - name: variance_takes_a_known_mean
    each: {f: [np.nanvar, np.nanstd]}
    given: x, mean = np.array([1, np.nan, 3, 8], dtype=np.float64), np.array([4], dtype=np.float64)
    program: return f(x, mean=mean)

  - name: the_lowest_integer_wraps_under_a_sign_operator
    given: xs = [np.array([np.iinfo(t).min, -1], dtype=t) for t in (np.int8, np.int16, np.int32, np.int64)]
    program: return [(-x, abs(x), ~x, x - 1) for x in xs]

  - name: lists_are_operands
    program: |
      x = [[3, -1], [2, 5]]
      maths = np.abs, np.exp, np.sign, np.square, np.min, np.var, np.argmax, np.all, np.cumprod, np.diff, np.argsort
      moves = np.transpose, np.flip, np.ravel, np.tril, np.diag, np.trace, np.unique, np.nonzero, np.linalg.inv
      pairs = np.subtract, np.multiply, np.divide, np.maximum, np.less, np.matmul, np.outer, np.kron, np.append, np.isin
      return [f(x) for f in maths + moves], [f(x, [2, 0.5]) for f in pairs]

  - name: around_is_round
    given: x = np.array([0.5, 1.5, -2.5, 12.625], dtype=np.float32)
    program: return np.around(x), np.around(x, 2)

  - name: the_last_write_to_a_repeated_index_stays
    program: |
      x = np.zeros(3, dtype=np.float32)
      x[np.array([0, 2, 0, 2], dtype=np.int64)] = np.array([1, 2, 3, 4], dtype=np.float32)
      return x
    expect: [3, 0, 4]
