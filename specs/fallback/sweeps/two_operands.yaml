# A function of two operands is right for every pair of hard values in every dtype, under each of its names.
kind: fallback
cases:
  - name: of_every_pair_of_integer_extremes
    each:
      f: [np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.maximum, np.minimum, np.fmax,
          np.fmin, np.logical_and, np.logical_or, np.logical_xor, np.isclose, np.copysign, np.heaviside]
    given: &integers |
      limits = [np.iinfo(t) for t in (np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64)]
      xs = [
          np.array([i.min, i.min + 1, i.min // 3, 0, 1, 6, i.max // 2 + 1, i.max - 1, i.max], dtype=i.dtype)
          for i in limits
      ]
      columns = [x[:, None] for x in xs]
    program: return [f(a, b) for a, b in zip(columns, xs)]

  - name: divides_integer_extremes
    each: {f: [np.divide, np.true_divide, np.floor_divide, np.remainder, np.mod, np.fmod, np.divmod, np.gcd, np.lcm]}
    given: |
      limits = [np.iinfo(t) for t in (np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64)]
      xs = [
          np.array([i.min + 1, i.min // 3 + 2, 1, 2, 7, 12, i.max // 3, i.max - 1, i.max], dtype=i.dtype)
          for i in limits
      ]
      columns = [x[:, None] for x in xs]
    program: return [f(a, b) for a, b in zip(columns, xs)]

  - name: of_integer_extremes_and_small_counts
    each: {f: [np.pow, np.power, np.left_shift, np.right_shift, np.bitwise_left_shift, np.bitwise_right_shift]}
    given: *integers
    program: return [f(a, np.asarray([0, 1, 2, 3, 4, 5, 6, 7], dtype=a.dtype)) for a in columns]

  - name: maths_of_every_integer_dtype
    each: {f: [np.atan2, np.arctan2, np.hypot, np.logaddexp, np.logaddexp2, np.float_power]}
    given: |
      signed = [np.array([-3, 1, 2, 100], dtype=t) for t in (np.int8, np.int16, np.int32, np.int64)]
      xs = signed + [np.array([1, 2, 100], dtype=t) for t in (np.uint8, np.uint16, np.uint32, np.uint64)]
      columns = [x[:2, None] for x in xs]
    program: return [f(b, a) for a, b in zip(columns, xs)]

  - name: of_every_pair_of_special_values
    each:
      f: [np.true_divide, np.remainder, np.mod, np.fmod, np.pow, np.power, np.atan2, np.arctan2,
          np.hypot, np.logaddexp, np.logaddexp2, np.heaviside, np.fmax, np.fmin, np.logical_and, np.logical_or,
          np.logical_xor, np.isclose]
    given: |
      values = [-np.inf, -7.3, -3, -1, -0.0, 0.1, 1, 2, 3, np.inf, np.nan]
      xs = [np.array(values, dtype=t) for t in (np.float16, np.float32, np.float64)]
      columns = [x[:, None] for x in xs]
    program: return [f(a, b) for a, b in zip(columns, xs)]

  - name: float_power_of_every_pair_of_special_values
    each: {dtype: [float16, float32, float64]}
    given: |
      x = np.array([-np.inf, -7.3, -3, -1, -0.0, 0.1, 1, 2, 3, np.inf, np.nan], dtype=dtype)
      column = x[:, None]
    program: return np.float_power(column, x)

  - name: tells_neighbouring_floats_apart
    each:
      f: [np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.maximum, np.minimum, np.fmax,
          np.fmin, np.subtract, np.array_equal]
    given: |
      xs = [np.array([0.1, -0.1, 3e4, 1e-3], dtype=t) for t in (np.float16, np.float32, np.float64)]
      ys = [np.nextafter(x, np.ones_like(x)) for x in xs]
    program: return [f(x, y) for x, y in zip(xs, ys)]

  - name: of_complex_numbers_in_both_widths
    each:
      f: [np.equal, np.not_equal, np.logical_and, np.logical_or, np.logical_xor, np.isclose, np.true_divide]
    given: |
      zs = [np.array([0.3 + 0.4j, 0.3 - 0.4j, 0.7j, -1.1], dtype=t) for t in (np.complex64, np.complex128)]
      columns = [np.append(z, z[:1] * 0)[:, None] for z in zs]
    program: return [f(a, b) for a, b in zip(columns, zs)]

  # No base is zero, whose negative powers are infinite in C and NaN in NumPy.
  - name: pow_of_complex_numbers_in_both_widths
    given: zs = [np.array([0.3 + 0.4j, 0.3 - 0.4j, 0.7j, -1.1], dtype=t) for t in (np.complex64, np.complex128)]
    program: return [np.pow(z[:, None], z) for z in zs]

  - name: second_name_broadcasts
    each:
      f, dtype: &second_names
        [[np.atan2, float32], [np.pow, float32], [np.true_divide, float32], [np.mod, int8],
         [np.bitwise_left_shift, int8],
         [np.bitwise_right_shift, int8]]
    given: |
      deep = np.array([0, 3, -5, 9, 2, 12], dtype=dtype).reshape(2, 1, 1, 1, 3)
      same_rows = np.array([[3, 1, 6], [3, 1, 6]], dtype=dtype)
      zero_d, empty = np.array(3, dtype=dtype), np.ones((0, 1), dtype=dtype)
    program: |
      return f(deep, same_rows), f(same_rows, zero_d), f(zero_d, zero_d), f(empty, zero_d), f(deep, 2), f(5, same_rows)

  - name: second_name_of_long_operands
    each: {"f, dtype": *second_names}
    given: a, b = (np.arange(66015) * 7919 % 19 - 6).astype(dtype), (np.arange(66015) % 7 + 1).astype(dtype)
    program: return f(a, b)

  - name: finds_one_difference_anywhere
    each: {f: [np.allclose, np.array_equal]}
    given: |
      xs = [(np.arange(n) % 101).astype(np.float16) for n in (17, 1025, 66015)]
      ys = [np.append(x[:-1], x[-1:] + 1) for x in xs]
    program: return [(f(x, x), f(x, y)) for x, y in zip(xs, ys)]

  - name: compares_whole_arrays_of_any_shape
    each: {f: [np.allclose, np.array_equal]}
    given: |
      xs = [np.ones(shape, dtype=np.float32) for shape in ((), (0,), (2, 1, 2, 1, 3))]
      zero = np.zeros(2, dtype=np.float32)
    program: return [(f(x, x), f(x, -x)) for x in xs], f(zero, -zero)

  - name: chooses_among_extremes_of_every_dtype
    each: {dtype: [int8, uint8, int16, uint16, int32, uint32, int64, uint64]}
    given: &choices |
      info = np.iinfo(dtype)
      a = np.array([info.max, info.min + 1, info.max - 2, 1], dtype=dtype)
      b, mask = np.array([info.min, info.max - 1, 2, info.max - 4], dtype=dtype), np.array([True, True, False, False])
    program: return np.where(mask, a, b), np.select([mask], [a], b[3]), np.clip(a, b[2], b[3])

  - name: where_keeps_every_bit
    each: {dtype: [float16, float32, float64, complex64, complex128]}
    given: |
      a = np.array([np.nan, np.inf, -0.0, 0.1], dtype=dtype)
      b, mask = np.array([-1 / 3, -0.0, np.nan, -np.inf], dtype=dtype), np.array([[True], [False]])
    program: return np.where(mask, a, b)

  - name: clip_of_any_shape
    given: |
      xs = [np.full(shape, 5, dtype=np.float32) for shape in ((), (1,), (0, 2), (2, 1, 2, 1, 3))]
      xs.append((np.arange(66015) % 11 - 4).astype(np.float32).reshape(3, -1))
    program: return [np.clip(x, -1, 3) for x in xs]

  # Libraries keep a separate kernel for a constant operand, and rewrite what they can.
  - name: with_a_constant_on_either_side
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.true_divide, np.floor_divide, np.remainder, np.fmod,
          np.maximum, np.minimum, np.less, np.greater_equal, np.equal]
    given: |
      xs = [np.append(np.arange(-20, 21) * 0.7 + 0.1, [49, 0.1, np.nan]).astype(t) for t in (np.float32, np.float64)]
    program: return [(f(x, 49), f(x, -0.1), f(0.1, x), f(x, x[3])) for x in xs]
