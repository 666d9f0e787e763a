# concatenate joins along an existing axis and stack along a new one. Every other length must match,
# nothing is broadcast, and the dtype is promoted over all the parts.
kind: fallback
cases:
  - name: joins_parts_of_different_lengths
    each: {f: &concatenations [np.concatenate, np.concat], axis: [0, 1, 2, -1, -2]}
    given: |
      a = np.arange(1, 13, dtype=np.float32).reshape(2, 3, 2)
      b, c = -np.take(a, [1], axis=axis), 100 * a
    program: return f([a, b, c], axis=axis)
  - name: uses_the_first_axis_by_default
    each: {f: [np.concatenate, np.concat, np.stack]}
    given: &pair |
      a = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
      b = -10 * a
    program: return f((a, b))
  - name: axis_none_flattens
    each: {f: *concatenations}
    given: *pair
    program: return f([a, b[0], b[1, 1]], axis=None)
    expect: [1, 2, 3, 4, 5, 6, -10, -20, -30, -50]
  - name: passes_over_empty_parts
    each: {f: *concatenations}
    given: *pair
    program: return f([a[:0], b, a[:0], a], axis=0), f([a, b[:, :0]], axis=1), f([a[:0], b[:0]], axis=1)
  - name: concatenate_promotes_with_an_empty_part
    given: a, b = np.array([1, 2], dtype=np.int8), np.zeros(0, dtype=np.int32)
    program: return np.concatenate([a, b])
    expect: {$array: [1, 2], dtype: int32}
  - name: promotes_over_all_parts
    each:
      f: &joins [np.concatenate, np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]
      narrow, wide: [[int8, int32], [float16, float32]]
    given: a, b = np.array([1, -2], dtype=narrow), np.array([70000.5, 3]).astype(wide)
    program: return f([a, a, b]), f([b, a])
  - name: concatenate_promotes_across_kinds
    each: {"first, second": [[uint8, int8], [bool, int32], [int32, float32], [float32, complex64], [int64, uint64]]}
    given: a, b = np.array([200, 0]).astype(first), np.array([100, 3]).astype(second)
    program: return np.concatenate([a, b])
  - name: of_one_part_and_of_many
    each: {f: *joins}
    given: parts = [np.array([k, -k], dtype=np.float32) for k in range(1, 71)]
    program: return f(parts[:1]), f(parts)
  - name: of_the_same_array_twice
    each: {f: [np.concatenate, np.stack]}
    given: *pair
    program: return f([a, a, b, a], axis=1)
  - name: concatenate_of_mixed_layouts
    given: *pair
    program: return np.concatenate([a.T, np.reshape(b, (3, 2)), a[:1, 1:]], axis=0)
  - name: takes_a_dtype
    each: {f: [np.concatenate, np.stack, np.hstack, np.vstack]}
    given: *pair
    program: return f([a, b], dtype=np.float16), f([a, b / 4], dtype=np.int32, casting="unsafe")
  - name: refuses_a_dtype_of_a_lower_kind
    each: {f: [np.concatenate, np.stack]}
    given: *pair
    program: return f([a, b], dtype=np.int32)
    raises: TypeError
  - name: concatenate_writes_into_out
    given: *pair
    program: |
      out = np.zeros((4, 3), dtype=np.float32)
      np.concatenate([a, b], out=out)
      return out
  - name: concatenate_takes_lists_and_the_rows_of_an_array
    given: *pair
    program: return np.concatenate([[1, 2], [3]]), np.concatenate(a)
  - name: stack_counts_axes_in_the_result
    each: {axis: [0, 1, 2, -1, -2, -3]}
    given: *pair
    program: return np.stack([a, b, a + 7, b + 7], axis=axis)
  - name: stacks_by_its_own_rule
    each:
      f: [np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]
      shape: [[], [3], [2, 3], [2, 1, 3], [1, 2, 1, 2]]
    given: |
      a = np.arange(1, np.prod(shape) + 1, dtype=np.float32).reshape(shape)
      b = -a
    program: return f([a, b])
  - name: stacks_a_vector_with_a_matrix
    each: {f: [np.vstack, np.column_stack]}
    given: m, v = np.array([[1, 2], [3, 4]], dtype=np.float32), np.array([-1, -2], dtype=np.float32)
    program: return f([m, v]), f([v, m])
  - name: append_flattens_without_an_axis
    given: *pair
    program: return np.append(a, b[:, :2])
    expect: [1, 2, 3, 4, 5, 6, -10, -20, -40, -50]
  - name: append_along_an_axis
    given: *pair
    program: return np.append(a, b[:1], axis=0), np.append(a, b[:, :1], axis=-1)
  - name: append_promotes
    given: a, b = np.array([1, 2], dtype=np.int8), np.array([300], dtype=np.int32)
    program: return np.append(a, b)
    expect: {$array: [1, 2, 300], dtype: int32}
  - name: append_of_a_python_number_is_not_weak
    given: a = np.array([1, 2], dtype=np.float32)
    program: return np.append(a, 0.1)
    expect: {$array: [1, 2, 0.1], dtype: float64}

  - name: does_not_broadcast
    each: {f: *joins}
    given: a, b = np.ones((2, 2, 2), dtype=np.float32), np.ones((1, 1, 1), dtype=np.float32)
    program: return f([a, b])
    raises: ValueError
  - name: needs_parts_with_as_many_axes
    each: {f: [np.concatenate, np.stack, np.hstack]}
    given: *pair
    program: return f([a, b[0]])
    raises: ValueError
  - name: needs_a_part
    each: {f: [np.concatenate, np.stack]}
    program: return f([])
    raises: ValueError
  - name: checks_its_axis
    each: {"f, axis": [[np.concatenate, 2], [np.concat, -3], [np.stack, 3], [np.stack, -4]]}
    given: *pair
    program: return f([a, b], axis=axis)
    raises: AxisError
  - name: concatenate_refuses_zero_dimensional_parts
    given: a = np.array(1, dtype=np.float32)
    program: return np.concatenate([a, a])
    raises: ValueError
  - name: append_along_an_axis_needs_as_many_axes
    given: *pair
    program: return np.append(a, b[0], axis=0)
    raises: ValueError
