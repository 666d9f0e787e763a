# Eager PyTorch. `np` is torch._numpy, the layer through which torch itself runs NumPy code.
adapter: tenspec_worker.adapters.torch:Torch
install: "{python} -m pip install torch numpy"
profile:
  layouts: [transposed, strided, offset, broadcast]
  rules:
    - name: no-scalar-types
      reason: a scalar is a 0-d array, and belongs to no class of Python's or NumPy's scalars
      when: [{needs: [scalar_not_array]}]
      effect: skip
    - name: limited-dtypes
      reason: torch has few kernels for unsigned integers above 8 bits, and no text arrays
      when: [{dtypes: [uint16, uint32, uint64, S1]}]
      effect: unsupported
    - name: no-negative-steps
      reason: a tensor cannot have a negative stride
      when: [{needs: [negative_step]}]
      effect: unsupported
    - name: scalars-are-views
      reason: an element of a tensor is a 0-d view, which an augmented assignment changes
      when: [{needs: [rebound_scalar]}]
      effect: skip
    - name: fixed-shapes
      reason: the shape of a tensor cannot be assigned
      when: [{needs: [assigned_shape]}]
      effect: unsupported
    - name: undefined-integer-input
      reason: integer division by zero is an error, and shifts past the width are undefined
      when: [{needs: [integer_division_by_zero]}, {needs: [oversized_shift]}]
      effect: skip
    - name: own-promotion
      reason: integers that meet or become floats take another width than in NumPy
      when: [{needs: [mixed_kinds]}, {needs: [integer_to_float]}, {needs: [widened_accumulator]}]
      effect: ignore_dtype
    - name: double-precision-transforms
      reason: as in NumPy 1, Fourier transforms are computed and returned in double precision
      when: [{operations: ["fft.*"], operands: [float16, float32, complex64]}]
      effect: ignore_dtype
    - name: standard-special-values
      reason: the Array API standard and NumPy differ on some infinite operands
      when: [{needs: [departs_from_standard]}]
      effect: accept_standard
    - name: cpu-by-default
      reason: new tensors go to the CPU even where there is a GPU, so there is no fallback to warn of
      when: [{needs: [default_gpu]}, {needs: [warning]}]
      effect: skip
    - name: conversion-stays
      reason: outside a scope, as_tensor leaves a tensor where it is, and it never gives a meta tensor values
      when: [{needs: [convert_moves]}]
      effect: skip
    - name: one-cpu
      reason: torch has one CPU device, and ignores its index
      when: [{needs: [missing_cpu]}]
      effect: skip
    - name: numbers-are-devices
      reason: torch.device also takes an index or bytes
      when: [{needs: [device_not_text]}]
      effect: skip
    - name: amd-variables
      reason: only the ROCm build reads AMD's visibility variables
      when: [{needs: [amd_environment]}]
      effect: skip
