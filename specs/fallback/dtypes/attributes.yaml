# An array reports its own shape and dtype, not those of the memory behind it, and gives its elements
# to Python without loss.
kind: fallback
cases:
  - name: describes_the_shape
    each: {f: [np.shape, np.ndim, np.size]}
    given: &shapes xs = [np.ones(shape, dtype=np.float32) for shape in ((), (1,), (5,), (2, 0, 3), (2, 3, 1, 4))]
    program: return [f(x) for x in xs]
  - name: describes_python_data
    each: {f: [np.shape, np.ndim, np.size]}
    program: return f(3), f([[1, 2, 3], [4, 5, 6]]), f([])
  - name: shape_and_ndim_attributes
    given: *shapes
    program: return [(tuple(x.shape), x.ndim) for x in xs]
  - name: size_attribute
    given: *shapes
    program: return [x.size for x in xs]
    expect: [1, 1, 5, 0, 24]
  - name: size_along_axes
    given: x = np.ones((2, 3, 4), dtype=np.float32)
    program: return [np.size(x, 0), np.size(x, axis=-1), np.size(x, axis=(0, 1))]
    expect: [2, 4, 6]
  - name: dtype_itemsize_and_nbytes
    each: {dtype: [bool, int8, uint16, int32, int64, float16, bfloat16, float32, float64, complex64, complex128]}
    given: x = np.ones((2, 3), dtype=dtype)
    program: return x.dtype == dtype, x.itemsize, x.nbytes, x[:, ::2].nbytes
  - name: real_and_imag_split_a_complex_array
    each: {f: [np.real, np.imag], dtype: [complex64, complex128]}
    given: &parts |
      x = np.array([[0.1 + 0.7j, complex(np.inf, -2)], [complex(-0.0, np.nan), complex(np.nan, -0.0)]], dtype=dtype)
    program: return f(x)
  - name: real_and_imag_attributes
    each: {dtype: [complex64, complex128]}
    given: *parts
    program: return x.real, x.imag, x[1:].imag
  - name: real_array_has_zero_imaginary_part
    each: {f: [np.real, np.imag]}
    given: x, n = np.array([-1.5, np.nan, np.inf], dtype=np.float32), np.array([[-3]], dtype=np.int32)
    program: return f(x), f(n)
  - name: real_and_imag_of_python_numbers
    program: return [np.real(2 - 3j), np.imag(2 - 3j), np.real(4), np.imag(1.5)]
    expect: [2.0, -3.0, 4, 0.0]
  - name: item_and_tolist_are_exact
    each:
      value, dtype:
        - [true, bool]
        - [200, uint8]
        - [-9007199254740993, int64]
        - [18446744073709551615, uint64]
        - [0.1, float16]
        - [0.1, float32]
        - [0.1, float64]
        - [-0.0, float32]
        - [0.1, complex64]
    given: x = np.full((1, 1), value, dtype=dtype)
    program: return x.item(), x.tolist()
  - name: tolist_nests_by_rows
    given: x = np.arange(12, dtype=np.int32).reshape(2, 3, 2)
    program: return x.tolist(), x[0, 0, 1].tolist(), x[:, :0].tolist()
  - name: item_takes_a_flat_or_a_full_index
    given: &matrix x = np.arange(6, dtype=np.int32).reshape(2, 3)
    program: return [x.item(4), x.item(-1), x.item(1, 0), x.item((0, -1))]
    expect: [4, 5, 3, 2]
  - name: item_needs_exactly_one_element
    given: *matrix
    program: return x.item()
    raises: ValueError
  - name: item_checks_its_index
    given: *matrix
    program: return x.item(6)
    raises: IndexError
