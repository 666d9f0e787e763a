# Eager PyTorch. `np` is torch._numpy, the layer through which torch itself runs NumPy code. The layer sets out to
# follow NumPy 2, promotion included, so only what it documents or refuses in so many words is a rule here.
adapter: tenspec_worker.adapters.torch:Torch
install: "{python} -m pip install torch numpy"
profile:
  layouts: [transposed, strided, offset, cropped, permuted, broadcast]
  loosenings:
    - {operations: [sqrt], dtypes: [float32, float64], ulps: 1, reason: "MKL's square root is only within 1 ULP"}
  rules:
    - name: limited-dtypes
      reason: torch has few kernels for unsigned integers above 8 bits, and no text arrays
      when:
        - dtypes: [S1]
        - needs: [huge_integer]
        - {operations: [searchsorted, where], operands: [uint16, uint32, uint64], needs: [mixed_dtypes]}
        - {spellings: [identity, tri, arange, linspace], dtypes: &wide [uint16, uint32, uint64]}
        - {operations: [trapezoid], operands: *wide, arguments: [x]}
        - operations: [sum, prod, "cum*", trace, gcd, lcm]
          arguments: [dtype]
          dtypes: *wide
          unless: [{operands: *wide}]
        - operands: *wide
          operations: ["*"]
          unless:
            - needs: [mixed_signs]
            - operands: [float16, float32, float64, complex64, complex128]
            - operations: [array, asarray, ascontiguousarray, astype, copy, "*_like", "[]", .tolist, .item, .dtype,
                           .view, .itemsize, .nbytes, shape, ndim, size, reshape, ravel, squeeze, expand_dims,
                           "atleast_*", "broadcast_*", transpose, matrix_transpose, moveaxis, swapaxes, flip, rot90,
                           roll, repeat, tile, pad, concatenate, "*stack", "*split", diag, diagflat, diagonal, take,
                           "*_along_axis", where, meshgrid, sort, argsort, unique, unique_values, bincount, all, any,
                           mean, average, var, std, median, result_type]
            - {operations: ["[]="], unless: [{needs: [array_index]}, {needs: [mask_index]}]}
            - operations: [multiply, divide, positive, conjugate, bitwise_and, bitwise_or, bitwise_xor, equal,
                           not_equal, maximum, minimum, fmax, fmin]
              unless: [{needs: [scalar_operand]}]
            - {operations: [sum, prod], unless: [{operands: [uint64]}, {operations: [prod], needs: [wide_value]}]}
        - operations: [array, asarray, scalar_type, full]
          dtypes: [uint64]
          needs: [wide_value]
          unless: [{operands: [uint64]}]
      effect: unsupported
    - name: no-complex-order
      reason: torch does not order, round or take the sign of complex numbers
      when:
        - operands: [complex64, complex128]
          operations: [less, less_equal, greater, greater_equal, "*maximum*", "*minimum*", fmax, fmin, max, min, ptp,
                       argmax, argmin, sort, argsort, searchsorted, "unique*", isin, clip, sign, rint]
        - {operations: ["less*", "greater*", maximum, minimum, fmax, fmin], arguments: [x1=complex, x2=complex]}
        - {operations: [maximum, minimum, fmax, fmin, clip, rint], dtypes: [complex64, complex128]}
      effect: unsupported
    - name: missing-kernels
      reason: these functions are not implemented for booleans, integers or complex numbers
      when:
        - operations: [floor_divide, remainder, fmod, divmod, power, left_shift, right_shift, floor, ceil, trunc, rint,
                       einsum, isin, trapezoid, cov, corrcoef, fabs, fix, searchsorted]
          operands: [bool]
          unless: [{needs: [mixed_dtypes]}, {needs: [promoting_scalar]}]
        - {operations: [cov], operands: [bool], arguments: [aweights, fweights]}
        - {operations: [hypot, logaddexp, logaddexp2, nextafter], needs: [integer_to_float]}
        - {operations: [arange], dtypes: [bool]}
      effect: unsupported
    - name: missing-arguments
      reason: the NumPy layer does not implement these arguments
      when:
        - arguments: [initial, equal_nan=false, return_index=true, bins=str, retstep=true, endpoint=false]
          operations: [sum, prod, max, min, unique, histogram, linspace, logspace, geomspace]
        - arguments: [subok=true]
        - {operations: [matmul], arguments: [axes]}
        - {arguments: [where], unless: [{arguments: [x]}]}
        - {arguments: [order], unless: [{arguments: [order=C], operations: [reshape, ravel, zeros, ones, empty, full]}]}
        - {operations: ["*.accumulate"], arguments: [out, dtype]}
        - {spellings: [.astype], arguments: [order, casting, subok]}
        - {operations: [nan_to_num], arguments: [nan=complex, posinf=complex, neginf=complex]}
        - {operations: [correlate], arguments: [mode=same]}
        - {operations: ["*quantile", percentile], arguments: [q=2d, q=nd]}
        - {operations: [take], arguments: [mode=wrap, mode=clip]}
        - {operations: [pad], arguments: [mode], unless: [{arguments: [mode=constant]}]}
        - {operations: [pad], arguments: [pad_width=other, constant_values=tuple]}
        - {spellings: [.sort, .argsort, .std, .var], arguments: [stable, mean]}
        - {spellings: [.astype, nan_to_num], arguments: [copy=false]}
        - {operations: [prod, all, any, median, "*quantile", percentile], arguments: [axis=tuple]}
        - {operations: [linspace, logspace, geomspace], arguments: [axis=negative]}
        - operations: ["*quantile", percentile]
          arguments: [method]
          unless: [{arguments: [method=linear, method=lower, method=higher, method=midpoint, method=nearest]}]
      effect: unsupported
    - name: native-operands
      reason: torch's own functions, which stand in for names that the layer lacks, take fewer operands
      when:
        - operations: [vecdot, linalg.vecdot, linalg.vector_norm, linalg.matrix_norm, linalg.svdvals, nanmean]
          unless: [{operands: [float16, float32, float64, complex64, complex128]}]
        - {operations: [vecdot, linalg.vecdot, linalg.matmul, linalg.cross], needs: [mixed_dtypes]}
        - {operations: [nansum, nanmean], dtypes: [complex64, complex128]}
        - {operations: [trapezoid], arguments: [dx=complex]}
        - {operations: [nansum, nanmean, linalg.vector_norm], needs: [no_axes]}
        - {operations: [vecdot, linalg.vecdot, linalg.cross], needs: [mixed_ranks]}
        - {operations: ["cumulative_*"], needs: [zero_dimensional]}
        - {operations: [nanquantile], unless: [{operands: [float32, float64]}]}
      effect: unsupported
    - name: no-negative-strides
      reason: a tensor cannot run backwards, so `flip` and a negative step give a copy, and cannot be assigned to
      when: [{needs: [reversed_target]}, {needs: [negative_step, mutation]}]
      effect: unsupported
    - name: fixed-shapes
      reason: the shape of a tensor cannot be assigned
      when: [{needs: [assigned_shape]}]
      effect: unsupported
    - name: no-overlapping-writes
      reason: torch asks for a clone where the source of an assignment overlaps its target
      when: [{needs: [overlapping_assignment]}]
      effect: unsupported
    - name: numpy-1-calls
      reason: the layer has the functions of NumPy 1, which lacked these forms or read them otherwise
      when:
        - {operations: [linalg.solve], arguments: [b=2d], unless: [{arguments: [a=2d]}]}
        - {operations: [unique], arguments: [return_inverse=true], unless: [{arguments: [ar=1d, axis=int, axis=negative]}]}
        - {operations: [clip], arguments: [a_min=none], unless: [{unless: [{arguments: [a_max=none]}]}]}
        - {operations: [size], arguments: [axis=tuple]}
        - {operations: [trunc], operands: [int64, uint64], needs: [wide_value]}
        - {operations: [trunc], arguments: [out], unless: [{operands: [float16, float32, float64]}]}
        - {operations: [average], arguments: [axis=tuple], unless: [{unless: [{arguments: [weights=2d]}]}]}
      effect: skip
    - name: numpy-quirks
      reason: NumPy takes or refuses these calls only by accident
      when: [{needs: [quirk]}]
      effect: skip
    - name: no-scalar-types
      reason: a scalar is a 0-d array, and belongs to no class of Python's or NumPy's scalars
      when: [{needs: [scalar_not_array]}, {arguments: [axis=0d, axis1=0d, axis2=0d]}]
      effect: skip
    - name: scalars-are-views
      reason: an element of a tensor is a 0-d view, which a later write changes
      when: [{needs: [rebound_scalar]}, {needs: [overwritten_element]}]
      effect: skip
    - name: always-writable
      reason: torch has no read-only tensors
      when: [{needs: [read_only_target]}]
      effect: skip
    - name: division-by-zero-raises
      reason: integer division by zero is an error
      when: [{needs: [integer_division_by_zero]}]
      effect: skip
    - name: wider-domains
      reason: torch defines these functions for operands that NumPy refuses, or leaves the check to the caller
      when:
        - {operations: [sign, fabs, logaddexp], errors: [TypeError]}
        - {operations: [power], errors: [ValueError], unless: [{operands: [float16, float32, float64]}]}
        - {operations: [unravel_index], errors: [ValueError]}
        - {operations: [nonzero], needs: [zero_dimensional]}
        - {operations: [random.seed], needs: [error]}
      effect: skip
    - name: sorted-positions
      reason: a split takes rising positions, which is all that NumPy's manual asks for too
      when: [{operations: ["*split"], needs: [unsorted_edges]}]
      effect: skip
    - name: no-hermitian-shortcut
      reason: the layer ignores `hermitian`, and reads both triangles
      when: [{needs: [one_triangle], arguments: [hermitian=true]}]
      effect: skip
    - name: integers-become-doubles
      reason: the layer computes with integers of any width in float64, where NumPy takes the narrowest float that fits
      when: [{needs: [integer_to_float], dtypes: [float16, float32]}]
      effect: ignore_dtype
    - name: doubles-are-not-narrowed
      reason: what the layer computed in float64 for integers is no safe cast away from a narrower `out`
      when: [{needs: [integer_to_float], arguments: [casting]}]
      effect: skip
    - name: signed-accumulators
      reason: sums and products of unsigned integers are int64
      when:
        - {needs: [widened_accumulator], dtypes: [uint64], unless: [{operations: [cumsum, cumprod]}]}
      effect: ignore_dtype
    - name: native-promotion
      reason: torch's own trapezoid turns integers into its default float32, or into the float beside them
      when: [{operations: [trapezoid], needs: [integer_to_float]}, {operations: [trapezoid], needs: [mixed_kinds]}]
      effect: ignore_dtype
    - name: numpy-1-dtypes
      reason: as in NumPy 1, `trunc` turns integers into floats
      when: [{operations: [trunc], unless: [{operands: [float16, float32, float64]}]}]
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
