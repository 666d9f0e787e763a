# A function of a real number is accurate to a few ULPs of its dtype over the whole range, also where the textbook
# formula cancels or overflows. Zeros keep their sign, and an argument outside the domain gives NaN, not an error.
kind: fallback
cases:
  - name: everyday_arguments
    each:
      f, low, high:
        - [np.exp, -9, 9]
        - [np.exp2, -12, 12]
        - [np.expm1, -3, 3]
        - [np.log, 0, 9]
        - [np.log2, 0, 9]
        - [np.log10, 0, 30]
        - [np.log1p, -1, 4]
        - [np.sqrt, 0, 50]
        - [np.cbrt, -50, 50]
        - [np.reciprocal, -9, 9]
        - [np.square, -9, 9]
        - [np.sin, -13, 13]
        - [np.cos, -13, 13]
        - [np.tan, -5, 5]
        - [np.arcsin, -1, 1]
        - [np.arccos, -1, 1]
        - [np.arctan, -4, 4]
        - [np.sinh, -5, 5]
        - [np.cosh, -5, 5]
        - [np.tanh, -4, 4]
        - [np.arcsinh, -6, 6]
        - [np.arccosh, 1, 9]
        - [np.arctanh, -1, 1]
        - [np.deg2rad, -720, 720]
        - [np.rad2deg, -13, 13]
        - [np.sinc, -4, 4]
        - [np.i0, -10, 10]
      dtype: [float16, bfloat16, float32, float64]
    given: x = (low + (high - low) * (np.arange(96) * 37 % 96 + 0.37) / 96).astype(dtype).reshape(8, 12)
    program: return f(x)

  - name: zeros_infinities_and_nan
    each:
      f: &functions
        [np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.sqrt, np.cbrt, np.reciprocal, np.square,
         np.sin, np.cos, np.tan, np.arcsin, np.arccos, np.arctan, np.sinh, np.cosh, np.tanh, np.arcsinh, np.arccosh,
         np.arctanh, np.deg2rad, np.rad2deg, np.sinc]
      dtype: [float16, float32, float64]
    given: x = np.array([0.0, -0.0, 1, -1, 2, -2, np.inf, -np.inf, np.nan], dtype=dtype)
    program: return f(x)

  # Here exp(x) - 1, log(1 + x) and the like lose every digit.
  - name: small_arguments
    each:
      f: *functions
      dtype, smallest: [[float32, 1.0e-18], [float64, 1.0e-150]]
    given: |
      x = np.concatenate([np.geomspace(smallest, 1e-9, 12), np.geomspace(3e-9, 0.3, 36)]).astype(dtype)
      x = np.stack([x, -x])
    program: return f(x)

  # Here x * x and exp(x) overflow although the result does not, and a short value of pi misses the period.
  - name: large_arguments
    each:
      f: [np.log, np.log2, np.log10, np.log1p, np.sqrt, np.cbrt, np.reciprocal, np.square, np.sin, np.cos, np.tan,
          np.arctan, np.tanh, np.arcsinh, np.arccosh, np.deg2rad, np.rad2deg]
      dtype, largest: [[float16, 65000.0], [float32, 3.0e+38], [float64, 1.7e+308]]
    given: |
      x = np.concatenate([np.geomspace(11, min(largest, 1e10), 30), np.geomspace(1001, largest, 18)]).astype(dtype)
      x = np.stack([x, -x])
    program: return f(x)

  - name: subnormal_arguments_are_not_flushed
    each:
      f: [np.expm1, np.log, np.log2, np.log10, np.log1p, np.sqrt, np.cbrt, np.reciprocal, np.sin, np.tan, np.arcsin,
          np.arctan, np.sinh, np.tanh, np.arcsinh, np.arctanh, np.rad2deg]
      dtype, unit: [[float32, 1.0e-39], [float64, 1.0e-308]]
    given: x = (np.array([1, -1, 0.6, 0.03, 1e-4]) * unit).astype(dtype)
    program: return f(x)

  - name: finite_up_to_the_edge_of_overflow
    each:
      f, shift: [[np.exp, 0], [np.expm1, 0], [np.sinh, 0.69], [np.cosh, 0.69]]
      dtype, edge: [[float16, 11.08], [float32, 88.72], [float64, 709.78]]
    given: |
      x = np.array([edge / 4, edge / 2, edge - 3, edge + shift - 0.1, edge + shift + 0.1, edge * 2, edge * 100])
      x = np.concatenate([x, -x[:3], -x[-2:]]).astype(dtype)
    program: return f(x)

  - name: exp2_covers_every_exponent
    each: {"dtype, top": [[float16, 16], [float32, 128], [float64, 1024]]}
    given: x = np.array([top - 1, top - 0.25, top, top * 4, 3 - top, -top * 4, 0.5, -3], dtype=dtype)
    program: return np.exp2(x)

  - name: underflow_is_gradual
    each:
      f, scale: [[np.exp, 0.693], [np.exp2, 1]]
      dtype, bottom: [[float32, -126], [float64, -1022]]
    given: x = ((bottom - np.array([0.5, 3, 9, 17, 70])) * scale).astype(dtype)
    program: return f(x)

  - name: arguments_next_to_one
    each:
      f: [np.log, np.log2, np.log10, np.log1p, np.arcsin, np.arccos, np.arccosh, np.arctanh]
      dtype, digits: [[float32, 23], [float64, 52]]
    given: |
      step = 2.0 ** -np.linspace(2, digits, 18)
      x = np.stack([1 - step, 1 + step, step - 1, -1 - step]).astype(dtype)
    program: return f(x)

  - name: arguments_next_to_multiples_of_half_pi
    each: {f: [np.sin, np.cos, np.tan], dtype: [float32, float64]}
    given: x = (np.array([1, 2, 3, 4, -1, -2, 7, 29, 100, 161, 226, 1001, 33102]) * (np.pi / 2)).astype(dtype)
    program: return f(x)

  - name: integers_become_the_narrowest_float_that_holds_them
    each:
      f: [np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.sqrt, np.cbrt, np.fabs, np.rint, np.sin,
          np.cos, np.tan, np.arcsin, np.arccos, np.arctan, np.sinh, np.cosh, np.tanh, np.arcsinh, np.arccosh,
          np.arctanh, np.deg2rad, np.rad2deg, np.sinc, np.i0]
      dtype: [uint8, int32]
    given: x = np.array([0, 1, 2, 3, 7, 10], dtype=dtype)
    program: return f(x)

  - name: every_integer_width_has_its_float
    each:
      f: [np.sqrt, np.sin]
      dtype, result: [[bool, float16], [int8, float16], [int16, float32], [uint16, float32], [uint32, float64],
                      [int64, float64], [uint64, float64]]
    given: x = np.array([0], dtype=dtype)
    program: return f(x)
    expect: {$array: [0.0], dtype: $result}

  - name: wide_integers_keep_their_digits
    each: {f: [np.sqrt, np.log, np.sin, np.cbrt], dtype: [int64, uint64]}
    given: x = np.array([16777217, 2**40 + 1, 2**62 + 2**20, np.iinfo(dtype).max], dtype=dtype)
    program: return f(x)

  - name: i0_is_even_and_grows_like_an_exponential
    each: {"dtype, edge": [[float32, 88], [float64, 709]]}
    given: x = np.array([0, 1e-9, 3.75, -3.75, 8, 8.01, -20, 50, edge, -edge, 2 * edge, np.nan], dtype=dtype)
    program: return np.i0(x)

  - name: refuses_complex_numbers
    each: {f: [np.cbrt, np.fabs, np.deg2rad, np.rad2deg, np.i0]}
    given: z = np.array([1 + 2j], dtype=np.complex64)
    program: return f(z)
    raises: TypeError
