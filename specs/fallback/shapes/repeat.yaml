# repeat copies each element in turn and tile the whole array. roll moves elements toward the end and
# brings them back at the start. Without an axis, repeat and roll act on the flattened array.
kind: fallback
cases:
  - name: repeat_flattens_without_an_axis
    given: &matrix x = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
    program: return np.repeat(x, 2)
    expect: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
  - name: repeat_along_an_axis
    each: {axis: [0, 1, -1]}
    given: &cube x = np.arange(1, 13, dtype=np.float32).reshape(2, 3, 2)
    program: return [np.repeat(x, count, axis=axis) for count in (3, 1, 0)]
  - name: repeat_takes_a_count_for_each_position
    each: {"axis, counts": [[0, [1, 3]], [1, [2, 0, 1]], [-1, [0, 0, 2]], [null, [0, 1, 2, 0, 3, 1]], [1, [2]]]}
    given: |
      x = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
      counts = np.array(counts, dtype=np.int64)
    program: return np.repeat(x, counts, axis=axis)
  - name: repeat_adds_narrow_counts_without_wrapping
    given: x, counts = np.array([1, 2], dtype=np.float32), np.array([100, 100], dtype=np.int8)
    program: return np.repeat(x, counts)
  - name: repeat_method
    given: *matrix
    program: return x.repeat(2), x.repeat([1, 2], axis=0)
  - name: repeat_checks_its_counts
    each: {counts: [-1, [1, -1, 2], [1, 2]]}
    given: *matrix
    program: return np.repeat(x, counts, axis=1)
    raises: ValueError
  - name: tile_aligns_counts_with_the_last_axes
    each: {counts: [[2], [2, 1], [2, 3], [2, 1, 2], [1, 1, 1], [0, 2], []]}
    given: *matrix
    program: return np.tile(x, tuple(counts))
  - name: tile_takes_an_integer
    given: *matrix
    program: return np.tile(x, 2)
    expect: [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 6]]
  - name: tile_of_three_axes
    given: *cube
    program: return np.tile(x, (2, 1)), np.tile(x, (2, 2, 2))
  - name: tile_refuses_a_negative_count
    given: *matrix
    program: return np.tile(x, (-1, 2))
    raises: ValueError
  - name: roll_without_an_axis_crosses_rows
    given: *matrix
    program: return np.roll(x, 1)
    expect: [[6, 1, 2], [3, 4, 5]]
  - name: roll_shifts_modulo_the_length
    each: {shift: [0, 2, -1, 5, 7, -13, 4294967297]}
    given: v = np.arange(1, 6, dtype=np.float32)
    program: return np.roll(v, shift), np.roll(v, shift, axis=0)
  - name: roll_along_an_axis
    each: {axis: [0, 1, -1]}
    given: &larger x = np.arange(1, 37, dtype=np.float32).reshape(3, 3, 4)
    program: return np.roll(x, 1, axis=axis), np.roll(x, -5, axis=axis)
  - name: roll_pairs_shifts_with_axes
    given: *larger
    program: return np.roll(x, (1, -1), axis=(2, 0))
  - name: roll_uses_one_shift_for_several_axes
    given: *larger
    program: return np.roll(x, 1, axis=(0, 2))
  - name: roll_adds_shifts_of_the_same_axis
    given: *matrix
    program: return np.roll(x, (1, 1), axis=(1, -1))
    expect: [[2, 3, 1], [5, 6, 4]]
  - name: roll_keeps_the_memory_order
    given: *larger
    program: return np.ravel(np.roll(x, 1, axis=1), order="K")
  - name: roll_needs_a_shift_for_each_axis
    given: *larger
    program: return np.roll(x, (1, 2), axis=(0, 1, 2))
    raises: ValueError
  - name: checks_its_axis
    each: {f: [np.roll, np.repeat]}
    given: *matrix
    program: return f(x, 1, axis=2)
    raises: AxisError
