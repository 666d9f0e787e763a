# Each step of a chain rounds, wraps and passes on NaN as if it stood alone. A compiler may fuse the steps, but not
# apply algebra that holds only for real numbers.
kind: fallback
cases:
  - name: subtract_from_itself_is_nan_for_infinity
    each: &floats {dtype: [float32, float64]}
    given: &special x = np.array([0.0, -0.0, 3, -3, np.inf, np.nan], dtype=dtype)
    program: return np.subtract(x, x)
    expect: [0.0, 0.0, 0.0, 0.0, .nan, .nan]

  - name: multiply_by_zero_keeps_signs_and_nan
    each: *floats
    given: *special
    program: return np.multiply(x, 0.0)
    expect: [0.0, -0.0, 0.0, -0.0, .nan, .nan]

  - name: add_zero_clears_the_sign_of_zero
    each: *floats
    given: *special
    program: return np.add(x, 0.0)
    expect: [0.0, 0.0, 3.0, -3.0, .inf, .nan]

  - name: subtract_from_zero_is_not_negative
    each: *floats
    given: *special
    program: return np.subtract(0.0, x)
    expect: [0.0, 0.0, -3.0, 3.0, -.inf, .nan]

  - name: divide_by_itself_is_nan_for_zero
    each: *floats
    given: *special
    program: return np.divide(x, x)
    expect: [.nan, .nan, 1.0, 1.0, .nan, .nan]

  - name: equal_to_itself_is_false_for_nan
    each: *floats
    given: *special
    program: return np.equal(x, x)
    expect: [true, true, true, true, true, false]

  - name: not_less_is_not_greater_equal_for_nan
    each: *floats
    given: *special
    program: return np.logical_not(np.less(x, 1.0))
    expect: [false, false, true, false, true, true]

  - name: inverse_functions_do_not_cancel
    each:
      outer, inner: [[np.exp, np.log], [np.log, np.exp], [np.square, np.sqrt], [np.sqrt, np.square],
                     [np.arcsin, np.sin], [np.absolute, np.negative], [np.log1p, np.expm1]]
    given: x = np.array([-3, 0.5, 2, 200, 1e30], dtype=np.float32)
    program: return outer(inner(x))

  - name: add_is_not_reassociated
    each: {"dtype, big": [[float16, 4096.0], [float32, 1.0e+8], [float64, 1.0e+17]]}
    given: x, y = np.array([[1, 0.25], [big, big]], dtype=dtype)
    program: return np.subtract(np.add(x, y), y)
    expect: [0.0, 0.0]

  - name: multiply_overflows_before_divide
    each: {"dtype, big": [[float16, 300.0], [float32, 1.0e+20], [float64, 1.0e+160]]}
    given: x = np.array([big, 2], dtype=dtype)
    program: return np.divide(np.multiply(x, x), x)
    expect: [.inf, 2.0]

  - name: integers_wrap_between_steps
    each: {dtype: [int8, uint8, int16, int32]}
    given: x = np.array([np.iinfo(dtype).max, 6], dtype=dtype)
    program: return np.floor_divide(np.multiply(x, 2), 2), np.greater(np.add(x, 1), x)

  - name: floor_divide_then_multiply_drops_the_remainder
    given: x = np.array([7, -7, 8], dtype=np.int32)
    program: return np.multiply(np.floor_divide(x, 4), 4)
    expect: [4, -8, 8]

  - name: shifts_there_and_back_lose_bits
    each: {dtype: [int8, uint8, int32]}
    given: x = np.array([np.iinfo(dtype).max, 5], dtype=dtype)
    program: return np.right_shift(np.left_shift(x, 3), 3), np.left_shift(np.right_shift(x, 2), 2)

  - name: where_hides_the_branch_that_is_undefined
    each: *floats
    given: x = np.array([-1, 0, 4], dtype=dtype)
    program: return np.where(np.greater(x, 0), np.divide(1, np.sqrt(x)), x)
    expect: [-1.0, 0.0, 0.5]

  - name: minimum_of_maximum_keeps_nan
    each: *floats
    given: *special
    program: return np.minimum(np.maximum(x, 1.0), 2.0)
    expect: [1.0, 1.0, 2.0, 1.0, 2.0, .nan]

  - name: a_shared_intermediate_is_not_overwritten
    each: *floats
    given: x = np.array([[1, 2], [3, 4]], dtype=dtype)
    program: |
      shared = np.add(x, 1)
      return np.multiply(shared, 2), np.negative(shared), shared
    expect: {$tuple: [[[4, 6], [8, 10]], [[-2, -3], [-4, -5]], [[2, 3], [4, 5]]]}

  - name: logistic_function_saturates
    each: *floats
    given: x = np.array([-1000, -20, -0.3, 0, 2.5, 20, 1000], dtype=dtype)
    program: return np.divide(1, np.add(1, np.exp(np.negative(x))))
