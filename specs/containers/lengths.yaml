# A container of any length is converted to its last item, and even an empty one comes back as a new object.
kind: containers
cases:
  - name: long_sequences_are_converted_to_the_end
    each: {apply: [to_scalars, {to_device: meta}]}
    input:
      - &items [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
                29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54,
                55, 56, 57, 58, 59, 60, 61, 62, 63, &last {$tensor: 2.5, dtype: float32}]
      - {$tuple: *items}
    apply: $apply

  - name: long_dict_is_converted_to_the_end
    each: {apply: [to_scalars, {to_device: meta}]}
    input: {a: 0, b: 0, c: 0, d: 0, e: 0, f: 0, g: 0, h: 0, i: 0, j: 0, k: 0, l: 0, m: 0, n: 0, o: 0, p: 0, q: *last}
    apply: $apply

  - name: empty_container_is_a_new_object
    each: {empty: [[], {}], apply: [to_scalars, {to_device: cpu}]}
    input: $empty
    apply: $apply
    expect: $empty
    same_object: false
