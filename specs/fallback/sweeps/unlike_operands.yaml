# Every function of two operands broadcasts and promotes by the same rules, whichever operand is the smaller.
kind: fallback
cases:
  - name: broadcasts_a_column_over_a_square_and_six_axes
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.pow, np.remainder, np.floor_divide, np.maximum, np.minimum,
          np.equal, np.less, np.greater, np.atan2]
    given: |
      square = np.array([[1, 5, 2], [7, 3, 4], [2, 8, 6]], dtype=np.float32)
      column = np.array([[2], [3], [5]], dtype=np.float32)
      odd_axes = (np.arange(12).reshape(2, 1, 3, 1, 2, 1) * 5 % 7 + 1).astype(np.float32)
      even_axes = (np.arange(8).reshape(1, 2, 1, 2, 1, 2) * 3 % 5 + 1).astype(np.float32)
    program: return f(square, column), f(column, square), f(odd_axes, even_axes)

  - name: stacks_broadcast_both_ways
    each: {f: [np.matmul, np.linalg.matmul, np.vecdot, np.linalg.solve]}
    given: |
      a = (np.arange(8).reshape(2, 1, 2, 2) ** 2 % 5 + 9 * np.eye(2)).astype(np.float32)
      b = (np.arange(12).reshape(1, 3, 2, 2) ** 2 % 7 + 9 * np.eye(2)).astype(np.float32)
    program: return f(a, b), f(b, a)

  - name: int8_and_uint8_meet_in_int16
    each:
      f: [np.add, np.subtract, np.multiply, np.floor_divide, np.remainder, np.maximum, np.minimum, np.bitwise_and,
          np.bitwise_or, np.bitwise_xor]
    given: a, b = np.array([-128, -1, 127, 5], dtype=np.int8), np.array([255, 255, 128, 3], dtype=np.uint8)
    program: return f(a, b), f(b, a)

  - name: a_wider_array_of_no_axes_still_promotes
    each: {f: [np.add, np.subtract, np.multiply, np.divide, np.pow, np.remainder, np.maximum, np.minimum]}
    given: a, b = np.array([0.1, 1.5, 7], dtype=np.float32), np.array(1.3, dtype=np.float64)
    program: return f(a, b), f(b, a)

  - name: complex64_and_float64_meet_in_complex128
    each: {f: [np.add, np.subtract, np.multiply, np.divide, np.pow]}
    given: a, b = np.array([1 + 2j, 0.5 - 1j], dtype=np.complex64), np.array([0.1, 1.3], dtype=np.float64)
    program: return f(a, b), f(b, a)

  - name: a_negative_int32_is_below_every_uint32
    each: {f: [np.less, np.less_equal, np.greater, np.greater_equal, np.equal, np.not_equal]}
    given: |
      a = np.array([-1, -1, -(2**31), 7], dtype=np.int32)
      b = np.array([1, 2**32 - 1, 2**31, 2**31 + 7], dtype=np.uint32)
    program: return f(a, b), f(b, a)

  - name: a_python_float_keeps_its_digits_and_its_nan
    each: {f: [np.add, np.subtract, np.multiply, np.divide, np.maximum, np.minimum, np.fmax, np.fmin]}
    given: x = np.array([-1, 0.1, 3], dtype=np.float64)
    program: return f(x, 0.1), f(0.7, x), f(x, np.nan), f(np.nan, x)

  - name: clip_keeps_the_digits_of_python_bounds
    given: x = np.array([-1, 0.5, 3], dtype=np.float64)
    program: return np.clip(x, 0.1, 0.7)
    expect: [0.1, 0.5, 0.7]

  # Libraries swap these exponents for roots, products and reciprocals, which differ at zeros and infinities.
  - name: a_python_exponent_keeps_the_special_cases
    each: {f: &powers [np.pow, np.power]}
    given: x = np.array([-np.inf, -2, -0.0, 0, 4, np.inf, np.nan], dtype=np.float32)
    program: return [f(x, exponent) for exponent in (-2.0, -1.0, -0.5, 0.0, 1.5, 3.0)]

  - name: an_exponent_past_32_bits_is_still_odd_or_even
    each: {f: *powers}
    given: |
      x = np.array([-1, -1, -2, -0.5, -1], dtype=np.float64)
      exponents = np.array([2**40 + 1, 2**40, 2**32 + 1, -(2**32) - 1, 2**53 - 1], dtype=np.float64)
    program: return f(x, exponents)
    expect: [-1, 1, -.inf, -.inf, -1]

  - name: a_count_past_the_width_is_not_wrapped
    each: {f: [np.bitwise_left_shift, np.bitwise_right_shift]}
    given: x, counts = np.array([5, -5, 5], dtype=np.int32), np.array([32, 33, 64], dtype=np.int32)
    program: return f(x, counts)

  - name: roll_adds_the_shifts_of_a_repeated_axis
    given: x = np.array([1, 2, 3, 4, 5], dtype=np.int32)
    program: return np.roll(x, (1, 2), axis=(0, 0))
    expect: [3, 4, 5, 1, 2]
