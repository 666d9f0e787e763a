# Everything but zero is true: negatives, fractions, NaN, subnormals and imaginary numbers too.
# `all` of nothing is true and `any` of nothing is false.
kind: fallback
cases:
  - name: integers_whose_bits_cancel_or_lie_high
    each:
      f: &tests [np.all, np.any, np.count_nonzero]
      dtype: [bool, int8, uint8, int16, uint16, int32, uint32, int64, uint64]
    given: |
      high = 1 << (8 * np.dtype(dtype).itemsize - 2)
      x = np.array([[1, 2, 4, 8], [0, 0, 0, 0], [1, -1, 0, 0], [high, high, high, high], [0, 0, 0, high]]).astype(dtype)
    program: return f(x, axis=1), f(x, axis=0), f(x)

  - name: floats_that_are_not_zero
    each: {f: *tests, dtype: [float16, float32, float64]}
    given: |
      tiny = np.finfo(dtype).smallest_normal
      x = np.array([[0.0, -0.0], [np.nan, np.nan], [np.inf, -np.inf], [0.25, -0.25], [tiny, tiny], [0, tiny]], dtype=dtype)
    program: return f(x, axis=1)

  - name: a_subnormal_is_true
    each: {f: *tests}
    given: x = np.array([1e-42, -1e-44], dtype=np.float32)
    program: return f(x)

  - name: either_complex_part_counts
    each: {f: *tests, dtype: [complex64, complex128]}
    given: x = np.array([[1j, -2j], [0, 0], [1 - 1j, 3], [0, 1j]], dtype=dtype)
    program: return f(x, axis=1)

  - name: booleans_along_several_axes
    each: {f: *tests, share: [1, 6]}
    given: x = np.arange(48).reshape(4, 3, 2, 2) ** 2 % 23 % 7 < share
    program: return f(x, axis=0), f(x, axis=(1, 3)), f(x, axis=(2, 3), keepdims=True), f(x, axis=(0, -1))

  - name: nothing
    each: {"f, answer": [[np.all, true], [np.any, false], [np.count_nonzero, 0]]}
    given: x = np.zeros((2, 0), dtype=np.bool)
    program: return f(x), f(x, axis=1)
    expect: {$tuple: [$answer, [$answer, $answer]]}

  - name: where_leaves_elements_out
    each: {f: [np.all, np.any]}
    given: |
      x = np.array([[True, False], [True, False], [True, False]])
      mask = np.array([[True, False], [False, True], [False, False]])
    program: return f(x, axis=1, where=mask)
