# Operands are converted to the smallest dtype that holds both, and only then combined. A Python scalar adapts to the
# array unless it is of a higher kind; a 0-d array or NumPy scalar counts as an array.
kind: fallback
cases:
  - name: add_promotes
    each:
      first, second, result:
        - [bool, int8, int8]
        - [bool, float16, float16]
        - [int8, int16, int16]
        - [int8, uint8, int16]
        - [int16, uint16, int32]
        - [int32, uint8, int32]
        - [int32, uint32, int64]
        - [int32, int64, int64]
        - [int64, uint64, float64]
        - [uint8, uint32, uint32]
        - [int8, float16, float16]
        - [int16, float16, float32]
        - [int16, float32, float32]
        - [int32, float32, float64]
        - [float16, float32, float32]
        - [bfloat16, float32, float32]
        - [bfloat16, float16, float32]
        - [float32, float64, float64]
    given: a, b = np.array([1], dtype=first), np.array([2], dtype=second)
    program: return np.add(a, b), np.add(b, a)
    expect: {$tuple: [{$array: [3], dtype: $result}, {$array: [3], dtype: $result}]}

  - name: a_complex_result_keeps_the_wider_precision
    each:
      f: [np.add, np.multiply, np.divide]
      first, second: [[float32, complex64], [float64, complex64], [complex64, complex128]]
    given: a, b = np.array([0.1], dtype=first), np.array([0.3 + 0.7j], dtype=second)
    program: return f(a, b), f(b, a)

  - name: the_wider_float_is_not_narrowed
    each:
      f: &real_functions
        [np.add, np.subtract, np.multiply, np.divide, np.floor_divide, np.remainder, np.fmod, np.power, np.maximum,
         np.minimum, np.fmax, np.fmin, np.arctan2, np.hypot, np.logaddexp, np.logaddexp2, np.copysign, np.nextafter,
         np.heaviside, np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal]
    given: |
      a = np.array([0.1, 0.7, 2.3, 0], dtype=np.float32)
      b = np.array([0.1, 0.7, 1e-50, 0.3], dtype=np.float64)
    program: return f(a, b), f(b, a)

  - name: the_wider_integer_is_not_narrowed
    each:
      f: &integer_functions
        [np.add, np.subtract, np.multiply, np.floor_divide, np.remainder, np.maximum, np.minimum, np.gcd, np.lcm,
         np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.equal, np.less, np.greater]
    given: |
      a = np.array([100, -100, 4], dtype=np.int8)
      b = np.array([100, 70000, 260], dtype=np.int32)
    program: return f(a, b), f(b, a)

  - name: a_narrow_integer_is_widened_first
    each: {f: [np.left_shift, np.right_shift, np.power]}
    given: a, b = np.array([100, -3], dtype=np.int8), np.array([4, 9], dtype=np.int32)
    program: return f(a, b)

  - name: an_integer_beside_a_float_is_not_truncated
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.floor_divide, np.remainder, np.power, np.maximum, np.minimum]
    given: a, b = np.array([3, 7], dtype=np.int16), np.array([0.5, 7.25], dtype=np.float32)
    program: return f(a, b), f(b, a)

  - name: a_python_float_on_either_side_keeps_float32
    each: {f: *real_functions}
    given: x = np.array([0.25, -1.5, 2.5, 7], dtype=np.float32)
    program: return f(x, 2.5), f(2.5, x)

  - name: a_python_integer_on_either_side_keeps_int8
    each: {f: *integer_functions}
    given: x = np.array([7, -9, 126], dtype=np.int8)
    program: return f(x, 7), f(7, x)

  - name: a_python_integer_as_count_or_shifted_value
    each: {f: [np.left_shift, np.right_shift]}
    given: x = np.array([0, 2, 5], dtype=np.int8)
    program: return f(x, 2), f(100, x)

  - name: a_python_scalar_keeps_all_its_digits
    each:
      f: &some [np.add, np.subtract, np.multiply, np.floor_divide, np.remainder, np.maximum, np.equal]
      dtype, scalar: [[float64, 0.1], [int64, 9007199254740993]]
    given: x = np.array([scalar, 3, scalar - 1], dtype=dtype)
    program: return f(x, scalar)

  - name: a_python_scalar_of_a_higher_kind_raises_the_kind
    each:
      dtype, scalar:
        - [bool, 2]
        - [bool, 0.5]
        - [uint8, 0.5]
        - [int32, 0.1]
        - [int32, {$complex: "1j"}]
        - [float32, {$complex: "1j"}]
        - [float64, {$complex: "0.1j"}]
    given: x = np.array([1, 0], dtype=dtype)
    program: return np.multiply(x, scalar)

  - name: a_python_float_is_rounded_to_a_narrow_dtype_first
    each: {f: [np.add, np.multiply], dtype: [float16, bfloat16, float32]}
    given: x = (np.arange(1, 25) / 8).astype(dtype)
    program: return f(x, 0.1)

  - name: a_python_integer_must_fit_the_dtype
    each: {"dtype, scalar": [[uint8, 256], [uint8, -1], [int8, 128], [int32, 2147483648]]}
    given: x = np.array([1], dtype=dtype)
    program: return np.add(x, scalar)
    raises: OverflowError

  - name: divide_takes_a_python_integer_of_any_size
    given: x = np.array([100], dtype=np.uint8)
    program: return np.divide(x, 1000)
    expect: {$array: [0.1], dtype: float64}

  - name: a_zero_dimensional_array_is_not_weak
    each: {"first, second": [[float32, float64], [int8, int32]]}
    given: a, b = np.array([100], dtype=first), np.array(100, dtype=second)
    program: return np.add(a, b)
    expect: {$array: [200], dtype: $second}

  - name: booleans_become_int8_where_there_is_no_boolean_loop
    each: {f: [np.floor_divide, np.remainder, np.power, np.left_shift]}
    given: a, b = np.array([[True, False], [True, True]])
    program: return f(a, b)

  - name: lists_and_python_scalars_alone
    program: return np.add([1, 2], (10, 20)), np.multiply(2, 0.5), np.sqrt(4), np.negative([[1.5]])
    expect: {$tuple: [[11, 22], 1.0, 2.0, [[-1.5]]]}
