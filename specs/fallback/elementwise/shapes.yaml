# The result has the broadcast shape of the operands, of any rank and length, and each element depends only on the
# operands' elements at its own position. Long arrays end in part of a vector, a block and a thread's share.
kind: fallback
cases:
  - name: one_operand_of_any_shape
    each:
      f: &of_one_float
        [np.absolute, np.fabs, np.negative, np.positive, np.sign, np.square, np.reciprocal, np.conjugate, np.sqrt,
         np.cbrt, np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.sin, np.cos, np.tan, np.arcsin,
         np.arccos, np.arctan, np.sinh, np.cosh, np.tanh, np.arcsinh, np.arccosh, np.arctanh, np.deg2rad, np.rad2deg,
         np.sinc, np.i0, np.angle, np.floor, np.ceil, np.trunc, np.fix, np.rint, np.round, np.isnan, np.isinf,
         np.isfinite, np.isposinf, np.isneginf, np.isreal, np.signbit, np.nan_to_num, np.logical_not]
    given: |
      zero_d = np.array(0.75, dtype=np.float32)
      single = np.array([[1.75]], dtype=np.float32)
      deep = np.repeat(np.array([-0.625, 1.5], dtype=np.float32), 4).reshape(2, 1, 2, 1, 1, 2)
    program: return f(zero_d), f(single), f(deep)

  - name: one_empty_operand
    each: {f: *of_one_float}
    given: x = np.zeros((2, 0, 3), dtype=np.float32)
    program: return f(x)

  # The values repeat with a prime period, so an element computed from the wrong position shows.
  - name: one_long_operand
    each:
      f: *of_one_float
      dtype, rows, columns: [[float32, 3, 22005], [float64, 13, 83]]
    given: |
      x = ((np.arange(rows * columns) * 7919 % 1009 - 300.5) / 500).astype(dtype).reshape(rows, columns)
      x[-1, -4:] = [0, 1.75, -0.625, 0.875]
    program: return f(x)

  # Vector loops and the code for what is left over often treat these differently.
  - name: one_operand_with_special_values_at_every_position
    each:
      f: [np.isnan, np.isinf, np.isfinite, np.isposinf, np.isneginf, np.nan_to_num, np.sign, np.absolute, np.sqrt,
          np.exp, np.log, np.sin, np.tanh, np.floor, np.rint]
    given: &special |
      a = np.tile(np.array([np.nan, 1.5, np.inf, -np.inf, -0.0], dtype=np.float32), 51)
      b = np.tile(np.array([2, np.nan, -np.inf], dtype=np.float32), 85)
    program: return f(a)

  - name: two_operands_with_special_values_at_every_position
    each: {f: [np.maximum, np.minimum, np.fmax, np.fmin, np.not_equal, np.less_equal, np.greater_equal, np.power]}
    given: *special
    program: return f(a, b)

  - name: invert_of_any_shape
    each: {shape: [[], [0, 2], [3, 1367]]}
    given: x = (np.arange(np.prod(shape)) * 7919 % 1009 + 5).astype(np.int32).reshape(shape)
    program: return np.invert(x)

  - name: two_operands_broadcast
    each:
      f, dtype: &of_two
        [[np.add, float32], [np.subtract, float32], [np.multiply, float32], [np.divide, float32],
         [np.floor_divide, int32], [np.remainder, int32], [np.fmod, float32], [np.divmod, int32], [np.power, float32],
         [np.float_power, float64], [np.maximum, float32], [np.minimum, float32], [np.fmax, float32],
         [np.fmin, float32], [np.arctan2, float32], [np.hypot, float32], [np.logaddexp, float32],
         [np.logaddexp2, float32], [np.copysign, float32], [np.nextafter, float32], [np.heaviside, float32],
         [np.ldexp, int32], [np.gcd, int32], [np.lcm, int32], [np.bitwise_and, int32], [np.bitwise_or, int32],
         [np.bitwise_xor, int32], [np.left_shift, int32], [np.right_shift, int32], [np.logical_and, int32],
         [np.logical_or, int32], [np.logical_xor, int32], [np.equal, float32], [np.not_equal, float32],
         [np.less, float32], [np.less_equal, float32], [np.greater, float32], [np.greater_equal, float32],
         [np.isclose, float32]]
    given: |
      deep = np.array([0, 3, -5, 9, 2, 12], dtype=dtype).reshape(2, 1, 1, 1, 3)
      column = np.array([[2], [3], [7]], dtype=dtype)
      row = np.array([3, 1, 6], dtype=dtype)
      zero_d = np.array(3, dtype=dtype)
    program: return f(deep, column), f(column, row), f(zero_d, row), f(zero_d, zero_d)

  - name: an_empty_axis_broadcasts_with_length_one
    each: {"f, dtype": *of_two}
    given: a, b = np.ones((0, 1), dtype=dtype), np.ones((1, 3), dtype=dtype)
    program: return f(a, b)

  - name: other_lengths_do_not_broadcast
    each: {"f, dtype": *of_two}
    given: a, b = np.ones((2, 4), dtype=dtype), np.ones(2, dtype=dtype)
    program: return f(a, b)
    raises: ValueError

  - name: two_long_operands
    each:
      f, dtype: *of_two
      rows, columns: [[3, 22005], [13, 83]]
    given: |
      a = (np.arange(rows * columns) * 7919 % 19 - 6).astype(dtype).reshape(rows, columns)
      b = (np.arange(rows * columns) * 104729 % 7 + 1).astype(dtype).reshape(rows, columns)
      a[-1, -4:], b[-1, -4:] = [0, 3, -2, 9], [2, 3, 4, 2]
    program: return f(a, b)

  - name: every_length_up_to_two_vectors
    each:
      f, dtype: [[np.add, int8], [np.multiply, float32], [np.subtract, float64], [np.maximum, int16],
                 [np.less, float32]]
    given: a, b = (np.arange(130) * np.array([[37], [53]]) % 101 - 50).astype(dtype)
    program: return [f(a[:n], b[:n]) for n in (1, 3, 4, 7, 8, 9, 15, 16, 17, 31, 33, 63, 64, 65, 127, 129)]

  - name: add_broadcasts_over_long_axes
    each: {"first, second": [[[1031, 3], [3]], [[3, 1031], [3, 1]], [[257, 1], [1, 259]], [[5, 1, 67], [33, 1]]]}
    given: |
      a = np.arange(np.prod(first), dtype=np.int32).reshape(first) * 4096
      b = np.arange(np.prod(second), dtype=np.int32).reshape(second)
    program: return np.add(a, b)

  - name: operands_in_different_layouts
    each: {f: [np.add, np.subtract, np.multiply, np.divide, np.maximum, np.less]}
    given: x = (np.arange(16) * 7 % 16 + 1).astype(np.float32).reshape(4, 4)
    program: return f(x, x.T), f(x[1:], x[:-1]), f(x[::2, 1], x[0, 1::2])

  - name: length_zero_does_not_broadcast_with_two
    given: a, b = np.ones(0, dtype=np.float32), np.ones(2, dtype=np.float32)
    program: return np.add(a, b)
    raises: ValueError
