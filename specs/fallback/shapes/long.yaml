# No element is lost or misplaced at the end of a vector, a tile or a thread's share. The sizes lie just
# past 32 by 32, 4,096 elements and what 16 bits can count.
kind: fallback
cases:
  - name: rearranges_a_long_matrix
    each:
      f, arguments:
        - [np.copy, []]
        - [np.ascontiguousarray, []]
        - [np.astype, [int32]]
        - [np.astype, [float64]]
        - [np.reshape, [[-1]]]
        - [np.ravel, []]
        - [np.transpose, []]
        - [np.permute_dims, [[1, 0]]]
        - [np.matrix_transpose, []]
        - [np.swapaxes, [0, 1]]
        - [np.moveaxis, [0, 1]]
        - [np.flip, []]
        - [np.fliplr, []]
        - [np.flipud, []]
        - [np.rot90, []]
        - [np.roll, [4099]]
        - [np.roll, [17, 1]]
        - [np.repeat, [2, 1]]
        - [np.tile, [[1, 2]]]
        - [np.pad, [[[1, 2], [3, 0]]]]
        - [np.pad, [[[2, 1], [0, 3]], reflect]]
        - [np.tril, [1]]
        - [np.triu, [-1]]
        - [np.diagonal, [1]]
        - [np.zeros_like, []]
        - [np.ones_like, []]
        - [np.full_like, [7]]
      rows, columns: [[33, 35], [257, 259]]
    given: |
      x = np.arange(1, rows * columns + 1, dtype=np.float32).reshape(rows, columns)
    program: return f(x, *arguments)
  - name: joins_long_matrices
    each: {f: [np.concatenate, np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: a, b = np.arange(2 * 129 * 257, dtype=np.float32).reshape(2, 129, 257)
    program: return f([b, a])
  - name: splits_a_long_vector
    each: {f: [np.split, np.array_split]}
    given: &vector v = np.arange(1, 70002, dtype=np.float32)
    program: return list(f(v, [4097, 65537]))
  - name: fills_a_long_vector
    each: {"f, arguments": [[np.zeros, []], [np.ones, []], [np.full, [-3]], [np.arange, []]], length: [1025, 70001]}
    program: return f(length, *arguments, dtype=np.float32)
  - name: arange_does_not_drift
    program: return np.arange(0, 7000, 0.1, dtype=np.float64)
  - name: does_not_drift
    each: {f: [np.linspace, np.logspace, np.geomspace], dtype: [float32, float64]}
    program: return f(0.1, 3, 20001, dtype=dtype)
  - name: makes_a_large_matrix
    each: {f: [np.eye, np.identity, np.tri]}
    program: return f(259, dtype=np.uint8)
  - name: casts_a_long_vector
    each: {"source, target": [[float32, float16], [float16, float32], [int32, uint8], [uint8, float32], [float32, bool], [int64, float64]]}
    given: v = (np.arange(4099) % 251).astype(source)
    program: return np.astype(v, target)
  - name: slices_a_long_vector
    each: {"start, step": [[1, 1], [3, 2], [65537, 7], [null, -1], [-2, -3]]}
    given: *vector
    program: return v[start::step]
  - name: picks_from_a_long_vector
    each: {f: [np.take, np.take_along_axis]}
    given: &shuffled |
      v = np.arange(1, 70002, dtype=np.float32)
      order = np.arange(70001, dtype=np.int64) * 7919 % 70001
      mask = order % 3 == 0
    program: return f(v, order, axis=0)
  - name: index_array_of_a_long_vector
    given: *shuffled
    program: return v[order]
  - name: mask_of_a_long_vector
    given: *shuffled
    program: return v[mask]
  - name: assigns_to_a_long_vector
    given: *shuffled
    program: |
      v[order] = -v
      v[mask] = 0.5
      v[1:] = v[:-1]
      return v
  - name: put_along_axis_of_a_long_vector
    given: *shuffled
    program: |
      np.put_along_axis(v, order, -v, 0)
      return v
  - name: broadcast_to_a_long_matrix
    given: column = np.arange(257, dtype=np.float32).reshape(257, 1)
    program: return np.broadcast_to(column, (257, 259))
