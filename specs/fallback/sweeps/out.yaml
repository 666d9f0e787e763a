# Whatever takes `out` writes its whole result there, whatever was there before. Each case takes a family at a time.
kind: fallback
cases:
  - name: maths_of_one_operand
    program: |
      x = np.asarray([0.3, 0.7], dtype=np.float32)
      exact = np.abs, np.fabs, np.positive, np.square, np.reciprocal, np.ceil, np.trunc, np.rint, np.sign, np.conj
      powers = np.cbrt, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.deg2rad, np.rad2deg
      circular = np.cos, np.tan, np.asin, np.acos, np.atan, np.sinh, np.cosh, np.tanh, np.asinh, np.atanh
      outs = []
      for f in exact + powers + circular:
          outs.append(np.full(2, 9, dtype=np.float32))
          f(x, out=outs[-1])
      return outs

  - name: of_two_operands_into_the_first
    each: {dtype: [int32, float32]}
    given: a, b = np.array([[9, -7, 2], [4, 3, 5]], dtype=dtype)
    program: |
      arithmetic = np.add, np.subtract, np.multiply, np.floor_divide, np.remainder, np.fmod, np.pow
      outs = []
      for f in arithmetic + (np.maximum, np.minimum, np.fmax, np.fmin):
          outs.append(np.copy(a))
          f(outs[-1], b, out=outs[-1])
      return outs

  - name: bits_under_a_mask
    given: |
      a, b = np.array([[9, -7, 2], [4, 3, 5]], dtype=np.int32)
      mask = np.array([True, False, True])
    program: |
      outs = []
      for f in (np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.left_shift, np.right_shift, np.subtract, np.multiply):
          outs.append(np.full(3, 99, dtype=np.int32))
          f(a, b, out=outs[-1], where=mask)
      return outs

  - name: comparisons
    given: a, b = np.array([[1, 2, 0, 0], [2, 1, 0, 3]], dtype=np.float32)
    program: |
      orders = np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal
      outs = []
      for f in orders + (np.logical_and, np.logical_or, np.logical_xor):
          outs.append(np.ones(4, dtype=np.bool))
          f(a, b, out=outs[-1])
      return outs

  - name: along_an_axis
    each:
      f: [np.amax, np.amin, np.nanmax, np.nanmin, np.nanprod, np.nanmean, np.nanvar, np.argmax, np.argmin, np.all,
          np.any, np.cumprod, np.cumulative_prod, np.nancumsum]
    given: x = np.array([[3, 0, -2], [5, 0, 1]], dtype=np.float32)
    program: |
      out = np.full_like(f(x, axis=0), 9)
      f(x, axis=0, out=out)
      return out

  - name: of_a_product
    each: {f: [np.dot, np.vecdot]}
    given: a, b = np.array([[[1, 2], [3, 4]], [[5, -6], [7, 8]]], dtype=np.float32)
    program: |
      out = np.full_like(f(a, b), 9)
      f(a, b, out=out)
      return out

  - name: of_a_join
    each: {f: [np.concat, np.stack]}
    given: a, b = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: |
      out = np.full_like(f([a, b]), 9)
      f([a, b], out=out)
      return out

  - name: of_a_method
    given: x = np.array([[3, 0.25, -2], [5, 8.5, 1]], dtype=np.float32)
    program: |
      outs = []
      for f in (x.sum, x.prod, x.mean, x.var, x.std, x.max, x.min, x.cumsum, x.cumprod, x.round, x.clip):
          outs.append(np.full_like(f(0), 9))
          f(0, out=outs[-1])
      return outs
