# A cast to bfloat16 rounds once. By way of float32, a value just beside a tie would land on it and go to even.
kind: fallback
cases:
  - name: astype_bfloat16_rounds_a_double_once
    given: |
      x = np.array([1 + 2**-8 + 2**-40, 1 + 3 * 2**-8 - 2**-40, -1 - 2**-8 - 2**-40])
    each: {dtype: [bfloat16]}
    program: return x.astype(dtype).astype(np.float64)
    expect: [1.0078125, 1.0078125, -1.0078125]

  - name: astype_bfloat16_rounds_an_integer_once
    given: |
      x = np.array([2**30 + 2**22 + 1, -(2**30) - 3 * 2**22 + 1], dtype=np.int32)
    each: {dtype: [bfloat16]}
    program: return x.astype(dtype).astype(np.int32)
    expect: [1082130432, -1082130432]
