# Comprehensions have their own scope, and iterators are lazy and can be used once.
kind: fallback
cases:
  - name: comprehension_nests_and_filters
    program: return [10 * i + j for i in range(4) if i != 1 for j in range(i) if (i + j) % 2]
    expect: [21, 30, 32]

  - name: comprehension_variable_does_not_leak
    program: |
      i = 9
      squares = [i * i for i in range(3)]
      return [i, squares]
    expect: [9, [0, 1, 4]]

  - name: first_iterable_belongs_to_the_outer_scope
    program: |
      x = [1, 2]
      return [x + 1 for x in x]
    expect: [2, 3]

  - name: dict_and_set_comprehensions
    program: |
      return [list({i % 2: i for i in range(5)}.values()), sorted({i % 3 for i in range(9)})]
    expect: [[4, 3], [0, 1, 2]]

  - name: generator_runs_only_when_asked
    program: |
      scale = 1
      items = (scale * i for i in (1, 2))
      first = next(items)
      scale = 10
      return [first, next(items)]
    expect: [1, 20]

  - name: generator_is_used_up
    program: |
      items = (i for i in range(4))
      return [sum(items), sum(items)]
    expect: [6, 0]

  - name: next_takes_a_default
    program: return next(iter([]), 5)
    expect: 5

  - name: next_past_the_end_raises
    program: return next(iter([]))
    raises: StopIteration

  - name: list_is_not_an_iterator
    program: return next([1])
    raises: TypeError

  - name: any_and_all_stop_early
    program: return [any(1 // i for i in (1, 0)), all(1 // i for i in (2, 0)), any([]), all([])]
    expect: [true, false, false, true]

  - name: range_steps_both_ways
    program: return [list(range(2, 11, 4)), list(range(3, -3, -2)), list(range(3, 3))]
    expect: [[2, 6, 10], [3, 1, -1], []]

  - name: range_is_a_sequence
    program: |
      r = range(0, 1000, 7)
      return [len(r), r[-1], 700 in r, 701 in r, list(r[2:5])]
    expect: [143, 994, true, false, [14, 21, 28]]

  - name: range_step_cannot_be_zero
    program: return list(range(1, 2, 0))
    raises: ValueError

  - name: range_refuses_floats
    program: return list(range(2.0))
    raises: TypeError

  - name: enumerate_takes_a_start
    program: return [i * x for i, x in enumerate([5, 6], start=2)]
    expect: [10, 18]

  - name: zip_stops_at_the_shortest
    program: return [a + b for a, b in zip([1, 2, 3], (10, 20))]
    expect: [11, 22]

  - name: zip_of_one_iterator_makes_pairs
    program: |
      items = iter(range(5))
      return [list(pair) for pair in zip(items, items)]
    expect: [[0, 1], [2, 3]]

  - name: strict_zip_needs_equal_lengths
    program: return list(zip([1, 2], [1], strict=True))
    raises: ValueError

  - name: map_and_filter
    program: |
      return [list(map(pow, [2, 3], [3, 2])), list(filter(None, [0, 1, 2])), list(filter(lambda x: x < 1, [0, 1]))]
    expect: [[8, 9], [1, 2], [0]]

  - name: reversed_walks_backwards
    program: return [list(reversed([1, 2, 3])), list(reversed(range(0, 6, 2)))]
    expect: [[3, 2, 1], [4, 2, 0]]

  - name: loop_sees_items_appended_on_the_way
    program: |
      items = [1]
      for x in items:
          if x < 4:
              items.append(2 * x)
      return items
    expect: [1, 2, 4]

  - name: sum_takes_a_start
    program: return [sum([1, 2], 0.5), sum([[1], [2]], [])]
    expect: [3.5, [1, 2]]

  - name: min_and_max_keep_the_first_tie
    program: return [max([1, -3, 3], key=abs), min(2, -1, 1, key=abs), max([], default=7)]
    expect: [-3, -1, 7]

  - name: max_of_nothing_raises
    program: return max([])
    raises: ValueError

  - name: sorted_is_stable_in_both_directions
    program: |
      items = [3, -1, 1, -3, 2]
      return [sorted(items, key=abs), sorted(items, key=abs, reverse=True)]
    expect: [[-1, 1, 2, 3, -3], [3, -3, 2, -1, 1]]

  - name: sorting_mixed_types_raises
    program: return sorted([1, None])
    raises: TypeError

  - name: iterating_an_array_gives_its_rows
    given: x = np.array([[1, 2], [3, 4], [5, 6]], dtype=np.float32)
    program: return np.stack([row * i for i, row in enumerate(x)])
    expect: [[0.0, 0.0], [3.0, 4.0], [10.0, 12.0]]

  - name: builtin_sum_adds_rows
    given: x = np.array([[1, 2], [3, 4], [5, 6]], dtype=np.float32)
    program: return sum(x)
    expect: [9.0, 12.0]

  - name: builtin_max_picks_an_element
    given: x = np.array([2, 7, -9], dtype=np.int32)
    program: return [max(x), min(x), len(x)]
    expect: [7, -9, 3]

  - name: zero_dimensional_array_is_not_iterable
    given: x = np.array(3, dtype=np.int32)
    program: return [item for item in x]
    raises: TypeError

  - name: fromiter_reads_only_count_items
    program: |
      items = (i * i for i in range(10))
      return [np.fromiter(items, dtype=np.int32, count=3), next(items)]
    expect: [[0, 1, 4], 9]
