# Transforms along several axes, all of them by default. s gives the points for each of the axes, and a
# real transform halves the axis that is named last.
# Generated inputs are complex; a real dtype keeps their real parts.
kind: fallback
cases:
  - name: every_axis_is_transformed_by_default
    each:
      f, dtype: &single [[np.fft.fftn, complex64], [np.fft.ifftn, complex64], [np.fft.rfftn, float32], [np.fft.irfftn, complex64]]
      shape: [[5], [2, 3, 4], [33, 18]]
    given: &noise |
      k = np.cumsum(np.ones(shape)).reshape(shape)
      x = (np.sin(k**3) + 1j * np.cos(k**2)).astype(dtype)
    program: return f(x)

  - name: double_precision_stays_double
    each:
      f, dtype: [[np.fft.fftn, complex128], [np.fft.ifftn, complex128], [np.fft.rfftn, float64], [np.fft.irfftn, complex128]]
      shape: [[3, 5]]
    given: *noise
    program: return f(x)

  - name: axes_are_taken_in_the_order_given
    each: {"f, dtype": *single, shape: [[3, 2, 4]], axes: [[1], [-1, 0]]}
    given: *noise
    program: return f(x, axes=tuple(axes))

  - name: s_cuts_or_pads_each_axis
    each: {"f, dtype": *single, shape: [[3, 4]], "s, axes": [[[2, 5], [0, 1]], [[3, 4], [1, 0]], [[-1, 3], [0, 1]]]}
    given: *noise
    program: return f(x, s=tuple(s), axes=tuple(axes))

  - name: norm_counts_the_points_of_the_transformed_axes
    each: {"f, dtype": *single, shape: [[2, 3, 3]], norm: [ortho, forward]}
    given: *noise
    program: return f(x, s=(2, 5), axes=(1, 2), norm=norm)

  - name: s_and_axes_must_be_equally_long
    each: {"f, dtype": *single}
    given: x = np.ones((2, 2), dtype=dtype)
    program: return f(x, s=(2, 2), axes=(0,))
    raises: ValueError
