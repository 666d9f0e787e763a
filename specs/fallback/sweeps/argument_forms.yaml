# An argument means the same in each of its forms. Zero is not "none", a whole float is not an integer, and every item
# of a list counts, not only the first.
kind: fallback
cases:
  - name: any_seed_repeats_the_sequence
    each: {seed: [0, 1, 4294967295]}
    program: |
      np.random.seed(seed)
      first = np.random.rand(20)
      np.random.seed(seed)
      return bool(np.all(first == np.random.rand(20)))
    expect: true

  - name: one_whole_float_makes_a_range_of_floats
    each: {arguments: [[4.0], [1.0, 4], [1, 4.0], [1, 7, 2.0], [7, 1, -2.0]]}
    program: return np.arange(*arguments)

  - name: a_whole_float_promotes_like_any_other
    each: {f: [np.add, np.multiply, np.floor_divide, np.remainder, np.power, np.maximum]}
    given: x = np.array([3, 5], dtype=np.int64)
    program: return f(x, 2.0), f(2.0, x)

  - name: a_whole_float_fills_with_floats
    program: return np.full((2,), 3.0), np.asarray([1, 2.0]), np.asarray([[1], [2.0]])

  - name: a_later_array_in_a_list_widens_the_result
    each:
      f: [np.array, np.asarray, np.stack, np.vstack, np.hstack, np.dstack, np.column_stack]
    given: a, b = np.array([1, -2], dtype=np.int8), np.array([70000, 5], dtype=np.int32)
    program: return f([a, b]), f([b, a]), f([a, a, b])

  - name: frombuffer_stays_within_its_buffer
    each: {"count, offset": [[3, 0], [2, 2], [-1, 6], [1, -2]]}
    program: return np.frombuffer(b"abcd", dtype=np.int16, count=count, offset=offset)
    raises: ValueError

  - name: fromiter_needs_as_many_items_as_its_count
    program: return np.fromiter([1, 2], dtype=np.int32, count=3)
    raises: ValueError
