# Eager JAX with 64-bit dtypes switched on. `np` is jax.numpy.
adapter: tenspec_worker.adapters.jax:Jax
install: "{python} -m pip install jax"
env:
  # Workers share a GPU, of which each would otherwise reserve three quarters.
  XLA_PYTHON_CLIENT_PREALLOCATE: "false"
  # On a GPU, products of float32 otherwise keep only ten bits.
  JAX_DEFAULT_MATMUL_PRECISION: highest
profile:
  # A JAX array is never a view.
  layouts: []
  loosenings:
    - {operations: [divide, round], ulps: 1, reason: XLA divides by a constant or a broadcast number through its reciprocal}
  rules:
    - name: no-text
      reason: JAX has no text arrays
      when: [{dtypes: [S1]}]
      effect: unsupported
    - name: not-implemented
      reason: JAX says that it does not implement these calls
      when:
        - operations: [fromiter]
        - {operations: [sort, argsort], arguments: [kind]}
        - operations: [add, subtract, multiply, negative, maximum, minimum, "logaddexp*", "logical_*", "bitwise_*"]
          arguments: [dtype, order]
        - arguments: [subok, casting, device=cpu]
        - {spellings: [.reshape, .std, .var], arguments: [copy, mean]}
        - {spellings: [.clip], arguments: [dtype, order, where]}
        - {operations: [take], arguments: [mode=raise]}
        - {operations: ["*var", "*std"], arguments: [dtype], operands: [complex64, complex128]}
        - {operations: ["linalg.*"], operands: [bfloat16], unless: [{operations: ["*norm", "*matmul", "*trace", "*transpose"]}]}
        - {operations: [histogram], arguments: [bins=str]}
        - {operations: [pad], arguments: [pad_width=other]}
        - {operations: [tril, triu], arguments: [m=1d]}
        - {operations: [asarray], arguments: [device]}
        - operations: [round]
          arguments: [decimals=negative]
          operands: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
        - {operations: ["*argmax", "*argmin", "*median", "*quantile", "*percentile"], operands: [complex64, complex128]}
        - operations: ["*quantile", "*percentile"]
          arguments: [method=averaged_inverted_cdf, method=closest_observation, method=interpolated_inverted_cdf,
                      method=hazen, method=weibull, method=median_unbiased, method=normal_unbiased]
      effect: unsupported
    - name: no-scalar-types
      reason: a scalar is a 0-d array, and belongs to no class of Python's or NumPy's scalars
      when: [{needs: [scalar_not_array]}, {arguments: [axis=0d, axis1=0d, axis2=0d]}]
      effect: skip
    - name: numpy-quirks
      reason: NumPy takes or refuses these calls only by accident
      when: [{needs: [quirk]}]
      effect: skip
    - name: narrower-domains
      reason: JAX says that it takes no negative axes in `permute_dims`, no 0-d scan, only rising split positions
        and only vectors in `meshgrid`
      when:
        - {spellings: [permute_dims], needs: [negative_axis]}
        - {operations: ["cumulative_*"], needs: [zero_dimensional]}
        - {operations: ["*split"], needs: [unsorted_edges]}
        - {operations: [meshgrid], needs: [mixed_ranks]}
      effect: skip
    - name: immutable-arrays
      reason: a JAX array cannot be changed
      when: [{needs: [mutation]}, {needs: [assigned_shape]}, {operations: [nan_to_num], arguments: [copy=false]}]
      effect: skip
    - name: no-memory-layout
      reason: XLA chooses how an array lies in memory, and when it is copied
      when:
        - {operations: [array, asarray, copy, astype], arguments: [order]}
        - {operations: [ravel, reshape, .flatten], arguments: [order=A, order=K]}
        - {arguments: [copy=false], errors: [ValueError]}
        - {operations: [.view], errors: [ValueError]}
      effect: skip
    - name: arrays-only
      reason: functions refuse lists, which would be traced element by element, and None is no operand
      when:
        - needs: [list_operand]
          unless: [{operations: [array, asarray, scalar_type]}]
        - operations: [take, repeat, logspace, rot90, histogram]
          arguments: [indices=list, repeats=list, base=list, axes=list, bins=list]
        - operations: [bincount, cov, "*quantile", "*percentile", "*space"]
          arguments: [x=list, weights=list, aweights=list, fweights=list, q=list, q=tuple, start=list, stop=list]
        - {needs: [operator], operations: [full_like]}
      effect: skip
    - name: undefined-input
      reason: compiled code cannot raise, so indices are clamped, and other unfit values give NaN or are left to XLA
      when:
        - needs: [index_out_of_range]
        - needs: [integer_division_by_zero]
        - needs: [oversized_shift]
        - operations: [linalg.inv, linalg.solve, linalg.cholesky, average, power, geomspace, nanargmax, nanargmin,
                       unravel_index, "*quantile", "*percentile", histogram, bincount, digitize, cov]
          errors: [LinAlgError, ValueError, ZeroDivisionError]
        - {operations: [linalg.matrix_power], arguments: [n=negative], errors: [LinAlgError]}
      effect: skip
    - name: wider-domains
      reason: JAX defines these functions for operands that NumPy refuses
      when:
        - operations: [positive, deg2rad, rad2deg, arctan2, logaddexp, logaddexp2, select]
          errors: [TypeError]
        - {operations: [concatenate, stack, nanmean], arguments: [dtype], errors: [TypeError]}
        - {operations: [fft.fftfreq, fft.rfftfreq], arguments: [n=float]}
        - {operations: [vsplit], arguments: [ary=1d], needs: [error]}
      effect: skip
    - name: symmetrised-input
      reason: JAX averages a matrix with its conjugate transpose, where NumPy reads one triangle
      when: [{needs: [one_triangle]}]
      effect: skip
    - name: flushed-subnormals
      reason: XLA flushes subnormal numbers to zero
      when: [{needs: [subnormal]}]
      effect: skip
    - name: promoted-values
      reason: JAX casts operands to one dtype of its own lattice first, even where that changes their values
      when:
        - needs: [oversized_scalar]
        - {needs: [huge_integer], unless: [{arguments: [dtype]}, {operands: [uint64], unless: [{needs: [no_array_operand]}]}]}
        - {needs: [long_integer], operands: [int32, uint32], operations: [sin, cos, tan, sinc, "*var", "*std", cov, corrcoef]}
        - {needs: [long_integer, mixed_kinds], operands: [float16, bfloat16, float32, complex64]}
        - {operations: [bincount], arguments: [weights], dtypes: [int8, uint8, float32]}
        - {operations: [diff], arguments: [prepend=int, append=int], operands: [uint8, uint16, uint32, uint64]}
        - {operations: [full, arange], errors: [OverflowError]}
        - operations: [equal, not_equal, less, less_equal, greater, greater_equal]
          needs: [mixed_signs]
          operands: [uint64]
        - {operations: [reciprocal, correlate], unless: [{operands: &inexact [float16, bfloat16, float32, float64, complex64, complex128]}]}
        - operations: ["*cumsum", "*cumprod", "cumulative_*", vander]
          needs: [default_integer]
          operands: [int8, int16, uint8, uint16]
          unless: [{operations: [cumulative_sum]}]
        - {operations: ["*cumsum", "*cumprod", cumulative_prod], needs: [widened_accumulator, wide_value]}
        - {operations: [histogram, "*quantile", "*percentile"], needs: [wide_value], operands: [int64, uint64]}
        # A narrow float together with a wide integer.
        - operations: [promote_types, result_type]
          dtypes: [float16, float32, complex64]
          unless: [{unless: [{dtypes: [int16, uint16, int32, uint32, int64, uint64]}]}]
      effect: skip
    - name: own-promotion
      reason: JAX has its own promotion lattice, which prefers narrower floats, and counts and ranks in floats
      when:
        - needs: [mixed_kinds]
        - needs: [integer_to_float]
        # Where NumPy has no kernel for bfloat16, it takes a wider one.
        - {operands: [bfloat16], dtypes: [float32, float64], unless: [{needs: [mixed_dtypes]}, {arguments: [dtype]}]}
        - {needs: [default_float], operations: [float_power, cov, corrcoef, i0, bincount, vander, "*space"]}
        - {needs: [mixed_dtypes, zero_dimensional], operations: [concatenate]}
        - {needs: [default_float, list_operand], operations: [array], operands: [float32]}
        - operations: [histogram]
        - {operations: ["*quantile", "*percentile"], unless: [{operands: *inexact}]}
      effect: ignore_dtype
    - name: own-integer-widths
      reason: running totals keep the operand's dtype, positions may be 32 bits wide, and booleans do not become int8
      when:
        - {needs: [widened_accumulator], unless: [{operations: [sum, prod, nansum, nanprod, "*trace"]}]}
        - {needs: [default_integer], operations: [unravel_index, vander]}
        - operations: [searchsorted, digitize]
        - operations: [square, conjugate, floor_divide, remainder, power, left_shift, right_shift]
          operands: [bool]
          dtypes: [int8]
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
      when: [{needs: [insertion_order]}, {needs: [dataclass]}, {needs: [to_method]},
             {needs: [hashed_tensor], kinds: [containers]}]
      effect: skip
    - name: always-a-new-array
      reason: device_put gives a new object even on the same device
      when: [{needs: [already_there]}]
      effect: skip
