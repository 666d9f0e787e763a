# yaml-language-server: $schema=../spec.schema.json
# Floor division rounds toward minus infinity, and its operands must broadcast.
kind: fallback
cases:
  - name: floor_rounds_toward_minus_infinity
    each: {dtype: [int32, float32]}   # one case for each
    given: |                          # the inputs reach a backend in every memory layout
      a = np.array([-9, 9, -8], dtype=dtype)
      b = np.array([4, -4, 4], dtype=dtype)
    program: return np.floor_divide(a, b)
    expect: [-3, -3, -2]

  # Without `expect`, `tenspec bless` records the reference's result in snapshots/example.snap.
  - name: a_row_divides_every_row
    given: |
      a = np.arange(-3, 3, dtype=np.int32).reshape(2, 3)
      b = np.array([2, -2, 3], dtype=np.int32)
    program: return np.floor_divide(a, b)

  - name: shapes_must_broadcast
    given: |
      a = np.ones(2, dtype=np.float32)
      b = np.ones(3, dtype=np.float32)
    program: return np.floor_divide(a, b)
    raises: ValueError
