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

  - name: moving_methods
    each: {dtype: [bool, int16, uint16, uint32, complex64, complex128]}
    given: x = np.array([[[30001, 0, 7]], [[1, 258, 0]]]).astype(dtype)
    program: |
      flat = x.flatten(), x.ravel(), x.reshape(6), x.repeat(2), x.take(np.array([4, 0]))
      return flat, x.copy(), x.conj(), x.squeeze(), x.swapaxes(0, 2), x.diagonal(0, 0, 2), x.nonzero(), x.any(axis=0)

  - name: fills_in_place
    each: {dtype: [bool, int8, uint8, int16, uint16, uint32, complex64]}
    given: x = np.zeros((2, 1, 2), dtype=dtype)
    program: |
      x.fill(101)
      return x

  - name: sorts_other_kinds_in_place
    each: {dtype: [bool, float16]}
    given: x = np.array([[[2, 0, -np.inf, 0.5]], [[np.inf, -3, 0, 7]]]).astype(dtype)
    program: |
      order = x.argsort(stable=True)
      x.sort(axis=2)
      return order

  - name: complex_numbers_order_by_the_real_part_first
    each:
      f: [np.max, np.min, np.amax, np.amin, np.nanmax, np.nanmin, np.argmax, np.argmin, np.nanargmax, np.nanargmin,
          np.maximum.accumulate, np.minimum.accumulate]
    given: &close x = np.array([1 + 2j, 1.0000000001 - 9j, 1.0000000001 - 8j, 1 + 1.9999999999j], dtype=np.complex128)
    program: return f(x)

  - name: complex_methods_order_by_the_real_part_first
    given: *close
    program: |
      found = x.max(), x.min(), x.argmax(), x.argmin(), x.argsort()
      x.sort()
      return found

  - name: complex_pairs_order_by_the_real_part_first
    each: {f: [np.maximum, np.minimum, np.fmax, np.fmin, np.greater, np.greater_equal, np.less, np.less_equal]}
    given: *close
    program: return f(x, np.flip(x))

  - name: an_imaginary_part_is_enough_to_differ
    each: {f: [np.nonzero, np.flatnonzero, np.argwhere, np.unique_all, np.unique_inverse]}
    given: x = np.array([1e-60j, 0, 1 + 1j, 1 + 1.0000000001j, 1e-60j], dtype=np.complex128)
    program: return f(x)

  - name: a_transform_of_unsigned_integers_or_booleans
    each:
      f: [np.fft.ifft, np.fft.rfft, np.fft.irfft, np.fft.hfft, np.fft.ihfft, np.fft.fftn, np.fft.ifftn, np.fft.rfftn,
          np.fft.irfftn]
    given: x, mask = np.array([2**32 - 1, 3, 2**31, 0], dtype=np.uint32), np.array([True, False, True, True])
    program: return f(x), f(mask)

  - name: a_matrix_of_unsigned_integers
    each:
      f: [np.linalg.inv, np.linalg.pinv, np.linalg.slogdet, np.linalg.cholesky, np.linalg.eigvalsh, np.linalg.svdvals,
          np.linalg.matrix_rank, np.linalg.matrix_norm, np.linalg.vector_norm]
    given: x = np.array([[2**32 - 1, 2**30], [2**30, 2**31 + 5]], dtype=np.uint32)
    program: return f(x)

  - name: factors_of_an_integer_matrix
    each: {f: [np.linalg.qr, np.linalg.eigh, np.linalg.svd]}
    given: x = np.array([[200, 30], [30, 130]], dtype=np.uint8)
    program: return [np.abs(part) for part in f(x)]
