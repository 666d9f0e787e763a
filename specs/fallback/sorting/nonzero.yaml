# The elements that are not zero are listed in row-major order: `nonzero` with a vector for each axis,
# `argwhere` with a row for each element, and `flatnonzero` by position in the flattened array.
kind: fallback
cases:
  - name: row_major_order
    each: {f: &finders [np.nonzero, np.argwhere, np.flatnonzero], dtype: [bool, int8, uint8, int32, int64, float16, float32]}
    given: x = np.array([[0, 3, -1], [64, 0, 0], [0, 0, 0], [2, 0, -128]]).astype(dtype)
    program: return f(x)

  - name: only_the_two_zeros_are_zero
    each: {f: *finders, dtype: [float32, float64]}
    given: x = np.array([0.0, np.nan, -0.0, 0.25, -np.inf, np.finfo(dtype).smallest_normal], dtype=dtype)
    program: return f(x)

  - name: high_bits_and_imaginary_parts_count
    each: {f: *finders, x: [{$array: [0, 4294967296, 256], dtype: int64}, {$array: ["0", "1j", "1-1j"], dtype: complex64}]}
    program: return f(x)

  - name: four_dimensions
    each: {f: *finders}
    given: x = np.arange(24).reshape(2, 3, 1, 4) ** 2 % 5 == 1
    program: return f(x)

  - name: none_and_all
    each: {f: *finders, "shape, value": [[[2, 3], 0], [[0, 3], 1], [[2, 2], 1]]}
    given: x = np.full(shape, value, dtype=np.float32)
    program: return f(x)

  - name: long_inputs_up_to_their_last_element
    each: {f: *finders, shape: [[131], [67, 35], [70001]]}
    given: x = (np.arange(np.prod(shape))[::-1] % 37 == 0).reshape(shape)
    program: return f(x)

  - name: a_lone_element
    each: {f: [np.argwhere, np.flatnonzero], value: [0, 5]}
    given: x = np.array(value, dtype=np.int32)
    program: return f(x)

  - name: nonzero_refuses_zero_dimensions
    given: x = np.array(5, dtype=np.int32)
    program: return np.nonzero(x)
    raises: ValueError
