# floor, ceil and trunc round in one direction; rint and round go to the nearest, and a tie to the even neighbour.
# A zero keeps the sign of the argument, and the dtype stays as it is.
kind: fallback
cases:
  - name: halves_and_signs
    each:
      f, result:
        - [np.floor, [-3.0, -2.0, -1.0, -1.0, -0.0, 0.0, 0.0, 1.0, 2.0, 2.0, 3.0]]
        - [np.ceil, [-2.0, -1.0, -0.0, -0.0, -0.0, 1.0, 1.0, 2.0, 3.0, 3.0, 3.0]]
        - [np.trunc, &toward_zero [-2.0, -1.0, -0.0, -0.0, -0.0, 0.0, 0.0, 1.0, 2.0, 2.0, 3.0]]
        - [np.fix, *toward_zero]
        - [np.rint, &to_even [-2.0, -2.0, -0.0, -0.0, -0.0, 0.0, 0.0, 2.0, 2.0, 3.0, 3.0]]
        - [np.round, *to_even]
      dtype: [float16, bfloat16, float32, float64]
    given: x = np.array([-2.5, -1.5, -0.5, -0.25, -0.0, 0.25, 0.5, 1.5, 2.5, 2.75, 3], dtype=dtype)
    program: return f(x)
    expect: $result

  # floor(x + 0.5) fails on the first row, and a detour through integers on the second.
  - name: the_last_bit_and_huge_numbers
    each:
      f: &roundings [np.floor, np.ceil, np.trunc, np.fix, np.rint, np.round]
      dtype: [float32, float64]
    given: |
      eps = float(np.finfo(dtype).eps)
      x = np.array([[0.5 - eps / 4, 0.5 + eps / 2, 1 / eps + 1, 0.5 - 1 / eps, 1 - eps / 2, -1e-30],
                    [3e9, -1e19, 3e38, np.inf, -np.inf, np.nan]], dtype=dtype)
    program: return f(x)

  - name: integers_stay_as_they_are
    each: {f: [np.floor, np.ceil, np.trunc, np.fix, np.round], dtype: [uint8, int32, int64]}
    given: x = np.array([0, 3, np.iinfo(dtype).min + 1, np.iinfo(dtype).max - 2], dtype=dtype)
    program: return f(x)

  - name: complex_parts_are_rounded_separately
    each: {f: [np.rint, np.round], dtype: [complex64, complex128]}
    given: z = np.array([2.5 - 1.5j, -0.7 + 3.2j], dtype=dtype)
    program: return f(z)

  - name: complex_numbers_have_no_direction
    each: {f: [np.floor, np.ceil, np.trunc]}
    given: z = np.array([2.5 - 1.5j], dtype=np.complex64)
    program: return f(z)
    raises: TypeError

  - name: round_to_decimal_places
    each: {decimals: [1, 2, 3, -1, -2], dtype: [float32, float64]}
    given: x = np.array([[0.25, 0.375, -0.125, 3.14159, -0.0004], [25, 35, -250, 1234.5678, np.nan]], dtype=dtype)
    program: return np.round(x, decimals)

  - name: round_integers_to_tens_and_hundreds
    each:
      dtype: [int16, int64]
      decimals, result:
        - [-1, [20, 20, -20, 250, 350, -1270]]
        - [-2, [0, 0, 0, 200, 400, -1300]]
        - [2, [15, 25, -25, 250, 350, -1267]]
    given: x = np.array([15, 25, -25, 250, 350, -1267], dtype=dtype)
    program: return np.round(x, decimals=decimals)
    expect: $result

  - name: round_complex_numbers_to_decimal_places
    given: z = np.array([1.25 - 3.14159j], dtype=np.complex128)
    program: return np.round(z, 1)

  - name: round_works_in_the_dtype_of_out
    given: x, out = np.array([1260], dtype=np.int32), np.zeros(1, dtype=np.int32)
    program: return np.round(x, -2, out=out)
    raises: TypeError

  - name: round_method
    each: {dtype: [float32, float64]}
    given: x = np.array([0.5, 1.5, -2.25, 17.75], dtype=dtype)
    program: return x.round(), x.round(1), x.round(decimals=-1)
    expect: {$tuple: [[0.0, 2.0, -2.0, 18.0], [0.5, 1.5, -2.2, 17.8], [0.0, 0.0, -0.0, 20.0]]}
