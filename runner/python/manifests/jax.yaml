# Eager JAX with 64-bit dtypes switched on. `np` is jax.numpy.
adapter: tenspec_worker.adapters.jax:Jax
install: "{python} -m pip install jax"
profile:
  # A JAX array is never a view.
  layouts: []
  rules:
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
    - name: standard-special-values
      reason: the Array API standard and NumPy differ on some infinite operands
      when: [{needs: [departs_from_standard]}]
      effect: accept_standard
