# A function that computes or gathers gives a new array, even when that equals its operand. One that only relabels
# axes gives a view. Each case writes to one of the two and returns the other.
kind: fallback
cases:
  - name: gives_a_copy
    each:
      f, dtype, arguments:
        - [np.abs, uint8, []]
        - [np.fabs, float32, []]
        - [np.positive, float32, []]
        - [np.conj, float32, []]
        - [np.conjugate, float32, []]
        - [np.rint, float32, []]
        - [np.fix, int32, []]
        - [np.round, float32, [2]]
        - [np.nan_to_num, float32, []]
        - [np.clip, float32, [0, 9]]
        - [np.clip, int32, [null, null]]
        - [np.minimum, float32, [9]]
        - [np.fmax, float32, [0]]
        - [np.fmin, float32, [9]]
        - [np.pow, float32, [1]]
        - [np.true_divide, float32, [1]]
        - [np.floor_divide, int32, [1]]
        - [np.bitwise_or, int32, [0]]
        - [np.bitwise_xor, int32, [0]]
        - [np.left_shift, int32, [0]]
        - [np.bitwise_right_shift, int32, [0]]
        - [np.amax, float32, [0]]
        - [np.amin, float32, [0]]
        - [np.all, bool, [0]]
        - [np.any, bool, [0]]
        - [np.median, float32, [0]]
        - [np.nansum, float32, [0]]
        - [np.nanmax, float32, [0]]
        - [np.cumsum, float32, [0]]
        - [np.cumprod, float32, [0]]
        - [np.maximum.accumulate, float32, []]
        - [np.sort, float32, [0]]
        - [np.unique, float32, []]
        - [np.array, float32, [float32]]
        - [np.roll, float32, [3, 1]]
        - [np.tile, float32, [[1, 1]]]
        - [np.take, float32, [0, 0]]
        - [np.fft.fftshift, float32, [0]]
        - [np.fft.ifftshift, float32, [0]]
    given: x = np.array([[1, 2, 3]], dtype=dtype)
    program: |
      f(x, *arguments)[...] = 0
      return x

  - name: running_total_of_one_element_is_a_copy
    each: {f: [np.cumulative_sum, np.cumulative_prod, np.nancumsum]}
    given: x = np.array([3], dtype=np.float32)
    program: |
      f(x)[...] = 0
      return x
    expect: [3]

  - name: choosing_all_of_an_array_gives_a_copy
    given: x, mask, empty = np.array([1, 2], dtype=np.float32), np.array([True, True]), np.ones(0, dtype=np.float32)
    program: |
      for y in (np.where(mask, x, x), np.select([mask], [x]), np.append(x, empty), x[mask], np.meshgrid(x)[0]):
          y[...] = 0
      return x
    expect: [1, 2]

  - name: an_operator_with_a_neutral_operand_gives_a_copy
    each: {dtype: [int32, float32]}
    given: x = np.array([1, 2], dtype=dtype)
    program: |
      for y in (x + 0, 0 + x, x - 0, x * 1, 1 * x, x / 1, x // 1, x**1, +x, abs(x)):
          y[...] = 0
      return x
    expect: [1, 2]

  - name: a_copy_of_any_shape_is_a_copy
    each: {shape: [[], [1], [3], [1031]]}
    given: x = np.ones(shape, dtype=np.float32)
    program: |
      for y in (np.copy(x), np.array(x), np.astype(x, np.float32), x.copy(), x.astype(np.float32), x.flatten()):
          y[...] = 0
      return x

  - name: gives_a_view
    each:
      f, arguments:
        - [np.reshape, [[-1, 2]]]
        - [np.squeeze, [-1]]
        - [np.expand_dims, [-1]]
        - [np.flip, [-2]]
        - [np.transpose, [[2, 0, 1]]]
        - [np.linalg.matrix_transpose, []]
        - [np.linalg.diagonal, []]
        - [np.dsplit, [1]]
        - [np.broadcast_arrays, []]
        - [np.asarray, [float32]]
    program: |
      x = np.array([[[1], [2], [3]], [[4], [5], [6]]], dtype=np.float32)
      view = f(x, *arguments)
      x[0, 0, 0] = -1
      return list(view)

  - name: adding_axes_gives_a_view
    each: {f: [np.atleast_1d, np.atleast_2d, np.atleast_3d]}
    program: |
      xs = [np.ones((), dtype=np.float32), np.ones(2, dtype=np.float32)]
      for x in xs:
          f(x)[...] = -1
      return xs

  - name: ascontiguousarray_copies_any_other_layout
    each: {step: [2, -1]}
    program: |
      x = np.ones(4, dtype=np.float32)
      np.ascontiguousarray(x[::step])[...] = 0
      return x
    expect: [1, 1, 1, 1]

  - name: a_copy_of_repeated_rows_has_rows_of_its_own
    each:
      f: [np.copy, np.array, np.ascontiguousarray, np.positive, np.abs, np.conj, np.round, np.floor, np.nan_to_num,
          np.sort, np.zeros_like, np.ones_like, np.triu]
    given: &row row = np.array([1, 2, 3], dtype=np.float32)
    program: |
      result = f(np.broadcast_to(row, (2, 3)))
      result[0, 1] = 9
      return result

  - name: a_method_copies_repeated_rows_into_rows_of_their_own
    given: *row
    program: |
      x = np.broadcast_to(row, (2, 3))
      results = [x.copy(), x.copy(order="K"), x.astype(np.float32), x.astype(np.int32), x.round(), x.clip(0, 5), +x]
      for result in results:
          result[0, 1] = 9
      return results

  - name: a_repetition_has_elements_of_its_own
    given: *row
    program: |
      results = [np.tile(row, (2, 1)), np.repeat(row[None], 2, axis=0), row[None].repeat(2, axis=0)]
      results += [np.stack([row, row]), np.full((2, 3), row), np.full((2, 3), row[0]), *np.meshgrid(row, row)]
      for result in results:
          result[0, 1] = 9
      return results
