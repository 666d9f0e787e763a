# Numbers near both ends of float64's range, which nothing narrower can hold. A function that passes through float32,
# starts a search from a "large" constant or compares with an epsilon loses them.
kind: fallback
cases:
  - name: are_moved_unchanged
    each:
      f: [np.array, np.asarray, np.ascontiguousarray, np.atleast_1d, np.atleast_2d, np.atleast_3d, np.flipud, np.diag,
          np.diagflat, np.diagonal, np.linalg.diagonal, np.linalg.matrix_transpose, np.real, np.unstack]
    given: &both x = np.array([[1.5e300, -3e-310, 2.0], [-1.25e305, -7e301, 5e-324]], dtype=np.float64)
    program: return f(x)

  - name: are_rearranged_unchanged
    given: *both
    program: |
      turned = np.moveaxis(x, 0, 1), np.swapaxes(x, 0, 1), np.permute_dims(x, (1, 0)), np.expand_dims(x, axis=0)
      return turned, np.reshape(x, (3, 2)), np.broadcast_to(x, (2, 2, 3)), np.split(x, 2), np.array_split(x, 2, axis=1)

  - name: are_moved_by_methods
    given: *both
    program: |
      flat = x.flatten(), x.ravel(), x.reshape(6), x.squeeze(), x.repeat(2), x.take(np.array([1, 3]))
      return flat, x.copy(), x.conj(), x.swapaxes(0, 1), x.diagonal(), x.astype(np.float64), x.tolist(), x[1, 2].item()

  - name: are_ordered
    each:
      f: [np.amax, np.amin, np.nanmax, np.nanmin, np.nanargmax, np.nanargmin, np.ptp, np.nanmedian, np.count_nonzero,
          np.all, np.any, np.maximum.accumulate, np.minimum.accumulate, np.diff]
    given: &lanes |
      x = np.array([[3e300, 1e300, 2e300], [-3e300, -1e300, -2e300], [1e-310, 3e-310, 2e-310]], dtype=np.float64)
    program: return f(x, axis=1)

  - name: are_ordered_by_methods
    given: *lanes
    program: |
      found = [f(axis=1) for f in (x.max, x.min, x.argmax, x.argmin, x.argsort, x.all, x.any)], x.nonzero()
      x.sort(axis=1)
      return found

  - name: are_quantiles
    each: {f: [np.quantile, np.percentile, np.nanquantile, np.nanpercentile]}
    given: *lanes
    program: return f(x, 0.75, axis=1)

  - name: are_told_apart
    each: {f: [np.unique, np.unique_all, np.unique_counts, np.unique_inverse, np.nonzero, np.flatnonzero, np.argwhere]}
    given: *lanes
    program: return f(x)

  - name: are_found
    given: |
      edges = np.array([-2e300, 0, 2e-310, 2e300], dtype=np.float64)
      x = np.array([-3e300, -1e300, 1e-310, 3e-310, 2e300, 3e300], dtype=np.float64)
    program: return np.searchsorted(edges, x), np.digitize(x, edges), np.isin(x, edges)

  - name: are_chosen
    given: *lanes
    program: |
      chosen = np.where(x > 0, 1.0, x), np.select([x > 0], [x], default=-5e300)
      return chosen, np.clip(x, -2.5e300, 2.5e300), x.clip(-2.5e300, 1.5e-310), np.clip(x, x[1, :], x[2, :])

  - name: are_true
    each: {f: [np.logical_and, np.logical_or, np.logical_xor]}
    given: a, b = np.array([1e300, 1e-310, 0, 1e-310]), np.array([1e300, 1e-310, 1e300, 0])
    program: return f(a, b)

  - name: are_divided
    each: {f: [np.true_divide, np.floor_divide, np.mod, np.fmod, np.divmod, np.copysign, np.heaviside]}
    given: a, b = np.array([7e300, -7e300, 7e-310, -7e-310]), np.array([2e300, 2e300, -2e-310, 2e-310])
    program: return f(a, b)

  - name: are_raised
    each: {f: [np.pow, np.power, np.float_power]}
    given: a, b = np.array([1e300, 1e-310, 1e200, 0.5]), np.array([0.25, 0.25, -1.5, 1e300])
    program: return f(a, b)

  - name: are_rounded
    each: {f: [np.rint, np.trunc, np.fix, np.round, np.around]}
    given: *both
    program: return f(x)

  - name: are_added_by_methods
    given: *lanes
    program: return x.sum(axis=1), x.mean(axis=1), x.cumsum(axis=1), x[:1, :].trace()

  - name: are_multiplied_to_a_plain_number
    each: {f: [np.prod, np.nanprod, np.cumprod, np.nancumprod, np.cumulative_prod]}
    given: &factors x = np.array([3e300, 2e-310, 5e10], dtype=np.float64)
    program: return f(x)

  - name: are_multiplied_by_methods
    given: *factors
    program: return x.prod(), x.cumprod(), x.dot(np.array([1e-300, 1e300, 0.5]))

  - name: meet_in_a_product
    each:
      f: [np.dot, np.vdot, np.inner, np.vecdot, np.matmul, np.linalg.matmul, np.linalg.vecdot, np.linalg.outer, np.kron,
          np.correlate, np.cross, np.linalg.cross]
    given: a, b = np.array([3e300, -1e300, 2e299]), np.array([2e-310, 5e-310, 1e-309])
    program: return f(a, b), f(b, a)

  - name: have_a_spread
    each: {f: [np.var, np.std, np.nanvar, np.nanstd]}
    given: &spread x = np.array([[3e140, -1e140, 2e140], [1e-140, 4e-140, 2e-140]], dtype=np.float64)
    program: return f(x, axis=1)

  - name: vary_together
    each: {f: [np.cov, np.corrcoef]}
    given: *spread
    program: return f(x)

  - name: are_transformed
    each: {f: [np.fft.ifft, np.fft.hfft, np.fft.ihfft, np.fft.irfft, np.fft.fftn, np.fft.ifftn, np.fft.rfftn]}
    given: huge, tiny = np.array([3e200, -1e200, 2e200, 5e199]), np.array([3e-200, -1e-200, 2e-200, 5e-201])
    program: return f(huge), f(tiny)

  - name: scale_a_matrix
    each: {f: [np.linalg.det, np.linalg.slogdet, np.linalg.trace, np.linalg.matrix_norm, np.linalg.vector_norm]}
    given: huge, tiny = np.array([[[4e140, 1e140], [-2e140, 3e140]]]), np.array([[[4e-140, 1e-140], [0, 3e-140]]])
    program: return f(huge), f(tiny)

  - name: scale_a_system
    given: a, b = np.array([[4e200, 1e200], [-2e200, 3e200]]), np.array([1e190, -5e190])
    program: return np.linalg.solve(a, b), np.linalg.solve(1 / a, 1 / b)

  - name: integers_past_a_double_are_rounded_once
    each:
      f: [np.atan, np.arctan, np.asinh, np.arcsinh, np.acosh, np.arccosh, np.log1p, np.tanh, np.degrees, np.radians,
          np.deg2rad, np.rad2deg]
    given: a, b = np.array([2**63 - 1, 2**53 + 1], dtype=np.int64), np.array([2**64 - 1, 2**63], dtype=np.uint64)
    program: return f(a), f(b)

  - name: pairs_of_integers_past_a_double
    each: {f: [np.hypot, np.atan2, np.arctan2, np.logaddexp, np.logaddexp2]}
    given: a, b = np.array([2**63 - 1, -(2**63)], dtype=np.int64), np.array([2**64 - 1, 2**63], dtype=np.uint64)
    program: return f(a, b), f(b, a)
