# A call depends on nothing but its arguments as they are now. No result is remembered, and none shares memory with an
# earlier one or with an operand that it happens to equal.
kind: fallback
cases:
  - name: a_made_array_is_not_kept_for_the_next_call
    each:
      f, arguments:
        [[np.arange, [3]], [np.eye, [2]], [np.identity, [2]], [np.tri, [2]], [np.linspace, [0, 1, 3]],
         [np.logspace, [0, 1, 3]], [np.hanning, [4]], [np.hamming, [4]], [np.blackman, [4]], [np.bartlett, [4]],
         [np.kaiser, [4, 2]], [np.fft.fftfreq, [3]], [np.fft.rfftfreq, [4]]]
    program: |
      first = f(*arguments)
      first[...] = 7
      return f(*arguments), first

  - name: a_result_outlives_the_next_call_and_a_write_to_its_operand
    each:
      f: [np.exp, np.sqrt, np.negative, np.square, np.sum, np.mean, np.max, np.argmax, np.var, np.median, np.cumsum,
          np.sort, np.argsort, np.unique, np.nonzero, np.diff, np.tril, np.fft.fft, np.fft.rfft, np.linalg.inv,
          np.linalg.det, np.linalg.svdvals, np.linalg.norm]
    program: |
      x = np.asarray([[4, 1], [2, 3]], dtype=np.float32)
      first = f(x)
      x[0, 0], x[1, 1] = 0, 9
      return f(x), first

  - name: a_product_sees_a_write_to_its_second_operand
    each: {f: [np.add, np.multiply, np.matmul, np.dot, np.linalg.solve, np.isin]}
    program: |
      a, b = np.asarray([[4, 1], [2, 3]], dtype=np.float32), np.asarray([[1, 5], [7, 2]], dtype=np.float32)
      first = f(a, b)
      b[0, 0] = 3
      return f(a, b), first

  - name: equals_its_operand_and_is_a_copy
    each:
      f, dtype, arguments:
        - [np.abs, float32, []]
        - [np.absolute, float32, []]
        - [np.sign, int32, []]
        - [np.ceil, float32, []]
        - [np.floor, float32, []]
        - [np.trunc, float32, []]
        - [np.triu, float32, []]
        - [np.tril, float32, [2]]
        - [np.diagflat, float32, []]
        - [np.copysign, float32, [1]]
        - [np.remainder, int32, [9]]
        - [np.ldexp, float32, [0]]
        - [np.right_shift, int32, [0]]
        - [np.bitwise_and, int32, [-1]]
        - [np.logical_and, bool, [true]]
        - [np.logical_or, bool, [false]]
        - [np.nanmin, float32, [0]]
        - [np.nanprod, float32, [0]]
        - [np.nanmean, float32, [0]]
        - [np.nanmedian, float32, [0]]
        - [np.average, float32, [0]]
        - [np.quantile, float32, [0.5, 0]]
        - [np.nancumprod, float32, [0]]
        - [np.minimum.accumulate, float32, []]
        - [np.repeat, float32, [1, 0]]
        - [np.dot, float32, [1]]
        - [np.fft.fft, complex64, []]
        - [np.fft.ifftn, complex64, []]
        - [np.ones_like, float32, []]
    given: x = np.ones((1, 1), dtype=dtype)
    program: |
      f(x, *arguments)[...] = 0
      return x

  - name: a_reduction_over_no_axes_is_a_copy
    each: {f: [np.sum, np.prod, np.max, np.min, np.mean]}
    given: x = np.array([1, 2], dtype=np.float32)
    program: |
      f(x, axis=())[...] = 0
      return x
    expect: [1, 2]

  - name: a_method_that_changes_nothing_gives_a_copy
    given: x = np.array([[1, 2]], dtype=np.float32)
    program: |
      for y in (x.clip(0, 9), x.round(), x.repeat(1, 0), x.take([0], 0), x.sum(0), x.max(0), x.mean(0), x.cumsum(0)):
          y[...] = 0
      return x
    expect: [[1, 2]]

  - name: a_bit_operator_with_a_neutral_operand_gives_a_copy
    given: x = np.array([1, 2], dtype=np.int32)
    program: |
      for y in (x | 0, x ^ 0, x & -1, x & x, x << 0, x >> 0, x % 9):
          y[...] = 0
      return x
    expect: [1, 2]

  - name: a_neutral_first_operand_gives_a_copy_of_the_second
    each: {"f, neutral": [[np.add, 0], [np.multiply, 1], [np.maximum, 0], [np.minimum, 9]]}
    given: x, y = np.array([1, 2], dtype=np.float32), np.full(2, neutral, dtype=np.float32)
    program: |
      for result in (f(neutral, x), f(y, x), f(x, y), f(x, x)):
          result[...] = -1
      return x
    expect: [1, 2]

  - name: a_part_is_a_view
    each: {f: [np.array_split, np.vsplit, np.hsplit]}
    program: |
      x = np.ones((4, 4), dtype=np.float32)
      f(x, [1, 3])[1][...] = 0
      return x

  - name: an_array_of_neutral_integers_gives_a_copy
    each:
      f, neutral:
        [[np.left_shift, 0], [np.right_shift, 0], [np.bitwise_left_shift, 0], [np.bitwise_right_shift, 0],
         [np.bitwise_or, 0], [np.bitwise_xor, 0], [np.bitwise_and, -1], [np.subtract, 0], [np.floor_divide, 1],
         [np.remainder, 9], [np.power, 1], [np.pow, 1], [np.lcm, 1], [np.gcd, 0]]
    given: x, y = np.array([1, 2], dtype=np.int32), np.full(2, neutral, dtype=np.int32)
    program: |
      f(x, y)[...] = 0
      return x
    expect: [1, 2]

  - name: a_result_that_equals_a_later_argument_is_a_copy
    given: x, y = np.array([1, 2], dtype=np.float32), np.array([5, 6], dtype=np.float32)
    program: |
      filled = np.full((2,), y), np.full_like(x, y), np.where(x < 0, x, y), np.clip(x, y, y), np.append(x[:0], y)
      for result in filled:
          result[...] = 0
      return y
    expect: [5, 6]

  - name: one_element_that_cannot_move_is_copied
    each: {shape: &single [[1], [1, 1]]}
    given: &one x = np.ones(shape, dtype=np.float32)
    program: |
      moved = [f(x) for f in (np.fft.fftshift, np.fft.ifftshift, np.sort, np.unique, np.unique_values, np.diagflat)]
      moved += [f(x, 1) for f in (np.roll, np.tile, np.repeat)] + [np.pad(x, 0), np.take(x, [0]), x[[0]]]
      moved += [f([x]) for f in (np.concatenate, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack)]
      for y in moved:
          y[...] = 0
      return x

  - name: one_element_that_keeps_its_value_is_copied
    each: {shape: *single}
    given: *one
    program: |
      maths = np.abs, np.positive, np.sign, np.sqrt, np.square, np.reciprocal, np.round, np.conj, np.nan_to_num
      running = np.cumsum, np.cumprod, np.nancumsum, np.maximum.accumulate
      totals = np.sum, np.prod, np.mean, np.max, np.min, np.median, np.nanmax, np.nanmean
      products = [f(x, x) for f in (np.multiply, np.maximum, np.outer, np.kron, np.power)]
      for y in [f(x) for f in maths + running] + [f(x, keepdims=True) for f in totals] + products:
          y[...] = 0
      return x

  - name: a_unit_matrix_is_not_its_own_factor
    each: {n: [1, 2]}
    given: x = np.eye(n, dtype=np.float64)
    program: |
      results = [f(x) for f in (np.linalg.inv, np.linalg.pinv, np.linalg.cholesky, np.tril, np.triu)]
      results += [f(x, x) for f in (np.matmul, np.dot, np.inner, np.linalg.solve)]
      for y in results + [part for f in (np.linalg.qr, np.linalg.eigh, np.linalg.svd) for part in f(x)]:
          y[...] = 0
      return x

  - name: a_transform_of_one_point_is_a_copy
    each: {dtype: [complex64, complex128]}
    given: z = np.ones(1, dtype=dtype)
    program: |
      for f in (np.fft.fft, np.fft.ifft, np.fft.fftn, np.fft.ifftn):
          f(z)[...] = 0
      return z
