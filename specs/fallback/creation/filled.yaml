# zeros, ones, full and empty take a shape and a dtype; their _like forms take both from an array
# and never read its values. The contents of empty are free.
kind: fallback
cases:
  - name: has_the_dtype_asked_for
    each:
      f: [np.zeros, np.ones, np.empty]
      dtypes: &dtypes
        - [bool, int8, int16, int32, uint8]
        - [float16, float32, complex64]
        - [int64, float64, complex128]
        - [uint16, uint32, uint64]
        - [bfloat16]
    program: return [f((2, 3), dtype=dtype) for dtype in dtypes]
  - name: is_float64_by_default
    each: {f: [np.zeros, np.ones, np.empty]}
    program: return f(2)
  - name: takes_any_shape
    each: {f: [np.zeros, np.ones, np.empty]}
    program: return [f(shape, dtype=np.float32) for shape in (3, (), (1,), [2, 1], (0,), (2, 0, 3), (1, 2, 1, 1, 2, 1))]
  - name: column_major_order
    each: {f: [np.zeros, np.ones]}
    program: |
      x = f((2, 3), dtype=np.int32, order="F")
      x[0, 1] = 7
      return np.ravel(x, order="K")
  - name: every_call_gives_fresh_memory
    each: {f: [np.zeros, np.ones, np.eye]}
    program: |
      first = f(3, dtype=np.float32)
      first[0] = 7
      return first, f(3, dtype=np.float32)
  - name: like_keeps_dtype_and_shape
    each: {f: [np.zeros_like, np.ones_like, np.empty_like], dtypes: *dtypes}
    given: &of_each_dtype xs = [np.arange(6).reshape(2, 3).astype(dtype) for dtype in dtypes]
    program: return [f(x) for x in xs]
  - name: like_ignores_special_values
    each: {f: [np.zeros_like, np.ones_like]}
    given: &special x = np.array([[np.nan, np.inf, -1], [-np.inf, -0.0, 2]], dtype=np.float32)
    program: return f(x)
  - name: like_takes_another_dtype
    each: {f: [np.zeros_like, np.ones_like, np.empty_like]}
    given: *special
    program: return f(x, dtype=np.int32), f(x, dtype=np.bool)
  - name: like_takes_another_shape
    each: {f: [np.zeros_like, np.ones_like, np.empty_like]}
    given: *special
    program: return f(x, shape=(4,)), f(x, shape=())
  - name: like_of_0d_and_empty_arrays
    each: {f: [np.zeros_like, np.ones_like, np.empty_like]}
    given: point, nothing = np.array(5, dtype=np.int32), np.zeros((2, 0), dtype=np.float32)
    program: return f(point), f(nothing)
  - name: like_of_python_data
    each: {f: [np.zeros_like, np.ones_like]}
    program: return f([[1, 2]]), f(2.5), f([True])
  - name: like_of_a_numpy_array_built_in_the_program
    each: {f: [np.zeros_like, np.ones_like]}
    program: return Tensor(f(np.arange(4, dtype=np.int32)))
  - name: like_of_a_broadcast_has_its_own_elements
    each: {f: [np.zeros_like, np.ones_like]}
    given: &rows x = np.full((2, 3), 4, dtype=np.int32)
    program: |
      y = f(x)
      y[0, 1] = 7
      return x, y
  - name: empty_can_be_filled
    program: |
      x = np.empty((2, 2), dtype=np.float32)
      x[...] = 1.5
      return x
    expect: [[1.5, 1.5], [1.5, 1.5]]

  - name: full_has_the_dtype_asked_for
    each: {dtypes: *dtypes}
    program: return [np.full((2, 3), 3, dtype=dtype) for dtype in dtypes]
  - name: full_like_keeps_dtype_and_shape
    each: {dtypes: *dtypes}
    given: *of_each_dtype
    program: return [np.full_like(x, 3) for x in xs]
  - name: full_takes_its_dtype_from_the_value
    program: return np.full(2, True), np.full(2, -3), np.full(2, 0.1), np.full(2, 1j), np.full(2, np.float16(2))
  - name: full_keeps_the_value_exactly
    each:
      value, dtype: &exact_values
        - [9007199254740993, int64]
        - [-9223372036854775808, int64]
        - [18446744073709551615, uint64]
        - [16777217, int32]
        - [0.1, float64]
        - [-0.0, float32]
        - [.nan, float32]
        - [-.inf, float16]
    program: return np.full((2,), value, dtype=dtype)
  - name: full_like_keeps_the_value_exactly
    each: {"value, dtype": *exact_values}
    given: &two_ones x = np.ones(2, dtype=dtype)
    program: return np.full_like(x, value)
  - name: fill_keeps_the_value_exactly
    each: {"value, dtype": *exact_values}
    given: *two_ones
    program: |
      x.fill(value)
      return x
  - name: full_takes_any_shape
    program: return [np.full(shape, -2.5, dtype=np.float32) for shape in (3, (), (0,), (2, 0), (1, 2, 1, 1, 2))]
  - name: full_broadcasts_an_array
    given: row = np.array([1, -2, 3], dtype=np.float32)
    program: return np.full((2, 3), row), np.full((3, 2), row[:, None])
  - name: full_truncates_a_float_for_an_integer_dtype
    program: return np.full((2,), -2.7, dtype=np.int32)
    expect: [-2, -2]
  - name: full_like_casts_the_value_to_the_arrays_dtype
    given: *rows
    program: return np.full_like(x, 2.7), np.full_like(x, 2.5, dtype=np.float32)
  - name: full_like_ignores_special_values
    given: *special
    program: return np.full_like(x, 2), np.full_like(x, 2, shape=(1,))
  - name: fill_of_a_view_leaves_the_rest
    given: x = np.arange(12, dtype=np.int32).reshape(3, 4)
    program: |
      x[1:, ::2].fill(-1)
      return x
    expect: [[0, 1, 2, 3], [-1, 5, -1, 7], [-1, 9, -1, 11]]

  - name: length_must_not_be_negative
    each: {f: [np.zeros, np.ones, np.empty]}
    program: return f((2, -1), dtype=np.float32)
    raises: ValueError
  - name: zeros_needs_integer_lengths
    program: return np.zeros((2.5,), dtype=np.float32)
    raises: TypeError
  - name: full_needs_a_value_that_broadcasts
    given: row = np.ones(2, dtype=np.float32)
    program: return np.full((2, 3), row)
    raises: ValueError
  - name: full_needs_an_integer_that_fits
    program: return np.full((2,), 300, dtype=np.uint8)
    raises: OverflowError
