# Lists, tuples, strings and bytes index, slice and compare as in Python.
kind: fallback
cases:
  - name: negative_index_counts_from_the_end
    program: return [[1, 2, 3][-1], (1, 2, 3)[-3], b"abc"[-1]]
    expect: [3, 1, 99]

  - name: index_past_the_end_raises
    program: return [1, 2][2]
    raises: IndexError

  - name: float_index_raises
    program: return [1, 2][1.0]
    raises: TypeError

  - name: slices_clamp_their_bounds
    program: |
      items = [0, 1, 2, 3, 4]
      return [items[1:99], items[-99:2], items[3:1], items[::2], items[::-2], items[3:0:-1]]
    expect: [[1, 2, 3, 4], [0, 1], [], [0, 2, 4], [4, 2, 0], [3, 2, 1]]

  - name: slice_is_a_value
    program: |
      every_other = slice(1, None, 2)
      return [[0, 1, 2, 3][every_other], every_other.step]
    expect: [[1, 3], 2]

  - name: slice_step_cannot_be_zero
    program: return [1, 2][::0]
    raises: ValueError

  - name: slice_is_a_shallow_copy
    program: |
      inner = [1]
      outer = [inner, 2]
      copy = outer[:]
      copy[1] = 9
      inner.append(5)
      return [outer, copy]
    expect: [[[1, 5], 2], [[1, 5], 9]]

  - name: slice_assignment_may_change_the_length
    program: |
      items = [0, 1, 2, 3]
      items[1:3] = [7]
      items[:0] = (8, 9)
      return items
    expect: [8, 9, 0, 7, 3]

  - name: extended_slice_assignment_keeps_the_length
    program: |
      items = [0, 1, 2, 3]
      items[::-2] = [7, 8]
      return items
    expect: [0, 8, 2, 7]

  - name: extended_slice_needs_as_many_items
    program: |
      items = [0, 1, 2, 3]
      items[::2] = [7]
    raises: ValueError

  - name: del_removes_items_and_slices
    program: |
      items = list(range(8))
      del items[0], items[::3]
      return items
    expect: [2, 3, 5, 6]

  - name: repetition_shares_the_items
    program: |
      rows = [[0]] * 2
      rows[0].append(1)
      return [rows, [1] * -1, 2 * [3]]
    expect: [[[0, 1], [0, 1]], [], [3, 3]]

  - name: list_and_tuple_do_not_add
    program: return [1] + (2,)
    raises: TypeError

  - name: tuple_cannot_be_changed
    program: |
      pair = (1, 2)
      pair[0] = 3
    raises: TypeError

  - name: sequences_compare_item_by_item
    program: return [[1, 2] < [1, 3], (1, 2) < (1, 2, 0), [1, 2] == [1.0, 2.0], [1] == (1,), [[2]] > [[1, 5]]]
    expect: [true, true, true, false, true]

  - name: is_tells_copies_apart
    program: |
      a = [1]
      b = a
      return [a is b, a is a[:], a == a[:], a is not None]
    expect: [true, false, true, true]

  - name: in_searches_by_equality
    program: return [2.0 in [1, 2], 3 not in (1, 2), [1] in [[1]], "ell" in "hello"]
    expect: [true, true, true, true]

  - name: append_extend_and_insert_grow_a_list
    program: |
      items = [1]
      items.append(2)
      items.extend(range(3, 5))
      items.insert(-1, 9)
      items.insert(99, 8)
      return items
    expect: [1, 2, 3, 9, 4, 8]

  - name: pop_and_remove_shrink_a_list
    program: |
      items = [1, 2, 3, 2, 5]
      items.remove(2)
      return [items.pop(), items.pop(0), items]
    expect: [5, 1, [3, 2]]

  - name: pop_from_an_empty_list_raises
    program: return [].pop()
    raises: IndexError

  - name: index_and_count
    program: |
      items = (5, 6, 5, 5)
      return [items.index(5), items.index(5, 1), items.count(5)]
    expect: [0, 2, 3]

  - name: index_of_a_missing_item_raises
    program: return [1].index(2)
    raises: ValueError

  - name: sort_and_reverse_work_in_place
    program: |
      items = [2, 3, 1]
      before = items.copy()
      result = items.sort(key=lambda x: -x)
      before.reverse()
      return [items, before, result is None]
    expect: [[3, 2, 1], [1, 3, 2], true]

  - name: list_has_no_array_attributes
    program: return [1, 2].shape
    raises: AttributeError

  - name: strings_count_characters
    program: |
      text = "naïve"
      return [len(text), text[2] == "ï", text[::-1] == "evïan", "a" * 2 + "b" == "aab", "Z" < "a"]
    expect: [5, true, true, true, true]

  - name: string_methods
    program: return ["-".join(["a", "b"]).upper() == "A-B", "float32".startswith("float"), "int8".endswith("16")]
    expect: [true, true, false]

  - name: str_writes_numbers
    program: return [str(-12) == "-12", str(0.1) == "0.1", str(1e16) == "1e+16", str(2.0) == "2.0", str(1e-5) == "1e-05"]
    expect: [true, true, true, true, true]

  - name: str_of_a_float_breaks_a_tie_toward_the_even_digit
    program: return str(232901639563850.125) == "232901639563850.12"
    expect: true

  - name: count_past_64_bits_raises
    program: return [] * 2 ** 70
    raises: OverflowError

  - name: bytes_hold_integers
    program: return [list(b"\x00A\xff"), list(bytes([1, 2]) + b"\x03"), len(b"abc"[1:])]
    expect: [[0, 65, 255], [1, 2, 3], 2]

  - name: isinstance_follows_the_class_tree
    program: return [isinstance(True, int), isinstance(1, float), isinstance(1.0, (int, float)), isinstance((), list)]
    expect: [true, false, true, false]
