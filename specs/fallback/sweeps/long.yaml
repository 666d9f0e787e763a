# Each dtype has vector kernels of its own, so each is taken past 8,192 elements, to an odd length and a last element
# that counts. Each case takes a family at a time, and builds its operands itself so that it runs in one layout.
kind: fallback
cases:
  - name: maths_of_one_operand
    each: {dtype: [float16, float64]}
    program: |
      x = np.astype((np.arange(8209) * 7919 % 1009 + 20.5) / 1100, dtype)
      powers = np.sqrt, np.cbrt, np.reciprocal, np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p
      circular = np.sin, np.cos, np.tan, np.asin, np.acos, np.atan, np.sinh, np.cosh, np.tanh, np.asinh, np.atanh
      return [f(x) for f in powers + circular]

  - name: exact_functions_of_one_operand
    each: {dtype: &dtypes [int8, int32, int64, float16, float64]}
    program: |
      x = np.astype(np.arange(8209) * 7919 % 19 * 0.75 - 6.25, dtype)
      roundings = np.floor, np.ceil, np.trunc, np.round
      return [f(x) for f in roundings + (np.abs, np.negative, np.sign, np.square, np.isfinite)]

  - name: functions_of_two_operands
    each: {dtype: *dtypes}
    program: |
      a, b = np.astype(np.arange(8209) * 7919 % 19 - 6, dtype), np.astype(np.arange(8209) % 7 + 1, dtype)
      arithmetic = np.add, np.subtract, np.multiply, np.floor_divide, np.remainder, np.maximum, np.minimum
      comparisons = np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.logical_and
      return [f(a, b) for f in arithmetic + comparisons], np.where(a < b, a, b), np.clip(a, -2, 5)

  - name: reductions
    each: {dtype: [int8, uint8, int32, int64, float64]}
    program: |
      ones = np.ones(66014, dtype=dtype)
      peak, dip = np.concat([ones, np.full(1, 100, dtype=dtype)]), np.concat([ones, np.zeros(1, dtype=dtype)])
      totals = [f(peak) for f in (np.sum, np.prod, np.mean, np.var, np.std, np.max, np.argmax, np.ptp)]
      return totals, [f(dip) for f in (np.min, np.argmin, np.all, np.count_nonzero)], np.dot(peak, peak)

  - name: running_totals_and_orderings
    each: {dtype: [int16, int64, float64]}
    program: |
      x = np.astype(np.arange(8209) * 7919 % 8209 - 4000, dtype)
      return [f(x) for f in (np.cumsum, np.cumulative_sum, np.diff, np.sort, np.argsort, np.unique, np.flip, np.median)]
