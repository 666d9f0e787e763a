# pad takes a width before and after each axis, first axis first. Each mode continues the array in its
# own way, however wide the padding, and later axes pad the padding of earlier ones.
kind: fallback
cases:
  - name: pad_continues_a_vector
    each:
      mode, padded:
        - [constant, [0, 0, 4, -1, 8, 5, 0]]
        - [edge, [4, 4, 4, -1, 8, 5, 5]]
        - [reflect, [8, -1, 4, -1, 8, 5, 8]]
        - [symmetric, [-1, 4, 4, -1, 8, 5, 5]]
        - [wrap, [8, 5, 4, -1, 8, 5, 4]]
        - [linear_ramp, [0, 2, 4, -1, 8, 5, 0]]
        - [maximum, [8, 8, 4, -1, 8, 5, 8]]
        - [minimum, [-1, -1, 4, -1, 8, 5, -1]]
        - [mean, [4, 4, 4, -1, 8, 5, 4]]
        - [median, [4.5, 4.5, 4, -1, 8, 5, 4.5]]
    given: &vector v = np.array([4, -1, 8, 5], dtype=np.float32)
    program: return np.pad(v, ((2, 1),), mode=mode)
    expect: $padded
  - name: pad_fills_the_corners
    each: {mode: [constant, edge, reflect, symmetric, wrap, linear_ramp, maximum, minimum, mean, median]}
    given: &matrix x = np.array([[3, -7, 1, 9], [8, 2, -5, 4], [-6, 11, 10, 0.5]], dtype=np.float32)
    program: return np.pad(x, ((1, 2), (2, 0)), mode=mode)
  - name: pad_of_three_axes
    each: {mode: [constant, edge, reflect, symmetric, wrap]}
    given: x = np.arange(1, 13, dtype=np.int32).reshape(2, 3, 2)
    program: return np.pad(x, ((1, 0), (0, 0), (1, 1)), mode=mode)
  - name: pad_wider_than_the_array
    each: {mode: &patterns [edge, reflect, symmetric, wrap]}
    given: *vector
    program: return np.pad(v, ((9, 14),), mode=mode), np.pad(v, ((0, 4),), mode=mode), np.pad(v[:2], ((5, 1),), mode=mode)
  - name: pad_of_one_element
    each: {mode: *patterns}
    given: *vector
    program: return np.pad(v[:1], ((2, 1),), mode=mode)
    expect: [4, 4, 4, 4]
  - name: pad_width_broadcasts
    given: *matrix
    program: return [np.pad(x, width) for width in (1, (1,), (0, 2), ((2, 0),), ((1,), (2,)), 0)]
  - name: pad_width_by_axis
    given: *matrix
    program: |
      return np.pad(x, {-1: (0, 1)}), np.pad(x, {0: 1})
  - name: pad_with_a_constant
    each: {"value, dtype": [[-2.5, float32], [.nan, float32], [-.inf, float32], [-0.0, float32], [0.1, float64], [9007199254740993, int64], [true, bool]]}
    given: x = np.array([[1, 0]]).astype(dtype)
    program: return np.pad(x, ((1, 0), (0, 1)), constant_values=value)
  - name: pad_casts_its_constant
    given: x = np.array([1, 2], dtype=np.int32)
    program: return np.pad(x, 1, constant_values=-2.7)
    expect: {$array: [-2, 1, 2, -2], dtype: int32}
  - name: pad_with_a_constant_for_each_side
    given: *matrix
    program: return np.pad(x, 1, constant_values=(-1, -2)), np.pad(x, 1, constant_values=((-1, -2), (-3, -4)))
  - name: pad_ramps_to_end_values
    given: *vector
    program: return np.pad(v, (4, 2), mode="linear_ramp", end_values=(8, -1))
    expect: [8, 7, 6, 5, 4, -1, 8, 5, 2, -1]
  - name: pad_takes_statistics_near_the_edge
    each: {mode: [maximum, minimum, mean, median]}
    given: *vector
    program: return np.pad(v, 1, mode=mode, stat_length=(2, 3)), np.pad(v, 1, mode=mode, stat_length=9)
  - name: pad_rounds_statistics_of_integers
    each: {mode: [mean, median]}
    given: x = np.array([[1, 2], [2, 3], [-3, -4]], dtype=np.int32)
    program: return np.pad(x, ((0, 0), (1, 0)), mode=mode)
    expect: [[2, 1, 2], [2, 2, 3], [-4, -3, -4]]
  - name: pad_reflects_oddly_about_the_edge_value
    each: {mode: [reflect, symmetric]}
    given: *vector
    program: return np.pad(v, (2, 9), mode=mode, reflect_type="odd")
  - name: pad_empty_keeps_the_middle
    given: *vector
    program: return np.pad(v, (1, 2), mode="empty")[1:-2]
    expect: [4, -1, 8, 5]
  - name: pad_refuses_a_negative_width
    given: *vector
    program: return np.pad(v, ((-1, 1),))
    raises: ValueError
  - name: pad_needs_widths_for_its_axes
    given: *matrix
    program: return np.pad(x, ((1, 1), (1, 1), (1, 1)))
    raises: ValueError
  - name: pad_refuses_an_unknown_mode
    given: *vector
    program: return np.pad(v, 1, mode="mirror")
    raises: ValueError
  - name: pad_refuses_a_keyword_of_another_mode
    given: *vector
    program: return np.pad(v, 1, mode="edge", constant_values=1)
    raises: ValueError
  - name: pad_cannot_continue_an_empty_axis
    given: v = np.zeros(0, dtype=np.float32)
    program: return np.pad(v, 1, mode="edge")
    raises: ValueError
