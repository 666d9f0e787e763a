# svd gives orthonormal U and Vh and real singular values that descend. Their phases are free, so cases
# check products. pinv and matrix_rank treat singular values up to a cutoff as zero.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: svd_multiplies_back
    each:
      full: [false, true]
      dtype, shape:
        - [float32, [1, 1]]
        - [float32, [3, 3]]
        - [float32, [5, 2]]
        - [float32, [2, 4]]
        - [float32, [2, 2, 3, 2]]
        - [float64, [4, 3]]
        - [complex64, [2, 4]]
        - [complex128, [2, 4, 3]]
        - [float64, [35, 27]]
        - [float32, [0, 2]]
    given: &noise |
      k = np.cumsum(np.ones(shape)).reshape(shape)
      x = (np.sin(k**3) + 1j * np.cos(k**2)).astype(dtype)
    program: |
      u, s, vh = np.linalg.svd(x, full_matrices=full)
      count = s.shape[-1]
      product = (u[..., :count] * s[..., None, :]) @ vh[..., :count, :]
      return s, product, np.conj(np.moveaxis(u, -1, -2)) @ u, vh @ np.conj(np.moveaxis(vh, -1, -2))

  - name: svd_is_full_by_default_and_names_its_results
    given: x = np.array([[0, -2], [3, 0], [0, 0]], dtype=np.float32)
    program: |
      result = np.linalg.svd(x)
      return np.abs(result.U), result.S, np.abs(result.Vh)
    expect: {$tuple: [[[0, 1, 0], [1, 0, 0], [0, 0, 1]], [3, 2], [[1, 0], [0, 1]]]}

  - name: svd_stays_orthonormal_where_values_repeat_or_vanish
    each: {rows: [[[1, 2], [2, 4], [3, 6]], [[0, 0], [0, 0]], [[1, 1], [1, -1]]]}
    given: x = np.array(rows, dtype=np.float32)
    program: |
      u, s, vh = np.linalg.svd(x, full_matrices=False)
      return s, (u * s) @ vh, np.moveaxis(u, -1, -2) @ u, vh @ np.moveaxis(vh, -1, -2)

  - name: svd_can_give_values_alone
    each: {"dtype, shape": [[float32, [2, 3, 4]], [complex128, [3, 2]]]}
    given: *noise
    program: return np.linalg.svd(x, compute_uv=False)

  - name: svd_of_a_hermitian_matrix_moves_signs_into_the_vectors
    given: x = np.array([[1, 2j, 0], [-2j, -4, 1], [0, 1, 2]], dtype=np.complex128)
    program: |
      u, s, vh = np.linalg.svd(x, hermitian=True)
      return s, (u * s) @ vh

  - name: each_matrix_keeps_full_precision
    each:
      f: [np.linalg.svdvals, np.linalg.pinv, np.linalg.matrix_rank]
      dtype, shape:
        - [float32, [3, 3]]
        - [float32, [1, 4]]
        - [float32, [2, 2, 4, 2]]
        - [float64, [3, 5]]
        - [float64, [67, 35]]
        - [complex64, [4, 3]]
        - [complex128, [2, 2, 3]]
        - [float32, [0, 3]]
    given: *noise
    program: return f(x)

  - name: small_values_are_not_lost_by_squaring
    each: {f: [np.linalg.svdvals, np.linalg.pinv, np.linalg.matrix_rank], "dtype, gap": [[float32, 0.002], [float64, 1.0e-9]]}
    given: x = np.array([[1, 1], [1, 1 + gap], [1, 1]], dtype=dtype)
    program: return f(x)

  - name: huge_and_tiny_matrices_scale_through
    each:
      f: [np.linalg.svdvals, np.linalg.pinv, np.linalg.matrix_rank]
      dtype, scale: [[float32, 1.0e+25], [float32, 1.0e-25], [float64, 1.0e-200]]
    given: x = (scale * np.array([[3, 1], [4, -2], [1, 5]])).astype(dtype)
    program: return f(x)

  - name: a_zero_matrix_gives_zeros
    each: {f: [np.linalg.svdvals, np.linalg.pinv, np.linalg.matrix_rank]}
    given: x = np.zeros((2, 3), dtype=np.float32)
    program: return f(x)

  - name: integers_are_computed_in_float64
    each: {f: [np.linalg.svdvals, np.linalg.pinv, np.linalg.matrix_rank]}
    given: x = np.array([[1, 2, 3], [4, 5, 7]], dtype=np.int32)
    program: return f(x)

  - name: a_vector_is_refused
    each: {f: [np.linalg.svd, np.linalg.svdvals, np.linalg.pinv]}
    given: x = np.ones(3, dtype=np.float32)
    program: return f(x)
    raises: LinAlgError

  - name: pinv_inverts_only_what_it_can
    each: {dtype: [float32, float64]}
    given: x = np.array([[1, 2], [2, 4], [0, 0]], dtype=dtype)
    program: return np.linalg.pinv(x, rtol=1e-4)
    expect: [[0.04, 0.08, 0], [0.08, 0.16, 0]]

  - name: pinv_cuts_off_relative_to_each_matrix
    given: &graded x = np.array([np.diag([100, 20, 1]), np.diag([0.5, 0.25, 0.125])], dtype=np.float32)
    program: return np.linalg.pinv(x, rtol=0.1)

  - name: pinv_takes_the_cutoff_as_rcond_too
    given: *graded
    program: return np.linalg.pinv(x, rcond=0.3)

  - name: hermitian_matrices_may_have_negative_eigenvalues
    each: {f: [np.linalg.pinv, np.linalg.matrix_rank]}
    given: x = np.array([[1, 2j], [-2j, -4]], dtype=np.complex64)
    program: return f(x, hermitian=True)

  - name: matrix_rank_ignores_rounding_noise
    each: {dtype: [float32, float64]}
    given: |
      steps = np.arange(1, 49).reshape(6, 8) / 7
      x = np.array([steps, steps**2, np.ones((6, 8)) / 3, np.eye(6, 8)], dtype=dtype)
    program: return np.linalg.matrix_rank(x)
    expect: [2, 3, 1, 6]

  - name: matrix_rank_tol_is_absolute
    given: *graded
    program: return np.linalg.matrix_rank(x, tol=0.3)
    expect: [3, 1]

  - name: matrix_rank_rtol_is_relative_to_each_matrix
    given: *graded
    program: return np.linalg.matrix_rank(x, rtol=0.3)
    expect: [1, 2]

  - name: matrix_rank_takes_a_cutoff_for_each_matrix
    given: |
      x = np.array([np.diag([8, 4, 1])] * 2, dtype=np.float32)
      cutoffs = np.array([0.75, 0.25], dtype=np.float32)
    program: return np.linalg.matrix_rank(x, rtol=cutoffs)
    expect: [1, 2]

  - name: matrix_rank_of_a_vector_is_whether_it_is_not_zero
    given: zero, other = np.array([[0, 0], [0, 3]], dtype=np.float32)
    program: return np.linalg.matrix_rank(zero), np.linalg.matrix_rank(other)
    expect: {$tuple: [0, 1]}

  - name: matrix_rank_refuses_two_cutoffs
    given: *graded
    program: return np.linalg.matrix_rank(x, tol=0.1, rtol=0.1)
    raises: ValueError
