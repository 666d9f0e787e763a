# No elements, one element and no axes are shapes like any other. An axis of length one is never dropped unasked.
kind: fallback
cases:
  - name: an_empty_lane_gives_the_identity
    each: {f: [np.sum, np.prod, np.all, np.any, np.count_nonzero, np.nansum, np.nanprod, np.linalg.vector_norm]}
    given: &empty x, v = np.ones((2, 0, 3), dtype=np.float32), np.ones(0, dtype=np.int8)
    program: return f(x), f(x, axis=1), f(x, axis=(0, -2), keepdims=True), f(v)

  - name: along_an_empty_axis
    each:
      f: [np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod, np.nancumsum, np.nancumprod, np.diff, np.sort,
          np.argsort, np.flip]
    given: *empty
    program: return f(x, axis=1), f(x, axis=-1), f(v)

  - name: an_empty_lane_gives_the_initial_value
    each: {f: [np.sum, np.prod, np.amax, np.amin, np.nanmax, np.nanmin]}
    given: *empty
    program: return f(x, axis=1, initial=2.5)
    expect: [[2.5, 2.5, 2.5], [2.5, 2.5, 2.5]]

  - name: reducing_methods_of_an_empty_array
    given: *empty
    program: |
      kept = [f(2) for f in (x.max, x.min, x.mean, x.var, x.std, x.argmax, x.argmin, x.argsort)]
      return kept, [(f(), f(1)) for f in (x.sum, x.prod, x.all, x.any, x.cumsum, x.cumprod)]

  - name: moving_methods_of_an_empty_array
    given: *empty
    program: |
      moved = x.T, x.mT, x.copy(), x.flatten(), x.ravel(), x.reshape(0, 6), x.repeat(2, 0), x.swapaxes(0, 1)
      return moved, x.astype(np.int32), x.clip(0, 1), x.round(), x.nonzero(), x.take([1, 0], 2), x.squeeze(), x.tolist()

  - name: operators_of_an_empty_array
    given: *empty
    program: return x + 1, 2 - x, x * x, x / x, x**2, x < 1, x == x, -x, abs(x), v & 1, v << 1, ~v, x @ x.mT, x.mT @ x

  - name: methods_of_no_axes
    given: x = np.array(-2.5, dtype=np.float32)
    program: |
      totals = [f() for f in (x.sum, x.prod, x.mean, x.var, x.max, x.min, x.argmax, x.all, x.any, x.cumsum, x.cumprod)]
      return totals, x.flatten(), x.ravel(), x.reshape(1, 1), x.repeat(2), x.squeeze(), x.T, x.clip(-1, 1), x.round()

  - name: an_empty_second_operand_empties_the_result
    each: {f: [np.add, np.multiply, np.maximum, np.less, np.logical_and, np.kron]}
    given: a, b = np.ones((2, 1), dtype=np.float32), np.ones(0, dtype=np.float32)
    program: return f(a, b)

  - name: chooses_among_no_elements
    given: x, mask = np.ones((2, 0), dtype=np.float32), np.array([[True], [False]])
    program: return np.where(mask, x, 1), np.where(mask, 1, x), np.where(x > 0, 1.5, x), np.clip(x, x, x)

  - name: einsum_over_an_empty_axis
    given: a, b = np.ones((2, 0), dtype=np.float32), np.ones((0, 3), dtype=np.float32)
    program: return np.einsum("ij,jk", a, b), np.einsum("ij->i", a), np.einsum("ij->ji", a)

  - name: take_along_axis_of_no_positions
    given: x, i = np.ones((2, 3), dtype=np.float32), np.zeros((2, 0), dtype=np.int64)
    program: return np.take_along_axis(x, i, axis=1), np.take_along_axis(x[:0, :], i.T, axis=1)

  - name: a_stack_of_one_matrix_stays_a_stack
    each:
      f: [np.linalg.det, np.linalg.slogdet, np.linalg.inv, np.linalg.pinv, np.linalg.cholesky, np.linalg.eigvalsh,
          np.linalg.svdvals, np.linalg.matrix_rank, np.linalg.matrix_norm, np.linalg.trace, np.linalg.diagonal, np.tril]
    given: &one x = np.array([[[4.1, -1.3], [-1.3, 3.7]]], dtype=np.float64)
    program: return f(x), f(x[None, :, :1, :1])

  - name: a_stack_of_one_pair_stays_a_stack
    each: {f: [np.matmul, np.linalg.matmul, np.linalg.solve, np.dot, np.inner, np.vecdot, np.kron]}
    given: *one
    program: return f(x, x), f(x, x[0, :, :]), f(x[0, :, :], x), f(x, x[0, 0, :])

  - name: factors_of_a_stack_of_one_are_stacks
    each: {f: [np.linalg.qr, np.linalg.eigh, np.linalg.svd]}
    given: *one
    program: return [np.abs(part) for part in f(x)]

  - name: matrix_power_of_a_stack_of_one
    given: *one
    program: return [np.linalg.matrix_power(x, n) for n in (0, 1, 2, -1)], np.linalg.matrix_power(x[:0, ...], 2)

  - name: one_element_keeps_its_other_axes
    each:
      f: [np.sum, np.prod, np.mean, np.var, np.max, np.min, np.argmax, np.argmin, np.all, np.any, np.count_nonzero,
          np.median, np.nanmean, np.nanmax, np.cumsum, np.cumprod, np.sort, np.unstack]
    given: x = np.array([[[-3]]], dtype=np.int16)
    program: return f(x, axis=1), f(x, axis=-1)

  - name: one_element_still_broadcasts
    each: {f: [np.subtract, np.divide, np.remainder, np.maximum, np.equal, np.less_equal, np.atan2]}
    given: one, row = np.array([[[3]]], dtype=np.float32), np.array([1, 3, 7], dtype=np.float32)
    program: return f(one, row), f(row, one), f(one, row[:1])

  - name: joins_arrays_of_no_axes
    each: {f: [np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: a, b = np.array(1.5, dtype=np.float32), np.array(-2, dtype=np.float32)
    program: return f([a, b])

  - name: a_second_operand_of_no_axes
    each: {f: [np.dot, np.kron, np.isin, np.repeat, np.take]}
    given: x, n = np.array([5, 2, 7], dtype=np.int32), np.array(2, dtype=np.int32)
    program: return f(x, n)

  - name: a_transform_of_one_point
    each: {f: [np.fft.ifft, np.fft.ihfft, np.fft.fftn, np.fft.ifftn, np.fft.rfftn, np.fft.fftshift]}
    given: x = np.array([[2.5], [-1]], dtype=np.float32)
    program: return f(x), f(x[:1, :])

  - name: one_element_has_no_sample_variance
    each: {f: [np.var, np.std, np.nanvar, np.nanstd]}
    given: &single xs = [np.array([[3], [-2]], dtype=t) for t in (np.int32, np.float32, np.float64)]
    program: return [(f(x[0], ddof=1), f(x[0, 0], ddof=1), f(x[0], correction=1), f(x, axis=1, ddof=1)) for x in xs]

  - name: one_element_has_no_sample_variance_in_a_method
    given: *single
    program: return [(f(ddof=1), g(1, ddof=1)) for x in xs for f, g in ((x[0].var, x.var), (x[0].std, x.std))]

  - name: one_observation_has_no_covariance
    each: {f: [np.cov, np.corrcoef]}
    given: *single
    program: return [(f(x), f(x[0])) for x in xs]

  - name: one_element_meets_the_starting_value_and_the_mask
    each: {f: [np.sum, np.prod, np.max, np.min, np.nansum, np.nanprod, np.nanmax, np.nanmin]}
    given: *single
    program: |
      pairs = [(x, n) for x in xs for n in (-5, 7)]
      return [(f(x[0], initial=n), f(x, axis=1, initial=n), f(x[0], initial=n, where=False)) for x, n in pairs]

  - name: one_element_is_still_scaled_padded_or_dropped
    given: x = np.array([-3], dtype=np.float32)
    program: |
      transforms = [f(x, n=4, norm="forward") for f in (np.fft.fft, np.fft.ifft, np.fft.rfft, np.fft.irfft)]
      norms = [np.linalg.vector_norm(x, ord=order) for order in (0, 1, 2, -1, np.inf)]
      running = [f(x, include_initial=True) for f in (np.cumulative_sum, np.cumulative_prod)]
      return transforms, norms, running, np.diff(x), np.trapezoid(x), np.ptp(x), np.diag(x, 1), np.quantile(x, [0, 0.3])
