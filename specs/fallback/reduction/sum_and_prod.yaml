# Sums and products start from 0 and 1. Booleans and small integers widen to 64 bits, integers wrap,
# and floats keep their dtype. A sum of small whole numbers is exact in any order.
kind: fallback
cases:
  - name: result_dtype
    each:
      f: [np.sum, np.prod]
      dtype: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64]
    given: x = np.array([[3, 1, 2], [5, 0, 4]]).astype(dtype)
    program: return f(x), f(x, axis=0), f(x, axis=1)

  - name: complex_parts_combine
    each: {f: [np.sum, np.prod], dtype: [complex64, complex128]}
    given: x = np.array([[1 + 2j, -3 + 1j, 2j], [0.5 - 1j, -2, 4 - 3j]], dtype=dtype)
    program: return f(x), f(x, axis=0), f(x, axis=1)

  - name: small_integers_widen_before_they_combine
    each: {f: [np.sum, np.prod], dtype: [int8, uint8, int16, uint16, int32, uint32]}
    given: |
      info = np.iinfo(dtype)
      x = np.array([[info.max, info.max], [info.min, info.max - 1]], dtype=dtype)
    program: return f(x, axis=0), f(x, axis=1)

  - name: integers_keep_digits_that_a_double_lacks
    each: {f: [np.sum, np.prod], dtype: [int64, uint64]}
    given: x = np.array([[2**53 + 1, 3, 1], [5, 2**55 + 3, 7]], dtype=dtype)
    program: return f(x, axis=0), f(x, axis=1)

  - name: the_widest_integers_wrap
    each: {f: [np.sum, np.prod], dtype: [int64, uint64]}
    given: x = np.array([np.iinfo(dtype).max, 3, 5], dtype=dtype)
    program: return f(x)

  - name: dtype_is_the_accumulator
    each:
      f: [np.sum, np.prod]
      source, dtype: [[int8, int8], [uint8, int16], [int32, float32], [float32, float64], [int64, uint8], [float32, complex64]]
    given: x = np.array([[100, 90, 3], [7, 120, 55]], dtype=source)
    program: return f(x, dtype=dtype), f(x, axis=0, dtype=dtype)

  - name: sum_casts_each_term_before_adding
    given: x = np.array([0.75, 1.75, 2.75, -0.5], dtype=np.float32)
    program: return np.sum(x, dtype=np.int32)
    expect: {$array: 3, dtype: int32}

  - name: sum_in_a_wider_dtype_keeps_small_terms
    each: {"source, dtype, big": [[float32, float64, 16777216], [float16, float32, 2048]]}
    given: x = np.array([[big, big], [1, 3], [0.5, 0.25]], dtype=source)
    program: return np.sum(x, dtype=dtype), np.sum(x, axis=0, dtype=dtype)

  - name: a_boolean_accumulator_is_logical
    each: {"f, truth": [[np.sum, true], [np.prod, false]]}
    given: x = np.array([1, -1, 0], dtype=np.int32)
    program: return f(x, dtype=np.bool)
    expect: $truth

  - name: doubles_keep_every_digit
    each: {f: [np.sum, np.prod], dtype: [float64, complex128]}
    given: x = (1 + np.arange(1, 25).reshape(4, 6) / 7e9).astype(dtype) * np.array([1, 0.3, -1.7, 1, 2.9, 0.7])
    program: return f(x), f(x, axis=0), f(x, axis=1)

  - name: fractions_round_within_their_dtype
    each: {f: [np.sum, np.prod], dtype: [float16, float32]}
    given: x = np.array([[0.1, -2.3, 1.7], [3.3, 0.7, -1.9]], dtype=dtype)
    program: return f(x), f(x, axis=0)

  - name: special_values_spread
    each: {f: [np.sum, np.prod], dtype: [float16, float32, float64]}
    given: |
      x = np.array([[1, np.nan, 2], [np.inf, 1, -2], [np.inf, 3, -np.inf], [0, 2, np.inf], [0, 1, np.nan]], dtype=dtype)
    program: return f(x, axis=1)

  - name: floats_overflow_to_infinity
    each: {f: [np.sum, np.prod], dtype: [float16, float32, float64]}
    given: x = np.array([[1, 1, 1], [-1, -1, -1]], dtype=dtype) * np.finfo(dtype).max
    program: return f(x, axis=1)
    expect: [.inf, -.inf]

  - name: sum_keeps_subnormals
    each: {dtype: [float32, float64]}
    given: x = np.array([1, 2, 5], dtype=dtype) * (np.finfo(dtype).smallest_normal / 64)
    program: return np.sum(x)

  - name: sum_of_float16_does_not_stall_at_2048
    given: x = np.ones(5000, dtype=np.float16)
    program: return np.sum(x)
    expect: {$array: 5000, dtype: float16}

  - name: sum_counts_more_booleans_than_a_byte_holds
    given: x = np.arange(70000).reshape(2, 35000) % 100 > 0
    program: return np.sum(x), np.sum(x, axis=1)

  - name: nothing_gives_the_identity
    each:
      f, identity: [[np.sum, 0], [np.prod, 1]]
      dtype: [int32, float32]
    given: x = np.zeros((0, 2), dtype=dtype)
    program: return f(x, axis=0)
    expect: [$identity, $identity]

  - name: initial_counts_once_in_each_result
    each: {f: [np.sum, np.prod], dtype: [int32, float32]}
    given: x = np.array([[3, -1, 2], [5, 7, -4]], dtype=dtype)
    program: return f(x, initial=10), f(x, axis=0, initial=-3), f(x[:0], axis=0, initial=6)

  - name: where_leaves_elements_out
    each: {f: [np.sum, np.prod]}
    given: |
      x = np.array([[3, np.nan, 2], [5, np.inf, -4]], dtype=np.float32)
      columns = np.array([True, False, True])
      cells = np.array([[False, False, False], [True, False, True]])
    program: return f(x, where=columns), f(x, axis=0, where=columns), f(x, axis=1, where=cells)

  - name: sum_needs_a_boolean_where
    given: |
      x = np.ones(3, dtype=np.float32)
      mask = np.array([0.5, 0, 1], dtype=np.float32)
    program: return np.sum(x, where=mask)
    raises: TypeError

  - name: sum_of_products_and_squares
    each: {dtype: [int32, float32]}
    given: |
      a = (np.arange(60).reshape(6, 10) % 7 - 3).astype(dtype)
      b = (np.arange(10) % 4 - 1).astype(dtype)
    program: return np.sum(a * b, axis=1), np.sum(a * a, axis=0), np.sum(np.sum(a + b, axis=0) * b)

  - name: sum_of_a_broadcast_counts_every_repeat
    given: x = np.array([[1], [2], [5]], dtype=np.float32)
    program: return np.sum(np.broadcast_to(x, (4, 3, 7)), axis=(0, 2))
    expect: [28, 56, 140]
