# Bitwise functions work on every bit of a two's complement integer. Logical functions work on truth values, and
# anything but zero is true, NaN too.
kind: fallback
cases:
  - name: every_bit_counts
    each:
      f: [np.bitwise_and, np.bitwise_or, np.bitwise_xor]
      dtype: &integers [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    given: |
      patterns = np.array([0, 1, 6, -1, -6, 0x5A5A5A5A5A5A5A5A, -0x0F1E2D3C4B5A6978]).astype(dtype)
      a, b = np.meshgrid(patterns, patterns[1:])
    program: return f(a, b)

  - name: invert_flips_every_bit
    each: {dtype: *integers}
    given: x = np.array([[0, 1, -1], [-6, np.iinfo(dtype).max // 2, 0x5A5A5A5A5A5A5A5A]]).astype(dtype)
    program: return np.invert(x)

  - name: truth_table
    each:
      f, result:
        - [np.bitwise_and, [false, false, false, true]]
        - [np.bitwise_or, [false, true, true, true]]
        - [np.bitwise_xor, [false, true, true, false]]
        - [np.logical_and, [false, false, false, true]]
        - [np.logical_or, [false, true, true, true]]
        - [np.logical_xor, [false, true, true, false]]
    given: a, b = np.array([[False, False, True, True], [False, True, False, True]])
    program: return f(a, b)
    expect: $result

  - name: negates_booleans
    each: {f: [np.invert, np.logical_not]}
    given: x = np.array([[True, False], [False, False]])
    program: return f(x)
    expect: [[false, true], [true, true]]

  - name: shifts_fill_with_zeros_or_the_sign
    each: {f: &shifts [np.left_shift, np.right_shift], dtype: *integers}
    given: |
      bits = np.iinfo(dtype).bits
      patterns = np.array([1, 101, -1, -101, 0x5A5A5A5A5A5A5A5B]).astype(dtype)
      a, counts = np.meshgrid(patterns, np.array([0, 1, 3, bits // 2, bits - 1], dtype=dtype))
    program: return f(a, counts)

  - name: a_count_past_the_width_shifts_everything_out
    each: {f: *shifts, dtype: [int8, int32, int64, uint32]}
    given: |
      bits = np.iinfo(dtype).bits
      a, counts = np.meshgrid(np.array([5, -5]).astype(dtype), np.array([bits, bits + 1, 100], dtype=dtype))
    program: return f(a, counts)

  - name: floats_have_no_bits
    each: {f: [np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.left_shift, np.right_shift]}
    given: x = np.array([1, 2], dtype=np.float32)
    program: return f(x, x)
    raises: TypeError

  - name: invert_refuses_floats
    given: x = np.array([1, 2], dtype=np.float32)
    program: return np.invert(x)
    raises: TypeError

  - name: any_integer_but_zero_is_true
    each: {f: &logical [np.logical_and, np.logical_or, np.logical_xor], dtype: [uint8, int32, int64]}
    given: a, b = np.meshgrid(*[np.array([0, 1, 2, -1, np.iinfo(dtype).max // 2 + 1]).astype(dtype)] * 2)
    program: return f(a, b)

  - name: any_float_but_zero_is_true
    each: {f: *logical, dtype: [float32, float64]}
    given: a, b = np.meshgrid(*[np.array([0.0, -0.0, 0.25, -3, np.finfo(dtype).tiny, np.inf, np.nan], dtype=dtype)] * 2)
    program: return f(a, b)

  - name: an_imaginary_number_is_true
    each: {f: *logical}
    given: a, b = np.meshgrid(*[np.array([0, 1j, 2], dtype=np.complex64)] * 2)
    program: return f(a, b)

  - name: logical_not_is_true_only_for_zero
    each:
      dtype, values:
        - [int8, [0, 1, 2, -128]]
        - [int64, [0, -1, 256, 4294967296]]
        - [float32, [-0.0, 0.25, .nan, -.inf]]
        - [float64, [0.0, 1.0e-300, .nan, .inf]]
        - [complex64, [0, {$complex: "1j"}, 2, .nan]]
    given: x = np.array(values, dtype=dtype)
    program: return np.logical_not(x)
    expect: [true, false, false, false]
