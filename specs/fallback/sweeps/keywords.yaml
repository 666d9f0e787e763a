# Each keyword has its effect under every name of a function, and still has it beside the others.
kind: fallback
cases:
  - name: dtype_beside_axis_and_keepdims
    each:
      f: [np.sum, np.prod, np.mean, np.var, np.std, np.nansum, np.nanprod, np.nanmean, np.nanvar, np.nanstd]
    given: &block x = ((np.arange(24).reshape(2, 3, 4) ** 2 % 11 - 4.3) / 7).astype(np.float32)
    program: return f(x, axis=1, dtype=np.float64), f(x, axis=(0, -1), dtype=np.float64, keepdims=True)

  - name: dtype_beside_axis
    each:
      f: [np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod, np.nancumsum, np.nancumprod,
          np.maximum.accumulate, np.minimum.accumulate]
    given: *block
    program: return f(x, axis=1, dtype=np.float64)

  - name: dtype_beside_include_initial
    each: {f: [np.cumulative_sum, np.cumulative_prod]}
    given: *block
    program: return f(x, axis=-2, dtype=np.float64, include_initial=True)

  - name: a_narrow_dtype_wraps
    each: {f: [np.sum, np.prod, np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod, np.nansum, np.nanprod]}
    given: x = np.array([[200, 100, 3], [7, 255, 2]], dtype=np.uint8)
    program: return f(x, axis=1, dtype=np.uint8), f(x, axis=0, dtype=np.int16), f(x, axis=0, dtype=np.float32)

  - name: trace_takes_a_dtype_beside_an_offset
    each: {f: [np.trace, np.linalg.trace]}
    given: *block
    program: return f(x, offset=1, dtype=np.float64), f(x, offset=-1, dtype=np.float64)

  - name: where_beside_keepdims
    each:
      f: [np.sum, np.prod, np.mean, np.var, np.std, np.all, np.any, np.nansum, np.nanprod, np.nanmean, np.nanvar,
          np.nanstd]
    given: &masked |
      x = np.array([[3, 0, -9, 1], [0, 5, 0, 0], [2, 8, -1, 4]], dtype=np.float32)
      mask = np.array([[True, False, True, True], [True, False, True, False], [False, True, True, True]])
    program: return f(x, axis=1, where=mask, keepdims=True), f(x, axis=0, where=mask), f(x, where=mask[0])

  - name: initial_beside_where_and_keepdims
    each: {f: [np.sum, np.prod, np.max, np.min, np.amax, np.amin, np.nansum, np.nanprod, np.nanmax, np.nanmin]}
    given: *masked
    program: return f(x, axis=1, initial=3.5, where=mask, keepdims=True), f(x, axis=0, initial=-2.5, where=mask)

  - name: ddof_counts_only_what_the_mask_keeps
    each: {f: [np.var, np.std, np.nanvar, np.nanstd]}
    given: *masked
    program: return f(x, axis=1, ddof=1, where=mask, dtype=np.float64)

  - name: correction_beside_axis_and_keepdims
    each: {f: [np.var, np.std, np.nanvar, np.nanstd]}
    given: *block
    program: return f(x, axis=(0, 2), correction=1.5, keepdims=True), f(x, axis=-2, correction=2)

  - name: a_given_mean_is_not_worked_out_again
    each: {f: [np.var, np.std, np.nanvar, np.nanstd]}
    given: x, mean = np.array([[1, 3, 8], [2, 2, 5]], dtype=np.float64), np.array([[1], [0]], dtype=np.float64)
    program: return f(x, axis=1, mean=mean)

  - name: an_empty_tuple_of_axes_reduces_nothing
    each:
      f: [np.amax, np.amin, np.ptp, np.average, np.nansum, np.nanprod, np.nanmax, np.nanmin, np.nanmean, np.nanvar,
          np.linalg.vector_norm]
    given: x = np.array([[3, 0, -2], [5, 7, 1]], dtype=np.float32)
    program: return f(x, axis=())

  - name: method_beside_axis_and_keepdims
    each: {"f, q": [[np.quantile, 0.3], [np.percentile, 30], [np.nanquantile, 0.3], [np.nanpercentile, 30]]}
    given: *block
    program: |
      qs = np.asarray([q, 3 * q], dtype=np.float32)
      return f(x, q, axis=-2, method="higher", keepdims=True), f(x, qs, axis=(0, 2), method="midpoint")

  - name: average_keeps_the_axes_of_the_total_weight_too
    given: x, w = np.array([[1, 3, 8], [2, 2, 5]], dtype=np.float32), np.array([1, 2, 5], dtype=np.float32)
    program: |
      return np.average(x, axis=-1, weights=w, returned=True, keepdims=True), np.average(x, axis=0, returned=True)

  - name: norm_beside_axis_and_length
    each: {f: [np.fft.fft, np.fft.ifft, np.fft.rfft, np.fft.irfft, np.fft.hfft, np.fft.ihfft]}
    given: *block
    program: return f(x, axis=1, norm="ortho"), f(x, n=5, axis=0, norm="forward"), f(x, n=2, axis=-2, norm="ortho")

  - name: shifts_negative_axes
    each: {f: [np.fft.fftshift, np.fft.ifftshift]}
    given: x = np.arange(30, dtype=np.float32).reshape(2, 3, 5)
    program: return f(x, axes=1), f(x, axes=-2), f(x, axes=(-1, 0))

  - name: trapezoid_takes_its_spacing_along_any_axis
    given: *block
    program: |
      evenly = [np.trapezoid(x, dx=0.25, axis=axis) for axis in (0, 1, -2)]
      return evenly, np.trapezoid(x, x[0, :, 0], axis=1), np.trapezoid(x, x * x, axis=0)

  - name: diff_takes_an_order_beside_its_ends
    given: *block
    program: return np.diff(x, n=2, axis=1, prepend=x[:, 1:, :], append=x[:, :1, :]), np.diff(x, n=0, axis=0)

  - name: take_has_its_mode_along_an_axis
    each: {mode: [wrap, clip]}
    given: x, i = np.arange(12, dtype=np.float32).reshape(3, 4), np.array([5, -6, 1])
    program: return np.take(x, i, axis=0, mode=mode), np.take(x, i, axis=-1, mode=mode), x.take(i, axis=1, mode=mode)

  - name: joins_along_an_axis_in_a_dtype
    each: {f: [np.concatenate, np.concat, np.stack]}
    given: *block
    program: return f([x, -x], axis=-2, dtype=np.float64)

  - name: takes_another_shape_and_another_dtype
    each: {"f, arguments": [[np.zeros_like, []], [np.ones_like, []], [np.full_like, [2.5]]]}
    given: x = np.ones(2, dtype=np.int32)
    program: return f(x, *arguments, dtype=np.float32, shape=(1, 3))

  - name: array_takes_ndmin_beside_a_dtype
    given: x = np.array([1, 2], dtype=np.int32)
    program: return np.array(x, dtype=np.float32, ndmin=3), np.array(x, copy=True, ndmin=2)

  - name: equal_nan_beside_the_tolerances
    each: {f: [np.isclose, np.allclose]}
    given: a, b = np.array([[np.nan, 10, 0], [np.nan, 11, 0.05]], dtype=np.float32)
    program: return [f(a, b, rtol=rtol, atol=atol, equal_nan=True) for rtol, atol in ((0.1, 0.1), (0, 0.1), (0.1, 0))]

  - name: bincount_takes_weights_beside_minlength
    given: x, w = np.array([2, 0, 2]), np.array([0.5, -1, 4], dtype=np.float64)
    program: return np.bincount(x, weights=w, minlength=5)
    expect: [-1, 0, 4.5, 0, 0]

  - name: cov_takes_weights_beside_its_other_keywords
    given: |
      x, y = np.array([[[1, 4], [0, 3], [7, 2]], [[5, 1], [2, 7], [0, 0]]], dtype=np.float64)
      counts, trust = np.array([1, 3, 2]), np.array([0.5, 2, 1], dtype=np.float64)
    program: |
      weighted = np.cov(x, y, rowvar=False, fweights=counts), np.cov(x, rowvar=False, aweights=trust, bias=True)
      return weighted, np.cov(x, rowvar=False, ddof=2), np.cov(x, rowvar=False, bias=True)

  - name: spaces_points_with_all_its_keywords
    each:
      f, options: [[np.linspace, {}], [np.logspace, {base: 3}], [np.geomspace, {}]]
    given: start, stop = np.array([[1, 2], [5, 3]], dtype=np.float64)
    program: return f(start, stop, 4, endpoint=False, axis=1, dtype=np.float32, **options)

  - name: linspace_returns_the_step_of_each_lane
    given: start, stop = np.array([[1, 2], [5, 3]], dtype=np.float64)
    program: return np.linspace(start, stop, 4, endpoint=False, axis=1, retstep=True)

  - name: unique_counts_and_places_its_nans
    each: {equal_nan: [true, false]}
    given: x = np.array([np.nan, 2, np.nan, 1, 2], dtype=np.float32)
    program: return np.unique(x, return_index=True, return_counts=True, equal_nan=equal_nan)

  - name: a_hermitian_matrix_may_be_declared
    each: {f: [np.linalg.pinv, np.linalg.matrix_rank]}
    given: x = np.array([[1, 2j, 0], [-2j, -3, 0], [0, 0, 0.01]], dtype=np.complex128)
    program: return f(x, hermitian=True), f(x, hermitian=True, rtol=0.1)

  - name: maths_of_one_operand_takes_a_dtype
    given: x = np.array([0.3, 0.7], dtype=np.float32)
    program: |
      exact = np.abs, np.negative, np.square, np.reciprocal, np.floor, np.ceil, np.trunc, np.rint, np.sign
      powers = np.cbrt, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p
      circular = np.sin, np.cos, np.tan, np.asin, np.acos, np.atan, np.sinh, np.cosh, np.tanh, np.asinh, np.atanh
      return [f(x, dtype=np.float64) for f in exact + powers + circular]

  - name: maths_of_two_operands_takes_a_dtype
    given: a, b = np.array([[0.3, 7.1], [0.7, 2.3]], dtype=np.float32)
    program: |
      quotients = np.divide, np.true_divide, np.floor_divide, np.remainder, np.fmod, np.atan2, np.hypot, np.logaddexp
      others = np.maximum, np.minimum, np.fmax, np.fmin, np.copysign, np.pow, np.vecdot
      return [f(a, b, dtype=np.float64) for f in quotients + others]

  - name: functions_of_integers_take_a_dtype
    given: a, b = np.array([[100, -90], [3, 7]], dtype=np.int8)
    program: |
      bits = np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.left_shift, np.right_shift, np.gcd, np.lcm
      return [f(a, b, dtype=np.int32) for f in bits]
