# Subnormal numbers are numbers like any other: no function takes them for zero or flushes a result to zero. A library
# that flushes does so everywhere, so these cases take a family at a time.
kind: fallback
cases:
  - name: functions_of_one_operand
    each: {dtype: &floats [float16, float32, float64]}
    given: &tiny |
      x = np.array([[5, -3, 96], [-64, 1, 17], [2, 40, -9]], dtype=dtype) * np.finfo(dtype).smallest_subnormal
      plain = np.array([[2, 1, 3], [1, 4, 2], [3, 2, 1]], dtype=dtype)
    program: |
      exact = (
          np.abs, np.fabs, np.positive, np.conj, np.conjugate, np.real, np.floor, np.ceil, np.nan_to_num,
          np.logical_not,
      )
      return [f(x) for f in exact], [f(x) for f in (np.asin, np.asinh, np.atan, np.atanh, np.degrees, np.angle)]

  - name: functions_of_two_operands
    each: {dtype: *floats}
    given: *tiny
    program: |
      choices = np.maximum, np.minimum, np.fmax, np.fmin, np.copysign, np.heaviside, np.logical_and, np.logical_or
      quotients = np.true_divide, np.floor_divide, np.remainder, np.mod, np.fmod, np.hypot, np.atan2, np.arctan2
      return [f(x, x.T) for f in choices + quotients], np.where(x, x, plain), np.clip(x, -1, 1), np.array_equal(x, -x)

  - name: reductions
    each: {dtype: *floats}
    given: *tiny
    program: |
      extremes = np.amax, np.amin, np.nanmax, np.nanmin, np.nanargmax, np.nanargmin, np.ptp, np.median, np.nanmedian
      totals = np.nansum, np.mean, np.nanmean, np.cumsum, np.cumulative_sum, np.nancumsum, np.diff
      return [f(x, axis=1) for f in extremes + totals + (np.maximum.accumulate, np.minimum.accumulate)]

  - name: searches
    each: {dtype: *floats}
    given: *tiny
    program: |
      found = [f(x) for f in (np.nonzero, np.flatnonzero, np.argwhere, np.unique, np.unique_counts, np.unique_inverse)]
      return found, np.isin(x, x[0]), np.searchsorted(np.sort(x[0]), x)

  - name: products
    each: {dtype: *floats}
    given: *tiny
    program: |
      return [f(x, plain) for f in (np.matmul, np.dot, np.inner, np.vdot, np.vecdot, np.tensordot, np.outer, np.kron)]

  - name: results_that_underflow
    each: {dtype: *floats}
    given: |
      tiny = np.array([np.finfo(dtype).tiny], dtype=dtype)
      pair = np.array([np.finfo(dtype).tiny, 0.125], dtype=dtype)
      logs = np.log(tiny) - 2, np.log2(tiny) - 3, np.sqrt(tiny) / 2
    program: |
      powers = np.exp(logs[0]), np.exp2(logs[1]), np.square(logs[2]), np.power(logs[2], 2), np.ldexp(tiny, -3)
      return powers, np.prod(pair), np.cumprod(pair), np.cumulative_prod(pair)

  - name: casts_into_and_out_of_the_subnormal_range
    each: &widths
      wide, narrow: [[float32, float16], [float64, float16], [float64, float32], [complex128, complex64]]
    given: &casts |
      steps = np.array([5, -96, 1.5, 2.5, 0.75, -0.25], dtype=wide) * float(np.finfo(narrow).smallest_subnormal)
      pairs = [(steps, narrow), (steps.astype(narrow), wide)]
    program: |
      casts = np.astype, np.asarray, np.array, np.ascontiguousarray
      return [f(x, dtype) for f in casts for x, dtype in pairs]

  - name: casts_by_a_method_a_join_or_a_write
    each: *widths
    given: *casts
    program: |
      results = []
      for x, dtype in pairs:
          written = np.ones(x.shape, dtype=dtype)
          written[...] = x
          results.append((x.astype(dtype), np.concatenate([x], dtype=dtype), np.stack([x], dtype=dtype), written))
      return results

  - name: a_python_float_becomes_a_subnormal
    each: {dtype: *floats}
    given: x, tiny = np.zeros(2, dtype=dtype), float(np.finfo(dtype).smallest_subnormal) * 5
    program: |
      made = np.array([tiny], dtype=dtype), np.full(1, tiny, dtype=dtype), np.full_like(x, tiny)
      return made, np.pad(x, 1, constant_values=tiny), np.where(x > 0, x, tiny), np.clip(x, tiny, 1), x + tiny
