# CuPy's timer, with stand-in events where GPUs are missing. Programs and placement need a real GPU.
adapter: tenspec_worker.adapters.cupy:CuPy
install: "{python} -m pip install cupy-cuda12x"
profile:
  error_classes: true
  wording: true
  rules:
    - name: gpus-only
      reason: CuPy has no CPU or meta device to place arrays on, to fall back to or to time by default
      when:
        - {kinds: [placement], unless: [{needs: [visible_gpu]}]}
        - needs: [meta_device]
        - needs: [times_without_gpu]
      effect: skip
    - name: cuda-finds-gpus
      reason: CUDA itself applies the visibility variables and refuses a missing GPU, with an error of its own
      when: [{needs: [environment]}, {needs: [missing_gpu]}]
      effect: skip
    - name: runs-on-current-device
      reason: a kernel runs on the current device, wherever its operands are
      when: [{needs: [operand_elsewhere]}]
      effect: skip
    - name: no-text
      reason: CuPy computes with numbers only
      when: [{dtypes: [S1]}]
      effect: unsupported
    - name: arrays-only
      reason: functions refuse lists, which they would have to copy to the GPU
      when:
        - needs: [list_operand]
          unless: [{operations: [array, asarray, "[]", "[]="]}]
      effect: skip
    - name: no-scalar-types
      reason: an element or a total is a 0-d array, which for an element is a view
      when:
        - needs: [scalar_not_array]
        - needs: [rebound_scalar]
        - needs: [overwritten_element]
        - arguments: [axis=0d, axis1=0d, axis2=0d]
      effect: skip
    - name: always-writable
      reason: CuPy has no read-only arrays
      when: [{needs: [read_only_target]}]
      effect: skip
    - name: undefined-input
      reason: a kernel cannot raise, so index arrays wrap round, and other unfit values are left to CUDA
      when:
        - {needs: [index_out_of_range, array_index]}
        - {needs: [index_out_of_range], operations: [take, "*_along_axis"]}
        - needs: [oversized_shift]
        - {operations: [linalg.inv, linalg.solve, linalg.cholesky], errors: [LinAlgError]}
      effect: skip
    - name: flushed-subnormals
      reason: kernels are compiled to flush subnormal numbers of single precision to zero
      when: [{needs: [subnormal], dtypes: [float32, complex64]}]
      effect: skip
    - name: numpy-quirks
      reason: NumPy takes or refuses these calls only by accident
      when: [{needs: [quirk]}]
      effect: skip
    - name: standard-special-values
      reason: the Array API standard and NumPy differ on some infinite operands
      when: [{needs: [departs_from_standard]}]
      effect: accept_standard
