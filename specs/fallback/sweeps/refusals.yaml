# Bad input is refused under every name of a function, and by its operator in place.
kind: fallback
cases:
  - name: shapes_must_broadcast
    each: {f: [np.atan2, np.pow, np.mod, np.true_divide, np.bitwise_left_shift, np.bitwise_right_shift, np.allclose]}
    given: a, b = np.ones((2, 4), dtype=np.int32), np.ones(2, dtype=np.int32)
    program: return f(a, b)
    raises: ValueError

  - name: bits_of_floats_are_refused
    each: {f: [np.bitwise_left_shift, np.bitwise_right_shift]}
    given: x = np.ones(2, dtype=np.float32)
    program: return f(x, x)
    raises: TypeError

  - name: floats_cannot_be_inverted
    each: {f: [np.bitwise_invert, np.bitwise_not]}
    given: x = np.ones(2, dtype=np.float32)
    program: return f(x)
    raises: TypeError

  - name: pow_refuses_a_negative_integer_exponent
    given: a, b = np.array([2, 1], dtype=np.int32), np.array([1, -1], dtype=np.int32)
    program: return np.pow(a, b)
    raises: ValueError

  - name: an_empty_array_has_no_extreme
    each: {f: [np.amax, np.amin]}
    given: x = np.ones(0, dtype=np.float32)
    program: return f(x)
    raises: ValueError

  - name: inner_lengths_must_agree
    each: {f: [np.linalg.matmul, np.linalg.tensordot]}
    given: a, b = np.ones((2, 3), dtype=np.float32), np.ones((1, 2), dtype=np.float32)
    program: return f(a, b)
    raises: ValueError

  - name: integers_cannot_take_a_float_result_in_place
    each: {operator: [subtract, multiply, floor_divide, remainder, power]}
    given: x = np.array([2, 3], dtype=np.int32)
    program: |
      if operator == "subtract":
          x -= 1.5
      elif operator == "multiply":
          x *= 1.5
      elif operator == "floor_divide":
          x //= 1.5
      elif operator == "remainder":
          x %= 1.5
      else:
          x **= 1.5
    raises: TypeError

  - name: broadcast_to_drops_no_axis
    given: x = np.ones((1, 3), dtype=np.float32)
    program: return np.broadcast_to(x, (3,))
    raises: ValueError

  - name: no_array_takes_an_array_of_a_higher_kind_in_place
    each:
      operator: [add, subtract, multiply, divide, power]
      dtype, other: [[int32, float32], [int64, float64], [uint8, int8], [bool, int32], [float32, complex64]]
    given: x, y = np.array([1, 1], dtype=dtype), np.array([2, 3], dtype=other)
    program: |
      if operator == "add":
          x += y
      elif operator == "subtract":
          x -= y
      elif operator == "multiply":
          x *= y
      elif operator == "divide":
          x /= y
      else:
          x **= y
    raises: TypeError
