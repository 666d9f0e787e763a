# NumPy, noting the kinds of argument that it meets in the file that the environment variable TENSPEC_TRACE names.
adapter: planted.tracing:Tracing
profile:
  name: tracing
  error_classes: true
