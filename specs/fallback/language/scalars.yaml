# Where NumPy's scalars and arrays meet Python's own objects, each keeps its own rules.
kind: fallback
cases:
  - name: int_and_float_read_a_zero_dimensional_array
    given: x = np.array(-2.75, dtype=np.float32)
    program: return [int(x), float(x), bool(x)]
    expect: [-2, -2.75, true]

  - name: int_of_a_longer_array_raises
    given: x = np.array([1, 2], dtype=np.int32)
    program: return int(x)
    raises: TypeError

  - name: integer_element_indexes_a_list
    given: x = np.array([2, 0], dtype=np.int32)
    program: return [10, 20, 30][x[0]]
    expect: 30

  - name: integer_element_bounds_a_range
    given: x = np.array([3, 0], dtype=np.int32)
    program: return list(range(x[0]))
    expect: [0, 1, 2]

  - name: float_element_is_not_an_index
    given: x = np.array([1, 0], dtype=np.float32)
    program: return [10, 20][x[0]]
    raises: TypeError

  - name: python_integer_from_item_does_not_wrap
    given: x = np.array([127], dtype=np.int8)
    program: return x.item() + 1
    expect: 128

  - name: list_times_an_integer_scalar_repeats
    program: return [1, 2] * np.int64(2)
    expect: [1, 2, 1, 2]

  - name: list_times_an_array_multiplies
    program: return [1, 2] * np.array(2, dtype=np.int64)
    expect: [2, 4]

  - name: list_plus_an_array_adds
    program: return [1, 2] + np.array([10, 20], dtype=np.int64)
    expect: [11, 22]

  - name: only_float64_is_a_python_float
    program: return [isinstance(np.float64(1), float), isinstance(np.float32(1), float), isinstance(np.int64(1), int)]
    expect: [true, false, false]

  - name: scalars_belong_to_abstract_classes
    program: |
      x = np.uint8(1)
      return [isinstance(x, kind) for kind in (np.integer, np.signedinteger, np.floating, np.generic, np.ndarray)]
    expect: [true, false, false, true, false]

  - name: python_complex_on_the_left_of_float64_stays_python
    program: return [isinstance(1j * np.float64(2), np.generic), isinstance(np.float64(2) * 1j, np.generic)]
    expect: [false, true]

  - name: round_of_a_scalar_is_an_int_unless_digits_are_given
    program: return [round(np.float32(2.5)), round(np.float32(0.375), 2)]
    expect: [2, 0.3799999952316284]

  - name: item_of_a_scalar_is_a_dict_key
    program: |
      return {2: 5}[np.int32(2).item()]
    expect: 5

  - name: array_is_not_a_dict_key
    program: |
      return {np.zeros(2, dtype=np.float32): 1}
    raises: TypeError

  - name: no_element_equals_none
    given: x = np.array([0, 1], dtype=np.int32)
    program: return [x == None, x != None]
    expect: [[false, false], [true, true]]

  - name: array_plus_none_raises
    given: x = np.array([0, 1], dtype=np.int32)
    program: return x + None
    raises: TypeError

  - name: in_searches_every_element
    given: x = np.array([1, 2, 3, 4], dtype=np.int32)
    program: return [4 in x, 5 in x]
    expect: [true, false]

  - name: squaring_bools_with_the_operator_gives_int8
    given: x = np.array([True, False])
    program: return x ** 2
    expect: {$array: [1, 0], dtype: int8}

  - name: abs_and_pow_apply_to_arrays
    given: x = np.array([-7, 7], dtype=np.int32)
    program: return [abs(x), pow(x, 2)]
    expect: [[7, 7], [49, 49]]

  - name: divmod_applies_to_arrays
    given: x = np.array([-7, 7], dtype=np.int32)
    program: return divmod(x, 2)
    expect: {$tuple: [[-4, 3], [1, 1]]}

  - name: scalar_on_the_left_reflects_the_operator
    given: x = np.array([1, 2, 4], dtype=np.float32)
    program: return [1 - x, 8 / x, 7 % x, 2 < x]
    expect: [[0.0, -1.0, -3.0], [8.0, 4.0, 2.0], [0.0, 1.0, 3.0], [false, false, true]]

  - name: dtype_equals_whatever_names_it
    program: |
      dtype = np.zeros(1, dtype=np.float64).dtype
      return [dtype == np.float64, dtype == float, dtype == "float64", dtype == np.float32]
    expect: [true, true, true, false]

  - name: dtype_describes_itself
    program: |
      dtype = np.dtype(np.uint16)
      return [dtype.itemsize, dtype.kind == "u", dtype.name == "uint16"]
    expect: [2, true, true]

  - name: dtypes_in_a_given_list_make_scalars
    given: dtypes = [np.int8, np.float32]
    program: return [dtype(3) for dtype in dtypes]
    expect: [3, 3.0]

  - name: scalar_has_no_matmul_operator
    program: return [1, 2] @ np.int8(2)
    raises: TypeError

  - name: constants_are_python_floats
    program: return [np.pi, np.e, -np.inf, np.nan != np.nan, np.newaxis is None]
    expect: [3.141592653589793, 2.718281828459045, -.inf, true, true]

  - name: ellipsis_and_slice_objects_index_arrays
    given: x = np.arange(8, dtype=np.int32).reshape(2, 2, 2)
    program: |
      index = (Ellipsis, slice(None, 1))
      return x[index]
    expect: [[[0], [2]], [[4], [6]]]
