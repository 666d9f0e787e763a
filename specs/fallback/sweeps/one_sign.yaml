# Zero is no starting value for an extreme, and neither is the largest finite number. Data that lies wholly on one side
# of them shows it.
kind: fallback
cases:
  - name: pad_takes_its_statistic_from_the_data_alone
    each: {mode: [maximum, minimum, mean, median]}
    given: &signed |
      positive = np.array([[3, 9, 4], [7, 2, 8]])
      xs = [(sign * positive).astype(t) for sign in (1, -1) for t in (np.int32, np.float32)]
    program: return [(np.pad(x, 1, mode=mode), np.pad(x[0], 1, mode=mode, stat_length=2)) for x in xs]

  - name: an_extreme_with_any_keywords
    each: {f: [np.max, np.min, np.amax, np.amin, np.nanmax, np.nanmin, np.ptp]}
    given: *signed
    program: return [(f(x), f(x, axis=0), f(x, axis=(1, 0)), f(x, axis=-1, keepdims=True)) for x in xs]

  - name: a_masked_element_is_not_a_zero
    each:
      f, start: [[np.max, -99], [np.amax, -99], [np.nanmax, -99], [np.min, 99], [np.amin, 99], [np.nanmin, 99]]
    given: *signed
    program: return [f(x, axis=axis, where=positive > 3, initial=start) for x in xs for axis in (None, 0, 1)]

  - name: an_extreme_of_a_method_with_any_keywords
    given: *signed
    program: |
      masked = [(x.max(where=positive > 3, initial=-99), x.min(where=positive > 3, initial=99)) for x in xs]
      return masked, [(x.max(axis=(1, 0), keepdims=True), x.min(axis=(1, 0), keepdims=True)) for x in xs]

  - name: a_position_or_a_running_extreme
    each:
      f: [np.argmax, np.argmin, np.nanargmax, np.nanargmin, np.maximum.accumulate, np.minimum.accumulate]
    given: *signed
    program: return [f(x, axis=axis) for x in xs for axis in (0, 1)]

  - name: a_histogram_spans_the_data_alone
    given: *signed
    program: return [np.histogram(x, bins=2) for x in xs]

  - name: an_infinity_beside_nan_is_the_extreme
    each: {f: [np.nanmax, np.nanmin]}
    given: x = np.array([[np.nan, np.inf], [-np.inf, np.nan]], dtype=np.float32)
    program: return f(x, axis=1), f(x[0]), f(x[1])
    expect: {$tuple: [[.inf, -.inf], .inf, -.inf]}

  - name: pad_takes_an_infinite_extreme
    each: {mode: [maximum, minimum]}
    given: x = np.array([[np.inf, np.inf], [-np.inf, -np.inf]], dtype=np.float32)
    program: return np.pad(x, ((0, 0), (1, 1)), mode=mode)
