# Eager JAX with 64-bit dtypes switched on. `np` is jax.numpy.
adapter: tenspec_worker.adapters.jax:Jax
install: "{python} -m pip install jax"
profile:
  # A JAX array is never a view.
  layouts: []
  rules:
    - name: no-scalar-types
      reason: a scalar is a 0-d array, and belongs to no class of Python's or NumPy's scalars
      when: [{needs: [scalar_not_array]}]
      effect: skip
    - name: no-text
      reason: JAX has no text arrays
      when: [{dtypes: [S1]}]
      effect: unsupported
    - name: immutable-arrays
      reason: a JAX array cannot be changed
      when: [{needs: [mutation]}, {needs: [assigned_shape]}]
      effect: skip
    - name: arrays-only
      reason: functions refuse lists, which would be traced element by element
      when:
        - needs: [list_operand]
          unless: [{operations: [array, asarray, scalar_type]}]
      effect: skip
    - name: undefined-input
      reason: compiled code cannot raise, so indices are clamped and integer edge cases are left to XLA
      when: [{needs: [index_out_of_range]}, {needs: [integer_division_by_zero]}, {needs: [oversized_shift]}]
      effect: skip
    - name: flushed-subnormals
      reason: XLA flushes subnormal numbers to zero
      when: [{needs: [subnormal]}]
      effect: skip
    - name: own-promotion
      reason: JAX has its own promotion lattice, which prefers narrower floats
      when: [{needs: [mixed_kinds]}, {needs: [integer_to_float]}]
      effect: ignore_dtype
    - name: own-integer-widths
      reason: running totals keep the operand's dtype, and positions may be 32 bits wide
      when: [{needs: [widened_accumulator]}, {needs: [default_integer], operations: [searchsorted, digitize]}]
      effect: ignore_dtype
    - name: standard-special-values
      reason: the Array API standard and NumPy differ on some infinite operands
      when: [{needs: [departs_from_standard]}]
      effect: accept_standard
    - name: no-meta-device
      reason: only torch has a meta device
      when: [{needs: [meta_device]}]
      effect: skip
    - name: devices-are-objects
      reason: JAX takes device objects, and reads no names
      when:
        - needs: [malformed_device_name]
        - needs: [unknown_device_kind]
        - needs: [device_not_text]
        - needs: [scope_of_none]
      effect: skip
    - name: silent-fallback
      reason: JAX leaves the visibility of GPUs to CUDA, and only logs its fallback
      when: [{needs: [installed_gpus]}, {needs: [warning]}]
      effect: skip
    - name: uncommitted-arrays
      reason: an array that no device_put committed goes wherever an operation runs, and conversion moves none
      when: [{needs: [unpinned_operand]}, {needs: [convert_moves]}]
      effect: skip
    - name: own-trees
      reason: a pytree sorts dict keys, takes other classes as leaves, and cannot hash an array
      when: [{needs: [insertion_order]}, {needs: [dataclass]}, {needs: [to_method]}, {needs: [hashed_tensor]}]
      effect: skip
    - name: always-a-new-array
      reason: device_put gives a new object even on the same device
      when: [{needs: [already_there]}]
      effect: skip
