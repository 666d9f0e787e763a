# Functions bind arguments and capture variables as in Python.
kind: fallback
cases:
  - name: arguments_go_by_position_or_keyword
    program: |
      def f(a, b=2, c=3):
          return 100 * a + 10 * b + c
      return [f(1), f(1, c=5), f(c=1, a=2, b=3)]
    expect: [123, 125, 231]

  - name: star_parameters_collect_the_rest
    program: |
      def f(a, *rest, scale=1, **options):
          return [a, len(rest), scale, len(options)]
      return f(1, 2, 3, scale=4, other=5)
    expect: [1, 2, 4, 1]

  - name: star_arguments_spread
    program: |
      def f(a, b, c, d):
          return [a, b, c, d]
      return f(*[1, 2], **{"d": 4, "c": 3})
    expect: [1, 2, 3, 4]

  - name: positional_only_name_is_free_for_keywords
    program: |
      def f(a, /, **options):
          return a + options["a"]
      return f(1, a=2)
    expect: 3

  - name: default_is_evaluated_once
    program: |
      def collect(x, into=[]):
          into.append(x)
          return len(into)
      return [collect(1), collect(2), collect(3, [])]
    expect: [1, 2, 1]

  - name: closure_sees_the_latest_value
    program: |
      scale = 1
      def f(x):
          return scale * x
      scale = 5
      return f(2)
    expect: 10

  - name: lambdas_share_a_loop_variable_unless_it_is_a_default
    program: |
      late = [lambda: i for i in range(3)]
      early = [lambda i=i: i for i in range(3)]
      return [[f() for f in late], [f() for f in early]]
    expect: [[2, 2, 2], [0, 1, 2]]

  - name: each_call_has_its_own_variables
    program: |
      def adder(n):
          return lambda x: x + n
      return [adder(1)(10), adder(2)(10)]
    expect: [11, 12]

  - name: nonlocal_rebinds_the_outer_variable
    program: |
      count = 0
      def bump():
          nonlocal count
          count += 1
      bump()
      bump()
      return count
    expect: 2

  - name: assignment_makes_a_variable_local
    program: |
      x = 1
      def f():
          x += 1
      f()
    raises: UnboundLocalError

  - name: closure_over_an_unbound_variable_raises
    program: |
      def f():
          return later
      f()
      later = 1
    raises: NameError

  - name: variable_shadows_a_builtin
    program: |
      sum = lambda items: -1
      return sum([1, 2])
    expect: -1

  - name: recursion
    program: |
      def fibonacci(n):
          return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
      return fibonacci(10)
    expect: 55

  - name: functions_may_call_each_other
    program: |
      def is_even(n):
          return n == 0 or is_odd(n - 1)
      def is_odd(n):
          return n != 0 and is_even(n - 1)
      return [is_even(10), is_even(7)]
    expect: [true, false]

  - name: missing_argument_raises
    program: |
      return (lambda a, b: a)(1)
    raises: TypeError

  - name: surplus_argument_raises
    program: |
      return (lambda a: a)(1, 2)
    raises: TypeError

  - name: unknown_keyword_raises
    program: |
      return (lambda a: a)(1, b=2)
    raises: TypeError

  - name: argument_given_twice_raises
    program: |
      return (lambda a: a)(1, a=2)
    raises: TypeError

  - name: keyword_only_parameter_takes_no_position
    program: |
      return (lambda *, a: a)(1)
    raises: TypeError

  - name: number_is_not_callable
    program: |
      x = 3
      return x(1)
    raises: TypeError

  - name: numpy_functions_are_values
    given: x = np.array([-1.5, 2.5], dtype=np.float32)
    program: return [f(x) for f in (np.floor, np.ceil, np.negative)]
    expect: [[-2.0, 2.0], [-1.0, 3.0], [1.5, -2.5]]

  - name: bound_method_remembers_its_array
    given: x = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: |
      total = x.sum
      return total(axis=0)
    expect: [4.0, 6.0]

  - name: numpy_functions_take_spread_arguments
    given: x = np.array([[1, 2], [3, 4]], dtype=np.float32)
    program: |
      options = {"axis": 1, "keepdims": True}
      return np.sum(*[x], **options)
    expect: [[3.0], [7.0]]

  - name: closure_captures_an_array
    given: w = np.array([2, -3], dtype=np.float32)
    program: |
      def layer(x):
          return np.maximum(w * x, x)
      return layer(layer(w))
    expect: [8.0, 9.0]
