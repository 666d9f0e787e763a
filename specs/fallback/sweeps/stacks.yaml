# Each matrix of a stack is treated as it would be alone: with the same keywords, by its own scale, and refused if it is
# bad wherever it lies.
kind: fallback
cases:
  - name: only_the_named_triangle_is_read
    each: {dtype: &dtypes [float32, float64, complex64], triangle: [L, U]}
    given: |
      a = np.array([[[4, 1], [-3, 6]], [[9, 5], [2, 7]]], dtype=dtype)
      if np.dtype(dtype).kind == "c":
          a += np.array([[0, 1j], [2j, 0]], dtype=dtype)
    program: |
      values, vectors = np.linalg.eigh(a, UPLO=triangle)
      rebuilt = (vectors * values[:, None, :]) @ np.conj(vectors).mT
      return np.linalg.eigvalsh(a, UPLO=triangle), values, rebuilt, np.linalg.cholesky(a, upper=triangle == "U")

  - name: each_matrix_has_its_own_scale
    each:
      f: [np.linalg.matrix_rank, np.linalg.pinv, np.linalg.inv, np.linalg.det, np.linalg.slogdet, np.linalg.cholesky,
          np.linalg.eigvalsh, np.linalg.svdvals, np.linalg.matrix_norm]
      dtype: [float32, float64]
    given: a = (np.array([[4, 1], [1, 3]]) * np.array([1e-15, 1e15, 1]).reshape(3, 1, 1)).astype(dtype)
    program: return f(a)

  - name: each_matrix_has_its_own_cutoff
    each: {f: [np.linalg.matrix_rank, np.linalg.pinv]}
    given: a = np.array([[[1, 0], [0, 0.25]], [[64, 0], [0, 2]]], dtype=np.float32)
    program: return f(a, rtol=0.1), f(a, rtol=np.array([0.5, 0.01])), f(a, rtol=0.1, hermitian=True)

  - name: each_matrix_has_its_own_pivots
    each: {f: [np.linalg.inv, np.linalg.det, np.linalg.slogdet], dtype: [float32, complex128]}
    given: a = np.array([[[2, 0], [0, 4]], [[0, 2], [4, 0]], [[2, 1], [0, -4]]], dtype=dtype)
    program: return f(a)

  - name: one_bad_matrix_is_refused_wherever_it_lies
    each: {f: [np.linalg.cholesky, np.linalg.inv], position: &positions [0, 1, 2]}
    given: &one_bad |
      a = np.stack([np.eye(2, dtype=np.float32)] * 3)
      a[position, 1, 1] = 0
    program: return f(a)
    raises: LinAlgError

  - name: one_singular_system_is_refused_wherever_it_lies
    each: {position: *positions}
    given: *one_bad
    program: return np.linalg.solve(a, np.ones((3, 2, 1), dtype=np.float32))
    raises: LinAlgError

  - name: one_singular_matrix_has_no_negative_power
    each: {position: [0, 2]}
    given: *one_bad
    program: return np.linalg.matrix_power(a, -2)
    raises: LinAlgError

  - name: a_norm_of_each_order
    each: {dtype: *dtypes}
    given: a = np.array([[[4, 1, 0], [-3, 6, 2]], [[9, -5, 1], [2, 7, 8]]], dtype=dtype)
    program: return [np.linalg.matrix_norm(a, ord=order) for order in ("nuc", 1, -1, 2, -2, np.inf, -np.inf)]

  # Zero times these is NaN, so a product with a mask is no way to leave them out.
  - name: what_is_left_out_need_not_be_finite
    each: {dtype: [float16, float32, float64, complex64]}
    given: a = np.array([[[1, np.inf], [np.nan, 2]], [[3, np.nan], [-np.inf, 4]]], dtype=dtype)
    program: |
      triangles = [f(a, k=k) for f in (np.triu, np.tril) for k in (-1, 0, 1)]
      return triangles, np.linalg.diagonal(a), np.linalg.trace(a), np.trace(a, axis1=1, axis2=2), np.diagflat(a[0])
