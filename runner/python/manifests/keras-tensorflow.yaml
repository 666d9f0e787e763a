# Keras on TensorFlow, with the CPU split into several devices.
adapter: tenspec_worker.adapters.keras_tensorflow:KerasTensorFlow
install: "{python} -m pip install keras tensorflow"
env: {KERAS_BACKEND: tensorflow}
profile:
  rules:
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
    - name: soft-placement
      reason: an operation whose device is missing runs on another one
      when: [{needs: [missing_cpu]}, {needs: [missing_gpu]}, {needs: [unknown_device_kind]}]
      effect: skip
    - name: own-names
      reason: TensorFlow's names are patterns, which may be partial, merge with the outer scope or clear it
      when:
        - needs: [malformed_device_name]
        - needs: [bare_name_in_scope]
        - needs: [scope_of_none]
        - needs: [cuda_name]
      effect: skip
    - name: scopes-only
      reason: Keras places tensors by scope, and has no move to a named device
      when: [{needs: [explicit_move]}]
      effect: skip
