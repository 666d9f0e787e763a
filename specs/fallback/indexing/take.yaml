# take picks whole slices by position, and flattens first if it has no axis. take_along_axis and
# put_along_axis pick within each line. unravel_index turns flat positions into indices.
kind: fallback
cases:
  - name: take_along_one_axis
    each: {axis: [0, 1, 2, -1, -3]}
    given: &operands |
      x = np.arange(1, 25, dtype=np.float32).reshape(2, 3, 4)
      i = np.array([1, 0, 1, 1], dtype=np.int64)
      table = np.array([[2, 0, 1], [1, 1, 0]], dtype=np.int64)
      negative = np.array([-1, 0, -3], dtype=np.int64)
    program: return np.take(x, i, axis=axis)
  - name: take_without_an_axis_flattens
    given: *operands
    program: return np.take(x, table * 9)
    expect: [[19, 1, 10], [10, 10, 1]]
  - name: take_counts_from_the_end
    given: *operands
    program: return np.take(x, negative, axis=1), np.take(x, negative, axis=2)
  - name: take_puts_the_index_shape_in_place_of_the_axis
    given: *operands
    program: return np.take(x, table, axis=1), np.take(x, table, axis=-1)
  - name: take_of_one_integer_drops_the_axis
    given: *operands
    program: return np.take(x, 2, axis=1), np.take(x, 5)
  - name: take_with_any_index_dtype
    each: {dtype: [int8, uint8, int32, uint32]}
    given: x, i = np.arange(600, dtype=np.float32).reshape(200, 3), np.array([127, 0, 100], dtype=dtype)
    program: return np.take(x, i, axis=0)
  - name: take_mode_handles_positions_out_of_bounds
    each: {"mode, values": [[wrap, [10, 12, 12, 12, 11]], [clip, [12, 12, 10, 10, 11]]]}
    given: v, i = np.arange(10, 13, dtype=np.float32), np.array([3, 8, -1, -7, 1], dtype=np.int64)
    program: return np.take(v, i, mode=mode)
    expect: $values
  - name: take_method
    given: *operands
    program: return x.take(i), x.take([2, 0], axis=1)
  - name: take_writes_into_out
    given: *operands
    program: |
      out = np.zeros(4, dtype=np.float32)
      np.take(x, i, out=out)
      return out
    expect: [2, 1, 2, 2]
  - name: take_checks_its_positions
    each: {index: [3, -4]}
    given: x, i = np.ones((3, 5), dtype=np.float32), np.array([0, index], dtype=np.int64)
    program: return np.take(x, i, axis=0)
    raises: IndexError
  - name: take_checks_its_axis
    given: *operands
    program: return np.take(x, i, axis=3)
    raises: AxisError

  - name: take_along_axis_picks_within_each_line
    each: {axis: [0, 1, 2, -2]}
    given: &lines |
      x = np.arange(1, 25, dtype=np.float32).reshape(2, 3, 4)
      order = np.argsort(x * 7 % 11, axis=axis, stable=True)
      first = np.take(order, [0], axis=axis)
      longer = np.concatenate([order, first], axis=axis)
    program: return np.take_along_axis(x, longer, axis=axis), np.take_along_axis(x, first, axis=axis)
  - name: take_along_axis_counts_from_the_end
    given: &rows |
      x = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
      i = np.array([[-1, 0], [1, -3]], dtype=np.int64)
      row = np.array([[2, 0]], dtype=np.int64)
    program: return np.take_along_axis(x, i, axis=1)
    expect: [[3, 1], [5, 4]]
  - name: take_along_axis_uses_the_last_axis_by_default
    given: *rows
    program: return np.take_along_axis(x, i % 3)
    expect: [[3, 1], [5, 4]]
  - name: take_along_axis_broadcasts_the_other_axes
    given: *rows
    program: return np.take_along_axis(x, row, axis=1), np.take_along_axis(x[1:], i % 3, axis=1)
  - name: take_along_axis_none_flattens
    given: *rows
    program: return np.take_along_axis(x, row[0] + 2, axis=None)
    expect: [5, 3]
  - name: take_along_axis_checks_its_positions
    given: *rows
    program: return np.take_along_axis(x, row + 1, axis=1)
    raises: IndexError
  - name: take_along_axis_needs_as_many_axes
    given: *rows
    program: return np.take_along_axis(x, row[0], axis=1)
    raises: ValueError
  - name: put_along_axis_writes_within_each_line
    each: {axis: [0, 1, -1]}
    given: *lines
    program: |
      np.put_along_axis(x, order, -x, axis)
      return x
  - name: put_along_axis_broadcasts_a_scalar
    given: *rows
    program: |
      np.put_along_axis(x, i, -0.5, axis=1)
      return x
    expect: [[-0.5, 2, -0.5], [-0.5, -0.5, 6]]
  - name: put_along_axis_broadcasts_the_indices
    given: *rows
    program: |
      np.put_along_axis(x, row, -x[:, :2], axis=1)
      return x
    expect: [[-2, 2, -1], [-5, 5, -4]]
  - name: put_along_axis_none_flattens
    program: |
      x = np.zeros((2, 2), dtype=np.float32)
      np.put_along_axis(x, np.array([2], dtype=np.int64), 7, axis=None)
      return x
    expect: [[0, 0], [7, 0]]
  - name: put_along_axis_checks_its_positions
    given: *rows
    program: np.put_along_axis(x, row + 1, 0, axis=1)
    raises: IndexError

  - name: unravel_index_is_row_major
    each: {dtype: [int32, int64]}
    given: i = np.array([[0, 7, 23], [12, 5, 18]], dtype=dtype)
    program: return np.unravel_index(i, (2, 3, 4))
  - name: unravel_index_in_column_major_order
    given: i = np.array([1, 7, 22], dtype=np.int64)
    program: return np.unravel_index(i, (2, 3, 4), order="F")
  - name: unravel_index_of_one_position
    program: return np.unravel_index(7, (3, 1, 5)), np.unravel_index(2, (4,))
  - name: unravel_index_is_exact_beyond_a_double
    given: i = np.array([2**53 + 1, 2**31], dtype=np.int64)
    program: return np.unravel_index(i, (2**30, 2**30 - 1))
  - name: unravel_index_checks_its_positions
    each: {index: [6, -1]}
    given: i = np.array([index], dtype=np.int64)
    program: return np.unravel_index(i, (2, 3))
    raises: ValueError
