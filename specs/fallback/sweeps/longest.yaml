# Every element counts in a vector of 100,003 and in rows of 5,003. The cases build their operands themselves, so that
# each runs in one layout.
kind: fallback
cases:
  - name: of_one_long_operand
    each: {f: [np.exp, np.log, np.sqrt, np.sin, np.tanh, np.abs, np.negative, np.floor]}
    program: return f(np.astype(np.arange(100003) * 7919 % 1009 + 130, np.float32) / 128)

  - name: of_two_long_operands
    each: {f: [np.add, np.subtract, np.multiply, np.divide, np.maximum, np.less]}
    program: |
      i = np.arange(100003)
      return f(np.astype(i * 7919 % 19 - 9.5, np.float32), np.astype(i % 7 + 10, np.float32))

  - name: where_on_long_operands
    program: |
      x = np.arange(1, 100004, dtype=np.int32)
      return np.where(x % 3 == 0, x, -x)

  - name: reduces_a_long_vector_to_its_end
    each:
      f, last:
        [[np.mean, 5000], [np.var, 5000], [np.std, 5000], [np.prod, 7], [np.max, 7], [np.min, -7], [np.argmax, 7],
         [np.argmin, -7], [np.count_nonzero, 7]]
    program: |
      i = np.arange(100003)
      return f(np.astype(np.where(i == 100002, last, i % 2 * 2 - 1), np.float32))

  - name: scans_or_orders_a_long_vector
    each: {f: [np.cumsum, np.cumulative_sum, np.diff, np.sort, np.argsort, np.unique, np.nonzero]}
    program: return f(np.astype(np.arange(100003) * 7919 % 100003 - 50000, np.int32))

  # After the first factor no product is 1, so a block that starts afresh shows wherever it starts.
  - name: carries_a_long_product
    each: {f: [np.cumprod, np.cumulative_prod]}
    program: |
      i = np.arange(100003)
      return f(np.astype(np.where(i == 0, 3, np.where(i % 7 == 0, -1, 1)), np.float32))

  - name: reduces_long_rows_to_their_ends
    each: {f: [np.sum, np.mean, np.var, np.max, np.min, np.argmax, np.argmin]}
    program: |
      i = np.arange(5003)
      row = np.astype(np.where(i == 5002, 900, i % 5), np.float32)
      return f(np.stack([row, -row]), axis=1)

  - name: scans_or_orders_long_rows_and_columns
    each: {f: [np.cumsum, np.sort, np.argsort]}
    program: |
      x = np.astype(np.arange(10006) * 7919 % 10007 - 5000, np.int32)
      return f(np.reshape(x, (2, 5003)), axis=1), f(np.reshape(x, (5003, 2)), axis=0)

  - name: isin_tests_every_candidate
    program: |
      candidates = np.arange(5003, dtype=np.int32) * 3
      return np.isin(np.array([0, 1, 7500, 15005, 15006], dtype=np.int32), candidates)
    expect: [true, false, true, false, true]

  # The extreme comes second, so a block that starts afresh loses it.
  - name: carries_a_running_extreme
    each:
      f, sign: [[np.maximum.accumulate, 1], [np.minimum.accumulate, -1]]
      dtype: [int32, float32]
    program: |
      x = np.zeros(70001, dtype=dtype)
      x[1], x[-1] = 5 * sign, 7 * sign
      rows = np.stack([x[:5003], x[-5003:]])
      return f(x)[::7000], f(rows, axis=1)[:, ::2501], f(rows.T, axis=0)[::2501]

  - name: carries_a_running_total_past_nan
    each: {f: [np.nancumsum, np.nancumprod]}
    program: |
      x = np.ones(70001, dtype=np.float32)
      x[1], x[2], x[-2], x[-1] = 3, np.nan, np.nan, 2
      return f(x)[::7000], f(np.stack([x[:5003], x[-5003:]]), axis=1)[:, ::2501]

  - name: carries_nan_to_the_end
    each: {f: [np.cumsum, np.cumprod, np.maximum.accumulate, np.minimum.accumulate]}
    program: |
      x = np.ones(70001, dtype=np.float32)
      x[1] = np.nan
      return f(x)[::35000]
    expect: [1, .nan, .nan]

  - name: a_method_carries_its_running_total
    program: |
      x = np.ones(70001, dtype=np.int32)
      x[1], x[-1] = 3, 2
      return x.cumsum()[::7000], x.cumprod()[::7000]

  - name: skips_nan_to_the_end_of_a_long_vector
    each:
      f: [np.nansum, np.nanprod, np.nanmean, np.nanvar, np.nanstd, np.nanmax, np.nanmin, np.nanargmax, np.nanargmin]
    program: |
      x = np.ones(70001, dtype=np.float64)
      x[:5000], x[-2], x[-1] = np.nan, -300, 900
      return f(x)
