# A method or an operator is as exact as the function that it stands for, on the same hard values. Each case takes a
# family at a time.
kind: fallback
cases:
  - name: reducing_methods
    each:
      dtype: &dtypes [int8, int32, int64, uint8, uint64, float16, float32, float64]
    given: &hard |
      if np.isdtype(dtype, "integral"):
          low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
          x = np.array([[high - 2, high, high - 1], [low + 3, low + 1, low + 2], [3, high // 2 + 2, 0]], dtype=dtype)
      else:
          x = np.array([[-2.3, -0.7, -5.1], [0.6, np.nan, 2.2], [np.inf, -0.0, 0.1]], dtype=dtype)
      y = np.array([7, 2, 3], dtype=dtype)
    program: |
      totals = x.sum(1), x.prod(1), x.mean(1), x.var(1), x.std(1), x.cumsum(1), x.cumprod(1), x.trace(), x.dot(y)
      return (
          totals, x.max(1), x.min(1), x.argmax(1), x.argmin(1), x.all(1), x.any(1), x.argsort(stable=True), x.nonzero(),
      )

  - name: moving_methods
    each: {dtype: *dtypes}
    given: *hard
    program: |
      moved = (
          x.T, x.mT, x.copy(), x.flatten(), x.ravel(), x.reshape(-1), x.repeat(2, 0), x.swapaxes(0, 1), x.transpose(),
      )
      return (
          moved, x.take(2, 1), x.diagonal(), x.squeeze(), x.conj(), x.real, x.round(), x.clip(1, 9), x.tolist(),
          x[0].tolist(), x.item(0),
      )

  - name: operators
    each: {dtype: *dtypes}
    given: *hard
    program: |
      by_array = x + y, x - y, x * y, x / y, x**y, x @ y, x < y, x >= y, x == y, x != y, -x, abs(x)
      by_number = x + 3, 3 - x, x * 3, x / 49, x[0] // 7, 100 // y, x[0] % 4, 100 % y, x**2, x <= 3, 3 < x
      return by_array, by_number

  - name: reducing_methods_take_their_keywords
    given: x = (np.arange(24).reshape(2, 3, 4) ** 2 % 11 - 4).astype(np.float32)
    program: |
      methods = x.sum, x.prod, x.mean, x.var, x.std, x.max, x.min, x.all, x.any
      positions = [f(axis=-2, keepdims=True) for f in (x.argmax, x.argmin)]
      return [f(axis=(0, -1), keepdims=True) for f in methods], positions, x.var(-2, ddof=1), x.std(-2, ddof=1)

  - name: methods_reach_the_end_of_a_long_array
    given: x = np.append(np.arange(66014) % 2 * 2 - 1, 100).astype(np.int8)
    program: |
      y, flags = -x, x == 100
      return (
          x.sum(), x.prod(), x.mean(), x.var(), x.std(), x.max(), y.min(), x.argmax(), y.argmin(), flags.any(),
          (~flags).all(), flags.nonzero(), x.cumsum(dtype=np.int8), x.copy(), x.astype(np.int16),
      )

  - name: operators_reach_the_end_of_a_long_array
    given: x = (np.arange(66015) % 7 + 1).astype(np.int8)
    program: return x + x, 9 - x, x * x, x // 2, x % 4, x & 5, x | 8, x ^ 8, x << 1, x >> 1, ~x, x > 0, x == x

  - name: an_index_of_any_integer_dtype
    given: |
      x = np.arange(300, dtype=np.float32)
      indices = [
          np.array([min(np.iinfo(t).max, 299), max(np.iinfo(t).min, -300)], dtype=t)
          for t in (np.int8, np.uint8, np.int16, np.uint16, np.int32, np.uint32)
      ]
    program: return [(x[i], np.take(x, i), np.take_along_axis(x, i, axis=0)) for i in indices]

  - name: comparison_with_an_integer_out_of_range
    each: {dtype: [uint8, int8, int32]}
    given: x = np.array([0, 44, 127], dtype=dtype)
    program: return [(x < n, x <= n, x > n, x >= n, x == n, x != n) for n in (-(2**32) + 44, 2**32 + 44, 300, -212)]

  # Just past a tie of the target, by less than a float32 can hold. Rounding twice gives the even neighbour.
  - name: a_cast_rounds_once
    given: |
      x = np.array([1 + 2.0**-11 + 2.0**-40, -1 - 3 * 2.0**-11 + 2.0**-40], dtype=np.float64)
      n = np.array([2**60 + 2**36 + 1], dtype=np.int64)
    program: return np.astype(x, np.float16), x.astype(np.float16), np.asarray(x, np.float16), np.astype(n, np.float32)

  - name: moving_methods_of_a_large_matrix
    each: {method: [swapaxes, transpose, T, mT, flatten, ravel, copy]}
    program: |
      x = np.reshape(np.arange(1, 67 * 131 + 1, dtype=np.int32), (67, 131))
      moves = {
          "swapaxes": lambda: x.swapaxes(0, 1), "transpose": lambda: x.transpose(), "T": lambda: x.T, "mT": lambda: x.mT,
          "flatten": lambda: x.flatten(), "ravel": lambda: x.ravel(), "copy": lambda: x.copy(),
      }
      return moves[method]()
