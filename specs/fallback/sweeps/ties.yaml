# A tie is settled in one way, whatever the keywords, the axis or the spelling.
kind: fallback
cases:
  - name: the_first_extreme_wins_with_any_keywords
    each: {f: [np.argmax, np.argmin, np.nanargmax, np.nanargmin]}
    given: &tied |
      xs = [(np.arange(60).reshape(3, 4, 5) % 7 % 2).astype(t) for t in (np.bool, np.int32, np.float32)]
      keywords = [{"axis": axis, "keepdims": keep} for axis in (None, 0, 1, -1) for keep in (False, True)]
    program: return [f(x, **k) for x in xs for k in keywords]

  - name: the_first_extreme_wins_in_a_method
    given: *tied
    program: return [(x.argmax(**k), x.argmin(**k)) for x in xs for k in keywords]

  - name: a_quantile_on_or_halfway_between_two_elements
    each: &quantiles
      f, whole: [[np.quantile, 1], [np.nanquantile, 1], [np.percentile, 100], [np.nanpercentile, 100]]
    # Eighths fall on and between the elements of five, and on and between the steps of four.
    given: |
      x, q = np.array([9, -2, 30, 4, 17], dtype=np.float64), np.arange(9) / 8 * whole
    program: |
      neighbours = [f(x, q, method=m) for m in ("lower", "higher", "nearest", "midpoint")]
      steps = [f(x[:4], q, method=m) for m in ("inverted_cdf", "averaged_inverted_cdf", "closest_observation")]
      return neighbours, steps

  - name: the_nearest_of_two_has_an_even_position_in_each_lane
    each: *quantiles
    given: x = np.array([[1, 2, 3, 4, 5, 6], [60, 50, 40, 30, 20, 10]], dtype=np.float32)
    program: return [f(x[:, :n], whole / 2, axis=1, method="nearest") for n in (2, 4, 6)]
    expect: [[1, 50], [3, 50], [3, 30]]

  - name: a_tie_among_quantiles_counts_no_nan
    each: {"f, whole": [[np.nanquantile, 1], [np.nanpercentile, 100]]}
    given: x, q = np.array([9, np.nan, -2, 30, 4, np.nan, 17], dtype=np.float64), np.arange(9) / 8 * whole
    program: |
      methods = (
          "lower", "higher", "nearest", "midpoint", "inverted_cdf", "averaged_inverted_cdf", "closest_observation",
          "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased",
      )
      return [(f(x, q, method=m), f(x[:-1], q, method=m)) for m in methods]

  - name: a_stable_order_keeps_ties_under_either_keyword
    given: x = (np.arange(60).reshape(3, 20) % 7 % 2).astype(np.float32)
    program: |
      keywords = [{"axis": axis, **how} for axis in (None, 0, -1) for how in ({"stable": True}, {"kind": "stable"})]
      return [(np.argsort(x, **k), x.argsort(**k)) for k in keywords]
