# arange steps from start and stops before stop, with ceil((stop - start) / step) elements. linspace,
# logspace and geomspace take a count instead, and include stop unless told not to.
kind: fallback
cases:
  - name: arange_has_the_dtype_asked_for
    each: {dtype: [int8, uint8, int16, uint16, int32, uint32, int64, uint64, float16, bfloat16, float32, float64]}
    program: return np.arange(5, dtype=dtype), np.arange(3, 120, 29, dtype=dtype)
  - name: arange_takes_its_dtype_from_any_argument
    program: return np.arange(3), np.arange(3.0), np.arange(1.0, 3), np.arange(0, 2, 0.5)
  - name: arange_stops_before_stop
    each:
      dtype: [int32, float32]
      start, stop, step, values:
        - [0, 6, 3, [0, 3]]
        - [0, 7, 3, [0, 3, 6]]
        - [-5, 2, 3, [-5, -2, 1]]
        - [5, -1, -2, [5, 3, 1]]
        - [-1, -8, -3, [-1, -4, -7]]
        - [2, 3, 100, [2]]
    program: return np.arange(start, stop, step, dtype=dtype)
    expect: $values
  - name: arange_is_empty_when_stop_is_not_ahead
    each: {"start, stop, step": [[0, 0, 1], [5, 2, 1], [2, 5, -1]]}
    program: return np.arange(start, stop, step, dtype=np.int32)
    expect: {$array: [], dtype: int32}
  - name: arange_with_a_fractional_step
    each: {dtype: [float32, float64]}
    program: |
      return (np.arange(-1, 1.1, 0.25, dtype=dtype), np.arange(0, 1, 0.3, dtype=dtype),
              np.arange(1, 0, -0.35, dtype=dtype), np.arange(2.5, dtype=dtype))
  - name: arange_takes_keywords
    program: return np.arange(1, stop=8, step=3, dtype=np.int32)
    expect: [1, 4, 7]
  - name: arange_counts_integers_that_a_float_cannot
    each: {"start, dtype": [[16777215, int32], [9007199254740991, int64], [-9223372036854775807, int64]]}
    program: return np.arange(start, start + 4, dtype=dtype)
  - name: arange_spans_more_than_its_dtype_holds
    program: return np.arange(-120, 121, 60, dtype=np.int8)
    expect: [-120, -60, 0, 60, 120]
  - name: arange_does_not_stall_in_a_narrow_float
    program: return np.arange(4100, dtype=np.float16)[-4:]
    expect: [4096, 4096, 4096, 4100]
  - name: arange_refuses_a_zero_step
    program: return np.arange(0, 5, 0, dtype=np.int32)
    raises: ZeroDivisionError
  - name: arange_needs_a_start_that_fits
    program: return np.arange(np.int8(-2), 3, dtype=np.uint8)
    raises: OverflowError
  - name: arange_refuses_an_endless_range
    program: return np.arange(0, np.inf, dtype=np.float32)
    raises: ValueError

  - name: linspace_includes_both_ends
    each: {dtype: [float16, float32, float64, complex64, complex128]}
    program: return np.linspace(-1, 2, 7, dtype=dtype), np.linspace(0.7, 0.1, 4, dtype=dtype)
  - name: gives_fifty_float64_samples_by_default
    each: {f: &spacings [np.linspace, np.logspace, np.geomspace]}
    program: return f(1, 2)
  - name: can_leave_out_the_endpoint
    each: {f: *spacings, dtype: [float32, float64]}
    program: return f(1, 4, 3, endpoint=False, dtype=dtype), f(3, 0.5, 5, endpoint=False, dtype=dtype)
  - name: of_very_few_samples
    each: {f: *spacings, num: [0, 1, 2]}
    program: return f(2, 3, num, dtype=np.float32)
  - name: between_equal_ends
    each: {f: *spacings}
    program: return f(2, 2, 3, dtype=np.float32)
  - name: between_arrays
    each: {f: *spacings, axis: [0, -1]}
    given: start, stop = np.array([[1], [2]], dtype=np.float32), np.array([3, 4, 0.5], dtype=np.float32)
    program: return f(start, stop, 4, axis=axis, dtype=np.float32)
  - name: count_must_not_be_negative
    each: {f: *spacings}
    program: return f(1, 2, -1, dtype=np.float32)
    raises: ValueError
  - name: linspace_ends_exactly_at_stop
    program: return np.linspace(0.1, 0.9, 50, dtype=np.float64)[-1], np.linspace(0, 1, 50, dtype=np.float64)[-1]
    expect: {$tuple: [0.9, 1.0]}
  - name: linspace_returns_its_step
    program: return np.linspace(1, 2, 5, retstep=True), np.linspace(1, 2, 5, endpoint=False, retstep=True)
  - name: linspace_floors_for_an_integer_dtype
    program: return np.linspace(-3, 4, 5, dtype=np.int32)
    expect: [-3, -2, 0, 2, 4]
  - name: linspace_between_complex_numbers
    program: return np.linspace(1j, 2 - 1j, 5, dtype=np.complex64)
  - name: linspace_over_huge_and_narrow_spans
    program: return np.linspace(-1e300, 1e300, 4, dtype=np.float64), np.linspace(1, 1 + 1e-12, 4, dtype=np.float64)
  - name: logspace_raises_the_base_to_each_sample
    each: {dtype: [float32, float64], base: [10, 2, 0.5]}
    program: return np.logspace(-2, 3.5, 6, base=base, dtype=dtype)
  - name: logspace_with_several_bases
    program: return np.logspace(0, 2, 3, base=[2.0, 3.0], axis=-1)
  - name: geomspace_has_a_constant_ratio
    each: {dtype: [float32, float64]}
    program: return np.geomspace(1, 1000, 4, dtype=dtype), np.geomspace(7, 0.003, 5, dtype=dtype)
  - name: geomspace_between_negative_ends
    program: return np.geomspace(-1, -16, 5, dtype=np.float32)
  - name: geomspace_where_the_ratio_of_the_ends_overflows
    program: return np.geomspace(1e-200, 1e200, 5, dtype=np.float64)
  - name: geomspace_along_the_imaginary_axis
    program: return np.geomspace(1j, 8j, 4)
  - name: geomspace_refuses_zero
    program: return np.geomspace(0, 8, 4, dtype=np.float32)
    raises: ValueError
