# Programs on keras.ops, on whichever backend KERAS_BACKEND names. The manifest of each backend extends this one.
adapter: tenspec_worker.adapters.keras:Keras
install: "{python} -m pip install keras"
profile:
  layouts: []
  rules:
    - name: no-text
      reason: keras.ops computes with numbers only
      when: [{dtypes: [S1]}]
      effect: unsupported
    - name: functions-only
      reason: Keras has functions, and leaves to its backend which methods a tensor has and what they mean
      when: [{spellings: [".*"], unless: [{spellings: [.shape, .ndim, .T]}]}]
      effect: unsupported
    - name: fewer-arguments
      reason: keras.ops documents fewer forms of these arguments
      when:
        - {operations: [histogram], arguments: [a=2d, a=nd, bins=str, bins=list, bins=1d]}
        - {operations: [array_split], arguments: [indices_or_sections=list, indices_or_sections=1d]}
        - {operations: [linalg.qr], arguments: [mode=r]}
        - {operations: [pad], arguments: [pad_width=other, constant_values=tuple]}
        - {operations: [clip], arguments: [a_min=none, a_max=none]}
        - {operations: [concatenate], arguments: [axis=none, arrays=2d]}
        - {operations: [einsum], arguments: [dtype]}
        - {operations: [einsum], needs: [list_operand]}
        - {operations: [tril, triu], arguments: [m=1d]}
        - {operations: [mean, var, std, "nanmean", "nanvar", "nanstd"], arguments: [dtype]}
        - {operations: [digitize, "*split"], needs: [unsorted_edges]}
        - {operations: [meshgrid], needs: [mixed_ranks]}
        - {operations: [linalg.matrix_rank], arguments: [A=1d]}
        - {operations: [linalg.solve], needs: [mixed_ranks], unless: [{arguments: [a=2d], unless: [{arguments: [b=nd]}]}]}
        - {operations: [rot90], arguments: [axes=list]}
        - {operations: [nan_to_num], arguments: [nan=complex, posinf=complex, neginf=complex]}
        - operations: ["*quantile", "*percentile"]
          arguments: [method=inverted_cdf, method=averaged_inverted_cdf, method=closest_observation, method=hazen,
                      method=interpolated_inverted_cdf, method=weibull, method=median_unbiased, method=normal_unbiased]
      effect: unsupported
    - name: no-scalar-types
      reason: a scalar is a 0-d tensor, and a dtype is a string
      when: [{needs: [scalar_not_array]}, {operations: [scalar_type]}]
      effect: skip
    - name: numpy-quirks
      reason: NumPy takes or refuses these calls only by accident
      when: [{needs: [quirk]}]
      effect: skip
    - name: immutable-tensors
      reason: keras.ops never writes into a tensor
      when: [{needs: [mutation]}, {needs: [assigned_shape]}, {needs: [rebound_scalar]}]
      effect: skip
    - name: other-meanings
      reason: Keras documents other defaults and ranks for these functions, and its tensors are not compared with None
      when:
        - {operations: [take_along_axis], unless: [{arguments: [axis]}]}
        - {operations: [bincount], arguments: [x=2d]}
        - {operations: [shape], needs: [no_array_operand]}
        - {operations: [full_like], needs: [operator]}
      effect: skip
    - name: undefined-input
      reason: compiled code cannot raise, so Keras leaves unfit values to its backend
      when:
        - needs: [index_out_of_range]
        - needs: [integer_division_by_zero]
        - needs: [oversized_shift]
        - operations: [average, power, geomspace, nanargmax, nanargmin, unravel_index, "*quantile", "*percentile",
                       histogram, bincount, digitize]
          errors: [ValueError, ZeroDivisionError]
          unless: [{arguments: [method]}]
        - {operations: [array, asarray, full], errors: [OverflowError]}
      effect: skip
    - name: wider-domains
      reason: some backends define these functions for operands that NumPy refuses
      when:
        - operations: [sign, deg2rad, rad2deg, arctan2, logaddexp, logaddexp2, select, linalg.inv, signbit, "is???inf"]
          errors: [TypeError]
        - {operations: [vsplit], arguments: [ary=1d], needs: [error]}
      effect: skip
    - name: flushed-subnormals
      reason: XLA and TensorFlow flush subnormal numbers to zero
      when: [{needs: [subnormal]}]
      effect: skip
    - name: promoted-values
      reason: Keras casts operands to one dtype of JAX's lattice first, even where that changes their values
      when:
        - needs: [oversized_scalar]
        - {operations: [bincount], arguments: [weights], dtypes: [int8, uint8, float32]}
        - {operations: [floor, ceil], operands: [int32, uint32, int64, uint64]}
        - needs: [default_integer, wide_value]
        - {needs: [huge_integer], unless: [{arguments: [dtype]}]}
        - {needs: [long_integer], operands: [int32, uint32], operations: [sin, cos, tan, sinc, "*var", "*std", cov, corrcoef]}
        - {needs: [long_integer, mixed_signs], operands: [uint32, uint64]}
        - {needs: [long_integer, mixed_kinds], operands: [float16, bfloat16, float32, complex64]}
        - {needs: [default_float, wide_value], unless: [{needs: [long_integer]}]}
        - {operations: [histogram, "*quantile", "*percentile"], needs: [wide_value], operands: [int64, uint64]}
        - operations: [equal, not_equal, less, less_equal, greater, greater_equal]
          needs: [mixed_signs]
          operands: [uint32, uint64]
        - operations: [reciprocal, correlate]
          unless: [{operands: &inexact [float16, bfloat16, float32, float64, complex64, complex128]}]
        - {operations: ["*cumsum", "*cumprod", vander], needs: [default_integer], operands: [int8, int16, uint8, uint16]}
        - {operations: [matmul, einsum], operands: [int8], unless: [{needs: [mixed_dtypes]}]}
      effect: skip
    - name: narrow-python-numbers
      reason: Keras documents that Python scalars stay 32-bit, even beside a 64-bit tensor
      when:
        - {needs: [wide_scalar], operands: [int64, uint64, float64, complex128]}
        - {operations: ["*percentile"], operands: [float64], unless: [{arguments: [q=0d, q=1d]}]}
      effect: skip
    - name: narrow-defaults
      reason: a result has 64 bits only if an operand has, positions have 32, and integers promote to float32
      when:
        - needs: [default_float]
        - needs: [default_integer]
        - needs: [mixed_kinds]
        - needs: [integer_to_float]
        - needs: [dtype_as_python_type]
        - {operations: [full], unless: [{arguments: [dtype]}]}
        - {operands: [bfloat16], dtypes: [float32, float64], unless: [{needs: [mixed_dtypes]}, {arguments: [dtype]}]}
        - {needs: [mixed_dtypes, zero_dimensional], operations: [concatenate]}
        - operations: ["*argmax", "*argmin", argsort, count_nonzero, nonzero, searchsorted, digitize, bincount]
        - {operations: [unique], arguments: [return_index=true, return_inverse=true, return_counts=true]}
        - {operations: [floor, ceil, "*quantile", "*percentile"], unless: [{operands: *inexact}]}
        - {operations: [square, conjugate, floor_divide, remainder, power, left_shift], operands: [bool], dtypes: [int8]}
      effect: ignore_dtype
    - name: standard-special-values
      reason: the Array API standard and NumPy differ on some infinite operands
      when: [{needs: [departs_from_standard]}]
      effect: accept_standard
