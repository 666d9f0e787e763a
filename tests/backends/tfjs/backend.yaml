command: [node, worker.js]
install: run `npm ci` beside this file
profile:
  # A tensor is never a view, so other layouts would only repeat the same run.
  layouts: []
  rules:
    - name: missing-dtypes
      reason: TensorFlow.js computes in float32, int32 and bool
      when:
        - operands: [int8, uint8, int16, uint16, uint32, uint64, float16, bfloat16, float64, complex64, complex128, S1]
      effect: unsupported
