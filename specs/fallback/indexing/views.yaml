# Basic indexing and the functions that only reorder axes give views: a write to either array shows
# in the other. Everything else gives a copy, even when there is nothing to change.
kind: fallback
cases:
  - name: slice_is_a_view
    each: {"start, step": [[null, 1], [1, 1], [1, 2], [null, -1]]}
    given: &matrix x = np.arange(1, 7, dtype=np.float32).reshape(2, 3)
    program: |
      view = x[:, start::step]
      view[1, 0] = -1
      x[0, 1] = -2
      return x, view
  - name: row_and_column_are_views
    given: *matrix
    program: |
      row, column = x[1], x[:, 2]
      row[2] = -1
      column *= 10
      return x, row, column
  - name: view_of_a_view_writes_to_the_base
    given: *matrix
    program: |
      x[1:][..., None][0, 1:][1] = -1
      return x
    expect: [[1, 2, 3], [4, 5, -1]]
  - name: element_is_a_copy
    given: *matrix
    program: |
      element = x[0, 0]
      x[0, 0] = -1
      return element
    expect: 1
  - name: advanced_index_is_a_copy
    each: {index: [[0, 1], [1], [true, true]]}
    given: *matrix
    program: |
      x[index][0, 0] = -1
      return x
    expect: &unchanged [[1, 2, 3], [4, 5, 6]]
  - name: is_a_view
    each:
      f: [np.asarray, np.ascontiguousarray, np.ravel, np.transpose, np.matrix_transpose, np.squeeze, np.flip, np.fliplr,
          np.flipud, np.rot90, np.atleast_1d, np.atleast_2d, np.atleast_3d, np.real]
    program: |
      x = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
      view = f(x)
      x[0, 1] = -1
      view[0] *= 10
      return x, view
  - name: is_a_view_with_arguments
    each:
      f, arguments:
        - [np.reshape, [[3, 2]]]
        - [np.permute_dims, [[1, 0]]]
        - [np.swapaxes, [0, 1]]
        - [np.moveaxis, [0, 1]]
        - [np.expand_dims, [1]]
        - [np.broadcast_to, [[2, 2, 3]]]
        - [np.diagonal, [1]]
        - [np.diag, [1]]
        - [np.split, [2]]
        - [np.array_split, [2]]
        - [np.hsplit, [3]]
        - [np.vsplit, [2]]
        - [np.unstack, []]
    program: |
      x = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
      view = f(x, *arguments)
      x[0, 1] = -1
      return list(view)
  - name: methods_give_views
    program: |
      x = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
      views = x.T, x.mT, x.reshape(3, 2), x.ravel(), x.squeeze(), x.swapaxes(0, 1)
      x[0, 1] = -1
      return views
  - name: view_method_writes_through
    program: |
      x = np.zeros(2, dtype=np.float32)
      x.view(np.int32)[1] = 0x3F800000
      return x
    expect: [0, 1]
  - name: complex_parts_are_views
    given: z = np.array([1 + 2j, 3 + 4j], dtype=np.complex64)
    program: |
      z.real[0] = -1
      np.imag(z)[1] = -4
      return z
    expect: {$array: ["-1+2j", "3-4j"], dtype: complex64}
  - name: is_a_copy
    each:
      f, arguments:
        - [np.array, []]
        - [np.copy, []]
        - [np.astype, [float32]]
        - [np.roll, [0]]
        - [np.tile, [1]]
        - [np.repeat, [1, 0]]
        - [np.pad, [0]]
        - [np.take, [[0, 1]]]
        - [np.tril, [9]]
        - [np.triu, [-9]]
    given: *matrix
    program: |
      f(x, *arguments)[...] = -1
      return x
    expect: *unchanged
  - name: joining_one_array_copies_it
    each: {f: [np.concatenate, np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: *matrix
    program: |
      f([x])[...] = -1
      return x
    expect: *unchanged
  - name: methods_give_copies
    given: *matrix
    program: |
      for copy in (x.copy(), x.flatten(), x.astype(np.float32)):
          copy[...] = -1
      return x
    expect: *unchanged
  - name: copy_argument_decides
    each: {f: [np.asarray, np.array], copy: [true, false]}
    given: *matrix
    program: |
      other = f(x, copy=copy)
      other[0, 0] = -1
      return x
  - name: astype_need_not_copy_the_same_dtype
    given: *matrix
    program: |
      np.astype(x, np.float32, copy=False)[0, 0] = -1
      return x
    expect: [[-1, 2, 3], [4, 5, 6]]
  - name: reshape_copy_argument_decides
    each: {copy: [true, false]}
    program: |
      x = np.zeros(4, dtype=np.float32)
      np.reshape(x, (2, 2), copy=copy)[1, 0] = -1
      return x
  - name: reshape_of_a_transpose_is_a_copy
    program: |
      x = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
      np.reshape(x.T, (6,))[1] = -1
      return x
    expect: *unchanged
  - name: reshape_of_evenly_spaced_elements_is_a_view
    program: |
      x = np.zeros(8, dtype=np.float32)
      np.reshape(x[::2], (2, 2))[1, 0] = -1
      return x
    expect: [0, 0, 0, 0, -1, 0, 0, 0]
  - name: repeated_parts_are_independent
    each: {f: [np.tile, np.repeat]}
    given: v = np.ones(1, dtype=np.float32)
    program: |
      result = f(v, 3)
      result[1] = -1
      return result
    expect: [1, -1, 1]
  - name: view_is_read_only
    each: {"f, argument": [[np.broadcast_to, [2, 2, 3]], [np.diagonal, 0]]}
    given: *matrix
    program: f(x, argument)[0] = -1
    raises: ValueError
