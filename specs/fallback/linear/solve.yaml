# solve, inv, det, slogdet and matrix_power work on each square matrix of a stack, exchange rows to
# stay accurate, keep single precision and compute integers in float64.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: each_matrix_keeps_full_precision
    each:
      f: [np.linalg.inv, np.linalg.det, np.linalg.slogdet]
      dtype, shape:
        - [float32, [1, 1]]
        - [float32, [2, 2]]
        - [float32, [3, 3]]
        - [float32, [2, 2, 4, 4]]
        - [float64, [3, 3, 3]]
        - [float64, [9, 9]]
        - [float64, [67, 67]]
        - [complex64, [2, 2, 2]]
        - [complex128, [5, 5]]
        - [float32, [0, 0]]
        - [float32, [0, 2, 2]]
    given: &noise |
      k = np.cumsum(np.ones(shape)).reshape(shape)
      x = (np.sin(k**3) + 1j * np.cos(k**2)).astype(dtype)
    program: return f(x)

  - name: a_zero_or_tiny_corner_needs_a_row_exchange
    each: {f: [np.linalg.inv, np.linalg.det, np.linalg.slogdet], corner: [0.0, 1.0e-20]}
    given: x = np.array([[corner, 1, 2, 0], [3, 1, 0, 1], [1, -2, 1, 1], [0, 1, 1, 5]], dtype=np.float32)
    program: return f(x)

  - name: integers_are_computed_in_float64
    each: {f: [np.linalg.inv, np.linalg.det, np.linalg.slogdet], dtype: [int32, uint8]}
    given: x = np.array([[1, 200], [3, 4]], dtype=dtype)
    program: return f(x)

  - name: only_square_matrices_are_taken
    each: {f: [np.linalg.inv, np.linalg.det, np.linalg.slogdet], shape: [[2, 3], [4]]}
    given: x = np.ones(shape, dtype=np.float32)
    program: return f(x)
    raises: LinAlgError

  - name: inv_undoes_a_matrix
    given: x = np.array([[2, 1], [5, 3]], dtype=np.float64)
    program: return np.linalg.inv(x)
    expect: [[3, -1], [-5, 2]]

  - name: inv_needs_no_determinant
    each: {scale: [1.0e-25, 1.0e+25]}
    given: x = (scale * np.array([[2, 1], [1, 3]])).astype(np.float32)
    program: return np.linalg.inv(x)

  - name: inv_refuses_a_singular_matrix_anywhere_in_the_stack
    given: x = np.array([[[1, 0], [0, 1]], [[1, 2], [2, 4]]], dtype=np.float64)
    program: return np.linalg.inv(x)
    raises: LinAlgError

  - name: inv_refuses_float16
    given: x = np.eye(2, dtype=np.float16)
    program: return np.linalg.inv(x)
    raises: TypeError

  - name: det_of_a_permutation_is_its_sign
    given: x = np.eye(4, dtype=np.float32)[np.array([[0, 1, 2, 3], [1, 0, 2, 3], [1, 2, 0, 3], [1, 2, 3, 0], [3, 2, 1, 0]])]
    program: return np.linalg.det(x)
    expect: [1, -1, 1, -1, 1]

  - name: a_singular_matrix_has_determinant_zero
    each: {f: [np.linalg.det, np.linalg.slogdet], dtype: [float32, complex128]}
    given: x = np.array([[[1, 2], [2, 4]], [[0, 0], [0, 0]], [[1, 2], [3, 4]]], dtype=dtype)
    program: return f(x)

  - name: slogdet_goes_past_the_range_of_det
    each: {"dtype, scale": [[float32, 1.0e+15], [float32, 1.0e-15], [float64, 1.0e+150]]}
    given: x = (scale * (np.ones((4, 4)) - 2 * np.eye(4))).astype(dtype)
    program: return np.linalg.slogdet(x)

  - name: slogdet_names_its_results
    given: x = np.array([[0, 1], [1, 0]], dtype=np.float32)
    program: |
      result = np.linalg.slogdet(x)
      return result.sign, result.logabsdet
    expect: {$tuple: [-1, 0]}

  - name: solve_finds_the_unknowns
    given: a, b = np.array([[0, 2], [3, 1]], dtype=np.float32), np.array([4, 5], dtype=np.float32)
    program: return np.linalg.solve(a, b)
    expect: [1, 2]

  - name: solve_keeps_full_precision
    each:
      dtype: [float32, float64, complex64, complex128]
      left, right: [[[3, 3], [3]], [[4, 4], [4, 2]]]
    given: &system |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = (np.sin(i**3) + 1j * np.cos(i**2)).astype(dtype)
      b = (np.cos(j**3) + 1j * np.sin(j**2)).astype(dtype)
    program: return np.linalg.solve(a, b)

  - name: solve_takes_b_as_a_vector_only_if_it_has_one_axis
    each:
      dtype: [float64]
      left, right:
        - [[3, 3, 3], [3]]
        - [[2, 2, 2], [2, 2]]
        - [[3, 3], [2, 3, 1]]
        - [[2, 1, 3, 3], [3, 3, 2]]
        - [[0, 0], [0]]
        - [[2, 2], [2, 0]]
        - [[67, 67], [67, 3]]
    given: *system
    program: return np.linalg.solve(a, b)

  - name: solve_survives_a_tiny_pivot
    given: a, b = np.array([[1e-20, 1], [1, 1]], dtype=np.float32), np.array([1, 2], dtype=np.float32)
    program: return np.linalg.solve(a, b)
    expect: [1, 1]

  - name: solve_promotes_mixed_dtypes
    each: {"first, second": [[float32, float64], [float32, complex64], [int32, float32]]}
    given: a, b = np.array([[3, 1], [1, 7]], dtype=first), np.array([0.1, 1], dtype=second)
    program: return np.linalg.solve(a, b)

  - name: solve_refuses_a_singular_matrix
    given: a, b = np.array([[1, 2], [2, 4]], dtype=np.float32), np.ones(2, dtype=np.float32)
    program: return np.linalg.solve(a, b)
    raises: LinAlgError

  - name: solve_refuses_shapes_that_do_not_fit
    each: {dtype: [float32], "left, right": [[[2, 2], [3]], [[2, 3], [2]], [[2, 2], [1, 2]]]}
    given: *system
    program: return np.linalg.solve(a, b)
    raises: ValueError

  - name: matrix_power_repeats_the_product_or_the_inverse
    each: {"dtype, shape": [[float32, [2, 3, 3]], [complex128, [2, 2]]], n: [-3, -1, 0, 1, 2, 3, 6]}
    given: *noise
    program: return np.linalg.matrix_power(x, n)

  - name: matrix_power_keeps_integers_whole
    each: {"dtype, n": [[int32, 0], [int32, 45], [int64, 91], [uint8, 20], [int32, -2]]}
    given: fibonacci = np.array([[1, 1], [1, 0]], dtype=dtype)
    program: return np.linalg.matrix_power(fibonacci, n)

  - name: matrix_power_needs_a_square_matrix
    given: x = np.ones((2, 3), dtype=np.float32)
    program: return np.linalg.matrix_power(x, 1)
    raises: LinAlgError

  - name: matrix_power_needs_an_integer_exponent
    given: x = np.eye(2, dtype=np.float32)
    program: return np.linalg.matrix_power(x, 0.5)
    raises: TypeError
