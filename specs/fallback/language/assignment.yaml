# Assignment binds names from left to right, and unpacking needs exactly enough values.
kind: fallback
cases:
  - name: swap_reads_both_sides_first
    program: |
      a, b = 1, 2
      a, b = b, a + b
      return [a, b]
    expect: [2, 3]

  - name: chained_assignment_shares_one_object
    program: |
      a = b = []
      a.append(1)
      return b
    expect: [1]

  - name: targets_are_bound_from_left_to_right
    program: |
      items = [0, 0]
      i, items[i] = 1, 9
      return items
    expect: [0, 9]

  - name: nested_targets_unpack
    program: |
      (a, [b, c]), d = (1, (2, 3)), 4
      return [a, b, c, d]
    expect: [1, 2, 3, 4]

  - name: star_collects_the_rest_in_a_list
    program: |
      first, *middle, last = range(5)
      *nothing, only = [7]
      return [first, middle, last, nothing, only]
    expect: [0, [1, 2, 3], 4, [], 7]

  - name: too_few_values_raise
    program: a, b, c = 1, 2
    raises: ValueError

  - name: too_many_values_raise
    program: a, b = 1, 2, 3
    raises: ValueError

  - name: number_cannot_be_unpacked
    program: a, b = 1
    raises: TypeError

  - name: array_unpacks_into_rows
    given: x = np.array([[1, 2], [3, 4]], dtype=np.int32)
    program: |
      top, bottom = x
      return bottom - top
    expect: [2, 2]

  - name: shape_unpacks
    given: x = np.zeros((2, 3, 4), dtype=np.float32)
    program: |
      *batch, width = x.shape
      return [batch, width]
    expect: [[2, 3], 4]

  - name: named_result_unpacks_and_has_fields
    given: x = np.array([3, 1, 3], dtype=np.int32)
    program: |
      result = np.unique_counts(x)
      values, counts = result
      return [np.sum(values * counts), np.sum(result.counts), len(result)]
    expect: [7, 3, 2]

  - name: augmented_assignment_rebinds_numbers
    program: |
      x = 7
      x += 3
      x *= 4
      x //= 3
      x **= 2
      x %= 100
      x <<= 2
      x ^= 5
      x /= 2
      return x
    expect: 136.5

  - name: augmented_assignment_changes_a_list_in_place
    program: |
      a = [1]
      b = a
      b += (2, 3)
      b *= 2
      return a
    expect: [1, 2, 3, 1, 2, 3]

  - name: augmented_assignment_rebinds_a_tuple
    program: |
      a = (1,)
      b = a
      b += (2,)
      return [len(a), len(b)]
    expect: [1, 2]

  - name: augmented_item_evaluates_its_index_once
    program: |
      positions = iter([0, 1])
      items = [10, 20]
      items[next(positions)] += 1
      return items
    expect: [11, 20]

  - name: deleted_variable_is_unbound
    program: |
      x = 1
      del x
      return x
    raises: UnboundLocalError

  - name: stars_spread_in_displays
    program: return [*range(2), *(5, 6), 7]
    expect: [0, 1, 5, 6, 7]
