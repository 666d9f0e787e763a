# Faults of array-api-strict 2.6.1.
version: 1
failures:
  - reason: "isin ignores invert: isin(asarray([1, 2]), asarray([1]), invert=True) is [True, False]"
    kind: value
    cases:
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int8]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int32]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[int64]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[uint8]
      - fallback/sorting/searching::isin_has_the_shape_of_its_elements[uint64]
  - reason: "linalg.matrix_rank(ones((0, 3))) raises ValueError, where NumPy gives 0"
    kind: raised
    cases:
      - fallback/linear/svd::each_matrix_keeps_full_precision[linalg.matrix_rank,float32,[0,3]]
