# Where both operands have three or more axes, each product has its own rule for which axes are paired and in what
# order the rest come out. Lengths repeat, so that no shape gives a wrong order away.
kind: fallback
cases:
  - name: both_operands_have_many_axes
    each: {f: [np.dot, np.inner, np.matmul, np.linalg.matmul, np.vecdot, np.linalg.vecdot, np.kron, np.tensordot]}
    given: &deep |
      a = (np.arange(8).reshape(2, 2, 2) ** 2 % 17 - 6).astype(np.float32)
      b = (np.arange(16).reshape(2, 2, 2, 2) ** 3 % 17 - 7).astype(np.float32)
    program: return f(a, b[1]), f(a, b), f(b, a)

  - name: a_method_or_an_operator_pairs_the_same_axes
    given: *deep
    program: return a.dot(b[1]), a.dot(b), b.dot(a), a @ b, b @ a

  - name: an_operand_with_many_axes_is_flattened_in_row_major_order
    each: {f: [np.outer, np.vdot, np.append, np.isin]}
    given: *deep
    program: return f(a, b[1]), f(b[0], a)

  - name: positions_with_many_axes_take_the_place_of_one
    given: *deep
    program: |
      i = np.astype(a > 0, np.int64)
      return [(np.take(a, i, axis=axis), a.take(i, axis=axis)) for axis in (0, 1, 2)], a[:, i], a[i, :, i]

  - name: a_stack_of_systems_broadcasts_on_two_axes
    given: *deep
    program: return np.linalg.solve(a[:, None], b), np.linalg.solve(a[None], b), np.linalg.solve(a[:, None], b[:1])
