# Assignment broadcasts the value to what the subscript picks, casts it to the array's dtype, and
# reads all of it before writing anything.
kind: fallback
cases:
  - name: to_one_element
    given: &matrix x = np.arange(1, 13, dtype=np.float32).reshape(3, 4)
    program: |
      x[1, -1] = -5
      x[-3, 1] = 0.5
      return x
  - name: to_a_row_and_a_column
    given: *matrix
    program: |
      x[1] = np.array([-1, -2, -3, -4], dtype=np.float32)
      x[:, 2] = np.array([20, 30, 40], dtype=np.float32)
      return x
  - name: to_a_slice
    each: {"start, stop, step": [[1, 3, 1], [null, null, 3], [-2, 99, 1], [3, 0, -2], [null, 1, -1]]}
    given: &with_values |
      x = np.arange(1, 13, dtype=np.float32).reshape(3, 4)
      values = -np.arange(1, 7, dtype=np.float32).reshape(3, 2)
      i = np.array([3, -4], dtype=np.int64)
    program: |
      x[:, start:stop:step] = values
      return x
  - name: to_an_empty_slice_changes_nothing
    given: *matrix
    program: |
      x[2:1] = 0
      x[:, 9:] = 0
      return x
  - name: through_ellipsis_and_none
    given: *matrix
    program: |
      x[..., 0] = -1
      x[None, 1, ..., 2:] = -2
      return x
  - name: to_a_zero_dimensional_array
    given: x = np.array(1, dtype=np.float32)
    program: |
      x[...] = 4
      x[()] += 1
      return x
    expect: 5
  - name: broadcasts_the_value
    given: *with_values
    program: |
      x[:, :2] = values[:, :1]
      x[:, 2:] = values[2]
      return x
  - name: drops_leading_axes_of_length_one
    given: *with_values
    program: |
      x[:, 1:3] = values[None, None]
      return x
  - name: of_a_list
    given: *matrix
    program: |
      x[1:, :2] = [[-1, -2], [-3, -4.5]]
      return x
  - name: casts_to_the_arrays_dtype
    given: x, values = np.zeros(4, dtype=np.int32), np.array([2.7, -2.7], dtype=np.float32)
    program: |
      x[:2] = values
      x[2] = -1.9
      x[3] = True
      return x
    expect: {$array: [2, -2, -1, 1], dtype: int32}
  - name: keeps_the_value_exactly
    each: {"value, dtype": [[9007199254740993, int64], [16777217, int32], [0.1, float64], [-0.0, float32], [255, uint8], [true, bool], [0.1, float16], [0.1, complex128]]}
    given: x, mask = np.zeros(5, dtype=dtype), np.arange(5) == 3
    program: |
      x[0] = value
      x[1:2] = value
      x[[2]] = value
      x[mask] = value
      return x
  - name: through_an_index_array
    given: *with_values
    program: |
      x[:, i] = values
      return x
    expect: [[-2, 2, 3, -1], [-4, 6, 7, -3], [-6, 10, 11, -5]]
  - name: through_paired_index_arrays
    given: *with_values
    program: |
      x[[2, 0], i] = values[1]
      return x
  - name: through_broadcast_index_arrays
    given: *with_values
    program: |
      x[np.array([[2], [0], [1]], dtype=np.int64), i] = values
      return x
  - name: through_separated_index_arrays
    given: |
      x = np.zeros((2, 3, 2), dtype=np.float32)
      values = np.arange(1, 7, dtype=np.float32).reshape(2, 3)
    program: |
      x[[1, 0], :, [0, 1]] = values
      return x
  - name: last_of_repeated_indices_wins
    given: x, values = np.zeros(3, dtype=np.float32), np.array([1, 2, 3, 4], dtype=np.float32)
    program: |
      x[[1, 0, 1, 1]] = values
      return x
    expect: [2, 4, 0]
  - name: repeated_indices_of_several_axes_leave_the_other_elements_fixed
    given: |
      x = np.zeros(4, dtype=np.float32)
      i = np.array([[1, 3], [0, 1]], dtype=np.int64)
      values = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: |
      x[i] = values
      return x
  - name: augmented_assignment_counts_a_repeated_index_once
    given: x = np.array([10, 20, 30], dtype=np.int32)
    program: |
      x[[0, 2, 2, 2]] += 1
      return x
    expect: [11, 20, 31]
  - name: augmented_assignment_to_a_slice_and_a_mask
    given: *matrix
    program: |
      x[1:, ::2] *= -1
      x[x > 7] -= 100
      return x
  - name: through_a_mask_overwrites_special_values
    given: x = np.array([np.nan, 1, np.inf, -0.0], dtype=np.float32)
    program: |
      x[~np.isfinite(x)] = 7
      return x
    expect: [7, 1, 7, -0.0]
  - name: through_a_mask_takes_values_in_order
    given: *with_values
    program: |
      x[x % 4 == 2] = values[:, 0]
      return x
  - name: through_a_mask_of_one_axis
    given: *with_values
    program: |
      x[:, np.array([True, False, False, True])] = values
      return x
  - name: through_an_empty_selection_changes_nothing
    given: *with_values
    program: |
      x[x < 0] = 5
      x[i[:0]] = 6
      return x
  - name: overlapping_slices_are_read_first
    each: {"to, source": [[1, 0], [0, 1], [3, 0]], length: [5, 300]}
    given: x = np.arange(length + 3, dtype=np.int32)
    program: |
      x[to:to + length] = x[source:source + length]
      return x
  - name: own_reverse_is_read_first
    given: &vector x = np.arange(5, dtype=np.int32)
    program: |
      x[:] = x[::-1]
      return x
    expect: [4, 3, 2, 1, 0]
  - name: own_transpose_is_read_first
    given: x = np.arange(9, dtype=np.int32).reshape(3, 3)
    program: |
      x[...] = x.T
      return x
    expect: [[0, 3, 6], [1, 4, 7], [2, 5, 8]]
  - name: own_elements_are_read_first_through_an_index_array
    given: *vector
    program: |
      x[[1, 2, 3, 4, 0]] = x
      return x
    expect: [4, 0, 1, 2, 3]
  - name: rows_swap_through_index_arrays
    given: *matrix
    program: |
      x[[0, 2]] = x[[2, 0]]
      return x
  - name: value_is_copied_not_kept
    given: *with_values
    program: |
      x[:, :2] = values
      values[0, 0] = 99
      return x
  - name: earlier_results_do_not_see_a_later_write
    given: *vector
    program: |
      before = x + 1
      x[0] = 50
      return before, x + 1

  - name: value_must_broadcast_to_a_slice
    given: *with_values
    program: x[:, :3] = values
    raises: ValueError
  - name: value_must_not_be_larger_than_the_target
    given: *with_values
    program: x[0, :2] = values
    raises: ValueError
  - name: value_must_broadcast_to_an_index_array
    given: *vector
    program: x[[0, 1]] = x[:3]
    raises: ValueError
  - name: mask_needs_one_value_for_each_true
    given: *vector
    program: x[x > 1] = x[:2]
    raises: ValueError
  - name: position_must_be_in_bounds
    each: {index: [5, -6, [0, 5]]}
    given: *vector
    program: x[index] = 0
    raises: IndexError
  - name: python_integer_must_fit
    given: x = np.zeros(2, dtype=np.uint8)
    program: x[0] = 256
    raises: OverflowError
  - name: complex_does_not_fit_a_float
    given: *matrix
    program: x[0, 0] = 1j
    raises: TypeError
