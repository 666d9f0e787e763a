# Index arrays broadcast together, and their shape replaces the axes that they index: in place if they
# stand side by side, at the front if not. A boolean mask picks its true positions in row-major order.
kind: fallback
cases:
  - name: index_array_may_repeat_and_count_from_the_end
    each: {dtype: [int8, int16, int32, int64]}
    given: |
      v = np.arange(10, 15, dtype=np.float32)
      i = np.array([3, -1, 0, 3, -5], dtype=dtype)
    program: return v[i]
    expect: [13, 14, 10, 13, 10]
  - name: unsigned_index_array_is_not_a_mask
    each: {dtype: [uint8, uint32, uint64]}
    given: |
      v = np.arange(10, 13, dtype=np.float32)
      i = np.array([1, 0, 1], dtype=dtype)
    program: return v[i]
    expect: [11, 10, 11]
  - name: narrow_index_array_reaches_far_elements
    given: |
      x = np.arange(900, dtype=np.float32).reshape(300, 3)
      i = np.array([127, -1, -128], dtype=np.int8)
    program: return x[i]
  - name: index_array_on_each_axis
    given: &operands |
      x = np.arange(1, 25, dtype=np.float32).reshape(2, 3, 4)
      i = np.array([1, 0, 1], dtype=np.int64)
      j = np.array([2, -3, 1], dtype=np.int64)
      column = np.array([[1], [0]], dtype=np.int64)
    program: return x[i], x[:, j], x[..., j]
  - name: index_array_gives_its_shape
    given: |
      x = np.arange(6, dtype=np.float32).reshape(3, 2)
      i = np.array([[1, 0, 1], [0, 0, 1]], dtype=np.int64)
    program: return x[i], x[:, i]
  - name: index_arrays_pair_up
    given: *operands
    program: return x[i, j], x[i, j, j], x[:, j, i]
  - name: index_arrays_broadcast
    given: *operands
    program: return x[column, j], x[:, column, j], x[column, j, column]
  - name: separated_index_arrays_go_first
    given: *operands
    program: return x[i, :, j], x[column, 1:, j], x[i, ..., j]
  - name: integer_beside_an_index_array_counts_as_one
    given: *operands
    program: return x[1, :, column], x[:, 1, column], x[1, column]
  - name: none_separates_index_arrays
    given: *operands
    program: return x[:, i, None, j], x[None, i, j], x[:, None, j]
  - name: empty_ellipsis_separates_index_arrays
    given: *operands
    program: return x[:, i, ..., j]
  - name: slices_beside_an_index_array
    given: *operands
    program: return x[1:, j, 1::2], x[-9:9, :2, j]
  - name: reversed_slices_beside_an_index_array
    given: *operands
    program: return x[::-1, j, ::-2]
  - name: identity_like_index_arrays_are_still_followed
    given: &vector v = np.arange(10, 14, dtype=np.float32)
    program: return v[[0, 2, 1, 3]], v[[0, 0, 3, 3]], v[[1, 2, 3]], v[[2]]
  - name: list_is_an_index_array_and_tuple_is_not
    given: *operands
    program: return x[[1, 0]], x[(1, 0)], x[[1, 0], [0, 2]]
  - name: empty_index_array
    given: |
      x = np.ones((2, 3), dtype=np.float32)
      i = np.zeros(0, dtype=np.int64)
    program: return x[i], x[:, i], x[i, i]
  - name: mask_of_the_whole_array
    given: &masks |
      x = np.arange(1, 25, dtype=np.float32).reshape(2, 3, 4)
      whole = x % 5 < 2
      leading = np.array([[False, True, True], [True, False, False]])
      trailing = whole[0]
      middle = np.array([True, False, True])
      i = np.array([3, 0], dtype=np.int64)
    program: return x[whole]
    expect: [1, 5, 6, 10, 11, 15, 16, 20, 21]
  - name: mask_of_some_axes
    given: *masks
    program: return x[leading], x[:, trailing], x[:, middle], x[1, middle, 1:]
  - name: mask_pairs_with_an_index_array
    given: *masks
    program: return x[:, middle, i]
    expect: [[4, 9], [16, 21]]
  - name: mask_of_all_or_nothing
    given: *masks
    program: return x[x > 0], x[x < 0], x[:, middle & False]
  - name: mask_skips_special_values
    given: x = np.array([np.nan, -0.0, np.inf, 0, 2], dtype=np.float32)
    program: return x[np.isfinite(x)], x[x != x]
  - name: list_of_booleans_is_a_mask
    given: *vector
    program: return v[[True, False, False, True]]
    expect: [10, 13]
  - name: one_boolean_adds_an_axis
    given: *vector
    program: return v[True], v[False]

  - name: index_array_must_be_in_bounds
    each: {index: [4, -5]}
    given: |
      v = np.ones(4, dtype=np.float32)
      i = np.array([0, index], dtype=np.int64)
    program: return v[i]
    raises: IndexError
  - name: index_arrays_must_broadcast
    given: *operands
    program: return x[i[:2], j]
    raises: IndexError
  - name: index_array_must_not_be_float
    given: v = np.zeros(2, dtype=np.float32)
    program: return v[v]
    raises: IndexError
  - name: mask_must_have_the_axis_length
    each: {length: [1, 3, 5]}
    given: v, mask = np.ones(4, dtype=np.float32), np.arange(length) == 0
    program: return v[mask]
    raises: IndexError
