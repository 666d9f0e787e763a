name: candle
version: 0.11.1
layouts: [transposed, offset, broadcast]
rules:
  - name: missing-dtypes
    reason: candle has no int8, uint16, uint64, complex or text tensors
    when: [{dtypes: [int8, uint16, uint64, complex64, complex128, S1]}]
    effect: unsupported
