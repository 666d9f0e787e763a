# Keras on TensorFlow, with the CPU split into several devices.
extends: keras
adapter: tenspec_worker.adapters.keras_tensorflow:KerasTensorFlow
install: "{python} -m pip install keras tensorflow"
env:
  KERAS_BACKEND: tensorflow
  # Workers share a GPU, of which each would otherwise reserve nearly all.
  TF_FORCE_GPU_ALLOW_GROWTH: "true"
profile:
  loosenings:
    - {operations: [reciprocal], dtypes: [float32], ulps: 2, reason: Eigen refines an approximate reciprocal once}
  rules:
    - name: missing-kernels
      reason: TensorFlow does not implement these functions for these dtypes
      when:
        - operands: [complex64, complex128]
          operations: [less, less_equal, greater, greater_equal, maximum, minimum, fmax, fmin, max, min, argmax, argmin,
                       sort, argsort, searchsorted, unique, isin, median, round, isnan, isinf, isfinite, nan_to_num,
                       nanvar, nanstd, nancumsum, nancumprod, cross, linalg.cholesky, linalg.pinv, linalg.matrix_rank,
                       nanmax, nanmin, nanargmax, nanargmin, correlate]
        - {operations: ["less*", "greater*", maximum, minimum, fmax, fmin], arguments: [x1=complex, x2=complex]}
        - operations: [add, multiply, floor_divide, power, conjugate, "bitwise_*", left_shift, less, less_equal, greater,
                       greater_equal, maximum, minimum, fmax, fmin, einsum, kron, unique, matmul, real, round,
                       right_shift]
          operands: [bool]
          unless: [{needs: [mixed_dtypes]}, {needs: [promoting_scalar]}]
        - {operations: [negative, geomspace], operands: [uint8, uint16, uint32, uint64]}
        - {operations: [absolute], needs: [operator], operands: [bool, uint8, uint16, uint32, uint64]}
        - {operations: [power], needs: [operator], operands: [uint8, uint16, uint32, uint64]}
        - {operations: [sign, fmod], operands: [uint64]}
        - {operations: [arange, linalg.matrix_power], dtypes: [uint8]}
        - {operations: [tile], operands: [uint16]}
        - {operations: [i0, "linalg.*"], operands: [bfloat16], unless: [{operations: [linalg.norm, linalg.matrix_power]}]}
        - {operations: [linalg.matrix_power, left_shift, right_shift], operands: [bool], unless: [{needs: [mixed_dtypes]}]}
        - {operations: [divide, matmul], needs: [operator], operands: [bool, uint64]}
        - {operations: [digitize], operands: [uint64]}
        - operations: [linalg.cholesky, linalg.inv, linalg.det, linalg.slogdet, linalg.solve, linalg.qr, linalg.pinv,
                       linalg.matrix_rank, linalg.eigh, linalg.svd]
          operands: &integers [bool, uint8, uint16, uint32, uint64, int8, int16, int32, int64]
        - {operations: [linalg.matrix_power], operands: *integers, arguments: [n=negative]}
      effect: unsupported
    - name: five-axes
      reason: TensorFlow says that it does not yet broadcast along more than five axes
      when: [{needs: [high_rank_broadcast]}]
      effect: unsupported
    - name: like-stacks
      reason: Keras documents `solve` for stacks of one shape, and TensorFlow does not broadcast them
      when: [{operations: [linalg.solve], arguments: [a=nd]}]
      effect: unsupported
    - name: missing-arguments
      reason: TensorFlow pads only with a constant or a mirror image
      when:
        - {operations: [pad], arguments: [mode], unless: [{arguments: [mode=constant, mode=reflect, mode=symmetric]}]}
      effect: unsupported
    - name: own-operators
      reason: operators and subscripts are TensorFlow's own, which are fewer, never promote and take no index arrays
      when:
        - {needs: [operator], operations: [divmod, positive, left_shift, right_shift]}
        - {needs: [operator], operations: [matmul], arguments: [x1=1d, x2=1d]}
        - {needs: [operator], operations: [square], operands: [bool]}
        - needs: [operator, mixed_dtypes]
        - needs: [operator, list_operand]
        - {needs: [operator], arguments: [x1=true, x1=false, x2=true, x2=false], unless: [{operands: [bool]}]}
        - needs: [operator, promoting_scalar]
        - needs: [array_index]
        - needs: [mask_index, mixed_index]
        - needs: [mask_index, list_operand]
        - {operations: ["[]"], arguments: [index=true, index=false]}
      effect: skip
    - name: ordered-zeros
      reason: to get around flushed subnormals, Keras has argmax and argmin take -0 to be less than 0
      when: [{operations: ["*argmax", "*argmin"], needs: [negative_zero]}]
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
