# fftfreq and rfftfreq give each bin's frequency. fftshift moves the zero frequency to the middle and
# ifftshift moves it back; they differ only on axes of odd length.
kind: fallback
cases:
  - name: fftfreq_counts_the_middle_bin_as_negative
    program: return np.fft.fftfreq(4)
    expect: [0, 0.25, -0.5, -0.25]

  - name: rfftfreq_counts_the_middle_bin_as_positive
    program: return np.fft.rfftfreq(4)
    expect: [0, 0.25, 0.5]

  - name: frequencies_divide_by_the_spacing
    each: {f: [np.fft.fftfreq, np.fft.rfftfreq], "n, d": [[1, 1.0], [2, 2], [5, 0.1], [6, -0.3], [1025, 0.001]]}
    program: return f(n, d=d)

  - name: the_number_of_points_must_be_an_integer
    each: {f: [np.fft.fftfreq, np.fft.rfftfreq]}
    program: return f(2.5)
    raises: ValueError

  - name: fftshift_centres_the_first_element
    given: x = np.array([0, 1, 2, -2, -1], dtype=np.int32)
    program: return np.fft.fftshift(x)
    expect: [-2, -1, 0, 1, 2]

  - name: ifftshift_brings_the_centre_to_the_front
    given: x = np.array([-2, -1, 0, 1, 2], dtype=np.int32)
    program: return np.fft.ifftshift(x)
    expect: [0, 1, 2, -2, -1]

  - name: every_axis_is_shifted_by_default
    each:
      f: [np.fft.fftshift, np.fft.ifftshift]
      dtype, shape: [[float32, [3, 4]], [complex64, [1, 3, 2]], [float64, [0, 3]], [float32, [1025]]]
    given: &counting x = np.cumsum(np.ones(shape)).reshape(shape).astype(dtype)
    program: return f(x)

  - name: only_the_given_axes_are_shifted
    each: {f: [np.fft.fftshift, np.fft.ifftshift], dtype: [float32], shape: [[3, 2, 5]], axes: [0, -1, [2, 1]]}
    given: *counting
    program: return f(x, axes=axes)

  - name: a_missing_axis_is_refused
    each: {f: [np.fft.fftshift, np.fft.ifftshift]}
    given: x = np.ones(3, dtype=np.float32)
    program: return f(x, axes=1)
    raises: IndexError
