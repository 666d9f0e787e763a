# Dicts keep insertion order, and equal keys are one key. Sets follow the same rule for their items.
kind: fallback
cases:
  - name: order_is_that_of_first_insertion
    program: |
      d = {3: 0, 1: 0}
      d[2] = 0
      d[3] = 9
      return [list(d), list(d.values())]
    expect: [[3, 1, 2], [9, 0, 0]]

  - name: equal_numbers_are_one_key
    program: |
      d = {1: 10, 1.0: 20, True: 30}
      return [len(d), d[1]]
    expect: [1, 30]

  - name: tuples_are_keys
    program: |
      return {(1, 2): 5}[1, 2]
    expect: 5

  - name: list_is_not_a_key
    program: |
      return {[1]: 2}
    raises: TypeError

  - name: missing_key_raises
    program: |
      return {"a": 1}["b"]
    raises: KeyError

  - name: get_and_setdefault
    program: |
      d = {"a": 1}
      return [d.get("a", 5), d.get("b", 5), d.get("b") is None, d.setdefault("a", 7), d.setdefault("c", 7), len(d)]
    expect: [1, 5, true, 1, 7, 2]

  - name: pop_popitem_and_del_remove_entries
    program: |
      d = {1: 10, 2: 20, 3: 30, 4: 40}
      del d[2]
      return [d.pop(1), d.pop(9, 0), list(d.popitem()), list(d)]
    expect: [10, 0, [4, 40], [3]]

  - name: dict_and_update_take_pairs_mappings_and_keywords
    program: |
      d = dict([("a", 1)], b=2)
      d.update({"a": 3}, c=4)
      return list(d.values())
    expect: [3, 2, 4]

  - name: later_entries_win_a_merge
    program: |
      a, b = {1: 1, 2: 2}, {2: 5}
      return [list({**a, **b}.values()), list((b | a).values())]
    expect: [[1, 5], [2, 1]]

  - name: views_follow_the_dict
    program: |
      d = {1: 2}
      items = d.items()
      d[3] = 4
      return [key * value for key, value in items]
    expect: [2, 12]

  - name: equality_ignores_order
    program: |
      return [{1: 2, 3: 4} == {3: 4, 1: 2}, {1: 2} == {1: 3}, 1 in {1: 2}, 2 in {1: 2}]
    expect: [true, false, true, false]

  - name: copy_is_independent
    program: |
      d = {1: 2}
      copy = d.copy()
      d.clear()
      return [len(d), len(copy)]
    expect: [0, 1]

  - name: growing_a_dict_during_a_loop_raises
    program: |
      d = {0: 0}
      for key in d:
          d[key + 1] = 0
    raises: RuntimeError

  - name: sets_drop_repeats_and_combine
    program: |
      a, b = set([1, 2, 2, 3]), {3, 4}
      return [len(a), sorted(a | b), sorted(a & b), sorted(a - b), sorted(a ^ b), {1} < a]
    expect: [3, [1, 2, 3, 4], [3], [1, 2], [1, 2, 4], true]

  - name: dict_holds_arrays
    given: w = np.array([1, 2], dtype=np.float32)
    program: |
      parameters = {"w": w, "b": w * 10}
      return {name: value + 1 for name, value in parameters.items()}
    expect: {w: [2.0, 3.0], b: [11.0, 21.0]}
