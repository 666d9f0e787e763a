# Every reduction takes one axis, a negative one, several or none, and `keepdims` leaves the reduced
# axes in place with length 1. An axis that the array lacks, or one named twice, is an error.
kind: fallback
cases:
  - name: each_axis_of_three
    each:
      f: &reductions
        [np.sum, np.prod, np.max, np.min, np.amax, np.amin, np.ptp, np.mean, np.average, np.var, np.std, np.median, np.all,
         np.any, np.count_nonzero, np.nansum, np.nanprod, np.nanmax, np.nanmin, np.nanmean, np.nanvar, np.nanstd, np.nanmedian]
    given: &block x = (np.arange(24).reshape(2, 3, 4) ** 2 % 11 % 6 * np.array([1, -1, 0, 2])).astype(np.float32)
    program: return f(x, axis=0), f(x, axis=1), f(x, axis=-1), f(x, axis=-3), f(x)

  - name: several_axes_in_any_order
    each: {f: *reductions}
    given: *block
    program: return f(x, axis=(0, 2)), f(x, axis=(1, 0)), f(x, axis=(-1, -2)), f(x, axis=(2, 0, 1)), f(x, axis=(1,))

  - name: keepdims_leaves_length_one
    each: {f: *reductions}
    given: *block
    program: return f(x, axis=1, keepdims=True), f(x, axis=(0, -1), keepdims=True), f(x, keepdims=True)

  - name: no_axes_reduce_nothing
    each: {f: &everyday [np.sum, np.prod, np.max, np.min, np.mean, np.var, np.std, np.all, np.any, np.count_nonzero]}
    given: x = np.array([[3, 0, -2], [5, 7, 1]], dtype=np.float32)
    program: return f(x, axis=())

  - name: one_element
    each: {f: *reductions}
    given: |
      scalar = np.array(-2.5, dtype=np.float32)
      column = np.array([[1.5], [0], [-4]], dtype=np.float32)
    program: return f(scalar), f(column, axis=1), f(column, axis=0)

  - name: six_dimensions
    each: {f: *everyday}
    given: x = (np.arange(72).reshape(2, 3, 1, 2, 3, 2) ** 2 % 13 % 5 - 1).astype(np.float32)
    program: return f(x, axis=(1, 4)), f(x, axis=(0, 2, 3, 5)), f(x, axis=(-3, 1), keepdims=True)

  - name: an_empty_axis_that_is_kept_stays_empty
    each: {f: *everyday}
    given: x = np.zeros((2, 0, 3), dtype=np.float32)
    program: return f(x, axis=0), f(x, axis=(0, 2), keepdims=True)

  - name: the_result_does_not_alias_a_lane_of_one
    each: {f: [np.sum, np.prod, np.max, np.min, np.mean]}
    program: |
      x = np.array([[1, 2, 3]], dtype=np.float32)
      y = f(x, axis=0)
      y[0] = 9
      return x
    expect: [[1, 2, 3]]

  - name: an_axis_past_either_end_is_refused
    each:
      f: [np.sum, np.prod, np.max, np.min, np.mean, np.var, np.std, np.all, np.any, np.argmax, np.argmin, np.cumsum, np.sort]
      axis: [2, -3]
    given: x = np.ones((2, 3), dtype=np.float32)
    program: return f(x, axis=axis)
    raises: AxisError

  - name: an_axis_named_twice_is_refused
    each: {f: [np.sum, np.prod, np.max, np.min, np.mean, np.var, np.any, np.median]}
    given: x = np.ones((2, 3), dtype=np.float32)
    program: return f(x, axis=(1, -1))
    raises: ValueError

  - name: out_receives_the_result
    each: {f: [np.sum, np.prod, np.max, np.min, np.mean, np.var, np.std, np.ptp, np.median, np.nansum]}
    given: x = np.array([[3, 0, -2], [5, 8, 1]], dtype=np.float32)
    program: |
      out = np.full(3, 99, dtype=np.float32)
      returned = f(x, axis=0, out=out)
      return out, returned

  - name: a_wider_out_is_the_accumulator
    each: {f: [np.sum, np.mean]}
    given: x = np.array([[16777216, 3], [1, 0.5]], dtype=np.float32)
    program: return f(x, axis=0, out=np.zeros(2, dtype=np.float64))

  - name: a_narrower_out_rounds_the_result
    each: {f: [np.sum, np.mean, np.var, np.median]}
    given: x = np.array([[0.1, 3], [1 / 3, -0.7], [2.9, 5]])
    program: return f(x, axis=0, out=np.zeros(2, dtype=np.float32))

  - name: sum_refuses_an_out_of_another_shape
    program: return np.sum(np.ones((2, 3)), axis=0, out=np.zeros(2))
    raises: ValueError

  - name: lists_are_operands
    each: {f: [np.sum, np.prod, np.max, np.mean, np.std, np.any, np.argmin, np.cumsum, np.median, np.sort]}
    program: return f([[3, -1, 2], [5, 7, -4]], axis=1)
