# Every element counts, on both sides of the lengths at which libraries switch to vectors, blocks
# and threads. The data are small whole numbers, or have an outlier at the end, so one lost element shows.
kind: fallback
cases:
  - name: sum_takes_every_element
    each:
      dtype: [int32, float32, float64]
      lengths: [[7, 9, 17, 33], [127, 129, 257, 1025], [4097, 8193], [100003]]
    given: xs = [(np.arange(n) * 7 % 13 + 1).astype(dtype) for n in lengths]
    program: return [np.sum(x) for x in xs]

  - name: the_last_element_counts
    each:
      f: [np.sum, np.nansum, np.mean, np.nanmean, np.average, np.var, np.std, np.nanvar, np.nanstd, np.ptp, np.trapezoid]
      lengths: &fewer_lengths [[9, 33, 129, 1025], [4099, 70001]]
    given: xs = [np.append(np.arange(n - 1) % 5 - 1, 5000).astype(np.float32) for n in lengths]
    program: return [f(x) for x in xs]

  - name: narrow_and_complex_sum_takes_every_element
    each: {dtype: [int8, uint8, int16, int64, complex64]}
    given: xs = [(np.arange(n) * 7 % 101 + 1).astype(dtype) for n in [67, 1031, 9001]]
    program: return [np.sum(x) for x in xs]

  - name: a_double_accumulator_stays_double
    each: {f: [np.sum, np.mean, np.var, np.std, np.cumsum, np.prod, np.nansum, np.trapezoid], n: [300, 20011]}
    given: x = 1 + np.arange(n) % 97 / 1e5
    program: return f(x)

  - name: prod_takes_every_element
    each: {dtype: [int64, float32], lengths: *fewer_lengths}
    given: xs = [np.concatenate([[3], np.full(n - 3, -1), [5, 7]]).astype(dtype) for n in lengths]
    program: return [np.prod(x) for x in xs]

  - name: the_extreme_is_found_anywhere
    each:
      f, peak: [[np.max, 50], [np.min, -50], [np.argmax, 50], [np.argmin, -50]]
      dtype, n: [[float32, 35], [float64, 131], [int8, 259], [int32, 1027], [float32, 70001]]
    given: xs = [np.where(np.arange(n) == at, peak, np.arange(n) % 19 - 9).astype(dtype) for at in [0, n // 2, n - 2, n - 1]]
    program: return [f(x) for x in xs]

  - name: the_first_of_distant_ties_wins
    each: {"f, peak": [[np.argmax, 50], [np.argmin, -50]], n: [70, 1100, 100003]}
    given: |
      x = (np.arange(n) % 19).astype(np.float32)
      x[[n // 3, n // 3 + 15, n // 2 + 1, n - 1]] = peak
    program: return f(x)

  - name: one_nan_among_many_is_found
    each: {f: [np.max, np.min, np.argmax, np.argmin, np.sum, np.median], n: [67, 9001]}
    given: xs = [np.where(np.arange(n) == at, np.nan, np.arange(n) % 19).astype(np.float32) for at in [1, n // 2, n - 1]]
    program: return [f(x) for x in xs]

  - name: one_element_decides
    each: {"f, odd_one": [[np.any, true], [np.all, false]], n: [35, 1027, 100003]}
    given: xs = [(np.arange(n) == at) == odd_one for at in [0, n // 2, n - 1, n]]
    program: return [f(x) for x in xs]

  - name: long_lanes_and_many_lanes
    each:
      f: [np.sum, np.mean, np.max, np.argmin, np.var, np.any]
      shape: [[67, 35], [4099, 3], [3, 1031]]
    given: |
      x = (np.arange(shape[0] * shape[1]).reshape(shape) ** 2 % 31 % 3).astype(np.float32)
      x[-1, ::2] = 400
      x[1::2, -1] = -300
    program: return f(x, axis=0), f(x, axis=1)

  - name: running_totals_carry_across_blocks
    each:
      f: [np.cumsum, np.cumulative_sum, np.nancumsum, np.maximum.accumulate, np.diff]
      dtype, n: [[float32, 67], [int32, 1031], [float32, 70001]]
    given: x = (np.arange(n) * 7 % 13 + np.arange(n) // 600).astype(dtype)
    program: return f(x)

  - name: running_products_carry_across_blocks
    each: {f: [np.cumprod, np.cumulative_prod, np.nancumprod], n: [67, 70001]}
    given: x = np.array([3, 2, -0.5, 4, -1, 0.25], dtype=np.float32)[np.append(0, np.arange(n - 1) % 5 + 1)]
    program: return f(x)

  - name: cumsum_down_a_tall_matrix
    given: x = (np.arange(4099 * 3).reshape(4099, 3) % 11).astype(np.float32)
    program: return np.cumsum(x, axis=0)

  - name: a_last_element_at_either_end_of_the_order_counts
    each:
      f: [np.amax, np.amin, np.nanmax, np.nanmin, np.nanargmax, np.nanargmin, np.nanprod, np.minimum.accumulate]
      n: [1031, 70001]
    given: xs = [np.append(np.arange(n - 1) % 2 * 2 - 1, last).astype(np.float32) for last in [7, -7]]
    program: return [f(x) for x in xs]

  - name: count_nonzero_counts_the_last_element
    each: {dtype: [bool, float32], n: [131, 70001]}
    given: x = (np.arange(n)[::-1] % 3 - 1).astype(dtype)
    program: return np.count_nonzero(x)

  - name: the_last_element_tips_the_middle
    each: {f: [np.median, np.nanmedian], n: &odd_lengths [1031, 70001]}
    given: &two_halves x = np.append(np.arange(n - 1) % 2 * 10 + 1, 4).astype(np.float32)
    program: return f(x)
    expect: 4

  - name: the_last_element_tips_a_quantile
    each:
      f, q: [[np.quantile, 0.5], [np.percentile, 50], [np.nanquantile, 0.5], [np.nanpercentile, 50]]
      n: *odd_lengths
    given: *two_halves
    program: return f(x, q)
    expect: 4

  - name: the_last_observation_counts
    each: {f: [np.cov, np.corrcoef], n: *odd_lengths}
    given: |
      x = (np.arange(2 * n).reshape(2, n) ** 2 % 7).astype(np.float64)
      x[:, -1] = [300, -200]
    program: return f(x)
