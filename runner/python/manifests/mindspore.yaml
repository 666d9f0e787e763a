# NumPy code under mindspore.jit, which compiles the Python around it and leaves each call to NumPy.
adapter: tenspec_worker.adapters.mindspore:MindSpore
install: "{python} -m pip install mindspore"
env:
  # Otherwise every error is also logged with its stack.
  GLOG_v: "4"
profile:
  # Arrays stay NumPy's own, so a layout would test only NumPy.
  layouts: []
  rules:
    - name: operators-for-tensors
      reason: graph mode defines `@`, `~` and unary `+` only for its own numbers and tensors
      when: [{needs: [operator], operations: [matmul, invert, positive], unless: [{needs: [zero_dimensional]}]}]
      effect: unsupported
    - name: no-scalar-types
      reason: a NumPy scalar becomes a Python number, and belongs to no class of NumPy's scalars
      when: [{needs: [scalar_not_array]}]
      effect: skip
    - name: scalars-are-python-numbers
      reason: a NumPy scalar comes back as a Python number, and a Tensor of a Python float is float32
      when:
        - needs: [narrow_scalar]
        # `Tensor` is the other spelling of `array`.
        - {operations: [array], needs: [zero_dimensional], unless: [{spellings: [array]}]}
        - {operations: [array], dtypes: [float64], needs: [no_array_operand], unless: [{spellings: [array]}]}
      effect: ignore_dtype
