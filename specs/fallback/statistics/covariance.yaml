# `cov` takes each row as a variable and, unlike `var`, divides by one less than the count. It works
# in double precision unless told otherwise. `corrcoef` scales it to lie between -1 and 1.
kind: fallback
cases:
  - name: rows_are_variables
    each: {f: &both [np.cov, np.corrcoef], dtype: [int8, uint8, int64, float32, float64]}
    given: x = np.array([[1, 4, 9, 100], [80, 3, 2, 0], [5, 5, 70, 6]], dtype=dtype)
    program: return f(x)

  - name: columns_can_be_variables
    each: {f: *both}
    given: &samples x = np.array([[0.1, 4, -9, 2], [8, 3.3, 2, 0], [5, -5, 0.7, 6]])
    program: return f(x, rowvar=False)

  - name: a_second_argument_adds_variables
    each: {f: *both}
    given: |
      x = np.array([[0.1, 4, -9, 2], [8, 3.3, 2, 0]])
      y = np.array([5, -5, 0.7, 6])
    program: return f(x, y), f(x[0], y), f(x[1], y, rowvar=False)

  - name: one_variable_gives_one_number
    each: {"f, answer": [[np.cov, 7], [np.corrcoef, 1]]}
    given: x = np.array([1, 2, 6], dtype=np.float64)
    program: return f(x)
    expect: $answer

  - name: the_second_factor_is_conjugated
    each: {f: *both}
    given: x = np.array([[1 + 2j, -3j, 4, 1], [2j, 1 - 1j, 3, -5]])
    program: return f(x)

  - name: a_large_mean_does_not_cancel
    each: {f: *both}
    given: x = np.array([[1, 2, 4, 7], [3, 3, 0, 9]]) + 1e9
    program: return f(x)

  - name: nan_spoils_only_its_own_variable
    each: {f: *both}
    given: x = np.array([[1, 2, 4], [3, np.nan, 0], [5, 1, 2]])
    program: return f(x)

  - name: dtype_is_the_working_precision
    each: {f: *both}
    given: *samples
    program: return f(x, dtype=np.float32)

  - name: more_than_two_dimensions_are_refused
    each: {f: *both}
    given: x = np.ones((2, 2, 2))
    program: return f(x)
    raises: ValueError

  - name: cov_lets_ddof_override_bias
    given: *samples
    program: return np.cov(x, bias=True), np.cov(x, ddof=0), np.cov(x, bias=True, ddof=2)

  - name: cov_weighs_by_frequency_and_by_reliability
    each: {ddof: [0, 1]}
    given: |
      x = np.array([[0.1, 4, -9, 2], [8, 3.3, 2, 0]])
      counts = np.array([1, 3, 0, 2])
      trust = np.array([0.5, 2, 1, 0.25])
    program: |
      return (np.cov(x, ddof=ddof, fweights=counts), np.cov(x, ddof=ddof, aweights=trust),
              np.cov(x, ddof=ddof, fweights=counts, aweights=trust))

  - name: cov_refuses_unfit_frequencies
    each: {"counts, error": [[[1, -1, 2], ValueError], [[1, 0.5, 2], TypeError], [[1, 2], RuntimeError]]}
    program: return np.cov(np.array([1.0, 2.0, 4.0]), fweights=np.array(counts))
    raises: $error

  - name: corrcoef_never_passes_one
    given: x = np.array([0.1, 0.7, 1.3, 2.9, 3.1]) * np.array([[1], [3], [-7], [0.3]])
    program: return np.corrcoef(x)

  - name: corrcoef_of_a_constant_is_nan
    given: x = np.array([[2, 2, 2, 2], [1, 3, 4, 8]], dtype=np.float64)
    program: return np.corrcoef(x)
    expect: [[.nan, .nan], [.nan, 1]]
