# Moving elements works on an array with none, with one, with no axes and with many axes.
kind: fallback
cases:
  - name: of_an_empty_array
    each:
      f, arguments: &rearrangements
        - [np.copy, []]
        - [np.astype, [int32]]
        - [np.ravel, []]
        - [np.transpose, []]
        - [np.matrix_transpose, []]
        - [np.moveaxis, [0, -1]]
        - [np.swapaxes, [0, -1]]
        - [np.expand_dims, [-1]]
        - [np.flip, []]
        - [np.fliplr, []]
        - [np.flipud, []]
        - [np.rot90, []]
        - [np.roll, [1]]
        - [np.roll, [1, 1]]
        - [np.repeat, [2, 1]]
        - [np.tile, [[2, 2]]]
        - [np.tril, []]
        - [np.triu, []]
        - [np.diagonal, []]
        - [np.linalg.diagonal, []]
        - [np.full_like, [2]]
    given: &empties xs = [np.ones(shape, dtype=np.float32) for shape in ((0, 3), (2, 0), (0, 2, 2))]
    program: return [f(x, *arguments) for x in xs]
  - name: of_one_element_and_of_six_axes
    each: {"f, arguments": *rearrangements}
    given: &extremes |
      one = np.full((1, 1), 3, dtype=np.float32)
      deep = np.arange(1, 25, dtype=np.float32).reshape(2, 2, 1, 1, 2, 3)
    program: return f(one, *arguments), f(deep, *arguments)
  - name: of_no_axes
    each:
      f, arguments:
        - [np.copy, []]
        - [np.astype, [int32]]
        - [np.ravel, []]
        - [np.transpose, []]
        - [np.expand_dims, [0]]
        - [np.squeeze, []]
        - [np.flip, []]
        - [np.roll, [1]]
        - [np.repeat, [2]]
        - [np.tile, [[2, 1]]]
        - [np.diagflat, []]
        - [np.full_like, [2]]
    given: x = np.array(-2.5, dtype=np.float32)
    program: return f(x, *arguments)
  - name: joins_empty_arrays
    each: {f: [np.concatenate, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: *empties
    program: return [f([x, x]) for x in xs]
  - name: joins_six_axes
    each: {f: [np.concatenate, np.stack]}
    given: *extremes
    program: return f([deep, -deep], axis=4)
  - name: splits_an_empty_array
    each: {f: [np.split, np.array_split]}
    given: *empties
    program: return [list(f(x, 2)) for x in xs]
  - name: pad_of_an_empty_array_is_all_padding
    given: *empties
    program: return [np.pad(x, 1, constant_values=7) for x in xs]
  - name: of_an_empty_vector
    each: {f: [np.diag, np.diagflat, np.vander, np.atleast_2d]}
    given: v = np.zeros(0, dtype=np.float32)
    program: return f(v)
  - name: picks_no_positions
    each: {f: [np.take, np.take_along_axis]}
    given: x, i = np.ones((2, 3), dtype=np.float32), np.zeros((2, 0), dtype=np.int64)
    program: return f(x, i, axis=1)
  - name: picks_from_six_axes
    given: *extremes
    program: return np.take(deep, np.array([2, 0], dtype=np.int64), axis=5)
