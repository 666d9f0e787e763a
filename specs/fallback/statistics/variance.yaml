# The variance is the mean squared distance from the mean, divided by the count less `ddof`, which is
# 0 unless given. It is real, never negative, and does not depend on where the data are centred.
kind: fallback
cases:
  - name: result_dtype
    each:
      f: &spreads [np.var, np.std]
      dtype: [bool, int8, uint8, int16, int32, uint32, int64, uint64, float16, float32, float64]
    given: x = np.array([[3, 0, 100], [60, 1, 9]]).astype(dtype)
    program: return f(x), f(x, axis=0), f(x, axis=1)

  - name: complex_distances_are_moduli
    each: {f: *spreads, dtype: [complex64, complex128]}
    given: x = np.array([[1 + 2j, -3j, 4], [1j, -1j, 3j]], dtype=dtype)
    program: return f(x), f(x, axis=1)

  - name: ddof_comes_off_the_count
    each: {f: *spreads, ddof: [1, 2, 0.5]}
    given: &block x = (np.arange(36).reshape(3, 4, 3) ** 2 % 17).astype(np.float32)
    program: return f(x, ddof=ddof), f(x, axis=1, ddof=ddof), f(x, axis=(0, 2), ddof=ddof)

  - name: correction_is_the_standard_name_for_ddof
    each: {f: [np.var, np.std, np.nanvar, np.nanstd], correction: [1, 1.5]}
    given: *block
    program: return f(x, correction=correction), f(x, axis=(0, 2), correction=correction)

  - name: ddof_and_correction_exclude_each_other
    each: {f: *spreads}
    given: *block
    program: return f(x, ddof=1, correction=1)
    raises: ValueError

  - name: one_sample_has_no_corrected_spread
    each: {f: *spreads}
    given: x = np.array([[3], [5]], dtype=np.float32)
    program: return f(x, axis=1, ddof=1)
    expect: [.nan, .nan]

  - name: a_large_mean_does_not_cancel
    each:
      f: *spreads
      dtype, mean: [[float32, 30000], [float64, 1000000000], [int64, 1000000000000], [complex64, 30000]]
    given: x = np.array([[1, 2, 4, 7], [3, 3, 0, 9], [5, 8, 1, 2]], dtype=dtype) + mean
    program: return f(x), f(x, axis=0), f(x, axis=1)

  - name: a_large_mean_does_not_cancel_in_a_long_input
    each: {f: *spreads}
    given: x = 1e8 + np.arange(5003) % 7 / 3
    program: return f(x)

  - name: each_lane_has_its_own_centre
    each: {f: *spreads}
    given: x = np.array([[1, 2, 4], [50001, 50002, 50004], [-0.001, 0.002, 0.004]], dtype=np.float32)
    program: return f(x, axis=1)

  - name: a_constant_has_no_spread
    each: {f: *spreads, dtype: [float32, float64]}
    given: x = np.array([[0.1] * 7, [12345.678] * 7], dtype=dtype)
    program: return f(x, axis=1)

  - name: very_small_and_very_large_data
    each: {f: *spreads, "dtype, scale": [[float32, 1.0e-15], [float32, 1.0e+15], [float64, 1.0e-120], [float64, 1.0e+120]]}
    given: x = np.array([1, -2, 4, 7], dtype=dtype) * scale
    program: return f(x)

  - name: infinity_and_nan_give_nan
    each: {f: *spreads}
    given: x = np.array([[1, np.inf, 2], [np.nan, 1, 2]], dtype=np.float32)
    program: return f(x, axis=1)
    expect: [.nan, .nan]

  - name: dtype_is_the_working_precision
    each: {f: *spreads, "source, dtype": [[float16, float32], [float32, float64], [int32, float32]]}
    given: x = np.array([1000, -2000, 4000, 77], dtype=source)
    program: return f(x, dtype=dtype)

  - name: where_leaves_elements_out
    each: {f: *spreads}
    given: |
      x = np.array([[1, np.nan, 4, 9], [2, 500, 8, 3]], dtype=np.float32)
      mask = np.array([True, False, True, True])
    program: return f(x, where=mask), f(x, axis=1, where=mask, ddof=1)

  - name: a_known_mean_may_be_given
    each: {f: *spreads}
    given: |
      x = np.array([[1, 4, 10], [2, 8, 11]], dtype=np.float32)
      mean = np.array([[5], [7]], dtype=np.float32)
    program: return f(x, axis=1, mean=mean)
