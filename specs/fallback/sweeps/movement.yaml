# Every function that moves elements takes a broadcast operand, many axes, a negative axis other than the last, and
# more elements than 16 bits can count.
kind: fallback
cases:
  - name: of_repeated_rows_and_five_axes
    each:
      f, arguments:
        - [np.array, []]
        - [np.asarray, []]
        - [np.ascontiguousarray, []]
        - [np.copy, []]
        - [np.astype, [int16]]
        - [np.reshape, [[2, 1, -1, 2, 1]]]
        - [np.ravel, []]
        - [np.transpose, []]
        - [np.matrix_transpose, []]
        - [np.linalg.matrix_transpose, []]
        - [np.moveaxis, [-3, -1]]
        - [np.swapaxes, [-3, -2]]
        - [np.expand_dims, [-3]]
        - [np.squeeze, [-3]]
        - [np.atleast_1d, []]
        - [np.atleast_2d, []]
        - [np.broadcast_to, [[2, 2, 3, 2, 3, 4]]]
        - [np.flip, [-2]]
        - [np.fliplr, []]
        - [np.flipud, []]
        - [np.rot90, [-1, [-1, -2]]]
        - [np.roll, [-4, -2]]
        - [np.repeat, [2, -2]]
        - [np.tile, [[2, 1]]]
        - [np.pad, [1, edge]]
        - [np.tril, []]
        - [np.triu, [1]]
        - [np.diagonal, [1, -1, -2]]
        - [np.trace, [1, -1, -2]]
        - [np.diagflat, []]
        - [np.zeros_like, []]
        - [np.ones_like, []]
    given: &shapes |
      same_rows = np.tile(np.array([3, -1, 2, 5], dtype=np.float32), (1, 3, 1))
      same_columns = np.repeat(np.array([[[7], [-2], [1]]], dtype=np.float32), 4, axis=2)
      deep = np.arange(-30, 42, dtype=np.float32).reshape(2, 3, 1, 3, 4)
    program: return f(same_rows, *arguments), f(same_columns, *arguments), f(deep, *arguments)

  - name: permutes_five_axes
    each: {f: [np.permute_dims, np.transpose]}
    given: x, empty = np.arange(48, dtype=np.float32).reshape(2, 2, 2, 3, 2), np.ones((2, 0, 3), dtype=np.float32)
    program: return f(x, (1, 2, 4, 0, 3)), f(x, (-1, 0, -2, 2, 1)), f(empty, (1, 2, 0))

  - name: joins_repeated_rows_and_five_axes
    each: {f: &joins [np.concatenate, np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: *shapes
    program: return f([same_rows, same_columns]), f([deep, -deep, deep])

  - name: an_empty_operand_counts_in_promotion
    each: {f: [np.concatenate, np.concat, np.hstack]}
    given: x, empty = np.array([1, 2], dtype=np.int8), np.ones(0, dtype=np.int32)
    program: return f([x, empty]), f([empty, x])

  - name: joins_many_operands_of_mixed_widths
    each: {f: *joins}
    given: xs = [np.full(2, i * i, dtype=np.int8 if i < 11 else np.int16) for i in range(35)]
    program: return f(xs)

  - name: splits_repeated_rows_and_five_axes
    each: {f: &splits [np.split, np.array_split, np.hsplit, np.vsplit, np.dsplit]}
    given: *shapes
    program: return list(f(same_rows, [1])), list(f(deep, [1, 1, 2]))

  - name: takes_apart_along_a_negative_axis
    given: *shapes
    program: return list(np.unstack(same_rows, axis=-2)), list(np.unstack(deep, axis=-4))

  - name: append_along_a_negative_axis
    given: *shapes
    program: return np.append(same_rows, same_columns, axis=-2), np.append(deep, -deep, axis=-3)

  - name: take_along_each_axis_of_five
    given: |
      x = np.arange(72, dtype=np.float32).reshape(2, 3, 2, 3, 2)
      positions = (np.arange(72) ** 2 % 7 % 4 - 2).reshape(x.shape)
    program: return [np.take_along_axis(x, positions, axis=axis) for axis in (0, 1, -1, -2)]

  - name: put_along_a_negative_axis
    given: x, positions = np.zeros((2, 3, 2), dtype=np.float32), np.array([[[2, 0]], [[-2, 2]]])
    program: |
      np.put_along_axis(x, positions, np.array([5, 7], dtype=np.float32), -2)
      return x

  - name: of_a_long_operand
    each:
      f, arguments:
        - [np.array, []]
        - [np.asarray, [int16]]
        - [np.squeeze, []]
        - [np.expand_dims, [1]]
        - [np.atleast_1d, []]
        - [np.atleast_2d, []]
        - [np.broadcast_to, [[1, 3, 1, 22005]]]
        - [np.linalg.matrix_transpose, []]
        - [np.unstack, []]
        - [np.hsplit, [1]]
        - [np.vsplit, [3]]
        - [np.dsplit, [5]]
        - [np.append, [7]]
        - [np.shape, []]
        - [np.size, []]
    given: x = (np.arange(66015) % 101 + 1).astype(np.int8).reshape(3, 1, 22005)
    program: return f(x, *arguments)

  - name: joins_a_long_operand
    each: {f: *joins}
    given: x = (np.arange(66015) % 101 + 1).astype(np.int8)
    program: return f([x, x])

  - name: makes_a_large_matrix_of_a_vector
    each: {f: [np.diag, np.diagflat, np.vander]}
    given: v = (np.arange(259) % 2 * 2 - 1).astype(np.int32)
    program: return f(v)

  - name: reads_the_diagonal_of_a_large_matrix
    each: {f: [np.diag, np.linalg.diagonal, np.trace, np.linalg.trace]}
    given: x = (np.arange(259 * 259) % 101 + 1).astype(np.int8).reshape(259, 259)
    program: return f(x)

  - name: pairs_long_vectors
    each: {f: [np.meshgrid, np.broadcast_arrays]}
    given: a, b = (np.arange(259) % 101).astype(np.int8), (np.arange(257) % 103).astype(np.int8).reshape(257, 1)
    program: return list(f(a, b))

  - name: unravel_index_past_sixteen_bits
    given: positions = np.arange(0, 3 * 70001, 193)
    program: return np.unravel_index(positions, (3, 70001))

  - name: spaces_points_along_a_negative_axis
    each: {f: [np.linspace, np.logspace, np.geomspace]}
    given: start, stop = np.array([[1, 2], [0.5, 3]], dtype=np.float64), np.array([4, 0.1], dtype=np.float64)
    program: |
      return f(start, stop, 3, axis=-2), f(start, stop, 3, endpoint=False, axis=-1), f(start, stop, 1), f(-0.1, -3, 4)

  - name: arange_does_not_drift_in_single_precision
    program: return np.arange(0, 2000, 0.1, dtype=np.float32)
