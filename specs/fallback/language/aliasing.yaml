# Names and views share an array's memory, so a write through one shows in all. A copy shares nothing.
kind: fallback
cases:
  - name: in_place_operator_shows_through_every_name
    program: |
      a = np.array([1, 2], dtype=np.int32)
      b = a
      b += 10
      return a
    expect: [11, 12]

  - name: plain_operator_makes_a_new_array
    program: |
      a = np.array([1, 2], dtype=np.int32)
      b = a
      b = b + 10
      return [a, b]
    expect: [[1, 2], [11, 12]]

  - name: scalar_is_rebound_not_changed
    program: |
      a = np.int32(1)
      b = a
      b += 10
      return [a, b]
    expect: [1, 11]

  - name: zero_dimensional_array_is_changed_in_place
    program: |
      a = np.array(1, dtype=np.int32)
      b = a
      b += 10
      return a
    expect: 11

  - name: element_read_before_a_write_keeps_its_value
    program: |
      a = np.array([1, 2], dtype=np.int32)
      first = a[0]
      a[0] = 9
      return first
    expect: 1

  - name: row_read_before_a_write_sees_it
    program: |
      a = np.array([[1, 2], [3, 4]], dtype=np.int32)
      row = a[0]
      a[0, 1] = 9
      return row
    expect: [1, 9]

  - name: swapping_rows_through_views_copies_one_row
    program: |
      a = np.array([[1, 2], [3, 4]], dtype=np.int32)
      a[0], a[1] = a[1], a[0]
      return a
    expect: [[3, 4], [3, 4]]

  - name: write_through_a_chain_of_views
    program: |
      a = np.zeros(6, dtype=np.int32)
      a.reshape(2, 3).T[1:][0] = 7
      return a
    expect: [0, 7, 0, 0, 7, 0]

  - name: write_through_an_index_array_is_lost
    program: |
      a = np.zeros(3, dtype=np.int32)
      a[[0, 1]][0] = 7
      return a
    expect: [0, 0, 0]

  - name: loop_over_rows_changes_the_array
    program: |
      a = np.ones((2, 2), dtype=np.float32)
      for i, row in enumerate(a):
          row *= i + 2
      return a
    expect: [[2.0, 2.0], [3.0, 3.0]]

  - name: loop_over_elements_does_not
    program: |
      a = np.ones(2, dtype=np.float32)
      for element in a:
          element *= 5
      return a
    expect: [1.0, 1.0]

  - name: function_changes_its_argument
    program: |
      def clear_first(x):
          x[0] = 0
      a = np.array([1, 2], dtype=np.int32)
      clear_first(a)
      return a
    expect: [0, 2]

  - name: list_holds_the_array_not_its_values
    program: |
      a = np.zeros(2, dtype=np.int32)
      history = []
      for _ in range(2):
          a += 1
          history.append(a)
      return np.stack(history)
    expect: [[2, 2], [2, 2]]

  - name: asarray_aliases_and_array_copies
    program: |
      a = np.array([1, 2], dtype=np.int32)
      alias, copy = np.asarray(a), np.array(a)
      a[0] = 9
      return [alias, copy]
    expect: [[9, 2], [1, 2]]

  - name: tensor_is_a_copy
    program: |
      a = np.array([1, 2], dtype=np.int32)
      t = Tensor(a)
      a[0] = 9
      return t
    expect: [1, 2]

  - name: out_is_the_result
    program: |
      a = np.array([1, 2], dtype=np.float32)
      result = np.add(a, a, out=a)
      result += 1
      return a
    expect: [3.0, 5.0]

  - name: in_place_operator_reads_overlapping_memory_first
    program: |
      a = np.array([1, 2, 3, 4], dtype=np.int32)
      a[1:] += a[:-1]
      return a
    expect: [1, 3, 5, 7]

  - name: adding_the_transpose_in_place
    program: |
      a = np.array([[1, 2], [3, 4]], dtype=np.float32)
      a += a.T
      return a
    expect: [[2.0, 5.0], [5.0, 8.0]]

  - name: repeated_index_is_incremented_once
    program: |
      a = np.zeros(3, dtype=np.int32)
      a[[0, 0, 2]] += 1
      return a
    expect: [1, 0, 1]

  - name: in_place_matmul_keeps_the_array
    program: |
      a = np.array([[1, 2], [3, 4]], dtype=np.float32)
      b = a
      b @= b
      return a
    expect: [[7.0, 10.0], [15.0, 22.0]]

  - name: in_place_operator_keeps_the_dtype
    program: |
      a = np.array([1, 2], dtype=np.float32)
      a += np.array([0.5, 0.25], dtype=np.float64)
      return a
    expect: {$array: [1.5, 2.25], dtype: float32}

  - name: in_place_operator_cannot_change_the_kind
    program: |
      a = np.array([1, 2], dtype=np.int32)
      a /= 2
    raises: TypeError

  - name: in_place_operator_cannot_grow_the_array
    program: |
      a = np.zeros(2, dtype=np.float32)
      a += np.ones((2, 2), dtype=np.float32)
    raises: ValueError

  - name: assigned_shape_shows_through_names_but_not_views
    program: |
      a = np.arange(6, dtype=np.int32)
      alias, view = a, a[:]
      a.shape = (2, -1)
      return [alias, view]
    expect: [[[0, 1, 2], [3, 4, 5]], [0, 1, 2, 3, 4, 5]]

  - name: assigned_shape_must_keep_the_size
    program: |
      a = np.arange(6, dtype=np.int32)
      a.shape = (4, 2)
    raises: ValueError

  - name: assigned_shape_cannot_be_none
    program: |
      a = np.arange(6, dtype=np.int32)
      a.shape = None
    raises: TypeError

  - name: assigned_shape_cannot_copy
    program: |
      a = np.arange(6, dtype=np.int32).reshape(2, 3).T
      a.shape = (6,)
    raises: AttributeError

  - name: elements_cannot_be_deleted
    program: |
      a = np.arange(3, dtype=np.int32)
      del a[0]
    raises: ValueError
