# A library has a kernel for each dtype, and any one of them can be wrong. These cases take the methods, the factories
# and the refusals through the dtypes that they meet least often.
kind: fallback
cases:
  - name: sorts_in_place
    each:
      dtype: &integers [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    given: &extremes |
      low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
      x = np.array([high, 3, low, high // 2 + 1, 0, high // 2, low + 1], dtype=dtype)
    program: |
      x.sort()
      return x

  - name: methods_of_a_vector
    each: {dtype: *integers}
    given: *extremes
    program: return x.max(), x.min(), x.argmax(), x.argmin(), x.argsort(stable=True), x.clip(2, 100), x.tolist()

  - name: randint_has_the_dtype_and_both_ends
    each: {dtype: [int16, uint8, uint16, uint32, uint64]}
    program: |
      x = np.random.randint(5, 9, size=2000, dtype=dtype)
      return np.min(x), np.max(x)
    expect: {$tuple: [{$array: 5, dtype: $dtype}, {$array: 8, dtype: $dtype}]}

  - name: factories
    each: {dtype: *integers}
    program: |
      made = np.eye(2, 3, dtype=dtype), np.arange(3, 120, 50, dtype=dtype), np.full((2,), 127, dtype=dtype)
      return made, np.zeros((2,), dtype=dtype), np.ones((2,), dtype=dtype)

  - name: an_empty_lane_has_no_extreme
    each:
      f: [np.max, np.min, np.argmax, np.argmin, np.ptp, np.nanmax, np.nanmin]
      dtype: [int32, uint8, float64]
    given: x = np.ones((2, 0), dtype=dtype)
    program: return f(x, axis=1)
    raises: ValueError
