# A Python constant invites a cheaper operation: a reciprocal for a divisor, a root for an exponent, a mask or a shift
# for a power of two. The answer must still be that of the operation as written.
kind: fallback
cases:
  - name: the_sign_of_a_python_zero_counts
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.true_divide, np.floor_divide, np.remainder, np.fmod,
          np.copysign, np.atan2, np.arctan2, np.nextafter, np.heaviside]
    given: &signs x = np.array([2.5, -3, 0, -0.0], dtype=np.float32)
    program: return f(x, -0.0), f(x, 0.0), f(-0.0, x), f(0.0, x)

  - name: the_sign_of_a_python_zero_counts_in_operators
    given: *signs
    program: return [(x + z, z + x, x - z, z - x, x * z, z * x, x / z, z / x, z % x) for z in (-0.0, 0.0)]

  - name: a_python_infinity_on_either_side
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.maximum, np.minimum, np.fmax, np.fmin, np.copysign, np.atan2,
          np.hypot, np.logaddexp, np.nextafter, np.equal, np.less, np.greater_equal, np.isclose]
    given: x = np.array([2.5, -3, np.inf, -np.inf, np.nan], dtype=np.float32)
    program: return f(x, np.inf), f(x, -np.inf), f(np.inf, x), f(-np.inf, x)

  - name: the_power_operator_keeps_the_special_cases
    each: {dtype: &floats [float16, float32, float64]}
    given: x = np.array([-np.inf, -2, -0.0, 0, 4, np.inf, np.nan], dtype=dtype)
    program: return [x**n for n in (-3, -2, -1, 0, 1, 2, 3, -2.0, -1.0, -0.5, 0.25, 1.5)], [n**x for n in (0, 1, 2, 10)]

  - name: a_divisor_whose_reciprocal_overflows
    each:
      dtype, tiny: [[float16, 1.0e-5], [float32, 1.0e-39], [float64, 1.0e-310]]
    given: x = np.array([3 * tiny, -40 * tiny, 0], dtype=dtype)
    program: |
      in_place = x.copy()
      in_place /= tiny
      return np.divide(x, tiny), np.true_divide(x, tiny), x / tiny, in_place

  - name: a_quotient_by_a_constant_is_rounded_once
    each: {dtype: *floats}
    given: x = np.arange(1, 50, dtype=dtype)
    program: return [(np.divide(x, n), np.true_divide(x, n), x / n) for n in (49, 0.3)]

  - name: integers_by_a_power_of_two_of_either_sign
    each: {f: [np.floor_divide, np.remainder, np.mod, np.fmod, np.divmod, np.multiply, np.gcd, np.lcm]}
    given: &integers vectors = [np.array([-9, -8, -1, 0, 5, 8], dtype=t) for t in (np.int8, np.int32, np.int64)]
    program: return [f(x, n) for x in vectors for n in (-4, -1, 2, 8)]

  - name: operators_by_a_power_of_two_of_either_sign
    each: {n: [-4, -1, 2, 8]}
    given: *integers
    program: |
      results = []
      for x in vectors:
          quotient, rest = x.copy(), x.copy()
          quotient //= n
          rest %= n
          results.append((x // n, x % n, divmod(x, n), x * n, quotient, rest))
      return results

  # The quotients round up to whole numbers, which their floors must stay below.
  - name: a_floor_is_taken_of_the_exact_quotient
    each:
      dtype, step: [[float16, 0.3], [float32, 0.1], [float64, 0.1]]
    given: x, y = np.array([1, -1, 2, 3, 6, -9], dtype=dtype), np.full(6, step, dtype=dtype)
    program: |
      quotient, rest = x.copy(), x.copy()
      quotient //= y
      rest %= y
      functions = [f(x, d) for f in (np.floor_divide, np.remainder, np.fmod, np.divmod) for d in (y, step)]
      return functions, [(x // d, x % d, divmod(x, d)) for d in (y, step)], 6 // y, 6 % y, quotient, rest
