# einsum multiplies its operands, matching axes by label, and sums over labels that the output lacks.
# Without "->" the output has the labels that stand once, in alphabetical order, capitals first.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: einsum_of_two_operands
    each:
      dtype: [float32]
      subscripts, left, right:
        - ["ij,jk->ik", [3, 3], [3, 3]]
        - ["ij,jk->ki", [3, 3], [3, 3]]
        - ["kj,ji", [2, 3], [3, 4]]
        - ["ij,ij", [3, 3], [3, 3]]
        - ["ij,ji->", [3, 3], [3, 3]]
        - ["ij,ij->j", [2, 3], [2, 3]]
        - ["i,j", [2], [3]]
        - ["ij,k->ik", [2, 3], [4]]
        - [",ij", [], [2, 3]]
        - ["bij,bjk->bik", [2, 2, 3], [2, 3, 2]]
        - ["bqhd,bkhd->bhqk", [2, 3, 2, 4], [2, 3, 2, 4]]
        - ["ijk,jil->kl", [2, 3, 2], [3, 2, 4]]
        - ["iij,jk->ik", [3, 3, 2], [2, 2]]
        - ["...ij,...jk", [2, 1, 2, 3], [3, 3, 2]]
        - ["i...,i...->...", [3, 2, 2], [3, 2]]
        - ["ij,ij->ij", [2, 1], [2, 3]]
        - ["i j, j -> i", [2, 3], [3]]
        - ["ij,jk->ik", [2, 0], [0, 3]]
        - ["ij,kj->ik", [17, 1031], [9, 1031]]
    given: &whole_numbers |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = np.round(5 * np.sin(i**3) + 3j * np.cos(i**2)).astype(dtype)
      b = np.round(4 * np.cos(j**3) + 2j * np.sin(j**2)).astype(dtype)
    program: return np.einsum(subscripts, a, b)

  - name: einsum_of_one_operand
    each:
      dtype, right: [[float32, []]]
      subscripts, left:
        - ["ba", [2, 3]]
        - ["aB", [2, 3]]
        - ["ijk->kij", [2, 3, 4]]
        - ["ii", [3, 3]]
        - ["ii->i", [3, 3]]
        - ["iji->ji", [3, 2, 3]]
        - ["iii->", [3, 3, 3]]
        - ["ij->j", [2, 3]]
        - ["ij->", [2, 3]]
        - ["...ii->...i", [2, 3, 3]]
        - ["j...i", [2, 3, 4]]
    given: *whole_numbers
    program: return np.einsum(subscripts, a)

  - name: einsum_of_three_operands
    each:
      dtype, left, right: [[float32, [3, 3], [3, 3]]]
      subscripts: ["ij,jk,kl->il", "ij,kl,jk", "ij,ik,il->jkl", "ij,jk,ki->", "ij,ij,ij->i"]
    given: *whole_numbers
    program: return np.einsum(subscripts, a, b, a)

  - name: einsum_keeps_full_precision
    each: {dtype: [float16, float32, float64, complex64, complex128], left: [[2, 5]], right: [[5, 3]]}
    given: &noise |
      i, j = [np.cumsum(np.ones(shape)).reshape(shape) for shape in (left, right)]
      a = (np.sin(i**3) + 1j * np.cos(i**2)).astype(dtype)
      b = (np.cos(j**3) + 1j * np.sin(j**2)).astype(dtype)
    program: return np.einsum("ij,jk->ik", a, b)

  - name: einsum_gives_the_same_when_optimised
    each: {dtype: [float64], left: [[3, 3]], right: [[3, 3]]}
    given: *noise
    program: return np.einsum("ij,jk,kl->il", a, b, a, optimize=True)

  - name: einsum_takes_lists_of_labels
    each: {dtype: [float32], left: [[2, 3]], right: [[3, 4]]}
    given: *whole_numbers
    program: return np.einsum(a, [0, 1], b, [1, 2], [2, 0])

  - name: einsum_wraps_integers_and_does_not_widen_sums
    each: {dtype: [int8, uint8, int32, int64]}
    given: a = np.array([np.iinfo(dtype).max - 2, 100, 3], dtype=dtype)
    program: return np.einsum("i->", a), np.einsum("i,i->", a, a)

  - name: einsum_of_booleans_is_any_of_both
    given: a = np.array([[True, True], [False, False]])
    program: return np.einsum("ij,kj->ik", a, a)
    expect: [[true, false], [false, false]]

  - name: einsum_propagates_nan_only_where_it_is_used
    given: a = np.array([[1, np.nan], [np.inf, 2]], dtype=np.float32)
    program: return np.einsum("ii->", a), np.einsum("ij,ij->i", a, a)
    expect: {$tuple: [3, [.nan, .inf]]}

  - name: einsum_promotes_mixed_dtypes
    given: a, b = np.array([0.1, 3], dtype=np.float32), np.array([0.7, 1e-9], dtype=np.float64)
    program: return np.einsum("i,i->", a, b)

  - name: einsum_computes_in_the_given_dtype
    given: a = np.array([100, 100], dtype=np.int8)
    program: return np.einsum("i,i->", a, a, dtype=np.int32)
    expect: 20000

  - name: einsum_gives_a_writable_view_of_a_diagonal
    program: |
      a = np.zeros((2, 2), dtype=np.float32)
      np.einsum("ii->i", a)[:] = 7
      return a
    expect: [[7, 0], [0, 7]]

  - name: einsum_refuses_bad_subscripts
    each: {subscripts: ["ij,jk->ik", "ij,kj->il", "ij,kj->ii", "i,ij", "ijk,ij", "ij", "ii,jk"]}
    given: a = np.ones((2, 3), dtype=np.float32)
    program: return np.einsum(subscripts, a, a)
    raises: ValueError
