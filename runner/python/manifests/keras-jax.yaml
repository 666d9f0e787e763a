# Keras on JAX, with the CPU split into several devices.
extends: keras
adapter: tenspec_worker.adapters.keras_jax:KerasJax
install: "{python} -m pip install keras jax"
env: {KERAS_BACKEND: jax}
profile:
  wording: true
  loosenings:
    - {operations: [divide, round], ulps: 1, reason: XLA divides by a constant or a broadcast number through its reciprocal}
  rules:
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
      reason: Keras narrows 64-bit dtypes to 32 bits
      when: [{kinds: [placement], dtypes: [int64, uint64, float64, complex128]}]
      effect: skip
    - name: scopes-only
      reason: Keras places tensors by scope, and has no move to a named device
      when: [{needs: [explicit_move]}]
      effect: skip
