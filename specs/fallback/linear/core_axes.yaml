# matmul and vecdot work on core axes, which `axes` can place anywhere. The other axes broadcast,
# into `out` too. `order` says how the result lies in memory.
kind: fallback
cases:
  - name: matmul_takes_its_matrices_where_axes_says
    given: a = np.arange(24, dtype=np.float32).reshape(2, 3, 4)
    program: return np.matmul(a, a, axes=[(1, 2), (2, 1), (0, 1)])

  - name: vecdot_takes_another_axis_of_each_operand
    given: a = np.arange(9, dtype=np.float32).reshape(3, 3)
    program: return np.vecdot(a, a, axes=[0, 1])
    expect: [15, 54, 111]

  - name: a_product_is_repeated_along_the_other_axes_of_out
    given: a = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: return np.matmul(a, a, out=np.zeros((2, 2, 2), dtype=np.float32))
    expect: [[[7, 10], [15, 22]], [[7, 10], [15, 22]]]

  - name: the_core_axes_of_out_do_not_broadcast
    given: a = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: return np.matmul(a[:1], a, out=np.zeros((2, 2), dtype=np.float32))
    raises: ValueError

  - name: a_product_can_be_column_major
    given: a = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: return np.ravel(np.matmul(a, a, order="F"), order="K"), np.ravel(np.einsum("ij,jk", a, a, order="F"), order="K")
    expect: {$tuple: [[7, 15, 10, 22], [7, 15, 10, 22]]}
