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
