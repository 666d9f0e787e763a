# dot, inner, vdot, vecdot and tensordot sum products over matching axes. They differ in which axes
# match, and only vdot and vecdot conjugate, always their first operand.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: vectors_keep_full_precision
    each:
      f: [np.dot, np.inner, np.vdot, np.vecdot, np.linalg.vecdot]
      dtype: [float16, float32, float64, complex64, complex128]
      left, right: [[[7], [7]]]
    given: &noise |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = (np.sin(i**3) + 1j * np.cos(i**2)).astype(dtype)
      b = (np.cos(j**3) + 1j * np.sin(j**2)).astype(dtype)
    program: return f(a, b)

  - name: long_vectors_lose_no_term
    each:
      f: [np.dot, np.inner, np.vdot, np.vecdot]
      dtype, left, right: [[float32, [33], [33]], [int32, [1025], [1025]], [float32, [70001], [70001]]]
    given: &whole_numbers |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = np.round(5 * np.sin(i**3) + 3j * np.cos(i**2)).astype(dtype)
      b = np.round(4 * np.cos(j**3) + 2j * np.sin(j**2)).astype(dtype)
    program: return f(a, b)

  - name: empty_vectors_give_zero
    each: {f: [np.dot, np.inner, np.vdot, np.vecdot]}
    given: a = np.zeros(0, dtype=np.float32)
    program: return f(a, a)
    expect: 0

  - name: integers_wrap_in_their_own_dtype
    each: {f: [np.dot, np.inner, np.vdot, np.vecdot], dtype: [int8, uint8, int64]}
    given: |
      a = np.array([np.iinfo(dtype).max - 2, 5, 7], dtype=dtype)
      b = np.array([3, 100, 1], dtype=dtype)
    program: return f(a, b)

  - name: booleans_give_any_of_both
    each: {f: [np.dot, np.inner, np.vdot, np.vecdot]}
    given: a, b = np.array([True, True, False]), np.array([False, False, True])
    program: return f(a, a), f(a, b)
    expect: {$tuple: [true, false]}

  - name: nan_and_infinity_propagate
    each: {f: [np.dot, np.inner, np.vdot, np.vecdot]}
    given: a, b, c = np.array([[np.inf, 1, 2], [-1, 2, 3], [0, 1, 1]], dtype=np.float32)
    program: return f(a, b), f(a, c)
    expect: {$tuple: [-.inf, .nan]}

  - name: mixed_dtypes_promote
    each:
      f: [np.dot, np.inner, np.vdot, np.vecdot]
      first, second: [[float32, float64], [int8, int32]]
    given: a, b = np.array([100.1, -3.7]).astype(first), np.array([1000.1, 2.3]).astype(second)
    program: return f(a, b)

  - name: lengths_must_match
    each: {f: [np.dot, np.inner, np.vdot, np.vecdot, np.linalg.vecdot]}
    given: a, b = np.ones(3, dtype=np.float32), np.ones(1, dtype=np.float32)
    program: return f(a, b)
    raises: ValueError

  - name: dot_pairs_the_last_axis_with_the_second_to_last
    each:
      dtype: [float32, complex64]
      left, right: [[[3, 3], [3, 3]], [[2, 3], [3]], [[3], [2, 3, 3]], [[2, 2, 3], [2, 3, 2]], [[], [2, 3]], [[2, 0], [0, 3]]]
    given: *whole_numbers
    program: return np.dot(a, b)

  - name: dot_method_is_dot
    each: {dtype: [float64, int32], "left, right": [[[4], [4]], [[3, 3], [3, 3]]]}
    given: *whole_numbers
    program: return a.dot(b)

  - name: dot_treats_a_python_scalar_as_an_array
    given: a = np.array([100, -100], dtype=np.int8)
    program: return np.dot(a, 2)
    expect: {$array: [200, -200], dtype: int64}

  - name: dot_takes_lists
    program: return np.dot([[1, 2], [3, 4]], [5, 6])
    expect: [17, 39]

  - name: inner_pairs_the_last_axes
    each:
      dtype: [float32, complex64]
      left, right: [[[3, 3], [3, 3]], [[2, 3], [3]], [[2, 1, 3], [4, 3]], [[2, 3], []]]
    given: *whole_numbers
    program: return np.inner(a, b)

  - name: vdot_flattens_in_row_major_order
    each: {dtype: [float32, complex64], "left, right": [[[3, 3], [3, 3]], [[2, 3], [3, 2]]]}
    given: *whole_numbers
    program: return np.vdot(a, b)

  - name: vecdot_broadcasts_the_other_axes
    each:
      f: [np.vecdot, np.linalg.vecdot]
      dtype, left, right, axis:
        - [complex64, [3, 3], [3, 3], -1]
        - [complex64, [3, 3], [3, 3], -2]
        - [float32, [2, 1, 3], [4, 3], -1]
        - [int32, [2, 3, 4], [3, 1], -2]
        - [float32, [3, 2], [3, 2], 0]
        - [float32, [2, 0], [2, 0], -1]
    given: *whole_numbers
    program: return f(a, b, axis=axis)

  - name: vecdot_keeps_the_axis_on_request
    each: {dtype: [float32], left: [[2, 3]], right: [[2, 3]]}
    given: *whole_numbers
    program: return np.vecdot(a, b, axis=0, keepdims=True)

  - name: vecdot_refuses_a_missing_axis
    given: a = np.ones((2, 2), dtype=np.float32)
    program: return np.vecdot(a, a, axis=2)
    raises: AxisError

  - name: tensordot_sums_two_axes_by_default
    each:
      f: [np.tensordot, np.linalg.tensordot]
      dtype: [float16, float32, float64, complex64]
      left, right: [[[2, 3, 3], [3, 3, 2]]]
    given: *noise
    program: return f(a, b)

  - name: tensordot_sums_the_axes_that_it_is_given
    each:
      f: [np.tensordot, np.linalg.tensordot]
      dtype, left, right, axes:
        - [int32, [2, 2], [3], 0]
        - [float32, [2, 3], [3, 2, 2], 1]
        - [int64, [2, 2, 2], [2, 2, 2], 3]
        - [float32, [3, 3, 2], [3, 3], [[1, 0], [0, 1]]]
        - [complex64, [2, 3, 4], [4, 2, 2], [[0, -1], [-2, 0]]]
        - [float32, [2, 0], [0, 2], 1]
        - [float32, [5, 33, 9], [9, 33, 3], [[1, 2], [1, 0]]]
    given: *whole_numbers
    program: return f(a, b, axes=axes)

  - name: tensordot_takes_a_pair_of_single_axes
    each: {dtype: [float32], left: [[3, 2]], right: [[4, 3]]}
    given: *whole_numbers
    program: return np.tensordot(a, b, axes=(0, 1))

  - name: tensordot_keeps_integers_that_a_float_cannot_hold
    given: a, b = np.array([[9007199254740993, 2], [1, 3]], dtype=np.int64)
    program: return np.tensordot(a, b, axes=1)
    expect: 9007199254740999

  - name: tensordot_refuses_axes_that_do_not_pair
    each: {axes: [1, [[0, 1], [0]], [[0, 0], [0, 0]]]}
    given: a = np.ones((2, 3), dtype=np.float32)
    program: return np.tensordot(a, a, axes=axes)
    raises: ValueError
