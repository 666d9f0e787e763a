# A view is read by its strides. These two are in none of the layouts that `given` provides: axes permuted into neither
# row-major nor column-major order, and a block cut from wider rows.
kind: fallback
cases:
  - name: of_a_permuted_or_cut_operand
    each:
      f: [np.exp, np.sin, np.abs, np.negative, np.floor, np.signbit, np.copy, np.ravel, np.nonzero, np.tril]
    program: |
      x = np.reshape(np.astype(np.arange(36) ** 2 % 37 % 11 - 4, np.float32), (3, 3, 4))
      return f(np.transpose(x, (1, 0, 2))), f(x[:, :, 1:])

  - name: along_an_axis_of_a_permuted_or_cut_operand
    each:
      f: [np.sum, np.prod, np.mean, np.var, np.max, np.min, np.argmax, np.argmin, np.all, np.cumsum, np.sort, np.diff]
    program: |
      x = np.reshape(np.astype(np.arange(36) ** 2 % 37 % 11 - 4, np.float32), (3, 3, 4))
      return f(np.transpose(x, (1, 0, 2)), axis=0), f(x[:, :, 1:], axis=-1)

  - name: of_two_permuted_or_cut_operands
    each: {f: [np.add, np.multiply, np.less, np.maximum, np.matmul, np.dot, np.vecdot, np.append]}
    program: |
      x = np.reshape(np.astype(np.arange(45) ** 2 % 47 % 11 - 4, np.float32), (3, 3, 5))
      permuted, cut = np.transpose(np.copy(x[:, :, :3]), (1, 0, 2)), x[:, :, 2:]
      return f(permuted, cut), f(cut, permuted), f(cut[0], cut[1])

  - name: a_view_of_a_strided_view_is_a_view
    each:
      f, arguments:
        - [np.expand_dims, [0]]
        - [np.squeeze, [0]]
        - [np.permute_dims, [[2, 0, 1]]]
        - [np.moveaxis, [0, -1]]
        - [np.swapaxes, [1, 2]]
        - [np.matrix_transpose, []]
        - [np.broadcast_to, [[2, 2, 2]]]
    program: |
      x = np.array([[[1, 2, 3, 4], [5, 6, 7, 8]]], dtype=np.float32)
      view = f(x[:, :, ::2], *arguments)
      x[0, 1, 2] = -1
      return view
