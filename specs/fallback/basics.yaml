# The smallest complete examples: a result, a case for each dtype, and an error.
kind: fallback
cases:
  - name: arange_add
    program: |
      x = np.arange(5, dtype=float)
      return Tensor(x + np.arange(10, 20, 2))
    expect: [10, 13, 16, 19, 22]

  - name: sum_first_axis
    each: {dtype: [int32, float32]}
    given: |
      x = np.arange(6, dtype=dtype).reshape(2, 3)
    program: return np.sum(x, axis=0)

  - name: shapes_must_broadcast
    program: return np.ones(2) + np.ones(3)
    raises: ValueError
