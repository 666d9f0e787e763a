# array, asarray and their kin make an array of nested data: the nesting gives the shape, the widest
# item gives the dtype, and a Python number that the dtype cannot hold is an error.
kind: fallback
cases:
  - name: nesting_gives_the_shape
    each: {f: [np.array, np.asarray]}
    program: |
      return (f([1, -2, 3], dtype=np.int32), f(((1, 2), (3, 4), (5, 6)), dtype=np.int32),
              f([[[1], [2]], ([3], [4])], dtype=np.int32), f(7, dtype=np.int32))
  - name: empty_lists_keep_their_axes
    each: {f: [np.array, np.asarray]}
    program: return f([], dtype=np.float32), f([[], []], dtype=np.float32), f([[[]]], dtype=np.float32)
  - name: widest_item_gives_the_dtype
    each:
      f: [np.array, np.asarray]
      items, dtype:
        - [[true, false], bool]
        - [[true, 2], int64]
        - [[1, 0.1], float64]
        - [[], float64]
        - [[9223372036854775808], uint64]
        - [[9223372036854775808, -1], float64]
    program: return f(items).dtype == dtype, f(items)
  - name: array_of_a_complex_item_is_complex
    program: return np.array([1, 2.5, 0.1j])
  - name: integer_extremes_are_exact
    each: {f: [np.array, np.asarray], dtype: [int8, uint8, int16, uint16, int32, uint32, int64, uint64]}
    given: low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    program: return f([low, low + 1, high - 1, high], dtype=dtype)
  - name: python_floats_round_once
    each: {f: [np.array, np.asarray], dtype: [float16, float32, float64, complex64, complex128]}
    program: return f([0.1, -1 / 3, 2049.0, 16777217.0, -0.0, np.inf, -np.inf, np.nan, 1e-3], dtype=dtype)
  - name: array_keeps_subnormals
    each: {dtype: [float16, float32, float64]}
    given: tiny = float(np.finfo(dtype).smallest_subnormal)
    program: return np.array([tiny, -3 * tiny], dtype=dtype)
  - name: asarray_truncates_floats_toward_zero
    program: return np.asarray([2.7, -2.7, -0.9], dtype=np.int32)
    expect: [2, -2, 0]
  - name: asarray_to_bool_tests_for_nonzero
    program: return np.asarray([0, 256, -1, 0.5, -0.0, np.nan], dtype=np.bool)
    expect: [false, true, true, true, false, true]
  - name: an_array_keeps_or_changes_its_dtype
    each: {f: [np.array, np.asarray, np.ascontiguousarray]}
    given: &matrix x = np.array([[1.5, -2.5, 3], [4, 5.75, -6]], dtype=np.float32)
    program: return f(x), f(x, dtype=np.int32), f(x, dtype=np.float16)
  - name: array_stacks_a_list_of_arrays
    given: *matrix
    program: return np.array([x, x])
  - name: array_promotes_numpy_scalars_with_python_numbers
    program: return np.array([np.int8(1), np.uint8(200)]), np.array([np.float32(1), 0.1]), np.array([np.int8(1), True])
  - name: array_of_a_range
    program: return np.array(range(7, -3, -3), dtype=np.int32), np.array([range(2), range(5, 7)], dtype=np.int32)
  - name: array_ndmin_adds_leading_axes
    given: *matrix
    program: return np.array(x, ndmin=4), np.array(x, ndmin=1), np.array(x[0, 0], ndmin=2)
  - name: order_does_not_change_the_values
    each: {f: [np.array, np.asarray, np.copy]}
    given: *matrix
    program: return f(x, order="F"), f(x, order="C"), f(x, order="K")
  - name: order_lays_out_the_memory
    each: {f: [np.array, np.asarray, np.copy]}
    given: *matrix
    program: return [np.ravel(f(x, order=order), order="K") for order in "CFAK"]
  - name: ascontiguousarray_is_row_major_and_at_least_1d
    given: *matrix
    program: return np.ravel(np.ascontiguousarray(x), order="K"), np.ascontiguousarray(x[0, 0])
  - name: copy_method_is_row_major
    given: *matrix
    program: return np.ravel(x.copy(), order="K"), np.ravel(x.copy(order="F"), order="K")
  - name: asarray_takes_the_cpu_device
    program: return np.asarray([1, 2], dtype=np.int32, device="cpu")
    expect: [1, 2]
  - name: scalar_types_convert
    program: return np.float32(0.1), np.int32(-7.9), np.uint8(255), np.bool_(2), np.float16(2049), np.int16([1, 2])
  - name: wide_scalar_types_convert
    program: return np.float64(0.1), np.int64(2**53 + 1), np.uint64(2**64 - 1), np.complex128(0.1), np.complex64(2j)
  - name: fromiter_reads_any_iterable
    program: |
      return (np.fromiter(range(5, 0, -2), dtype=np.int32), np.fromiter([0.5, -1, True], dtype=np.float32),
              np.fromiter([], dtype=np.uint8), np.fromiter([2**53 + 1], dtype=np.int64))
  - name: fromiter_stops_at_count
    program: return np.fromiter(range(10), np.int32, count=3), np.fromiter([1, 2], np.int32, count=0)
  - name: frombuffer_is_little_endian
    each: {dtype: [uint8, int8, int16, uint32, int64, float16, float32, float64, complex64]}
    program: return np.frombuffer(b"\x01\x02\x80\x3f\xff\x00\x20\xc1", dtype=dtype)
  - name: frombuffer_counts_items_and_offsets_bytes
    program: return np.frombuffer(b"\x09\x01\x00\x02\x00\x03\x00", dtype=np.int16, count=2, offset=1)
    expect: [1, 2]
  - name: frombuffer_reads_bytes_as_text
    program: return np.frombuffer(b"tensor", dtype="S1")[::-2].tolist()

  - name: ragged_nesting_is_refused
    each: {f: [np.array, np.asarray], items: [[[1, 2], [3]], [1, [2]]]}
    program: return f(items, dtype=np.float32)
    raises: ValueError
  - name: python_integer_must_fit
    each:
      f: [np.array, np.asarray]
      item, dtype: [[128, int8], [-1, uint8], [2147483648, int32]]
    program: return f([item], dtype=dtype)
    raises: OverflowError
  - name: scalar_type_needs_an_integer_that_fits
    program: return np.uint8(256)
    raises: OverflowError
  - name: array_refuses_nan_as_an_integer
    program: return np.array([np.nan], dtype=np.int32)
    raises: ValueError
  - name: array_refuses_complex_as_a_float
    program: return np.array([1j], dtype=np.float32)
    raises: TypeError
  - name: asarray_cannot_cast_without_copying
    given: *matrix
    program: return np.asarray(x, dtype=np.int32, copy=False)
    raises: ValueError
  - name: fromiter_needs_count_items
    program: return np.fromiter([1, 2], np.int32, count=3)
    raises: ValueError
  - name: frombuffer_needs_whole_items
    program: return np.frombuffer(b"abc", dtype=np.int16)
    raises: ValueError
  - name: frombuffer_of_bytes_is_read_only
    program: np.frombuffer(b"ab", dtype=np.uint8)[0] = 1
    raises: ValueError
