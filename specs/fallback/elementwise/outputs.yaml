# A result is a fresh array unless `out` is given. `out` is filled as if the operands had been copied first, `where`
# limits what is written, and `dtype` sets the type of the computation, not just of its result.
kind: fallback
cases:
  - name: an_unchanged_result_is_still_a_copy
    each: {f: [np.positive, np.absolute, np.conjugate, np.floor, np.ceil, np.trunc, np.round, np.nan_to_num]}
    given: x = np.array([1, 2], dtype=np.int32)
    program: |
      y = f(x)
      y[0] = 9
      return x, y
    expect: {$tuple: [[1, 2], [9, 2]]}

  - name: a_neutral_operand_still_gives_a_copy
    each:
      f, neutral: [[np.add, 0], [np.subtract, 0], [np.multiply, 1], [np.divide, 1], [np.power, 1], [np.maximum, 0]]
    given: x = np.array([1, 2], dtype=np.float32)
    program: |
      y = f(x, neutral)
      y[0] = 9
      return x, y
    expect: {$tuple: [[1, 2], [9, 2]]}

  - name: out_receives_the_result_of_one_operand
    each: {f: [np.negative, np.absolute, np.sqrt, np.exp, np.sin, np.floor, np.round, np.fix]}
    given: x, out = np.array([[[0.25, 1.5], [4, 2.75]], [[9, 9], [9, 9]]], dtype=np.float32)
    program: return f(x, out=out) is out, out

  - name: out_may_be_the_second_operand
    each: {f: [np.add, np.subtract, np.multiply, np.divide, np.remainder, np.power, np.maximum, np.arctan2]}
    given: a, b = np.array([[[1, 7], [4, 9]], [[2, 3], [5, 4]]], dtype=np.float32)
    program: return f(a, b, out=b) is b, b

  - name: out_may_overlap_an_operand
    each: {size: [5, 4099]}
    given: x = np.arange(size, dtype=np.int32)
    program: |
      np.add(x[:-1], x[:-1], out=x[1:])
      return x

  - name: out_may_be_a_view
    given: x, out = np.array([1, 2], dtype=np.int32), np.zeros((2, 3), dtype=np.int32)
    program: |
      np.multiply(x, x, out[:, 1])
      return out
    expect: [[0, 1, 0], [0, 4, 0]]

  - name: the_result_is_broadcast_into_out
    given: x, out = np.array([1, 2], dtype=np.int32), np.zeros((2, 2), dtype=np.int32)
    program: return np.add(x, x, out=out)
    expect: [[2, 4], [2, 4]]

  - name: out_is_not_broadcast
    given: x, out = np.ones((2, 2), dtype=np.int32), np.zeros(2, dtype=np.int32)
    program: return np.add(x, x, out=out)
    raises: ValueError

  - name: a_wider_out_does_not_widen_the_computation
    given: x, out = np.array([100], dtype=np.int8), np.zeros(1, dtype=np.int32)
    program: return np.add(x, x, out=out)
    expect: {$array: [-56], dtype: int32}

  - name: out_of_a_lower_kind_is_refused
    given: &lower_kind x, out = np.array([1.25, -1.25], dtype=np.float32), np.zeros(2, dtype=np.int32)
    program: return np.add(x, x, out=out)
    raises: TypeError

  - name: unsafe_casting_truncates_into_out
    given: *lower_kind
    program: return np.add(x, x, out=out, casting='unsafe')
    expect: [2, -2]

  - name: safe_casting_refuses_a_narrower_dtype
    given: x = np.ones(1, dtype=np.float64)
    program: return np.add(x, x, dtype=np.float32, casting='safe')
    raises: TypeError

  - name: divmod_fills_two_outputs
    given: a, b, quotient, rest = np.array([[7, -7], [2, 2], [0, 0], [0, 0]], dtype=np.int32)
    program: |
      np.divmod(a, b, out=(quotient, rest))
      return quotient, rest
    expect: {$tuple: [[3, -4], [1, 1]]}

  - name: where_leaves_the_rest_of_out_alone
    each: {f: [np.add, np.divide, np.maximum]}
    given: |
      a, b, out = np.array([[[1, 2], [3, 4]], [[4, 0], [8, 0]], [[-1, -2], [-3, -4]]], dtype=np.float32)
      mask = np.array([True, False])
    program: return f(a, b, out=out, where=mask)

  - name: where_with_one_operand
    given: x, out, mask = np.array([4, -4], dtype=np.float32), np.full(2, 7, dtype=np.float32), np.array([True, False])
    program: return np.sqrt(x, out=out, where=mask)
    expect: [2, 7]

  - name: dtype_widens_the_computation
    each: {f: [np.add, np.multiply, np.subtract, np.power]}
    given: a, b = np.array([[255, 2], [2, 9]], dtype=np.uint8)
    program: return f(a, b, dtype=np.int32)

  - name: dtype_sets_the_precision
    each:
      f: [np.sqrt, np.exp]
      given_dtype, dtype: [[float32, float64], [float64, float32], [int8, float64]]
    given: x = np.array([2, 3], dtype=given_dtype)
    program: return f(x, dtype=dtype)

  - name: a_python_integer_must_fit_the_given_dtype
    given: x = np.array([4], dtype=np.int32)
    program: return np.add(x, -1, dtype=np.uint64)
    raises: OverflowError

  - name: dtype_needs_a_loop
    given: x = np.array([4], dtype=np.int32)
    program: return np.sqrt(x, dtype=np.int32)
    raises: TypeError
