# NumPy is what the reference imitates, so it has no rules.
adapter: tenspec_worker.adapters.module:NumPy
install: "{python} -m pip install 'numpy>=2' ml_dtypes"
profile:
  error_classes: true
  wording: true
