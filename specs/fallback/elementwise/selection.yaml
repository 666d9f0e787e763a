# where and select copy each element from the chosen operand, bit for bit. Nothing leaks from the others, and select
# takes the first condition that holds.
kind: fallback
cases:
  - name: where_picks_by_the_condition
    each:
      dtype: [bool, int8, uint8, int16, int32, int64, uint64, float16, bfloat16, float32, float64, complex64,
              complex128]
    given: |
      condition = np.array([[True, False, True], [False, False, True]])
      a = np.array([[1, 2, 0], [4, 5, 6]]).astype(dtype)
      b = np.array([[10, 0, 30], [40, 50, 0]]).astype(dtype)
    program: return np.where(condition, a, b)

  - name: where_does_not_blend_its_operands
    each: {dtype: &floats [float32, float64]}
    given: |
      condition = np.array([True, True, True, False, False, False])
      a, b = np.array([[1, -0.0, np.nan, np.nan, np.inf, 1e30], [np.nan, np.inf, 1, 0.1, -0.0, 1]], dtype=dtype)
    program: return np.where(condition, a, b)
    expect: [1.0, -0.0, .nan, 0.1, -0.0, 1.0]

  - name: where_keeps_the_digits_of_wide_integers
    given: |
      condition = np.array([True, False])
      a, b = np.array([[2**53 + 1, 0], [0, -(2**63) + 1]], dtype=np.int64)
    program: return np.where(condition, a, b)
    expect: [9007199254740993, -9223372036854775807]

  - name: where_broadcasts_all_three
    each:
      shapes: [[[2, 1], [3], []], [[3], [2, 1], [2, 3]], [[], [2], [2]], [[2, 1, 1], [3, 1], [4]],
               [[0], [2, 1], []], [[], [], []]]
    given: |
      condition, a, b = [np.arange(np.prod(shape), dtype=np.int32).reshape(shape) for shape in shapes]
      condition, a, b = condition % 2 == 0, a + 10, b + 20
    program: return np.where(condition, a, b)

  - name: where_takes_any_number_but_zero_as_true
    each: {"dtype, values": [[int32, [0, 256, -1, 0]], [float32, [0.0, 0.25, .nan, -0.0]]]}
    given: |
      condition = np.array(values, dtype=dtype)
      a, b = np.array([[1, 2, 3, 4], [5, 6, 7, 8]], dtype=np.int32)
    program: return np.where(condition, a, b)
    expect: [5, 2, 3, 8]

  - name: where_with_a_python_scalar
    each:
      dtype, scalar: [[int8, -1], [float32, 0], [float32, -.inf], [float64, 0.1], [float16, 0.1], [int32, 0.5]]
    given: condition, x = np.array([True, False]), np.array([3, 4], dtype=dtype)
    program: return np.where(condition, x, scalar), np.where(condition, scalar, x)

  - name: where_with_two_python_scalars
    each: {"a, b": [[1, 0], [1, 0.5], [true, false]]}
    given: condition = np.array([True, False])
    program: return np.where(condition, a, b)

  - name: where_promotes_its_choices
    each: {"first, second": [[float32, float64], [int8, int32], [int8, uint8], [int32, float32], [bool, int8]]}
    given: |
      condition = np.array([True, False])
      a, b = np.array([-1, 2]).astype(first), np.array([3, 200]).astype(second)
    program: return np.where(condition, a, b)

  - name: where_on_long_arrays
    each: {size: [33, 4099, 70001]}
    given: |
      a = np.arange(size, dtype=np.float32)
      b, condition = -a, np.arange(size) * 7919 % 11 < 5
    program: return np.where(condition, a, b)

  - name: where_alone_gives_the_positions
    given: condition = np.array([[False, True, True], [True, False, False]])
    program: return np.where(condition)
    expect: {$tuple: [[0, 0, 1], [1, 2, 0]]}

  - name: where_needs_both_choices
    given: condition = np.array([True])
    program: return np.where(condition, condition)
    raises: ValueError

  - name: where_needs_shapes_that_broadcast
    given: condition, x = np.ones(2, dtype=np.bool), np.ones(3, dtype=np.float32)
    program: return np.where(condition, x, x)
    raises: ValueError

  - name: select_takes_the_first_condition_that_holds
    each: {dtype: [int32, int64, float32, float64]}
    given: &choices |
      first, second = np.array([[[True, True], [False, False]], [[True, False], [True, False]]])
      a, b = np.array([[[1, 2], [3, 4]], [[5, 6], [7, 8]]], dtype=dtype)
    program: return np.select([first, second], [a, b])
    expect: [[1, 2], [7, 0]]

  - name: select_falls_back_on_its_default
    each: {"dtype, fallback": [[int32, -1], [float32, .nan], [int32, 0.5]]}
    given: *choices
    program: return np.select([first, second], [a, b], default=fallback)

  - name: select_does_not_blend_its_choices
    each: {dtype: *floats}
    given: |
      first, second = np.array([[True, False, False], [False, True, False]])
      a, b = np.array([[-0.0, np.nan, np.inf], [np.inf, 2, np.nan]], dtype=dtype)
    program: return np.select([first, second], [a, b])
    expect: [-0.0, 2.0, 0.0]

  - name: select_broadcasts
    given: |
      rows, columns = np.array([[True], [False]]), np.array([False, True, False])
      a, b = np.array([1, 2, 3], dtype=np.int32), np.array(9, dtype=np.int32)
    program: return np.select([rows, columns], [a, b], -1)
    expect: [[1, 2, 3], [-1, 9, -1]]

  - name: select_needs_a_choice_for_each_condition
    each: {dtype: [int32]}
    given: *choices
    program: return np.select([first, second], [a])
    raises: ValueError

  - name: select_needs_boolean_conditions
    each: {dtype: [int32]}
    given: *choices
    program: return np.select([a], [b])
    raises: TypeError
