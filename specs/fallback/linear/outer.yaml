# outer and kron multiply every element by every other, without conjugating. cross follows the
# right-hand rule along one axis and broadcasts the others.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: every_pair_is_multiplied
    each:
      f: [np.outer, np.linalg.outer, np.kron]
      dtype: [float16, float32, float64, complex64]
      left, right: [[[3], [4]]]
    given: &noise |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = (np.sin(i**3) + 1j * np.cos(i**2)).astype(dtype)
      b = (np.cos(j**3) + 1j * np.sin(j**2)).astype(dtype)
    program: return f(a, b)

  - name: special_values_multiply_as_scalars_do
    each: {f: [np.outer, np.linalg.outer, np.kron]}
    given: a = np.array([0.0, -0.0, -2, np.inf, np.nan], dtype=np.float32)
    program: return f(a, a)

  - name: integers_wrap
    each: {f: [np.outer, np.kron, np.cross, np.linalg.cross], dtype: [int8, uint8, int64]}
    given: |
      a = np.array([np.iinfo(dtype).max - 2, 1, 100], dtype=dtype)
      b = np.array([3, 5, 2], dtype=dtype)
    program: return f(a, b)

  - name: mixed_dtypes_promote
    each: {f: [np.outer, np.kron, np.cross], "first, second": [[float32, float64], [int8, int32]]}
    given: a, b = np.array([100.1, -3.7, 2]).astype(first), np.array([1000.1, 2.3, -7]).astype(second)
    program: return f(a, b)

  - name: booleans_multiply_as_and
    each: {f: [np.outer, np.kron]}
    given: a, b = np.array([True, False]), np.array([False, True, True])
    program: return f(a, b)

  - name: outer_flattens_its_operands
    each: {dtype: [float32], "left, right": [[[2, 2], [3, 2]], [[], [3]], [[0], [2]], [[129], [67]]]}
    given: &whole_numbers |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = np.round(5 * np.sin(i**3) + 3j * np.cos(i**2)).astype(dtype)
      b = np.round(4 * np.cos(j**3) + 2j * np.sin(j**2)).astype(dtype)
    program: return np.outer(a, b)

  - name: linalg_outer_takes_only_vectors
    given: a = np.ones((2, 2), dtype=np.float32)
    program: return np.linalg.outer(a, a)
    raises: ValueError

  - name: kron_puts_a_scaled_copy_in_each_block
    given: a, b = np.array([[1, 2], [3, 0]], dtype=np.int32), np.array([[1, 10]], dtype=np.int32)
    program: return np.kron(a, b)
    expect: [[1, 10, 2, 20], [3, 30, 0, 0]]

  - name: kron_pads_the_shorter_shape_in_front
    each:
      dtype: [float32]
      left, right: [[[2, 3], [3, 2]], [[3], [2, 2]], [[2, 2], [3]], [[2, 1, 2], [2, 2]], [[], [2, 2]], [[2, 0], [2, 2]], [[9, 7], [5, 11]]]
    given: *whole_numbers
    program: return np.kron(a, b)

  - name: cross_is_right_handed
    each: {f: [np.cross, np.linalg.cross]}
    given: a, b = np.array([[1, 2, 3], [4, 5, 7]], dtype=np.int32)
    program: return f(a, b)
    expect: [-1, 5, -3]

  - name: cross_keeps_full_precision
    each: {f: [np.cross, np.linalg.cross], dtype: [float32, float64, complex64], left: [[3, 3]], right: [[3, 3]]}
    given: *noise
    program: return f(a, b)

  - name: cross_works_along_an_axis
    each:
      f: [np.cross, np.linalg.cross]
      dtype: [float32]
      left, right, axis: [[[3, 3], [3, 3], -2], [[2, 1, 3], [1, 4, 3], -1], [[2, 3, 2], [1, 3, 2], 1], [[0, 3], [1, 3], -1], [[1025, 3], [1025, 3], -1]]
    given: *whole_numbers
    program: return f(a, b, axis=axis)

  - name: cross_takes_an_axis_for_each_array
    each: {dtype: [float32], left: [[3, 3]], right: [[3, 3]], "axisa, axisb, axisc": [[0, 1, 1], [1, 0, 1], [1, 1, 0]]}
    given: *whole_numbers
    program: return np.cross(a, b, axisa=axisa, axisb=axisb, axisc=axisc)

  - name: cross_puts_short_vectors_in_the_plane
    each: {dtype: [float32], "left, right": [[[3, 2], [3, 2]], [[2], [3]], [[3], [2]]]}
    given: *whole_numbers
    program: return np.cross(a, b)

  - name: cross_refuses_other_lengths
    each: {"f, length": [[np.cross, 4], [np.linalg.cross, 4], [np.linalg.cross, 2]]}
    given: a = np.ones(length, dtype=np.float32)
    program: return f(a, a)
    raises: ValueError
