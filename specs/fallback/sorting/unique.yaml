# `unique` gives the distinct elements in order, with the first position of each, and takes all NaNs
# as one. The standard's unique functions keep each NaN apart; `unique_values` may come in any order.
kind: fallback
cases:
  - name: unique_flattens_and_sorts
    each: {dtype: [bool, int8, uint8, int16, uint16, int32, uint32, int64, uint64, float16, float32, float64, complex64]}
    given: &repeats x = np.array([[7, -2, 7, 0], [3, 0, 7, -2], [100, 3, -9, 7]]).astype(dtype)
    program: return np.unique(x)

  - name: unique_returns_what_is_asked_for_in_order
    each: {dtype: [float32], index: [false, true], inverse: [false, true], counts: [false, true]}
    given: *repeats
    program: return np.unique(x, return_index=index, return_inverse=inverse, return_counts=counts)

  - name: the_standard_functions
    each: {f: [np.unique_all, np.unique_counts, np.unique_inverse], dtype: [bool, int8, uint8, int64, float32, complex64]}
    given: *repeats
    program: return tuple(f(x))

  - name: unique_values_has_each_value_once
    each: {dtype: [int8, uint8, int32, int64, float32, float64]}
    given: *repeats
    program: return np.sort(np.unique_values(x))

  - name: unique_all_names_its_fields
    each: {dtype: [int32]}
    given: *repeats
    program: |
      found = np.unique_all(x)
      return found.counts, found.inverse_indices, found.indices, found.values

  - name: unique_counts_and_unique_inverse_name_their_fields
    each: {dtype: [int32]}
    given: *repeats
    program: return np.unique_counts(x).counts, np.unique_inverse(x).inverse_indices, np.unique_counts(x).values

  - name: unique_takes_nans_as_one
    each: {dtype: [float32, float64]}
    given: &with_nans x = np.array([np.nan, 1, np.inf, np.nan, -np.inf, 1, np.inf], dtype=dtype)
    program: return np.unique(x), np.unique(x, return_index=True, return_inverse=True, return_counts=True)

  - name: unique_can_keep_nans_apart
    each: {dtype: [float32]}
    given: *with_nans
    program: return np.unique(x, equal_nan=False)
    expect: [-.inf, 1, .inf, .nan, .nan]

  - name: each_nan_stands_apart
    each: {f: [np.unique_all, np.unique_counts], dtype: [float32]}
    given: *with_nans
    program: return tuple(f(x))

  - name: unique_inverse_puts_nan_last
    given: x = np.array([2, np.nan, 0, 2], dtype=np.float32)
    program: return np.unique_inverse(x).inverse_indices
    expect: [1, 2, 0, 1]

  - name: unique_values_keeps_each_nan
    each: {dtype: [float32]}
    given: *with_nans
    program: return np.sort(np.unique_values(x))
    expect: [-.inf, 1, .inf, .nan, .nan]

  - name: the_two_zeros_are_one_value
    each: {f: [np.unique_counts, np.unique_inverse]}
    given: x = np.array([0.0, 1, -0.0, -1, 0.0], dtype=np.float32)
    program: return f(x)[1]

  - name: close_values_stay_distinct
    each:
      f: [np.unique, np.unique_counts]
      x:
        - {$array: [9007199254740993, 9007199254740992, 9007199254740993], dtype: int64}
        - {$array: [1.0000000000000002, 1, 1.0e-300, 0], dtype: float64}
        - {$array: ["1+2j", "1-2j", "1+2j", "2+1j"], dtype: complex128}
    program: return f(x)

  - name: nothing_and_one_element
    each: {f: [np.unique, np.unique_values, np.unique_all, np.unique_counts, np.unique_inverse], shape: [[0, 2], []]}
    given: x = np.full(shape, 4, dtype=np.int32)
    program: return f(x)

  - name: unique_compares_whole_slices_along_an_axis
    each: {axis: [0, 1, -1], dtype: [int32, float32]}
    given: x = np.array([[2, -1, 2, 0], [1, 5, 1, 5], [2, -1, 2, 0], [1, -5, 1, 7]], dtype=dtype)
    program: return np.unique(x, axis=axis, return_index=True, return_inverse=True, return_counts=True)

  - name: unique_along_the_middle_axis
    given: x = (np.arange(16).reshape(2, 4, 2) * -3 % 4).astype(np.int32)
    program: return np.unique(x, axis=1)

  - name: long_inputs
    each: {f: [np.unique, np.unique_all, np.unique_counts, np.unique_inverse], n: [131, 70001]}
    given: &long x = np.append(np.arange(n - 1) ** 2 % 23, -5).astype(np.int32)
    program: return f(x)

  - name: unique_values_of_long_inputs
    each: {n: [131, 70001]}
    given: *long
    program: return np.sort(np.unique_values(x))
