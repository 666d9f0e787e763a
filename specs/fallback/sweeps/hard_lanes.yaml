# A library picks a kernel by length, and each kernel has its own padding, starting value, index type and inner
# precision. So hard values and full digits are taken past the short lengths too. The cases build their operands
# themselves, so that each runs in one layout.
kind: fallback
cases:
  - name: orders_the_ends_of_the_range_at_any_length
    each: {dtype: &ordered [int8, uint8, int32, int64, uint64, float16, float32, float64]}
    program: |
      if np.dtype(dtype).kind == "f":
          values = [np.inf, -1.5, np.finfo(dtype).max, -np.inf, -2, np.finfo(dtype).min, 3]
      else:
          top, bottom = np.iinfo(dtype).max, np.iinfo(dtype).min
          values = [top, 2, top - 1, bottom, 1, bottom + 1, 3]
      results = []
      for n in (7, 19, 67, 1031):
          x = np.array(values, dtype=dtype)[np.arange(n) % 7]
          in_place, rows, step = x.copy(), np.stack([x, x[::-1]]), n // 6
          in_place.sort()
          orders = np.sort(x), in_place, np.argsort(x, stable=True), x.argsort(stable=True), x[np.argsort(x)]
          by_axis = np.sort(rows)[:, ::-step], np.sort(rows.T, axis=0)[::-step]
          results.append(([y[::-step] for y in orders], by_axis, np.unique(x), np.unique_counts(x), np.median(x)))
      return results

  - name: orders_nan_last_at_any_length
    each: {dtype: &floats [float16, float32, float64]}
    program: |
      results = []
      for n in (19, 67, 1031):
          x = np.array([np.nan, np.inf, -1.5, -np.nan, -np.inf, -2, 3], dtype=dtype)[np.arange(n) % 7]
          orders = np.sort(x), np.argsort(x, stable=True), np.searchsorted(np.sort(x), x)
          results.append(([y[:: -(n // 7)] for y in orders], np.unique(x), np.nanmedian(x)))
      return results

  - name: a_lane_of_one_extreme_keeps_it_at_any_length
    each: {dtype: *ordered}
    program: |
      ends = [-np.inf, np.inf] if np.dtype(dtype).kind == "f" else [np.iinfo(dtype).min, np.iinfo(dtype).max]
      lanes = [np.repeat(np.array(ends, dtype=dtype)[:, None], n, axis=1) for n in (19, 1031)]
      extremes = np.max, np.min, np.nanmax, np.nanmin, np.argmax, np.argmin
      running = [f(x, axis=1)[:, -1] for f in (np.maximum.accumulate, np.minimum.accumulate) for x in lanes]
      return [(f(x, axis=1), f(x[0]), f(x[1])) for f in extremes for x in lanes], running

  - name: one_nan_or_infinity_counts_anywhere_in_a_lane
    each:
      f: [np.sum, np.prod, np.mean, np.var, np.max, np.min, np.ptp, np.argmax, np.argmin, np.median, np.nansum,
          np.nanmean, np.nanmax, np.nanmin, np.linalg.vector_norm]
    program: |
      results = []
      for n, dtype in ((67, np.float64), (1031, np.float32)):
          x = np.ones((9, n), dtype=dtype)
          x[np.arange(9), [0, n // 2, n - 1] * 3] = [np.nan] * 3 + [np.inf] * 3 + [-np.inf] * 3
          results.append((f(x, axis=1), f(np.ascontiguousarray(x.T), axis=0), f(x[1]), f(x[5])))
      return results

  - name: a_position_along_an_axis_passes_sixteen_bits
    each: {f: [np.argmax, np.argmin, np.nanargmax, np.nanargmin, np.count_nonzero]}
    program: |
      x = np.ones((2, 66001), dtype=np.float32)
      x[0, -1], x[0, -3], x[1, -2], x[1, -4] = 5, -5, 5, -5
      return f(x, axis=1), f(x.T, axis=0), f(x)

  - name: a_position_from_a_method_passes_sixteen_bits
    program: |
      x = np.zeros((2, 66001), dtype=np.int8)
      x[0, -1], x[0, -3], x[1, -2], x[1, -4] = 5, -5, 5, -5
      return x.argmax(1), x.argmin(1), x.argmax(), x.argmin(), x.nonzero(), x.argsort(stable=True)[:, [0, -1]]

  - name: a_position_that_is_found_passes_sixteen_bits
    program: |
      x = np.zeros((1, 66001), dtype=np.int8)
      x[0, -3], x[0, -1] = 2, 5
      edges, values = np.arange(66001, dtype=np.int32), np.array([65536, 66000], dtype=np.int32)
      found = np.nonzero(x), np.argwhere(x), np.flatnonzero(x), np.unique(x, return_index=True)
      searched = np.searchsorted(edges, values), np.digitize(values, edges), np.unravel_index(values, x.shape)
      return found, searched, np.argsort(x, axis=1, stable=True)[:, -2:], np.bincount(values)[-2:]

  - name: a_long_reduction_keeps_all_digits
    each:
      f: [np.sum, np.mean, np.average, np.var, np.std, np.max, np.min, np.ptp, np.median, np.nansum, np.nanmean,
          np.nanvar, np.nanstd, np.nanmax, np.nanmin, np.nanmedian, np.trapezoid, np.linalg.norm]
    # A narrower float rounds all these values the same way, so its errors do not cancel.
    program: |
      results = []
      for n in (600, 4110):
          for dtype, excess in ((np.float32, 2.0**-11), (np.float64, 2.0**-24)):
              x = np.astype(np.arange(n) % 2 * (1 + 0.9 * excess), dtype)
              results.append((f(x), f(np.reshape(x, (2, -1)), axis=1), f(np.reshape(-x, (-1, 3)), axis=0)))
      return results

  - name: a_long_product_keeps_all_digits
    each: {f: [np.matmul, np.dot, np.inner, np.vdot, np.vecdot, np.correlate]}
    program: |
      xs = np.full(300, 1 + 0.9 * 2.0**-11, dtype=np.float32), np.full(4100, 1 + 0.9 * 2.0**-24, dtype=np.float64)
      return [(f(x, np.ones_like(x)), f(np.ones_like(x), x)) for x in xs]

  - name: a_long_running_total_or_order_keeps_all_digits
    each: {f: [np.cumsum, np.cumulative_sum, np.nancumsum, np.sort, np.maximum.accumulate]}
    program: |
      xs = np.full(1031, 1 + 0.9 * 2.0**-11, dtype=np.float32), np.full(4100, 1 + 0.9 * 2.0**-24, dtype=np.float64)
      return [f(x)[::500] for x in xs], f(np.full(1031, 2**53 + 1, dtype=np.int64))[:501:250]
