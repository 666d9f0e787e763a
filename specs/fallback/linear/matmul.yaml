# matmul multiplies the last two axes as matrices and broadcasts the others. A vector is a row on the
# left and a column on the right. Integers wrap, booleans use or and and, and NaN is never skipped.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: matmul_takes_rows_times_columns
    each: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, float32, float64, complex64, complex128]}
    given: |
      a = np.array([[1, 2, 3], [4, 0, 6]], dtype=dtype)
      b = np.array([[7, 1], [2, 9], [0, 5]], dtype=dtype)
    program: return np.matmul(a, b)
    expect: [[11, 34], [28, 34]]

  - name: matmul_keeps_full_precision
    each:
      dtype: [float16, float32, float64, complex64, complex128]
      left, right: [[[3, 5], [5, 4]], [[17, 33], [33, 9]]]
    given: &noise |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = (np.sin(i**3) + 1j * np.cos(i**2)).astype(dtype)
      b = (np.cos(j**3) + 1j * np.sin(j**2)).astype(dtype)
    program: return np.matmul(a, b)

  - name: matmul_handles_vectors_and_stacks
    each:
      dtype: [float32, int32]
      left, right:
        - [[4], [4]]
        - [[3], [3, 3]]
        - [[3, 3], [3]]
        - [[3], [2, 3, 4]]
        - [[2, 4, 3], [3]]
        - [[3, 1], [1, 4]]
        - [[2, 2, 2], [2, 2, 2]]
        - [[2, 3], [4, 3, 2]]
        - [[2, 1, 2, 3], [3, 3, 1]]
        - [[1, 2, 1, 2, 3], [2, 1, 2, 3, 2]]
    given: &whole_numbers |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = np.round(5 * np.sin(i**3) + 3j * np.cos(i**2)).astype(dtype)
      b = np.round(4 * np.cos(j**3) + 2j * np.sin(j**2)).astype(dtype)
    program: return np.matmul(a, b)

  - name: matmul_of_empty_axes_is_empty_or_zero
    each:
      dtype: [float32]
      left, right: [[[2, 0], [0, 3]], [[0, 2], [2, 3]], [[0], [0]], [[0, 2, 3], [1, 3, 2]]]
    given: *whole_numbers
    program: return np.matmul(a, b)

  - name: matmul_is_exact_across_block_boundaries
    each:
      dtype, left, right:
        - [float32, [7, 15], [15, 17]]
        - [float32, [16, 32], [32, 8]]
        - [float32, [65, 129], [129, 33]]
        - [float32, [130, 257], [257, 131]]
        - [float32, [3, 4099], [4099, 2]]
        - [float32, [1025, 9], [9]]
        - [float32, [300], [300, 70]]
        - [float32, [100003], [100003]]
        - [float32, [1031, 2, 3], [1031, 3, 2]]
        - [float64, [63, 65], [65, 67]]
        - [complex64, [33, 31], [31, 35]]
        - [int32, [33, 300], [300, 17]]
        - [int64, [9, 65], [65, 31]]
    given: *whole_numbers
    program: return np.matmul(a, b)

  - name: matmul_operator_multiplies_matrices
    each: {dtype: [float32, int64, complex128], "left, right": [[[3, 3], [3, 3]], [[2, 2, 3], [3]]]}
    given: *whole_numbers
    program: return a @ b

  - name: linalg_matmul_multiplies_matrices
    each: {dtype: [float32, float64, complex64], "left, right": [[[3, 3], [3, 3]], [[4], [2, 4, 3]]]}
    given: *noise
    program: return np.linalg.matmul(a, b)

  - name: matmul_in_place_reads_before_it_writes
    program: |
      a = np.array([[1, 2], [3, 4]], dtype=np.float32)
      a @= a
      return a
    expect: [[7, 10], [15, 22]]

  - name: matmul_by_its_own_transpose_is_not_conjugated
    each: {dtype: [float32, complex64], left: [[3, 4]], right: [[]]}
    given: *whole_numbers
    program: return np.matmul(a, a.T), np.matmul(a.T, a)

  - name: matmul_chains_with_a_bias_and_a_scale
    each: {dtype: [float32, float64], left: [[4, 4]], right: [[4, 4]]}
    given: *noise
    program: return np.maximum(2 * np.matmul(np.matmul(a, b), a) - b[0], b)

  - name: matmul_wraps_integers
    each: {dtype: [int8, uint8, int16, int32, uint32, int64, uint64]}
    given: |
      top = np.iinfo(dtype).max
      a = np.array([[top, top - 1], [1, 2]], dtype=dtype)
      b = np.array([[3, top], [2, 1]], dtype=dtype)
    program: return np.matmul(a, b)

  - name: matmul_keeps_integers_that_a_float_cannot_hold
    each: {"dtype, big": [[int32, 16777217], [int64, 9007199254740993]]}
    given: |
      a = np.array([[big, 2], [-big, 0]], dtype=dtype)
      b = np.array([[1, 3], [4, 0]], dtype=dtype)
    program: return np.matmul(a, b)

  - name: matmul_of_booleans_is_any_of_both
    given: |
      a = np.array([[True] * 256, [False] * 256])
      b = np.array([[True, False]] * 256)
    program: return np.matmul(a, b)
    expect: [[true, false], [false, false]]

  - name: matmul_does_not_skip_zeros_beside_nan_or_infinity
    each: {dtype: [float16, float32, float64]}
    given: |
      a = np.array([[np.nan, 1], [np.inf, 1], [0, 2], [np.inf, -np.inf]], dtype=dtype)
      b = np.array([[0, -1, np.inf], [3, 1, 1]], dtype=dtype)
    program: return np.matmul(a, b)
    expect: [[.nan, .nan, .nan], [.nan, -.inf, .inf], [6, 2, .nan], [.nan, -.inf, .nan]]

  - name: matmul_adds_float16_in_a_wider_type
    given: a = np.ones((2, 3000), dtype=np.float16)
    program: return np.matmul(a, a.T)
    expect: [[3000, 3000], [3000, 3000]]

  - name: matmul_promotes_mixed_dtypes
    each:
      first, second: [[int8, uint8], [int32, int64], [float32, float64], [int32, float32], [float64, complex64], [bool, int8]]
    given: |
      a = np.array([[100, 0], [-3, 7]]).astype(first)
      b = np.array([[200.1, 1], [2, 0]]).astype(np.float64 if second == np.float64 else np.int64).astype(second)
    program: return np.matmul(a, b)

  - name: matmul_computes_in_the_given_dtype
    given: a = np.array([[100, 100], [-100, 1]], dtype=np.int8)
    program: return np.matmul(a, a, dtype=np.int32)
    expect: [[0, 10100], [-10100, -9999]]

  - name: matmul_fills_out
    program: |
      a, out = np.array([[1, 2], [3, 4]], dtype=np.float32), np.ones((2, 2), dtype=np.float32)
      np.matmul(a, a, out=out)
      return out
    expect: [[7, 10], [15, 22]]

  - name: matmul_refuses_shapes_that_do_not_fit
    each:
      dtype: [float32]
      left, right: [[[2, 3], [2, 3]], [[2, 1], [3, 2]], [[3], [1]], [[2, 2, 2], [3, 2, 2]], [[], [2, 2]]]
    given: *whole_numbers
    program: return np.matmul(a, b)
    raises: ValueError
