# An axis, a shape, an index or a dtype that makes no sense is refused, not wrapped, clamped, cropped or cast.
kind: fallback
cases:
  - name: an_axis_before_the_first_is_refused
    each:
      f: [np.amax, np.ptp, np.average, np.median, np.count_nonzero, np.nansum, np.nanmean, np.nanmax, np.nanmin,
          np.nanargmax, np.nanargmin, np.cumprod, np.cumulative_sum, np.cumulative_prod, np.diff, np.argsort, np.unique]
    given: &matrix x = np.ones((2, 3), dtype=np.float32)
    program: return f(x, axis=-3)
    raises: AxisError

  - name: an_axis_past_the_last_is_refused
    each:
      f, arguments:
        [[np.ptp, []], [np.average, []], [np.median, []], [np.nanmean, []], [np.nanmax, []], [np.nanmin, []],
         [np.nanargmax, []], [np.nanargmin, []], [np.cumulative_sum, []], [np.cumulative_prod, []], [np.diff, []],
         [np.quantile, [0.5]], [np.percentile, [50]], [np.nanquantile, [0.5]], [np.split, [1]], [np.array_split, [1]],
         [np.trapezoid, []], [np.size, []], [np.fft.ifft, []], [np.fft.rfft, []], [np.fft.irfft, []]]
    given: *matrix
    program: return f(x, *arguments, axis=2)
    raises: IndexError

  - name: take_along_axis_checks_its_axis
    given: x, i = np.ones((2, 2), dtype=np.float32), np.zeros((2, 2), dtype=np.int64)
    program: return np.take_along_axis(x, i, axis=2)
    raises: AxisError

  - name: a_method_checks_its_axis
    each: {method: [sum, prod, mean, var, max, min, argmax, argmin, all, any, cumsum, argsort]}
    given: *matrix
    program: |
      methods = {
          "sum": x.sum, "prod": x.prod, "mean": x.mean, "var": x.var, "max": x.max, "min": x.min, "argmax": x.argmax,
          "argmin": x.argmin, "all": x.all, "any": x.any, "cumsum": x.cumsum, "argsort": x.argsort,
      }
      return methods[method](axis=2)
    raises: AxisError

  - name: a_method_finds_no_extreme_among_no_elements
    each: {method: [max, min, argmax, argmin]}
    given: x = np.ones((2, 0), dtype=np.float32)
    program: |
      methods = {"max": x.max, "min": x.min, "argmax": x.argmax, "argmin": x.argmin}
      return methods[method](axis=1)
    raises: ValueError

  - name: reshape_method_must_keep_the_size
    each: {shape: [[4], [4, -1], [-1, -1]]}
    given: *matrix
    program: return x.reshape(shape)
    raises: ValueError

  - name: squeeze_method_drops_no_longer_axis
    given: *matrix
    program: return x.squeeze(0)
    raises: ValueError

  - name: transpose_method_needs_a_permutation
    given: *matrix
    program: return x.transpose(0, 0)
    raises: ValueError

  - name: take_method_checks_its_positions
    given: *matrix
    program: return x.take([0, 3], axis=1)
    raises: IndexError

  - name: dot_method_needs_equal_inner_lengths
    given: *matrix
    program: return x.dot(x)
    raises: ValueError

  - name: an_axis_named_twice_is_refused
    each: {f: [np.amin, np.ptp, np.count_nonzero, np.nansum, np.nanmean, np.nanmax, np.linalg.vector_norm]}
    given: *matrix
    program: return f(x, axis=(0, -2))
    raises: ValueError

  - name: complex_numbers_are_refused
    each: {f: [np.ceil, np.trunc, np.fabs, np.cbrt, np.signbit, np.deg2rad]}
    given: &complex z = np.array([1 + 2j], dtype=np.complex64)
    program: return f(z)
    raises: TypeError

  - name: two_complex_numbers_are_refused
    each: {f: [np.atan2, np.hypot, np.logaddexp, np.copysign, np.nextafter, np.mod, np.fmod]}
    given: *complex
    program: return f(z, z)
    raises: TypeError

  - name: a_float_second_operand_has_no_bits
    each: {f: [np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.left_shift, np.right_shift, np.gcd, np.lcm]}
    given: n, x = np.array([6], dtype=np.int32), np.array([2], dtype=np.float32)
    program: return f(n, x)
    raises: TypeError

  - name: a_python_integer_must_fit_in_any_function
    each: {f: [np.subtract, np.multiply, np.floor_divide, np.remainder, np.maximum, np.minimum, np.bitwise_and]}
    given: x = np.array([7], dtype=np.uint8)
    program: return f(x, 300)
    raises: OverflowError

  - name: three_operands_must_broadcast
    each: {f: [np.where, np.clip]}
    given: a, b = np.ones(4, dtype=np.bool), np.ones(2, dtype=np.bool)
    program: return f(a, a, b)
    raises: ValueError

  - name: select_needs_choices_that_broadcast
    given: mask, x = np.ones(4, dtype=np.bool), np.ones(2, dtype=np.float32)
    program: return np.select([mask], [x])
    raises: ValueError

  - name: trapezoid_needs_a_position_for_each_value
    given: y, x = np.ones(5, dtype=np.float32), np.ones(3, dtype=np.float32)
    program: return np.trapezoid(y, x)
    raises: ValueError

  - name: flipud_needs_an_axis
    given: x = np.array(1, dtype=np.float32)
    program: return np.flipud(x)
    raises: ValueError

  - name: an_axis_repeated_in_one_spelling_is_refused
    each:
      f: [np.sum, np.prod, np.mean, np.average, np.var, np.std, np.max, np.min, np.ptp, np.all, np.any, np.median,
          np.count_nonzero, np.nansum, np.nanprod, np.nanmean, np.nanvar, np.nanstd, np.nanmax, np.nanmin, np.nanmedian,
          np.flip, np.expand_dims, np.linalg.norm, np.linalg.vector_norm]
    program: return f(np.ones((2, 3), dtype=np.float32), axis=(1, 1))
    raises: ValueError

  - name: a_quantile_takes_each_axis_once
    each: {f: [np.quantile, np.percentile, np.nanquantile, np.nanpercentile]}
    program: return f(np.ones((2, 3), dtype=np.float32), 0.5, axis=(1, 1))
    raises: ValueError

  - name: a_quantile_just_outside_either_end_is_refused
    each:
      f, top: [[np.quantile, 1], [np.percentile, 100], [np.nanquantile, 1], [np.nanpercentile, 100]]
      q: [-0.001, 1.001, .nan, [0.5, -0.001], [0.5, 1.001]]
    program: |
      scaled = [each * top for each in q] if isinstance(q, list) else q * top
      return f(np.arange(4, dtype=np.float32), scaled)
    raises: ValueError
