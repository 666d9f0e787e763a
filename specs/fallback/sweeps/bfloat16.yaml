# bfloat16 has float32's range and eight bits of digits. A library that takes it for float16 loses the range, and one
# that widens it returns another dtype.
kind: fallback
cases:
  - name: is_moved
    each:
      f: [np.array, np.asarray, np.ascontiguousarray, np.atleast_2d, np.ravel, np.squeeze, np.fliplr, np.flipud, np.rot90,
          np.tril, np.diag, np.diagflat, np.diagonal, np.matrix_transpose, np.unstack, np.fft.fftshift, np.abs,
          np.nan_to_num]
    given: &wide x = np.array([[1.5e30, -3, 0], [-2.5e-30, 7e10, -3]], dtype=np.float32).astype("bfloat16")
    program: return f(x)

  - name: is_joined
    each: {f: [np.concat, np.concatenate, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack]}
    given: *wide
    program: return f((x, -x))

  - name: is_rearranged
    given: *wide
    program: |
      turned = np.moveaxis(x, 0, 1), np.swapaxes(x, 0, 1), np.permute_dims(x, (1, 0)), np.expand_dims(x, axis=0)
      return turned, np.reshape(x, (3, 2)), np.broadcast_to(x, (2, 2, 3)), np.repeat(x, 2, axis=1), np.split(x, 2)

  - name: is_picked
    given: |
      x = np.array([[1.5e30, -3, 0], [-2.5e-30, 7e10, -3]], dtype=np.float32).astype("bfloat16")
      i = np.array([[2, 0], [1, 0]], dtype=np.int64)
    program: return np.take(x, i[0, :], axis=1), np.take_along_axis(x, i, axis=1), np.append(x, x)

  - name: is_moved_by_methods
    given: *wide
    program: return x.copy(), x.flatten(), x.ravel(), x.reshape(3, 2), x.squeeze(), x.swapaxes(0, 1), x.diagonal()

  - name: is_ordered
    each:
      f: [np.amax, np.amin, np.nanmax, np.nanmin, np.nanargmax, np.nanargmin, np.argsort, np.count_nonzero, np.all, np.any]
    given: *wide
    program: return f(x, axis=1)

  - name: is_ordered_by_methods
    given: *wide
    program: return [f(axis=1) for f in (x.max, x.min, x.argmax, x.argmin, x.all, x.any)], x.nonzero()

  - name: is_told_apart
    each: {f: [np.unique, np.unique_counts, np.nonzero, np.flatnonzero, np.argwhere, np.logical_not]}
    given: *wide
    program: return f(x)

  - name: is_compared
    each: {f: [np.logical_and, np.logical_or, np.logical_xor, np.array_equal, np.isin]}
    given: *wide
    program: return f(x, np.flipud(x)), f(x, x)

  - name: is_accumulated
    each: {f: [np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod, np.nansum, np.nanprod, np.diff]}
    given: &exact x = np.array([[2.0**20, -3 * 2.0**20, 2.0**21], [0.5, 3, -2]], dtype=np.float32).astype("bfloat16")
    program: return f(x, axis=1)

  - name: is_accumulated_by_methods
    given: *exact
    program: return [f(axis=1) for f in (x.sum, x.prod, x.mean, x.cumsum, x.cumprod)]

  - name: is_computed_with
    each: {f: [np.true_divide, np.mod, np.pow, np.atan2]}
    given: a, b = np.array([7e10, -3, 0.5]).astype("bfloat16"), np.array([2.0, 2, -3]).astype("bfloat16")
    program: return f(a, b)
