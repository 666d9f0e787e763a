# Keras on PyTorch. Where GPUs are missing, torch's fake tensors stand in.
extends: keras
adapter: tenspec_worker.adapters.keras_torch:KerasTorch
install: "{python} -m pip install keras torch"
env: {KERAS_BACKEND: torch}
profile:
  wording: true
  layouts: [transposed, strided, offset, broadcast]
  remove_rules: [flushed-subnormals]
  loosenings:
    - {operations: [sqrt], dtypes: [float32, float64], ulps: 1, reason: "square roots come from MKL, which is within 1 ULP"}
  rules:
    - name: missing-kernels
      reason: torch does not implement these functions for these dtypes
      when:
        - operands: [complex64, complex128]
          operations: [less, less_equal, greater, greater_equal, maximum, minimum, fmax, fmin, max, min, argmax, argmin,
                       sort, argsort, searchsorted, unique, isin, median, sign, round, nansum, nanmean, nanvar,
                       nanstd, nanmax, nanmin, nanargmax, nanargmin, correlate]
        - {operations: [imag], unless: [{operands: [complex64, complex128]}]}
        - {operations: [geomspace], dtypes: [complex64, complex128]}
        - operations: [floor_divide, power, left_shift, einsum]
          operands: [bool]
          unless: [{needs: [mixed_dtypes]}]
        - operations: [linalg.cholesky, linalg.inv, linalg.det, linalg.slogdet, linalg.solve, linalg.qr, linalg.pinv,
                       linalg.matrix_rank, linalg.eigh, linalg.svd, histogram]
          operands: &integers [bool, uint8, int8, int16, int32, int64]
        - {operations: [linalg.matrix_power], operands: *integers, arguments: [n=negative]}
      effect: unsupported
    - name: missing-arguments
      reason: Keras says that it does not implement these arguments on torch
      when:
        - {operations: [linspace, logspace, geomspace], arguments: [axis=negative, axis=int]}
        - {operations: [cross], arguments: [axisa, axisb, axisc]}
        - {operations: [pad], arguments: [mode=edge, mode=wrap, mode=linear_ramp, mode=maximum, mode=minimum,
                                          mode=mean, mode=median, mode=empty]}
      effect: unsupported
    - name: own-operators
      reason: operators and subscripts are torch's own, which has no `divmod`, hashes tensors, and has its own rules for index arrays and lists
      when:
        - {needs: [operator], operations: [divmod]}
        - {needs: [operator, list_operand]}
        - {needs: [operator, mixed_dtypes], operations: [matmul]}
        - {needs: [operator, scalar_operand], operations: [divide], unless: [{arguments: [x2=int, x2=negative, x2=float]}]}
        - needs: [array_index]
        - needs: [hashed_tensor]
      effect: skip
    - name: stacked-positions
      reason: on torch, `nonzero` gives one tensor with a row for each axis
      when: [{operations: [nonzero]}]
      effect: skip
    - name: no-wide-unsigned
      reason: Keras keeps uint16 and uint32 in wider signed tensors, and has no uint64 on torch
      when: [{dtypes: [uint16, uint32, uint64]}]
      effect: unsupported
    - name: no-negative-steps
      reason: torch has no negative strides
      when: [{needs: [negative_step]}]
      effect: unsupported
    - name: silent-fallback
      reason: Keras leaves the visibility of GPUs to its backend, and warns of nothing
      when: [{needs: [installed_gpus]}, {needs: [warning]}]
      effect: skip
    - name: runs-on-current-device
      reason: an operation runs on the current device, wherever its operands are
      when: [{needs: [operand_elsewhere]}]
      effect: skip
    - name: one-cpu
      reason: torch has one CPU device, and ignores its index
      when: [{needs: [missing_cpu]}]
      effect: skip
    - name: scopes-only
      reason: Keras places tensors by scope, and has no move to a named device
      when: [{needs: [explicit_move]}]
      effect: skip
