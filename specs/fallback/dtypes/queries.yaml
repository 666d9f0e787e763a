# Two dtypes promote to the smallest that holds both, a cast is safe when the target holds every
# value, and finfo and iinfo give each dtype's limits.
kind: fallback
cases:
  - name: promotes_within_a_kind
    each:
      f: &promotions [np.promote_types, np.result_type]
      dtypes:
        - [int8, int16, int32, int64, uint8]
        - [uint8, uint16, uint32, uint64]
        - [float16, float32, float64, complex64, complex128]
        - [bfloat16, float16, float32]
    program: return [[f(a, b) for b in dtypes] for a in dtypes]
  - name: promotes_across_kinds
    each:
      f: *promotions
      dtype: [bool, int8, uint8, int16, uint16, int32, uint32, int64, uint64]
    given: others = [np.int8, np.int32, np.int64, np.float16, np.float32, np.complex64]
    program: return [f(dtype, other) for other in others], [f(other, dtype) for other in others]
  - name: result_type_of_arrays_ignores_their_shapes_and_values
    given: a, b = np.ones(2, dtype=np.int8), np.array(1, dtype=np.int32)
    program: return np.result_type(a, b), np.result_type(a, np.int16), np.result_type(a)
  - name: result_type_takes_only_the_kind_of_a_python_scalar
    each: {dtype: [bool, uint8, int32, float16, float32, complex64]}
    program: return [np.result_type(dtype, scalar) for scalar in (True, 1, 1.0, 1j)]
  - name: result_type_of_many_does_not_depend_on_their_order
    program: return np.result_type(np.int8, np.uint8, np.float16), np.result_type(np.float16, np.int8, np.uint8)
    expect: {$tuple: [{$dtype: float16}, {$dtype: float16}]}
  - name: result_type_looks_at_every_argument
    program: return np.result_type(np.int8, np.int16, np.int8, np.int32)
    expect: {$dtype: int32}
  - name: result_type_needs_an_argument
    program: return np.result_type()
    raises: ValueError
  - name: can_cast_is_safe_by_default
    each: {source: [bool, int8, uint8, int16, uint16, int32, uint32, int64, uint64, float16, float32, float64, complex64, complex128]}
    given: &targets |
      targets = [np.bool, np.int8, np.uint8, np.int16, np.int32, np.int64, np.float16, np.float32, np.float64,
                 np.complex64, np.complex128]
    program: return [np.can_cast(source, target) for target in targets]
  - name: can_cast_by_another_rule
    each: {casting: ["no", equiv, same_kind, unsafe]}
    given: *targets
    program: return [[np.can_cast(a, b, casting=casting) for b in targets] for a in (np.uint8, np.int32, np.float64)]
  - name: can_cast_of_an_array_ignores_its_values
    given: x = np.array(1, dtype=np.int32)
    program: return [np.can_cast(x, np.int8), np.can_cast(x, np.int32)]
    expect: [false, true]
  - name: isdtype_knows_each_kind
    each: {dtype: [bool, int8, int64, uint8, uint32, float16, float32, float64, complex64]}
    program: |
      kinds = ["bool", "signed integer", "unsigned integer", "integral", "real floating", "complex floating", "numeric"]
      return [kind for kind in kinds if np.isdtype(dtype, kind)]
  - name: isdtype_takes_dtypes_and_tuples
    program: |
      kinds = [np.int32, np.int16, ("bool", "integral"), ("bool", np.float32), ()]
      return [np.isdtype(np.int32, kind) for kind in kinds]
    expect: [true, false, true, false, false]
  - name: isdtype_refuses_an_unknown_kind
    program: return np.isdtype(np.int32, "integer")
    raises: ValueError
  - name: iinfo_gives_the_limits
    each: {dtype: [int8, uint8, int16, uint16, int32, uint32, int64, uint64]}
    program: |
      info = np.iinfo(dtype)
      return info.bits, info.min, info.max, info.dtype == dtype
  - name: finfo_gives_the_limits
    each: {dtype: [float16, float32, float64, complex64, complex128]}
    program: |
      info = np.finfo(dtype)
      return info.bits, [float(limit) for limit in (info.eps, info.min, info.max, info.smallest_normal, info.tiny)]
  - name: finfo_describes_the_format
    each: {dtype: [float16, float32, float64]}
    program: |
      info = np.finfo(dtype)
      return (info.dtype, info.nmant, info.nexp, info.iexp, info.minexp, info.maxexp, info.machep, info.negep,
              info.precision, info.resolution, info.epsneg, info.smallest_subnormal)
  - name: limits_need_the_right_kind
    each: {"f, dtype": [[np.finfo, int32], [np.iinfo, float32], [np.iinfo, bool]]}
    program: return f(dtype).bits
    raises: ValueError
  - name: dtype_reads_names_and_codes
    program: return [np.dtype(name) for name in ("float32", "uint8", "i2", "<f8", "c8", "?", np.int32)]
  - name: dtype_of_python_types
    program: return [np.dtype(kind) for kind in (bool, int, float, complex)]
  - name: dtype_aliases
    program: return np.zeros(1, dtype=np.int_), np.zeros(1, dtype=np.intp), np.zeros(1, dtype=np.bool_)
  - name: constants
    program: return [np.pi, np.e, np.inf, -np.inf, np.nan, np.newaxis]
    expect: [3.141592653589793, 2.718281828459045, .inf, -.inf, .nan, null]
