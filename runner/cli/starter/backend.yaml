# How to start your library, and where it differs from NumPy on purpose.
# Put your own module in place of numpy, or extend a shipped adapter such as torch or jax.
extends: python:numpy

profile:
  # Set this to false if your errors have other classes than NumPy's.
  error_classes: true

  # A case that a rule touches is reported under the rule's name, and not as a bug.
  # rules:
  #   - name: no-complex
  #     reason: there are no complex numbers yet
  #     when: [{dtypes: [complex64, complex128]}]
  #     effect: unsupported

  # loosenings:
  #   - {operations: [tanh], dtypes: [float32], ulps: 8, reason: a rational approximation}
