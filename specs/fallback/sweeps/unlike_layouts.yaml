# Each operand is read by its own strides. `given` lays all operands out alike, so these cases take the views
# themselves, and pair each with a contiguous operand.
kind: fallback
cases:
  - name: of_floats
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.true_divide, np.floor_divide, np.remainder, np.fmod, np.pow,
          np.power, np.maximum, np.minimum, np.fmax, np.fmin, np.atan2, np.arctan2, np.hypot, np.logaddexp,
          np.nextafter, np.less, np.less_equal, np.greater, np.greater_equal, np.matmul, np.linalg.matmul, np.dot,
          np.inner, np.vdot, np.vecdot, np.tensordot, np.cross, np.append]
      dtype: [float32]
    program: &each_view |
      base = np.reshape(np.astype(np.arange(18) ** 2 % 19 % 7 + 1, dtype), (3, 6))
      plain = np.reshape(np.astype(np.arange(9) * 5 % 7 + 1, dtype), (3, 3))
      views = plain.T, base[:, ::2], base[:, 2:5], np.broadcast_to(base[0, :3], (3, 3)), np.flip(plain)
      return np.stack([np.stack([f(plain, view), f(view, plain)]) for view in views])

  - name: of_integers
    each:
      f: [np.add, np.mod, np.gcd, np.lcm, np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.left_shift, np.right_shift,
          np.bitwise_left_shift, np.bitwise_right_shift, np.equal, np.not_equal, np.matmul]
      dtype: [int32]
    program: *each_view

  - name: of_booleans
    each: {f: [np.logical_and, np.logical_or, np.logical_xor]}
    program: |
      base = np.reshape(np.arange(18) ** 2 % 19 % 7 > 3, (3, 6))
      plain = np.reshape(np.arange(9) * 5 % 7 > 2, (3, 3))
      views = plain.T, base[:, ::2], base[:, 2:5], np.broadcast_to(base[0, :3], (3, 3)), np.flip(plain)
      return [(f(plain, view), f(view, plain)) for view in views]

  - name: where_with_one_view_among_three
    given: &square |
      x = np.array([[4, 1, 7], [2, 9, 0], [6, 3, 5]], dtype=np.float32)
      y, mask = x[::-1] * 2 - 3, x % 3 == 1
    program: |
      views = lambda a: (a.T, np.flip(a), np.broadcast_to(a[1, :], (3, 3)), np.broadcast_to(a[:, :1], (3, 3)))
      by_mask, by_x = [np.where(v, x, y) for v in views(mask)], [np.where(mask, v, y) for v in views(x)]
      return by_mask, by_x, [np.where(mask, x, v) for v in views(y)]

  - name: clip_with_one_view_among_three
    given: *square
    program: return np.clip(x.T, y, y + 4), np.clip(x, y.T, y + 40), np.clip(x, y - 40, y.T)

  - name: joins_a_view_to_a_contiguous_operand
    each: {f: [np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: *square
    program: return f([x, y.T, np.broadcast_to(y[1, :], (3, 3)), np.flip(x)])

  - name: operators_with_one_view
    given: *square
    program: |
      views = y.T, np.broadcast_to(y[1, :], (3, 3))
      return [(a + b, a - b, a * b, a < b, a @ b) for view in views for a, b in ((x, view), (view, x))]

  - name: a_transposed_target_takes_a_contiguous_operand
    given: *square
    program: |
      target = x.T
      target += y
      target *= y[0, :]
      target[1:, :] = y[:2, :]
      return x

  - name: indices_are_read_by_their_own_strides
    given: |
      x = np.array([[4, 1, 7], [2, 9, 0], [6, 3, 5]], dtype=np.float32)
      i = np.array([[0, 2, 1], [1, 1, 0], [2, 0, 0]])
    program: |
      views = i.T, np.broadcast_to(i[0, :], (3, 3))
      return [(np.take_along_axis(x, v, axis=1), np.take_along_axis(x.T, i, axis=0), x[v, i]) for v in views]

  - name: along_an_axis_of_a_broadcast_view
    each:
      f: [np.all, np.any, np.count_nonzero, np.unstack, np.linalg.vector_norm, np.linalg.norm]
    given: row = np.array([3, 0, -1], dtype=np.float32)
    program: |
      x = np.broadcast_to(row, (2, 3))
      return f(x, axis=0), f(x, axis=1), f(x.T, axis=1)

  - name: methods_of_a_broadcast_view
    given: row = np.array([3, 0.5, -1], dtype=np.float32)
    program: |
      x = np.broadcast_to(row, (2, 3))
      totals = [f(1) for f in (x.sum, x.prod, x.mean, x.var, x.max, x.min, x.argmax, x.argmin, x.cumsum, x.cumprod)]
      return totals, x.sum(), x.copy(), x.flatten(), x.ravel(), x.reshape(3, 2), x.astype(np.int32), x.tolist()

  - name: a_broadcast_stack_of_matrices
    each:
      f: [np.linalg.det, np.linalg.inv, np.linalg.cholesky, np.linalg.eigvalsh, np.linalg.svdvals, np.linalg.trace]
    given: a = np.array([[[[4.1, -1.3], [-1.3, 3.7]]], [[[2.5, 0.5], [0.5, 9]]]], dtype=np.float64)
    program: return f(np.broadcast_to(a, (2, 3, 2, 2)))

  - name: an_operand_may_be_both_operands
    each: {f: [np.subtract, np.divide, np.remainder, np.equal, np.not_equal, np.less_equal, np.isclose, np.matmul]}
    given: x = np.array([[np.nan, 3, 1], [0, np.inf, -2], [4, 7, 5]], dtype=np.float32)
    program: return f(x, x), f(x, x.T)
