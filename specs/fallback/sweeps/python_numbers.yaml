# A Python number beside an array takes the array's dtype unless it is of a higher kind, in every function and on either
# side. A NumPy scalar has a dtype of its own.
kind: fallback
cases:
  - name: a_float_beside_integers_is_not_truncated
    each:
      f: [np.add, np.subtract, np.divide, np.floor_divide, np.remainder, np.fmod, np.divmod, np.pow, np.power,
          np.maximum, np.minimum, np.fmax, np.fmin, np.atan2, np.hypot, np.logaddexp, np.copysign, np.not_equal,
          np.less, np.less_equal, np.greater, np.greater_equal, np.isclose]
    given: xs = [np.array([1, 2, 3, 100], dtype=t) for t in (np.uint8, np.int32)]
    program: return [(f(x, 2.5), f(2.5, x)) for x in xs]

  - name: an_integer_keeps_any_dtype
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.floor_divide, np.remainder, np.mod, np.fmod, np.divmod,
          np.pow, np.float_power, np.maximum, np.minimum, np.fmax, np.fmin, np.not_equal, np.less_equal,
          np.greater_equal]
    given: xs = [np.array([1, 3, 4], dtype=t) for t in (np.uint8, np.int16, np.float16)]
    program: return [(f(x, 3), f(3, x)) for x in xs]

  - name: a_double_keeps_all_its_digits
    each:
      f: [np.remainder, np.fmod, np.divmod, np.pow, np.power, np.float_power, np.atan2, np.arctan2, np.hypot,
          np.logaddexp, np.logaddexp2, np.copysign, np.heaviside, np.nextafter, np.not_equal, np.less_equal, np.greater,
          np.dot, np.kron]
    given: x = np.array([0.1, 0, 2.7], dtype=np.float64)
    program: return f(x, 0.1), f(0.1, x[2:])

  - name: an_integer_keeps_all_its_bits
    each:
      f: [np.minimum, np.fmax, np.fmod, np.gcd, np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.not_equal, np.less,
          np.less_equal, np.greater, np.greater_equal]
    given: x = np.array([2**53, 2**53 + 1, 2**53 + 2, -3], dtype=np.int64)
    program: return f(x, 2**53 + 1), f(2**53 + 1, x)

  - name: a_number_is_true_unless_it_is_zero
    each: {f: [np.logical_and, np.logical_or, np.logical_xor]}
    given: x = np.array([True, False])
    program: return f(x, True), f(False, x), f(x, 2), f(0.5, x)

  - name: a_complex_number_keeps_single_precision
    each: {f: [np.add, np.subtract, np.divide, np.pow, np.equal]}
    given: xs = [np.array([0.5, 2], dtype=t) for t in (np.float32, np.complex64)]
    program: return [(f(x, 2 + 0.5j), f(2 + 0.5j, x), f(x, 0.5)) for x in xs]

  - name: a_numpy_scalar_promotes
    each: {f: [np.add, np.subtract, np.multiply, np.divide, np.maximum]}
    given: x, n = np.array([0.1, 7], dtype=np.float32), np.array([100, -7], dtype=np.int8)
    program: return f(x, np.float64(0.3)), f(np.float64(0.3), x), f(n, np.int32(300))

  - name: where_takes_a_number_on_either_side
    each: {"dtype, number": [[uint8, 200], [int8, -7], [int64, 9007199254740993], [float16, 0.1], [float64, 0.1]]}
    given: x, mask = np.array([1, 2], dtype=dtype), np.array([True, False])
    program: return np.where(mask, x, number), np.where(mask, number, x)

  - name: operators_take_a_float_beside_integers
    given: x = np.array([1, 2, 3], dtype=np.int32)
    program: |
      on_the_right = x + 2.5, x - 2.5, x * 2.5, x / 2.5, x // 1.5, x % 1.5, x**0.5, x < 2.5, x >= 2.5, x == 2.5
      return on_the_right, (2.5 + x, 2.5 - x, 2.5 * x, 2.5 / x, 2.5 // x, 2.5 % x, 2.5**x)

  - name: operators_keep_the_digits_of_a_double
    each: {dtype: [float32, float64]}
    given: x = np.array([0.1, 0.25, 2.7], dtype=dtype)
    program: |
      on_the_right = x + 0.1, x - 0.1, x * 0.1, x / 0.1, x % 0.1, x**0.1, x < 0.1, x > 0.1, x == 0.1, x != 0.1
      return on_the_right, (0.1 + x, 0.1 - x, 0.1 * x, 0.1 / x, 0.7 % x, 0.1**x)

  - name: operators_keep_the_bits_of_an_integer
    given: x, n = np.array([2**53, 2**53 + 1, -3], dtype=np.int64), 2**53 + 1
    program: |
      on_the_right = x + n, x - n, x // n, x % n, x & n, x | n, x ^ n, x < n, x >= n, x == n, x != n
      return on_the_right, (n + x, n - x, n // x, n % x, n & x, n | x, n ^ x)

  # Truncation goes down for one sign and up for the other, so each comparison hides it on one side of zero.
  - name: a_fraction_of_either_sign_lies_between_two_integers
    each:
      f: [np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.maximum, np.minimum, np.fmax,
          np.fmin, np.floor_divide, np.remainder, np.fmod, np.divmod, np.copysign, np.atan2, np.heaviside]
    given: &around xs = [np.array([-3, -2, -1, 1, 2, 3], dtype=t) for t in (np.int8, np.int64, np.float32)]
    program: return [(f(x, n), f(n, x)) for x in xs for n in (-2.5, -0.5, 2.5)]

  - name: comparison_operators_take_a_fraction_of_either_sign
    given: *around
    program: return [(x < n, x <= n, x > n, x >= n, x == n, x != n) for x in xs for n in (-2.5, 2.5)]

  - name: arithmetic_operators_take_either_sign_on_either_side
    each: {n: [-7, -2.5, 2.5, 7]}
    given: *around
    program: |
      pairs = [(x, n) for x in xs] + [(n, x) for x in xs]
      return [(a + b, a - b, a * b, a / b, a // b, a % b, divmod(a, b)) for a, b in pairs]

  - name: a_fraction_of_either_sign_is_sought_between_two_integers
    given: *around
    program: |
      pairs = [(x, n) for x in xs for n in (-2.5, 2.5)]
      found = [(np.searchsorted(x, n), np.searchsorted(x, n, side="right"), np.digitize(n, x)) for x, n in pairs]
      return found, [(np.isin(x, n), np.clip(x, n, None), np.clip(x, None, n), x.clip(n, 2.75)) for x, n in pairs]
