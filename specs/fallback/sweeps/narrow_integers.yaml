# A total, a count or a position is worked out in a type that holds it, however narrow the operands are. No integer
# passes through a float that would round it, and a cast between integers wraps.
kind: fallback
cases:
  - name: a_total_outgrows_the_dtype
    each: {dtype: &narrow [int8, uint8, int16, uint16, int32, uint32]}
    given: &largest x = np.iinfo(dtype).max - np.array([[0, 9], [4, 1]], dtype=dtype)
    program: |
      totals = [f(x) for f in (np.trace, np.linalg.trace, np.nansum, np.nancumsum, np.nanmean, np.average, np.median)]
      return totals, np.trace(np.stack([x, x]), axis1=1, axis2=2), np.linalg.trace(np.stack([x, x]))

  - name: the_total_of_a_method_outgrows_the_dtype
    each: {dtype: *narrow}
    given: *largest
    program: |
      totals = [(x.sum(axis=axis), x.cumsum(axis=axis), x.mean(axis=axis)) for axis in (None, 0, 1)]
      return totals, x.mean(), x.var(), x.std(), x.trace(), x.prod(axis=0), x.cumprod(axis=1)

  - name: the_mean_of_a_method_outgrows_64_bits
    each: {dtype: [int64, uint64]}
    given: x = np.iinfo(dtype).max // np.array([[1, 2], [2, 1]], dtype=dtype)
    program: return x.mean(), x.mean(axis=0), x.var(), x.std(axis=1)

  - name: a_cast_to_any_other_integer_wraps
    each: {dtype: [int8, uint8, int16, uint16, int32, uint32, int64, uint64]}
    given: x = np.array([-1, 200, -300, 70000, -70000, 2**31 + 5, 2**40 + 3, -(2**63)], dtype=np.int64).astype(dtype)
    program: |
      results = []
      for to in (np.int8, np.uint8, np.int16, np.uint16, np.int32, np.uint32, np.int64, np.uint64):
          assigned = np.zeros(8, dtype=to)
          assigned[:] = x
          casts = x.astype(to), np.astype(x, to), np.asarray(x, dtype=to), np.array(x, dtype=to)
          results.append(np.stack([*casts, assigned]))
      return results

  - name: counts_add_up_past_their_dtype
    each: {dtype: &bytes [int8, uint8]}
    given: x, counts = np.array([5, 6, 7], dtype=np.float32), np.array([120, 100, 110], dtype=dtype)
    program: |
      repeated = np.repeat(x, counts), x.repeat(counts), np.repeat(x[:, None], counts, axis=0), np.repeat(x, counts[0])
      made = np.tile(x[0], counts[:2]), np.zeros(counts[:2], dtype=np.int8)
      return [(y.shape, y[-1]) for y in repeated], [y.shape for y in made], np.cov(x, fweights=counts)

  - name: a_position_times_a_stride_outgrows_its_dtype
    each: {dtype: *bytes}
    given: x, rows = np.arange(128 * 3, dtype=np.float32).reshape(128, 3), np.array([127, 90], dtype=dtype)
    program: |
      taken = np.take(x, rows, axis=0), x.take(rows, axis=0), np.take_along_axis(x, rows[:, None], axis=0), x[rows, 2]
      return taken, np.bincount(rows).shape, np.unravel_index(rows, (2, 300)), np.roll(x, rows[0], axis=0)[0]

  - name: a_count_or_a_position_is_not_kept_in_float16
    each: {f: [np.count_nonzero, np.mean, np.average, np.argmax, np.nanargmax]}
    program: |
      x = np.ones((2052, 2), dtype=np.float16)
      x[-1] = 512
      return f(x), f(x, axis=0), f(x.T, axis=1)

  - name: a_count_along_an_axis_outgrows_a_byte
    each: {dtype: [bool, int8, uint8]}
    program: |
      x = np.ones((301, 2), dtype=dtype)
      counts = np.count_nonzero(x, axis=0), np.count_nonzero(x.T, axis=1), np.unique_counts(x).counts
      return counts, np.nonzero(x)[0][-1]

  # Large enough for a kernel of blocks, which many libraries have only for floats.
  - name: a_product_of_larger_matrices_keeps_every_bit
    each:
      dtype, scale: [[int8, 1], [int16, 9], [int32, 9001], [uint32, 9001], [int64, 300000007], [uint64, 300000007]]
    program: |
      a = np.astype(np.arange(65 * 65).reshape(65, 65) % 101 + scale, dtype)
      b = np.flip(a) - 1
      products = np.matmul(a, b), a @ b, np.dot(a, b), a.dot(b), np.inner(a, b), np.tensordot(a, b, axes=1)
      return [p[::64, ::64] for p in (*products, np.einsum("ij,jk->ik", a, b), np.linalg.matrix_power(a, 2))]

  - name: a_range_of_integers_past_a_double
    each: {start: [9007199254740993, -4611686018427387905]}
    program: return np.arange(start, start + 3), np.arange(start, start + 7, 2), np.arange(start, start - 7, -3)

  - name: a_range_of_integers_past_a_float
    each: {dtype: [int32, uint32, int64]}
    program: return np.arange(2**30 + 1, 2**30 + 8, 3, dtype=dtype), np.arange(1, 2**27, 2**25 + 1, dtype=dtype)

  - name: unique_orders_rows_by_value_and_not_by_bytes
    each: {dtype: [int8, int16, uint16, int32, int64, uint64, float32, float64]}
    given: x = np.array([[1, 256], [-1, 5], [1, -2], [-300, 5], [1, 1], [-1, 5]]).astype(dtype)
    program: |
      details = np.unique(x, axis=0, return_index=True, return_inverse=True, return_counts=True)
      return np.unique(x, axis=0), np.unique(x.T, axis=1), details
