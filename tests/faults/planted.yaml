# NumPy and imaginary devices, with the fault that the environment variable TENSPEC_FAULT names.
adapter: planted.backend:Planted
profile:
  name: planted
  error_classes: true
