# Random values are free; their dtype, shape and range are not. Each bound on a mean or a spread is
# more than ten standard errors wide.
kind: fallback
cases:
  - name: random_lies_in_the_unit_interval
    program: return np.random.random((2, 500))
    expect: {$any: {dtype: float64, shape: [2, 500], min: 0, max: 1}}
  - name: rand_takes_lengths_as_arguments
    program: return np.random.rand(3, 1, 200)
    expect: {$any: {dtype: float64, shape: [3, 1, 200], min: 0, max: 1}}
  - name: randn_takes_lengths_as_arguments
    program: return np.random.randn(2, 3)
    expect: {$any: {dtype: float64, shape: [2, 3]}}
  - name: uniform_lies_between_its_bounds
    program: |
      x = np.random.uniform(-3, -1, size=10000)
      return x.shape, bool(-3 <= np.min(x) < -2.9), bool(-1.1 < np.max(x) <= -1), bool(abs(np.mean(x) + 2) < 0.1)
    expect: {$tuple: [{$tuple: [10000]}, true, true, true]}
  - name: fills_the_unit_interval
    each: {f: [np.random.random, np.random.rand]}
    program: |
      x = f(10000)
      return [bool(0 <= np.min(x) < 0.01), bool(0.99 < np.max(x) < 1), bool(abs(np.mean(x) - 0.5) < 0.05)]
    expect: [true, true, true]
  - name: normal_has_its_mean_and_deviation
    program: |
      x = np.random.normal(5, 3, size=20000)
      return [bool(abs(np.mean(x) - 5) < 0.3), bool(abs(np.std(x) - 3) < 0.2), bool(np.max(x) > 13)]
    expect: [true, true, true]
  - name: randn_is_standard_normal
    program: |
      x = np.random.randn(20000)
      return [bool(abs(np.mean(x)) < 0.1), bool(abs(np.std(x) - 1) < 0.1), bool(np.min(x) < -2.5)]
    expect: [true, true, true]
  - name: normal_without_spread_is_its_mean
    program: return np.random.normal([1.5, -2], 0, size=(2, 2))
    expect: [[1.5, -2], [1.5, -2]]
  - name: uniform_broadcasts_its_bounds
    program: return np.floor(np.random.uniform([[0], [10]], [[0.5, 0.75], [10.5, 10.75]]))
    expect: [[0, 0], [10, 10]]
  - name: randint_includes_low_and_excludes_high
    each: {dtype: [int8, int32, int64]}
    program: |
      x = np.random.randint(-2, 3, size=2000, dtype=dtype)
      return np.min(x), np.max(x)
    expect: {$tuple: [{$array: -2, dtype: $dtype}, {$array: 2, dtype: $dtype}]}
  - name: randint_with_one_bound_starts_at_zero
    program: |
      x = np.random.randint(4, size=(20, 100))
      return x.shape, np.min(x), np.max(x)
    expect: {$tuple: [{$tuple: [20, 100]}, 0, 3]}
  - name: randint_is_exact_beyond_a_double
    program: return np.random.randint(2**62 + 1, 2**62 + 2, size=2)
    expect: [4611686018427387905, 4611686018427387905]
  - name: no_size_gives_a_python_number
    program: |
      floats = [np.random.random(), np.random.rand(), np.random.randn(), np.random.normal(), np.random.uniform()]
      return all([isinstance(x, float) for x in floats]) and isinstance(np.random.randint(5), int)
    expect: true
  - name: size_may_be_empty
    program: return np.random.random((0, 2)), np.random.normal(size=0), np.random.randint(3, size=(2, 0))
  - name: seed_repeats_the_sequence
    each: {f: [np.random.rand, np.random.randn]}
    program: |
      np.random.seed(7)
      first, second = f(20), f(20)
      np.random.seed(7)
      again = f(20)
      np.random.seed(8)
      return [bool(np.all(first == other)) for other in (again, second, f(20))]
    expect: [true, false, false]
  - name: randint_needs_low_below_high
    program: return np.random.randint(3, 3, size=2)
    raises: ValueError
  - name: normal_refuses_a_negative_scale
    program: return np.random.normal(0, -1, size=2)
    raises: ValueError
