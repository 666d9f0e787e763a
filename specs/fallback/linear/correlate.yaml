# correlate slides the conjugate of its second vector along the first, without reversing it.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: correlate_keeps_only_full_overlaps_by_default
    given: a, b = np.array([1, 2, 3, 4], dtype=np.float32), np.array([1, 10], dtype=np.float32)
    program: return np.correlate(a, b)
    expect: [21, 32, 43]

  - name: correlate_aligns_either_longer_operand
    each:
      mode: [valid, same, full]
      dtype, left, right:
        - [float32, [7], [3]]
        - [float32, [7], [4]]
        - [complex64, [4], [4]]
        - [complex64, [3], [6]]
        - [float32, [4], [7]]
        - [int32, [5], [1]]
    given: &whole_numbers |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = np.round(5 * np.sin(i**3) + 3j * np.cos(i**2)).astype(dtype)
      b = np.round(4 * np.cos(j**3) + 2j * np.sin(j**2)).astype(dtype)
    program: return np.correlate(a, b, mode=mode)

  - name: correlate_is_exact_on_long_vectors
    each: {dtype: [float32], "left, right, mode": [[[4099], [5], same], [[300], [129], full], [[130], [1025], valid]]}
    given: *whole_numbers
    program: return np.correlate(a, b, mode=mode)

  - name: correlate_keeps_full_precision
    each: {dtype: [float16, float32, float64, complex128], left: [[6]], right: [[3]]}
    given: &noise |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = (np.sin(i**3) + 1j * np.cos(i**2)).astype(dtype)
      b = (np.cos(j**3) + 1j * np.sin(j**2)).astype(dtype)
    program: return np.correlate(a, b, mode="full")

  - name: correlate_keeps_integers_whole
    each: {dtype: [int8, uint8, int64]}
    given: a, b = np.array([np.iinfo(dtype).max - 2, 1, 100], dtype=dtype), np.array([1, 3], dtype=dtype)
    program: return np.correlate(a, b, mode="full")

  - name: correlate_keeps_nan_local
    given: a, b = np.array([1, np.nan, 2, 3, 4], dtype=np.float32), np.array([0, 1], dtype=np.float32)
    program: return np.correlate(a, b, mode="valid")
    expect: [.nan, .nan, 3, 4]

  - name: correlate_refuses_bad_arguments
    each: {"shape, mode": [[[0], valid], [[2, 2], valid], [[2], circular]]}
    given: a = np.ones(shape, dtype=np.float32)
    program: return np.correlate(a, a, mode=mode)
    raises: ValueError
