# Complex functions give principal values. On a branch cut the sign of zero picks the side, nothing overflows unless
# the result does, and infinities behave as in C99.
kind: fallback
cases:
  - name: all_four_quadrants
    each:
      f: [np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.sqrt, np.square, np.reciprocal, np.sin,
          np.cos, np.tan, np.arcsin, np.arccos, np.arctan, np.sinh, np.cosh, np.tanh, np.arcsinh, np.arccosh,
          np.arctanh, np.sinc, np.absolute, np.sign, np.angle, np.conjugate, np.negative, np.positive]
      dtype: &dtypes [complex64, complex128]
    given: z = (np.array([[-3.1], [-0.6], [0.2], [1.7]]) + np.array([-2.3, -0.4, 0.7, 4.9]) * 1j).astype(dtype)
    program: return f(z)

  - name: the_sign_of_zero_picks_the_side_of_a_cut_on_the_real_axis
    each:
      f: [np.sqrt, np.log, np.log2, np.log10, np.log1p, np.arcsin, np.arccos, np.arccosh, np.arctanh, np.angle]
      dtype: *dtypes
    given: |
      z = np.array([[complex(x, zero) for x in [-4, -1.5, -0.5, 0.5, 3]] for zero in [0.0, -0.0]], dtype=dtype)
    program: return f(z)

  - name: the_sign_of_zero_picks_the_side_of_a_cut_on_the_imaginary_axis
    each: {f: [np.arcsinh, np.arctan], dtype: *dtypes}
    given: |
      z = np.array([[complex(zero, y) for y in [-4, -0.5, 0.5, 3]] for zero in [0.0, -0.0]], dtype=dtype)
    program: return f(z)

  - name: no_needless_overflow_or_underflow
    each:
      f: [np.absolute, np.sign, np.angle, np.reciprocal, np.sqrt, np.log, np.arcsin, np.arccos, np.arctan, np.arcsinh,
          np.arccosh, np.arctanh]
      dtype, huge: [[complex64, 1.0e+30], [complex128, 1.0e+200]]
    given: z = (np.array([3 + 4j, -3 - 4j]) * np.array([[huge], [1e5], [1e-5], [1 / huge]])).astype(dtype)
    program: return f(z)

  - name: small_arguments_keep_their_digits
    each: {f: [np.expm1, np.sin, np.tan, np.sinh, np.tanh], dtype: *dtypes}
    given: z = np.array([1e-4 + 2e-4j, -3e-9 + 1e-9j, 1e-18 - 1e-18j], dtype=dtype)
    program: return f(z)

  - name: saturates_far_from_its_poles
    each:
      f, direction: [[np.tanh, 1], [np.tan, {$complex: "1j"}]]
      dtype: *dtypes
    given: z = (np.array([12 + 1j, -50 + 2j, 400 - 1j, -2000 - 3j]) * direction).astype(dtype)
    program: return f(z)

  - name: c99_values_at_zero_and_infinity
    each:
      f: [np.absolute, np.angle, np.sqrt, np.exp, np.log, np.sinh, np.cosh, np.arcsinh, np.arccos, np.arccosh,
          np.arctanh]
      dtype: *dtypes
    given: |
      inf = np.inf
      z = np.array([0, complex(inf, 0), complex(inf, 1), complex(-inf, 1), complex(1, inf), complex(1, -inf),
                    complex(np.nan, np.nan)], dtype=dtype)
    program: return f(z)

  - name: an_infinite_part_outweighs_nan_in_the_modulus
    each: {dtype: *dtypes}
    given: z = np.array([complex(np.inf, np.nan), complex(np.nan, -np.inf), complex(np.nan, 1)], dtype=dtype)
    program: return np.absolute(z)
    expect: [.inf, .inf, .nan]

  - name: sign_of_zero_is_zero
    each: {dtype: *dtypes}
    given: z = np.array([0, 2j, -5], dtype=dtype)
    program: return np.sign(z)

  - name: angle_in_degrees
    each: {dtype: [complex64, complex128, float32]}
    given: z = np.array([1, -2, 1 + 1j, -3j] if dtype != np.float32 else [1, -2], dtype=dtype)
    program: return np.angle(z, deg=True)

  - name: angle_of_a_real_number_is_zero_or_pi
    each: {dtype: [float32, float64]}
    given: x = np.array([2, -2, 0.0, -0.0, np.inf, -np.inf, np.nan], dtype=dtype)
    program: return np.angle(x)

  - name: conjugate_flips_the_sign_of_a_zero_or_infinite_imaginary_part
    each: {dtype: *dtypes}
    given: z = np.array([complex(1, 0.0), complex(-0.0, -0.0), complex(2, np.inf), complex(np.nan, 1)], dtype=dtype)
    program: return np.conjugate(z)

  - name: conj_method
    each: {dtype: [complex64, complex128, float32, int32, bool]}
    given: z = np.array([[1, 0], [3, 4]]).astype(dtype) * (1 - 2j if np.isdtype(dtype, 'complex floating') else True)
    program: return z.conj()

  - name: isreal_looks_at_the_imaginary_part
    each: {dtype: *dtypes}
    given: z = np.array([1, 1j, complex(2, -0.0), complex(np.nan, 0), complex(0, np.nan), 1 + 1e-30j], dtype=dtype)
    program: return np.isreal(z)
    expect: [true, false, true, true, false, false]

  - name: isreal_holds_for_every_real_dtype
    each: {dtype: [bool, int32, float32]}
    given: x = np.array([[0, 1], [1, 1]], dtype=dtype)
    program: return np.isreal(x)
    expect: [[true, true], [true, true]]
