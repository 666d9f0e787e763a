# A reduction or running total starts from the right value, works in the right dtype, and keeps the first of its ties.
kind: fallback
cases:
  - name: widens_to_its_dtype_before_it_combines
    each: {f: [np.sum, np.prod, np.mean, np.cumsum, np.cumprod, np.cumulative_sum, np.cumulative_prod]}
    given: x = np.array([1.1, 1e-9, 0.3, 7e-6], dtype=np.float32)
    program: return f(x, dtype=np.float64)

  - name: widens_a_small_integer_of_no_axes
    each: {f: [np.sum, np.prod, np.mean, np.cumsum]}
    given: x, flag = np.array(-7, dtype=np.int8), np.array(True)
    program: return f(x), f(flag)

  - name: adds_float16_products_in_a_wider_type
    each: {f: [np.dot, np.inner, np.vdot, np.vecdot]}
    given: x = np.ones(3000, dtype=np.float16)
    program: return f(x, x)
    expect: 3000

  - name: the_first_of_several_nans_wins
    each: {f: [np.argmax, np.argmin]}
    given: x = np.array([1, np.nan, 5, np.nan, -5, np.nan, 0], dtype=np.float32)
    program: return f(x)
    expect: 1

  - name: of_nothing_but_the_starting_value
    each:
      f, start:
        [[np.argmax, -.inf], [np.argmin, .inf], [np.max, -.inf], [np.min, .inf], [np.maximum.accumulate, -.inf],
         [np.minimum.accumulate, .inf]]
    given: x = np.full((2, 3), start, dtype=np.float32)
    program: return f(x[0]), f(x, axis=0)

  - name: include_initial_keeps_infinities_and_zeros
    each: {f: [np.cumulative_sum, np.cumulative_prod]}
    given: x = np.array([[2, np.inf, 3], [3, 0, 5], [1e20, 1, np.nan]], dtype=np.float32)
    program: return f(x, axis=1, include_initial=True)

  # NumPy gives infinity and the Array API standard asks for NaN. Neither divides by a negative count.
  - name: is_not_finite_with_fewer_elements_than_ddof
    each: {f: [np.var, np.std]}
    given: x = np.array([3, 5], dtype=np.float32)
    program: return np.isfinite(f(x, ddof=3))
    expect: false

  # Added one at a time in float16, the squares stop counting at 2,048.
  - name: a_float16_spread_counts_every_element
    each: {f: [np.var, np.std, np.nanvar, np.nanstd, np.linalg.norm, np.linalg.vector_norm]}
    program: |
      x = np.astype(np.arange(6400) % 2 * 2 - 1, np.float16)
      return f(x), f(np.stack([x, x]), axis=1)

  - name: a_float16_method_counts_every_element
    program: |
      x = np.astype(np.arange(6400) % 2 * 2 - 1, np.float16)
      ones = np.abs(x)
      return x.var(), x.std(), x.dot(x), ones.sum(), ones.mean(), x @ x

  - name: a_float16_integral_or_correlation_counts_every_element
    program: |
      x = np.ones(6400, dtype=np.float16)
      return np.trapezoid(x), np.correlate(x, x), np.tensordot(x, x, 1), np.matmul(x[None], x[:, None])
