# A trace is the sum of a diagonal: over the first two axes for `trace`, and the last two for
# `linalg.trace`. A positive offset lies above the main diagonal.
kind: fallback
cases:
  - name: result_dtype
    each:
      f: &traces [np.trace, np.linalg.trace]
      dtype: [bool, int8, uint8, int32, int64, float16, float32, float64, complex64]
    given: x = np.array([[100, 2, 3], [4, 120, 6], [7, 8, 9]]).astype(dtype)
    program: return f(x)

  - name: offsets_up_to_and_past_the_corner
    each: {f: *traces, shape: [[3, 4], [4, 2]]}
    given: x = (np.arange(1, 1 + shape[0] * shape[1]).reshape(shape) ** 2).astype(np.float32)
    program: return [f(x, offset=offset) for offset in [-4, -2, -1, 0, 1, 3, 4]]

  - name: default_axes_of_a_stack
    each: {f: *traces}
    given: x = (np.arange(24).reshape(2, 3, 4) ** 2).astype(np.float32)
    program: return f(x), f(x, offset=1)

  - name: trace_takes_its_axes_in_order
    each: {"first, second": [[0, 2], [2, 0], [-1, -2]]}
    given: x = (np.arange(24).reshape(2, 3, 4) ** 2).astype(np.float32)
    program: return np.trace(x, offset=1, axis1=first, axis2=second)

  - name: what_lies_off_the_diagonal_does_not_count
    each: {f: *traces}
    given: x = np.array([[0.1, np.nan], [np.inf, 1e-9]])
    program: return f(x)
    expect: 0.100000001

  - name: dtype_is_the_accumulator
    each: {f: *traces, dtype: [int8, float32]}
    given: x = np.array([[100, 1], [2, 101]], dtype=np.int8)
    program: return f(x, dtype=dtype)

  - name: an_empty_matrix_has_trace_zero
    each: {f: *traces}
    given: x = np.zeros((0, 3), dtype=np.float32)
    program: return f(x)
    expect: 0

  - name: a_vector_has_no_trace
    each: {f: *traces}
    given: x = np.ones(3, dtype=np.float32)
    program: return f(x)
    raises: ValueError

  - name: special_values_on_the_diagonal_spread
    each: {f: *traces}
    given: x = np.array([[1, np.nan, -np.inf], [np.inf, -np.inf, 2], [5, -np.inf, 3]], dtype=np.float32)
    program: return f(x), f(x, offset=1), f(x, offset=-1)
    expect: {$tuple: [-.inf, .nan, .nan]}

  - name: a_long_diagonal
    each: {f: *traces}
    given: x = (np.arange(131 * 131).reshape(131, 131) % 17 - 5).astype(np.float32)
    program: return f(x)
