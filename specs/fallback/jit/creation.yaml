# A compiled function may build arrays with NumPy, and `Tensor` turns them into the framework's own tensors.
kind: fallback
cases:
  - name: array_from_a_list
    program: return Tensor(np.array([4, 0, -7]))
    expect: [4, 0, -7]

  - name: array_from_nested_lists
    program: return Tensor(np.array([[5, 6], [7, 8]]))
    expect: [[5, 6], [7, 8]]

  - name: array_with_ndmin_gains_an_axis
    program: return Tensor(np.array([2, 4, 6, 8], ndmin=2))
    expect: [[2, 4, 6, 8]]

  - name: array_with_the_complex_dtype
    program: return Tensor(np.array([3, -1], dtype=complex))
    expect: {$array: ["3+0j", "-1+0j"], dtype: complex128}

  - name: dtype_from_a_scalar_type
    program: |
      narrow = np.dtype(np.int32)
      return Tensor(np.array([7, 8, 9], dtype=narrow))
    expect: {$array: [7, 8, 9], dtype: int32}

  - name: dtype_from_a_type_code
    program: |
      narrow = np.dtype("i4")
      return Tensor(np.array([7, 8, 9], dtype=narrow))
    expect: {$array: [7, 8, 9], dtype: int32}

  - name: zeros_and_ones_take_the_shape_of_empty
    program: |
      template = np.empty([2, 3], dtype=int)
      return Tensor(np.zeros(template.shape, dtype=int) + np.ones(template.shape, dtype=int))
    expect: [[1, 1, 1], [1, 1, 1]]

  - name: asarray_from_a_list
    program: |
      items = [9, 5, 1]
      return Tensor(np.asarray(items))
    expect: [9, 5, 1]

  - name: asarray_from_a_tuple
    program: |
      items = (9, 5, 1)
      return Tensor(np.asarray(items))
    expect: [9, 5, 1]

  - name: frombuffer_splits_bytes_into_characters
    program: return np.frombuffer(b"Hi there", dtype="S1")
    expect: {$array: ["H", "i", " ", "t", "h", "e", "r", "e"], dtype: S1}

  - name: fromiter_drains_an_iterator
    program: |
      counter = iter(range(4))
      return Tensor(np.fromiter(counter, dtype=float))
    expect: [0.0, 1.0, 2.0, 3.0]

  - name: arange_of_floats_plus_arange_with_a_step
    program: return Tensor(np.arange(4, dtype=float) + np.arange(20, 32, 3))
    expect: [20.0, 24.0, 28.0, 32.0]

  - name: logspace_with_base_two
    program: return Tensor(np.logspace(0, 7, 8, base=2))
    expect: [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0]

  - name: slice_of_random_integers
    program: |
      draws = np.random.randint(100, size=6)
      return Tensor(draws[2:6])
    expect: {$any: {dtype: int64, shape: [4], min: 0, max: 99}}
