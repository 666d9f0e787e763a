# qr gives orthonormal columns Q and an upper triangular R whose product is the matrix. The phase of
# each column, and the columns that a dependent or short matrix leaves open, are free.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: qr_multiplies_back
    each:
      mode: [reduced, complete]
      dtype, shape:
        - [float32, [1, 1]]
        - [float32, [3, 3]]
        - [float32, [5, 2]]
        - [float32, [2, 4]]
        - [float32, [2, 2, 3, 2]]
        - [float64, [4, 3]]
        - [complex64, [4, 2]]
        - [complex128, [2, 3, 4]]
        - [float64, [67, 53]]
        - [float32, [3, 0]]
    given: &noise |
      k = np.cumsum(np.ones(shape)).reshape(shape)
      x = (np.sin(k**3) + 1j * np.cos(k**2)).astype(dtype)
    program: |
      q, r = np.linalg.qr(x, mode=mode)
      return q @ r, np.conj(np.moveaxis(q, -1, -2)) @ q, np.abs(r)

  - name: qr_is_reduced_by_default_and_names_its_results
    given: x = np.array([[3], [0], [4]], dtype=np.float32)
    program: |
      result = np.linalg.qr(x)
      return np.abs(result.Q), np.abs(result.R)
    expect: {$tuple: [[[0.6], [0], [0.8]], [[5]]]}

  - name: qr_can_give_r_alone
    each: {"dtype, shape": [[float32, [4, 2]], [complex128, [2, 3]]]}
    given: *noise
    program: return np.abs(np.linalg.qr(x, mode="r"))

  - name: qr_stays_orthonormal_for_dependent_columns
    each: {dtype: [float32, float64], rows: [[[1, 2, 0], [2, 4, 1], [3, 6, 1], [1, 2, 5]], [[1, 0], [2, 0], [3, 0]]]}
    given: x = np.array(rows, dtype=dtype)
    program: &multiply_back |
      q, r = np.linalg.qr(x)
      return q @ r, np.moveaxis(q, -1, -2) @ q

  - name: qr_does_not_cancel_on_a_column_near_an_axis
    given: x = np.array([[1, 1], [1e-4, -1], [-1e-4, 2]], dtype=np.float32)
    program: *multiply_back

  - name: qr_does_not_overflow_on_huge_or_tiny_matrices
    each: {"dtype, scale": [[float32, 1.0e+25], [float32, 1.0e-25], [float64, 1.0e+200]]}
    given: x = (scale * np.array([[3, 1], [4, -2], [1, 5]])).astype(dtype)
    program: *multiply_back

  - name: qr_computes_integers_in_float64
    given: x = np.array([[1, 2], [3, 5]], dtype=np.int32)
    program: *multiply_back

  - name: qr_refuses_a_vector_or_an_unknown_mode
    each: {"shape, mode": [[[3], reduced], [[2, 2], thin]]}
    given: x = np.ones(shape, dtype=np.float32)
    program: return np.linalg.qr(x, mode=mode)
    raises: ValueError
