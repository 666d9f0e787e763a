# floor_divide rounds toward minus infinity, so remainder takes the sign of the divisor; fmod takes the dividend's.
# All are exact, even where the plain quotient would round. gcd and lcm are never negative.
kind: fallback
cases:
  - name: mixed_signs
    each:
      f, result:
        - [np.floor_divide, [2, -3, -3, 2, -2, 0, -1]]
        - [np.remainder, [1, 3, -3, -1, 0, 0, 6]]
        - [np.fmod, [1, -1, 1, -1, 0, 0, -1]]
        - [np.gcd, [1, 1, 1, 1, 4, 5, 1]]
        - [np.lcm, [36, 36, 36, 36, 8, 0, 7]]
      dtype: [int8, int16, int32, int64]
    given: |
      a = np.array([9, -9, 9, -9, -8, 0, -1], dtype=dtype)
      b = np.array([4, 4, -4, -4, 4, -5, 7], dtype=dtype)
    program: return f(a, b)
    expect: $result

  - name: integers_at_their_extremes
    each:
      f: &divisions [np.floor_divide, np.remainder, np.fmod, np.divmod]
      dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    given: |
      low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
      dividends = np.array([0, 9, low, low + 1, low // 9, high // 3, high - 2, high - 1, high], dtype=dtype)
      divisors = np.array([1, 2, 3, 10, low // 5 or 5, low or 7, high // 2 + 1, high], dtype=dtype)
      a, b = np.meshgrid(dividends, divisors)
    program: return f(a, b)

  - name: integer_division_by_zero_gives_zero
    each: {f: *divisions, dtype: [int32, uint8]}
    given: |
      a = np.array([5, 0, 7], dtype=dtype)
      b = np.array([0, 0, 2], dtype=dtype)
    program: return f(a, b)

  - name: the_least_integer_over_minus_one_wraps
    each: {f: [np.floor_divide, np.remainder], dtype: [int8, int32, int64]}
    given: |
      a = np.array([np.iinfo(dtype).min, 5], dtype=dtype)
      b = np.array([-1, -1], dtype=dtype)
    program: return f(a, b)

  - name: floats_of_mixed_signs
    each: {f: *divisions, dtype: [float16, bfloat16, float32, float64]}
    given: a, b = np.meshgrid(np.array([7.5, -7.5, 0.25, -0.25, 41], dtype=dtype), np.array([2, -2, 1.75], dtype=dtype))
    program: return f(a, b)

  # 1 / 0.1 rounds to 10, but 0.1 goes into 1 only nine times.
  - name: the_quotient_is_not_rounded_first
    each: {f: *divisions, dtype: &floats [float32, float64]}
    given: |
      a = np.array([1, 6, -1, 0.9, -1e-30], dtype=dtype)
      b = np.array([0.1, 0.2, 0.1, 0.3, 1], dtype=dtype)
    program: return f(a, b)

  - name: the_remainder_of_a_huge_dividend_is_exact
    each: {f: [np.remainder, np.fmod], dtype: *floats}
    given: |
      a = np.array([1e10, -1e20, 3e38, 123456792], dtype=dtype)
      b = np.array([3, 7, 0.1, 1000], dtype=dtype)
    program: return f(a, b)

  - name: the_sign_of_a_zero_result
    each: {f: *divisions, dtype: *floats}
    given: a, b = np.meshgrid(np.array([0.0, -0.0, 6, -6], dtype=dtype), np.array([3, -3], dtype=dtype))
    program: return f(a, b)

  - name: float_division_by_zero_or_nan
    each: {f: *divisions, dtype: *floats}
    given: a, b = np.meshgrid(np.array([0, 3, -3, np.nan], dtype=dtype), np.array([0.0, -0.0, np.nan], dtype=dtype))
    program: return f(a, b)

  - name: infinite_operands
    each: {f: [np.floor_divide, np.remainder, np.fmod], dtype: *floats}
    given: a, b = np.meshgrid(*[np.array([3, -3, np.inf, -np.inf], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: common_divisors_and_multiples
    each: {f: [np.gcd, np.lcm], dtype: [int16, int32, uint8, uint64]}
    given: a, b = np.meshgrid(*[np.array([0, 1, 6, 9, 10, 15], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: common_divisors_and_multiples_of_wide_integers
    each: {f: [np.gcd, np.lcm], dtype: [int64, uint64]}
    given: |
      a = np.array([3 * (2**58 + 1), 2**62, 7540113804746346429, 2**53 + 1], dtype=dtype)
      b = np.array([5 * (2**58 + 1), 2**40, 1, 3], dtype=dtype)
    program: return f(a, b)

  - name: refuses_a_dtype_that_has_no_whole_quotients
    each:
      f, dtype: [[np.floor_divide, complex64], [np.remainder, complex64], [np.fmod, complex64], [np.divmod, complex64],
                 [np.gcd, float32], [np.lcm, float32]]
    given: x = np.array([4, 6], dtype=dtype)
    program: return f(x, x)
    raises: TypeError
