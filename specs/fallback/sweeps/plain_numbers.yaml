# Zero, a negative number and a boolean invite shortcuts: x * 0, 0 - x and x + True each look like something simpler.
kind: fallback
cases:
  - name: zero_on_either_side
    each:
      f: &real [np.add, np.subtract, np.multiply, np.divide, np.true_divide, np.floor_divide, np.mod, np.fmod, np.pow,
                np.float_power, np.maximum, np.minimum, np.fmax, np.fmin, np.hypot, np.atan2, np.arctan2, np.copysign,
                np.heaviside, np.logaddexp, np.logaddexp2, np.equal, np.not_equal, np.less, np.isclose,
                np.logical_and, np.logical_or, np.logical_xor]
    given: &signs x = np.array([2.5, -3, 0.75], dtype=np.float32)
    program: return f(x, 0), f(0, x)

  - name: a_negative_integer_on_either_side
    each: {f: *real}
    given: x = np.array([2, -3, 7], dtype=np.float32)
    program: return f(x, -3), f(-3, x)

  - name: a_boolean_is_zero_or_one
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.remainder, np.maximum, np.minimum, np.equal, np.less]
    given: *signs
    program: return f(x, True), f(False, x)

  - name: beside_integers
    each: {f: [np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.gcd, np.lcm]}
    given: &whole x = np.array([12, -9, 0, 5], dtype=np.int32)
    program: return f(x, 0), f(0, x), f(x, -6), f(-6, x)

  - name: in_shifts
    each: {f: [np.left_shift, np.right_shift, np.bitwise_left_shift, np.bitwise_right_shift]}
    given: x = np.array([0, 1, 4], dtype=np.int32)
    program: return f(x, 0), f(0, x), f(-37, x)

  - name: divmod_of_a_negative_number
    given: x = np.array([5, -4, 7], dtype=np.int32)
    program: return np.divmod(x, -3), np.divmod(-13, x)

  - name: appended
    given: *whole
    program: return np.append(x, 0), np.append(x, -4), np.diff(x, prepend=-4, append=0)

  - name: as_a_fill
    given: *whole
    program: return np.full_like(x, 0), np.full((2,), 0, dtype=np.int32), np.full_like(x, True), np.select([x > 0], [x], 0)

  - name: as_a_fill_in_place
    given: *whole
    program: |
      x.fill(0)
      return x

  - name: as_a_bound
    given: *whole
    program: return x.clip(-20, -4), x.clip(-4, 0), np.clip(x, -20, -4)

  - name: a_number_alone_is_a_double
    each:
      f: [np.sin, np.cos, np.tan, np.sinh, np.cosh, np.tanh, np.atan, np.arctan, np.asinh, np.arcsinh, np.exp, np.exp2,
          np.expm1, np.log, np.log2, np.log10, np.log1p, np.sqrt, np.cbrt, np.fabs, np.rint, np.sinc, np.deg2rad,
          np.rad2deg]
    program: return f(3), f(0.3)

  - name: a_number_alone_keeps_its_kind
    each:
      f: [np.abs, np.absolute, np.negative, np.positive, np.sign, np.square, np.conj, np.ceil, np.floor, np.trunc,
          np.isnan, np.isinf, np.isfinite, np.signbit, np.logical_not]
    program: return f(-3), f(-2.5)
