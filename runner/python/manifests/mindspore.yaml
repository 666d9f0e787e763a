# NumPy code under mindspore.jit, which compiles the Python around it and leaves each call to NumPy.
adapter: tenspec_worker.adapters.mindspore:MindSpore
install: "{python} -m pip install mindspore"
env:
  # Otherwise every error is also logged with its stack.
  GLOG_v: "4"
profile:
  # Arrays stay NumPy's own, so a layout would test only NumPy.
  layouts: []
