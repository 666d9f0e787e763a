# An integer asks for that many sections, and a list gives the positions of the cuts, which are clamped
# like slice bounds. Only array_split allows unequal sections, with the longer ones first.
kind: fallback
cases:
  - name: into_equal_sections
    each: {f: &splits [np.split, np.array_split], axis: [0, 1, -1]}
    given: &cube x = np.arange(1, 49, dtype=np.float32).reshape(2, 4, 6)
    program: return list(f(x, 2, axis=axis))
  - name: into_one_section_or_one_for_each
    each: {f: *splits}
    given: &vector v = np.arange(1, 8, dtype=np.float32)
    program: return list(f(v, 1)), list(f(v, 7))
  - name: at_positions
    each: {f: *splits, cuts: [[2, 5], [0, 3, 3, 7], [-2], [4, 99], [5, 2], []]}
    given: *vector
    program: return list(f(v, cuts))
  - name: at_positions_along_an_axis
    each: {f: *splits}
    given: *cube
    program: return list(f(x, [1, 3], axis=-2)), list(f(x, [1]))
  - name: array_split_puts_longer_sections_first
    each: {"count, lengths": [[2, [4, 3]], [3, [3, 2, 2]], [5, [2, 2, 1, 1, 1]], [9, [1, 1, 1, 1, 1, 1, 1, 0, 0]]]}
    given: *vector
    program: return [part.shape[0] for part in np.array_split(v, count)]
    expect: $lengths
  - name: array_split_unevenly_along_an_axis
    given: *cube
    program: return list(np.array_split(x, 4, axis=2))
  - name: splits_a_fixed_axis
    each: {f: [np.hsplit, np.vsplit, np.dsplit], cuts: [2, [1, 3]]}
    given: x = np.arange(1, 33, dtype=np.float32).reshape(2, 4, 2, 2)
    program: return list(f(x, cuts))
  - name: hsplit_of_a_vector_uses_its_only_axis
    given: *vector
    program: return list(np.hsplit(v, [3]))
    expect: [[1, 2, 3], [4, 5, 6, 7]]
  - name: unstack_drops_the_axis
    each: {axis: [0, 1, -1]}
    given: x = np.arange(1, 13, dtype=np.float32).reshape(2, 3, 2)
    program: return tuple(np.unstack(x, axis=axis))
  - name: unstack_keeps_other_axes_of_length_one
    given: *vector
    program: return tuple(np.unstack(v[:2])), tuple(np.unstack(v[:2, None])), tuple(np.unstack(v[:0]))
  - name: sections_must_be_equal
    each: {f: [np.split, np.hsplit, np.vsplit, np.dsplit]}
    given: x = np.ones((3, 3, 3), dtype=np.float32)
    program: return f(x, 2)
    raises: ValueError
  - name: array_split_needs_a_section
    given: *vector
    program: return np.array_split(v, 0)
    raises: ValueError
  - name: needs_enough_axes
    each: {"f, shape": [[np.hsplit, []], [np.vsplit, [2]], [np.dsplit, [2, 2]]]}
    given: x = np.ones(shape, dtype=np.float32)
    program: return f(x, 1)
    raises: ValueError
  - name: unstack_checks_its_axis
    given: *vector
    program: return np.unstack(v, axis=1)
    raises: AxisError
