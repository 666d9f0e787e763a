# The Array API standard and nothing more: it refuses whatever the standard leaves open.
adapter: tenspec_worker.adapters.module:ArrayApiStrict
install: "{python} -m pip install array-api-strict"
profile:
  error_classes: false
  rules:
    - name: arrays-only
      reason: functions take arrays, not lists
      when:
        - needs: [list_operand]
          unless: [{spellings: [asarray]}]
        - needs: [no_array_operand]
          unless: [{spellings: [asarray]}]
      effect: skip
    - name: no-mixed-kinds
      reason: the standard promotes only within booleans, integers or floating point
      when: [{needs: [mixed_kinds]}, {needs: [promoting_scalar]}, {needs: [integer_to_float]}]
      effect: skip
    - name: standard-dtypes
      reason: the standard has no 16-bit floats, no text and no dtype names
      when: [{dtypes: [float16, S1]}, {needs: [dtype_as_text]}]
      effect: unsupported
    - name: standard-special-values
      reason: the standard and NumPy differ on some infinite operands
      when: [{needs: [departs_from_standard]}]
      effect: accept_standard
