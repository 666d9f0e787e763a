# A length that is a whole number of vectors, blocks or tiles leaves no remainder, and its last block still counts.
# Small lengths have kernels of their own. Long operands are built in the program, so that they run in one layout.
kind: fallback
cases:
  - name: of_one_operand
    each:
      f: [np.exp, np.log, np.sqrt, np.sin, np.cos, np.tanh, np.abs, np.negative, np.square, np.reciprocal, np.floor,
          np.round, np.sign, np.isfinite]
    program: |
      x = np.astype(np.arange(16384) * 7919 % 1009 + 130, np.float32) / 128
      return [f(x[-n:]) for n in (16, 64, 512, 16384)]

  - name: of_two_operands
    each:
      f: [np.add, np.subtract, np.multiply, np.divide, np.remainder, np.maximum, np.minimum, np.less, np.not_equal]
    program: |
      i = np.arange(16384)
      a, b = np.astype(i * 7919 % 19 - 9.5, np.float32), np.astype(i % 7 + 10, np.float32)
      return [f(a[-n:], b[-n:]) for n in (64, 512, 16384)]

  - name: reduces_to_either_end
    each:
      f: [np.sum, np.prod, np.mean, np.average, np.var, np.std, np.max, np.min, np.amax, np.amin, np.ptp, np.argmax,
          np.argmin, np.count_nonzero, np.nansum, np.nanmean, np.nanvar, np.nanmax, np.nanmin, np.nanargmax,
          np.linalg.vector_norm, np.linalg.norm]
    program: |
      ends, results = np.asarray([-300, 500], dtype=np.float32), []
      for n in (16, 128, 1024, 32768):
          middle = np.astype(np.arange(n - 2) % 2 * 2 - 1, np.float32)
          results += [f(np.concat([ends[:1], middle, ends[1:]])), f(np.concat([ends[1:], middle, ends[:1]]))]
      return results

  # Row i has its outlier at position i, so a position that is passed over shows, wherever it is.
  - name: every_position_of_a_lane_counts
    each:
      f, outlier:
        [[np.sum, 50], [np.prod, 50], [np.mean, 50], [np.var, 50], [np.max, 50], [np.min, -50], [np.argmax, 50],
         [np.argmin, -50], [np.all, 0], [np.count_nonzero, 0], [np.max, .nan], [np.min, .nan], [np.argmax, .nan],
         [np.argmin, .nan], [np.nansum, .nan], [np.nanmean, .nan]]
      dtype: [float32, float64]
    program: |
      xs = [np.where(np.eye(n, dtype=np.bool), outlier, np.ones(n, dtype=dtype)) for n in (64, 139)]
      return [f(x, axis=axis) for x in xs for axis in (0, 1)]

  - name: the_first_tie_wins_in_any_dtype
    each: {f: [np.argmax, np.argmin, np.nanargmax, np.nanargmin]}
    program: |
      wave = np.abs(np.arange(2048) * 7 % 37 - 18)[3:]
      xs = [np.astype(wave, t) for t in (np.int8, np.int32, np.int64, np.float64)]
      return [(f(x), f(np.reshape(x, (5, 409)), axis=1), f(np.reshape(x, (409, 5))[:, :2], axis=0)) for x in xs]

  - name: scans_or_orders
    each: {f: [np.cumsum, np.cumulative_sum, np.maximum.accumulate, np.diff, np.sort, np.argsort, np.flip, np.median]}
    program: |
      return [f(np.astype(np.arange(n) * 7919 % n - 5, np.float32)) for n in (2, 8, 16, 32, 100, 256, 2048)]

  - name: a_stable_order_of_any_length
    each: {dtype: [uint8, int16, int64, float64]}
    program: |
      return [np.argsort(np.astype(np.arange(n) * 7919 % 11 % 3, dtype), stable=True) for n in (8, 32, 256, 2048)]

  - name: multiplies_whole_tiles
    each: {f: [np.matmul, np.dot], dtype: [int32, float32, float64]}
    program: |
      def matrix(rows, columns):
          return np.reshape(np.astype(np.arange(rows * columns) ** 2 % 11 - 4, dtype), (rows, columns))

      sizes = (4, 4, 4), (16, 8, 32), (64, 128, 64), (1, 512, 3), (3, 512, 1)
      return [f(matrix(m, k), matrix(k, n)) for m, k, n in sizes]

  - name: multiplies_whole_vectors
    each: {f: [np.matmul, np.dot, np.inner, np.vdot, np.vecdot]}
    program: |
      xs = [np.astype(np.arange(n) % 5 + 1, np.float32) for n in (4, 16, 256, 8192)]
      return [f(x, np.flip(x)) for x in xs]

  - name: of_a_matrix_of_any_order
    each:
      f: [np.linalg.det, np.linalg.slogdet, np.linalg.inv, np.linalg.pinv, np.linalg.cholesky, np.linalg.eigvalsh,
          np.linalg.svdvals, np.linalg.matrix_rank]
    given: &orders |
      def definite(n):
          noise = np.arange(n * n).reshape(n, n) ** 2 % 11 / n - 4 / n
          return noise @ noise.T + np.eye(n)

      xs = [definite(n) for n in (4, 8, 16)]
    program: return [f(x) for x in xs]

  - name: a_matrix_of_order_four_is_not_taken_for_symmetric
    each: {f: [np.linalg.det, np.linalg.inv]}
    given: x = np.array([[0, 2, 1, 7], [3, 1, -4, 2], [5, 0, 2, -1], [1, 6, 3, 2]], dtype=np.float64)
    program: return f(x), f(np.astype(x, np.float32))

  - name: solve_of_any_order
    given: *orders
    program: return [np.linalg.solve(np.roll(x, 1, axis=0), x[:, :3] ** 2) for x in xs]

  - name: svd_of_a_larger_matrix_multiplies_back
    program: |
      x = np.reshape(np.astype(np.arange(40 * 33) ** 2 % 101 + 50, np.float64), (40, 33))
      u, s, vh = np.linalg.svd(x, full_matrices=False)
      return s, np.round(np.matmul(u * s, vh))

  - name: matrix_power_of_larger_exponents
    given: x = np.array([[0.6, 0.3, 0.1], [0.2, 0.5, 0.4], [0.7, 0.1, 0.3]], dtype=np.float64)
    program: return [np.linalg.matrix_power(x, n) for n in (4, 6, 7, 8, 13, 16, 37)]

  - name: rearranges_whole_tiles
    each: {f: [np.matrix_transpose, np.flip, np.rot90, np.tril, np.triu]}
    program: return f(np.reshape(np.arange(1, 8193, dtype=np.int32), (64, 128)))

  - name: rearranges_a_long_axis
    each:
      f, arguments:
        [[np.roll, [40000, 1]], [np.flip, [1]], [np.repeat, [2, 1]], [np.tile, [[1, 2]]], [np.matrix_transpose, []],
         [np.triu, [33000]], [np.pad, [1, reflect]], [np.fft.fftshift, []]]
    program: return f(np.reshape(np.astype(np.arange(2 * 33001) % 127, np.int8), (2, 33001)), *arguments)

  - name: a_long_second_operand
    program: |
      edges, x = np.arange(1031, dtype=np.float64) ** 2, np.asarray([0.5, 70000, 1060000, 1060900], dtype=np.float64)
      searches = np.digitize(x, edges), np.histogram(x, edges)[0], np.quantile(x, edges / 1060900)
      return searches, np.average(edges, weights=edges % 7), np.trapezoid(edges % 7, edges), np.append(x, edges)

  - name: select_and_repeat_reach_the_end
    program: |
      i = np.arange(4099, dtype=np.int32)
      return np.select([i % 3 == 1, i % 2 == 0], [i, -i], 7), np.repeat(i, i % 3 + 1)
