# A method takes the keywords of the function that it stands for, and the same rare operands. An augmented assignment is
# its operator, written into the array on its left.
kind: fallback
cases:
  - name: totals_take_a_dtype
    given: &block x = ((np.arange(24).reshape(2, 3, 4) ** 2 % 11 - 4.3) / 7).astype(np.float32)
    program: |
      methods = x.sum, x.prod, x.mean, x.var, x.std, x.cumsum, x.cumprod
      return [f(axis=-2, dtype=np.float64) for f in methods], x.trace(dtype=np.float64)

  - name: reducing_methods_take_any_axis
    given: *block
    program: |
      flags = x > 0.3
      methods = x.max, x.min, x.argmax, x.argmin, x.cumsum, x.cumprod, flags.all, flags.any
      return [f(axis=axis) for f in methods for axis in (None, 0, -1, -2)]

  - name: moving_methods_take_any_axis
    given: *block
    program: |
      picked = [(x.repeat(2, axis=axis), x.take([1, 0], axis=axis)) for axis in (None, 0, -1, -2)]
      return picked, x[:1, :1].squeeze(axis=-2), x[:1, :1].squeeze(axis=0), x.swapaxes(-1, 0), x.transpose(-1, 0, 1)

  - name: diagonal_and_trace_take_an_offset_and_axes
    given: *block
    program: return [(f(1, 2, 0), f(offset=-1, axis1=-2, axis2=-1)) for f in (x.diagonal, x.trace)]

  - name: argsort_takes_any_axis_and_keeps_ties_in_order
    given: x = (np.arange(120).reshape(3, 40) ** 2 % 7 % 3).astype(np.float32)
    program: return [x.argsort(axis=axis, stable=True) for axis in (None, 0, -1, -2)], x.argsort(kind="stable")

  - name: sort_works_in_place_along_any_axis
    each: {dtype: [uint8, int64, float32, float64]}
    given: |
      top = np.iinfo(dtype).max if np.isdtype(dtype, "integral") else np.nan
      x = np.array([[top, 3, 7], [top - 1, 0, 9], [5, 100, 1]], dtype=dtype)
    program: |
      by_rows, by_columns = x.copy(), x.copy()
      by_rows.sort()
      by_columns.sort(axis=-2)
      x[:, 1].sort()
      return by_rows, by_columns, x

  - name: spreads_take_ddof_beside_keepdims
    given: *block
    program: return [f(axis=(0, 2), ddof=2, keepdims=True) for f in (x.var, x.std)]

  - name: reducing_methods_take_a_mask
    given: &masked x, mask = np.array([[3, 0, -9], [0, 5, 0]], dtype=np.float32), np.array([True, False, True])
    program: return [f(axis=1, where=mask) for f in (x.sum, x.prod, x.mean, x.var, x.std, x.all, x.any)]

  - name: reducing_methods_take_an_initial_value
    given: *masked
    program: return [f(axis=1, initial=-0.5, where=mask) for f in (x.sum, x.prod, x.max, x.min)], x.max(initial=7)

  - name: round_and_clip_take_their_keywords
    given: x = np.array([-12.625, 0.5, 2.5, 135], dtype=np.float64)
    program: return x.round(2), x.round(decimals=-1), x.clip(min=0.1), x.clip(max=0.7), x.clip(x[::-1], 200)

  - name: moving_methods_take_an_order
    given: x = np.arange(6, dtype=np.float32).reshape(2, 3)
    program: return x.reshape(3, 2, order="F"), x.ravel(order="F"), x.copy(order="F").ravel(order="K")

  - name: methods_of_booleans
    given: x = np.array([[False, True, True], [False, False, True]])
    program: |
      totals = [f(1) for f in (x.sum, x.prod, x.mean, x.var, x.max, x.min, x.argmax, x.argmin, x.cumsum, x.cumprod)]
      return totals, x.astype(np.float32), x.dot(x.T), x.trace(1), x.copy(), x.repeat(2), x.take([1, 3])

  - name: methods_of_complex_numbers
    each: {dtype: [complex64, complex128]}
    given: x = np.array([[0.1 + 0.7j, -1 / 3], [2.3j, 1.9 - 0.2j]], dtype=dtype)
    program: |
      totals = [f(1) for f in (x.sum, x.prod, x.mean, x.var, x.std, x.cumsum, x.cumprod, x.all)]
      return totals, x.dot(x), x.trace(), x.conj(), x.T, x.mT, x.round(), x.nonzero(), x.tolist(), x.item(0)

  - name: methods_tell_doubles_apart
    given: x, tiny = 1 + np.array([2, 0, 4, 1], dtype=np.float64) * 2.0**-52, np.array([1e-300], dtype=np.float64)
    program: return x.argmax(), x.argmin(), x.argsort(), x.max(), x.min(), tiny.all(), tiny.any(), tiny.nonzero()

  - name: positions_of_nan_and_of_ties
    given: x = np.array([[2, np.nan, -1, np.nan], [7, -3, 7, -3]], dtype=np.float32)
    program: return x.argmax(1), x.argmin(1), x.argmax(), x.argmin(), x.max(), x.min(), (x * 0).any(1)

  - name: astype_keeps_hard_values
    given: |
      x, n = np.array([np.nan, -np.inf, -0.0, 0.5], dtype=np.float64), np.array([2**53 + 1, -(2**40)], dtype=np.int64)
      u = np.array([255, 128], dtype=np.uint8)
    program: |
      floats = x.astype(np.float32), x.astype(np.bool), n.astype(np.float32), u.astype(np.float32)
      return floats, n.astype(np.int64), n.astype(np.int32), n.astype(np.bool), u.astype(np.int8), u.astype(np.int32)

  - name: methods_reach_the_end_of_a_long_vector
    program: |
      x = np.astype(np.arange(4099) * 7919 % 4099 - 2000, np.float32) / 4
      moved = x.reshape(1, -1).ravel(), x.repeat(2), x.take(x.argsort()), x.clip(-9, 9), x.round()
      return moved, (x // 600 * 2 + 1).cumprod(), (x // 100).dot(x % 2)

  - name: arithmetic_in_place_broadcasts_and_keeps_the_dtype
    each: {dtype: [uint8, int64, float16, float64]}
    given: x, row = np.array([[7, 20, 3], [1, 9, 14]], dtype=dtype), np.array([2, 3, 4], dtype=dtype)
    program: |
      ys = [np.asarray(x, copy=True) for _ in range(6)]
      a, b, c, d, e, f = ys
      a += row
      b -= row
      c *= row
      d //= row
      e %= row
      f **= row
      return ys

  - name: arithmetic_in_place_writes_through_a_strided_view
    given: x = np.arange(-9, 12, dtype=np.float32).reshape(3, 7)
    program: |
      a, b, c, d, e, f = [x[::2, i] for i in range(6)]
      a -= 0.5
      b *= -3
      c /= 4
      d //= 4
      e %= 4
      f **= 2
      return x

  - name: bits_in_place_write_through_a_strided_view
    given: x = np.arange(-9, 9, dtype=np.int32).reshape(3, 6)
    program: |
      a, b, c, d, e = [x[::2, i] for i in range(5)]
      a &= 6
      b |= 3
      c ^= 5
      d <<= 2
      e >>= 1
      return x

  - name: masks_combine_in_place
    given: x, y = np.array([[False, False, True, True], [False, True, False, True]])
    program: |
      masks = [np.asarray(x, copy=True) for _ in range(3)]
      a, b, c = masks
      a &= y
      b |= y
      c ^= y
      return masks

  - name: operators_of_special_values
    each: {dtype: [float32, float64]}
    given: |
      x = np.array([-np.inf, -3, -0.0, 0.5, np.inf, np.nan], dtype=dtype)
      column = x[:, None]
    program: return column - x, column * x, column / x, column**x, column <= x, column > x, 1 / x, 0 - x, x * 0

  - name: remainder_operator_of_special_values
    given: a, b = np.array([[np.nan, np.inf, 1, 3, -3, 1e20], [2, 2, 0, np.inf, np.inf, 3]], dtype=np.float32)
    program: return a % b
