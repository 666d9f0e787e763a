# These functions look at a float's class, sign bit, neighbours and exponent, and are exact in every dtype.
kind: fallback
cases:
  - name: classes_of_floats
    each:
      f, result:
        - [np.isnan, [[false, false, false, false], [false, false, true, false]]]
        - [np.isinf, [[false, false, false, false], [true, true, false, false]]]
        - [np.isfinite, [[true, true, true, true], [false, false, false, true]]]
        - [np.isposinf, [[false, false, false, false], [true, false, false, false]]]
        - [np.isneginf, [[false, false, false, false], [false, true, false, false]]]
      dtype, largest:
        [[float16, 65504.0], [bfloat16, 3.38e+38], [float32, 3.4028234e+38], [float64, 1.7976931348623157e+308]]
    given: x = np.array([[0, -1, largest, -largest], [np.inf, -np.inf, np.nan, 1 / largest]], dtype=dtype)
    program: return f(x)
    expect: $result

  - name: integers_are_finite
    each: {f: [np.isnan, np.isinf, np.isfinite, np.isposinf, np.isneginf], dtype: [bool, int64]}
    given: x = np.array([0, 2**63 - 1, -(2**63)]).astype(dtype)
    program: return f(x)

  - name: either_part_decides_the_class_of_a_complex_number
    each: {f: [np.isnan, np.isinf, np.isfinite], dtype: [complex64, complex128]}
    given: |
      parts = [3e38, -np.inf, np.nan]
      z = np.array([[complex(x, y) for x in parts] for y in parts], dtype=dtype)
    program: return f(z)

  - name: complex_numbers_have_no_sign_bit
    each: {f: [np.signbit, np.isposinf, np.isneginf]}
    given: z = np.array([1j], dtype=np.complex64)
    program: return f(z)
    raises: TypeError

  - name: signbit_sees_negative_zero
    each: {dtype: &floats [float16, bfloat16, float32, float64]}
    given: x = np.array([[0.0, 2, np.inf, 1e-42], [-0.0, -2, -np.inf, -1e-42]], dtype=dtype)
    program: return np.signbit(x)
    expect: [[false, false, false, false], [true, true, true, true]]

  - name: signbit_of_integers
    given: x = np.array([0, 5, -5], dtype=np.int32)
    program: return np.signbit(x)
    expect: [false, false, true]

  - name: copysign_takes_the_sign_bit_of_the_second
    each: {dtype: *floats}
    given: |
      signs = np.array([0.0, -0.0, 3, -3, np.inf, -np.inf], dtype=dtype)
      a, b = np.meshgrid(np.array([0.0, -0.0, 0.1, -0.1, -np.inf, np.nan], dtype=dtype), signs)
    program: return np.copysign(a, b)

  - name: nextafter_takes_one_step_in_its_own_dtype
    each: {dtype: *floats}
    given: a, b = np.meshgrid(*[np.array([1, -1, 0.3, 1000, np.inf, -np.inf, np.nan], dtype=dtype)] * 2)
    program: return np.nextafter(a, b)

  - name: nextafter_at_the_ends_of_the_range
    each: {dtype: [float16, float32, float64]}
    given: |
      least, largest = np.finfo(dtype).smallest_subnormal, np.finfo(dtype).max
      a = np.array([0.0, 0.0, -0.0, least, -least, largest, 0.0], dtype=dtype)
      b = np.array([1, -1, 1, 0, 1, np.inf, -0.0], dtype=dtype)
    program: return np.nextafter(a, b)

  - name: ldexp_scales_by_a_power_of_two
    each: {dtype: [float16, float32, float64], exponent_dtype: [int32, int64]}
    given: |
      x = np.array([[0.1, -3, 5, 0.0], [-0.0, np.inf, np.nan, 1]], dtype=dtype)
      exponents = np.array([3, -2, 0, 9], dtype=exponent_dtype)
    program: return np.ldexp(x, exponents)

  - name: ldexp_does_not_overflow_before_its_result_does
    each: {"dtype, top": [[float16, 15], [float32, 127], [float64, 1023]]}
    given: |
      x = np.array([2.0 ** (2 - top), 2.0**top, 1, -1, 0, 1.5], dtype=dtype)
      exponents = np.array([2 * top - 2, 2 - 2 * top, top + 1, -100000, 100000, -top - 3], dtype=np.int32)
    program: return np.ldexp(x, exponents)

  - name: ldexp_needs_integer_exponents
    given: x = np.array([1, 2], dtype=np.float32)
    program: return np.ldexp(x, x)
    raises: TypeError

  - name: heaviside_takes_the_second_operand_at_zero
    each: {dtype: *floats}
    given: |
      row = np.array([-np.inf, -0.01, -0.0, 0.0, 0.01, 7], dtype=dtype)
      x, at_zero = np.meshgrid(row, np.array([0.5, -3], dtype=dtype))
    program: return np.heaviside(x, at_zero)
    expect: [[0.0, 0.0, 0.5, 0.5, 1.0, 1.0], [0.0, 0.0, -3.0, -3.0, 1.0, 1.0]]

  - name: heaviside_passes_on_nan_only_where_it_is_used
    each: {dtype: [float32, float64]}
    given: x, at_zero = np.array([[np.nan, 0, 2, -2], [1, np.nan, np.nan, np.nan]], dtype=dtype)
    program: return np.heaviside(x, at_zero)
    expect: [.nan, .nan, 1.0, 0.0]

  - name: nan_to_num_uses_the_limits_of_its_dtype
    each: {dtype: [float16, float32, float64]}
    given: &special x = np.array([[np.nan, np.inf, -np.inf], [-0.0, 0.1, -7]], dtype=dtype)
    program: return np.nan_to_num(x)

  - name: nan_to_num_takes_replacements
    each:
      dtype: [float32, float64]
      nan, posinf, neginf: [[1.5, 2.5, -3.5], [-1, 0, null], [.inf, null, 0]]
    given: *special
    program: return np.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)

  - name: nan_to_num_treats_complex_parts_separately
    each: {dtype: [complex64, complex128]}
    given: z = np.array([complex(np.nan, 2), complex(1, -np.inf), complex(np.inf, np.nan)], dtype=dtype)
    program: return np.nan_to_num(z)

  - name: nan_to_num_leaves_integers_alone
    given: x = np.array([2**63 - 1, -3], dtype=np.int64)
    program: return np.nan_to_num(x)
    expect: {$array: [9223372036854775807, -3], dtype: int64}

  - name: nan_to_num_without_a_copy_writes_in_place
    given: x = np.array([np.nan, 1], dtype=np.float32)
    program: |
      np.nan_to_num(x, copy=False)
      return x
    expect: [0.0, 1.0]
