# Windows are symmetric, not periodic: the first and last points are the two ends. One point is 1.
kind: fallback
cases:
  - name: bartlett_is_a_triangle
    program: return np.bartlett(5)
    expect: [0, 0.5, 1, 0.5, 0]

  - name: windows_have_their_shape_at_any_length
    each: {f: [np.bartlett, np.blackman, np.hamming, np.hanning], points: [0, 1, 2, 7, 8, 1025]}
    program: return f(points)

  - name: a_negative_length_gives_nothing
    each: {f: [np.bartlett, np.blackman, np.hamming, np.hanning]}
    program: return f(-3)
    expect: []

  - name: kaiser_narrows_as_beta_grows
    each: {"points, beta": [[0, 5.0], [1, 5.0], [2, 5.0], [5, 0.0], [7, 0.5], [8, 8.6], [9, 30.0], [6, -3.0], [1025, 14.0]]}
    program: return np.kaiser(points, beta)
