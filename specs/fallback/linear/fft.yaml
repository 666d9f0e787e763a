# Transforms along one axis. The forward one has a negative exponent and, by default, no factor.
# The input is cut or padded with zeros to n points. Single precision stays single.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: fft_turns_clockwise
    given: x = np.array([0, 1, 0, 0], dtype=np.complex64)
    program: return np.fft.fft(x)
    expect: {$array: ["1+0j", "0-1j", "-1+0j", "0+1j"], dtype: complex64}

  - name: single_precision_at_every_kind_of_length
    each:
      f, dtype: &single
        - [np.fft.fft, complex64]
        - [np.fft.ifft, complex64]
        - [np.fft.rfft, float32]
        - [np.fft.irfft, complex64]
        - [np.fft.hfft, complex64]
        - [np.fft.ihfft, float32]
      shape: [[2], [7], [2, 3, 6], [1031], [0, 4]]
    given: &noise |
      k = np.cumsum(np.ones(shape)).reshape(shape)
      x = (np.sin(k**3) + 1j * np.cos(k**2)).astype(dtype)
    program: return f(x)

  - name: double_precision_stays_double
    each:
      f, dtype:
        - [np.fft.fft, complex128]
        - [np.fft.ifft, complex128]
        - [np.fft.rfft, float64]
        - [np.fft.irfft, complex128]
        - [np.fft.hfft, complex128]
        - [np.fft.ihfft, float64]
      shape: [[12], [257]]
    given: *noise
    program: return f(x)

  - name: long_signals_stay_accurate
    each:
      f, dtype, shape:
        - [np.fft.fft, complex64, [16384]]
        - [np.fft.ifft, complex128, [10007]]
        - [np.fft.rfft, float32, [30030]]
        - [np.fft.irfft, complex64, [4097]]
        - [np.fft.fft, complex64, [1025, 8]]
    given: *noise
    program: return f(x)

  - name: n_cuts_or_pads_the_input
    each: {"f, dtype": *single, shape: [[2, 5]], n: [1, 4, 11]}
    given: *noise
    program: return f(x, n=n)

  - name: any_axis_can_be_transformed
    each: {"f, dtype": *single, shape: [[3, 4, 2]], "axis, n": [[0, null], [-2, 7]]}
    given: *noise
    program: return f(x, n=n, axis=axis)

  - name: norm_divides_by_the_number_of_points
    each: {"f, dtype": *single, shape: [[4]], norm: [backward, ortho, forward]}
    given: *noise
    program: return f(x, n=5, norm=norm)

  - name: real_input_is_taken_as_complex
    each: {f: [np.fft.fft, np.fft.ifft, np.fft.irfft, np.fft.hfft], dtype: [float32, int32]}
    given: x = np.array([3, -1, 4, 1, -5], dtype=dtype)
    program: return f(x)

  - name: rfft_computes_integers_in_double_precision
    given: x = np.array([100, 100, 100, -100], dtype=np.int8)
    program: return np.fft.rfft(x)
    expect: {$array: ["200+0j", "0-200j", "200+0j"], dtype: complex128}

  - name: irfft_ignores_imaginary_parts_that_no_real_signal_has
    given: x = np.array([4 + 9j, 0, 8 - 7j], dtype=np.complex64)
    program: return np.fft.irfft(x)
    expect: [3, -1, 3, -1]

  - name: irfft_undoes_rfft_of_odd_length
    given: x = np.array([3, -1, 4, 1, -5], dtype=np.float32)
    program: return np.fft.irfft(np.fft.rfft(x), n=5)
    expect: [3, -1, 4, 1, -5]

  - name: a_huge_row_does_not_spoil_its_neighbour
    each: {f: [np.fft.fft, np.fft.rfft]}
    given: x = np.array([[1e20, 3e20, -2e20], [1, 2, 4]], dtype=np.float32)
    program: return f(x)

  - name: zero_points_are_refused
    each: {"f, dtype": *single}
    given: x = np.ones(4, dtype=dtype)
    program: return f(x, n=0)
    raises: ValueError

  - name: fft_refuses_an_unknown_norm
    given: x = np.ones(4, dtype=np.complex64)
    program: return np.fft.fft(x, norm="unit")
    raises: ValueError

  - name: fft_refuses_a_missing_axis
    given: x = np.ones(4, dtype=np.complex64)
    program: return np.fft.fft(x, axis=1)
    raises: IndexError

  - name: rfft_refuses_complex_input
    given: x = np.ones(4, dtype=np.complex64)
    program: return np.fft.rfft(x)
    raises: TypeError
