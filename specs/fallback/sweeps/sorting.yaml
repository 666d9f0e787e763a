# Sorting, searching and counting compare exactly in every dtype, and work on any shape.
kind: fallback
cases:
  - name: of_integer_extremes
    each:
      f: &orderings
        [np.sort, np.unique, np.unique_counts, np.unique_inverse, np.unique_all, np.nonzero, np.flatnonzero,
         np.argwhere]
    given: &integers |
      limits = [np.iinfo(t) for t in (np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64)]
      xs = [np.array([i.max, i.min + 1, i.max - 1, 0, i.max // 2 + 1, i.min, i.max, 1], dtype=i.dtype) for i in limits]
      ordered = [np.sort(x) for x in xs]
      some = [x[1:4] for x in xs]
    program: return [f(x) for x in xs]

  - name: of_close_and_infinite_floats
    each: {f: *orderings}
    given: &floats |
      def close(dtype):
          eps = np.finfo(dtype).eps
          return np.array([1 + eps, -np.inf, 1, -0.1, np.inf, -1 - eps, 1 + eps, -1, 0], dtype=dtype)

      xs = [close(t) for t in (np.float16, np.float32, np.float64)]
      ordered = [np.sort(x) for x in xs]
      some = [x[1:4] for x in xs]
    program: return [f(x) for x in xs]

  - name: of_any_shape
    each: {f: *orderings}
    given: &shapes |
      deep = (np.arange(48).reshape(2, 2, 1, 3, 4) ** 2 % 13 - 3).astype(np.float32)
      same_rows = np.tile(np.array([3, 0, -1, 5], dtype=np.float32), (3, 1))
      same_columns = np.copy(same_rows.T)
      one = np.array([-2], dtype=np.float32)
      large = (np.arange(37 * 67) * 7919 % 5).astype(np.int32).reshape(37, 67)
    program: return f(deep), f(same_rows), f(same_columns), f(one), f(large)

  - name: argsort_of_integer_extremes
    given: *integers
    program: return [np.argsort(x, stable=True) for x in xs]

  - name: argsort_of_any_shape
    given: *shapes
    program: return [np.argsort(x, axis=axis, stable=True) for x in (deep, same_rows, large) for axis in (0, -1, -2)]

  - name: argsort_takes_both_zeros_for_equal
    given: xs = [np.array([0.0, -0.0, 1, 0.0, -0.0], dtype=t) for t in (np.float16, np.float32, np.float64)]
    program: return [np.argsort(x, stable=True) for x in xs]

  - name: unique_values_of_integer_extremes
    given: *integers
    program: return [np.sort(np.unique_values(x)) for x in xs]

  - name: unique_values_of_any_shape
    given: *shapes
    program: return [np.sort(np.unique_values(x)) for x in (deep, same_rows, one, large)]

  - name: searches_among_integer_extremes
    each: {f: &searches [np.searchsorted, np.isin]}
    given: *integers
    program: return [f(bins, x) for bins, x in zip(ordered, some)]

  - name: searches_among_close_floats
    each: {f: *searches}
    given: *floats
    program: return [f(bins, x) for bins, x in zip(ordered, some)]

  - name: digitize_among_close_floats
    given: *floats
    program: return [np.digitize(x, bins, right=right) for bins, x in zip(ordered, some) for right in (False, True)]

  - name: searches_for_values_of_any_shape
    given: *shapes
    program: |
      bins = np.array([-1, 0, 3, 3, 6], dtype=np.float32)
      return [(np.searchsorted(bins, x), np.digitize(x, bins), np.isin(x, bins)) for x in (deep, same_rows)]

  - name: searchsorted_with_a_sorter_on_either_side
    each: {side: [left, right]}
    given: |
      x, order, values = np.array([3, 1, 3, 0], dtype=np.int32), np.array([3, 1, 0, 2]), np.arange(5, dtype=np.int32)
    program: return np.searchsorted(x, values, side=side, sorter=order)

  - name: counts_past_sixteen_bits
    each: {f: [np.bincount, np.unique_counts, np.unique_all, np.histogram, np.count_nonzero]}
    given: x = np.append(np.ones(66001), [0, 3]).astype(np.int8)
    program: return f(x)

  # The bits of negative floats, read as integers, are in the opposite order.
  - name: negative_floats_are_ordered_by_value
    each: {dtype: [float16, float32, float64]}
    given: x = np.array([[-1.5, -300, 2, -0.25], [-7, -0.5, -np.inf, -2]], dtype=dtype)
    program: |
      positions = np.argsort, np.argmax, np.argmin, np.nanargmax, np.nanargmin
      values = np.sort, np.max, np.min, np.median, np.nanmedian
      methods = [f(axis) for f in (x.argsort, x.argmax, x.argmin) for axis in (None, 0, 1)]
      by_axis = [f(x, axis=axis) for f in positions + values for axis in (None, 0, 1)]
      return by_axis, methods, np.argsort(x, stable=True), np.quantile(x, 0.3, axis=0, method="higher")
