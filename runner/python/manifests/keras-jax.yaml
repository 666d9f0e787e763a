# Keras on JAX, with the CPU split into several devices.
extends: keras
adapter: tenspec_worker.adapters.keras_jax:KerasJax
install: "{python} -m pip install keras jax"
env:
  KERAS_BACKEND: jax
  # As for `jax`: workers share a GPU, and products keep their precision on it.
  XLA_PYTHON_CLIENT_PREALLOCATE: "false"
  JAX_DEFAULT_MATMUL_PRECISION: highest
profile:
  wording: true
  loosenings:
    - {operations: [divide, round], ulps: 1, reason: XLA divides by a constant or a broadcast number through its reciprocal}
  rules:
    - name: missing-kernels
      reason: JAX does not rank complex numbers
      when: [{operations: ["*argmax", "*argmin", median], operands: [complex64, complex128]}]
      effect: unsupported
    - name: own-operators
      reason: operators and subscripts are JAX's own, which refuse lists
      when: [{needs: [operator, list_operand]}, {needs: [list_operand], operations: ["[]"]}]
      effect: skip
    - name: unchecked-values
      reason: JAX's compiled code cannot raise for a singular matrix or a negative count
      when:
        - {operations: [linalg.inv, linalg.solve], errors: [LinAlgError]}
        - {operations: [linalg.matrix_power], arguments: [n=negative], errors: [LinAlgError]}
        - {operations: [repeat], arguments: [repeats=list, repeats=1d], errors: [ValueError]}
      effect: skip
    - name: ordered-zeros
      reason: to get around flushed subnormals, Keras has argmax and argmin take -0 to be less than 0
      when: [{operations: ["*argmax", "*argmin"], needs: [negative_zero]}]
      effect: skip
    - name: symmetrised-input
      reason: JAX averages a matrix with its conjugate transpose, where NumPy reads one triangle
      when: [{needs: [one_triangle]}]
      effect: skip
    - name: no-meta-device
      reason: only torch has a meta device
      when: [{needs: [meta_device]}]
      effect: skip
    - name: silent-fallback
      reason: Keras leaves the visibility of GPUs to its backend, and warns of nothing
      when: [{needs: [installed_gpus]}, {needs: [warning]}]
      effect: skip
    - name: runs-on-current-device
      reason: an operation runs on the current device, wherever its operands are
      when: [{needs: [operand_elsewhere]}]
      effect: skip
    - name: conversion-never-moves
      reason: convert_to_tensor leaves a tensor where it is
      when: [{needs: [convert_moves]}]
      effect: skip
    - name: lenient-names
      reason: an index is read with Python's int, which takes spaces, signs and leading zeros
      when: [{needs: [malformed_device_name]}]
      effect: skip
    - name: narrow-tensors
      reason: on JAX, data is narrowed to 32 bits unless its dtype is named
      when: [{kinds: [placement], dtypes: [int64, uint64, float64, complex128]}]
      effect: skip
    - name: scopes-only
      reason: Keras places tensors by scope, and has no move to a named device
      when: [{needs: [explicit_move]}]
      effect: skip
