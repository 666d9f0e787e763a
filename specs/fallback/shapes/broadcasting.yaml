# Shapes are aligned at their last axes, and a length of 1 stretches to any other, zero included.
kind: fallback
cases:
  - name: broadcast_to_stretches_and_adds_axes
    given: &operands |
      row = np.array([1, 2, 3], dtype=np.float32)
      column = np.array([[10], [20], [30]], dtype=np.float32)
      point = np.array(7, dtype=np.float32)
    program: return np.broadcast_to(row, (3, 3)), np.broadcast_to(column, (3, 3)), np.broadcast_to(column, (2, 3, 2))
  - name: broadcast_to_stretches_a_middle_axis
    given: x = np.arange(6, dtype=np.float32).reshape(2, 1, 3)
    program: return np.broadcast_to(x, (2, 2, 3)), np.broadcast_to(x, (2, 1, 3))
  - name: broadcast_to_of_no_axes
    given: *operands
    program: return np.broadcast_to(point, (2, 1)), np.broadcast_to(point, ())
  - name: broadcast_to_an_empty_shape
    given: *operands
    program: return np.broadcast_to(row, (0, 3)), np.broadcast_to(column, (3, 0))
  - name: broadcast_to_then_reshape_copies_each_repeat
    given: *operands
    program: return np.reshape(np.broadcast_to(row, (2, 3)), (3, 2))
    expect: [[1, 2], [3, 1], [2, 3]]
  - name: broadcast_to_stretches_only_the_array
    each: {shape: [[6], [1], [3, 1], [], [0], [-2, 3]]}
    given: *operands
    program: return np.broadcast_to(row, tuple(shape))
    raises: ValueError
  - name: broadcast_arrays_gives_each_the_common_shape
    given: *operands
    program: return list(np.broadcast_arrays(row, column, point)), list(np.broadcast_arrays(row))
  - name: broadcast_arrays_keeps_each_dtype
    given: a, b = np.array([[True], [False]]), np.array([1, -2, 3], dtype=np.int8)
    program: return list(np.broadcast_arrays(a, b))
  - name: broadcast_arrays_with_an_empty_one
    given: a, b = np.ones((2, 1), dtype=np.float32), np.ones(0, dtype=np.float32)
    program: return list(np.broadcast_arrays(a, b))
  - name: broadcast_arrays_needs_compatible_shapes
    given: a, b = np.ones((2, 3), dtype=np.float32), np.ones(2, dtype=np.float32)
    program: return np.broadcast_arrays(a, b)
    raises: ValueError
  - name: broadcast_shapes_aligns_the_last_axes
    each:
      shapes, common:
        - [[[5, 1, 3], [4, 1]], [5, 4, 3]]
        - [[[2], [3, 1], [4, 1, 1]], [4, 3, 2]]
        - [[[1, 0], [3, 1]], [3, 0]]
        - [[[], [2]], [2]]
        - [[], []]
    program: return list(np.broadcast_shapes(*[tuple(shape) for shape in shapes]))
    expect: $common
  - name: broadcast_shapes_needs_compatible_shapes
    each: {other: [2, 0, 6]}
    program: return np.broadcast_shapes((2, 3), (other,))
    raises: ValueError
