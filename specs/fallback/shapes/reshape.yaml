# Reshaping reads the elements in row-major order, wherever they lie in memory, and keeps their number.
kind: fallback
cases:
  - name: reshape_reads_by_rows
    given: &matrix x = np.arange(1, 13, dtype=np.float32).reshape(3, 4)
    program: return [np.reshape(x, shape) for shape in ((4, 3), (12,), (2, 3, 2), (1, 12, 1), (3, 4), (3, 2, 2))]
  - name: reshape_works_out_one_length
    given: *matrix
    program: return [np.reshape(x, shape) for shape in ((-1,), (-1, 6), (2, -1, 3), (12, -1))]
  - name: reshape_takes_an_integer_or_a_list
    given: *matrix
    program: return np.reshape(x, 12), np.reshape(x, -1), np.reshape(x, [6, 2])
  - name: reshape_to_and_from_no_axes
    given: one, point = np.full((1, 1), 3, dtype=np.float32), np.array(4, dtype=np.float32)
    program: return np.reshape(one, ()), np.reshape(point, (1, 1, 1)), np.reshape(point, (-1,))
  - name: reshape_reads_zero_as_a_length
    given: &nothing x = np.zeros((2, 0, 3), dtype=np.float32)
    program: return np.reshape(x, (0, 5)), np.reshape(x, (0,)), np.reshape(x, (3, -1))
  - name: reshape_in_column_major_order
    given: *matrix
    program: return np.reshape(x, (2, 6), order="F"), np.reshape(x, (2, -1, 2), order="F")
  - name: reshape_of_views
    given: *matrix
    program: return np.reshape(x.T, (2, 6)), np.reshape(x[:, 1:3], (2, 3)), np.reshape(x[::2], (4, 2))
  - name: reshape_between_transposes_does_not_cancel
    given: *matrix
    program: return np.transpose(np.reshape(np.transpose(x), (3, 4)))
  - name: reshape_method_takes_lengths_or_a_tuple
    given: *matrix
    program: return x.reshape(2, 6), x.reshape((6, -1)), x.reshape(-1)
  - name: reshape_must_keep_the_size
    each: {shape: [[5, 2], [13], [5, -1], [-1, -1], [0, 4], []]}
    given: *matrix
    program: return np.reshape(x, tuple(shape))
    raises: ValueError
  - name: reshape_cannot_work_out_a_length_beside_zero
    given: *nothing
    program: return np.reshape(x, (0, -1))
    raises: ValueError
  - name: reshape_refuses_a_forbidden_copy
    program: return np.reshape(np.ones((2, 3), dtype=np.float32).T, (6,), copy=False)
    raises: ValueError
  - name: ravel_reads_by_rows
    given: &cube x = np.arange(1, 13, dtype=np.float32).reshape(2, 3, 2)
    program: return np.ravel(x)
    expect: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
  - name: ravel_in_another_order
    each: {order: [F, A, K]}
    given: *cube
    program: return np.ravel(x, order=order)
  - name: ravel_and_flatten_methods
    given: *cube
    program: return x.ravel(), x.flatten(), x[0, 0, 0].flatten()
  - name: flatten_in_column_major_order
    given: *cube
    program: return x.flatten("F"), x.ravel(order="F")

  - name: expand_dims_counts_axes_in_the_result
    given: *matrix
    program: return [np.expand_dims(x, axis=axis) for axis in (0, 1, 2, -1, -2, -3)]
  - name: expand_dims_takes_several_axes
    given: *matrix
    program: return [np.expand_dims(x, axis=axes) for axes in ((0, 3), (2, 0), (-1, 1, -2))]
  - name: expand_dims_checks_its_axes
    each: {axis: [3, -4, [0, 0]]}
    given: *matrix
    program: return np.expand_dims(x, axis=axis)
    raises: ValueError
  - name: squeeze_drops_every_axis_of_length_one
    given: &padded x = np.arange(6, dtype=np.float32).reshape(1, 2, 1, 3, 1)
    program: return np.squeeze(x), np.squeeze(x[:, :1, :, :1]), np.squeeze(x[:, :0])
  - name: squeeze_drops_only_the_axes_named
    given: *padded
    program: return [np.squeeze(x, axis=axis) for axis in (0, 2, -1, (0, 2), (4, -5))]
  - name: squeeze_of_no_axes_drops_none
    given: *padded
    program: return np.squeeze(x, axis=())
  - name: squeeze_method
    given: *padded
    program: return x.squeeze(), x.squeeze(2)
  - name: squeeze_checks_its_axis
    each: {axis: [1, 5, {$tuple: [0, 0]}]}
    given: *padded
    program: return np.squeeze(x, axis=axis)
    raises: ValueError
  - name: adds_only_missing_axes
    each: {f: [np.atleast_1d, np.atleast_2d, np.atleast_3d]}
    given: &ranks xs = [np.arange(6, dtype=np.float32)[:np.prod(shape, dtype=int)].reshape(shape) for shape in ((), (3,), (2, 3), (2, 1, 3), (1, 2, 3, 1))]
    program: return [f(x) for x in xs]
  - name: adds_axes_to_each_argument
    each: {f: [np.atleast_1d, np.atleast_2d]}
    given: *ranks
    program: return tuple(f(xs[0], xs[1]))
