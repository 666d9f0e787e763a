# Branches and loops run as in Python, also where the values of an array steer them.
kind: fallback
cases:
  - name: first_true_branch_wins
    program: |
      def sign(x):
          if x < 0:
              return -1
          elif x == 0:
              return 0
          else:
              return 1
      return [sign(-3), sign(0), sign(2)]
    expect: [-1, 0, 1]

  - name: break_and_continue_act_on_the_inner_loop
    program: |
      total = 0
      for i in range(4):
          for j in range(4):
              if j == 1:
                  continue
              if j > i:
                  break
              total += 10 * i + j
      return total
    expect: 147

  - name: loop_else_runs_unless_the_loop_breaks
    program: |
      log = []
      for limit in (2, 9):
          for i in range(3):
              if i == limit:
                  break
          else:
              log.append(limit)
      return log
    expect: [9]

  - name: while_else_runs_when_the_test_fails
    program: |
      n = 3
      while n:
          n -= 1
      else:
          n = 10
      return n
    expect: 10

  - name: break_in_a_loop_else_leaves_the_outer_loop
    program: |
      for i in range(5):
          for j in []:
              pass
          else:
              break
      return i
    expect: 0

  - name: return_leaves_nested_loops
    program: |
      for i in range(9):
          while True:
              return i + 1
    expect: 1

  - name: loop_variable_outlives_the_loop
    program: |
      for i in range(3):
          pass
      return i
    expect: 2

  - name: empty_loop_leaves_its_variable_unbound
    program: |
      for i in []:
          pass
      return i
    raises: UnboundLocalError

  - name: falling_off_the_end_returns_none
    program: x = 1
    expect: null

  - name: and_or_return_an_operand
    program: return [0 or 5, 3 and 4, 0 and 1 // 0, 2 or 1 // 0, [] or 7]
    expect: [5, 4, 0, 2, 7]

  - name: empty_things_are_false
    program: return [bool(x) for x in (0, 0.0, 0j, "", b"", [], (), {}, range(0), None, [0], "0")]
    expect: [false, false, false, false, false, false, false, false, false, false, true, true]

  - name: conditional_evaluates_one_side
    program: return 1 if True else 1 // 0
    expect: 1

  - name: chained_comparison_evaluates_the_middle_once
    program: |
      calls = []
      def middle():
          calls.append(1)
          return 2
      return [1 < middle() < 3, 5 < middle() < 1 // 0, len(calls)]
    expect: [true, false, 2]

  - name: failed_assert_raises
    program: assert 1 > 2, "one is not more than two"
    raises: AssertionError

  - name: passing_assert_skips_its_message
    program: |
      assert 2 > 1, 1 // 0
      return 1
    expect: 1

  - name: raise_takes_an_instance
    program: raise ValueError("bad input")
    raises: ValueError

  - name: raise_takes_a_class
    program: raise KeyError
    raises: KeyError

  - name: raising_a_number_is_a_type_error
    program: raise 3
    raises: TypeError

  - name: branch_on_a_reduction
    given: x = np.array([1, -5, 2], dtype=np.float32)
    program: |
      if np.sum(x) > 0:
          return x * 2
      return x - 1
    expect: [0.0, -6.0, 1.0]

  - name: loop_until_an_array_is_small
    given: x = np.array([40, -9, 3], dtype=np.float32)
    program: |
      while np.max(x) > 4:
          x = x / 2
      return x
    expect: [2.5, -0.5625, 0.1875]

  - name: break_on_an_element
    given: x = np.array([3, 1, -4, 1], dtype=np.int32)
    program: |
      for i in range(4):
          if x[i] < 0:
              break
      return x + i
    expect: [5, 3, -2, 3]

  - name: one_element_array_has_a_truth_value
    given: x = np.array([[0.0]], dtype=np.float32)
    program: return x + 1 if x else x - 1
    expect: [[-1.0]]

  - name: nan_is_true
    given: x = np.array(np.nan, dtype=np.float32)
    program: return 1 if x else 0
    expect: 1

  - name: longer_array_has_no_truth_value
    given: x = np.array([1, 2], dtype=np.int32)
    program: return 1 if x else 0
    raises: ValueError

  - name: chained_comparison_of_arrays_is_ambiguous
    given: x = np.array([1, 2], dtype=np.int32)
    program: return 0 < x < 3
    raises: ValueError

  - name: branch_on_a_shape
    given: x = np.ones((2, 3), dtype=np.float32)
    program: |
      if x.ndim == 2 and x.shape[0] < x.shape[1]:
          x = x.T
      return x
    expect: [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]
