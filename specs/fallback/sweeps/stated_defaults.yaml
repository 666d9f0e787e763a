# A keyword that is given its default means the same as none. A wrapper that asks whether an argument is there, or
# whether it is true, instead of reading it gets these wrong.
kind: fallback
cases:
  - name: keepdims_false_drops_the_axis
    each:
      f: [np.sum, np.prod, np.mean, np.max, np.min, np.amax, np.amin, np.argmax, np.argmin, np.all, np.any, np.ptp,
          np.count_nonzero, np.median, np.average, np.nansum, np.nanprod, np.nanmean, np.nanmax, np.nanmin,
          np.nanargmax, np.nanargmin, np.nanmedian]
    given: &matrix x = np.array([[1.5, -4, 0], [8, 2.5, -1]], dtype=np.float32)
    program: return f(x, axis=1, keepdims=False)

  - name: keepdims_false_in_methods
    given: *matrix
    program: return [f(axis=0, keepdims=False) for f in (x.all, x.any, x.argmax, x.argmin)]

  - name: the_lowest_quantile_is_the_minimum
    each: {f: [np.quantile, np.percentile, np.nanquantile, np.nanpercentile]}
    given: *matrix
    program: return f(x, 0, axis=1, keepdims=False)
    expect: [-4, -1]

  - name: ddof_zero_divides_by_the_count
    each: {f: [np.var, np.std, np.nanvar, np.nanstd]}
    given: *matrix
    program: return f(x, axis=1, ddof=0), f(x, axis=0, correction=0)

  - name: ddof_of_methods_may_be_zero_or_a_fraction
    given: *matrix
    program: return x.var(ddof=0), x.std(ddof=0), x.var(ddof=0.5), x.std(ddof=0.5)

  - name: an_initial_zero_counts
    each: {f: [np.nanmin, np.nanmax, np.amin, np.amax, np.nansum, np.nanprod]}
    given: x = np.array([[1.5, 4], [-8, -2.5]], dtype=np.float32)
    program: return f(x, axis=1, initial=0), f(x, axis=1, initial=-9)

  - name: no_initial_element
    each: {f: [np.cumulative_sum, np.cumulative_prod]}
    given: *matrix
    program: return f(x, axis=1, include_initial=False)

  - name: the_main_diagonal
    each: {f: [np.tril, np.triu, np.diag]}
    given: *matrix
    program: return f(x, k=0)

  - name: the_main_diagonal_of_factories
    program: return np.eye(2, 3, k=0, dtype=np.float32), np.tri(2, 3, k=0, dtype=np.float32)

  - name: the_main_diagonal_in_methods
    given: *matrix
    program: return x.diagonal(offset=0, axis1=0, axis2=1), x.trace(offset=0, axis1=0, axis2=1)

  - name: no_decimals
    each: {f: [np.round, np.around]}
    given: x = np.array([0.5, 1.5, -2.5, 3.75, -0.25], dtype=np.float32)
    program: return f(x, decimals=0)
    expect: [0, 2, -2, 4, -0.0]

  - name: the_end_is_included
    each: {f: [np.linspace, np.logspace, np.geomspace]}
    program: return f(1, 4, 4, endpoint=True, dtype=np.float32)

  - name: no_second_result
    given: *matrix
    program: return np.linspace(0, 1, 3, retstep=False, dtype=np.float32), np.average(x, axis=0, returned=False)

  - name: rows_are_variables
    given: *matrix
    program: return np.cov(x, rowvar=True, bias=False), np.corrcoef(x, rowvar=True)

  - name: counts_are_no_density
    given: *matrix
    program: return np.histogram(x, bins=2, density=False)

  - name: radians_and_falling_powers
    given: x = np.array([-2, 3], dtype=np.float32)
    program: return np.angle(x, deg=False), np.vander(x, 3, increasing=False)

  - name: membership_is_not_inverted
    given: x, pool = np.array([4, 1, 4, 7], dtype=np.int32), np.array([7, 4, 4], dtype=np.int32)
    program: return np.isin(x, pool, assume_unique=False, invert=False)
    expect: [true, false, true, true]

  - name: a_grid_is_dense
    given: x, y = np.array([1, 2, 3], dtype=np.int32), np.array([4, 5], dtype=np.int32)
    program: return list(np.meshgrid(x, y, sparse=False, copy=True))

  - name: a_matrix_is_not_taken_for_hermitian
    each: {f: [np.linalg.pinv, np.linalg.matrix_rank]}
    given: x = np.array([[1, 3], [1, 1]], dtype=np.float32)
    program: return f(x, hermitian=False)

  - name: a_copy_that_is_asked_for_is_made
    given: *matrix
    program: |
      copies = np.astype(x, np.float32, copy=True), x.astype(np.float32, copy=True), np.nan_to_num(x, copy=True)
      for copy in copies:
          copy[0, 0] = 7
      return copies

  - name: a_median_leaves_its_input
    each: {f: [np.median, np.nanmedian]}
    given: *matrix
    program: return f(x, axis=1, overwrite_input=False)

  - name: zero_stands_in_for_infinity
    given: x = np.array([np.nan, np.inf, -np.inf, 2], dtype=np.float32)
    program: return np.nan_to_num(x, nan=0, posinf=0, neginf=0), np.nan_to_num(x, nan=-1, posinf=7, neginf=-7)

  - name: a_length_of_zero_is_a_shape
    given: *matrix
    program: |
      plain = np.zeros(0, dtype=np.int32), np.ones(0, dtype=np.int32), np.full(0, 3, dtype=np.int32)
      return plain, np.zeros_like(x, shape=0), np.ones_like(x, shape=0), np.full_like(x, 0, shape=0)
