# Where all axes have one length, no shape tells which axis was meant or which operand came first. Nor does an address,
# where both operands are views of one array.
kind: fallback
cases:
  - name: weights_lie_along_the_given_axis
    each: {axis: &axes [0, 1, -2]}
    given: &square |
      x = np.array([[1, 8, 3], [4, -5, 6], [7, 2, 10]], dtype=np.float32)
      v = np.array([1, 2, 5], dtype=np.float32)
    program: |
      cube = np.stack([x, 2 * x, x.T])
      median = np.quantile(x, 0.5, axis=axis, weights=v, method="inverted_cdf")
      return np.average(x, axis=axis, weights=v), np.average(cube, axis=axis, weights=v, returned=True), median

  - name: points_counts_and_positions_lie_along_the_given_axis
    each: {axis: *axes}
    given: *square
    program: |
      n = np.array([2, 0, 1])
      picked = np.take(x, n, axis=axis), x.take(n, axis=axis), np.repeat(x, n, axis=axis), x.repeat(n, axis=axis)
      return picked, np.trapezoid(x, v, axis=axis), np.vecdot(x, x[::-1], axis=axis), np.cross(x, v, axisa=axis)

  - name: a_mask_lies_along_the_last_axis
    each: {f: [np.sum, np.prod, np.mean, np.var, np.nansum, np.nanmean]}
    given: *square
    program: return f(x[:2, :2], axis=1, where=v[:2] > 1), f(x, axis=1, where=v > 1), f(x, axis=0, where=v[:, None] > 1)

  - name: observations_are_weighed_and_variables_are_not
    each: {rowvar: [true, false]}
    given: *square
    program: return np.cov(x, rowvar=rowvar, aweights=v), np.cov(x, rowvar=rowvar, fweights=np.array([1, 2, 5]))

  - name: two_views_of_one_array
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.maximum, np.less, np.equal, np.array_equal, np.allclose,
          np.matmul, np.linalg.matmul, np.dot, np.inner, np.vdot, np.vecdot, np.outer, np.kron, np.tensordot, np.cross,
          np.linalg.solve]
    given: *square
    program: return f(x, x.T), f(x.T, x), f(x, x[::-1]), f(x, x)

  - name: two_views_of_one_array_under_an_operator
    each: {dtype: [int32, float32, float64]}
    given: x = np.array([[1, 8, 3], [4, -5, 6], [7, 2, 10]], dtype=dtype)
    program: |
      pairs = (x, x.T), (x.T, x), (x, x[::-1]), (x, x)
      return [(a @ b, a.dot(b), np.einsum("ij,jk", a, b), a + b, a - b, a * b, a // b, a == b, a < b) for a, b in pairs]

  - name: a_complex_matrix_times_its_own_transpose_is_not_conjugated
    each: {dtype: [complex64, complex128]}
    given: z = np.array([[1 + 2j, 3 - 1j], [-2j, 4 + 5j]], dtype=dtype)
    program: return z @ z.T, z.T @ z, np.matmul(z, z.T), np.dot(z, z.T), np.inner(z, z), z @ np.conj(z).T

  - name: the_second_complex_variable_is_conjugated_either_way_round
    each: {f: [np.cov, np.corrcoef], rowvar: [true, false]}
    given: z = np.array([[1 + 2j, 3 - 1j, 2], [-2j, 4 + 5j, 1 - 1j], [6, 1j, -3 + 2j]], dtype=np.complex128)
    program: return f(z, rowvar=rowvar), f(z[:2], z[1:], rowvar=rowvar)
