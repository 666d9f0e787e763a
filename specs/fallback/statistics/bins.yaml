# A bin holds its left edge and not its right, except that a histogram's last bin holds both.
# `bincount` has a bin for each integer up to the largest, and `digitize` numbers the bins from 1.
kind: fallback
cases:
  - name: histogram_spans_the_data_with_ten_bins
    each: {dtype: [uint8, int32, int64, float32, float64]}
    given: x = np.array([[3, 43, 8, 9], [20, 21, 30, 42]], dtype=dtype)
    program: return np.histogram(x)

  - name: histogram_closes_only_its_last_bin
    each: {dtype: [int32, float32, float64]}
    given: x = np.array([-5, -4, -2, -2, 0, 1, 2, 4, 4, 4, 5], dtype=dtype)
    program: return np.histogram(x, bins=4, range=(-4, 4))
    expect: {$tuple: [[1, 2, 2, 4], [-4, -2, 0, 2, 4]]}

  - name: histogram_takes_uneven_edges
    each: {dtype: [int32, float32, float64]}
    given: |
      x = np.array([-1, 0, 1, 1, 2, 7, 10, 11], dtype=dtype)
      edges = np.array([0, 1, 5, 6, 10], dtype=dtype)
    program: return np.histogram(x, bins=edges)
    expect: {$tuple: [[1, 3, 0, 2], [0, 1, 5, 6, 10]]}

  - name: histogram_tells_neighbouring_doubles_apart
    given: x = np.array([1 - 1e-15, 1, 2, 2 + 1e-15, -1e-300])
    program: return np.histogram(x, bins=2, range=(0, 2))
    expect: {$tuple: [[1, 2], [0, 1, 2]]}

  - name: histogram_adds_weights_in_their_dtype
    each: {dtype: [int32, float32, float64]}
    given: |
      x = np.array([0.5, 3.5, 0.25, 9, 2], dtype=np.float32)
      w = np.array([2.5, -3, 4, 100, 7]).astype(dtype)
    program: return np.histogram(x, bins=4, range=(0, 4), weights=w)

  - name: histogram_density_integrates_to_one
    given: |
      x = np.array([0.5, 0.75, 2, 3, 7, 50])
      edges = np.array([0, 1, 4, 8], dtype=np.float64)
      w = np.array([1, 2, 3, 4, 5, 6], dtype=np.float64)
    program: |
      return (np.histogram(x, bins=edges, density=True), np.histogram(x, bins=2, range=(0, 8), density=True),
              np.histogram(x, bins=edges, weights=w, density=True))

  - name: histogram_makes_up_a_range_that_the_data_lack
    each: {"data, counts, edges": [[[3, 3], [0, 2], [2.5, 3, 3.5]], [[], [0, 0], [0, 0.5, 1]]]}
    given: x = np.array(data, dtype=np.float32)
    program: return np.histogram(x, bins=2)
    expect: {$tuple: [$counts, $edges]}

  - name: histogram_with_a_range_leaves_out_nan_and_infinity
    given: x = np.array([np.nan, 0.5, np.inf, 1.5, -np.inf], dtype=np.float32)
    program: return np.histogram(x, bins=2, range=(0, 2))
    expect: {$tuple: [[1, 1], [0, 1, 2]]}

  - name: histogram_estimates_the_number_of_bins
    each: {rule: [auto, doane, fd, rice, scott, sqrt, stone, sturges]}
    given: x = np.sqrt(np.arange(50) * 37 % 101 + 0.3) ** 3
    program: return np.histogram(x, bins=rule)

  - name: histogram_counts_a_long_input
    given: x = (np.arange(70001) * 7 % 64 + 0.5).astype(np.float32)
    program: return np.histogram(x, bins=8, range=(0, 64))

  - name: histogram_refuses
    each: {"data, bins, limits": [[[1, 2], 0, null], [[1, .nan], 2, null], [[1, 2], 2, [3, 1]], [[1, 2], [0, 2, 1], null]]}
    given: x = np.array(data, dtype=np.float32)
    program: return np.histogram(x, bins=bins, range=limits)
    raises: ValueError

  - name: bincount_counts_each_integer
    each: {dtype: [int8, uint8, int16, uint16, int32, uint32, int64]}
    given: x = np.array([4, 1, 1, 6, 4, 1], dtype=dtype)
    program: return np.bincount(x)
    expect: {$array: [0, 3, 0, 0, 2, 0, 1], dtype: int64}

  - name: bincount_minlength_only_lengthens
    each: {"data, minlength, counts": [[[0, 2], 5, [1, 0, 1, 0, 0]], [[0, 2], 2, [1, 0, 1]], [[], 2, [0, 0]], [[], 0, []]]}
    given: x = np.array(data, dtype=np.int32)
    program: return np.bincount(x, minlength=minlength)
    expect: $counts

  - name: bincount_adds_weights_as_doubles
    each: {dtype: [int32, float32, float64]}
    given: |
      x = np.array([2, 0, 2, 2, 3], dtype=np.int32)
      w = np.array([16777216, -2.5, 1, 0.1, 7]).astype(dtype)
    program: return np.bincount(x, weights=w)

  - name: bincount_passes_the_limits_of_a_byte
    given: x = np.append(np.arange(70001) % 3, 255).astype(np.uint8)
    program: return np.bincount(x)

  - name: bincount_refuses
    each: {"data, dtype, error": [[[1, -1], int32, ValueError], [[[1]], int32, ValueError], [[1], float32, TypeError]]}
    given: x = np.array(data, dtype=dtype)
    program: return np.bincount(x)
    raises: $error

  - name: digitize_with_rising_and_falling_edges
    each: {dtype: [uint8, int32, float32, float64], step: [1, -1]}
    given: |
      x = np.array([[0, 1, 2, 3], [5, 7, 9, 10]], dtype=dtype)
      edges = np.array([1, 3, 3, 9], dtype=dtype)[::step]
    program: return np.digitize(x, edges), np.digitize(x, edges, right=True)

  - name: digitize_puts_nan_last
    given: |
      x = np.array([np.nan, np.inf, -np.inf, -0.0], dtype=np.float32)
      edges = np.array([-1, 0, 1], dtype=np.float32)
    program: return np.digitize(x, edges)
    expect: [3, 3, 0, 2]

  - name: digitize_compares_in_the_common_dtype
    given: |
      x = np.array([-0.5, 0.5, 1.5], dtype=np.float32)
      edges = np.array([0, 1], dtype=np.int32)
    program: return np.digitize(x, edges, right=True)
    expect: [0, 1, 2]

  - name: digitize_refuses_edges_that_turn
    program: return np.digitize(np.array([1.0]), np.array([0.0, 2.0, 1.0]))
    raises: ValueError
