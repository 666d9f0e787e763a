# A norm is real. vector_norm treats its axes as one vector, matrix_norm takes the last two as a matrix,
# and norm picks by the number of axes: the same order means different things for the two.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: the_default_is_the_root_of_the_sum_of_squares
    each:
      f: [np.linalg.norm, np.linalg.vector_norm, np.linalg.matrix_norm]
      dtype, shape: [[float16, [2, 3]], [float32, [2, 3, 4]], [float64, [3, 2]], [complex64, [3, 3]], [complex128, [2, 1, 3]], [float32, [0, 3]]]
    given: &noise |
      k = np.cumsum(np.ones(shape)).reshape(shape)
      x = (np.sin(k**3) + 1j * np.cos(k**2)).astype(dtype)
    program: return f(x)

  - name: vector_orders_differ
    each:
      f: [np.linalg.norm, np.linalg.vector_norm]
      order: [0, 1, 2, 3, 0.5, -1, -2, .inf, -.inf]
      dtype: [float32, complex128]
    given: x = np.array([[1.1 + 2j, -7.3 - 1j, 0.4], [-2.5, -0.3j, -1.7 + 1j]]).astype(dtype)
    program: return f(x, ord=order, axis=1)

  - name: matrix_orders_differ
    each:
      order: [fro, nuc, 1, -1, 2, -2, .inf, -.inf]
      f, dtype, shape:
        - [np.linalg.norm, float32, [3, 4]]
        - [np.linalg.matrix_norm, float32, [2, 4, 3]]
        - [np.linalg.matrix_norm, complex128, [3, 3]]
    given: *noise
    program: return f(x, ord=order)

  - name: norm_of_one_axis_is_a_vector_norm
    each: {dtype: [float64], shape: [[5]], order: [1, 3, .inf]}
    given: *noise
    program: return np.linalg.norm(x, order)

  - name: norm_takes_rows_from_the_first_of_two_axes
    each: {dtype: [float32], shape: [[2, 3, 4]], axes: [[0, 2], [-1, 1]], "order, keep": [[1, false], [.inf, true], [2, true], [null, false]]}
    given: *noise
    program: return np.linalg.norm(x, ord=order, axis=tuple(axes), keepdims=keep)

  - name: vector_norm_joins_several_axes
    each: {dtype: [float32], shape: [[2, 3, 4]], axes: [[0, 2], [-1, 1], [0, 1, 2]], "order, keep": [[1, false], [2, true]]}
    given: *noise
    program: return np.linalg.vector_norm(x, axis=tuple(axes), ord=order, keepdims=keep)

  - name: vector_norm_flattens_a_matrix
    given: x = np.array([[1, -2], [-3, 4]], dtype=np.float32)
    program: return np.linalg.vector_norm(x, ord=1), np.linalg.vector_norm(x, ord=np.inf)
    expect: {$tuple: [10, 4]}

  - name: one_axis_can_be_kept
    each: {f: [np.linalg.norm, np.linalg.vector_norm], dtype: [float32], shape: [[2, 3, 4]], axis: [0, -2, null]}
    given: *noise
    program: return f(x, axis=axis, keepdims=True)

  - name: matrix_norm_can_keep_both_axes
    each: {dtype: [float32], shape: [[2, 3, 4]], order: [fro, nuc]}
    given: *noise
    program: return np.linalg.matrix_norm(x, keepdims=True, ord=order)

  - name: integers_are_computed_in_float64
    each: {f: [np.linalg.norm, np.linalg.vector_norm, np.linalg.matrix_norm], dtype: [int8, int32]}
    given: x = np.array([[np.iinfo(dtype).min, 100], [3, -4]], dtype=dtype)
    program: return f(x)

  - name: nan_wins_over_finite_values
    each: {f: [np.linalg.norm, np.linalg.vector_norm], order: [0, 1, 2, .inf, -.inf]}
    given: x = np.array([[1, np.nan, 5], [2, -np.inf, 3], [0, -0.0, 0]], dtype=np.float32)
    program: return f(x, ord=order, axis=-1)

  - name: long_arrays_lose_no_element
    each: {f: [np.linalg.norm, np.linalg.vector_norm, np.linalg.matrix_norm], shape: [[3, 343], [257, 259]]}
    given: x = (np.cumsum(np.ones(shape)) % 7 + 1).reshape(shape).astype(np.float32)
    program: return f(x)

  - name: norm_refuses_an_order_that_does_not_fit
    each: {"shape, order": [[[3], fro], [[2, 2], 3], [[2, 2], 0], [[2, 2, 2], 2], [[0], -.inf]]}
    given: x = np.ones(shape, dtype=np.float32)
    program: return np.linalg.norm(x, ord=order)
    raises: ValueError

  - name: bad_axes_are_refused
    each: {f: [np.linalg.norm, np.linalg.vector_norm], axes: [[2], [0, -2]]}
    given: x = np.ones((2, 2), dtype=np.float32)
    program: return f(x, axis=tuple(axes))
    raises: ValueError

  - name: matrix_norm_refuses_a_vector
    given: x = np.ones(3, dtype=np.float32)
    program: return np.linalg.matrix_norm(x)
    raises: ValueError
