# A cast to an integer truncates floats and wraps integers, a cast to a float rounds once to the
# nearest (ties to even), and a cast to bool tests for nonzero.
kind: fallback
cases:
  - name: astype_keeps_small_values
    each:
      source: [bool, int8, uint8, int16, uint16, int32, uint32, int64, uint64, float16, bfloat16, float32, float64]
      targets:
        - [bool, int8, int16, int32, uint8]
        - [float16, float32, complex64]
        - [int64, float64, complex128]
        - [uint16, uint32, uint64]
    given: x = np.array([[0, 1, 2], [127, 64, 0]]).astype(source)
    program: return [np.astype(x, target) for target in targets]
  - name: astype_truncates_toward_zero
    each: {source: [float16, float32, float64], target: [int8, int32, int64]}
    given: x = np.array([2.75, -2.75, 0.5, -0.5, 1.5, -127.5, -0.0], dtype=source)
    program: return np.astype(x, target)
    expect: [2, -2, 0, 0, 1, -127, 0]
  - name: astype_reaches_the_top_of_an_integer_dtype
    each:
      value, source, target:
        - [255.9, float32, uint8]
        - [65504, float16, uint16]
        - [2147483520, float32, int32]
        - [2147483647.9, float64, int32]
        - [4294967295, float64, uint32]
        - [-9223372036854775808, float64, int64]
        - [18446744073709549568, float64, uint64]
    given: x = np.array([value], dtype=source)
    program: return np.astype(x, target)
  - name: astype_wraps_integers
    each:
      source, target:
        - [int32, int8]
        - [int32, uint8]
        - [int32, int16]
        - [int32, uint32]
        - [int64, int32]
        - [int64, uint8]
        - [int64, uint64]
        - [int8, uint8]
        - [int8, uint32]
        - [uint8, int8]
        - [uint32, int32]
        - [uint64, int64]
    given: &extremes |
      low, high = np.iinfo(source).min, np.iinfo(source).max
      x = np.array([low, low + 1, low // 3, high // 3, high // 2 + 1, high - 1, high], dtype=source)
    program: return np.astype(x, target)
  - name: astype_widens_integers_with_their_sign
    each: {"source, target": [[int8, int32], [uint8, int32], [int16, int64], [uint16, int32], [int32, int64], [uint32, int64]]}
    given: *extremes
    program: return np.astype(x, target)
  - name: astype_rounds_integer_extremes
    each: {source: [uint8, int16, int32, uint32, int64, uint64], target: [float32, float64]}
    given: *extremes
    program: return np.astype(x, target)
  - name: astype_rounds_ties_to_even
    each:
      power, source, target:
        - [2048, int32, float16]
        - [2048, float32, float16]
        - [256, float32, bfloat16]
        - [16777216, int32, float32]
        - [16777216, float64, float32]
        - [9007199254740992, int64, float64]
    given: x = np.array([power + 1, power + 3, -power - 1, -power - 3, 2 * power + 3], dtype=source)
    program: return np.astype(x, target)
  - name: astype_rounds_int64_to_float32_once
    given: x = np.array([2**60 + 2**36 + 1], dtype=np.int64)
    program: return np.astype(x, np.float32)
    expect: [1152921642045800448]
  - name: astype_keeps_special_values
    each:
      source, target:
        - [float32, float16]
        - [float32, bfloat16]
        - [float32, float64]
        - [float64, float32]
        - [float16, float32]
        - [bfloat16, float32]
        - [float32, complex64]
    given: x = np.array([np.nan, np.inf, -np.inf, -0.0, 0.1, -1 / 3]).astype(source)
    program: return np.astype(x, target)
  - name: astype_overflows_to_infinity
    each: {"edge, source, target": [[65520, float32, float16], [65520, int32, float16], [3.4028235677973366e+38, float64, float32]]}
    given: x = np.array([edge * 0.99999, edge, -edge, 2 * edge]).astype(source)
    program: return np.astype(x, target)
  - name: astype_underflows_gradually
    each: {"source, target": [[float32, float16], [float64, float32]]}
    given: x = np.array([0.5, 0.75, 1, -1.5, 2.5, -0.25], dtype=source) * float(np.finfo(target).smallest_subnormal)
    program: return np.astype(x, target)
  - name: astype_widens_subnormals_exactly
    each: {"source, target": [[float16, float32], [float32, float64]]}
    given: x = np.array([1, -3], dtype=source) * np.finfo(source).smallest_subnormal
    program: return np.astype(x, target)
  - name: astype_bool_of_floats
    each: {source: [float16, float32, float64]}
    given: x = np.array([0, -0.0, 0.25, -256, np.nan, np.inf, np.finfo(source).tiny], dtype=source)
    program: return np.astype(x, np.bool)
    expect: [false, false, true, true, true, true, true]
  - name: astype_bool_looks_at_every_bit
    each: {source: [int16, int32, int64]}
    given: x = np.array([0, 256, -1, np.iinfo(source).min], dtype=source)
    program: return np.astype(np.astype(x, np.bool), np.int32)
    expect: [0, 1, 1, 1]
  - name: astype_bool_looks_at_the_imaginary_part
    given: x = np.array([0, 1j, 2], dtype=np.complex64)
    program: return np.astype(x, np.bool)
    expect: [false, true, true]
  - name: astype_converts_both_complex_parts
    each: {"source, target": [[complex128, complex64], [complex64, complex128]]}
    given: x = np.array([0.1 - 0.7j, complex(np.inf, -0.0), complex(1, np.nan)], dtype=source)
    program: return np.astype(x, target)
  - name: astype_real_drops_the_imaginary_part
    given: x = np.array([1.5 + 2j, -3j + 1], dtype=np.complex64)
    program: return np.astype(x, np.float32)
    expect: [1.5, 1]
  - name: astype_there_and_back_is_not_the_identity
    each: {narrow: [int32, float16, bfloat16, bool]}
    given: x = np.array([0.1, -2.7, 2049.5], dtype=np.float32)
    program: return np.astype(np.astype(x, narrow), np.float32)
  - name: astype_method
    given: &matrix x = np.array([[1.5, -2.5, 0], [300.25, 5, -6]], dtype=np.float32)
    program: return x.astype(np.int32), x.astype(np.bool), x.astype(np.float16, copy=False)
  - name: astype_takes_names_and_python_types
    given: *matrix
    program: return x.astype("int16"), x.astype(int), x.astype(float), x.astype(bool)
  - name: astype_keeps_or_sets_the_memory_order
    given: *matrix
    program: return [np.ravel(x.astype(np.int32, order=order), order="K") for order in "KCFA"]
  - name: astype_obeys_casting
    each: {"target, casting": [[int32, same_kind], [float16, safe], [float64, "no"]]}
    given: *matrix
    program: return x.astype(target, casting=casting)
    raises: TypeError

  - name: view_reads_the_same_bits
    each: {"source, target": [[float32, int32], [float64, uint64], [float16, int16], [int8, uint8]]}
    given: x = np.array([[1, -2, 0], [-0.0, 100, 7]]).astype(source)
    program: return x.view(target)
  - name: view_resizes_the_last_axis
    program: |
      x = np.array([[1, -2], [258, 65536]], dtype=np.int32)
      return x.view(np.uint8), x.view(np.int16), x.view(np.int64), x[1:].view(np.int16)
  - name: view_pairs_floats_as_complex
    program: return np.array([1, 2, 3, -4], dtype=np.float32).view(np.complex64)
    expect: {$array: ["1+2j", "3-4j"], dtype: complex64}
  - name: view_needs_whole_items
    program: return np.zeros(3, dtype=np.uint8).view(np.int16)
    raises: ValueError
  - name: view_of_another_width_needs_a_contiguous_last_axis
    program: return np.zeros(4, dtype=np.int32)[::2].view(np.uint8)
    raises: ValueError

  - name: same_value_casting_takes_what_fits
    given: x = np.array([-0.0, 2, 255], dtype=np.float32)
    program: return x.astype(np.uint8, casting="same_value")
    expect: [0, 2, 255]

  - name: same_value_casting_refuses_to_round
    given: x = np.array([1, 2**24 + 1], dtype=np.int32)
    program: return x.astype(np.float32, casting="same_value")
    raises: ValueError
