# Products, factorisations and transforms are right in every dtype, at any scale, and for any stack of operands.
kind: fallback
cases:
  - name: product_of_integer_extremes
    each:
      f: &products
        [np.matmul, np.linalg.matmul, np.dot, np.inner, np.vdot, np.vecdot, np.linalg.vecdot, np.tensordot,
         np.linalg.tensordot, np.kron, np.outer, np.cross, np.linalg.cross]
    given: |
      limits = [np.iinfo(t) for t in (np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64)]
      xs = [np.array([[i.max - 2, 1, 3], [2, i.max // 5, 0], [i.min + 1, 5, 1]], dtype=i.dtype) for i in limits]
      ys = [np.array([[1, 0, 2], [3, 1, 1], [0, 4, 1]], dtype=i.dtype) for i in limits]
    program: return [f(x, y) for x, y in zip(xs, ys)]

  - name: product_in_every_inexact_dtype
    each: {f: *products}
    given: |
      a, b = (np.arange(18).reshape(2, 3, 3) ** 2 % 11 - 4.3) / 7
      xs = [a.astype(t) for t in (np.float16, np.float32, np.float64)]
      xs += [(a + 1j * b).astype(t) for t in (np.complex64, np.complex128)]
      ys = [b.astype(t) for t in (np.float16, np.float32, np.float64)]
      ys += [(b - 2j * a).astype(t) for t in (np.complex64, np.complex128)]
    program: return [f(x, y) for x, y in zip(xs, ys)]

  - name: product_spreads_nan_and_infinity_even_through_zero
    each: {f: *products}
    given: |
      plain = np.array([[0, 1, 2], [3, 0, 1], [2, 4, 5]], dtype=np.float32)
      with_nan = np.array([[np.nan, 1, 2], [3, 4, 5], [6, 7, 8]], dtype=np.float32)
      with_inf = np.array([[1, 2, 3], [4, np.inf, 5], [6, 7, 8]], dtype=np.float32)
    program: return f(plain, with_nan), f(with_nan, plain), f(plain, with_inf), f(with_inf, plain)

  - name: product_of_repeated_rows
    each: {f: *products}
    given: |
      same_rows = np.tile(np.array([3, -1, 2], dtype=np.float32), (3, 1))
      same_columns = np.tile(np.array([[5], [1], [-4]], dtype=np.float32), (1, 3))
    program: return f(same_rows, same_columns), f(same_columns, same_rows)

  - name: product_of_many_axes
    each:
      f: [np.linalg.matmul, np.dot, np.inner, np.vdot, np.vecdot, np.linalg.vecdot, np.kron, np.cross, np.linalg.cross]
    given: a, b = (np.arange(72).reshape(2, 2, 1, 2, 3, 3) ** 2 % 11 - 4).astype(np.float32)
    program: return f(a, b)

  - name: product_of_long_vectors
    each: {f: [np.linalg.matmul, np.linalg.vecdot, np.correlate]}
    given: a, b = (np.arange(2 * 66015).reshape(2, -1) * 7919 % 5 + 1).astype(np.float32)
    program: return f(a, b)

  - name: large_product_of_vectors
    each: {f: [np.outer, np.linalg.outer, np.kron]}
    given: a, b = (np.arange(257) % 11 + 1).astype(np.int8), (np.arange(259) % 7 + 1).astype(np.int8)
    program: return f(a, b)

  - name: product_of_vectors_in_every_dtype
    each: {f: [np.linalg.outer, np.correlate]}
    given: |
      xs = [np.array([np.iinfo(t).max // 7, 2, 1], dtype=t) for t in (np.int8, np.int16, np.int32, np.int64, np.uint8)]
      xs += [np.array([0.1, -1 / 3, 2.7], dtype=t) for t in (np.float16, np.float64, np.complex128)]
    program: return [f(x, x[1:]) for x in xs]

  - name: einsum_in_every_dtype
    given: |
      xs = [
          np.array([[np.iinfo(t).max // 7, 2], [1, 3]], dtype=t)
          for t in (np.int8, np.int16, np.int32, np.int64, np.uint8)
      ]
      xs += [np.array([[0.1, -1 / 3], [2.7, 5]], dtype=t) for t in (np.float16, np.float32, np.float64, np.complex128)]
    program: return [np.einsum("ij,kj", x, x[1:]) for x in xs]

  - name: matrix_power_in_every_dtype
    given: |
      xs = [
          np.array([[1, np.iinfo(t).max // 7], [0, 1]], dtype=t)
          for t in (np.int8, np.int16, np.int32, np.int64, np.uint8)
      ]
      xs += [np.array([[0.1, -1 / 3], [2.7, 5]], dtype=t) for t in (np.float32, np.float64, np.complex64)]
    program: return [np.linalg.matrix_power(x, 3) for x in xs]

  - name: of_an_integer_matrix
    each:
      f: &of_a_matrix
        [np.linalg.det, np.linalg.slogdet, np.linalg.inv, np.linalg.pinv, np.linalg.cholesky, np.linalg.eigvalsh,
         np.linalg.svdvals, np.linalg.matrix_rank, np.linalg.matrix_norm, np.linalg.vector_norm, np.linalg.norm,
         np.linalg.trace]
    given: xs = [np.array([[120, 30], [30, 90]], dtype=t) for t in (np.int8, np.uint8, np.int16, np.int32, np.int64)]
    program: return [f(x) for x in xs]

  - name: of_a_tiny_or_huge_matrix
    each: {f: *of_a_matrix}
    given: |
      a = np.array([[4.1, -1.3, 0.7], [-1.3, 3.7, 0.2], [0.7, 0.2, 5.9]], dtype=np.float64)
      xs = [a * 1e-60, a * 1e60, (a * 1e-9).astype(np.float32), (a * 1e9).astype(np.float32)]
    program: return [f(x) for x in xs]

  - name: of_any_stack_of_matrices
    each: {f: *of_a_matrix}
    given: |
      a = np.array([[4.1, -1.3], [-1.3, 3.7]], dtype=np.float64)
      same = np.tile(a, (3, 1, 1))
      deep = a + np.arange(6).reshape(2, 1, 3, 1, 1) * np.eye(2)
      many = a + np.arange(1031).reshape(-1, 1, 1) % 17 * np.eye(2)
      one = np.array([[2.5]], dtype=np.float64)
    program: return f(same), f(deep), f(many), f(one)

  - name: solve_of_any_stack_of_matrices
    given: |
      a = np.array([[1.1, -4.3], [2.3, 0.7]], dtype=np.float64)
      xs = [np.tile(a, (3, 1, 1)), a + np.arange(1031).reshape(-1, 1, 1, 1) % 17 * np.eye(2), a * 1e-60]
      b = np.array([[1, 1, 1], [-2, -2, -2]], dtype=np.float64)
    program: return [np.linalg.solve(x, b) for x in xs]

  - name: transform_in_every_real_dtype
    each:
      f: &transforms
        [np.fft.fft, np.fft.ifft, np.fft.rfft, np.fft.irfft, np.fft.hfft, np.fft.ihfft, np.fft.fftn, np.fft.ifftn,
         np.fft.rfftn, np.fft.irfftn]
    given: |
      xs = [np.array([[100, 3, 127], [0, 90, 7]], dtype=t) for t in (np.int8, np.uint8, np.int16, np.int32, np.int64)]
      xs += [np.array([[0.1, -1 / 3, 2.7], [5, 1.9, -0.6]], dtype=t) for t in (np.float32, np.float64)]
    program: return [f(x) for x in xs]

  - name: transform_of_any_shape
    each: {f: *transforms}
    given: |
      same_rows = np.tile(np.array([0.3, -1.1, 2.7, 5], dtype=np.float64), (3, 1))
      deep = (np.arange(36).reshape(2, 1, 3, 2, 3) ** 2 % 13 - 4.3) / 7
      same_columns = np.copy(same_rows.T)
      large = (np.arange(37 * 67).reshape(37, 67) * 7919 % 101 - 50.3) / 7
    program: return f(same_rows), f(same_columns), f(deep), f(large)

  - name: transform_with_each_norm
    each: {f: *transforms}
    given: x = (np.arange(15).reshape(3, 5) ** 2 % 13 - 4.3) / 7
    program: return [f(x, norm=norm) for norm in ("backward", "ortho", "forward")]

  - name: transform_cuts_or_pads_to_each_length
    each: {f: [np.fft.fft, np.fft.ifft, np.fft.rfft, np.fft.irfft, np.fft.hfft, np.fft.ihfft]}
    given: x = np.array([0.3, -1.1, 2.7, 5, 0.9], dtype=np.float64)
    program: return [f(x, n=n, axis=-1) for n in (1, 2, 3, 6, 7, 11)]

  - name: transform_of_a_long_prime_length
    each: {f: [np.fft.fft, np.fft.ifft, np.fft.rfft, np.fft.irfft, np.fft.hfft, np.fft.ihfft]}
    given: x = (np.arange(4099) * 7919 % 101 - 50.3) / 7
    program: return f(x)

  - name: shift_keeps_every_bit
    each: {f: [np.fft.fftshift, np.fft.ifftshift]}
    given: |
      xs = [np.array([np.iinfo(t).max, 1, 2], dtype=t) for t in (np.int8, np.uint8, np.int16, np.int64)]
      xs += [np.array([[np.nan, -0.0, 0.1]] * 3, dtype=t) for t in (np.float16, np.float64, np.complex128)]
    program: return [f(x) for x in xs]

  - name: product_over_an_empty_axis_is_zero
    each: {f: [np.linalg.matmul, np.dot, np.inner, np.vdot, np.vecdot, np.linalg.vecdot]}
    given: a, b = np.ones((2, 0), dtype=np.float32), np.ones(0, dtype=np.float32)
    program: return f(b, b), f(a[:1], b)

  # Hardware for large products may keep ten bits of each factor. Here each sum has one term, and no error to hide in.
  - name: large_product_keeps_every_bit
    each: {f: [np.matmul, np.linalg.matmul, np.dot, np.inner]}
    given: |
      a = 1 + np.arange(131 * 131).reshape(131, 131) % 97 / 97
      xs = [a.astype(t) for t in (np.float32, np.float64)]
      ys = [np.diag(np.diag(x)) for x in xs]
    program: return [f(x, y) for x, y in zip(xs, ys)]

  - name: tensordot_pairs_axes_in_the_order_given
    each: {f: [np.tensordot, np.linalg.tensordot]}
    given: a, b = (np.arange(54).reshape(2, 3, 3, 3) ** 2 % 11 - 4).astype(np.float32)
    program: return f(a, b, axes=((0, 1), (2, 0))), f(a, b, axes=((-1, 0), (0, -2))), f(a, b, axes=0)
