# Moving elements never changes them: integer extremes, NaN, infinities, signed zeros, subnormals and
# the last bit of a fraction all arrive as they left, in the same dtype.
kind: fallback
cases:
  - name: keeps_every_bit
    each:
      f, arguments:
        - [np.copy, []]
        - [np.asarray, []]
        - [np.ascontiguousarray, []]
        - [np.reshape, [[4, 2]]]
        - [np.ravel, []]
        - [np.transpose, []]
        - [np.permute_dims, [[1, 0]]]
        - [np.matrix_transpose, []]
        - [np.moveaxis, [0, 1]]
        - [np.swapaxes, [0, 1]]
        - [np.expand_dims, [1]]
        - [np.squeeze, []]
        - [np.atleast_1d, []]
        - [np.atleast_2d, []]
        - [np.broadcast_to, [[1, 2, 4]]]
        - [np.flip, []]
        - [np.fliplr, []]
        - [np.flipud, []]
        - [np.rot90, []]
        - [np.roll, [3]]
        - [np.repeat, [2]]
        - [np.tile, [[2, 1]]]
        - [np.pad, [[[0, 0], [1, 0]]]]
        - [np.tril, [2]]
        - [np.triu, []]
      dtypes: &dtypes
        - [bool, int8, int16, int32, uint8]
        - [float16, float32, complex64]
        - [int64, float64, complex128]
        - [uint16, uint32, uint64]
    given: &samples |
      def sample(dtype):
          if dtype == np.bool:
              return np.array([True, False, False, True, True, True, False, True])
          if np.isdtype(dtype, "integral"):
              low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
              return np.array([high, low + 1, high - 2, 1, low, high // 3, low // 3, 2], dtype=dtype)
          info = np.finfo(dtype)
          parts = np.array([1 + info.eps, np.nan, -0.0, info.max, -np.inf, -1 / 3, np.inf, info.tiny], dtype=info.dtype)
          values = parts.astype(dtype)
          if np.isdtype(dtype, "complex floating"):
              values.imag[...] = np.roll(parts, 3)
          return values

      vectors = [sample(dtype) for dtype in dtypes]
      matrices = [vector.reshape(2, 4) for vector in vectors]
      order = np.array([5, 0, 7, 2, 1, 6, 3, 4], dtype=np.int64)
      mask = order != 4
    program: return [f(x, *arguments) for x in matrices]
  - name: joins_every_bit
    each: {f: [np.concatenate, np.concat, np.stack, np.hstack, np.vstack, np.dstack, np.column_stack], dtypes: *dtypes}
    given: *samples
    program: return [f([v[:4], v[4:]]) for v in vectors]
  - name: splits_every_bit
    each: {f: [np.split, np.array_split, np.hsplit, np.vsplit, np.dsplit], dtypes: *dtypes}
    given: *samples
    program: return [list(f(np.reshape(v, (2, 2, 2)), 2)) for v in vectors]
  - name: unstack_keeps_every_bit
    each: {dtypes: *dtypes}
    given: *samples
    program: return [list(np.unstack(x)) for x in matrices]
  - name: append_keeps_every_bit
    each: {dtypes: *dtypes}
    given: *samples
    program: return [np.append(v[3:], v[:3]) for v in vectors]
  - name: pairs_every_bit
    each: {f: [np.meshgrid, np.broadcast_arrays], dtypes: *dtypes}
    given: *samples
    program: return [list(f(v, v[:1])) for v in vectors]
  - name: picks_every_bit
    each: {f: [np.take, np.take_along_axis], dtypes: *dtypes}
    given: *samples
    program: return [f(v, order, axis=0) for v in vectors]
  - name: diagonal_holds_every_bit
    each: {f: [np.diag, np.diagflat], dtypes: *dtypes}
    given: *samples
    program: return [f(v[:3]) for v in vectors]
  - name: diagonal_gives_every_bit
    each: {f: [np.diagonal, np.linalg.diagonal], dtypes: *dtypes}
    given: *samples
    program: return [f(np.broadcast_to(v, (8, 8))) for v in vectors]
  - name: slice_keeps_every_bit
    each: {dtypes: *dtypes}
    given: *samples
    program: return [(v[::2], v[1::2], v[0]) for v in vectors]
  - name: index_array_keeps_every_bit
    each: {dtypes: *dtypes}
    given: *samples
    program: return [v[order] for v in vectors]
  - name: mask_keeps_every_bit
    each: {dtypes: *dtypes}
    given: *samples
    program: return [v[mask] for v in vectors]
  - name: assignment_keeps_every_bit
    each: {dtypes: *dtypes}
    given: *samples
    program: |
      for v in vectors:
          v[order] = v
      return vectors
  - name: put_along_axis_keeps_every_bit
    each: {dtypes: *dtypes}
    given: *samples
    program: |
      for v in vectors:
          np.put_along_axis(v, order, np.copy(v), 0)
      return vectors
  - name: keeps_subnormals_and_bfloat16
    each:
      f, arguments: [[np.copy, []], [np.transpose, []], [np.flip, []], [np.roll, [1]], [np.tile, [[2]]], [np.pad, [1]], [np.triu, []]]
    given: |
      x = np.array([[1e-45, -1e-40], [3e38, -0.0]], dtype=np.float32)
      narrow = x.astype("bfloat16")
    program: return f(x, *arguments), f(narrow, *arguments)
