# Diagonal k lies k places above the main one, and may lie outside the matrix. Triangles act on the
# last two axes, and what they drop becomes zero whatever it was.
kind: fallback
cases:
  - name: has_the_dtype_asked_for
    each:
      f: [np.eye, np.identity, np.tri]
      dtypes: [[bool, int8, int16, int32, uint8], [float16, float32, complex64], [int64, float64, complex128], [uint16, uint32, uint64]]
    program: return [f(2, dtype=dtype) for dtype in dtypes]
  - name: is_square_and_float64_by_default
    each: {f: [np.eye, np.identity, np.tri]}
    program: return f(3)
  - name: of_size_zero_and_one
    each: {f: [np.eye, np.identity, np.tri]}
    program: return f(0, dtype=np.float32), f(1, dtype=np.float32)
  - name: is_wide_or_tall
    each: {f: [np.eye, np.tri]}
    program: return f(2, 4, dtype=np.float32), f(5, 2, dtype=np.float32), f(2, 0, dtype=np.float32)
  - name: ones_follow_diagonal_k
    each: {f: [np.eye, np.tri], k: &offsets [1, -1, 3, -3, 9, -9]}
    program: return f(3, 4, k=k, dtype=np.float32), f(4, 2, k=k, dtype=np.float32)
  - name: size_must_not_be_negative
    each: {f: [np.eye, np.identity]}
    program: return f(-1, dtype=np.float32)
    raises: ValueError

  - name: triangle_includes_the_diagonal
    each: {f: &triangles [np.tril, np.triu]}
    given: &rectangles |
      wide = np.arange(1, 13, dtype=np.float32).reshape(3, 4)
      tall = np.arange(1, 9, dtype=np.float32).reshape(4, 2)
    program: return f(wide), f(tall)
  - name: triangle_ends_at_diagonal_k
    each: {f: *triangles, k: *offsets}
    given: *rectangles
    program: return f(wide, k=k), f(tall, k=k)
  - name: triangle_of_each_matrix_in_a_stack
    each: {f: *triangles}
    given: &cube x = np.arange(1, 25, dtype=np.float32).reshape(2, 3, 4)
    program: return f(x), f(x, k=-1)
  - name: triangle_zeroes_nan_and_infinity
    each: {f: *triangles}
    given: x = np.array([[1, np.nan, -2], [np.inf, 3, -np.inf], [-4, np.nan, 5]], dtype=np.float32)
    program: return f(x)
  - name: triangle_of_a_vector_repeats_it_as_rows
    each: {f: *triangles}
    given: &vector v = np.array([2, -3, 5], dtype=np.float32)
    program: return f(v)

  - name: vector_goes_on_diagonal_k
    each: {f: [np.diag, np.diagflat], k: [0, 2, -1]}
    given: *vector
    program: return f(v, k=k)
  - name: zeros_off_the_diagonal_stay_zero
    each: {f: [np.diag, np.diagflat]}
    given: v = np.array([np.nan, -np.inf, -1], dtype=np.float32)
    program: return f(v)
  - name: diagflat_flattens_by_rows
    given: x = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: return np.diagflat(x), np.diagflat(x, -1)
  - name: diag_reads_diagonal_k_of_a_matrix
    given: *rectangles
    program: return [np.diag(x, k=k) for x in (wide, tall) for k in (0, 1, -1, 3, -3)]
  - name: reads_the_diagonal_at_an_offset
    each: {f: [np.diagonal, np.linalg.diagonal], k: [0, 1, -2, 9, -9]}
    given: *rectangles
    program: return f(wide, offset=k), f(tall, offset=k)
  - name: diagonal_uses_the_first_two_axes_and_goes_last
    given: *cube
    program: return np.diagonal(x)
    expect: [[1, 17], [2, 18], [3, 19], [4, 20]]
  - name: linalg_diagonal_uses_the_last_two_axes
    given: *cube
    program: return np.linalg.diagonal(x)
    expect: [[1, 6, 11], [13, 18, 23]]
  - name: diagonal_offset_runs_along_axis2
    each: {"first, second": [[0, 2], [2, 0], [-1, -2], [1, 2]]}
    given: *cube
    program: return np.diagonal(x, offset=1, axis1=first, axis2=second)
  - name: diagonal_method
    given: *cube
    program: return x.diagonal(), x.diagonal(-1, 2, 1)
  - name: diag_needs_one_or_two_axes
    given: *cube
    program: return np.diag(x)
    raises: ValueError
  - name: diagonal_needs_two_axes
    each: {f: [np.diagonal, np.linalg.diagonal]}
    given: *vector
    program: return f(v)
    raises: ValueError
  - name: diagonal_needs_different_axes
    given: *cube
    program: return np.diagonal(x, axis1=2, axis2=-1)
    raises: ValueError

  - name: vander_has_decreasing_powers
    each: {dtype: [int8, int32, int64, float32, float64, complex128]}
    given: v = np.array([2, -3, 0, 100], dtype=dtype)
    program: return np.vander(v)
  - name: vander_takes_a_width_and_a_direction
    given: v = np.array([0.1, -1.5, 3], dtype=np.float64)
    program: return np.vander(v, N=5), np.vander(v, N=2, increasing=True), np.vander(v, increasing=True)
  - name: vander_zeroth_power_is_always_one
    given: v = np.array([0, np.nan, np.inf], dtype=np.float64)
    program: return np.vander(v, N=2), np.vander(v, N=1), np.vander(v, N=0)
  - name: vander_of_integers_is_exact
    given: v = np.array([3, -7], dtype=np.int64)
    program: return np.vander(v, N=23)
  - name: vander_needs_a_vector
    given: *cube
    program: return np.vander(x)
    raises: ValueError

  - name: meshgrid_swaps_the_first_two_axes_unless_ij
    each: {indexing: [xy, ij]}
    given: &three_vectors |
      a = np.array([1, 2], dtype=np.float32)
      b = np.array([10, 20, 30], dtype=np.float32)
      c = np.array([-1, -2, -3, -4], dtype=np.float32)
    program: return [tuple(np.meshgrid(*vectors, indexing=indexing)) for vectors in ([a], [a, b], [a, b, c])]
  - name: meshgrid_is_xy_by_default
    given: *three_vectors
    program: return np.meshgrid(a, b)[0]
    expect: [[1, 2], [1, 2], [1, 2]]
  - name: meshgrid_can_be_sparse
    each: {indexing: [xy, ij]}
    given: *three_vectors
    program: return tuple(np.meshgrid(a, b, c, sparse=True, indexing=indexing))
  - name: meshgrid_keeps_each_dtype
    given: a, b = np.array([1, 2], dtype=np.int8), np.array([0.5], dtype=np.float32)
    program: return tuple(np.meshgrid(a, b))
  - name: meshgrid_refuses_other_indexing
    given: *three_vectors
    program: return np.meshgrid(a, b, indexing="ji")
    raises: ValueError
