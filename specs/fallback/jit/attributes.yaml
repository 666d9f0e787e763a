# A compiled function may read the attributes of a NumPy array, and assign its shape.
kind: fallback
cases:
  - name: ndim_of_a_vector
    program: return Tensor(np.arange(12).ndim)
    expect: 1

  - name: ndim_after_reshape
    program: |
      grid = np.arange(8).reshape(2, 4)
      return Tensor(grid.reshape(4, 2).ndim)
    expect: 2

  - name: assigning_shape_reshapes_in_place
    program: |
      grid = np.array([[1, 2, 3, 4], [5, 6, 7, 8]])
      grid.shape = (4, 2)
      return grid
    expect: [[1, 2], [3, 4], [5, 6], [7, 8]]

  - name: itemsize_of_int8
    program: return Tensor(np.array([3, 1, 4], dtype=np.int8).itemsize)
    expect: 1

  - name: shape_becomes_a_tensor
    program: return Tensor(np.array([[1, 2, 3, 4], [5, 6, 7, 8]]).shape)
    expect: [2, 4]

  - name: size_counts_every_element
    program: return Tensor(np.array([[1, 2, 3, 4], [5, 6, 7, 8]]).size)
    expect: 8

  - name: real_part
    program: return Tensor(np.array([1 + 5j, 2, -3j], dtype=complex).real + 1)
    expect: [2.0, 3.0, 1.0]

  - name: imaginary_part
    program: return Tensor(np.array([1 + 5j, 2, 4 - 3j], dtype=complex).imag)
    expect: [5.0, 0.0, -3.0]
