# A function of one operand is right in every dtype and at every magnitude, under each of its names.
kind: fallback
cases:
  - name: maths_of_every_integer_dtype
    each:
      f: [np.sqrt, np.cbrt, np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.sin, np.cos, np.tan,
          np.asin, np.acos, np.atan, np.sinh, np.cosh, np.tanh, np.asinh, np.acosh, np.atanh, np.arcsin, np.arccos,
          np.arctan, np.arcsinh, np.arccosh, np.arctanh, np.deg2rad, np.rad2deg, np.degrees, np.radians, np.sinc, np.i0,
          np.angle]
    given: |
      signed = [np.array([-3, -1, 0, 1, 2, 9], dtype=t) for t in (np.int8, np.int16, np.int32, np.int64)]
      unsigned = [np.array([0, 1, 2, 9], dtype=t) for t in (np.uint8, np.uint16, np.uint32, np.uint64)]
    program: return [f(x) for x in signed + unsigned]

  - name: of_integer_extremes
    each:
      f: [np.abs, np.absolute, np.fabs, np.negative, np.positive, np.sign, np.square, np.conj, np.conjugate, np.real,
          np.imag, np.floor, np.ceil, np.trunc, np.fix, np.rint, np.round, np.isnan, np.isinf, np.isfinite, np.isposinf,
          np.isneginf, np.isreal, np.signbit, np.nan_to_num, np.logical_not, np.invert, np.bitwise_invert,
          np.bitwise_not, np.sqrt, np.log, np.log2, np.log10]
    given: |
      limits = [np.iinfo(t) for t in (np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64)]
      xs = [np.array([i.min, i.min + 1, 0, 3, i.max // 2 + 1, i.max - 2, i.max], dtype=i.dtype) for i in limits]
    program: return [f(x) for x in xs]

  # Libraries change formula from one range to the next, and the ends of a range are where a formula gives out.
  - name: at_every_magnitude
    each:
      f: [np.sqrt, np.cbrt, np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.sin, np.cos, np.tan,
          np.asin, np.acos, np.atan, np.sinh, np.cosh, np.tanh, np.asinh, np.acosh, np.atanh, np.arcsin, np.arccos,
          np.arctan, np.arcsinh, np.arccosh, np.arctanh, np.deg2rad, np.rad2deg, np.degrees, np.radians, np.abs,
          np.fabs, np.sign, np.floor, np.ceil, np.trunc, np.fix, np.rint, np.round, np.isinf, np.isfinite, np.isposinf,
          np.isneginf, np.nan_to_num]
    given: |
      def magnitudes(dtype):
          info = np.finfo(dtype)
          powers = np.linspace(info.minexp + 8, info.maxexp - 8, 41).astype(np.int64)
          near_one = np.ldexp(1.3, -np.arange(1, info.nmant, 3))
          halves = np.array([0.5, 1.5, 2.5, 0.5 - info.eps / 4, 1 / info.eps - 0.5, 1 / info.eps + 1, info.max / 64])
          x = np.concatenate([[0, 1, np.inf], np.ldexp(1.37, powers), near_one, 1 - near_one, 1 + near_one, halves])
          x = np.concatenate([x, np.arange(1, 40) * 0.237])
          return np.concatenate([x, -x, [np.nan]]).astype(dtype)

      xs = [magnitudes(t) for t in (np.float16, np.float32, np.float64)]
    program: return [f(x) for x in xs]

  - name: of_complex_numbers_in_both_widths
    each:
      f: [np.abs, np.conj, np.real, np.imag, np.acos, np.acosh, np.asin, np.asinh, np.atan, np.atanh, np.isreal,
          np.logical_not]
    given: |
      values = [0.3 + 0.4j, -2.1 + 1.7j, -0.1 - 3.3j, 0.7j, 0.6, 0, 3e-9 - 1e-9j, 1e25 + 3e25j]
      zs = [np.array(values, dtype=t) for t in (np.complex64, np.complex128)]
    program: return [f(z) for z in zs]

  - name: second_name_of_any_shape
    each:
      f, dtype: &second_names
        [[np.abs, float32], [np.acos, float32], [np.acosh, float32], [np.asin, float32], [np.asinh, float32],
         [np.atan, float32], [np.atanh, float32], [np.degrees, float32], [np.radians, float32], [np.conj, complex64],
         [np.real, complex64], [np.imag, complex64], [np.bitwise_invert, int8], [np.bitwise_not, int8], [np.invert,
          int8]]
    given: |
      row = np.array([-0.625, 1.5, 0.25]) + (2j if dtype == np.complex64 else 0)
      xs = [np.array(x, dtype=dtype) for x in (row[0], row[1:2], np.tile(row, (0, 1)), np.tile(row, (2, 1, 2, 1, 1)))]
    program: return [f(x) for x in xs]

  - name: second_name_of_a_long_operand
    each: {"f, dtype": *second_names}
    given: |
      values = (np.arange(66015) * 7919 % 1009 - 300.5) / (8 if dtype == np.int8 else 500)
      x = (values * (1 + 2j if dtype == np.complex64 else 1)).astype(dtype)
      x[-3:] = [2, 0.625, 3]
    program: return f(x)

  # An element that is never written is often false, so the last ones are true.
  - name: is_true_at_the_end_of_a_long_operand
    each:
      f, last: [[np.isnan, .nan], [np.isinf, -.inf], [np.isposinf, .inf], [np.isneginf, -.inf], [np.signbit, -0.0],
                [np.logical_not, 0]]
    given: x = np.append(np.ones(66013), [last, last]).astype(np.float16)
    program: return f(x), f(x[-1031:])
