# An integer drops its axis and must be in bounds; a slice keeps its axis and is clamped, as in
# Python. An ellipsis stands for the axes not mentioned, and None adds one.
kind: fallback
cases:
  - name: integer_counts_from_either_end
    given: &vector v = np.arange(10, 17, dtype=np.float32)
    program: return v[0], v[6], v[-1], v[-7]
    expect: {$tuple: [10, 16, 16, 10]}
  - name: integers_drop_their_axes
    given: &cube x = np.arange(1, 25, dtype=np.float32).reshape(2, 3, 4)
    program: return x[1], x[-1, 1], x[1, -1, 2], x[:, 1], x[:, :, -2], x[1, :, 0]
  - name: slice_forward
    each:
      start, stop, step, values:
        - [2, 5, null, [12, 13, 14]]
        - [null, -5, null, [10, 11]]
        - [-2, null, null, [15, 16]]
        - [null, null, 3, [10, 13, 16]]
        - [1, 6, 2, [11, 13, 15]]
        - [1, 5, 2, [11, 13]]
        - [-99, 2, null, [10, 11]]
        - [-8, null, 4, [10, 14]]
        - [5, 99, null, [15, 16]]
        - [3, null, 99, [13]]
    given: *vector
    program: return v[start:stop:step]
    expect: $values
  - name: slice_backward
    each:
      start, stop, step, values:
        - [null, null, -1, [16, 15, 14, 13, 12, 11, 10]]
        - [null, null, -4, [16, 12]]
        - [5, 1, -2, [15, 13]]
        - [5, 0, -3, [15, 12]]
        - [2, null, -1, [12, 11, 10]]
        - [-2, -5, -1, [15, 14, 13]]
        - [99, 4, -1, [16, 15]]
        - [7, null, -5, [16, 11]]
        - [1, -99, -1, [11, 10]]
    given: *vector
    program: return v[start:stop:step]
    expect: $values
  - name: slice_is_empty_when_stop_is_not_ahead
    each: {"start, stop, step": [[3, 3, 1], [5, 2, 1], [7, null, 1], [99, null, 2], [null, 0, 1], [null, -99, 1], [1, 5, -1], [null, -1, -1], [-99, null, -1]]}
    given: *vector
    program: return v[start:stop:step]
    expect: {$array: [], dtype: float32}
  - name: slice_bounds_beyond_32_bits
    given: *vector
    program: return v[-2**40:2**40], v[2**32 + 1:]
  - name: slices_of_several_axes
    given: *cube
    program: return x[1:, ::2, 1:3], x[:, 1:2], x[:1, :, 1::2], x[:, 3:]
  - name: reversed_slices_of_several_axes
    given: *cube
    program: return x[::-1, :, ::-2], x[1, ::-1, 2:0:-1]
  - name: slice_of_a_slice
    given: *cube
    program: return x[1:][:, 1:][..., 1::2][0], x[:, ::2][:, 1:, ::2][..., 1:]
  - name: slice_of_a_reversed_slice
    given: *vector
    program: return v[::-1][1::2], v[1::2][::-1], v[::-2][::-1], v[5:0:-1][-2]
  - name: ellipsis_stands_for_the_other_axes
    given: *cube
    program: return x[..., 1], x[1, ...], x[1, ..., 2], x[...], x[1, 2, ..., 3], x[..., 1, :2]
  - name: none_adds_an_axis
    given: *cube
    program: return x[None, 1], x[:, None, 1], x[1, ..., np.newaxis], x[None, 0, None, 1:, None, 2]
  - name: zero_dimensional_array
    given: x = np.array(5, dtype=np.float32)
    program: return x[()], x[...], x[None], x[None, ..., None]
  - name: empty_array
    given: x = np.zeros((2, 0, 3), dtype=np.float32)
    program: return x[1], x[:, :, -1], x[:, 1:, ::2]
  - name: six_axes
    given: x = np.arange(144, dtype=np.float32).reshape(2, 3, 2, 2, 3, 2)
    program: return x[1, ::2, :, -1, 1:, 0], x[..., 1, 0, :, 1]
  - name: zero_dimensional_index_acts_as_an_integer
    given: |
      x = np.arange(6, dtype=np.float32).reshape(3, 2)
      i = np.array(-2, dtype=np.int32)
    program: return x[i], x[i, i], x[:, i]
  - name: iteration_goes_over_the_first_axis
    given: *cube
    program: return len(x), [row for row in x[0]]

  - name: integer_must_be_in_bounds
    each: {index: [7, -8, 4294967296]}
    given: *vector
    program: return v[index]
    raises: IndexError
  - name: each_axis_has_its_own_bounds
    given: *cube
    program: return x[0, 3, 0]
    raises: IndexError
  - name: too_many_indices_are_refused
    given: *vector
    program: return v[0, 0]
    raises: IndexError
  - name: second_ellipsis_is_refused
    given: *cube
    program: return x[..., 0, ...]
    raises: IndexError
  - name: float_index_is_refused
    given: *vector
    program: return v[1.0]
    raises: IndexError
  - name: float_slice_bound_is_refused
    given: *vector
    program: return v[1.5:]
    raises: TypeError
  - name: zero_step_is_refused
    given: *vector
    program: return v[::0]
    raises: ValueError
