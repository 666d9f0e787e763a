# Transposing, moving, swapping, flipping and rotating reorder the axes or their directions. Axis i of
# a transpose is axis axes[i] of its input.
kind: fallback
cases:
  - name: permutes_the_axes
    each: {f: [np.transpose, np.permute_dims], axes: [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [-1, 0, -2]]}
    given: &cube x = np.arange(1, 25, dtype=np.float32).reshape(2, 3, 4)
    program: return f(x, tuple(axes))
  - name: transpose_reverses_the_axes_by_default
    given: *cube
    program: return np.transpose(x), np.transpose(x[0]), np.transpose(x[0, 0])
  - name: transpose_of_equal_lengths_moves_the_data
    given: &equal x = np.arange(8, dtype=np.float32).reshape(2, 2, 2)
    program: return np.transpose(x, (1, 2, 0)), np.transpose(x[0])
  - name: two_transposes_compose
    given: *cube
    program: return np.transpose(np.transpose(x, (1, 2, 0)), (0, 2, 1)), np.transpose(np.transpose(x, (1, 2, 0)), (1, 2, 0))
  - name: transpose_of_six_axes
    given: x = np.arange(96, dtype=np.float32).reshape(2, 1, 3, 2, 4, 2)
    program: return np.transpose(x, (4, 0, 5, 2, 1, 3))
  - name: transpose_method
    given: *cube
    program: return x.transpose(), x.transpose(1, 2, 0), x.transpose((2, 0, 1))
  - name: T_reverses_every_axis
    given: *cube
    program: return x[0].T, x.T, x[0, 0].T
  - name: mT_swaps_the_last_two_axes
    given: *cube
    program: return x.mT, x[0].mT
  - name: swaps_the_last_two_axes
    each: {f: [np.matrix_transpose, np.linalg.matrix_transpose]}
    given: *cube
    program: return f(x), f(x[1]), f(x[None])
  - name: transposes_do_not_conjugate
    given: z = np.array([[1 + 2j, 3 - 4j]], dtype=np.complex64)
    program: return z.T, z.mT
  - name: needs_a_permutation
    each: {f: [np.transpose, np.permute_dims], axes: [[0, 1], [0, 1, 1], [0, 1, 3]]}
    given: *cube
    program: return f(x, tuple(axes))
    raises: ValueError
  - name: needs_two_axes
    each: {f: [np.matrix_transpose, np.linalg.matrix_transpose, np.fliplr, np.rot90]}
    given: &vector v = np.ones(3, dtype=np.float32)
    program: return f(v)
    raises: ValueError
  - name: mT_needs_two_axes
    given: *vector
    program: return v.mT
    raises: ValueError

  - name: two_axes_of_three
    each: {f: [np.moveaxis, np.swapaxes], "first, second": [[0, 2], [2, 0], [0, -1], [-1, -2], [1, 1]]}
    given: *cube
    program: return f(x, first, second)
  - name: moveaxis_moves_several_axes_at_once
    each: {"source, destination": [[[0, 1], [-1, -2]], [[0, 3], [2, 0]], [[2, 0, 1], [0, 3, 1]]]}
    given: x = np.arange(24, dtype=np.float32).reshape(2, 3, 1, 4)
    program: return np.moveaxis(x, tuple(source), tuple(destination))
  - name: swapaxes_method
    given: *cube
    program: return x.swapaxes(0, -1)
  - name: checks_both_axes
    each: {f: [np.moveaxis, np.swapaxes], "first, second": [[3, 0], [0, -4]]}
    given: *cube
    program: return f(x, first, second)
    raises: AxisError
  - name: moveaxis_needs_one_destination_for_each_source
    each: {destination: [[2], [1, 1]]}
    given: *cube
    program: return np.moveaxis(x, (0, 1), tuple(destination))
    raises: ValueError

  - name: flip_reverses_every_axis_by_default
    given: *equal
    program: return np.flip(x)
    expect: [[[7, 6], [5, 4]], [[3, 2], [1, 0]]]
  - name: flip_reverses_the_axes_named
    each: {axis: [0, 1, -1, {$tuple: [0, 2]}, {$tuple: [-1, 1]}, {$tuple: []}]}
    given: *cube
    program: return np.flip(x, axis=axis)
  - name: flips_a_fixed_axis
    each: {f: [np.flipud, np.fliplr]}
    given: *cube
    program: return f(x), f(x[0])
  - name: flip_checks_its_axes
    each: {axis: [3, {$tuple: [0, -3]}]}
    given: *cube
    program: return np.flip(x, axis=axis)
    raises: ValueError
  - name: rot90_turns_anticlockwise
    given: &matrix x = np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32)
    program: return np.rot90(x)
    expect: [[3, 6], [2, 5], [1, 4]]
  - name: rot90_counts_turns_modulo_four
    given: *matrix
    program: return [np.rot90(x, k) for k in (0, 2, 3, 4, 5, -1, -2, -7)]
  - name: rot90_turns_from_the_first_axis_to_the_second
    each: {axes: [[0, 1], [1, 0], [0, 2], [-1, -2]]}
    given: *cube
    program: return [np.rot90(x, k, axes=tuple(axes)) for k in (1, 2, 3)]
  - name: rot90_needs_different_axes
    given: *matrix
    program: return np.rot90(x, 1, axes=(0, -2))
    raises: ValueError
