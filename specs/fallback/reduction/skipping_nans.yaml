# The nan functions treat NaN as absent, and nothing else: infinities stay. A lane of nothing but NaN
# gives the identity, or NaN where there is none, and has no position.
kind: fallback
cases:
  - name: nan_is_absent
    each:
      f: [np.nansum, np.nanprod, np.nanmax, np.nanmin, np.nanmean, np.nanvar, np.nanstd, np.nanmedian, np.nancumsum, np.nancumprod]
      dtype: [float16, float32, float64]
    given: |
      nan = np.nan
      x = np.array([[nan, -3, -1.5, -7], [2, nan, 5, nan], [nan, nan, nan, nan], [4, 0.5, 2, 9]], dtype=dtype)
    program: return f(x, axis=1), f(x, axis=0), f(x)

  - name: infinities_stay
    each: {f: [np.nansum, np.nanprod, np.nanmax, np.nanmin, np.nanmean, np.nanvar, np.nancumsum, np.nancumprod]}
    given: |
      nan, inf = np.nan, np.inf
      x = np.array([[inf, nan, 2], [nan, -inf, nan], [inf, nan, -inf], [nan, nan, inf]], dtype=np.float32)
    program: return f(x, axis=1)

  - name: positions_count_the_nans
    each: {f: [np.nanargmax, np.nanargmin], dtype: [float16, float32, float64]}
    given: |
      nan = np.nan
      x = np.array([[nan, -3, -1, -7], [2, nan, 5, nan], [nan, nan, nan, 1], [4, np.inf, nan, -np.inf]], dtype=dtype)
    program: return f(x, axis=1), f(x, axis=0), f(x)

  - name: a_lane_of_nans_has_no_position
    each: {f: [np.nanargmax, np.nanargmin]}
    given: x = np.array([[1, 2], [np.nan, np.nan]], dtype=np.float32)
    program: return f(x, axis=1)
    raises: ValueError

  - name: integers_have_nothing_to_skip
    each:
      f: [np.nansum, np.nanprod, np.nanmax, np.nanmin, np.nanmean, np.nanvar, np.nanstd, np.nanmedian, np.nancumsum, np.nancumprod]
    given: x = np.array([[100, -3, 120], [2, 0, 5]], dtype=np.int8)
    program: return f(x, axis=1)

  - name: a_complex_number_with_one_nan_part_is_absent
    each: {f: [np.nansum, np.nanprod, np.nanmean, np.nanvar, np.nancumsum]}
    given: x = np.array([1 + 2j, complex(np.nan, 5), 3 - 1j, complex(7, np.nan)], dtype=np.complex64)
    program: return f(x)

  - name: doubles_keep_every_digit
    each: {f: [np.nansum, np.nanprod, np.nanmax, np.nanmin, np.nanmean, np.nanvar, np.nanstd, np.nanmedian, np.nancumsum, np.nancumprod]}
    given: x = np.array([0.1, np.nan, 1 / 3, 2.7, np.nan, -1.9])
    program: return f(x)

  - name: ddof_comes_off_the_count_of_numbers
    each: {f: [np.nanvar, np.nanstd]}
    given: x = np.array([[1, np.nan, 4, 10], [np.nan, 2, np.nan, 7], [np.nan, np.nan, 3, np.nan]], dtype=np.float32)
    program: return f(x, axis=1, ddof=1), f(x, axis=1, ddof=2)

  - name: a_large_mean_does_not_cancel
    each: {f: [np.nanvar, np.nanstd], "dtype, mean": [[float32, 30000], [float64, 1000000000]]}
    given: x = np.array([1, np.nan, 2, 4, 7], dtype=dtype) + mean
    program: return f(x)

  - name: dtype_is_the_accumulator
    each: {f: [np.nansum, np.nanprod, np.nanmean, np.nancumsum, np.nancumprod]}
    given: x = np.array([60000, np.nan, 50000, 3], dtype=np.float16)
    program: return f(x, dtype=np.float32)

  - name: where_and_nan_both_leave_elements_out
    each: {f: [np.nansum, np.nanprod, np.nanmean, np.nanvar, np.nanstd]}
    given: |
      x = np.array([[1, np.nan, 40, 6], [2, 3, np.nan, 8]], dtype=np.float32)
      mask = np.array([True, True, False, True])
    program: return f(x, axis=1, where=mask)

  - name: initial_counts_even_among_nans
    each: {f: [np.nansum, np.nanprod, np.nanmax, np.nanmin]}
    given: x = np.array([[2, np.nan, 7], [np.nan, np.nan, np.nan]], dtype=np.float32)
    program: return f(x, axis=1, initial=3)

  - name: nanmean_refuses_an_integer_accumulator
    given: x = np.array([1, np.nan], dtype=np.float32)
    program: return np.nanmean(x, dtype=np.int32)
    raises: TypeError

  - name: many_nans_among_many_numbers
    each: {f: [np.nansum, np.nanmax, np.nanmin, np.nanmean, np.nanargmax, np.nanargmin, np.nanmedian]}
    given: |
      x = np.where(np.arange(4099) % 3 == 0, np.nan, np.arange(4099) * 7 % 101).astype(np.float32)
      x[-2:] = [-500, 700]
    program: return f(x)
