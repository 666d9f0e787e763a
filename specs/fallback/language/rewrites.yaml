# A compiler may fuse, fold and reorder, but not change the answer. Each case breaks one tempting identity.
kind: fallback
cases:
  - name: x_minus_x_is_not_zero
    given: x = np.array([1, np.inf, np.nan], dtype=np.float32)
    program: return x - x
    expect: [0.0, .nan, .nan]

  - name: x_times_zero_is_not_zero
    given: x = np.array([1, -1, np.inf, np.nan], dtype=np.float32)
    program: return x * 0.0
    expect: [0.0, -0.0, .nan, .nan]

  - name: x_over_x_is_not_one
    given: x = np.array([2, 0, np.inf], dtype=np.float32)
    program: return x / x
    expect: [1.0, .nan, .nan]

  - name: x_plus_zero_is_not_x
    given: x = np.array([-0.0, 1], dtype=np.float32)
    program: return x + 0.0
    expect: [0.0, 1.0]

  - name: zero_minus_x_is_not_negation
    given: x = np.array([0.0, 1], dtype=np.float32)
    program: return 0.0 - x
    expect: [0.0, -1.0]

  - name: x_equals_x_is_not_true
    given: x = np.array([1, np.nan], dtype=np.float32)
    program: return x == x
    expect: [true, false]

  - name: not_less_is_not_greater_or_equal
    given: x = np.array([0, 2, np.nan], dtype=np.float32)
    program: return np.logical_not(x < 1)
    expect: [false, true, true]

  - name: adding_and_subtracting_does_not_cancel
    given: |
      x = np.array([1, 3], dtype=np.float32)
      big = np.array([2 ** 30, 4], dtype=np.float32)
    program: return (x + big) - big
    expect: [0.0, 3.0]

  - name: multiplying_and_dividing_does_not_undo_overflow
    given: |
      x = np.array([3e38, 1], dtype=np.float32)
      y = np.array([4, 4], dtype=np.float32)
    program: return (x * y) / y
    expect: [.inf, 1.0]

  - name: root_of_a_square_is_not_x
    given: x = np.array([-3, 2.0 ** 100], dtype=np.float32)
    program: return np.sqrt(x * x)
    expect: [3.0, .inf]

  - name: square_of_a_root_is_not_x
    given: x = np.array([-4, 4], dtype=np.float32)
    program: return np.square(np.sqrt(x))
    expect: [.nan, 4.0]

  - name: integer_successor_is_not_always_greater
    given: x = np.array([1, 2 ** 31 - 1], dtype=np.int32)
    program: return x + 1 > x
    expect: [true, false]

  - name: doubling_and_halving_does_not_undo_wrapping
    given: x = np.array([100, -100, 3], dtype=np.int8)
    program: return (x * 2) // 2
    expect: [-28, 28, 3]

  - name: narrow_sum_wraps_before_it_is_widened
    given: x = np.array([200, 100], dtype=np.uint8)
    program: return np.astype(x + x, np.int32)
    expect: [144, 200]

  - name: shifting_left_and_back_loses_bits
    given: x = np.array([255, 15], dtype=np.uint8)
    program: return (x << 4) >> 4
    expect: [15, 15]

  - name: floor_division_by_a_power_of_two_rounds_down
    given: x = np.array([-5, -4, 5], dtype=np.int32)
    program: return [x // 4, x % 4]
    expect: [[-2, -1, 1], [3, 0, 1]]

  - name: absolute_value_is_not_always_positive
    given: x = np.array([-128, -1], dtype=np.int8)
    program: return np.abs(x) >= 0
    expect: [false, true]

  - name: cast_through_an_integer_truncates
    given: x = np.array([1.75, -1.75], dtype=np.float32)
    program: return np.astype(np.astype(x, np.int32), np.float32)
    expect: [1.0, -1.0]

  - name: cast_through_float16_rounds
    given: x = np.array([2049, 1e5], dtype=np.float32)
    program: return np.astype(np.astype(x, np.float16), np.float32)
    expect: [2048.0, .inf]

  - name: cast_through_bool_gives_zero_or_one
    given: x = np.array([5, 0, -2], dtype=np.int32)
    program: return np.astype(np.astype(x, np.bool), np.int32)
    expect: [1, 0, 1]

  - name: where_is_not_a_product_with_the_mask
    given: x = np.array([np.nan, np.inf, 2], dtype=np.float32)
    program: return np.where(np.isfinite(x), x, np.zeros_like(x))
    expect: [0.0, 0.0, 2.0]

  - name: maximum_then_minimum_keeps_nan
    given: x = np.array([np.nan, -5, 0.5, 5], dtype=np.float32)
    program: return np.minimum(np.maximum(x, np.zeros_like(x)), np.ones_like(x))
    expect: [.nan, 0.0, 0.5, 1.0]

  - name: product_with_a_zero_matrix_keeps_nan
    given: x = np.array([[np.inf, 1], [2, 3]], dtype=np.float32)
    program: return x @ np.zeros_like(x)
    expect: [[.nan, .nan], [0.0, 0.0]]

  - name: adding_zeros_still_broadcasts
    given: x = np.array([1, 2], dtype=np.float32)
    program: return x + np.zeros((2, 2), dtype=np.float32)
    expect: [[1.0, 2.0], [1.0, 2.0]]

  - name: multiplying_by_one_still_promotes
    given: x = np.array([1, 2], dtype=np.int8)
    program: return x * np.ones(2, dtype=np.int32) * 100
    expect: {$array: [100, 200], dtype: int32}

  - name: two_permutations_are_not_the_identity
    given: x = np.arange(8, dtype=np.int32).reshape(2, 2, 2)
    program: return np.permute_dims(np.permute_dims(x, (1, 2, 0)), (1, 2, 0))
    expect: [[[0, 2], [4, 6]], [[1, 3], [5, 7]]]

  - name: reshapes_do_not_merge_across_a_transpose
    given: x = np.arange(6, dtype=np.int32)
    program: return np.reshape(np.reshape(x, (2, 3)).T, (6,))
    expect: [0, 3, 1, 4, 2, 5]

  - name: slices_of_slices_compose
    given: x = np.arange(20, dtype=np.int32)
    program: return x[2:][::3][1:-1]
    expect: [5, 8, 11, 14]

  - name: slice_of_a_concatenation_crosses_the_seam
    given: x = np.arange(4, dtype=np.int32)
    program: return np.concat([x, -x])[3:6]
    expect: [3, 0, -1]

  - name: sum_of_a_broadcast_counts_every_copy
    given: x = np.array([1, 2], dtype=np.float32)
    program: return np.sum(np.broadcast_to(x, (3, 2)), axis=0)
    expect: [3.0, 6.0]

  - name: shared_subexpression_is_also_a_result
    given: x = np.array([1, -2], dtype=np.float32)
    program: |
      y = x * 2
      return [y, y + y, np.sum(y * x)]
    expect: [[2.0, -4.0], [4.0, -8.0], 10.0]

  - name: same_call_with_another_axis_is_another_value
    given: x = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: return np.sum(x, axis=0) - np.sum(x, axis=1)
    expect: [1.0, -1.0]

  - name: constants_zero_and_minus_zero_are_not_one_constant
    given: x = np.array([1, 2], dtype=np.float32)
    program: return [x * 0.0, x * -0.0]
    expect: [[0.0, 0.0], [-0.0, -0.0]]

  - name: same_expression_after_a_write_is_another_value
    given: x = np.array([1, 2], dtype=np.float32)
    program: |
      a = x + 0
      before = a * 2
      a[0] = 10
      return a * 2 - before
    expect: [18.0, 0.0]

  - name: overwritten_store_was_already_read
    given: x = np.array([1, 2], dtype=np.int32)
    program: |
      a = np.zeros_like(x)
      a[0] = 5
      seen = a + x
      a[0] = 6
      return [seen, a]
    expect: [[6, 2], [6, 0]]

  - name: equal_constants_are_separate_arrays
    program: |
      a = np.zeros(2, dtype=np.float32)
      b = np.zeros(2, dtype=np.float32)
      a += 1
      return b
    expect: [0.0, 0.0]

  - name: loop_carries_its_value
    given: x = np.array([1, 2], dtype=np.int32)
    program: |
      a, b = x, x
      for _ in range(10):
          a, b = b, a + b
      return b
    expect: [144, 288]

  - name: unused_result_still_raises
    given: x = np.ones(2, dtype=np.float32)
    program: |
      unused = x + np.ones(3, dtype=np.float32)
      return x
    raises: ValueError
