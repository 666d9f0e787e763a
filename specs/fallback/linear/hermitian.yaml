# cholesky, eigh and eigvalsh read one triangle of a Hermitian matrix. Eigenvalues are real and ascend.
# The phase of an eigenvector is free, so cases check what every phase leaves the same.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: cholesky_is_lower_by_default
    given: x = np.array([[4, -2], [-2, 10]], dtype=np.float32)
    program: return np.linalg.cholesky(x)
    expect: [[2, 0], [-1, 3]]

  - name: each_matrix_keeps_full_precision
    each:
      f: [np.linalg.cholesky, np.linalg.eigvalsh]
      dtype, shape:
        - [float32, [1, 1]]
        - [float32, [4, 4]]
        - [float32, [2, 2, 3, 3]]
        - [float64, [5, 5]]
        - [float64, [67, 67]]
        - [complex64, [2, 3, 3]]
        - [complex128, [4, 4]]
        - [float32, [0, 0]]
        - [float32, [0, 2, 2]]
    given: &positive_definite |
      k = np.cumsum(np.ones(shape)).reshape(shape)
      root = (np.sin(k**3) + 1j * np.cos(k**2)).astype(dtype)
      x = root @ np.conj(root.mT) + np.eye(shape[-1], dtype=dtype)
    program: return f(x)

  - name: cholesky_upper_is_the_conjugate_transpose
    each: {"dtype, shape": [[float32, [2, 3, 3]], [complex128, [3, 3]]]}
    given: *positive_definite
    program: return np.linalg.cholesky(x, upper=True)

  - name: cholesky_reads_only_its_own_triangle
    each: {upper: [false, true]}
    given: x = np.array([[4, 2], [-1, 5]], dtype=np.float64)
    program: return np.linalg.cholesky(x, upper=upper)

  - name: cholesky_refuses_what_is_not_positive_definite
    each: {rows: [[[1, 2], [2, 1]], [[-1, 0], [0, 1]], [[1, 1], [1, 1]]]}
    given: x = np.array(rows, dtype=np.float32)
    program: return np.linalg.cholesky(x)
    raises: LinAlgError

  - name: huge_and_tiny_matrices_do_not_overflow
    each: {f: [np.linalg.cholesky, np.linalg.eigvalsh], "dtype, scale": [[float32, 1.0e+25], [float32, 1.0e-25], [float64, 1.0e+200]]}
    given: x = (scale * np.array([[4, 1, 2], [1, 3, 0], [2, 0, 5]])).astype(dtype)
    program: return f(x)

  - name: integers_are_computed_in_float64
    each: {f: [np.linalg.cholesky, np.linalg.eigvalsh]}
    given: x = np.array([[2, 1], [1, 3]], dtype=np.int32)
    program: return f(x)

  - name: only_square_matrices_are_taken
    each: {f: [np.linalg.cholesky, np.linalg.eigh, np.linalg.eigvalsh]}
    given: x = np.ones((2, 3), dtype=np.float32)
    program: return f(x)
    raises: LinAlgError

  - name: eigvalsh_ascends_by_value_and_not_by_size
    given: x = np.diag(np.array([1, -5, 3, 0, 1], dtype=np.float32))
    program: return np.linalg.eigvalsh(x)
    expect: [-5, 0, 1, 1, 3]

  - name: eigvalsh_reads_the_lower_triangle_by_default
    given: x = np.array([[1, 100], [2, 1]], dtype=np.float64)
    program: return np.linalg.eigvalsh(x)
    expect: [-1, 3]

  - name: eigvalsh_reads_the_triangle_that_it_is_given
    each: {triangle: [L, U]}
    given: &lopsided x = np.array([[1, 2j, 3], [-4, 0, 1 + 1j], [1j, 2, -2]], dtype=np.complex64)
    program: return np.linalg.eigvalsh(x, UPLO=triangle)

  - name: eigh_reads_the_triangle_that_it_is_given
    each: {triangle: [L, U]}
    given: *lopsided
    program: |
      values, vectors = np.linalg.eigh(x, UPLO=triangle)
      return values, (vectors * values) @ np.conj(np.moveaxis(vectors, -1, -2))

  - name: eigh_gives_orthonormal_columns_that_multiply_back
    each:
      dtype, shape:
        - [float32, [1, 1]]
        - [float32, [2, 2]]
        - [float32, [2, 2, 3, 3]]
        - [float64, [5, 5]]
        - [float64, [35, 35]]
        - [complex64, [3, 3]]
        - [complex128, [2, 4, 4]]
        - [float32, [0, 0]]
    given: |
      k = np.cumsum(np.ones(shape)).reshape(shape)
      half = (np.sin(k**3) + 1j * np.cos(k**2)).astype(dtype)
      x = half + np.conj(half.mT)
    program: &multiply_back |
      values, vectors = np.linalg.eigh(x)
      adjoint = np.conj(np.moveaxis(vectors, -1, -2))
      return values, (vectors * values[..., None, :]) @ adjoint, adjoint @ vectors

  - name: eigh_stays_orthonormal_where_eigenvalues_repeat
    each: {dtype: [float32, float64], fill: [0, 1]}
    given: x = (np.full((4, 4), fill) - 2 * np.eye(4)).astype(dtype)
    program: *multiply_back

  - name: eigh_names_its_results
    given: x = np.array([[2, 0], [0, -1]], dtype=np.float32)
    program: |
      result = np.linalg.eigh(x)
      return result.eigenvalues, np.abs(result.eigenvectors)
    expect: {$tuple: [[-1, 2], [[0, 1], [1, 0]]]}

  - name: an_unknown_triangle_is_refused
    each: {f: [np.linalg.eigh, np.linalg.eigvalsh]}
    given: x = np.eye(2, dtype=np.float32)
    program: return f(x, UPLO="X")
    raises: ValueError
