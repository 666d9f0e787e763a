# Where two rules meet, the same one always wins: NaN over a value that seems to settle a result, the upper bound over
# the lower, and the first true condition over later ones. A starting value counts once.
kind: fallback
cases:
  - name: a_zero_does_not_settle_a_product
    each: {dtype: &floats [float16, float32, float64], late: [.nan, .inf]}
    given: x = np.array([3, 0, 2, late], dtype=dtype)
    program: |
      products = [f(x) for f in (np.prod, np.cumprod, np.cumulative_prod, np.nanprod, np.nancumprod)]
      return products, x.prod(), x.cumprod(), np.prod(np.stack([x, x]), axis=1), np.prod(np.flip(x))

  - name: a_zero_does_not_settle_the_sign_of_a_product
    each: {dtype: *floats}
    given: x = np.array([3, 0, -2], dtype=dtype)
    program: return np.prod(x), np.nanprod(x), x.prod(), np.cumprod(x), x.cumprod()

  - name: an_infinity_does_not_settle_a_reduction
    each:
      f: [np.sum, np.mean, np.max, np.min, np.argmax, np.argmin, np.ptp, np.median, np.cumsum, np.maximum.accumulate,
          np.minimum.accumulate, np.linalg.norm, np.linalg.vector_norm]
    given: &infinities |
      vectors = [np.array([first, 2, np.nan], dtype=t) for first in (np.inf, -np.inf) for t in (np.float32, np.float64)]
    program: return [f(x) for x in vectors]

  - name: an_infinity_does_not_settle_a_method
    given: *infinities
    program: return [(x.sum(), x.mean(), x.max(), x.min(), x.argmax(), x.argmin()) for x in vectors]

  - name: the_upper_bound_wins_in_any_form
    each: {dtype: [uint8, int32, int64, float16, float32, float64]}
    given: x, low, high = [np.array(values, dtype=dtype) for values in ([1, 4, 9, 4], [6, 6, 6, 2], [3, 3, 3, 7])]
    program: |
      bounds = (low, high), (6, high), (low, 3), (6, 3)
      return [(np.clip(x, a, b), np.clip(x, min=a, max=b), x.clip(a, b)) for a, b in bounds]

  - name: the_first_true_condition_wins_among_many
    each: {count: [3, 5, 40]}
    given: x = np.arange(count + 1, dtype=np.int32)
    program: return np.select([x <= n for n in range(count)], [x + 100 * n for n in range(count)], default=-1)

  - name: an_initial_value_counts_once_over_several_axes
    each: {f: [np.sum, np.prod, np.nansum, np.nanprod, np.max, np.min], dtype: [int32, float32]}
    given: &cube x = (np.arange(12).reshape(2, 3, 2) % 5 + 1).astype(dtype)
    program: |
      masked = f(x, axis=(0, 2), initial=3, where=x > 1, keepdims=True)
      return [f(x, axis=axes, initial=3) for axes in ((0, 2), (1, 2), (0, 1, 2), ())], masked

  - name: the_initial_value_of_a_method_counts_once_over_several_axes
    each: {dtype: [int32, float32]}
    given: *cube
    program: return [(x.sum(axis=axes, initial=3), x.prod(axis=axes, initial=3)) for axes in ((0, 2), (1, 2), None)]

  - name: an_initial_value_counts_once_in_a_long_lane
    each: {f: [np.sum, np.prod, np.nansum, np.nanprod]}
    program: |
      x = np.ones((2, 20000), dtype=np.float32)
      return f(x, initial=3), f(x, axis=1, initial=3)
