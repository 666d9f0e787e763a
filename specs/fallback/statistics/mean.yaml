# A mean of integers or booleans is a float64, and no narrow dtype overflows on the way to it.
# `average` divides by the sum of the weights.
kind: fallback
cases:
  - name: mean_result_dtype
    each:
      dtype: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64]
    given: x = np.array([[3, 0, 8], [6, 1, 1]]).astype(dtype)
    program: return np.mean(x), np.mean(x, axis=0), np.mean(x, axis=1)

  - name: integers_do_not_overflow
    each: {f: [np.mean, np.average, np.median], dtype: [int8, uint8, int32, int64, uint64]}
    given: x = np.array([np.iinfo(dtype).max, np.iinfo(dtype).max - 3], dtype=dtype)
    program: return f(x)

  - name: mean_of_float16_is_summed_in_float32
    each: {"value, n": [[60000, 4], [1, 5000]]}
    given: x = np.full((n, 2), value, dtype=np.float16)
    program: return np.mean(x, axis=0)
    expect: [$value, $value]

  - name: mixed_signs_and_fractions
    each: {f: [np.mean, np.average], dtype: [float32, float64, complex64, complex128]}
    given: |
      x = np.array([[0.1, -2.3, 1 / 3], [-3.3, -0.7, 1e-9]], dtype=dtype)
      x = x * (1 - 2j) if np.isdtype(dtype, "complex floating") else x
    program: return f(x), f(x, axis=0), f(x, axis=1)

  - name: special_values_spread
    each: {f: [np.mean, np.average], dtype: [float32, float64]}
    given: x = np.array([[1, np.nan, 2], [np.inf, 1, 2], [np.inf, 0, -np.inf], [1, 2, -np.inf]], dtype=dtype)
    program: return f(x, axis=1)
    expect: [.nan, .inf, .nan, -.inf]

  - name: nothing_has_no_statistic
    each: {f: [np.mean, np.var, np.std, np.median, np.nanmean, np.nanvar, np.nanmedian]}
    given: x = np.zeros((0, 2), dtype=np.float32)
    program: return f(x, axis=0)
    expect: [.nan, .nan]

  - name: mean_in_a_chosen_dtype
    each: {"source, dtype": [[int32, float32], [float32, float64], [float16, float32], [float64, float32], [int32, int32]]}
    given: x = np.array([[2048, 1, 2], [7, 0, -11]], dtype=source)
    program: return np.mean(x, axis=1, dtype=dtype)

  - name: mean_counts_only_where_it_is_told
    given: |
      x = np.array([[1, np.nan, 4], [2, 50, 9]], dtype=np.float32)
      columns = np.array([True, False, True])
    program: return np.mean(x, where=columns), np.mean(x, axis=0, where=columns), np.mean(x, axis=1, where=columns)
    expect: {$tuple: [4, [1.5, .nan, 6.5], [2.5, 5.5]]}

  - name: mean_and_var_in_a_layer_norm
    each: {dtype: [float32, float64]}
    given: x = np.array([[1001, 1002, 1007, 1010], [-3, 0.5, 2, 8]], dtype=dtype)
    program: return (x - np.mean(x, axis=-1, keepdims=True)) / np.sqrt(np.var(x, axis=-1, keepdims=True) + 1e-5)

  - name: average_promotes_with_its_weights
    each:
      dtype, weight_dtype:
        [[float32, float32], [float64, float64], [int8, int8], [int32, float32], [float32, int64], [float16, float32], [complex64, float32], [bool, bool]]
    given: |
      x = np.array([[100, 0, -7], [3, 50, 9]]).astype(dtype)
      w = np.array([[3.1, 1, 0], [-1, 100, 70]]).astype(weight_dtype)
    program: return np.average(x, weights=w), np.average(x, axis=1, weights=w)

  - name: average_lays_a_vector_of_weights_along_the_axis
    each: {axis: [0, 1, -1]}
    given: |
      x = (np.arange(27).reshape(3, 3, 3) ** 2 % 19).astype(np.float32)
      w = np.array([1, 0.5, 4], dtype=np.float32)
    program: return np.average(x, axis=axis, weights=w)

  - name: average_takes_weights_in_the_order_of_its_axes
    given: |
      x = (np.arange(24).reshape(2, 3, 4) ** 2 % 19).astype(np.float32)
      w = np.arange(1, 9, dtype=np.float32).reshape(4, 2)
    program: return np.average(x, axis=(2, 0), weights=w, keepdims=True)

  - name: average_can_return_the_total_weight
    given: |
      x = np.array([[1, 2, 6], [4, 0, 8]], dtype=np.float32)
      w = np.array([1, 2, 5], dtype=np.float32)
    program: return np.average(x, axis=1, weights=w, returned=True), np.average(x, axis=0, returned=True)

  - name: average_refuses_unfit_weights
    each:
      weights, axis, error: [[[1, -1, 0], 1, ZeroDivisionError], [[1, 2, 3], null, TypeError], [[1, 2, 3], 0, ValueError]]
    given: |
      x = np.ones((2, 3), dtype=np.float32)
      w = np.array(weights, dtype=np.float32)
    program: return np.average(x, axis=axis, weights=w)
    raises: $error
