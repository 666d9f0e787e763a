# Each reducing, sorting or searching method does what the function of its name does, with the same
# defaults. Only `.sort` differs: it works in place and returns None.
kind: fallback
cases:
  - name: sum_method
    each: &dtypes {dtype: [int32, float32]}
    given: &matrix x = np.array([[3, 0, -2, 3], [5, 8, 1, -4], [2, 0, 7, 6]], dtype=dtype)
    program: return x.sum(), x.sum(0), x.sum(axis=-1, keepdims=True)

  - name: prod_method
    each: *dtypes
    given: *matrix
    program: return x.prod(), x.prod(0), x.prod(axis=-1, keepdims=True)

  - name: max_method
    each: *dtypes
    given: *matrix
    program: return x.max(), x.max(0), x.max(axis=-1, keepdims=True)

  - name: min_method
    each: *dtypes
    given: *matrix
    program: return x.min(), x.min(0), x.min(axis=-1, keepdims=True)

  - name: mean_method
    each: *dtypes
    given: *matrix
    program: return x.mean(), x.mean(0), x.mean(axis=-1, keepdims=True)

  - name: std_method
    each: *dtypes
    given: *matrix
    program: return x.std(), x.std(0), x.std(axis=-1, keepdims=True)

  - name: var_method
    each: *dtypes
    given: *matrix
    program: return x.var(), x.var(0), x.var(axis=-1, keepdims=True)

  - name: all_method
    each: *dtypes
    given: *matrix
    program: return x.all(), x.all(0), x.all(axis=-1, keepdims=True)

  - name: any_method
    each: *dtypes
    given: *matrix
    program: return x.any(), x.any(0), x.any(axis=-1, keepdims=True)

  - name: argmax_method
    each: *dtypes
    given: *matrix
    program: return x.argmax(), x.argmax(0), x.argmax(axis=-1, keepdims=True)

  - name: argmin_method
    each: *dtypes
    given: *matrix
    program: return x.argmin(), x.argmin(0), x.argmin(axis=-1, keepdims=True)

  - name: cumsum_method
    each: *dtypes
    given: *matrix
    program: return x.cumsum(), x.cumsum(0), x.cumsum(axis=-1)

  - name: cumprod_method
    each: *dtypes
    given: *matrix
    program: return x.cumprod(), x.cumprod(0), x.cumprod(axis=-1)

  - name: std_and_var_methods_take_ddof
    each: *dtypes
    given: *matrix
    program: return x.std(ddof=1), x.var(axis=0, ddof=1)

  - name: trace_method
    each: *dtypes
    given: *matrix
    program: return x.trace(), x.trace(1)

  - name: nonzero_method
    each: *dtypes
    given: *matrix
    program: return x.nonzero()

  - name: argsort_method
    given: x = np.array([[3, 0, -2], [1, 8, -4]], dtype=np.float32)
    program: return x.argsort(), x.argsort(0)

  - name: sort_method_works_in_place
    each: {axis: [0, -1]}
    program: |
      x = np.array([[3, 0, -2], [1, 8, -4]], dtype=np.float32)
      return x.sort(axis=axis), x

  - name: sort_method_writes_through_a_view
    program: |
      x = np.array([9, 1, 7, 2, 8, 3], dtype=np.int32)
      x[::-2].sort()
      return x
    expect: [9, 3, 7, 2, 8, 1]

  - name: sort_method_cannot_flatten
    program: return np.ones((2, 2)).sort(axis=None)
    raises: TypeError
