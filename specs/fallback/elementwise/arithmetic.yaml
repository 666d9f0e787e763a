# Integer arithmetic is exact and wraps at the width of its dtype. Floating-point arithmetic is correctly rounded in
# its own dtype, as IEEE 754 says.
kind: fallback
cases:
  - name: integers_wrap
    each:
      f: [np.add, np.subtract, np.multiply]
      dtype: &integers [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    given: |
      low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
      a, b = np.meshgrid(*[np.array([0, 1, 7, low, low + 3, low // 9, high // 3, high - 1, high], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: integers_at_their_extremes
    each:
      f: [np.negative, np.positive, np.absolute, np.sign, np.square, np.conjugate]
      dtype: [int8, int16, int32, int64, uint8, uint32, uint64]
    given: |
      low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
      x = np.array([[0, 1, 12, high // 3], [high, low, low + 1, low // 9]], dtype=dtype)
    program: return f(x)

  - name: floats_are_correctly_rounded
    each:
      f: &four [np.add, np.subtract, np.multiply, np.divide]
      dtype: [float16, bfloat16, float32, float64]
    given: |
      a = ((np.arange(96) * 37 % 96 - 47.3) / 7).astype(dtype).reshape(8, 12)
      b = ((np.arange(96) * 53 % 96 - 45.6) / 19).astype(dtype).reshape(8, 12)
    program: return f(a, b)

  - name: every_pair_of_special_values
    each: {f: *four, dtype: &floats [float16, float32, float64]}
    given: |
      special = np.array([0.0, -0.0, 2, -2, np.finfo(dtype).max, np.inf, -np.inf, np.nan], dtype=dtype)
      a, b = np.meshgrid(special, special)
    program: return f(a, b)

  - name: subnormals_are_not_flushed
    each: {f: *four, dtype: *floats}
    given: |
      tiny = float(np.finfo(dtype).smallest_normal)
      a = np.array([tiny / 4, tiny * 1.5, tiny, tiny, -tiny / 8], dtype=dtype)
      b = np.array([tiny / 2, tiny, 0.25, 8, 16], dtype=dtype)
    program: return f(a, b)

  - name: add_rounds_a_tie_to_even
    each: {"dtype, big": [[float16, 2048], [bfloat16, 256], [float32, 16777216], [float64, 9007199254740992]]}
    given: |
      a = np.array([big, big + 2, -big], dtype=dtype)
      b = np.array([1, 1, -3], dtype=dtype)
    program: return np.add(a, b)

  - name: signs_of_floats
    each:
      f: [np.negative, np.positive, np.absolute, np.fabs, np.sign, np.conjugate]
      dtype: [float16, bfloat16, float32, float64]
    given: x = np.array([[0.0, -0.0, 0.1, -2.7, 1e-30], [-1e-30, 60000, np.inf, -np.inf, np.nan]], dtype=dtype)
    program: return f(x)

  - name: a_subnormal_has_a_sign
    each: {f: [np.negative, np.absolute, np.sign], dtype: [float32, float64]}
    given: x = np.array([1, -1], dtype=dtype) * np.finfo(dtype).smallest_subnormal
    program: return f(x)

  - name: complex_numbers
    each: {f: *four, dtype: &complexes [complex64, complex128]}
    given: a, b = np.meshgrid(*[np.array([1.1 + 2.3j, -0.7 + 0.1j, -3.3j, 4.9], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: complex_divide_does_not_square_the_divisor
    each: {"dtype, huge": [[complex64, 1.0e+30], [complex128, 1.0e+200]]}
    given: |
      a = np.array([(1 + 2j) * huge, (1 + 2j) / huge, 1], dtype=dtype)
      b = np.array([(3 - 4j) * huge, (4 - 3j) / huge, (1 + 1j) * huge], dtype=dtype)
    program: return np.divide(a, b)

  - name: complex_parts_add_separately
    each: {f: [np.add, np.subtract], dtype: *complexes}
    given: |
      a = np.array([complex(np.inf, 1), complex(2, np.nan), complex(-0.0, -0.0)], dtype=dtype)
      b = np.array([complex(1, 3), complex(5, 1), complex(-0.0, 0.0)], dtype=dtype)
    program: return f(a, b)

  - name: divide_turns_integers_into_float64
    each: {dtype: [bool, int8, uint8, int32, int64, uint64]}
    given: |
      a = np.array([1, 7, -9, 0, 16777217, 5, 0]).astype(dtype)
      b = np.array([3, 2, 4, 5, 1, 0, 0]).astype(dtype)
    program: return np.divide(a, b)

  - name: reciprocal_of_an_integer_is_an_integer
    each: {dtype: [int8, int64]}
    given: x = np.array([1, -1, 2, -7], dtype=dtype)
    program: return np.reciprocal(x)
    expect: [1, -1, 0, 0]

  - name: booleans_add_as_or_and_multiply_as_and
    each:
      f, result: [[np.add, [false, true, true, true]], [np.multiply, [false, false, false, true]]]
    given: a, b = np.array([[False, False, True, True], [False, True, False, True]])
    program: return f(a, b)
    expect: $result

  - name: booleans_as_numbers
    each: {f: [np.absolute, np.square, np.conjugate]}
    given: x = np.array([False, True])
    program: return f(x)

  - name: booleans_have_no_sign
    each: {f: [np.negative, np.positive, np.sign]}
    given: x = np.array([False, True])
    program: return f(x)
    raises: TypeError

  - name: subtract_refuses_booleans
    given: x = np.array([False, True])
    program: return np.subtract(x, x)
    raises: TypeError
