# What holds for the everyday functions holds for the rest: any length, rank, dtype, layout and keyword. Most cases take
# a family at a time.
kind: fallback
cases:
  - name: whole_blocks_of_one_operand
    each: {family: [maths, second_names, exact]}
    program: |
      x = np.astype(np.arange(4096) * 7919 % 1009 + 20.5, np.float32) / 1100
      if family == "maths":
          powers = np.cbrt, np.exp2, np.expm1, np.log2, np.log10, np.log1p, np.deg2rad, np.rad2deg, np.sinc, np.i0
          circular = np.tan, np.asin, np.acos, np.atan, np.sinh, np.cosh, np.asinh, np.atanh
          return [f(x) for f in powers + circular], np.acosh(x + 1)
      if family == "second_names":
          names = np.arcsin, np.arccos, np.arctan, np.arcsinh, np.arctanh, np.degrees, np.radians, np.absolute
          return [f(x) for f in names], np.arccosh(x + 1)
      exact = np.fabs, np.positive, np.ceil, np.trunc, np.fix, np.rint, np.signbit, np.nan_to_num, np.conj, np.angle
      return [f(x * -9 - 1) for f in exact], [f(x / 0) for f in (np.isinf, np.isposinf)], np.isnan(x * np.nan)

  - name: whole_blocks_of_two_floats
    program: |
      i = np.arange(4096)
      a, b = np.astype(i * 7919 % 19 + 0.5, np.float32), np.astype(i % 7 + 2, np.float32)
      quotients = np.true_divide, np.floor_divide, np.mod, np.fmod, np.divmod, np.pow, np.power, np.atan2, np.arctan2
      choices = np.fmax, np.fmin, np.copysign, np.nextafter, np.heaviside, np.hypot, np.logaddexp, np.logaddexp2
      orders = np.less_equal, np.greater, np.greater_equal, np.logical_and, np.logical_or
      return [f(a, b) for f in quotients + choices + orders], np.equal(a, a), np.where(a < b, a, b), np.clip(a, 2, 9)

  - name: whole_blocks_of_integers
    program: |
      a, b = np.arange(4096, dtype=np.int32) * 7919 % 1009 - 300, np.arange(4096, dtype=np.int32) % 7 + 1
      bits = np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.left_shift, np.right_shift, np.gcd, np.lcm
      operators = a + b, a - b, a * b, a // b, a % b, a & b, a << b, a < b, -a
      return [f(a, b) for f in bits], np.invert(a), operators, np.astype(a, np.float32), np.astype(a, np.int8)

  - name: whole_blocks_in_a_total_or_a_search
    program: |
      x = np.astype(np.where(np.arange(4096) == 4095, 9, np.arange(4096) % 2 * 2 - 1), np.float32)
      totals = np.nanprod, np.nanstd, np.nancumsum, np.cumprod, np.cumulative_prod, np.nancumprod, np.trapezoid
      searches = np.nonzero, np.flatnonzero, np.argwhere, np.unique, np.unique_counts, np.unique_inverse, np.histogram
      ends = np.nanargmin(-x), np.minimum.accumulate(-x), np.any(x == 9), np.all(x != 9), np.bincount(x > 1)
      return [f(x) for f in totals + searches], ends, x.sum(), x.mean(), x.max(), x.argmax(), x.cumsum()

  - name: whole_blocks_are_moved_or_made
    program: |
      x = np.arange(1, 4097, dtype=np.int32)
      moved = np.copy(x), np.roll(x, 1024), np.tile(x, (2,)), np.repeat(x, 2), np.take(x, 4096 - x), x[x > 0]
      made = np.ones(4096, dtype=np.int8), np.full(4096, 7, dtype=np.int8), np.ones_like(x), np.eye(64, dtype=np.int8)
      return moved, made, np.concat([x, x]), np.stack([x, x], axis=1)

  - name: a_long_list_is_read_to_its_end
    each: {f: [np.array, np.asarray]}
    program: return f(list(range(1, 1032)), dtype=np.int32), f([[i, 0.5] for i in range(300)], dtype=np.float32)

  - name: a_long_iterable_is_read_to_its_end
    program: return np.fromiter(range(1, 1032), np.int32), np.frombuffer(b"tenspec!" * 517, dtype=np.int16)

  - name: a_long_array_becomes_a_whole_list
    given: x = np.arange(1, 301, dtype=np.int32)
    program: return x.tolist(), x.item(299)

  - name: frombuffer_reads_a_count_of_zero
    program: return np.frombuffer(b"abcd", dtype=np.uint8, count=0)

  - name: a_mask_limits_what_one_float_writes
    given: &masked |
      a, b = np.array([[0.3, 0.7, -0.6], [0.9, 0.2, 0.4]], dtype=np.float32)
      mask = np.array([True, False, True])
    program: |
      exact = np.abs, np.absolute, np.fabs, np.negative, np.positive, np.sign, np.square, np.reciprocal, np.conjugate
      roundings = np.floor, np.ceil, np.trunc, np.rint, np.degrees, np.radians, np.deg2rad, np.rad2deg, np.conj
      powers = np.cbrt, np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.sinh, np.cosh, np.tanh
      circular = np.sin, np.cos, np.tan, np.asin, np.acos, np.atan, np.asinh, np.acosh, np.atanh
      second_names = np.arcsin, np.arccos, np.arctan, np.arcsinh, np.arccosh, np.arctanh
      functions = exact + roundings + powers + circular + second_names
      outs = np.full((len(functions), 3), 9, dtype=np.float32)
      for f, out in zip(functions, outs):
          f(b, out=out, where=mask)
      return outs

  - name: a_mask_limits_what_two_floats_write
    given: *masked
    program: |
      quotients = np.true_divide, np.floor_divide, np.remainder, np.mod, np.fmod, np.atan2, np.arctan2, np.hypot
      choices = np.minimum, np.fmax, np.fmin, np.copysign, np.nextafter, np.heaviside, np.logaddexp, np.logaddexp2
      functions = quotients + choices + (np.pow, np.power)
      outs = np.full((len(functions), 3), 9, dtype=np.float32)
      for f, out in zip(functions, outs):
          f(b, a, out=out, where=mask)
      return outs

  - name: a_mask_limits_what_a_test_writes
    given: *masked
    program: |
      of_one = np.isnan, np.isinf, np.isfinite, np.signbit, np.logical_not
      of_two = np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.logical_or
      outs = np.full((12, 3), 9, dtype=np.int8)
      for f, out in zip(of_one + of_two, outs):
          f(*([a] if f in of_one else [a, b]), out=out, where=mask)
      return outs

  - name: a_mask_limits_what_integers_write
    given: x, mask = np.array([6, 4, 3], dtype=np.int32), np.array([True, False, True])
    program: |
      outs = np.full((7, 3), 99, dtype=np.int32)
      for f, out in zip((np.invert, np.bitwise_invert, np.bitwise_not), outs):
          f(x, out=out, where=mask)
      for f, out in zip((np.gcd, np.lcm, np.bitwise_left_shift, np.bitwise_right_shift), outs[3:]):
          f(x, 2, out=out, where=mask)
      return outs

  - name: out_receives_a_transform
    given: z = np.array([1, 2j, -3, 4], dtype=np.complex128)
    program: |
      outs = np.zeros((4, 4), dtype=np.complex128)
      for f, out in zip((np.fft.fft, np.fft.ifft, np.fft.fftn, np.fft.ifftn), outs):
          f(z, out=out)
      return outs

  - name: out_receives_a_statistic
    given: &matrix x = np.array([[3, 0.5, -2], [5, 8, 1]], dtype=np.float32)
    program: |
      outs = np.full((6, 3), 99, dtype=np.float32)
      for f, out in zip((np.quantile, np.percentile, np.nanquantile, np.nanpercentile), outs):
          f(x, 0.25, axis=0, out=out)
      for f, out in zip((np.nanmedian, np.nanstd), outs[4:]):
          f(x, axis=0, out=out)
      return outs

  - name: initial_counts_along_an_axis
    given: *matrix
    program: |
      functions = np.sum, np.prod, np.max, np.min, np.amax, np.amin, np.nansum, np.nanprod, np.nanmax, np.nanmin
      return [(f(x, axis=0, initial=2), f(x, axis=-1, initial=4, keepdims=True)) for f in functions]

  - name: a_mask_hides_an_extreme
    given: x, mask = np.array([[-9, 2, 9, 3]], dtype=np.float32), np.array([False, True, False, True])
    program: return [f(x, axis=1, initial=2.5, where=mask) for f in (np.amin, np.nanmin)], x.min(initial=7, where=mask)

  - name: joins_cast_unsafely_on_request
    given: *matrix
    program: |
      return [f([x, x], dtype=np.int32, casting="unsafe") for f in (np.concat, np.stack, np.hstack, np.vstack)]

  - name: the_modulus_of_complex128_neither_overflows_nor_underflows
    each: {f: [np.abs, np.absolute, np.sign, np.angle]}
    given: &far z = np.array([3e200 + 4e200j, -3e-200 + 4e-200j], dtype=np.complex128)
    program: return f(z)

  - name: operators_on_complex128_neither_overflow_nor_underflow
    given: *far
    program: return abs(z), 1 / z, (z * 1j) / z

  - name: a_view_of_any_view_is_a_view
    each: {base: [transposed, strided, reversed]}
    program: |
      x = np.reshape(np.arange(12, dtype=np.float32), (2, 1, 2, 3))
      if base == "transposed":
          y = np.permute_dims(x, (3, 1, 2, 0))
      else:
          y = x[..., ::2] if base == "strided" else x[..., ::-1]
      turned = np.transpose(y), np.swapaxes(y, 0, -1), np.moveaxis(y, (0, 1), (-1, 0)), np.matrix_transpose(y), y.mT
      resized = np.squeeze(y), np.expand_dims(y, (0, 2)), np.atleast_2d(y), np.asarray(y), np.real(y), y.squeeze()
      parts = np.split(y, 1)[0], np.unstack(y, axis=-1)[0], np.diagonal(y, 0, 2, 3), y.transpose(1, 0, 3, 2)
      x[...] = -1
      return [np.all(view == -1) for view in turned + resized + parts]

  - name: describes_many_axes_and_no_elements
    given: xs = [np.ones(shape, dtype=np.int8) for shape in ((2, 1, 3, 1, 2, 1, 2), (2, 0, 3), (1, 70001))]
    program: return [(np.ndim(x), np.shape(x), np.size(x), np.size(x, -2), x.ndim, x.shape, x.size) for x in xs]

  - name: methods_of_five_axes
    given: &deep x = (np.arange(48).reshape(2, 2, 1, 3, 4) ** 2 % 13 - 4).astype(np.float32)
    program: |
      totals = [f(1) for f in (x.sum, x.prod, x.mean, x.var, x.std, x.max, x.min, x.argmax, x.argmin, x.all, x.cumsum)]
      return totals, x.copy(), x.flatten(), x.swapaxes(1, 4), x.repeat(2, 3), x.take([1], 1), x.diagonal(), x.nonzero()

  - name: rare_functions_of_five_axes
    given: *deep
    program: |
      products = np.einsum("abcde,abcfe->fdb", x, x), np.tensordot(x, x, axes=((0, 4), (1, 4))), np.outer(x[0], x[1, 1])
      return products, np.select([x > 2], [x], -1), np.fft.fftshift(x), np.fft.ifftshift(x), np.histogram(x, bins=5)

  - name: methods_of_the_other_integers
    each: {dtype: [int16, uint16, uint32]}
    given: |
      top = np.iinfo(dtype).max
      x = np.array([[top - 1, top, 0], [3, np.iinfo(dtype).min + 1, top // 2 + 2]], dtype=dtype)
    program: |
      totals = [f(1) for f in (x.sum, x.prod, x.mean, x.var, x.max, x.min, x.argmax, x.argmin, x.cumsum, x.argsort)]
      return totals, x.astype(np.float64), x.astype(np.int64), x.clip(1, 9), x.copy(), x.tolist(), x.item(1), x.trace()

  - name: rare_functions_of_wide_unsigned_integers
    each: {dtype: [uint16, uint32, uint64]}
    given: x = np.array([[np.iinfo(dtype).max // 2 + 1, 3], [5, np.iinfo(dtype).max // 4 + 1]], dtype=dtype)
    program: |
      of_one = np.trace, np.linalg.trace, np.linalg.norm, np.linalg.det, np.fft.fft, np.cov, np.hstack, np.vstack
      return [f(x) for f in of_one], np.digitize(x, [4, 6]), np.einsum("ij->j", x), np.array_equal(x, x.T)

  - name: rare_functions_of_booleans
    given: x, y = np.array([[True, False, True, True], [False, False, True, False]])
    program: |
      maths = np.cbrt, np.fabs, np.fix, np.log2, np.deg2rad, np.angle, np.nancumprod, np.fft.fft, np.fft.fftshift
      of_two = np.hypot, np.atan2, np.isclose, np.true_divide, np.correlate, np.cov, np.linalg.outer
      return [f(x) for f in maths], [f(x, y) for f in of_two], np.searchsorted(np.sort(y), x), np.linalg.norm(x)

  - name: moving_keeps_subnormals
    given: x = np.array([[5, -3], [96, 1]], dtype=np.float32) * np.finfo(np.float32).smallest_subnormal
    program: |
      of_one = np.array, np.ravel, np.squeeze, np.matrix_transpose, np.fliplr, np.rot90, np.tril, np.diag, np.diagflat
      joined = [f([x, x]) for f in (np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack)]
      picked = np.repeat(x, 2), np.take(x, [3, 0]), np.append(x, x), np.fft.fftshift(x), x.copy(), x.flatten()
      return [f(x) for f in of_one], joined, picked

  - name: rare_functions_of_a_broadcast_view
    given: row = np.array([0.25, -0.5, 0.75], dtype=np.float32)
    program: |
      x = np.broadcast_to(row, (3, 3))
      of_one = np.abs, np.acos, np.asin, np.atan, np.atanh, np.radians, np.real, np.diag, np.unique, np.cov
      of_two = np.copysign, np.heaviside, np.float_power, np.logaddexp2, np.isclose, np.isin, np.kron, np.array_equal
      picked = np.take(x, [5, 0]), np.quantile(x, 0.3), np.split(x, 3), np.fft.fftshift(x), np.einsum("ij->j", x)
      return [f(x) for f in of_one], [f(x, x.T) for f in of_two], picked, np.isinf(x / 0), np.isnan(np.sqrt(x))

  - name: rare_functions_of_no_elements
    given: x, i = np.ones((0, 2), dtype=np.float32), np.zeros(0, dtype=np.int64)
    program: |
      rows = np.select([x > 0], [x]), np.unravel_index(i, (2, 3)), np.repeat(i, i)
      return rows, np.cross(np.ones((0, 3)), np.ones(3)), np.isclose(x, x), np.searchsorted(np.ones(2), x)

  - name: rare_functions_of_no_axes
    given: x, bins = np.array(-2.5, dtype=np.float32), np.array([-3, 0], dtype=np.float32)
    program: |
      pairs = [f(x, x) for f in (np.dot, np.kron, np.isin)], np.where(x < 0, x, 1), np.select([x < 0], [x])
      return pairs, np.digitize(x, bins), np.percentile(x, 30), np.histogram(x, bins), np.einsum("->", x)

  - name: rare_functions_of_one_element
    given: x = np.array([[-2.5]], dtype=np.float32)
    program: |
      joined = [f([x, x]) for f in (np.hstack, np.vstack, np.dstack, np.column_stack, np.stack)]
      of_one = np.diagflat, np.histogram, np.nanmedian, np.nanvar, np.ptp, np.unique_all, np.linalg.matrix_transpose
      return joined, [f(x) for f in of_one], [f(x, x) for f in (np.dot, np.kron, np.isin, np.isclose, np.divmod)]
