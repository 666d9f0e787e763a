# Operands that nearly fit are refused: shapes with the same number of elements, a length of one where nothing
# broadcasts, and a position just outside its axis.
kind: fallback
cases:
  - name: equal_sizes_do_not_make_shapes_broadcast
    each:
      f: [np.add, np.multiply, np.divide, np.maximum, np.equal, np.less, np.logical_and, np.isclose, np.allclose,
          np.broadcast_arrays]
    given: &turned a, b = np.ones((2, 3), dtype=np.float32), np.ones((3, 2), dtype=np.float32)
    program: return f(a, b)
    raises: ValueError

  - name: equal_sizes_do_not_make_a_product
    each: {f: [np.tensordot, np.linalg.tensordot, np.inner, np.vecdot, np.linalg.vecdot]}
    given: *turned
    program: return f(a, b)
    raises: ValueError

  - name: equal_sizes_do_not_make_a_join
    each: {f: [np.stack, np.concatenate, np.concat, np.vstack, np.hstack, np.dstack, np.column_stack]}
    given: *turned
    program: return f([a, b])
    raises: ValueError

  - name: equal_sizes_do_not_make_a_mask
    each: {f: [np.sum, np.prod, np.mean, np.var, np.all, np.any]}
    given: *turned
    program: return f(a, where=b > 0)
    raises: ValueError

  - name: equal_sizes_do_not_make_weights
    each: {"f, error": [[np.average, TypeError], [np.histogram, ValueError]]}
    given: *turned
    program: return f(a, weights=b)
    raises: $error

  - name: each_pair_of_contracted_axes_must_agree
    each:
      f: [np.tensordot, np.linalg.tensordot]
      shape, axes: [[[3, 2], [[0, 1], [0, 1]]], [[2, 3], [[0, 1], [1, 0]]], [[1, 3], 2], [[1, 3], 1]]
    given: a, b = np.ones((2, 3), dtype=np.float32), np.ones(shape, dtype=np.float32)
    program: return f(a, b, axes=axes)
    raises: ValueError

  - name: an_inner_length_of_one_does_not_broadcast
    each: {f: [np.matmul, np.linalg.matmul, np.dot, np.linalg.solve]}
    given: a, b = np.eye(3, dtype=np.float32), np.ones((1, 3), dtype=np.float32)
    program: return f(a, b)
    raises: ValueError

  - name: a_length_of_one_does_not_broadcast_in_a_join
    each: {f: [np.stack, np.concatenate, np.concat, np.vstack, np.dstack]}
    given: a, b = np.ones((2, 3), dtype=np.float32), np.ones((2, 1), dtype=np.float32)
    program: return f([a, b])
    raises: ValueError

  - name: a_position_just_outside_its_axis_is_refused
    each:
      form: [take, take_method, take_along_axis, put_along_axis, subscript, pair]
      position: [-4, 3]
    # Both positions are within the other axis, and within the flattened array.
    given: x, i = np.ones((5, 3), dtype=np.float32), np.array([[0], [1], [position], [2], [0]], dtype=np.int64)
    program: |
      forms = {
          "take": lambda: np.take(x, i, axis=1),
          "take_method": lambda: x.take(i, axis=1),
          "take_along_axis": lambda: np.take_along_axis(x, i, axis=1),
          "put_along_axis": lambda: np.put_along_axis(np.copy(x), i, 7, axis=1),
          "subscript": lambda: x[:, i],
          "pair": lambda: x[np.arange(5), i[:, 0]],
      }
      return forms[form]()
    raises: IndexError

  - name: a_position_just_outside_the_flattened_array_is_refused
    each: {f: [np.take, np.take_along_axis], position: [-7, 6]}
    given: x, i = np.ones((2, 3), dtype=np.float32), np.array([0, position], dtype=np.int64)
    program: return f(x, i, axis=None)
    raises: IndexError

  - name: no_write_goes_just_outside_its_axis
    each: {position: [-4, 3]}
    given: i = np.array([0, position], dtype=np.int64)
    program: |
      x = np.zeros((5, 3), dtype=np.float32)
      x[:, i] = 1
    raises: IndexError
