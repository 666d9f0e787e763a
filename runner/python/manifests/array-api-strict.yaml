# The Array API standard and nothing more: it refuses whatever the standard leaves open.
adapter: tenspec_worker.adapters.module:ArrayApiStrict
install: "{python} -m pip install array-api-strict"
profile:
  error_classes: false
  rules:
    - name: standard-dtypes
      reason: the standard has no 16-bit floats and no text, and only its own objects stand for dtypes
      when: [{dtypes: [float16, S1]}, {needs: [dtype_as_text]}, {needs: [dtype_as_python_type]}]
      effect: unsupported
    - name: few-python-protocols
      reason: arrays lack `len`, `in`, `divmod`, `== None` and an assignable shape, and only 0-d ones are true or false
      when:
        - needs: [array_length]
        - needs: [scalar_not_array]
        - needs: [assigned_shape]
        - {needs: [operator], operations: [any, divmod, round, full_like]}
        - needs: [data_dependent_branch]
      effect: unsupported
    - name: arrays-only
      reason: functions take arrays, not lists
      when:
        - {needs: [list_operand], unless: [{spellings: [asarray]}]}
        - {needs: [no_array_operand], unless: [{spellings: [asarray]}]}
        - {spellings: [asarray], needs: [list_operand, mixed_dtypes]}
        - {operations: [take], arguments: [indices=int, indices=negative, indices=list]}
      effect: skip
    - name: no-mixed-kinds
      reason: the standard promotes only within booleans, integers or floating point, and never narrows in place
      when:
        - needs: [mixed_kinds]
        - needs: [promoting_scalar]
        - needs: [integer_to_float]
        - {needs: [mixed_signs], operands: [uint64]}
        - {needs: [mixed_dtypes, operator], arguments: [out]}
        - {arguments: [x1=true, x1=false, x2=true, x2=false], unless: [{operands: [bool]}]}
      effect: skip
    - name: dtype-categories
      reason: the standard defines each function only for some kinds of dtype
      when:
        - operands: [bool]
          operations: [add, subtract, multiply, floor_divide, remainder, power, square, absolute, matmul, vecdot, diff,
                       sum, prod, linalg.trace, max, min, argmax, argmin, sort, argsort, isin, maximum, minimum,
                       less, less_equal, greater, greater_equal, isnan, isinf, isfinite]
        - operands: [complex64, complex128]
          operations: [max, min, argmax, argmin, sort, argsort, searchsorted, var, std, isin, maximum, minimum,
                       less, less_equal, greater, greater_equal]
        - operands: [float32, float64]
          operations: [isin, fft.fft, fft.ifft, fft.fftn, fft.ifftn, fft.irfft, fft.irfftn, fft.hfft]
        - operations: [linalg.matrix_power, fft.fftshift, fft.ifftshift, reciprocal, signbit]
          unless: [{operands: [float32, float64, complex64, complex128]}]
        - {operations: ["logical_*"], unless: [{operands: [bool]}]}
        - {operations: [imag, .imag], unless: [{operands: [complex64, complex128]}]}
        - needs: [numeric_mask]
        - {operations: [astype], operands: [complex64, complex128]}
      effect: skip
    - name: standard-indexing
      reason: the standard leaves partial subscripts, clipped slices and most advanced indexing open
      when:
        - needs: [partial_index]
        - needs: [clipped_slice]
        - needs: [mixed_index]
        - needs: [array_index, mutation]
        - needs: [new_axis, mutation]
        - {operations: ["[]", "[]="], arguments: [index=true, index=false]}
      effect: skip
    - name: standard-arguments
      reason: the standard takes fewer forms of these arguments
      when:
        - {operations: [reshape], unless: [{arguments: [shape=tuple]}]}
        - {operations: [tile], unless: [{arguments: [reps=tuple]}]}
        - {operations: [take], arguments: [indices=0d, indices=2d, indices=nd]}
        - {operations: [take], unless: [{arguments: [a=1d, axis=int, axis=negative]}]}
        - {operations: [full], arguments: [fill_value=0d, fill_value=1d, fill_value=2d]}
        - {operations: [tril, triu], arguments: [m=1d]}
        - {operations: [clip], needs: [mixed_dtypes]}
        - {operations: [vecdot, linalg.vecdot, linalg.cross], arguments: [axis=int]}
        - {operations: [linalg.matrix_rank], arguments: [A=1d]}
        - {operations: [linalg.qr], arguments: [mode=r]}
        - arguments: [device]
      effect: skip
    - name: undefined-input
      reason: the standard leaves open an integer that the array's dtype cannot hold, and bounds that cross
      when: [{needs: [oversized_scalar]}, {needs: [crossed_bounds]}]
      effect: skip
    - name: integers-are-not-copied
      reason: rounding an integer array gives that very array
      when: [{operations: [floor, ceil, trunc], unless: [{operands: [float32, float64]}]}]
      effect: skip
    - name: symmetric-input
      reason: the standard takes the matrix to be symmetric, so the upper factor may come from either triangle
      when: [{operations: [linalg.cholesky], arguments: [upper=true]}]
      effect: skip
    - name: standard-special-values
      reason: the standard and NumPy differ on some infinite operands
      when: [{needs: [departs_from_standard]}]
      effect: accept_standard
